"""The portraits of the twelve rivals."""
