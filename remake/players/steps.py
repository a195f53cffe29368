"""Work that can be done a little at a time, so that a window keeps moving without threads."""

from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")

Steps = Generator[None, None, T]  # it yields wherever it may be put aside, and returns its result


class Work(Generic[T]):
    def __init__(self, steps: Steps[T]) -> None:
        self._steps, self.is_done = steps, False

    def advance(self) -> None:
        """Take the next step, if any is left."""
        if not self.is_done:
            try:
                next(self._steps)
            except StopIteration as end:
                self._result: T = end.value
                self.is_done = True

    def steps_left(self) -> Steps[T]:
        """For other work that needs the result. If that is given up, this can still be finished."""
        while not self.is_done:
            self.advance()
            yield
        return self._result

    def result(self) -> T:
        while not self.is_done:
            self.advance()
        return self._result


def finished(steps: Steps[T]) -> T:
    return Work(steps).result()
