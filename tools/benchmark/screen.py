"""The screen on which windows are measured."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from unittest import mock

from tools.benchmark.report import Unavailable

_SERVER = ["Xvfb", "-screen", "0", "1920x1080x24", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
_MANAGER = ["openbox", "--sm-disable", "--startup", "echo"]  # without one, pygame's full screen stays 640×480


@contextlib.contextmanager
def screen() -> Iterator[None]:
    """The computer's own, or else a virtual one of 1920×1080, with a sound device that mixes but is not heard."""
    if sys.platform != "linux" or os.environ.get("DISPLAY"):
        yield
    elif not (shutil.which(_SERVER[0]) and shutil.which(_MANAGER[0])):
        raise Unavailable("it needs a display, or a virtual one: apt install xvfb openbox")
    else:
        with (
            _running(_SERVER) as number,
            mock.patch.dict(os.environ, DISPLAY=f":{int(number)}", ALSOFT_DRIVERS="null"),
            _running(_MANAGER),
        ):
            yield


@contextlib.contextmanager
def _running(command: list[str]) -> Iterator[str]:
    """Run a program, and give the line that it prints when it is ready."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        assert process.stdout
        try:
            yield process.stdout.readline()
        finally:
            process.terminate()
