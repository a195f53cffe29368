"""Small positions of both games, with only the pieces that a test needs.

A Match from here plays and gives views like any other, but its record would not load: no seed leads to its opening.
"""

from itertools import count

from remake import Match
from remake.core.chance import Generator
from remake.core.seats import ALL_SEEING, SEATS
from remake.records.setup import Setup
from remake.rules.eternal.cards import in_order, without
from remake.rules.eternity.board import RETIRED, VOID
from remake.rules.eternity.cards import CARDS, Card
from remake.rules.eternity.state import CARRIED, PAWNS_EACH, RETURNED, TOKENS_EACH, Pawn, Streams, Token


def eternity(*, move=1, energy=0, element="water", face_up=(), top=None, lands_on=None, chance=None, **given):
    """Fire to move with the card given, as in `eternity(fire="M3:4 O7:0:5", air="I2:9", move=2)`.

    A pawn is SPACE:ENERGY:SLOT, where the last two may be left out, or `retired`. The rest are in their base. Fire
    and Air play unless `seats` says otherwise, and so does any element named. Slots 0 to 3 hold the first seat's
    tokens, 4 to 7 the second's, and so on; a retired pawn has returned its element's last one. With `top`, that card
    is about to be drawn. `lands_on` is the spinner's next sector. No item appears for some turns, unless `chance`
    gives a word for the stream "items". Other keywords set the state's fields.
    """
    seats = given.pop("seats", None) or tuple(seat for seat in SEATS if seat in ("fire", "air", *given))
    tokens = [Token(seat) for seat in seats for _ in range(TOKENS_EACH)]
    pawns = []
    for place, seat in enumerate(seats):
        own = [_pawn(seat, text) for text in given.pop(seat, "").split()]
        pawns += own + [Pawn(seat)] * (PAWNS_EACH - len(own))
        for returned in range(sum(pawn.at == RETIRED for pawn in own)):
            tokens[(place + 1) * TOKENS_EACH - 1 - returned] = Token(seat, True, RETURNED)
    carried = [pawn.token for pawn in pawns]
    for slot, token in enumerate(tokens):
        if token.at == VOID:
            tokens[slot] = Token(token.element, slot in face_up, CARRIED if slot in carried else VOID)

    match = Match.new("eternity", seats, seed=0)
    words = {"items": _NO_ITEMS, "spinner": word_that_rolls((lands_on - 1, 20)) if lands_on else 0, **(chance or {})}
    fields = {"pawns": tuple(pawns), "tokens": tuple(tokens), "chance": Streams(**words)}
    if top:
        fields["deck"] = match.state.deck[:-1] + bytes([CARDS.index(top)])
    else:
        fields |= {"phase": "move", "card": Card(element, energy, move)}
    return _standing_in(match, fields | given)


def eternal(*, deck=None, top="", sets=None, options=None, **given):
    """Fire to act, as in `eternal(fire="1178W", air="22345", top="4W", discard="63", sets={"air": ["444"]})`.

    Fire and Air play, and so does any seat named. `deck` is the whole deck and `discard` the pile, top card last.
    Without `deck`, it is all the other cards, and `top` gives the first to be drawn, in that order. Other keywords set
    the state's fields.
    """
    hands = {"fire": "11447", "air": "22558"} | {seat: given.pop(seat) for seat in SEATS if seat in given}
    seats = tuple(seat for seat in SEATS if seat in hands)
    laid = tuple(tuple((sets or {}).get(seat, ())) for seat in seats)
    match = Match.new("eternal", seats, seed=0, options=options)
    if deck is None:
        used = "".join([*hands.values(), *map("".join, laid), given.get("discard", ""), top])
        deck = "".join(Generator(0).shuffled(without(match.state.options.full_deck, used))) + top[::-1]
    fields = {"hands": tuple(in_order(hands[seat]) for seat in seats), "sets": laid, "deck": deck}
    return _standing_in(match, fields | given)


def play(match, *actions):
    """The state after the actions."""
    for action in actions:
        match.play(action)
    return match.state


def events_of(match, kind=object, seat=ALL_SEEING):
    return [event for event in match.view(seat).events if isinstance(event, kind)]


def word_that_rolls(*rolls):
    """A stream's word from which these pairs of a number and its bound come next."""

    def fits(word):
        chance = Generator(word)
        return all(chance.below(bound) == number for number, bound in rolls)

    return next(filter(fits, count()))


def _pawn(seat, text):
    at, *numbers = text.split(":")
    return Pawn(seat, at, *map(int, numbers))


def _standing_in(match, fields):
    return opening_with(match, match.state._replace(**fields))


def opening_with(match, state, **changes):
    """A match with the same set-up, but for these changes, that starts from a state of the test's choosing."""

    class Staged(Setup):
        def opening(self):
            return state

    return Match(Staged(**vars(match.setup) | changes))


def _has_no_item_soon(word):
    chance = Generator(word)
    return all(chance.below(12) for _ in range(40))


_NO_ITEMS = next(filter(_has_no_item_soon, count()))
