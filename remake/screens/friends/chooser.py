"""What the title's Play with Friends opens."""

from collections.abc import Callable
from functools import partial

from remake.core.seats import SEATS
from remake.rules import GAMES
from remake.toolbox.controls.control import Label, PictureItem
from remake.toolbox.graphics.fonts import GENEVA_12
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.windows.window import Answer, Kind, Window

_WIDTH, _LEFT = 440, 92
_HOW = (
    "This computer hosts the game. Each friend gets a link, and plays in a browser on a computer, a tablet or a phone, "
    "on your own network or over the Internet.\n\nWhich game will you play?"
)


class FriendsChooser(Window):
    """`show_links` is given while a game is being hosted."""

    def __init__(self, set_up: Callable[[str], object], show_links: Callable[[], object] | None) -> None:
        super().__init__(_WIDTH, 156, "Play with Friends", Kind.MOVABLE)
        for index, seat in enumerate(SEATS):
            place = Rect.sized(12 + 34 * (index % 2), 12 + 34 * (index // 2), 32, 32)
            self.add(PictureItem(place, picture(f"eternity/token-{seat}")))
        self.add(Label(Rect(_LEFT, 10, _WIDTH - 12, 26), "Your friends need nothing but a link."))
        self.add(Label(Rect(_LEFT, 34, _WIDTH - 12, 120), _HOW, GENEVA_12))
        games = [
            Answer(
                f"{game.title()}…",
                partial(set_up, game),
                f"To set up a game of {game.title()} with friends, click here.",
                default=game == GAMES[0],
            )
            for game in reversed(GAMES)
        ]
        links = Answer("Show Links", show_links, "To see the links of the game that you are hosting, click here.")
        self.add_buttons(*games, Answer("Cancel"), *([links] if show_links else []))
