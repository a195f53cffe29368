import os

import pytest

from remake.cli.errors import Failure
from remake.cli.parallel import in_parallel


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)


@pytest.mark.parametrize("games", [1, 2, 1001])
def test_every_game_is_played_once(games):
    assert sorted(in_parallel(int, games, jobs=2)) == list(range(1, games + 1))


def test_a_workers_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(in_parallel((0).__rfloordiv__, 4, jobs=2))


def test_a_worker_that_dies_is_an_error_and_no_endless_wait():
    with pytest.raises(Failure, match="was killed"):
        list(in_parallel(os._exit, 2, jobs=2))
