"""The Preferences dialog."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from remake.storage.preferences import LOUDEST, Preferences, PreferenceStore, Speed
from remake.toolbox.appearance.current import use_appearance
from remake.toolbox.controls.buttons import Checkbox, RadioGroup
from remake.toolbox.controls.control import GroupBox, Label
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.desktop import Desktop
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.machine import Machine, Scaling
from remake.toolbox.windows.window import Answer, Kind, Window

_LABEL_WIDTH = 62

# For each preference that is a choice: its values, and what they are called.
_CHOICES: dict[str, dict[object, str]] = {
    "volume": {level: str(level) for level in range(LOUDEST + 1)} | {0: "0 (silent)", LOUDEST: f"{LOUDEST} (loudest)"},
    "music": {"none": "None", "title": "Title and victories", "all": "All"},
    "appearance": {"platinum": "Platinum", "system7": "System 7.5"},
    "scaling": {"whole": "Whole pixels", "fill": "Fill the screen", "crt": "Picture tube"},
    "speed": {speed: speed.value.title() for speed in Speed},
}
_BALLOONS = {
    "volume": "To set how loud the game is, use this menu. At 0 the menu bar flashes instead of a beep. "
    "Not available while the system’s volume is used.",
    "system_volume": "To leave the loudness to your computer’s own volume control, check this box.",
    "music": "To choose when music plays, use this menu. All adds a quiet piece while you play.",
    "appearance": "To choose the look of menus, windows and buttons, use this menu. "
    "Platinum is that of Mac OS 8, and System 7.5 is the one before it.",
    "sticky_menus": "To have a menu stay open after a click, as in Mac OS 8, check this box. "
    "Otherwise hold the button down, as in System 7.",
    "moving_world": "To have smoke, seas and stars move on the title and round the board, check this box.",
    "rivals": "To have the computers play as characters, with names, faces and the odd remark, check this box. "
    "They play the same either way.",
    "scaling": "Whole pixels enlarges the picture exactly. Fill the screen makes it as large as fits. "
    "Picture tube does so with the faint scan lines of a monitor of 1999.",
    "forget": "To be asked again at the next launch which monitor to use, check this box. "
    "Not available until you have chosen one.",
    "speed": "Sets how quickly cards turn, pawns travel and computers take their turns.",
    "tips": "To see a short tip as each rule first matters, check this box. Turned on again, they start afresh.",
    "auto_forced": "To have the game take any step in which you have no choice, such as the draw, check this box.",
    "tutor": "To be asked “Are you sure?” before you make a blunder, check this box.",
}
_HELP_IN_PLAY = (
    ("tips", "Tips while playing", "Tips explain each rule the first time that it matters in a game."),
    ("auto_forced", "Play forced steps for me", "A step that leaves you no choice, such as the draw, plays itself."),
    ("tutor", "Tutor", "It asks “Are you sure?” before a blunder. That counts as a hint."),
)


def open_preferences(desktop: Desktop, machine: Machine, preferences: PreferenceStore) -> None:
    desktop.open(PreferencesDialog(machine, preferences))


class PreferencesDialog(Window):
    """The volume, the appearance and the scaling can be tried out at once. Only OK keeps anything."""

    def __init__(self, machine: Machine, preferences: PreferenceStore) -> None:
        super().__init__(500, 396, "Preferences", Kind.MOVABLE, on_close=lambda: self._show(self._store.current))
        self._machine, self._store = machine, preferences
        self._changes: dict[str, Any] = {}
        self._free = self.bounds  # what is left of the group that is being filled

        self._group("Sound", Rect(10, 14, 266, 110))
        self._volume = self._popup("volume", "Volume:")
        self._volume.enabled = not self._trial.system_volume
        self._popup("music", "Music:")
        self._checkbox("system_volume", "Use the system’s volume")

        self._group("Appearance", Rect(10, 128, 266, 234))
        self._popup("appearance", "Style:")
        self._checkbox("sticky_menus", "Sticky menus")
        self._checkbox("moving_world", "A world that moves")
        self._checkbox("rivals", "Rivals’ faces and remarks")

        self._group("Display", Rect(10, 252, 266, 352))
        self._radio_buttons("scaling")
        self._take(4)
        has_monitor = self._trial.monitor is not None
        self._forget = self.add(
            Checkbox(self._take(18), "Forget the chosen monitor", balloon=_BALLOONS["forget"], enabled=has_monitor)
        )

        self._group("Animation", Rect(278, 14, 490, 110))
        self._radio_buttons("speed")

        self._group("Help in Play", Rect(278, 128, 490, 352))
        for name, label, note in _HELP_IN_PLAY:
            self._checkbox(name, label)
            space = self._take(48)
            self.add(Label(space._replace(left=space.left + 19, top=space.top + 1), note, GENEVA_9))

        self.add_buttons(Answer("OK", self._keep, "To keep these settings, click here."), Answer("Cancel"))

    @property
    def _trial(self) -> Preferences:
        return replace(self._store.current, **self._changes)

    def _group(self, title: str, rect: Rect) -> None:
        self.add(GroupBox(rect, title))
        self._free = rect.inset(10, 13)

    def _take(self, height: int) -> Rect:
        row = self._free._replace(bottom=self._free.top + height)
        self._free = self._free._replace(top=row.bottom)
        return row

    def _checkbox(self, name: str, label: str) -> None:
        checked = getattr(self._trial, name)
        self.add(Checkbox(self._take(18), label, checked, partial(self._change, name), balloon=_BALLOONS[name]))

    def _popup(self, name: str, label: str) -> PopUp:
        popup = PopUp(self._take(20), *self._choice(name), label, _LABEL_WIDTH, balloon=_BALLOONS[name])
        self._take(6)
        return self.add(popup)

    def _radio_buttons(self, name: str) -> None:
        self.add(RadioGroup(self._take(18 * len(_CHOICES[name])), *self._choice(name), balloon=_BALLOONS[name]))

    def _choice(self, name: str) -> tuple[list[str], int, Callable[[int], None]]:
        """The labels of a preference's values, which of them is selected, and what selecting one does."""
        values, labels = list(_CHOICES[name]), list(_CHOICES[name].values())
        return labels, values.index(getattr(self._trial, name)), lambda index: self._change(name, values[index])

    def _change(self, name: str, value: object) -> None:
        self._changes[name] = value
        trial = self._trial
        self._volume.enabled = not trial.system_volume
        self._show(trial)
        if name in ("volume", "system_volume") and trial.loudness:
            self._machine.play_sound("beep", trial.loudness)

    def _show(self, preferences: Preferences) -> None:
        use_appearance(preferences.appearance)
        self._machine.set_scaling(Scaling(preferences.scaling))

    def _keep(self) -> None:
        if self._forget.checked:
            self._changes["monitor"] = None
        if self._trial.tips and not self._store.current.tips:
            self._changes["tips_seen"] = ()
        self._store.change(**self._changes)
        self._show(self._store.current)
