"""The result of a Today's Battle, made ready while its screen is up, so that Copy Result seldom has to wait."""

from collections.abc import Callable, Generator, Iterator

from remake.screens.services.services import Services
from remake.toolbox.dialogs.alerts import progress


class DaysResult:
    def __init__(self, services: Services, outcome: str, work: Generator[float, None, str]) -> None:
        """`work` comes to the line of figures that follows the outcome."""
        self._services, self._outcome, self._work = services, outcome, work
        self._part_done = 0.0
        self.figures = ""

    def tick(self) -> None:
        if not self.figures:
            try:
                self._part_done = next(self._work)
            except StopIteration as finished:
                self.figures = finished.value

    def copy(self, then: Callable[[], object]) -> None:
        if self.figures:
            self._services.machine.write_clipboard(f"{self._outcome}\n{self.figures}")
            then()
        else:
            progress(self._services.desktop, "A Master is trying the same deal…", self._rest(), lambda: self.copy(then))

    def _rest(self) -> Iterator[float]:
        while not self.figures:
            self.tick()
            yield self._part_done
