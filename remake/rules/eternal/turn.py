"""What an action does."""

from remake.core.chance import Odds
from remake.core.game import Event
from remake.rules.eternal import events
from remake.rules.eternal.cards import GAMBLE_SIZE, WILD, in_order, kind_of_set, without
from remake.rules.eternal.moves import DECK
from remake.rules.eternal.state import State

Outcome = tuple[State, list[Event]]


def apply(state: State, action: str) -> Outcome:
    match action.split():
        case ["draw", source]:
            return _draw(state, "draw", source, 1)
        case ["refill", source]:
            return _draw(state, "refill", source, state.refill_size)
        case ["gamble", source]:
            return _draw(state, "gamble", source, GAMBLE_SIZE)
        case ["discard", card]:
            state = _with_hand(state, state.player, without(state.hand(state.player), card))
            return state._replace(phase="end", discard=state.discard + card), [events.Discarded(state.player, card)]
        case ["ask", other, wanted]:
            return _ask(state, other, wanted)
        case ["give", card]:
            assert state.asked
            gave = events.Gave(state.player, state.asked, card)
            return _hand_over(state, state.player, state.asked, card)._replace(phase="end", asked=None), [gave]
        case ["set", *cards]:
            return _play_set(state, "".join(cards))
        case _ if state.phase == "last":
            return _pass_last_turn(state, [events.TurnEnded(state.player, last=True)])
        case _:
            return _pass_turn(state), [events.TurnEnded(state.player, last=False)]


def _draw(state: State, purpose: events.Purpose, source: str, count: int) -> Outcome:
    seat = state.player
    if source == DECK and len(state.deck) < count:
        return state._replace(phase="last", ended_by=seat, asked=None, interrupted=None), [events.DeckRanOut(seat)]
    if source == DECK:
        cards = state.deck[-count:][::-1]
        odds = _odds_of_drawing(cards, state.deck)
        state = state._replace(deck=state.deck[:-count])
    else:
        cards, odds = state.discard[-count:][::-1], Odds(1, 1)
        state = state._replace(discard=state.discard[:-count])
    state = _with_hand(state, seat, state.hand(seat) + cards)
    happened: list[Event] = [events.Drew(seat, purpose, source, cards, odds)]
    if purpose == "gamble":
        return _settle_gamble(state, happened)
    return state._replace(phase=state.interrupted or "discard", interrupted=None), happened


def _odds_of_drawing(cards: str, deck: str) -> Odds:
    ways = total = 1
    for drawn, card in enumerate(cards):
        ways *= deck.count(card) - cards[:drawn].count(card)
        total *= len(deck) - drawn
    return Odds(ways, total)


def _settle_gamble(state: State, happened: list[Event]) -> Outcome:
    seat, hand = state.player, state.hand(state.player)
    if kind_of_set(hand):
        state = _lay_down(state, hand)._replace(set_played=True)
        return _finish(state, (seat,), "eight", [*happened, events.SetPlayed(seat, hand)])
    state = _with_sets(_with_hand(state, seat, ""), ())._replace(out=(*state.out, seat))
    happened.append(events.WentOut(seat, hand))
    if len(state.still_in) == 1:
        return _finish(state, state.still_in, "survival", happened)
    return _pass_turn(state), happened


def _ask(state: State, other: str, wanted: str) -> Outcome:
    card = next((card for card in (wanted, WILD) if card in state.hand(other)), None)
    happened: list[Event] = [events.Asked(state.player, other, wanted, card)]
    if card is None:
        return state._replace(phase="end"), happened
    return _hand_over(state, other, state.player, card)._replace(phase="give", asked=other), happened


def _play_set(state: State, cards: str) -> Outcome:
    happened: list[Event] = [events.SetPlayed(state.player, cards)]
    state = _lay_down(state, cards)
    if state.phase == "last":
        return _pass_last_turn(state, happened)
    return state._replace(phase="refill", interrupted=state.phase, set_played=True), happened


def _pass_turn(state: State) -> State:
    return state._replace(turn=state.turn + 1, player=state.next_after(state.player), phase="act", set_played=False)


def _pass_last_turn(state: State, happened: list[Event]) -> Outcome:
    following = state.next_after(state.player)
    if following != state.ended_by:
        return state._replace(player=following), happened
    best = max(map(state.score, state.still_in))
    return _finish(state, tuple(seat for seat in state.still_in if state.score(seat) == best), "points", happened)


def _finish(state: State, winners: tuple[str, ...], by: events.Ending, happened: list[Event]) -> Outcome:
    return state._replace(phase="over", winners=winners), [*happened, events.Won(winners, by, state.score(winners[0]))]


def _lay_down(state: State, cards: str) -> State:
    seat = state.player
    return _with_sets(_with_hand(state, seat, without(state.hand(seat), cards)), (*state.sets_of(seat), cards))


def _hand_over(state: State, giver: str, taker: str, card: str) -> State:
    state = _with_hand(state, giver, without(state.hand(giver), card))
    return _with_hand(state, taker, state.hand(taker) + card)


def _with_hand(state: State, seat: str, cards: str) -> State:
    place = state.seats.index(seat)
    return state._replace(hands=(*state.hands[:place], in_order(cards), *state.hands[place + 1 :]))


def _with_sets(state: State, sets: tuple[str, ...]) -> State:
    place = state.seats.index(state.player)
    return state._replace(sets=(*state.sets[:place], sets, *state.sets[place + 1 :]))
