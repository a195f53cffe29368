"""A live game: who decides, what each seat may see and do, undo and recording."""
