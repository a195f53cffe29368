"""The House Rules dialog. It is laid out from the options that the game declares."""

from collections.abc import Callable
from functools import partial
from typing import Any

from remake.core.game import Game
from remake.core.options import Option, Settings, Value, shown, spelled
from remake.toolbox.controls.buttons import Checkbox
from remake.toolbox.controls.control import Label, Separator
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.windows.window import Answer, Kind, Window

CUSTOM = "Custom"
_LEFT, _MEANINGS, _WIDTH = 12, 268, 516
_TOP, _ROW = 50, 42
_LABEL_WIDTH = 158


def changed_options(rules: Game[Any], settings: Settings) -> dict[str, Value]:
    """Those that the game allows, and that differ from its defaults. The preferences' file may spell one as text."""
    given = {name: spelled(value).strip() for name, value in settings.items()}
    return {
        option.name: value
        for option in rules.options
        for value in option.values
        if given.get(option.name) == spelled(value) and value != option.default
    }


def preset_of(rules: Game[Any], settings: Settings) -> str | None:
    changed = changed_options(rules, settings)
    return next((name for name, preset in rules.presets.items() if changed_options(rules, preset) == changed), None)


def describe_settings(rules: Game[Any], settings: Settings) -> str:
    """Such as "Tokens to win: 2. Flying start: on." """
    changed = changed_options(rules, settings)
    return " ".join(f"{each.label}: {shown(changed[each.name])}." for each in rules.options if each.name in changed)


class _PresetMenu(PopUp):
    """The game's presets. While the settings are none of them, it says so in a last item."""

    def __init__(self, rect: Rect, rules: Game[Any], on_chosen: Callable[[Settings], object]) -> None:
        balloon = "Use this menu to choose a set of rules. The first is the game as its maker wrote it."
        super().__init__(rect, list(rules.presets), 0, self._take_preset, "Start from:", _LABEL_WIDTH, balloon=balloon)
        self._rules, self._on_chosen = rules, on_chosen

    def show(self, settings: Settings) -> None:
        preset = preset_of(self._rules, settings)
        self.options = [*self._rules.presets] if preset else [*self._rules.presets, CUSTOM]
        self.selected = self.options.index(preset or CUSTOM)

    def _take_preset(self, index: int) -> None:
        if self.options[index] != CUSTOM:
            self._on_chosen(self._rules.presets[self.options[index]])


class HouseRulesDialog(Window):
    def __init__(self, rules: Game[Any], settings: Settings, on_ok: Callable[[Settings], object]) -> None:
        height = _TOP + _ROW * len(rules.options) + 40
        super().__init__(_WIDTH, height, f"House Rules for {rules.name.title()}", Kind.MOVABLE)
        self._rules = rules
        self._presets = self.add(_PresetMenu(Rect(_LEFT, 10, 350, 30), rules, self._show))
        self.add(Separator(Rect(_LEFT, _TOP - 11, _WIDTH - _LEFT, _TOP - 9)))
        self._controls = [self._add_option(option, _TOP + _ROW * row) for row, option in enumerate(rules.options)]
        self.add_buttons(
            Answer("OK", lambda: on_ok(self._settings), "To play by these rules, click here."), Answer("Cancel")
        )
        self._show(settings)

    def _add_option(self, option: Option, top: int) -> Checkbox | PopUp:
        control = self._add_control(option, top)
        self.add(Label(Rect(_MEANINGS, top - 1, _WIDTH - 8, top + _ROW - 2), option.meaning, GENEVA_9))
        return control

    def _add_control(self, option: Option, top: int) -> Checkbox | PopUp:
        rect, change = Rect(_LEFT, top, _MEANINGS - 12, top + 20), partial(self._change, option)
        if isinstance(option.default, bool):
            return self.add(Checkbox(rect, option.label, on_change=change, balloon=option.meaning))
        labels = [shown(value).capitalize() for value in option.values]
        return self.add(
            PopUp(
                rect,
                labels,
                on_change=lambda index: change(option.values[index]),
                label=f"{option.label}:",
                label_width=_LABEL_WIDTH,
                balloon=option.meaning,
            )
        )

    def _change(self, option: Option, value: Value) -> None:
        self._show({**self._settings, option.name: value})

    def _show(self, settings: Settings) -> None:
        self._settings = changed_options(self._rules, settings)
        self._presets.show(settings)
        for option, control in zip(self._rules.options, self._controls, strict=True):
            value = self._settings.get(option.name, option.default)
            if isinstance(control, Checkbox):
                control.checked = bool(value)
            else:
                control.selected = option.values.index(value)
