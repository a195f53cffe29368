"""The benchmark's reasoning. No test here asserts on a speed."""

from remake.rules import GAMES
from remake.storage.preferences import Speed
from remake.toolbox.machine import BareMachine
from tools.benchmark import engine, frames
from tools.benchmark.report import verdict
from tools.benchmark.running import computer_game, launched


def test_a_missed_target_stands_out():
    assert (verdict(True), verdict(False)) == ("met", "**missed**")


def test_a_missing_peer_is_named_and_no_target_is_called_met(monkeypatch):
    monkeypatch.setattr(engine, "is_installed", lambda module: False)
    monkeypatch.setattr(engine, "_ROUNDS", 3)
    rows = list(engine.random_play())
    assert len(rows) == len(GAMES)
    assert all("rlcard is not installed" in row.peer and not row.result for row in rows)


def test_frames_are_timed_through_a_whole_game_and_told_apart():
    app, match = launched(BareMachine()), computer_game("eternal", seed=1)
    app.services.preferences.change(speed=Speed.FASTEST)
    kinds = [frame.kind for frame in frames._frames(app, match)]
    assert kinds.count(frames._DECIDING) == match.length
    assert match.is_over and {"fade", "ordinary play"} <= set(kinds)
