"""Several tables on one session."""

import pytest

from remake import Match, computer
from remake.core.seats import ALL_SEEING, PUBLIC
from remake.session.access import SeatAccess
from remake.session.session import NotGranted, Session


def eternal(**players):
    return Session(Match.new("eternal", ["fire", "air", *players], seed=3, players=players))


@pytest.mark.parametrize("seats", [["fire"], []])
@pytest.mark.parametrize("secret", ["air", ALL_SEEING])
def test_a_table_sees_only_as_its_own_seats_or_as_the_public(seats, secret):
    access = SeatAccess(eternal(), seats)
    assert access.view(PUBLIC).to_dict()["hands"]["air"] == [None] * 5
    for look in (access.view, access.follow):
        with pytest.raises(NotGranted):
            look(secret)


def test_a_table_acts_only_for_its_own_seats():
    session = eternal()
    with pytest.raises(NotGranted):
        SeatAccess(session, ["air"]).play("draw deck")
    assert session.match.actions == []


def test_a_table_that_is_behind_must_catch_up_before_it_acts():
    session = eternal()
    first, second = SeatAccess(session, ["fire"]), SeatAccess(session, ["fire"])
    first.play("draw deck")
    assert (second.is_behind, second.must_choose) == (True, False)
    second.follow("fire")
    assert second.must_choose


def test_the_whole_match_is_kept_from_a_table_until_the_game_is_over():
    session = eternal()
    access = SeatAccess(session, ["fire"])
    with pytest.raises(NotGranted):
        access.whole_match()
    session.play("gamble deck")
    assert access.whole_match().is_over


def test_undo_is_only_for_a_table_of_all_the_humans():
    session = eternal()
    session.play("draw deck")
    session.play(session.match.legal_actions()[0])
    assert SeatAccess(session, ["fire", "air"]).can_undo
    assert not SeatAccess(session, ["fire"]).can_undo
    with pytest.raises(NotGranted):
        SeatAccess(session, ["fire"]).undo()


def test_a_computer_acts_once_for_the_first_table_that_is_ready():
    session = eternal(earth="average")
    while not session.awaits_computer:
        session.play(computer("eternal", "average").choose(session.match.view(session.match.player)))
    position, tables = session.match.position, [SeatAccess(session, [seat]) for seat in ("fire", "air")]
    for access in tables:
        access.let_computer_act()
    assert session.match.position == position + 1
