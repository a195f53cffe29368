"""The programs that paint resources/pictures."""
