"""An application in a worker: its input, its ticks and its frames."""

import json
import time
from collections.abc import Callable
from pathlib import Path

import msgspec

from remake.hosts.browser import tiles
from remake.hosts.browser.messages import MALFORMED, Taken, read_message
from remake.hosts.ticker import Ticker
from remake.hosts.worker.tab import SiteTab
from remake.toolbox.events import Event, FullScreenChanged, MonitorsChanged, OpenRequested
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.machine import Application, Monitor

_UNCOMPRESSED = 0  # a frame goes no further than the page


class Host:
    """`tell` takes a notice to the page, as JSON, and `show` a frame."""

    def __init__(
        self,
        start: Callable[[SiteTab], Application],
        tell: Callable[[str], object],
        show: Callable[[bytes], object],
        downloads: Path,
    ) -> None:
        self._tab = SiteTab(lambda notice: tell(json.dumps(notice)), downloads)
        self.application = start(self._tab)
        self._send_frame = show
        self._ticker = Ticker(time.monotonic())
        self._shown = tiles.blank()
        self._page_wants_frame = True

    def receive(self, text: str) -> None:
        """A message of the page's, as JSON."""
        try:
            message = read_message(text)
        except MALFORMED:
            return  # such as a key with a strange name
        if isinstance(message, Taken):
            self._page_wants_frame = True
        else:
            self._tab.deliver(message, self.application)
            self._ticker.wake()

    def file_chosen(self, path: str) -> None:
        on_chosen, self._tab.on_file_chosen = self._tab.on_file_chosen, None
        if on_chosen:
            on_chosen(Path(path))
            self._ticker.wake()

    def file_dropped(self, path: str) -> None:
        self._handle(OpenRequested(Path(path)))

    def monitors_listed(self, text: str) -> None:
        self._tab.listed_monitors = msgspec.json.decode(text, type=list[Monitor])
        self._handle(MonitorsChanged())

    def full_screen_changed(self, on: bool) -> None:
        self._handle(FullScreenChanged(on))

    def step(self) -> float:
        """Run the ticks that are due and show the outcome. Returns the seconds until the next step is wanted."""
        for _ in range(self._ticker.ticks_due(time.monotonic())):
            self.application.tick()
        if self._page_wants_frame and (screen := self.application.frame()):
            self._show(screen)
        if self._tab.wants_prompt_ticks or not self._page_wants_frame:
            self._tab.wants_prompt_ticks = False
            self._ticker.wake()
        return self._ticker.wait(time.monotonic())

    def _handle(self, event: Event) -> None:
        self.application.handle(event)
        self._ticker.wake()

    def _show(self, screen: Surface) -> None:
        self._page_wants_frame = False
        self._send_frame(tiles.encode(self._shown, screen.pixels, _UNCOMPRESSED))
        self._shown[...] = screen.pixels
