"""The campaign from its first dawn to its ending: every page of the story, and every battle's opening position."""

from remake import Match, computer
from remake.battles import BATTLES, Battle
from remake.campaign.marks import marks_won
from remake.screens.campaign.page import StoryScreen
from remake.toolbox.events import Key
from tools.gallery.tour import Tour
from tools.user import User

_NAME = "Zoë"


def finished_try(battle: Battle, won: bool, name: str = "", **notes: bool) -> Match:
    """With its marks. A Master stands in for a player who is to win, and a Novice for one who is to lose."""
    for seed in range(1, 200):
        match = Match.battle(battle.name, seed, names={battle.seat: name} if name else None)
        kinds = match.players | {battle.seat: "average" if won else "average:1"}
        computers = {seat: computer(battle.game, kind, seed) for seat, kind in kinds.items()}
        while not match.is_over:
            match.play(computers[match.player].choose(match.view(match.player)))
        if (battle.seat in match.winners) == won:
            match.note(**notes)
            match.note(marks=marks_won(match, battle.seat))
            return match
    raise RuntimeError(f"no try at {battle.name} is {'won' if won else 'lost'}")


def _battle(user: User, battle: Battle, label: str) -> Tour:
    yield f"{label}-map", user
    user.press(Key.RETURN)
    for page in range(2):
        user.settle()
        if isinstance(user.screen, StoryScreen):
            yield f"{label}-story-{page + 1}", user
            user.press(" ")
    user.await_choice()
    yield f"{label}-table", user
    for won in False, True:
        user.app.navigation.play(finished_try(battle, won, _NAME))
        user.settle()
        user.run_until(lambda: user.screen.is_won or user.screen.advice)
        yield f"{label}-{'won' if won else 'lost'}", user
    user.click("Onward")
    user.settle()
    user.run(100)


def campaign() -> Tour:
    user = User(tips=False)
    yield "campaign-title-newcomer", user
    user.click("Campaign")
    user.settle()
    yield "campaign-dawn", user
    user.press(" ")
    user.click("Name")
    user.type(_NAME)
    yield "campaign-name", user
    user.press(Key.RETURN)
    for number, battle in enumerate(BATTLES, 1):
        yield from _battle(user, battle, f"campaign-{number:02}")
    yield "campaign-ending", user
    user.press(" ")
    user.run(100)
    yield "campaign-map-complete", user
    user.press(Key.ESCAPE)
    user.settle()
    for window in "Hall of Fame", "Past Games":
        user.click(window)
        user.settle()
        yield f"campaign-{window.lower().replace(' ', '-')}", user
        user.press(Key.ESCAPE)


TOURS = [campaign]
