"""The map: where a player sees how far they have come, and chooses a battle."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from remake.battles import BATTLES, BY_NAME, Battle, battles_of
from remake.campaign import story
from remake.campaign.marks import FEAT, MARKS
from remake.core.seats import HUMAN
from remake.progress.campaign import Progress, campaigners
from remake.records.setup import checked_name
from remake.screens.campaign import words
from remake.screens.campaign.badges import SMALL_MARK, art, mark_badge, write_outlined
from remake.screens.campaign.briefing import briefing_in_words, draw_briefing
from remake.screens.campaign.daylight import world_with
from remake.screens.campaign.lands import LANDS, site_of
from remake.screens.campaign.name_dialog import NameDialog
from remake.screens.campaign.page import StoryScreen
from remake.screens.campaign.table import new_try
from remake.screens.scenery.plates import LARGE, SMALL, Plate
from remake.screens.scenery.world import World
from remake.screens.services.music import TITLE
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.toolbox.balloons import Balloon
from remake.toolbox.description import Part, Role, text
from remake.toolbox.events import Event, Key, KeyDown, MouseDown
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.panel import Screen

_WORLD = World("campaign", "campaign/map-night")
_PLATES = Rect(490, 375, 632, 472)
_REACH = 36  # the size of the square in which a click chooses a site
_DAYBREAK = range(30, 90, 4)  # the ticks at which a province that has just been won grows lighter
_STEPS = {Key.LEFT: -1, Key.RIGHT: 1, Key.UP: -3, Key.DOWN: 3}


def campaign_screen(services: Services, navigator: Navigator, name: str | None, just_won: str) -> Screen:
    """The map, or the page of the story that comes before it."""
    services.music.play(TITLE)
    after = BY_NAME.get(just_won)
    world = MapScreen(services, navigator, _latest_name(services) if name is None else name, after)
    if after == BATTLES[-1]:
        return _ending(services, partial(navigator.show, world))
    return world if world.progress.has_begun_any else _dawn(services, 1, partial(navigator.show, world))


def _latest_name(services: Services) -> str:
    """That of the last battle, or else the one that New Game remembers."""
    setups = services.preferences.current.last_setups.values()
    remembered = (name for each in setups for seat, name in each.names.items() if each.players.get(seat) == HUMAN)
    name = next(chain(campaigners(services.library.entries()), remembered), "")
    try:
        return checked_name(name)
    except ValueError:  # it is empty, or the preferences were edited
        return ""


def _dawn(services: Services, day: int, then: Callable[[], object]) -> StoryScreen:
    return StoryScreen(services, words.day_and_land(day), story.page(f"day {day}"), str(day), then)


def _ending(services: Services, then: Callable[[], object]) -> StoryScreen:
    return StoryScreen(services, "The Next Morning", story.page(story.ENDING), story.ENDING, then)


class MapScreen(Screen):
    def __init__(self, services: Services, navigator: Navigator, name: str, after: Battle | None = None) -> None:
        super().__init__()
        self._services, self._navigator = services, navigator
        self._add_plates()
        self._show_campaign_of(name)
        won = self._won()
        self._before_daybreak = world_with([each for each in won if each != after]) if after in won else None
        self._ticks = 0

    def _add_plates(self) -> None:
        def add(rect: Rect, label: str, action: Callable[[], object], balloon: str) -> Plate:
            plate = self.add(Plate(rect, label, action, balloon=balloon))
            plate.on_press = partial(self._services.play_sound, "click")
            return plate

        left, top, right, bottom = _PLATES
        half = Rect.sized(left, top + LARGE + 8, _PLATES.width // 2, SMALL)
        self._play = add(_PLATES._replace(bottom=top + LARGE), "Play", self._start, "To play this battle, click here.")
        self._story = add(
            half, "Story", self._tell_story, "To read how this day began, or the ending once it is won, click here."
        )
        add(
            half.moved(half.width, 0),
            "Name",
            self._ask_name,
            "Each name has its own campaign. To give one, click here.",
        )
        balloon = "To go back to the main menu, click here."
        leave = add(Rect(left, bottom - SMALL - 3, right, bottom - 3), "Main Menu", self._navigator.main_menu, balloon)
        self._play.default = leave.cancel = True

    def _show_campaign_of(self, name: str) -> None:
        self.progress = Progress(self._services.library.entries(), name)
        self._world, self._before_daybreak = world_with(self._won()), None
        self.choose(self.progress.next_battle)

    def _won(self) -> list[Battle]:
        return list(filter(self.progress.has_won, BATTLES))

    def choose(self, battle: Battle) -> None:
        self.chosen = battle
        self._play.enabled = self._story.enabled = self.progress.is_open(battle)
        self._play.label = "Continue" if self.progress.unfinished(battle) else "Play"
        self.invalidate()

    # The plates

    def _start(self) -> None:
        battle = self.chosen
        if waiting := self.progress.unfinished(battle):
            self._navigator.resume(waiting)
            return
        play = partial(self._navigator.play, new_try(battle, self.progress.name))
        if not (page := story.page(f"before {battle.name}")):
            play()
            return
        screen = StoryScreen(
            self._services, battle.title, page, str(battle.day), play, is_evening=words.is_evening(battle)
        )
        if battle.day > 1 and not any(map(self.progress.has_begun, battles_of(battle.day))):
            screen = _dawn(self._services, battle.day, partial(self._navigator.show, screen))
        self._navigator.show(screen)

    def _tell_story(self) -> None:
        back = partial(self._navigator.show, self)
        is_over = self.chosen == BATTLES[-1] and self.progress.is_complete
        self._navigator.show(_ending(self._services, back) if is_over else _dawn(self._services, self.chosen.day, back))

    def _ask_name(self) -> None:
        known = [name for name in campaigners(self._services.library.entries()) if name]
        self._services.desktop.open(NameDialog(self.progress.name, known, self._show_campaign_of))

    # Choosing a site

    def key(self, event: KeyDown) -> bool:
        if step := _STEPS.get(event.key) if isinstance(event.key, Key) else None:
            self.choose(BATTLES[min(max(BATTLES.index(self.chosen) + step, 0), len(BATTLES) - 1)])
        return step is not None

    def handle(self, event: Event) -> None:
        if isinstance(event, MouseDown) and (battle := _battle_at(event.at)):
            if battle == self.chosen and self.desktop.double_click:
                self._play.push()
            else:
                self._services.play_sound("tick")
                self.choose(battle)

    def click_target(self, point: Point) -> object:
        return _battle_at(point)

    def balloon(self, point: Point) -> Balloon | None:
        battle = _battle_at(point)
        return (
            Balloon(f"{self._site_in_words(battle)}\n\nTo see more, click here.", _area_of(battle)) if battle else None
        )

    def _site_in_words(self, battle: Battle) -> str:
        marks = f"{len(self.progress.marks(battle))} of {len(MARKS)} marks"
        return f"Day {battle.day}: {battle.title}, {marks if self.progress.is_open(battle) else 'not yet open'}"

    # What it shows

    def tick(self) -> None:
        if self._before_daybreak:
            self._ticks += 1
            if self._ticks == _DAYBREAK.start:
                self._services.play_sound("token-home")
            if self._ticks == _DAYBREAK.stop:
                self._before_daybreak = None
            if self._ticks in (*_DAYBREAK, _DAYBREAK.stop):
                self.invalidate()

    def draw(self, surface: Surface) -> None:
        surface.draw(self._world)
        if self._before_daybreak:
            surface.draw(self._before_daybreak.faded(sum(self._ticks < tick for tick in _DAYBREAK) / len(_DAYBREAK)))
        for land in LANDS.values():
            write_outlined(surface, land.name, land.label)
        surface.draw_centred(art("halo"), site_of(self.chosen))
        for battle in BATTLES:
            self._draw_site(surface, battle)
        self._services.world.draw(surface, _WORLD)
        write_outlined(surface, GENEVA_9.bold.fit(self.progress.name, 88), Point(50, 46))
        surface.draw(mark_badge(FEAT, SMALL_MARK, is_won=True), Point(566, 37))
        write_outlined(surface, self._mark_count, Point(606, 46))
        draw_briefing(surface, self.chosen, self.progress)

    @property
    def _mark_count(self) -> str:
        return f"{self.progress.mark_count} of {len(BATTLES) * len(MARKS)}"

    def _draw_site(self, surface: Surface, battle: Battle) -> None:
        site, progress, holder = site_of(battle), self.progress, words.rivals_in(battle)[0].element
        badge = "won" if progress.has_won(battle) else f"{'held' if progress.is_open(battle) else 'closed'}-{holder}"
        surface.draw_centred(art(badge), site)
        if progress.tries(battle):
            surface.draw_centred(art("tray"), tray := site.moved(0, 17))
            for place, mark in enumerate(MARKS, -1):
                won = mark in progress.marks(battle)
                surface.draw_centred(mark_badge(mark, SMALL_MARK, won), tray.moved(SMALL_MARK * place, 0))

    def describe(self) -> Sequence[Part]:
        sites, chosen = [self._site_in_words(battle) for battle in BATTLES], BATTLES.index(self.chosen)
        return [
            *text(f"Seven Days to Rule the World. Marks won by {self.progress.name or 'you'}: {self._mark_count}."),
            Part(Role.POPUP, "Battle", chosen, sites, act=lambda place: self.choose(BATTLES[place])),
            *briefing_in_words(self.chosen, self.progress),
            *self.describe_controls(),
        ]


def _area_of(battle: Battle) -> Rect:
    return Rect.around(site_of(battle), _REACH, _REACH)


def _battle_at(point: Point) -> Battle | None:
    return next((battle for battle in BATTLES if _area_of(battle).contains(point)), None)
