"""Playing a record or a code through from its beginning, a few turns at a time. Each step yields the part done."""

from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

from remake.core.seats import HUMAN
from remake.match.history import History
from remake.records.audit import true_turns
from remake.records.codes import Code
from remake.records.errors import RecordError
from remake.records.finding import find_record, has_header
from remake.records.format import FORMAT
from remake.records.holders import players_at
from remake.records.notes import Notes
from remake.records.reader import Reader, Summary
from remake.records.setup import can_be_searched_for
from remake.records.sharing import codes_in


class Loaded(NamedTuple):
    history: History
    notes: Notes
    checksum: str = ""  # of the end marker, in the format that it was written in
    damage: RecordError | None = None  # what stopped the reading after these turns


def loading(text: str, turns_in_a_step: int) -> Generator[float, None, Loaded]:
    """Of several stages of one game, as in a thread of replies, this is the latest. Raises RecordError."""
    stages = []
    for code in codes_in(text):
        stages.append((yield from _loading_code(code, turns_in_a_step)))
    if not stages or has_header(text):
        stages.append((yield from _loading_record(text, turns_in_a_step)))
    latest = max(stages, key=lambda stage: (bool(stage.damage), len(stage.history.actions), bool(stage.notes.resigned)))
    if not (latest.damage or all(stage.history.leads_to(latest.history) for stage in stages)):
        raise RecordError("this holds more than one game; open or paste one at a time")
    return latest


def _loading_code(code: Code, turns_in_a_step: int) -> Generator[float, None, Loaded]:
    history, turn_shown = History(code.setup), 0
    for action, state, events in code.steps(history.states[0]):
        history.add(players_at(len(history.actions), code.setup.players, code.notes.handovers), action, state, events)
        if state.turn >= turn_shown + turns_in_a_step:
            turn_shown = state.turn
            history.ledger.turns()  # so that the checksums are worked out a few at a time too
            yield len(history.actions) / code.length
    ending = history.ledger.ending(code.notes)
    if ending.checksum != code.checksum or (code.notes.resigned and ending.winners):
        raise RecordError("this code does not lead to the end of the game that it was made from")
    return Loaded(history, code.notes, code.checksum)


def _loading_record(text: str, turns_in_a_step: int) -> Generator[float, None, Loaded]:
    reader, summary, rival = find_record(text)
    history, handovers = History(reader.setup), (summary or reader).notes.handovers
    turns = summary.ending.turns if summary else text.count("[")
    try:
        for turn, steps in true_turns(reader, history.states[0]):
            for step in steps:
                history.add(players_at(len(history.actions), reader.setup.players, handovers), *step)
            if reader.version == FORMAT:
                history.ledger.trust(turn)
            if turn.number % turns_in_a_step == 0:
                yield turn.number / max(turns, turn.number)
    except RecordError as error:
        return Loaded(history, _notes_of_damaged(reader, summary).taken_back_to(len(history.actions)), damage=error)
    return Loaded(history, reader.notes, summary.ending.checksum if summary else "", rival)


def _notes_of_damaged(reader: Reader, summary: Summary | None) -> Notes:
    """Format 2 keeps its notes at the end, where a cut loses them. A secret seed then shows that there were friends."""
    if summary:
        return summary.notes
    setup, notes = reader.setup, reader.notes
    humans = tuple(seat for seat, kind in setup.players.items() if kind == HUMAN)
    if reader.version == 2 and len(humans) > 1 and not (notes.friends or can_be_searched_for(setup.seed)):
        return replace(notes, friends=humans)
    return notes
