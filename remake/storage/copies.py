"""Making one game of several files, as when a folder has been copied back or a backup restored."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from remake.records.reader import Summary
from remake.storage.entry import Entry

ActionsOf = Callable[[Entry], Sequence[str]]


class _Copy(NamedTuple):
    entry: Entry
    summary: Summary
    actions: Sequence[str]

    def leads_to(self, other: "_Copy") -> bool:
        """A resignation ends a game as a win does, so a copy that plays on from one is another line of play."""
        if self.summary.setup != other.summary.setup or self.actions != other.actions[: len(self.actions)]:
            return False
        ends = [(len(each.actions), each.summary.notes.resigned) for each in (self, other)]
        return not self.summary.is_closed or ends[0] == ends[1]

    def absorbing(self, stage: "_Copy") -> "_Copy":
        notes = self.summary.notes.merged(stage.summary.notes, list(self.summary.players))
        summary = self.summary._replace(notes=notes)
        entry = self.entry._replace(summary=summary, stages=(*self.entry.stages, stage.entry.name))
        return _Copy(entry, summary, self.actions)


def one_for_each_game(entries: Sequence[Entry], actions_of: ActionsOf) -> list[Entry]:
    """In the same order, the latest first. Only the copies of one game are read, to compare their actions."""
    games: dict[Hashable, list[tuple[Entry, Summary]]] = defaultdict(list)
    for entry, summary in _with_shared_ids(entries):
        is_first_try = summary.notes.is_first_daily_try  # of which a date has one, whatever the ids
        games[(summary.setup.game, summary.setup.date) if is_first_try else summary.notes.id].append((entry, summary))
    kept = {entry.name: entry for entry in entries if not entry.summary}
    for files in games.values():
        if len(files) == 1:
            kept[files[0][0].name] = files[0][0]
        else:
            copies = [_Copy(entry, summary, actions_of(entry)) for entry, summary in files]
            kept |= {entry.name: entry for entry in _lines_of_play(copies)}
    return [kept[entry.name] for entry in entries if entry.name in kept]


def _with_shared_ids(entries: Sequence[Entry]) -> Iterator[tuple[Entry, Summary]]:
    """A record of format 1 or 2 was renamed each time that it was continued, and its id is made from its name.

    So an unfinished one takes the id of the latest other game with its deal, unless anyone may have had that deal.
    """
    readable = [(entry, entry.summary) for entry in entries if entry.summary]
    ids: dict[Hashable, str] = {}
    for entry, summary in sorted(readable, key=lambda pair: not (pair[0].has_own_id or pair[1].is_closed)):
        setup, _, notes = summary
        if not (notes.branch or notes.outside or notes.typed_number):
            shared = ids.setdefault((setup.game, setup.seed, setup.date, *setup.players.items()), notes.id)
            if shared != notes.id and not (entry.has_own_id or summary.is_closed):
                summary = summary._replace(notes=replace(notes, id=shared))
                entry = entry._replace(summary=summary)
        yield entry, summary


def _lines_of_play(copies: Sequence[_Copy]) -> Iterator[Entry]:
    """Those that no other continues. Once one of them is finished, the others are repeats."""
    lines: list[_Copy] = []
    for copy in sorted(copies, key=lambda each: (-len(each.actions), not each.summary.is_closed)):
        place = next((place for place, line in enumerate(lines) if copy.leads_to(line)), None)
        if place is None:
            lines.append(copy)
        else:
            lines[place] = lines[place].absorbing(copy)
    finished = [line for line in lines if line.summary.is_closed and not line.summary.notes.outside]
    first = min(finished, key=lambda line: line.summary.last_played, default=None)
    for line in lines:
        yield line.entry._replace(is_repeat=first is not None and line is not first)
