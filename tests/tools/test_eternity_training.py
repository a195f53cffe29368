"""The quick copy that training plays is held to the real rules and players. Here it runs as plain Python."""

import sys
from collections import Counter

import numpy as np
import pytest

from remake.core.seats import SEATS
from remake.players.eternity import features as real_features
from remake.players.eternity import network as real_network
from remake.players.eternity.outcomes import face_down_counts, known_position, outcomes
from remake.rules.eternity import RULES, board
from remake.rules.eternity.cards import CARDS, Disaster
from remake.rules.eternity.items import ITEM_RARITY, SHIELD_ROUNDS
from tests.players.eternity.tables import RARE_MOVES, TABLES, played, steps, view_of
from tools.training import accelerator
from tools.training.eternity import course, features, network, rules, selfplay
from tools.training.eternity import position as quick
from tools.training.eternity.__main__ import main

PLACES = {space: number for number, space in enumerate(quick.SPACES)}
PLACES |= {board.BASE: quick.BASE, board.RETIRED: quick.RETIRED, board.VOID: quick.VOID, None: quick.NOWHERE}

MANUAL = "As in the Manual"
each_table = pytest.mark.parametrize(
    ("seats", "preset"), [*((seats, MANUAL) for seats in TABLES), *((seats, "Skirmish") for seats in TABLES[1:])]
)


def cargo_of(token):
    return SEATS.index(token.element) if token.revealed else quick.FACE_DOWN


def encoded(state):
    position = np.zeros(1, quick.POSITION)[0]
    position.at[:], position.cargo[:], position.entered = quick.NOWHERE, quick.EMPTY, quick.NOBODY
    for seat in state.seats:
        index = SEATS.index(seat)
        position.playing[index], position.score[index] = True, state.score(seat)
        position.face_down[index] = face_down_counts(state.seats, state.tokens)[seat]
        position.disasters[index] = CARDS.index(Disaster(seat)) in state.deck
        for number, pawn in enumerate(state.pawns_of(seat), 4 * index):
            position.at[number], position.energy[number] = PLACES[pawn.at], pawn.energy
            if pawn.token is not None:
                position.cargo[number] = cargo_of(state.tokens[pawn.token])
            if pawn.at == state.entered:
                position.entered = number
    for token in state.tokens:
        position.void[cargo_of(token)] += token.at == board.VOID
    position.goal, position.with_disasters = state.options.tokens_to_win, state.options.disasters
    position.board = list(board.BOARDS).index(state.board.name)
    position.seats, position.deck, position.player = len(state.seats), len(state.deck), SEATS.index(state.player)
    position.bolt = PLACES[state.bolt]
    if state.shield:
        position.shield, position.shield_turns = PLACES[state.shield.at], state.shield.turns
    else:
        position.shield = quick.NOWHERE
    position.winner = SEATS.index(state.winners[0]) if state.winners else quick.NOBODY
    return position


def as_move(position, action):
    if action == "pass":
        return [quick.NOBODY, quick.PASS]
    _, origin, target = action.split()
    own = range(4 * position.player, 4 * position.player + 4)
    return [next(pawn for pawn in own if position.at[pawn] == PLACES[origin]), PLACES[target]]


def assert_same_outcomes(state, action):
    position, desk = encoded(state), selfplay.new_desk()
    count = 1
    desk.ends[0], desk.odds[0] = position, 1
    match action.split():
        case ["energy", space]:
            rules.charge(desk.ends[0], rules.pawn_on(position, PLACES[space]), state.card.energy)
        case ["token", slot]:
            rules.take_token(desk.ends[0], cargo_of(state.tokens[int(slot)]))
        case _:
            count = rules.list_outcomes(position, *as_move(position, action), desk.ends, desk.odds)
    found, real = Counter(), Counter()
    for end, odds in zip(desk.ends[:count], desk.odds[:count], strict=True):
        found[end.tobytes()] += odds
    for odds, after in outcomes(known_position(view_of(state)), action):
        end = encoded(after)
        if after.turn == state.turn:  # an empty deck is refilled only when the turn ends
            end.deck, end.disasters = position.deck, position.disasters
        real[end.tobytes()] += odds.ways / odds.total
    assert found == pytest.approx(real)


def between_turns(seats, preset=MANUAL):
    return [state for state, action, _ in steps(played(seats, 1, preset)) if action == "draw"]


@pytest.mark.parametrize("seats", TABLES)
@pytest.mark.parametrize(
    ("kind", "options"),
    [(selfplay.Games(0, 4, 0), {}), (selfplay.Games(1, 4, 1), {"board": "small", "disasters": False})],
)
def test_a_game_starts_alike(seats, kind, options):
    position, chance = np.zeros(1, quick.POSITION)[0], np.random.default_rng(1)
    while tuple(SEATS[seat] for seat in np.flatnonzero(position.playing)) != seats:
        selfplay.set_up(position, len(seats), kind, chance)
    state = RULES.start(seats, seats[0], 1, options)
    assert position.tobytes() == encoded(state).tobytes()
    assert sorted(rules.shuffled_deck(position, chance)) == sorted(state.deck)


