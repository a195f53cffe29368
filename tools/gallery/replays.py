"""The viewer, a game's highlights and the Export dialog."""

from functools import partial
from pathlib import Path

from remake.core.seats import ALL_SEEING, SEATS
from remake.match import Match
from remake.players.autoplay import play_out
from remake.rules import GAMES
from remake.screens.replay.export import export_highlights
from remake.screens.replay.film.screen import HighlightsScreen
from remake.toolbox.appearance.current import DEFAULT_APPEARANCE, use_appearance
from tools.gallery.tour import Tour
from tools.user import User

_FILM_SEED = 1


def computers_game(game: str, seed: int) -> Match:
    players = dict(zip(SEATS, ("offensive:3", "average:3", "defensive:3", "offensive:2"), strict=True))
    match = Match.new(game, SEATS, seed, players)
    play_out(match)
    return match


def write_film(path: Path) -> None:
    """The README's film."""
    use_appearance(DEFAULT_APPEARANCE)
    for _ in export_highlights(computers_game("eternity", _FILM_SEED), path, ALL_SEEING):
        pass


def watching(game: str) -> Tour:
    user, match = User(), computers_game(game, 20)
    user.app.navigation.watch(match, match.turn_count // 2)
    user.run(match.length)
    yield f"{game}-viewer", user
    user.choose("File", "Export…")
    user.click("A film of turns")
    yield f"{game}-export", user
    user.click("Cancel")
    user.click("Highlights")
    user.run_until(lambda: isinstance(user.screen, HighlightsScreen))
    projector = user.screen.projector
    for number, shot in enumerate(projector.film):
        projector.cut_to(number)
        user.run(shot.ticks * 3 // 5)
        yield f"{game}-highlights-{number}", user


TOURS = [partial(watching, game) for game in GAMES]
