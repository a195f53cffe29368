"""What `eternity` does where there is no display: the computers play a game, and it tells the story."""

from remake.cli.terminal import printable
from remake.core.seats import ALL_SEEING
from remake.hosts.desktop import NoDisplay
from remake.match import Match, transcript
from remake.players.autoplay import play_out
from remake.screens.replay.export import export
from remake.storage.folders import home
from remake.storage.library import Library

_PLAYERS = {"fire": "offensive", "earth": "defensive"}


def play_unattended(reason: NoDisplay) -> int:
    print(f"{reason}\nMeanwhile, the computers will play a game for you to read.\n")
    match = Match.new("eternity", _PLAYERS, players=_PLAYERS)
    play_out(match)
    print(*transcript.prose(match, None, ALL_SEEING), sep="\n")

    record = Library(home().games).new_path()
    picture = record.with_suffix(".png")
    record.parent.mkdir(parents=True, exist_ok=True)
    match.save(record)
    for _ in export(match, picture, None, ALL_SEEING):
        pass
    print(f"\nThe record: {printable(record)}\nA picture of the end: {printable(picture)}")
    return 0
