"""Whole games, from the deal to the replay."""

from functools import partial

from remake.core.seats import SEATS
from remake.match import Match
from remake.players import computer
from remake.rules import GAMES
from remake.toolbox.events import Key
from tools.gallery.tour import Tour
from tools.user import User


def whole_game(game: str) -> Tour:
    """Each phase as a human first meets it, the middle of each kind of event, and all that follows the end."""
    user, adviser = User(), computer(game, "average")
    user.sit_down(Match.new(game, SEATS, 3, {"air": "offensive", "earth": "average", "water": "defensive"}))
    match, seen = user.match, set[str]()
    while table := user.app.navigation.table:
        position = match.position
        if table.is_waiting:
            moments = [match.to_dict()["phase"], "midgame"][: 1 + (match.state.turn > 12)]
            for moment in set(moments) - seen:
                yield f"{game}-{moment}", user
            seen.update(moments)
            if "hint" not in seen and len(match.legal_actions()) > 3:
                seen.add("hint")
                user.take_hint()
                yield f"{game}-hint", user
            table.play(adviser.choose(match.view(match.player)))
        else:
            user.app.tick()
        kinds = {type(event).__name__ for event in match.events_between(position, match.position, "fire")}
        if unseen := sorted(kinds - seen):
            seen |= kinds
            for step, ticks in enumerate((9, 50, 70)):
                user.run(ticks)
                if match.position == position + 1 and not table.is_waiting:
                    yield f"{game}-event-{unseen[0]}-{step}", user
    user.settle()
    yield f"{game}-victory", user
    user.click("Review")
    yield f"{game}-review-progress", user
    user.run(match.length)
    yield f"{game}-review", user
    user.press(Key.RETURN)
    user.run(match.length)
    yield f"{game}-replay", user
    user.press("b")
    yield f"{game}-play-from-here", user


def shared_screen() -> Tour:
    user = User()
    user.sit_down(Match.new("eternal", SEATS[:3], seed=1))
    yield "eternal-cover", user


TOURS = [shared_screen, *(partial(whole_game, game) for game in GAMES)]
