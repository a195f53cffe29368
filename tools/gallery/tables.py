"""The tables at their most crowded: long names, house rules, friends, and all that follows a game."""

from functools import partial

from remake.core.options import Settings
from remake.core.seats import SEATS
from remake.match import Match
from remake.players import computer
from remake.records.setup import Setup
from remake.rules import GAMES
from remake.rules.eternity import RULES
from remake.screens.eternity.choices import spot_of
from remake.storage.preferences import Speed
from remake.toolbox.events import Key
from tools.gallery.tour import Tour
from tools.user import User

_COMPUTERS = {"air": "offensive:2", "earth": "average:1", "water": "defensive:2"}
_WIDEST = "W" * 16
_RULES: dict[str, Settings] = {
    "eternity": {"tokens_to_win": 2, "flying_start": True, "disasters": False},
    "eternal": {"copies": 16, "wilds": 16, "scoring": "cards", "ask_again": False},
}


def _after(match: Match, turn: int) -> Match:
    """Played by computers, with no gamble, until Fire is to begin a turn no earlier than this one."""
    adviser = computer(match.setup.game, "defensive")
    while not match.is_over and (match.state.turn < turn or match.player != "fire"):
        action = adviser.choose(match.view(match.player))
        match.play("draw deck" if action.startswith("gamble") else action)
    return match


def choices() -> Tour:
    user = User(speed=Speed.FASTEST)
    user.sit_down(_after(Match.new("eternity", SEATS, 3, _COMPUTERS, names={"fire": "Zoë"}), 40))
    yield "eternity-rivals-moves", user
    adviser = computer("eternity", "average")
    while len(user.match.legal_actions()) < 6 or not user.match.state.card.is_key_for("fire"):  # type: ignore[attr-defined]
        user.screen.play(adviser.choose(user.screen.view))
        user.await_choice()
    user.move(spot_of(user.screen.view.state, user.match.legal_actions()[-2]))
    yield "eternity-landings", user
    user.take_hint()
    yield "eternity-hint-ranks", user
    user.press(Key.PAGE_UP)
    user.press("z", command=True)
    yield "eternity-log-and-undo", user


def skirmish() -> Tour:
    user = User(speed=Speed.FASTEST)
    user.sit_down(_after(Match.new("eternity", SEATS, 4, _COMPUTERS, options=RULES.presets["Skirmish"]), 49))
    yield "skirmish-rivals-moves", user
    while len(user.match.legal_actions()) < 4 or user.screen.view.state.phase != "move":
        user.screen.play(user.match.legal_actions()[0])
        user.await_choice()
    user.move(spot_of(user.screen.view.state, user.match.legal_actions()[0]))
    yield "skirmish-landings", user
    user.take_hint()
    yield "skirmish-hint", user


def crowded(game: str) -> Tour:
    user = User(speed=Speed.FASTEST)
    match = Match.new(game, SEATS, 6, _COMPUTERS, names={"fire": "Александра Ивано"}, options=_RULES[game])
    user.sit_down(_after(match, 17))
    yield f"{game}-house-rules", user
    if game == "eternal":
        for key, moment in (("g", "gamble"), ("l", "pile"), ("k", "sets")):
            user.press(key)
            yield f"eternal-{moment}-dialog", user
            user.press(Key.RETURN)
    user.screen.resign()
    user.settle()
    yield f"{game}-resigned", user


def void_and_undo() -> Tour:
    position = "fire I0 energy 9, I1 energy 8, M2 energy 3; void water; next fire move 2 energy 0"
    user = User(speed=Speed.SLOW)
    user.sit_down(
        Match(Setup.new("eternity", SEATS, 2, _COMPUTERS, {"fire": _WIDEST}, {"items": False}, position=position))
    )
    user.press("d")
    user.await_choice()
    user.take_hint()
    yield "eternity-hints-into-the-void", user
    user.screen.play("move M2 M4")
    user.run(60)
    yield "eternity-time-to-undo", user
    user.press("z", command=True)
    user.screen.play("move I0 void")
    user.await_choice()
    user.take_hint()
    yield "eternity-hints-among-tokens", user


def many_sets() -> Tour:
    user = User(speed=Speed.FASTEST)
    user.sit_down(_after(Match.new("eternal", SEATS, 6, _COMPUTERS, names={"fire": "Zoë 😀"}), 17))
    yield "eternal-many-sets", user
    user.take_hint()
    yield "eternal-hint-ranks", user


def friends(game: str) -> Tour:
    user, names = User(), {"fire": "Zoë", "air": _WIDEST, "earth": "Štěpán", "water": "Mary Magdalene"}
    match = Match.new(game, SEATS, 5, names=names)
    match.note(friends=SEATS[1:])
    user.sit_down(_after(match, 9))
    assert user.app.navigation.session
    user.app.navigation.session.connected.update(("air", "water"))
    user.run(1)
    while user.desktop.windows:
        user.desktop.windows[-1].close()
    if game == "eternal":
        user.press("a")
        yield "eternal-ask-friends", user
        user.press(Key.ESCAPE)
    while match.player == "fire":
        user.screen.play(match.legal_actions()[0])
        user.run(200)
    yield f"{game}-waiting-for-a-friend", user


def record(game: str) -> Tour:
    user = User()
    novices = {seat: f"{kind.partition(':')[0]}:1" for seat, kind in _COMPUTERS.items()}
    for seed in range(100):
        match = Match.new(game, SEATS, seed, novices, names={"fire": "Zoë"})
        while not match.is_over:
            match.play(computer(game, novices.get(match.player, "average")).choose(match.view(match.player)))
        if match.winners == ["fire"]:
            break
    user.sit_down(match)
    yield f"{game}-new-record", user


TOURS = [
    choices,
    skirmish,
    void_and_undo,
    many_sets,
    *(partial(tour, game) for tour in (crowded, friends, record) for game in GAMES),
]
