"""`eternity analyse`"""

import json
from argparse import Namespace
from collections.abc import Iterator

from remake.cli.errors import Failure, WrongCall, load
from remake.cli.terminal import percent_bar, printable
from remake.core.game import Json
from remake.match import Match
from remake.match.transcript import fair_seat
from remake.players import judge_of
from remake.players.coach.analysis import Analysis
from remake.players.coach.decisions import may_judge, ranked
from remake.players.coach.report import as_json, as_text
from remake.players.coach.rollouts import Rollouts
from remake.players.judge import POINT


def analyse(arguments: Namespace) -> int:
    if arguments.rollouts and arguments.at is None:
        raise WrongCall("--rollouts needs --at N, to say which position")
    match = load(arguments.file)
    if arguments.at is None:
        analysis = Analysis(match, fair_seat(match))
        _with_progress(analysis.steps())
        found, lines = as_json(analysis), as_text(analysis)
    else:
        found = _position(match, arguments.at, arguments.rollouts or 0)
        lines = _position_as_text(match, found)
    print(json.dumps(found, indent=2) if arguments.json else "\n".join(map(printable, lines)))
    return 0


def _position(match: Match, position: int, deals: int) -> Json:
    if position > match.length:
        raise WrongCall(f"--at {position} is past the end of this game, which has {match.length} actions")
    seat = match.state_at(position).player
    view, judge = match.view_at(position, seat), judge_of(match.setup.game)
    if not view.legal_actions():
        raise WrongCall(f"--at {position} is the end of this game, where there is nothing left to choose")
    if not may_judge(match, position, fair_seat(match)):
        raise Failure(f"this game is unfinished, and {seat.title()}’s choices would show what only that seat knows")
    rollouts = Rollouts(match.rules, view, ranked(judge, view))
    if deals:
        _with_progress(deal / deals for deal in range(deals) for _ in rollouts.one_more_deal())
    listed: list[Json] = [
        {"action": action, "chance": chance / POINT}
        | ({} if margin is None else {"margin": margin / POINT})
        | {"reason": judge.reason(view, action)}
        for action, chance, margin in rollouts.estimates()
    ]
    return {"seat": seat, "chance": listed[0]["chance"], "choices": listed}


def _position_as_text(match: Match, found: Json) -> Iterator[str]:
    yield f"{match.name_of(found['seat'])} is to act, with a chance of {found['chance']:.1f}%."
    width = max(len(choice["action"]) for choice in found["choices"])
    for choice in found["choices"]:
        margin = f"± {choice['margin']:.1f}" if "margin" in choice else ""
        yield f"{choice['chance']:>6.1f}% {margin:<6} {choice['action']:<{width}}  {choice['reason']}"


def _with_progress(steps: Iterator[float]) -> None:
    with percent_bar(leave=False) as bar:
        for done in steps:
            bar.update(round(100 * done) - bar.n)
