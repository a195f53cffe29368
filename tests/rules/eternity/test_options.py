import pytest

from remake import Match
from remake.core.game import narrate
from remake.rules.eternity import RULES
from remake.rules.eternity.cards import CARDS, Disaster
from remake.rules.eternity.options import Options
from remake.rules.eternity.state import Pawn
from tests.rules.positions import eternity, events_of, play

SEATS = ["fire", "earth", "water"]


def idled(turns, **options):
    """Three players who only ever draw and pass."""
    match = Match.new("eternity", SEATS, 1, options=options)
    while match.state.turn <= turns:
        match.play(match.legal_actions()[-1])
    return match


def test_the_defaults_are_the_manuals_game():
    defaults = {option.name: option.default for option in RULES.options}
    assert defaults == {"tokens_to_win": 4, "flying_start": False, "disasters": True, "items": True, "board": "large"}
    assert Match.new("eternity", SEATS, 1, options=defaults).state == Match.new("eternity", SEATS, 1).state


def test_a_quick_game_is_two_tokens_and_a_flying_start():
    assert list(RULES.presets) == ["As in the Manual", "Quick Game", "Skirmish"]
    assert RULES.presets["Quick Game"] == {"tokens_to_win": 2, "flying_start": True}


def test_a_skirmish_is_a_quick_game_on_the_small_board_without_disasters():
    assert RULES.presets["Skirmish"] == {**RULES.presets["Quick Game"], "board": "small", "disasters": False}


@pytest.mark.parametrize(
    ("goal", "winners", "told"),
    [(2, ("fire",), "Fire brings home token 2 of 2."), (3, (), "Fire brings home token 2 of 3.")],
)
def test_the_first_to_bring_home_enough_tokens_wins(goal, winners, told):
    match = eternity(fire="O2:8:0 retired", options=Options(tokens_to_win=goal))
    assert play(match, "move O2 O3").winners == winners
    assert told in narrate(events_of(match))


def test_a_shorter_game_still_has_four_tokens_and_four_pawns_each():
    state = Match.new("eternity", SEATS, 1, options={"tokens_to_win": 1}).state
    assert len(state.tokens) == len(state.pawns) == 12


def test_a_flying_start_puts_one_pawn_on_each_exit_space_and_leaves_the_cards_alone():
    flying, plain = (Match.new("eternity", SEATS, 1, options={"flying_start": on}).state for on in (True, False))
    assert [pawn for pawn in flying.pawns if pawn.in_rings] == [
        Pawn("fire", "O4"),
        Pawn("earth", "O20"),
        Pawn("water", "O28"),
    ]
    assert (flying.deck, flying.tokens) == (plain.deck, plain.tokens)


@pytest.mark.parametrize("turns", [0, 240])
def test_without_disasters_no_deck_has_one(turns):
    deck = idled(turns, disasters=False).state.deck
    assert len(deck) == 240
    assert not any(isinstance(CARDS[number], Disaster) for number in deck)


@pytest.mark.parametrize("items", [True, False])
def test_items_appear_only_in_a_game_with_items(items):
    told = narrate(events_of(idled(100, items=items)))
    assert ("A shield appears." in told, "A lightning bolt appears." in told) == (items, items)
