"""The `eternity` command."""

from remake.cli.dispatch import main

__all__ = ["main"]
