"""What the coach makes of players whose strength is known."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator

from remake.core.seats import TEMPERAMENTS
from remake.players.analysis import POINT, Analysis, Severity
from tools.measuring.games import BASELINE, Arena, part_of
from tools.measuring.statistics import mean


def coach(arena: Arena, games: int) -> Iterator[str]:
    pairings = {
        ("average", "random"): part_of(games, 4),
        ("average", BASELINE): part_of(games, 4),
        ("offensive", "defensive"): 2 * games,  # between equals luck decides, so its mean is slow to settle
        (*TEMPERAMENTS, BASELINE): part_of(games, 100),  # these take the longest to review
    }
    for kinds, count in pairings.items():
        figures: dict[str, dict[str, list[float]]] = {kind: defaultdict(list) for kind in kinds}
        longest = 0.0
        for match, seating in arena.play(kinds, count):
            start = time.thread_time()
            analysis = Analysis(match).finish()
            longest = max(longest, time.thread_time() - start)
            marks = Counter((mistake.seat, mistake.severity) for mistake in analysis.mistakes)
            for seat, verdict in analysis.verdicts().items():
                own = figures[seating[seat]]
                own["luck"].append(verdict.luck / POINT)
                own["skill"].append(verdict.skill / POINT)
                if verdict.accuracy is not None:
                    own["accuracy"].append(verdict.accuracy)
                for severity in Severity:
                    own[severity.word].append(marks[seat, severity])
        yield f"The coach on {count} games of {' v '.join(kinds)}; the longest analysis took {longest:.1f} s"
        for kind, own in figures.items():
            means = ", ".join(f"{name} {mean(own[name])}" for name in ("luck", "skill", "accuracy") if own[name])
            marked = " / ".join(f"{mean(own[severity.word]).value:.1f}" for severity in Severity)
            yield f"  {kind:<10} {means}; inaccuracies / mistakes / blunders a game {marked}"
