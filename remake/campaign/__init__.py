"""The campaign: its story, the marks that a battle earns, and each name's progress."""
