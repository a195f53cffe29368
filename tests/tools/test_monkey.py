from pathlib import Path

import pytest

from remake.screens.title import TitleScreen
from tools import monkey


@pytest.mark.parametrize("seed", range(3))
def test_the_monkey_meets_no_crash_and_no_dead_end(seed):
    assert len(monkey.live(seed, 1200).visits) >= 5


def test_the_monkey_would_notice_a_crash(monkeypatch):
    monkeypatch.setattr(TitleScreen, "tick", lambda self: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        monkey.live(0, 1200)


def test_the_monkey_cannot_write_outside_its_cage(tmp_path):
    with monkey.caged(), pytest.raises(PermissionError):
        Path(tmp_path, "escaped").write_text("")


def test_the_same_seed_leaves_the_same_games_and_meets_the_same_dialogs(monkeypatch):
    seen = []
    step = monkey.Monkey._step

    def watched(self, event):
        step(self, event)
        if event:
            names = sorted(path.name for path in self._app.services.library.paths())
            seen.append((names, [control.rect for window in self._app.desktop.windows for control in window.controls]))

    seed = next(seed for seed in range(30) if monkey.live(seed, 400).visits["_SaveDialog"])
    monkeypatch.setattr(monkey.Monkey, "_step", watched)
    monkey.live(seed, 400)
    first = seen.copy()
    seen.clear()
    monkey.live(seed, 400)
    assert seen == first
