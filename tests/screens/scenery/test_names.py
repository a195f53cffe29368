import pytest

from remake.screens.scenery.messages import Messages, prompt_lines
from remake.screens.scenery.seating import Seating
from remake.toolbox.graphics.fonts import CHICAGO

HUMANS = {"fire": "human", "air": "human", "earth": "human"}


@pytest.mark.parametrize("name", ["Mary Magdalene", "W" * 16, "Jean de la Fonte"])
@pytest.mark.parametrize(("ending", "rest"), [(",", "move a pawn."), ("’s", "last set."), ("", "must pass.")])
def test_a_long_name_has_the_prompts_first_line_to_itself(name, ending, rest):
    first, second = prompt_lines(Messages("fire", f"{name}{ending} {rest}", (), name=name), 150)
    assert (second, CHICAGO.width(first) <= 150) == (rest, True)
    assert first.endswith(ending)
    assert name.startswith(first.removesuffix(ending).removesuffix("…"))


def test_a_short_prompt_is_one_line():
    assert prompt_lines(Messages("fire", "Zoë, discard.", (), name="Zoë"), 150) == ["Zoë, discard."]


@pytest.mark.parametrize(
    ("names", "called"),
    [({"fire": "Zoë"}, "Zoë"), ({"fire": "Zoë", "air": "Zoë"}, "Zoë (Fire)"), ({"fire": "Earth"}, "Earth (Fire)")],
)
def test_a_sentence_adds_the_element_only_to_a_name_that_could_be_mistaken(names, called):
    assert Seating.of(HUMANS, names).name_of("fire") == called
