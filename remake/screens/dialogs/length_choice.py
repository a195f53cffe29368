"""The first part of New Game: the game's presets, each with the minutes that it takes, and the way to house rules."""

from collections.abc import Callable
from typing import Any

from remake.core.game import Game
from remake.core.options import Settings
from remake.screens.dialogs.house_rules import CUSTOM, HouseRulesDialog, changed_options, describe_settings, preset_of
from remake.screens.dialogs.lengths import in_words
from remake.toolbox.controls.buttons import Button, RadioGroup
from remake.toolbox.controls.control import Label
from remake.toolbox.graphics.fonts import GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.windows.window import Window

_ROW = 21
_RADIOS, _MINUTES, _GISTS = 60, 204, 330  # from the left of the area
_BUTTON_WIDTH = 116
_GIST_OF = {
    ("eternity", "As in the Manual"): "Four tokens to fetch, on the large board.",
    ("eternity", "Quick Game"): "Two tokens, and a flying start.",
    ("eternity", "Skirmish"): "Two tokens, a small board, many fights.",
    ("eternal", "As on the Sheet"): "The whole deck of 120 cards.",
    ("eternal", "Quick Game"): "A thinner deck, which runs out sooner.",
    ("eternal", "Less Asking"): "Nobody may ask twice running.",
    ("eternal", "Wild Game"): "Twice the wild cards.",
}
_BALLOON = (
    "Use these buttons to choose how long a game to play. The first is the game as its maker wrote it. "
    "The minutes are for the players chosen below, at your speed of animation."
)


def height_for(rules: Game[Any]) -> int:
    return _ROW * (len(rules.presets) + 1) + 6


class LengthChoice:
    """House rules that are no preset get a last radio button, which stays while the dialog is open."""

    def __init__(self, window: Window, area: Rect, rules: Game[Any], settings: Settings) -> None:
        self._window, self._rules, self._choices = window, rules, dict(rules.presets)
        left, top = area.origin
        window.add(Label(Rect.sized(left + 3, top + 3, _RADIOS - 3, 16), "Length:"))
        radios = Rect(left + _RADIOS, top, left + _MINUTES - 4, top)
        self._radios = window.add(RadioGroup(radios, [], balloon=_BALLOON))
        self._radios.described_as = "Length"
        self._minutes: dict[str, Label] = {}
        for preset, changes in rules.presets.items():
            self._minutes[preset] = window.add(
                Label(Rect(left + _MINUTES, top + 3, left + _GISTS, top + 19), "", GENEVA_12)
            )
            gist = _GIST_OF.get((rules.name, preset)) or describe_settings(rules, changes)
            window.add(Label(Rect(left + _GISTS, top + 5, area.right + 6, top + 18), gist, GENEVA_9))
            top += _ROW
        button = Rect.sized(area.right - _BUTTON_WIDTH, top + 2, _BUTTON_WIDTH, 20)
        self._summary = window.add(Label(Rect(left + _MINUTES, top + 2, button.left - 6, top + 27), "", GENEVA_9))
        window.add(Button(button, "House Rules…", self._edit, balloon="To change the rules one by one, click here."))
        self._choose(settings)

    @property
    def settings(self) -> Settings:
        return changed_options(self._rules, list(self._choices.values())[self._radios.selected])

    def show_minutes(self, minutes_of: Callable[[str], float | None]) -> None:
        for preset, label in self._minutes.items():
            minutes = minutes_of(preset)
            label.text = "" if minutes is None else in_words(minutes)

    def _edit(self) -> None:
        self._window.desktop.open(HouseRulesDialog(self._rules, self.settings, self._choose))

    def _choose(self, settings: Settings) -> None:
        chosen, radios = preset_of(self._rules, settings) or CUSTOM, self._radios
        if chosen == CUSTOM:
            self._choices[CUSTOM] = settings
            self._summary.text = describe_settings(self._rules, settings)
        radios.labels, radios.selected = list(self._choices), list(self._choices).index(chosen)
        radios.rect = radios.rect._replace(bottom=radios.rect.top + _ROW * len(self._choices))
