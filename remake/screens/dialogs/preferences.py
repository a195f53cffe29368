"""The Preferences dialog."""

from dataclasses import replace

from remake.storage.preferences import LOUDEST, PreferenceFile, Speed
from remake.toolbox.controls.buttons import Checkbox, RadioGroup
from remake.toolbox.controls.control import GroupBox, Label
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.desktop import Desktop
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.machine import Machine, Scaling
from remake.toolbox.windows.window import Answer, Kind, Window

_VOLUMES = ["0 (silent)", *map(str, range(1, LOUDEST)), f"{LOUDEST} (loudest)"]
_SCALINGS = {Scaling.WHOLE: "Whole pixels", Scaling.FILL: "Fill the screen", Scaling.CRT: "Picture tube"}
_BALLOONS = {
    "volume": "To set how loud the game is, use this menu. At 0 the menu bar flashes instead of a beep. "
    "Not available while the system’s volume is used.",
    "system_volume": "To leave the loudness to your computer’s own volume control, check this box.",
    "speed": "Sets how quickly cards turn, pawns travel and computers take their turns.",
    "scaling": "Whole pixels enlarges the picture exactly. Fill the screen makes it as large as fits. "
    "Picture tube does so with the faint scan lines of a monitor of 1999.",
    "forget": "To be asked again at the next launch which monitor to use, check this box. "
    "Not available until you have chosen one.",
    "sticky_menus": "To have a menu stay open after a click, as in Mac OS 8, check this box. "
    "Otherwise hold the button down, as in System 7.",
    "tips": "To see a short tip as each rule first matters, check this box. Turned on again, they start afresh.",
}


def open_preferences(desktop: Desktop, machine: Machine, preference_file: PreferenceFile) -> None:
    desktop.open(PreferencesDialog(machine, preference_file))


class PreferencesDialog(Window):
    """The volume and the scaling can be tried out at once. Only OK keeps anything."""

    def __init__(self, machine: Machine, preference_file: PreferenceFile) -> None:
        super().__init__(440, 260, "Preferences", Kind.MOVABLE, on_close=self._restore_scaling)
        self._machine, self._file = machine, preference_file
        now = preference_file.current

        self.add(GroupBox(Rect(10, 16, 230, 102), "Sound"))
        self._volume = self.add(
            PopUp(
                Rect(22, 36, 218, 56),
                _VOLUMES,
                now.volume,
                lambda _: self._try_volume(),
                "Volume:",
                balloon=_BALLOONS["volume"],
                enabled=not now.system_volume,
            )
        )
        self._system_volume = self._checkbox(20, 69, "Use the system’s volume", now.system_volume, "system_volume")
        self._system_volume.on_change = lambda _: self._try_volume()

        self.add(GroupBox(Rect(10, 118, 230, 214), "Display"))
        self._scaling = self.add(
            RadioGroup(
                Rect(20, 128, 220, 182),
                list(_SCALINGS.values()),
                list(_SCALINGS).index(Scaling(now.scaling)),
                lambda index: machine.set_scaling(list(_SCALINGS)[index]),
                balloon=_BALLOONS["scaling"],
            )
        )
        self._forget = self._checkbox(20, 189, "Forget the chosen monitor", False, "forget")
        self._forget.enabled = now.monitor is not None

        self.add(GroupBox(Rect(242, 16, 430, 102), "Animation"))
        speeds = [speed.value.title() for speed in Speed]
        self._speed = self.add(
            RadioGroup(Rect(252, 25, 420, 97), speeds, list(Speed).index(now.speed), balloon=_BALLOONS["speed"])
        )

        self.add(GroupBox(Rect(242, 118, 430, 214), "Options"))
        self._sticky_menus = self._checkbox(252, 128, "Sticky menus", now.sticky_menus, "sticky_menus")
        self._tips = self._checkbox(252, 146, "Tips while playing", now.tips, "tips")
        note = "Tips explain each rule the first time that it matters in a game."
        self.add(Label(Rect(270, 165, 424, 205), note, GENEVA_9))

        self.add_buttons(Answer("OK", self._keep, "To keep these settings, click here."), Answer("Cancel"))

    def _checkbox(self, left: int, top: int, label: str, checked: bool, topic: str) -> Checkbox:
        width = 200 if left < self.bounds.centre.x else 170
        return self.add(Checkbox(Rect.sized(left, top, width, 18), label, checked, balloon=_BALLOONS[topic]))

    def _try_volume(self) -> None:
        self._volume.enabled = not self._system_volume.checked
        trial = replace(self._file.current, volume=self._volume.selected, system_volume=self._system_volume.checked)
        if trial.loudness:
            self._machine.play_sound("beep", trial.loudness)

    def _restore_scaling(self) -> None:
        self._machine.set_scaling(Scaling(self._file.current.scaling))

    def _keep(self) -> None:
        before = self._file.current
        self._file.change(
            volume=self._volume.selected,
            system_volume=self._system_volume.checked,
            scaling=list(_SCALINGS)[self._scaling.selected],
            monitor=None if self._forget.checked else before.monitor,
            speed=list(Speed)[self._speed.selected],
            sticky_menus=self._sticky_menus.checked,
            tips=self._tips.checked,
            tips_seen=() if self._tips.checked and not before.tips else before.tips_seen,
        )
        self._restore_scaling()
