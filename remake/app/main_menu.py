"""What the title screen offers."""

from functools import partial

from remake.app.dialogs import Dialogs
from remake.app.navigation import Navigation
from remake.rules import GAMES
from remake.screens.scenery.plates import Offer
from remake.screens.services.services import Grant, Services
from remake.screens.title import TitleScreen
from remake.toolbox.dates import long_date

_CREDIT = "A remake of Eternity, by Divinity Software (1999), with Eternal, by William van der Bokke."
_WELCOME = "New here? Click Lessons, and learn either game by playing it. Each lesson takes about a minute."


def main_menu(services: Services, navigation: Navigation, dialogs: Dialogs, *, splash: bool) -> TitleScreen:
    latest = services.library.latest_unfinished()
    is_newcomer = not (latest or services.preferences.current.lessons_done or services.library.catalogue.entries())
    caption = _WELCOME if is_newcomer else _CREDIT
    if latest and latest.summary:
        setup = latest.summary.setup
        caption = (
            f"Your game of {setup.game.title()} from {long_date(setup.date)} is waiting. To take it up, click Continue."
        )
    games = [
        Offer(
            f"Play {game.title()}", partial(dialogs.new_game, game), f"To start a game of {game.title()}, click here."
        )
        for game in GAMES
    ]
    resume = Offer(
        "Continue",
        lambda: navigation.resume(latest.path) if latest else None,
        "To go on with your last unfinished game, if there is one, click here.",
        enabled=latest is not None,
    )
    more_to_play = [
        Offer("Today’s Battle", dialogs.todays_battle, "To play the deal that everyone gets today, click here."),
        Offer("Lessons", dialogs.lessons, "To learn either game by playing it, a rule at a time, click here."),
        Offer("Past Games", dialogs.past_games, "To replay or continue an earlier game, click here."),
    ]
    others = [
        Offer("Hall of Fame", dialogs.hall_of_fame, "To see each player’s wins and records, click here."),
        Offer("How to Play", dialogs.help, "To read the rules, click here."),
        *([Offer("Quit", navigation.quit, "To quit, click here.")] if services.may(Grant.QUIT) else []),
    ]
    default = resume if latest else games[0]
    return TitleScreen(
        services,
        [[*games, resume], more_to_play, others],
        default.label,
        caption,
        navigation.demonstrate,
        splash=splash,
    )
