"""What the keys and the mouse mean at any table."""

from remake.toolbox.events import KeyDown

DRAG_DISTANCE = 6  # a press that travels no further is a click


def letter_of(event: KeyDown) -> str | None:
    """The character that a key stands for on any layout, in lower case, unless Command is down."""
    return event.shortcut if isinstance(event.shortcut, str) and not event.command else None
