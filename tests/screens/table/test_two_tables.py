from unittest import mock

from remake import Match, computer
from remake.screens.services.services import Services
from remake.screens.table.kind import TableKind
from remake.screens.table.presentation import open_table
from remake.session.session import Session
from remake.storage.preferences import Preferences, PreferenceStore, Speed
from remake.toolbox.machine import BareMachine


def table_for(session, seat, speed):
    services = Services(BareMachine(), PreferenceStore(Preferences(speed=speed, tips=False)))
    table = open_table(services, mock.Mock(), session, [seat], TableKind(finish=mock.Mock(), leave=mock.Mock()))
    services.desktop.show(table)
    return table


def test_two_tables_play_one_game_each_at_its_own_pace_and_neither_sees_the_others_hand():
    match = Match.new("eternal", ["fire", "air", "earth"], seed=3, players={"earth": "average"})
    session, adviser = Session(match), computer("eternal", "average")
    tables = {"fire": table_for(session, "fire", Speed.FASTEST), "air": table_for(session, "air", Speed.FAST)}
    chosen, widest_gap = dict.fromkeys(tables, 0), 0

    while not all(table.kind.finish.called for table in tables.values()):
        for seat, table in tables.items():
            table.desktop.tick()
            shown = getattr(table.scene, "table", table.scene).state  # cards in flight lie over a table
            for state in (table.view.state, shown):
                assert {card for other in state.seats if other != seat for card in state.hand(other)} <= {"?"}
            assert table.may_have_match == match.is_over
            if table.is_waiting:
                assert table.view.seat == match.player == seat
                table.play(adviser.choose(table.view))
                chosen[seat] += 1
        widest_gap = max(widest_gap, tables["fire"].access.position - tables["air"].access.position)

    assert match.is_over
    assert min(chosen.values()) > 5
    assert widest_gap > 1
