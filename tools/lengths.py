"""Measure how long each preset takes at a real table, for the minutes that New Game shows.

python -m tools.lengths [--games 15]

An Adept stands in for one person, against Apprentices.
"""

import argparse
import json
import os
import statistics
import tempfile
from collections import Counter

from remake.core.seats import FEWEST_SEATS, SEATS
from remake.match import Match
from remake.players import computer
from remake.rules import GAMES, rules_of
from remake.screens.dialogs.lengths import LENGTHS_FILE, Length
from remake.screens.dialogs.new_game import FIRST_TABLE
from tools.user import User


def timed_game(user: User, match: Match) -> Counter[str]:
    """The ticks that a game takes if its person answers at once, and how often they had to."""
    counts, stand_in = Counter[str](), computer(match.setup.game, "average:3", match.setup.seed)
    user.app.navigation.play(match)
    user.settle()
    table = user.screen
    while not match.is_over:
        if table.is_waiting:
            counts["choices" if len(table.view.legal_actions()) > 1 else "clicks"] += 1
            table.play(stand_in.choose(table.view))
        user.app.tick()
        counts["ticks"] += 1
    counts["turns"] = match.state.turn
    return counts


def length_of(game: str, preset: str, seats: int, games: int) -> Length:
    players, options = dict(list(FIRST_TABLE.items())[:seats]), rules_of(game).presets[preset]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ETERNITY_HOME"] = folder
        user = User(tips=False)
        played = [
            timed_game(user, Match.new(game, list(players), seed, players, options=options)) for seed in range(games)
        ]
        user.app.navigation.main_menu()
        user.settle()
    total = sum(played, Counter[str]())
    own_turns = total["turns"] / seats
    return Length(
        round(statistics.median(each["turns"] for each in played)),
        round(total["ticks"] / total["turns"], 1),
        round(total["choices"] / own_turns, 2),
        round(total["clicks"] / own_turns, 2),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=15, help="for each preset and number of seats")
    games = parser.parse_args().games
    rows = []
    for game in GAMES:
        for preset in rules_of(game).presets:
            for seats in range(FEWEST_SEATS, len(SEATS) + 1):
                length = length_of(game, preset, seats, games)
                rows.append(json.dumps({"game": game, "preset": preset, "seats": seats, **length._asdict()}))
                print(rows[-1], flush=True)
    LENGTHS_FILE.write_text("[\n" + ",\n".join(rows) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
