"""The three marks of a battle. They are judged once, as it ends, and then stand in its record."""

from remake.battles import BY_NAME
from remake.battles.battle import Feat, Moment
from remake.core.game import Event
from remake.match import Match
from remake.players import judge_of
from remake.players.coach.decisions import Decision
from remake.players.coach.verdicts import accuracy_of
from remake.records.notes import Notes

WIN, FEAT, SKILL = MARKS = ("win", "feat", "skill")

ADEPT = 3


def marks_won(match: Match, seat: str) -> tuple[str, ...]:
    """In a battle that was played to its end. One that this release does not know has no feat."""
    battle = BY_NAME.get(match.setup.battle)
    earned = {
        WIN: seat in match.state_at(match.length).winners,
        FEAT: battle and battle.game == match.setup.game and did_feat(match, seat, battle.feat),
        SKILL: not was_helped(match.notes) and (accuracy_in(match, seat) or 0) >= adepts_accuracy(match),
    }
    return tuple(mark for mark in MARKS if earned[mark])


def did_feat(match: Match, seat: str, feat: Feat) -> bool:
    earlier: list[Event] = []
    times = 0
    for position in range(match.length):
        for event in match.events_between(position, position + 1, seat):
            times += feat.happens(Moment(seat, event, match.state_at(position), earlier))
            earlier.append(event)
    return times >= feat.times


def was_helped(notes: Notes) -> bool:
    """By advice, or by knowing the cards."""
    return notes.is_helped or notes.typed_number


def accuracy_in(match: Match, seat: str) -> int | None:
    """As the review gives it. Judging this seat's choices alone is quick enough to do between two frames."""
    judge, decisions = judge_of(match.setup.game), []
    for position in range(match.length):
        if match.state_at(position).player == seat and len((view := match.view_at(position, seat)).legal_actions()) > 1:
            decisions.append(Decision.judged(judge, view, match.action_at(position), position))
    return accuracy_of(decisions)


def adepts_accuracy(match: Match) -> int:
    standards = judge_of(match.setup.game).standards(match.state)
    return standards.least_accuracy[ADEPT - 2]  # the standards begin with the second level
