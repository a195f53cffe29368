import contextlib
import errno
import os
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import pytest

from remake import Match
from remake.files import replacing, write_whole
from tests.records.samples import path_of, sample

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes, modes and resource limits")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "game.eternity"
    path.write_bytes(b"old")
    return path


def save_in_another_process(path, preparation=""):
    code = f"import os, sys, remake\nmatch = remake.Match.load(sys.argv[1])\n{preparation}\nmatch.save(sys.argv[2])"
    return subprocess.Popen([sys.executable, "-c", code, path_of("eternal-tie"), path], stderr=subprocess.PIPE)


def test_the_old_file_stays_until_the_new_one_is_whole(old):
    with replacing(old) as file:
        file.write(b"new")
        file.flush()
        assert old.read_bytes() == b"old"
    assert (old.read_bytes(), list(old.parent.iterdir())) == (b"new", [old])


def test_an_interruption_leaves_the_old_file_and_no_draft(old):
    with pytest.raises(KeyboardInterrupt), replacing(old):
        raise KeyboardInterrupt
    assert (old.read_bytes(), list(old.parent.iterdir())) == (b"old", [old])


def test_a_full_disk_leaves_the_old_file_and_the_error_names_it(old, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space left") as caught:
        sample("eternal-tie").save(old)
    assert (caught.value.filename, old.read_bytes(), list(old.parent.iterdir())) == (str(old), b"old", [old])


@posix
def test_a_write_that_the_system_stops_halfway_leaves_the_old_file(old):
    saver = save_in_another_process(old, "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))")
    assert b"File too large" in saver.communicate()[1]
    assert (old.read_bytes(), list(old.parent.iterdir())) == (b"old", [old])


def test_a_kill_in_the_middle_of_a_save_leaves_the_old_file_and_no_other_record(old):
    saver = save_in_another_process(old, "os.fsync = lambda descriptor: os.kill(os.getpid(), 9)")
    saver.communicate()
    assert abs(saver.returncode) == 9
    assert (old.read_bytes(), list(old.parent.glob("*.eternity"))) == (b"old", [old])


def test_a_kill_in_the_middle_of_long_work_leaves_nothing(tmp_path):
    code = "with replacing(Path(sys.argv[1])) as file: file.write(b'half'); file.flush(); os.kill(os.getpid(), 9)"
    imports = "import os, sys; from pathlib import Path; from remake.files import replacing"
    assert abs(subprocess.call([sys.executable, "-c", f"{imports}\n{code}", tmp_path / "film.gif"])) == 9
    assert list(tmp_path.iterdir()) == []


def test_an_abandoned_draft_is_removed_but_not_one_in_use_or_a_users_file(old):
    abandoned, in_use, own = (
        old.with_name(f".draft-{end}") for end in ("0123456789ab", "ba9876543210", "of-my-letter")
    )
    for path in (abandoned, in_use, own):
        path.touch()
    for path in (abandoned, own):
        os.utime(path, (10**9, 10**9))
    write_whole(old, b"new")
    assert set(old.parent.iterdir()) == {old, in_use, own}


@pytest.mark.parametrize(("refusals", "patient", "left"), [(3, True, b"new"), (99, True, b"old"), (1, False, b"old")])
def test_a_file_that_a_scanner_holds_is_waited_for_but_not_for_ever(old, refusals, patient, left, monkeypatch):
    replace, attempts = Path.replace, count(1)

    def held(draft, target):
        if next(attempts) <= refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    with contextlib.nullcontext() if left == b"new" else pytest.raises(PermissionError):
        write_whole(old, b"new", patient=patient)
    assert (old.read_bytes(), list(old.parent.iterdir())) == (left, [old])


@posix
def test_two_programs_saving_to_one_file_never_mix_their_games(old):
    mine, theirs = sample("eternal-eight"), sample("eternal-tie")
    saver = save_in_another_process(old, "for _ in range(40): match.save(sys.argv[2])")
    while saver.poll() is None:
        mine.save(old)
        assert Match.load(old).ending in (mine.ending, theirs.ending)
    assert saver.communicate()[1] == b""


@posix
def test_a_link_stays_a_link_and_a_file_keeps_its_mode(old):
    old.chmod(0o640)
    link = old.with_name("link")
    link.symlink_to(old)
    write_whole(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (True, b"new", 0o640)


@posix
def test_a_pipe_or_a_device_is_never_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="Not an ordinary file"):
        write_whole(tmp_path / "pipe", b"new")
    assert (tmp_path / "pipe").is_fifo()


def test_a_locked_file_is_never_replaced(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # a mode would not hold back the superuser
    with pytest.raises(PermissionError):
        write_whole(old, b"new")
    assert old.read_bytes() == b"old"
