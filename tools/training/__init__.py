"""The programs that teach the computer players."""
