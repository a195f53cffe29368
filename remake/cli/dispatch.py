"""Running a command, and turning whatever stops it into a short message and an exit status."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from remake.cli import terminal
from remake.cli.errors import Failure, explained
from remake.cli.parser import parse

# What a shell reports for a program that these signals ended.
INTERRUPTED = 130
BROKEN_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    terminal.prepare()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our networks are so small that more threads would only spin
    try:
        try:
            return _run(parse(sys.argv[1:] if argv is None else argv))
        finally:
            gc.enable()
            terminal.flush()
    except BrokenPipeError:
        return BROKEN_PIPE
    except KeyboardInterrupt:
        terminal.complain("interrupted")
        return INTERRUPTED
    except Exception as error:
        failure = error if isinstance(error, Failure) else explained(error)
        terminal.complain(str(failure))
        return failure.status


def _run(arguments: Namespace) -> int:
    """Each command is imported only when it is called for, so `verify` never waits for numpy or a window."""
    match arguments.command:
        case "verify":
            from remake.cli.verify import verify as run
        case "export":
            from remake.cli.export import export as run
        case "link":
            from remake.cli.link import link as run
        case "analyse":
            from remake.cli.analyse import analyse as run
        case "simulate":
            from remake.cli.simulate import simulate as run
        case "serve":
            from remake.cli.serve import serve as run
        case "battles":
            from remake.cli.battles import battles as run
        case "monitors":
            from remake.cli.monitors import monitors as run
        case _:
            gc.disable()  # until the window is open: a launch makes many objects and no garbage
            from remake.cli.window import run_window as run
    return run(arguments)
