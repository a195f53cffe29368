import pytest

from remake import Match
from remake.core.seats import COMPUTERS, SEATS
from remake.rules import GAMES, rules_of
from tools import conformance
from tools.conformance import check_game
from tools.measuring.house_rules import extremes, pairs_of_extremes
from tools.referees import Violation


@pytest.mark.parametrize("kind", COMPUTERS)
@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.parametrize("game", GAMES)
def test_every_table_conforms(game, size, kind):
    match = check_game(game, size, kind, seed=10 * size + COMPUTERS.index(kind))
    assert list(match.players.values()) == [kind] * size


@pytest.mark.parametrize(
    ("game", "options"), [(game, options) for game in GAMES for options in extremes(game)], ids=str
)
def test_every_option_conforms_at_its_extremes(game, options):
    match = check_game(game, 2, conformance.MIXED, seed=3, options=options)
    assert match.options.items() >= options.items()


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_skirmish_conforms(size):
    match = check_game("eternity", size, conformance.MIXED, size, rules_of("eternity").presets["Skirmish"])
    assert match.state.board.name == "small"


def test_the_house_rules_are_tried_alone_and_in_pairs_at_every_size_of_table():
    tried = [(size, options) for size, _, options in conformance.trials("eternity", conformance.SIZES, True)]
    assert len(pairs_of_extremes("eternity")) == 10
    assert all((size, {"tokens_to_win": 1, "items": False}) in tried for size in (2, 3, 4))


@pytest.mark.parametrize("game", GAMES)
def test_a_view_that_leaks_is_caught(game, monkeypatch):
    monkeypatch.setattr(rules_of(game), "conceal", lambda state, seat: state)
    with pytest.raises(Violation, match="what its seat may know"):
        check_game(game, 2, "random", seed=1)


def test_an_event_that_leaks_is_caught(monkeypatch):
    monkeypatch.setattr(rules_of("eternal"), "conceal_event", lambda event, seat: event)
    with pytest.raises(Violation, match="events tell no secret"):
        check_game("eternal", 4, "random", seed=1)


@pytest.mark.parametrize(
    ("game", "spoil", "rule"),
    [
        ("eternity", lambda deck: deck[1:], "cards leave only by a draw"),
        ("eternal", lambda deck: deck[1:], "the cards are the deck's"),
        ("eternity", lambda deck: deck[1:] + deck[:1], "leave the coming cards alone"),
    ],
)
def test_rules_that_meddle_with_the_deck_are_caught(game, spoil, rule, monkeypatch):
    honest = rules_of(game).apply

    def apply(state, action):
        state, events = honest(state, action)
        return state._replace(deck=spoil(state.deck)), events

    monkeypatch.setattr(rules_of(game), "apply", apply)
    monkeypatch.setattr(conformance, "RANDOM_ACTIONS", 200)
    with pytest.raises(Violation, match=rule):
        check_game(game, 2, "random", seed=1)


def test_the_checks_run_from_the_command_line(capsys):
    assert conformance.main(["--game", "eternal", "--games", "4"]) == 0
    assert capsys.readouterr().out.startswith("eternal: 4 games")


def test_a_house_rule_on_the_command_line_holds_at_every_table(monkeypatch):
    tried = []
    monkeypatch.setattr(
        conformance, "check_game", lambda *trial: tried.append(trial[-1]) or Match.new("eternity", SEATS)
    )
    assert conformance.main(["--game", "eternity", "--option", "board=small", "--games", "3"]) == 0
    assert tried == [{"board": "small"}] * 3
