"""The command as a process, in unkind surroundings."""

import os
import signal
import subprocess
import sys
import time
from subprocess import PIPE

import pytest

from tests.records.samples import path_of

COMMAND = [sys.executable, "-m", "remake"]
RECORD = path_of("eternal-eight")

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and process groups")


def test_verify_loads_only_what_it_needs():
    result = subprocess.run([sys.executable, "-X", "importtime", *COMMAND[1:], "verify", RECORD], capture_output=True)
    modules = {line.split("|")[-1].strip() for line in result.stderr.decode().splitlines()}
    assert (result.returncode, "remake.cli.verify" in modules) == (0, True)
    assert not modules & {"numpy", "PIL", "pyglet", "tqdm", "multiprocessing", "remake.screens"}


def test_an_ascii_terminal_gets_plain_quotes_and_escapes():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    result = subprocess.run([*COMMAND, "vérify"], env=environment, capture_output=True, encoding="ascii")
    assert result.stderr == "eternity: there is no command or file 'v\\xe9rify'\nDid you mean \"verify\"?\n"


@posix
@pytest.mark.parametrize("words", [["verify", RECORD], ["--help"]])
def test_a_broken_pipe_ends_the_command_in_silence(words):
    reading, writing = os.pipe()
    os.close(reading)
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    result = subprocess.run([*COMMAND, *words], stdout=writing, stderr=PIPE, env=environment)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


@posix
def test_a_closed_standard_output_is_no_error():
    result = subprocess.run([*COMMAND, "verify", RECORD], stderr=PIPE, preexec_fn=lambda: os.close(1))
    assert (result.returncode, result.stderr) == (0, b"")


@posix
@pytest.mark.parametrize("jobs", "12")
def test_ctrl_c_stops_a_simulation_and_all_its_workers(jobs, tmp_path):
    words = f"simulate --game eternal --players fire=random,air=random --games 1000000 --jobs {jobs} --record".split()
    with subprocess.Popen(
        [*COMMAND, *words, tmp_path],
        stderr=PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it as ignored
    ) as process:
        try:
            while len(list(tmp_path.glob("*.eternity"))) < 100 and process.poll() is None:
                time.sleep(0.02)
            os.killpg(process.pid, signal.SIGINT)
            errors = process.communicate(timeout=60)[1]  # which waits for every process that holds the pipe
        finally:
            process.kill()
    assert (process.returncode, errors.splitlines()[-1], "Traceback" in errors) == (130, "eternity: interrupted", False)
