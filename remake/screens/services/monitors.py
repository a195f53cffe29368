"""Recognising a monitor after a replug or a restart."""

from collections.abc import Sequence

from remake.toolbox.machine import Monitor


def find_again(known: Monitor | None, monitors: Sequence[Monitor]) -> Monitor:
    """The monitor of that name, or else the main one. Numbers change; size and place only tell twins apart."""
    main = max(monitors, key=lambda each: each.is_main)
    if known is None:
        return main

    def difference(twin: Monitor) -> tuple[bool, int]:
        return (twin.width, twin.height) != (known.width, known.height), abs(twin.x - known.x) + abs(twin.y - known.y)

    return min((each for each in monitors if each.name == known.name), key=difference, default=main)
