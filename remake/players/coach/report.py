"""A finished analysis as JSON and as plain text. Chances are in percent, and costs in points of them."""

from collections.abc import Iterator

from remake.core.game import Json
from remake.match import Match
from remake.players.coach import words
from remake.players.coach.analysis import Analysis
from remake.players.coach.decisions import Decision
from remake.players.coach.verdicts import Verdict, verdicts
from remake.players.judge import CERTAIN, POINT


def as_json(analysis: Analysis) -> Json:
    match = analysis.match
    return {
        "game": match.setup.game,
        "finished": match.is_closed,
        "players": {seat: _player(analysis.players[seat], verdict) for seat, verdict in verdicts(analysis).items()},
        "mistakes": [_decision(mistake) for mistake in analysis.mistakes],
        "turning_points": [
            point._asdict() | {"before": point.before / POINT, "after": point.after / POINT}
            for point in analysis.turning_points()
        ],
        "chances": [{seat: chance / POINT for seat, chance in chances.items()} for chances in analysis.chances],
    }


def as_text(analysis: Analysis) -> Iterator[str]:
    found, name = verdicts(analysis), analysis.match.name_of
    for seat, verdict in found.items():
        yield from _how_it_played(analysis.match, seat, verdict)
        yield ""
    yield words.outcome(analysis, found)
    yield f"{'Seat':<7}{'Player':<12}{'Start':>7}{'Skill':>8}{'Luck':>8}{'Result':>8}{'Accuracy':>10}"
    for seat, verdict in found.items():
        yield (
            f"{seat.title():<7}{analysis.players[seat]:<12}{verdict.start / POINT:>7.1f}"
            f"{verdict.skill / POINT:>+8.1f}{verdict.luck / POINT:>+8.1f}{verdict.result / POINT:>8.1f}"
            f"{'-' if verdict.accuracy is None else verdict.accuracy:>10}"
        )
    yield "Figures are chances of winning, in percent. Accuracy is 100 for the coach and 0 for blind choice."
    turning_points = [
        f"  Turn {point.turn}, {name(point.seat)} {point.before / CERTAIN:.0%} to {point.after / CERTAIN:.0%}: "
        f"{point.story}"
        for point in analysis.turning_points()
    ]
    mistakes = [f"  {name(each.seat)}, {_slip(analysis.match, each)}" for each in analysis.mistakes]
    yield from ("", "Turning points", *(turning_points or ["  None."]), "", "Mistakes", *(mistakes or ["  None."]))


def _player(kind: str, verdict: Verdict) -> Json:
    chances = {name: getattr(verdict, name) / POINT for name in ("start", "skill", "luck", "result", "cost")}
    costliest = [_decision(decision) for decision in verdict.costliest]
    return {"player": kind, **chances, "accuracy": verdict.accuracy, "grade": verdict.grade, "costliest": costliest}


def _decision(decision: Decision) -> Json:
    plain = {name: getattr(decision, name) for name in ("position", "turn", "seat", "action", "better", "reason")}
    return plain | {"cost": decision.cost / POINT, "severity": decision.severity.word}


def _how_it_played(match: Match, seat: str, verdict: Verdict) -> Iterator[str]:
    yield words.appraisal(match.name_of(seat), verdict)
    if verdict.habit:
        yield f"  {words.habit_line(verdict.habit)}"
    if find := verdict.best_find:
        told = " ".join(words.praised(match, find))
        yield f"  Best find, turn {find.decision.turn}, worth {words.points(find.gain)}. {told}"
    if verdict.worth_a_look:
        yield "  Costliest choices"
    yield from (f"    {_slip(match, decision)}" for decision in verdict.worth_a_look)


def _slip(match: Match, decision: Decision) -> str:
    told = " ".join(words.compared(match, decision))
    return f"turn {decision.turn}, {decision.severity.word}, cost {words.points(decision.cost)}. {told}"
