"""The `eternity` command."""
