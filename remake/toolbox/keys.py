"""Keys that mean the same thing everywhere."""

from remake.toolbox.events import Key, KeyDown

_MOVING = (Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.PAGE_UP, Key.PAGE_DOWN, Key.TAB)
_ERASING = (Key.BACKSPACE, Key.DELETE)


def is_cancel(event: KeyDown) -> bool:
    return event.key is Key.ESCAPE or (event.command and event.key == ".")


def moves(event: KeyDown) -> bool:
    """Whether a key only moves a selection or a view, and so may safely repeat."""
    return event.key in _MOVING and not event.command


def edits_text(event: KeyDown) -> bool:
    return (isinstance(event.key, str) or event.key in _ERASING) and not event.command
