"""The dialog that asks which monitor to use, as DrawSprocket did."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from remake.screens.services.monitors import find_again
from remake.toolbox.appearance.current import SYSTEM_FONT, appearance
from remake.toolbox.appearance.shapes import LILAC, NAVY, SHADE, SLATE, SMALL_CORNER, draw_bevel, fill_rounded, pen_in
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.control import Control, Label, PictureItem
from remake.toolbox.description import Part, Role
from remake.toolbox.events import Event, Key, KeyDown, MonitorsChanged, MouseDown
from remake.toolbox.graphics.colours import BLACK, WHITE, mac
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.resample import BOX
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.machine import Machine, Monitor
from remake.toolbox.windows.window import Answer, Window

_DESK = mac(0xEEEEEE)
_CASE, _CASE_SHADE = mac(0xDDD9CC), mac(0x999588)
_POWER_LIGHT = mac(0x22BB22)
_STAND = 9  # how far a monitor's stand reaches below its case
_LINE = 11  # the height of a line of small print
_STEPS: dict[Key | str, int] = {Key.LEFT: -1, Key.UP: -1, Key.RIGHT: 1, Key.DOWN: 1}


class MonitorChooser(Window):
    def __init__(
        self,
        machine: Machine,
        selected: Monitor,
        on_chosen: Callable[[Monitor, bool], object],
        on_cancel: Callable[[], object],
    ) -> None:
        super().__init__(460, 292, on_close=lambda: machine.label_monitors(False))
        self._machine = machine
        machine.label_monitors(True)
        self.add(PictureItem(Rect.sized(12, 8, 32, 32), picture("icon-32")))
        self.add(Label(Rect(56, 7, 450, 23), "Which monitor should Eternity use?"))
        advice = "Click a monitor or type its number.\nTo move the game later, use Choose Monitor in the Game menu."
        self.add(Label(Rect(56, 24, 450, 48), advice, GENEVA_9))
        self.map = self.add(MonitorMap(Rect(10, 54, 450, 248), machine.monitors(), selected))
        full = "To play on the selected monitor with every other one black, click here."
        framed = "To play in a window on the selected monitor, click here."
        full_screen, *_ = self.add_buttons(
            Answer("Full Screen", lambda: on_chosen(self.map.selected, True), full),
            Answer("In a Window", lambda: on_chosen(self.map.selected, False), framed),
            Answer("Cancel", on_cancel),
        )
        self.map.on_open = full_screen.push

    def key(self, event: KeyDown) -> bool:
        return self.map.key(event)

    def handle(self, event: Event) -> None:
        if isinstance(event, MonitorsChanged):
            self.map.monitors = self._machine.monitors()
            self.map.selected = find_again(self.map.selected, self.map.monitors)


class MonitorMap(Control):
    """Little monitors in their real arrangement, above a line that describes the selected one."""

    def __init__(self, rect: Rect, monitors: Sequence[Monitor], selected: Monitor) -> None:
        super().__init__(rect, balloon="Your monitors, as they are arranged. Each one is showing its own number now.")
        self.monitors = monitors
        self.selected = selected
        self.on_open: Callable[[], object] = lambda: None

    def places(self) -> dict[Monitor, Rect]:
        """Where each monitor's case is."""
        room = Rect(self.rect.left + 12, self.rect.top + 12, self.rect.right - 12, self.rect.bottom - 40)
        lefts, tops, rights, bottoms = zip(*(monitor.bounds for monitor in self.monitors), strict=True)
        whole = Rect(min(lefts), min(tops), max(rights), max(bottoms))
        scale = min(room.width / whole.width, room.height / whole.height)

        def placed(x: int, y: int) -> Point:
            return room.centre.moved(round((x - whole.centre.x) * scale), round((y - whole.centre.y) * scale))

        return {
            each: Rect(*placed(each.x, each.y), *placed(each.bounds.right, each.bounds.bottom)).inset(2)
            for each in self.monitors
        }

    def draw(self, surface: Surface) -> None:
        caption = self.rect._replace(top=self.rect.bottom - 20)
        appearance().draw_well(surface, self.rect)
        surface.fill(self.rect, _DESK)
        draw_bevel(surface, self.rect._replace(bottom=caption.top).inset(1), SHADE, WHITE)
        surface.fill(caption, WHITE)
        surface.frame(caption._replace(top=caption.top - 1), BLACK)
        surface.frame(self.rect, BLACK)
        SYSTEM_FONT.draw_centred(
            surface,
            SYSTEM_FONT.fit(_description(self.selected), caption.width - 12),
            pen_in(caption, SYSTEM_FONT, caption.width // 2),
        )
        places = self.places()
        for case in places.values():
            _draw_stand(surface, case)
        for monitor, case in places.items():
            _draw_monitor(surface, monitor, case, monitor == self.selected)

    def describe(self) -> Sequence[Part]:
        def select(index: int) -> None:
            self.selected = self.monitors[index]

        names = tuple(map(_description, self.monitors))
        return [Part(Role.POPUP, "Monitor", self.monitors.index(self.selected), names, act=select)]

    def press(self, event: MouseDown) -> None:
        if monitor := self._monitor_at(event.at):
            self.selected = monitor

    def release(self, at: Point) -> None:
        if self.desktop.double_click and self._monitor_at(at) == self.selected:
            self.on_open()

    def key(self, event: KeyDown) -> bool:
        numbered: dict[Key | str, Monitor] = {str(each.number): each for each in self.monitors}
        if event.key in _STEPS:
            self.selected = self.monitors[(self.monitors.index(self.selected) + _STEPS[event.key]) % len(self.monitors)]
        elif event.key in numbered:
            self.selected = numbered[event.key]
        else:
            return False
        return True

    def balloon_at(self, at: Point) -> Balloon | None:
        if monitor := self._monitor_at(at):
            text = f"{_description(monitor)}\n\nTo select this monitor, click it or type {monitor.number}."
            return Balloon(text, self.places()[monitor])
        return super().balloon_at(at)

    def _monitor_at(self, at: Point) -> Monitor | None:
        return next((monitor for monitor, case in self.places().items() if case.contains(at)), None)


def _size(monitor: Monitor) -> str:
    return f"{monitor.width} × {monitor.height}"


def _description(monitor: Monitor) -> str:
    return f"Monitor {monitor.number}{' (main)' if monitor.is_main else ''}: {_size(monitor)}, {monitor.name}"


def _draw_stand(surface: Surface, case: Rect) -> None:
    neck = Rect.around(Point(case.centre.x, case.bottom + 1), case.width // 4, 6)
    foot = Rect.sized(case.centre.x - case.width // 4, neck.bottom - 1, case.width // 4 * 2, _STAND - 3)
    for part in (case, foot):
        surface.tint(part.moved(2, 2), BLACK, 0.2)
    surface.fill(neck, _CASE_SHADE)
    surface.frame(neck, BLACK)
    surface.fill(foot, _CASE)
    draw_bevel(surface, foot.inset(1), WHITE, _CASE_SHADE)
    surface.frame(foot, BLACK)


def _draw_monitor(surface: Surface, monitor: Monitor, case: Rect, selected: bool) -> None:
    if selected:
        fill_rounded(surface, case.inset(-2), SMALL_CORNER, BLACK)
    fill_rounded(surface, case, (1,), BLACK)
    surface.fill(case.inset(1), _CASE)
    draw_bevel(surface, case.inset(1), WHITE, _CASE_SHADE)
    glass = Rect(case.left + 6, case.top + 6, case.right - 6, case.bottom - 9)
    draw_bevel(surface, glass.inset(-2), _CASE_SHADE, WHITE)
    surface.frame(glass.inset(-1), BLACK)
    surface.fill(Rect.sized(case.right - 11, case.bottom - 5, 4, 2), _POWER_LIGHT)
    if glass.is_empty:
        return
    with surface.clipped(glass):
        if selected:
            _draw_game(surface, glass)
        else:
            _draw_desktop(surface, glass, monitor.is_main)
        _draw_facts(surface, monitor, glass)


def _draw_game(surface: Surface, glass: Rect) -> None:
    """The title screen, as the game will appear there."""
    surface.fill(glass, BLACK)
    height = min(glass.height, glass.width * 3 // 4)
    surface.draw_centred(_small_title(max(height, 1)), glass.centre)


@cache
def _small_title(height: int) -> Picture:
    return picture("title").resampled(height * 4 // 3, height, BOX)


def _draw_desktop(surface: Surface, glass: Rect, has_menu_bar: bool) -> None:
    surface.fill(glass, SLATE)
    rows, columns = np.ogrid[: glass.height, : glass.width]
    surface.stamp((rows % 2 == 0) & ((rows + columns) % 4 == 0), glass.origin, LILAC)
    if has_menu_bar:
        surface.fill(glass._replace(bottom=glass.top + 5), BLACK)
        surface.fill(glass._replace(bottom=glass.top + 4), WHITE)
        for left in range(glass.left + 3, glass.centre.x, 9):
            surface.fill(Rect.sized(left, glass.top + 1, 6, 2), SHADE)


def _draw_facts(surface: Surface, monitor: Monitor, glass: Rect) -> None:
    """The number, above a band with as much else as there is room for."""
    facts = (monitor.name, _size(monitor))[: max(0, (glass.height - 20) // _LINE)]
    band = glass._replace(top=glass.bottom - _LINE * len(facts) - 1)
    surface.tint(band, NAVY, 0.75)
    for row, fact in enumerate(facts, 1):
        pen = Point(band.centre.x, band.top + _LINE * row - 2)
        GENEVA_9.draw_centred(surface, GENEVA_9.fit(fact, band.width - 2), pen, WHITE)
    badge = Rect.around(Point(band.centre.x, band.top - 10), SYSTEM_FONT.width(str(monitor.number)) + 10, 15)
    fill_rounded(surface, badge, SMALL_CORNER, BLACK)
    fill_rounded(surface, badge.inset(1), (2, 1), WHITE)
    SYSTEM_FONT.draw_centred(surface, str(monitor.number), Point(badge.centre.x, badge.top + 12), BLACK)
