"""What the title screen offers, and which way it leads."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from remake.app.dialogs import Dialogs
from remake.app.navigation import Navigation
from remake.progress.counting import campaign_seat
from remake.rules import GAMES
from remake.screens.scenery.plates import Offer
from remake.screens.services.services import Grant, Services
from remake.screens.title import TitleScreen
from remake.storage.entry import Entry
from remake.storage.library import latest_unfinished
from remake.toolbox.dates import long_date

_CREDIT = "A remake of Eternity, by Divinity Software (1999), with Eternal, by William van der Bokke."
_WELCOME = "New here? Click Lessons, which take a minute each. Then begin the first day of the Campaign."
_FIRST_DAY = "The first day is dawning. Click Campaign, and see if you can rule the world in seven."


class _Lead(NamedTuple):
    """The plate that is lit, and the line that says why."""

    label: str
    caption: str


def main_menu(services: Services, navigation: Navigation, dialogs: Dialogs, *, splash: bool) -> TitleScreen:
    entries = services.library.entries_at_hand()
    waiting = latest_unfinished(entries)
    games = [
        Offer(
            f"Play {game.title()}", partial(dialogs.new_game, game), f"To start a game of {game.title()}, click here."
        )
        for game in GAMES
    ]
    large = [[Offer("Campaign", navigation.campaign, "To play seven days of short battles, click here."), *games]]
    if waiting:
        balloon = "To go on with your last unfinished game, click here."
        large.insert(0, [Offer("Continue", partial(navigation.resume, waiting.path), balloon)])
    more_to_play = [
        Offer("Play with Friends", dialogs.play_with_friends, "To host a game for friends, click here."),
        Offer("Today’s Battle", dialogs.todays_battle, "To play the deal that everyone gets today, click here."),
        Offer("Lessons", dialogs.lessons, "To learn either game by playing it, a rule at a time, click here."),
    ]
    others = [
        Offer("Past Games", dialogs.past_games, "To replay or continue an earlier game, click here."),
        Offer("Hall of Fame", dialogs.hall_of_fame, "To see each player’s wins and records, click here."),
        Offer("How to Play", dialogs.help, "To read the rules, click here."),
        *([Offer("Quit", navigation.quit, "To quit, click here.")] if services.may(Grant.QUIT) else []),
    ]
    lead = _lead(services, entries, waiting) or _Lead(games[0].label, _CREDIT)
    return TitleScreen(services, large, [more_to_play, others], *lead, navigation.demonstrate, splash=splash)


def _lead(services: Services, entries: Sequence[Entry], waiting: Entry | None) -> _Lead | None:
    if waiting and waiting.summary:
        setup = waiting.summary.setup
        game = f"{'battle' if setup.battle else 'game'} of {setup.game.title()} from {long_date(setup.date)}"
        return _Lead("Continue", f"Your {game} is waiting. To take it up, click Continue.")
    if not entries:
        return (
            _Lead("Campaign", _FIRST_DAY) if services.preferences.current.lessons_done else _Lead("Lessons", _WELCOME)
        )
    last = entries[0].summary
    return _back_to_campaign(entries) if last and campaign_seat(last.setup, last.notes) else None


def _back_to_campaign(entries: Sequence[Entry]) -> _Lead | None:
    from remake.progress.campaign import Progress, campaigners  # it loads both games' rules

    progress = Progress(entries, next(iter(campaigners(entries)), ""))
    battle, whose = progress.next_battle, f"{progress.name}’s" if progress.name else "Your"
    caption = f"{whose} campaign has reached day {battle.day}. Next: {battle.title}. To go on, click Campaign."
    return None if progress.is_complete else _Lead("Campaign", caption)
