"""Playing a record by its own rules, to find out whether it is true."""

from collections.abc import Iterator, Sequence

from remake.core.game import Event, State
from remake.records.errors import quoted, why_illegal
from remake.records.format import EndMarker, Turn, end_checksum, setup_checksum, turn_checksum
from remake.records.reader import Reader

Step = tuple[str, State, Sequence[Event]]  # an action, and what came of it

# The first turn's checksum is the first to cover the header.
_DOUBT = " (this line, or the header’s seed, date or players, has been changed)"
_WIDER_DOUBT = " (this line, or the header’s seed, date, players, names or options, has been changed)"


def true_turns(reader: Reader, state: State) -> Iterator[tuple[Turn, list[Step]]]:
    """Each turn from the opening `state` on, once it has been found true. The first thing that is not raises."""
    setup, rules = reader.setup, reader.setup.rules
    number, checksum = 0, setup_checksum(setup, reader.version)
    for number, turn in enumerate(reader.turns(), 1):
        if turn.number != number:
            raise reader.error(f"expected turn {number}, not {turn.number}; a line is lost or out of place")
        doubt = "" if number > 1 else _DOUBT if reader.version == 1 else _WIDER_DOUBT
        steps: list[Step] = []
        for written in turn.actions:
            legal = rules.legal_actions(state)
            action = next((each for each in legal if each.lower() == written), None)
            if action is None:
                raise reader.error(why_illegal(written, state, legal) + doubt)
            if state.turn != number:
                raise reader.error(f"{quoted(action)} belongs to turn {state.turn}, not to turn {number}")
            state, events = rules.apply(state, action)
            steps.append((action, state, events))
        actions = tuple(action for action, _, _ in steps)
        checksum = turn_checksum(checksum, actions, state)
        if checksum != turn.checksum:
            raise reader.error(f"turn {number} does not match its checksum{doubt}")
        yield Turn(number, actions, checksum), steps
    if reader.ending() != EndMarker(number, state.winners, end_checksum(checksum, reader.notes)):
        raise reader.error("the end marker does not fit the lines above it, so one is lost or changed")
    if reader.notes.resigned and state.winners:
        raise reader.error("a game that was won cannot be resigned")
