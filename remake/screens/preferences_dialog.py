"""The Preferences dialog."""

from collections.abc import Callable
from dataclasses import replace

from remake.screens.preferences import LOUDEST, PreferenceFile, Speed
from remake.toolbox.buttons import Checkbox, RadioGroup
from remake.toolbox.colours import BLACK, WHITE, mac
from remake.toolbox.controls import Control, GroupBox, Label
from remake.toolbox.desktop import Desktop
from remake.toolbox.events import Key, KeyDown, MouseDown
from remake.toolbox.fonts import GENEVA_9
from remake.toolbox.geometry import Point, Rect
from remake.toolbox.look import LAVENDER, LILAC, NAVY, SHADE, SLATE, SMALL_CORNER, draw_bevel, fill_rounded, ink
from remake.toolbox.machine import Machine, Scaling
from remake.toolbox.surface import Surface
from remake.toolbox.windows import Choice, Kind, Window

_SCALINGS = {Scaling.WHOLE: "Whole pixels", Scaling.FILL: "Fill the screen", Scaling.CRT: "Picture tube"}
_BALLOONS = {
    "volume": "To set how loud the game is, drag the slider. At 0 the menu bar flashes instead of a beep. "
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
        self._volume = self.add(VolumeSlider(Rect(22, 32, 218, 66), now.volume, self._try_volume))
        self._volume.enabled = not now.system_volume
        self._system_volume = self._checkbox(20, 76, "Use the system’s volume", now.system_volume, "system_volume")
        self._system_volume.on_change = lambda _: self._try_volume()

        self.add(GroupBox(Rect(10, 118, 230, 214), "Display"))
        self._scaling = self.add(
            RadioGroup(
                Rect(20, 128, 220, 182),
                list(_SCALINGS.values()),
                list(_SCALINGS).index(now.scaling),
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

        self.add_buttons(Choice("OK", self._keep, "To keep these settings, click here."), Choice("Cancel"))

    def _checkbox(self, left: int, top: int, label: str, checked: bool, topic: str) -> Checkbox:
        width = 200 if left < self.bounds.centre.x else 170
        return self.add(Checkbox(Rect.sized(left, top, width, 18), label, checked, balloon=_BALLOONS[topic]))

    def _try_volume(self) -> None:
        self._volume.enabled = not self._system_volume.checked
        trial = replace(self._file.current, volume=self._volume.value, system_volume=self._system_volume.checked)
        if trial.loudness:
            self._machine.play_sound("beep", trial.loudness)

    def _restore_scaling(self) -> None:
        self._machine.set_scaling(self._file.current.scaling)

    def _keep(self) -> None:
        before = self._file.current
        self._file.change(
            volume=self._volume.value,
            system_volume=self._system_volume.checked,
            scaling=list(_SCALINGS)[self._scaling.selected],
            monitor=None if self._forget.checked else before.monitor,
            speed=list(Speed)[self._speed.selected],
            sticky_menus=self._sticky_menus.checked,
            tips=self._tips.checked,
            tips_seen=() if self._tips.checked and not before.tips else before.tips_seen,
        )
        self._restore_scaling()


class VolumeSlider(Control):
    """As in the Sound control panel, it lets the player hear the level when it is let go."""

    def __init__(self, rect: Rect, value: int, on_set: Callable[[], object]) -> None:
        super().__init__(rect, balloon=_BALLOONS["volume"])
        self.value = value
        self.on_set = on_set

    def notch(self, level: int) -> Point:
        return Point(self.rect.left + 10 + level * (self.rect.width - 21) // LOUDEST, self.rect.top + 9)

    def draw(self, surface: Surface) -> None:
        colour, at = ink(self.enabled), self.notch(self.value)
        track = Rect(self.rect.left, at.y - 4, self.rect.right, at.y + 4)
        fill_rounded(surface, track, (2, 1), colour)
        fill_rounded(surface, track.inset(1), (1,), mac(0xDDDDDD) if self.enabled else WHITE)
        if self.enabled:
            fill_rounded(surface, track.inset(1)._replace(right=at.x), (1,), LILAC)
            surface.fill(Rect(track.left + 2, track.top + 1, track.right - 2, track.top + 2), SHADE)
        for level in range(LOUDEST + 1):
            mark = self.notch(level)
            surface.fill(Rect.sized(mark.x, mark.y + 10, 1, 3), colour)
            font = GENEVA_9.bold if level == self.value else GENEVA_9
            font.draw_centred(surface, str(level), mark.moved(1, 22), colour)
        knob = Rect.around(at, 13, 18)
        fill_rounded(surface, knob, SMALL_CORNER[1:], BLACK if self.enabled else colour)
        surface.fill(knob.inset(1), (SLATE if self.pressed else LILAC) if self.enabled else WHITE)
        if self.enabled:
            draw_bevel(surface, knob.inset(1), LAVENDER, NAVY)
            for x in (at.x - 2, at.x, at.x + 2):
                surface.fill(Rect(x, knob.top + 5, x + 1, knob.bottom - 5), NAVY)
                surface.fill(Rect(x - 1, knob.top + 4, x, knob.bottom - 6), LAVENDER)

    def press(self, event: MouseDown) -> None:
        self.pressed = True
        self.drag(event.at)

    def drag(self, at: Point) -> None:
        self.value = min(range(LOUDEST + 1), key=lambda level: abs(self.notch(level).x - at.x))

    def release(self, at: Point) -> None:
        self.pressed = False
        self.on_set()

    def key(self, event: KeyDown) -> bool:
        levels: dict[Key | str, int] = {str(level): level for level in range(LOUDEST + 1)}
        levels |= dict.fromkeys((Key.LEFT, Key.DOWN), max(self.value - 1, 0))
        levels |= dict.fromkeys((Key.RIGHT, Key.UP), min(self.value + 1, LOUDEST))
        if event.key in levels:
            self.value = levels[event.key]
            self.on_set()
        return event.key in levels
