"""Running another program that cannot outlive this one, even if this one is killed."""

import ctypes
import subprocess
import sys
from collections.abc import Mapping, Sequence

# The shell becomes the program, and leaves behind a watcher that kills their process group when our pipe closes.
_WATCHED = 'exec 3<&0; (read _ <&3; kill -9 0) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-'

# Windows: a JOBOBJECT_EXTENDED_LIMIT_INFORMATION, as 32-bit words.
_EXTENDED_LIMITS = 9
_WORDS_OF_LIMITS = 36 if sys.maxsize > 1 << 32 else 28
_WORD_OF_FLAGS = 4
_KILL_ON_JOB_CLOSE = 0x2000


class Tethered:
    """`output` has all that the program prints. Raises OSError."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str] | None = None) -> None:
        is_windows = sys.platform == "win32"
        self._process = subprocess.Popen(
            command if is_windows else ["/bin/sh", "-c", _WATCHED, "sh", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self._process.stdout
        self.output = self._process.stdout
        if sys.platform == "win32":
            self._job = _job_holding(self._process._handle)  # type: ignore[attr-defined]

    def kill(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        if sys.platform == "win32":
            self._job.Close()
        self._process.kill()
        self._process.wait()


if sys.platform == "win32":

    def _job_holding(process: int) -> "subprocess.Handle":  # type: ignore[name-defined]
        """Windows kills a job's processes when its last handle closes, as it does when ours ends."""
        kernel = ctypes.WinDLL("kernel32")
        job = kernel.CreateJobObjectW(None, None)
        limits = (ctypes.c_uint32 * _WORDS_OF_LIMITS)()
        limits[_WORD_OF_FLAGS] = _KILL_ON_JOB_CLOSE
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, process)
        return subprocess.Handle(job)  # type: ignore[attr-defined]
