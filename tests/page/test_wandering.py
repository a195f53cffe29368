"""Someone who sees nothing wanders through the whole application, by its description alone."""

import datetime
import random
from collections import Counter

from remake.toolbox.description import Role
from tools.reader import Reader, TextMachine
from tools.user import User

# The first ends the walk, and the others leave the test's own folder or take long.
AVOIDED = ("Quit", "Open…", "Save", "Export", "Back Up", "Restore", "Look Deeper")
WITH_OPTIONS = (Role.RADIOS, Role.POPUP, Role.LIST)


class Wanderer(Reader, User):
    pass


def value_for(part, chance):
    if part.role in WITH_OPTIONS:
        return chance.randrange(len(part.options) or 1)
    values = {Role.SLIDER: chance.randint(0, part.most), Role.FIELD: "Zoë", Role.CHECKBOX: not part.value}
    return values.get(part.role)


def test_every_screen_and_window_names_its_controls_and_has_a_way_on(monkeypatch):
    monkeypatch.setattr("os.urandom", random.Random(1).randbytes)
    monkeypatch.setattr("remake.clock.today", lambda: datetime.date(1999, 12, 3))
    user, chance, uses, fronts = Wanderer(TextMachine(), speed="fastest"), random.Random(2), Counter(), set()
    for _ in range(500):
        front = type(user.desktop.windows[-1] if user.desktop.windows else user.screen).__name__
        fronts.add(front)
        usable = [part for part in user.parts() if part.act and part.enabled and not part.name.startswith(AVOIDED)]
        assert any(part.role is Role.BUTTON for part in usable) or not user.desktop.is_modal, front
        for part in usable:
            assert part.name and part.name != part.role.value.capitalize() and all(part.options), (front, part)
        part = min(usable, key=lambda part: uses[part.key] + 3 * (part.role is Role.ITEM) + chance.random())
        uses[part.key] += 1
        user.use(part, value_for(part, chance))
    assert fronts >= {"TitleScreen", "NewGameDialog", "EternityTable", "EternalTable", "PastGames", "StoryScreen"}
