"""File > Back Up and Restore."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from remake import clock
from remake.core.words import counted
from remake.screens.services.documents import Documents
from remake.screens.services.errors import cause_of
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.storage import backup
from remake.storage.backup import BackedUp, BackupError, Restored
from remake.storage.folders import BACKUP_SUFFIX
from remake.toolbox.appearance.current import use_appearance
from remake.toolbox.dialogs.alerts import Icon, alert, progress
from remake.toolbox.windows.window import Answer

T = TypeVar("T")


def back_up(services: Services, documents: Documents) -> None:
    def write(path: Path) -> None:
        services.games.record_all()
        steps = backup.back_up(services.library, services.preferences.current, path)
        _work(services, "Backing up…", steps, report, f"“{path.name}” could not be saved, and nothing was changed.")

    def report(made: BackedUp) -> None:
        left_out = "Friends’ links are left out"
        if made.with_friends:
            left_out += f", and so {'is' if made.with_friends == 1 else 'are'}"
            left_out += f" {counted(made.with_friends, 'unfinished game')} with friends"
        damaged = f" {counted(made.damaged, 'damaged record')} could not be included." if made.damaged else ""
        text = f"The backup holds your preferences and {counted(made.games, 'game')}.\n\n{left_out}.{damaged}"
        alert(services.desktop, Icon.NOTE, text)

    name = f"Eternity {clock.today().isoformat()}"
    documents.ask_where("Back up your games as:", name, BACKUP_SUFFIX, write)


def restore(services: Services, navigator: Navigator, path: Path) -> None:
    def merge() -> None:
        steps = backup.restore(services.library, services.preferences, path)
        _work(services, "Restoring…", steps, report, f"“{path.name}” could not be restored.")

    def report(found: Restored) -> None:
        use_appearance(services.preferences.current.appearance)
        games = f"{counted(found.games, 'game')} came back" if found.games else "You already had all of its games"
        preferences = ", and your preferences are restored" * found.has_changed_preferences
        is_at_menu = not isinstance(services.desktop.screen, GameScreen)  # what it offers may have changed
        done = Answer("OK", navigator.main_menu if is_at_menu else None)
        alert(services.desktop, Icon.NOTE, f"{games}{preferences}.", done)

    alert(
        services.desktop,
        Icon.NOTE,
        f"Restore “{path.name}”?\n\nIts games join yours, and none is lost. Its preferences replace yours, "
        "except for the monitor’s settings.",
        Answer("Restore", merge, "To merge the backup into your games, click here."),
        Answer("Cancel"),
    )


def _work(
    services: Services, doing: str, steps: Generator[float, None, T], report: Callable[[T], object], failed: str
) -> None:
    outcome: list[Callable[[], object]] = []

    def guarded() -> Iterator[float]:
        try:
            outcome.append(partial(report, (yield from steps)))
        except (OSError, BackupError) as error:
            outcome.append(partial(alert, services.desktop, Icon.STOP, f"{failed} {cause_of(error)}"))

    progress(services.desktop, doing, guarded(), lambda: outcome[0]())