@each_table
def test_the_same_actions_are_legal_and_have_the_same_outcomes(seats, preset):
    moves = selfplay.new_desk().moves
    for state, action, _ in steps(played(seats, 1, preset)):
        position, legal = encoded(state), RULES.legal_actions(state)
        if state.phase == "move":
            count = rules.list_moves(position, CARDS.index(state.card), moves)
            assert sorted(moves[:count].tolist()) == sorted(as_move(position, move) for move in legal)
        elif state.phase == "energy":
            takers = [pawn for pawn in range(quick.PAWNS) if rules.can_take_energy(position, pawn)]
            spaces = [quick.SPACES[position.at[pawn]] for pawn in takers if pawn // 4 == position.player]
            assert tuple(f"energy {space}" for space in spaces) == legal
        if action != "draw":
            assert_same_outcomes(state, action)


@pytest.mark.parametrize("name", RARE_MOVES)
def test_rare_moves_have_the_same_outcomes(name):
    assert_same_outcomes(*RARE_MOVES[name])


@pytest.mark.parametrize("seats", TABLES)
def test_cards_and_disasters_are_drawn_alike(seats):
    for state in between_turns(seats)[::5]:
        known = known_position(view_of(state))
        for card in {known.deck[0], known.deck[-1]}:  # disasters sort last
            position, deck = encoded(state), known.deck.replace(bytes([card]), b"", 1) + bytes([card])
            rules.draw(position, card)
            assert position.tobytes() == encoded(RULES.apply(known._replace(deck=deck), "draw")[0]).tobytes()


@pytest.mark.parametrize("name", board.BOARDS)
def test_items_appear_as_often_and_on_the_same_spaces(name):
    chance, start, trials = np.random.default_rng(1), RULES.start(SEATS, "fire", 1, {"board": name}), 6000
    positions = np.repeat(np.array([encoded(start)], quick.POSITION), trials)
    for position in positions:
        rules.add_items(position, chance)
    for item in ("bolt", "shield"):
        spaces = positions[item][positions[item] != quick.NOWHERE]
        assert len(spaces) == pytest.approx(trials / ITEM_RARITY, rel=0.15)
        assert {quick.SPACES[space] for space in spaces} == set(start.board.item_spaces)
    assert set(positions["shield_turns"]) == {0, SHIELD_ROUNDS * len(SEATS)}


@each_table
def test_training_sees_the_features_that_the_players_see(seats, preset):
    seen = np.zeros(1, features.DESCRIPTION)[0]
    for state in between_turns(seats, preset)[::3]:
        features.describe(encoded(state), seen)
        for seat, real in real_features.describe(known_position(view_of(state))).items():
            index = SEATS.index(seat)
            found = list(zip(seen.rows[index], seen.amounts[index], strict=True))[: seen.count[index]]
            assert sorted(found) == sorted(real)


@pytest.fixture
def weights_file(tmp_path, monkeypatch):
    """Where the players look for their weights during one test."""
    monkeypatch.setattr(real_network, "weights_for", lambda board, tokens_to_win: tmp_path / "weights.npz")
    monkeypatch.setattr(real_network, "weights_of", real_network.weights_of.__wrapped__)
    return tmp_path / "weights.npz"


def test_whole_numbers_give_the_chances_that_training_saw(weights_file):
    net, seen = network.new_network(np.random.default_rng(1)), np.zeros(1, features.DESCRIPTION)[0]
    net.rows *= 18  # so that it has strong opinions
    network.save(net, weights_file)
    for seats in TABLES:
        states = [known_position(view_of(state)) for state in between_turns(seats)[::25]]
        for state, shares in zip(states, real_network.appraise(states), strict=True):
            network.appraise(net, encoded(state), seen)
            whole = [shares.get(seat, 0) / real_network.WHOLE for seat in SEATS]
            assert whole == pytest.approx(net.shares, abs=0.002)


def test_learning_brings_the_chances_to_their_targets():
    net, seen = network.new_network(np.random.default_rng(1)), np.zeros(1, features.DESCRIPTION)[0]
    positions = np.array([encoded(state) for state in between_turns(TABLES[2])[20:81:60]], quick.POSITION)
    targets = np.array([[0.7, 0, 0.2, 0.1], [0.1, 0, 0.3, 0.6]], np.float32)
    network.learn(net, positions, targets, np.arange(80) % 2, 0.1, seen)
    for position, target in zip(positions, targets, strict=True):
        network.appraise(net, position, seen)
        assert net.shares == pytest.approx(target, abs=0.03)


def test_training_from_nothing_and_then_further_writes_weights_that_the_players_can_use(
    weights_file, monkeypatch, capsys
):
    monkeypatch.setattr(accelerator, "AVAILABLE", False)
    monkeypatch.setattr(course, "ROUND", 6)
    monkeypatch.setattr(selfplay, "MOST_TURNS", 6)
    monkeypatch.setattr(sys, "argv", ["train", "--rounds", "2", "--out", str(weights_file)])
    main()
    first = network.loaded(weights_file)
    further = [
        "--rounds",
        "2",
        "--seed",
        "2",
        "--tokens-to-win",
        "1",
        "--start",
        str(weights_file),
        "--out",
        str(weights_file),
    ]
    monkeypatch.setattr(sys, "argv", ["train", *further])
    main()
    assert network.loaded(weights_file).rows == pytest.approx(first.rows, abs=0.002)  # a new network would differ
    assert "2/2" in capsys.readouterr().err
    [shares] = real_network.appraise([known_position(view_of(between_turns(TABLES[0])[9]))])
    assert sum(shares.values()) == pytest.approx(real_network.WHOLE)


@pytest.mark.parametrize(
    "call",
    [["--rounds", "0"], ["--seed", "-1"], ["--out", "no/such/folder.npz"], ["--out", "."], ["--start", "nothing.npz"]],
)
def test_a_wrong_call_is_refused_before_any_training(call, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["train", *call])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert f"{call[0]} " in capsys.readouterr().err.splitlines()[-1]
