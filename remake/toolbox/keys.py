"""Keys that mean the same thing everywhere."""

from remake.toolbox.events import Key, KeyDown


def is_cancel(event: KeyDown) -> bool:
    return event.key is Key.ESCAPE or (event.command and event.key == ".")
