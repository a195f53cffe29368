import argparse
import os
import sys
import tempfile

from tools.benchmark import engine, frames, friends, library, memory, records, website, window
from tools.benchmark.report import HEADING, Unavailable, machine

PARTS = {
    "play": engine.random_play,
    "frames": frames.composing,
    "show": window.showing,
    "idle": window.waiting,
    "launch": window.launching,
    "memory": memory.many_games,
    "simulate": engine.two_jobs,
    "library": library.large_library,
    "records": records.long_games,
    "friends": friends.browsers,
    "website": website.in_chromium,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description="Print a Markdown table of speeds.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all of them by default")
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := [part for part in chosen if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")
    print(f"{machine()}\n\n{HEADING}", flush=True)
    for part in chosen:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["ETERNITY_HOME"] = folder
            try:
                for row in PARTS[part]():
                    print(row, flush=True)
            except Unavailable as reason:
                print(f"Left out {part}: {reason}", file=sys.stderr)


if __name__ == "__main__":
    main()
