"""What an action does."""

from math import perm

from remake.core.chance import Odds
from remake.core.game import Event
from remake.rules.eternal import events
from remake.rules.eternal.actions import DECK, Ask, Discard, Draw, End, Gamble, Give, PlaySet, Refill, parse
from remake.rules.eternal.cards import GAMBLE_SIZE, WILD, in_order, kind_of_set, without
from remake.rules.eternal.state import State

Step = tuple[State, list[Event]]  # the next state, and the events that lead to it


def apply(state: State, action: str) -> Step:
    match parse(action):
        case End():
            return _play_no_last_set(state) if state.phase == "last" else _end_turn(state)
        case Ask(other, wanted):
            return _ask(state, other, wanted)
        case Give(card):
            return _give(state, card)
        case Draw(source):
            return _draw(state, source)
        case Discard(card):
            return _discard(state, card)
        case PlaySet(cards):
            return _play_last_set(state, cards) if state.phase == "last" else _play_set(state, cards)
        case Refill(source):
            return _refill(state, source)
        case Gamble(source):
            return _gamble(state, source)


# Draw and discard


def _draw(state: State, source: str) -> Step:
    if _too_short(state, source, 1):
        return _run_out(state)
    state, drew = _take(state, "draw", source, 1)
    may_not_ask = tuple(seat for seat in state.may_not_ask if seat != state.player)
    return state._replace(phase="discard", may_not_ask=may_not_ask), [drew]


def _discard(state: State, card: str) -> Step:
    after = state._replace(hands=_hands_without(state, card), discard=state.discard + card, phase="end")
    return after, [events.Discarded(state.player, card)]


# Take and give


def _ask(state: State, other: str, wanted: str) -> Step:
    hand = state.hand(other)
    card = wanted if wanted in hand else WILD if WILD in hand else None
    asked = events.Asked(state.player, other, wanted, card)
    if not state.options.ask_again:
        state = state._replace(may_not_ask=(*state.may_not_ask, state.player))
    if card is None:
        return state._replace(phase="end"), [asked]
    return state._replace(hands=_handed_over(state, other, state.player, card), phase="give", asked=other), [asked]


def _give(state: State, card: str) -> Step:
    assert state.asked
    after = state._replace(hands=_handed_over(state, state.player, state.asked, card), phase="end", asked=None)
    return after, [events.Gave(state.player, state.asked, card)]


# The gamble


def _gamble(state: State, source: str) -> Step:
    if _too_short(state, source, GAMBLE_SIZE):
        return _run_out(state)
    state, drew = _take(state, "gamble", source, GAMBLE_SIZE)
    eight = state.hand(state.player)
    if not kind_of_set(eight):
        return _go_out(state, [drew, events.WentOut(state.player, eight)])
    state, played = _lay_down(state, eight)
    return _win(state._replace(set_played=True), (state.player,), "eight", [drew, played])


def _go_out(state: State, so_far: list[Event]) -> Step:
    state = state._replace(
        hands=_hands_without(state, state.hand(state.player)),
        sets=_sets_with(state, ()),
        out=(*state.out, state.player),
    )
    if len(state.still_in) == 1:
        return _win(state, state.still_in, "survival", so_far)
    return _next_turn(state), so_far


# Sets


def _play_set(state: State, cards: str) -> Step:
    state, played = _lay_down(state, cards)
    return state._replace(phase="refill", interrupted=state.phase, set_played=True), [played]


def _refill(state: State, source: str) -> Step:
    if _too_short(state, source, state.refill_size):
        return _run_out(state)
    state, drew = _take(state, "refill", source, state.refill_size)
    assert state.interrupted
    return state._replace(phase=state.interrupted, interrupted=None), [drew]


def _lay_down(state: State, cards: str) -> tuple[State, Event]:
    sets = _sets_with(state, (*state.sets_of(state.player), cards))
    played = events.SetPlayed(state.player, cards, state.options.points(cards))
    return state._replace(hands=_hands_without(state, cards), sets=sets), played


# The end of a turn


def _end_turn(state: State) -> Step:
    return _next_turn(state), [events.TurnEnded(state.player, last=False)]


def _next_turn(state: State) -> State:
    return state._replace(turn=state.turn + 1, player=state.next_after(state.player), phase="act", set_played=False)


# The end of the game


def _too_short(state: State, source: str, count: int) -> bool:
    return source == DECK and len(state.deck) < count


def _run_out(state: State) -> Step:
    """Nothing is drawn, and a discard or a give that was still owed lapses."""
    after = state._replace(phase="last", ended_by=state.player, asked=None, interrupted=None)
    return after, [events.DeckRanOut(state.player)]


def _play_last_set(state: State, cards: str) -> Step:
    state, played = _lay_down(state, cards)
    return _after_last_set(state, [played])


def _play_no_last_set(state: State) -> Step:
    return _after_last_set(state, [events.TurnEnded(state.player, last=True)])


def _after_last_set(state: State, so_far: list[Event]) -> Step:
    following = state.next_after(state.player)
    if following != state.ended_by:
        return state._replace(player=following), so_far
    most = max(map(state.score, state.still_in))
    return _win(state, tuple(seat for seat in state.still_in if state.score(seat) == most), "points", so_far)


def _win(state: State, winners: tuple[str, ...], by: events.WayToWin, so_far: list[Event]) -> Step:
    return state._replace(phase="over", winners=winners), [*so_far, events.Won(winners, by, state.score(winners[0]))]


# Moving cards


def _take(state: State, purpose: events.Purpose, source: str, count: int) -> tuple[State, Event]:
    """Off the top of a source that has enough cards."""
    if source == DECK:
        cards = state.deck[-count:][::-1]
        odds = _odds_of_drawing(cards, state.deck)
        after = state._replace(hands=_hands_with(state, cards), deck=state.deck[:-count])
    else:
        cards = state.discard[-count:][::-1]
        odds = Odds(1, 1)
        after = state._replace(hands=_hands_with(state, cards), discard=state.discard[:-count])
    return after, events.Drew(state.player, purpose, source, cards, odds)


def _odds_of_drawing(cards: str, deck: str) -> Odds:
    ways = 1
    for place, card in enumerate(cards):
        ways *= deck.count(card) - cards[:place].count(card)
    return Odds(ways, perm(len(deck), len(cards)))


def _hands_with(state: State, cards: str) -> tuple[str, ...]:
    return _hands(state, {state.player: in_order(state.hand(state.player) + cards)})


def _hands_without(state: State, cards: str) -> tuple[str, ...]:
    return _hands(state, {state.player: without(state.hand(state.player), cards)})


def _handed_over(state: State, giver: str, taker: str, card: str) -> tuple[str, ...]:
    return _hands(state, {giver: without(state.hand(giver), card), taker: in_order(state.hand(taker) + card)})


def _hands(state: State, changed: dict[str, str]) -> tuple[str, ...]:
    return tuple(map(changed.get, state.seats, state.hands))


def _sets_with(state: State, own: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    return tuple(own if seat == state.player else state.sets_of(seat) for seat in state.seats)
