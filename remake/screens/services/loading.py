"""Loading a record without freezing the screen."""

from collections.abc import Callable, Iterator
from functools import partial

from remake.match import Match, RecordError
from remake.records.sharing import Bookmark, bookmark_in, codes_in
from remake.toolbox.desktop import Desktop
from remake.toolbox.dialogs.alerts import progress

_LOADS_AT_ONCE = 100_000  # characters: about 2,500 turns, which take well under a second
_ACTIONS_AT_ONCE = 6_000  # the same, for a code, whose length says little
_TURNS_IN_A_TICK = 200


def load_record(
    desktop: Desktop,
    read: Callable[[], str],
    on_loaded: Callable[[Match, Bookmark], object],
    on_error: Callable[[OSError | RecordError], object],
) -> None:
    """A long one shows a progress bar. If the player stops it, neither callback is called."""
    outcome: list[Callable[[], object]] = []

    def turns(text: str) -> Iterator[float]:
        try:
            outcome.append(partial(on_loaded, (yield from Match.loading(text, _TURNS_IN_A_TICK)), bookmark_in(text)))
        except RecordError as error:
            outcome.append(partial(on_error, error))

    try:
        text = read()
        actions = sum(code.length for code in codes_in(text))
    except (OSError, RecordError) as error:
        on_error(error)
        return
    steps = turns(text)
    if len(text) > _LOADS_AT_ONCE or actions > _ACTIONS_AT_ONCE:
        progress(desktop, "Opening a long game…", steps, lambda: outcome[0]())
    else:
        list(steps)
        outcome[0]()
