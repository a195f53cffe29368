"""A game as text: prose for people, and JSON lines for programs."""

import json
from collections.abc import Iterator
from pathlib import Path

from remake.core.game import narrate
from remake.core.seats import ALL_SEEING, HUMAN, PUBLIC, listed
from remake.files import replacing
from remake.match.match import Match

SUFFIXES = (".txt", ".jsonl")


def fair_seat(match: Match) -> str:
    """The point of view that spoils nothing for those who may yet finish the game."""
    if match.is_finished:
        return ALL_SEEING
    humans = [seat for seat, kind in match.players.items() if kind == HUMAN]
    return humans[0] if len(humans) == 1 else PUBLIC


def turn_sentences(match: Match, turn: int, seat: str) -> list[str]:
    """What the seat saw happen in a turn, counted from 1."""
    return narrate(match.events_between(match.end_of_turn(turn - 1), match.end_of_turn(turn), seat))


def write(match: Match, out: Path, turn: int | None, seat: str) -> None:
    """Prose or JSON lines, by the file's suffix, up to the end of `turn` or of the game."""
    lines = json_lines(match, turn) if out.suffix.lower() == ".jsonl" else prose(match, turn, seat)
    with replacing(out) as file:
        file.writelines(f"{line}\n".encode() for line in lines)


def prose(match: Match, turn: int | None, seat: str) -> Iterator[str]:
    """A heading, then a line for each turn."""
    setup = match.setup
    players = listed([f"{owner.title()} ({kind})" for owner, kind in setup.players.items()])
    yield f"{setup.game.title()}, {setup.date.isoformat()}: {players}."
    if seat == ALL_SEEING:
        yield f"The seed is {setup.seed}."  # which would tell every card to come
    else:
        yield f"As {'an onlooker' if seat == PUBLIC else seat.title()} saw it."
    yield ""
    last = match.turn_count if turn is None else min(turn, match.turn_count)
    for number in range(1, last + 1):
        yield f"Turn {number}. {' '.join(turn_sentences(match, number, seat))}"
    if last == match.turn_count and not match.is_finished:
        yield "The game is unfinished."


def json_lines(match: Match, turn: int | None) -> Iterator[str]:
    """A line for each position, secrets and all."""
    last = match.length if turn is None else match.end_of_turn(turn)
    for position in range(last + 1):
        state = match.state_at(position)
        action = match.action_at(position) if position < last else None
        yield json.dumps({"state": state.to_dict(), "legal": match.rules.legal_actions(state), "action": action})
