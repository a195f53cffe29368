"""A game as text: prose for people, and JSON lines for programs."""

import json
from collections.abc import Iterator
from pathlib import Path

from remake.core.game import narrate
from remake.core.seats import ALL_SEEING, HUMAN, PUBLIC, describe_kind
from remake.core.words import listed
from remake.files import replacing
from remake.match.match import Match
from remake.records.format import options_text
from remake.records.holders import Whose

SUFFIXES = (".txt", ".jsonl")


def fair_seat(match: Match) -> str:
    """The point of view that spoils nothing for those who may yet finish the game."""
    if match.is_closed:
        return ALL_SEEING
    people = {seat: holder.whose for seat, holder in match.holders.items() if holder.whose is not Whose.NOBODYS}
    return next(iter(people)) if list(people.values()) == [Whose.OWNERS] else PUBLIC


def why_not_shared(match: Match) -> str:
    """The rest of a sentence, or nothing if the game may be copied as a code."""
    has_secrets = match.notes.friends and not match.is_closed
    return "a game with friends holds their secrets, so it cannot be copied until it is over" if has_secrets else ""


def turn_sentences(match: Match, turn: int, seat: str) -> list[str]:
    """What the seat saw happen in a turn, counted from 1."""
    events = match.events_between(match.end_of_turn(turn - 1), match.end_of_turn(turn), seat)
    return narrate(events, match.name_of)


def write(match: Match, out: Path, turn: int | None, seat: str) -> None:
    """Prose or JSON lines, by the file's suffix, up to the end of `turn` or of the game."""
    lines = json_lines(match, turn) if out.suffix.lower() == ".jsonl" else prose(match, turn, seat)
    with replacing(out) as file:
        file.writelines(f"{line}\n".encode() for line in lines)


def prose(match: Match, turn: int | None, seat: str) -> Iterator[str]:
    """A heading, then a line for each turn."""
    setup = match.setup
    players = listed([_introduced(match, each) for each in setup.players])
    yield f"{setup.game.title()}, {setup.date.isoformat()}: {players}."
    if setup.options:
        yield f"House rules: {options_text(setup)}."
    if setup.position:  # its text may name cards that are secret
        position = f"the position “{setup.position}”" if seat == ALL_SEEING else "a set position"
        yield f"{f'The battle {setup.battle}' if setup.battle else 'The game'} begins from {position}."
    if seat == ALL_SEEING:
        yield f"The seed is {setup.seed}."  # which would tell every card to come
    else:
        yield f"As {'an onlooker' if seat == PUBLIC else match.name_of(seat)} saw it."
    yield ""
    last = match.turn_count if turn is None else min(turn, match.turn_count)
    for number in range(1, last + 1):
        yield f"Turn {number}. {' '.join([*_handovers(match, number), *turn_sentences(match, number, seat)])}"
    if last == match.turn_count and not match.is_finished:
        yield f"{match.name_of(match.notes.resigned)} resigns." if match.notes.resigned else "The game is unfinished."


def _introduced(match: Match, seat: str) -> str:
    kind, name = describe_kind(match.setup.players[seat]), match.names.get(seat)
    return f"{name} ({seat.title()}, {kind})" if name else f"{seat.title()} ({kind})"


def _handovers(match: Match, turn: int) -> Iterator[str]:
    for position, seat, kind in match.notes.handovers:
        if match.end_of_turn(turn - 1) <= position < match.end_of_turn(turn):
            successor = "a human" if kind == HUMAN else f"a computer ({describe_kind(kind)})"
            yield f"{match.name_of(seat)} is now played by {successor}."


def json_lines(match: Match, turn: int | None) -> Iterator[str]:
    """A line for each position, secrets and all."""
    last = match.length if turn is None else match.end_of_turn(turn)
    for position in range(last + 1):
        state = match.state_at(position)
        action = match.action_at(position) if position < last else None
        yield json.dumps({"state": state.to_dict(), "legal": match.rules.legal_actions(state), "action": action})
