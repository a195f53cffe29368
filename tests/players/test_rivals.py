from remake.core.seats import LEVELS, SEATS, TEMPERAMENTS, at_level
from remake.players.rivals import RIVALS, rival_at


def test_each_element_and_temperament_has_its_own_rival_at_every_level():
    for level in LEVELS:
        found = [rival_at(seat, at_level(temperament, level)) for seat in SEATS for temperament in TEMPERAMENTS]
        assert found == list(RIVALS)
    assert len({rival.key for rival in RIVALS}) == 12


def test_a_human_and_a_random_player_are_no_rivals():
    assert rival_at("fire", "human") is None
    assert rival_at("fire", "random") is None
