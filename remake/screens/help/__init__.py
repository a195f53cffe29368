"""The built-in help."""

from remake.screens.help.window import open_help

__all__ = ["open_help"]
