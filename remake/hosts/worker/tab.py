"""The website's tab. Unlike a guest's, it has the browser's file dialogs, and any monitors that the browser lists."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict
from pathlib import Path

from remake.hosts.browser.tab import Notice, Tab
from remake.toolbox.machine import Monitor
from remake.toolbox.remote import Audience


class SiteTab(Tab):
    """Whatever is written in `downloads` is handed to the browser by resources/website/worker.js."""

    def __init__(self, tell: Callable[[Notice], object], downloads: Path) -> None:
        super().__init__(tell, Audience.OWNER)
        self.listed_monitors: Sequence[Monitor] = ()
        self.on_file_chosen: Callable[[Path], object] | None = None
        self.wants_prompt_ticks = False
        self._downloads = downloads

    def ask_to_open(self, suffixes: Collection[str], on_chosen: Callable[[Path], object]) -> None:
        self.on_file_chosen = on_chosen
        self._tell("open", suffixes=list(suffixes))

    def ask_to_save(self, name: str, on_chosen: Callable[[Path], object]) -> None:
        on_chosen(self._downloads / name.replace("/", "-"))

    def tick_promptly(self) -> None:
        self.wants_prompt_ticks = True

    def monitors(self) -> Sequence[Monitor]:
        return self.listed_monitors or super().monitors()

    def show_on(self, monitor: Monitor, *, fullscreen: bool) -> None:
        self._tell("show", monitor=asdict(monitor), fullscreen=fullscreen)

    def label_monitors(self, shown: bool) -> None:
        """A page cannot draw on other monitors. But the chooser is open, which is the time to ask for their list."""
        if shown:
            self._tell("list-monitors")

    def play_elsewhere(self, game: str) -> None:
        """Open the whole site, at a fresh game."""
        self._tell("play", game=game)
