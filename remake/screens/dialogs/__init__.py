"""The application’s dialogs, which belong to no one game."""
