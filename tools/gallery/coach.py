"""The review, the analysis of a decision, practice and the tutor."""

from functools import partial
from itertools import count

from remake.core.seats import ALL_SEEING, SEATS
from remake.match import Match
from remake.players import computer
from remake.players.coach.practice import practices
from remake.rules import GAMES
from remake.screens.replay.coach import analysis_of
from remake.screens.replay.review import ReviewWindow
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.events import Key
from tools.gallery.tour import Tour
from tools.user import User


def careless_game(game: str, seats: int, seed: int) -> Match:
    """A person who plays as a Novice, and in every third turn at random, against Adepts."""
    players = {"fire": "human"} | dict.fromkeys(SEATS[1:seats], "average:3")
    match = Match.new(game, players, seed, players, names={"fire": "Zoë Worthington"})
    while not match.is_over:
        own = "average:1" if match.state.turn % 3 else "random"
        kind = own if match.player == "fire" else "average:3"
        match.play(computer(game, kind).choose(match.view(match.player)))
    return match


def coaching(game: str, seats: int) -> Tour:
    games = (careless_game(game, seats, seed) for seed in count(6))
    match = next(each for each in games if practices(analysis_of(each, ALL_SEEING).finish(), "fire"))
    user, name = User(), f"coach-{game}-{seats}"
    user.app.navigation.watch(match, position=0)
    user.settle()
    user.press("i")
    user.run_until(lambda: isinstance(user.front, ReviewWindow))
    user.run(30)
    user.click_row(user.find(ListBox), 1)
    yield f"{name}-review", user
    user.click("Show in Replay")
    user.run(30)
    yield f"{name}-note", user
    user.press("a")
    yield f"{name}-analysis", user
    user.press("d")
    for _ in range(120):
        user.run()
    yield f"{name}-deeper", user
    user.press(Key.RETURN)
    user.run(300)
    yield f"{name}-line", user
    user.press(Key.ESCAPE)
    user.press("i")
    user.click("Learn From Mistakes")
    user.run(30)
    yield f"{name}-learn", user
    table = user.app.navigation.table
    assert table
    table.play(table.view.legal_actions()[-1])
    user.run(30)
    yield f"{name}-tried", user


def tutor() -> Tour:
    user = User(tutor=True)
    user.sit_down(Match.new("eternal", ["fire", "air"], 1, {"air": "average:2"}))
    user.screen.play("gamble deck")
    user.run(30)
    yield "coach-tutor", user


TOURS = [tutor, *(partial(coaching, game, seats) for game in GAMES for seats in (2, 4))]
