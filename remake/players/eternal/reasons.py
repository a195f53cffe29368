"""A few words on what an action does. They name only cards that the player knows."""

from remake.players.eternal.network import ONE
from remake.players.eternal.outlook import Outlook
from remake.players.eternal.search import gamble_chance
from remake.players.eternal.temperaments import chance_of_helping
from remake.players.eternal.traits import UNIT, Trait
from remake.rules.eternal.actions import DECK, Ask, Discard, Draw, Gamble, Give, PlaySet, Refill, parse
from remake.rules.eternal.cards import CARDS, GAMBLE_SIZE, WILD, in_order, kind_of_set, longest_set, without
from remake.rules.eternal.events import describe_cards, describe_points

_SIZES = {3: "three", 4: "four", 5: "five", 6: "six"}


def reason(outlook: Outlook, action: str) -> str:
    state = outlook.state
    hand = state.hand(state.player)
    match parse(action):
        case Draw(source):
            return _draw(outlook, hand, source, 1)
        case Refill(source):
            return _draw(outlook, hand, source, state.refill_size)
        case Gamble(source) if source == DECK and len(state.deck) < GAMBLE_SIZE:
            return _ending(outlook)
        case Gamble(source):
            chance = gamble_chance(outlook, source)
            sure = {ONE: "a safe gamble: wins at once", 0: "makes no set of eight: goes out"}
            return sure.get(chance, f"{_percent(chance, ONE)} to win at once, or else out")
        case Ask(other, wanted):
            return _ask(outlook, hand, other, wanted)
        case Discard(card) | Give(card):
            return _parting(outlook, hand, card)
        case PlaySet(cards):
            return f"scores {describe_points(state.options.points(cards))} with {_named(cards)}"
        case _ if state.phase == "last":
            return "plays no last set"
        case _ if longest_set(hand) and not state.set_played:
            return f"holds back {_named(longest_set(hand))}"
        case _:
            return "ends the turn"


def _draw(outlook: Outlook, hand: str, source: str, count: int) -> str:
    state = outlook.state
    if source != DECK:
        cards = state.discard[-count:]
        return f"takes {describe_cards(in_order(cards))}{_making(hand, cards)}"
    if len(state.deck) < count:
        return _ending(outlook)
    if count > 1:
        return f"draws {count} new cards"
    return f"{_outs(outlook, hand)} to {'lengthen' if _longest(hand) else 'make'} a set"


def _ending(outlook: Outlook) -> str:
    own, *others = (outlook.state.score(seat) for seat in outlook.order)
    lead = own - max(others)
    standing = f"{describe_points(abs(lead))} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
    return f"ends the game, {standing} before last sets"


def _ask(outlook: Outlook, hand: str, other: str, wanted: str) -> str:
    belief, name = outlook.belief(other), other.title()
    has_it, wild_instead, _ = (int(weights[CARDS.index(wanted)].sum()) for weights in belief.answers())
    if not has_it + wild_instead:
        return f"{name} has nothing to hand over"
    for card, weight in (wanted, has_it), (WILD, wild_instead):
        if weight == belief.total:
            return f"{name} must hand over {describe_cards(card)}{_making(hand, card)}"
    chance, card = _percent(has_it + wild_instead, belief.total), wanted if has_it else WILD
    if _longest(hand + card) > _longest(hand):
        return f"{chance} to make {_named(longest_set(hand + card))}"
    prize = "a wild" if card == WILD else "it or a wild" if wild_instead else "it"
    return f"{chance} that {name} has {prize}"


def _parting(outlook: Outlook, hand: str, card: str) -> str:
    state, kept = outlook.state, without(hand, card)
    following, rival = outlook.order[1], state.asked or outlook.order[1]
    pile, gift = (state.discard, card) if state.asked else (state.discard + card, "")
    if outlook.waiting(following, pile, gift)[Trait.SAFE_GAMBLE] == UNIT:
        return f"leaves {following.title()} a safe gamble"
    keeps = f"keeps {_named(longest_set(kept))}" if _longest(kept) else f"{_outs(outlook, kept)} to draw a set"
    return f"{keeps}; {_percent(chance_of_helping(outlook, card), ONE)} to help {rival.title()}"


def _longest(hand: str) -> int:
    return len(longest_set(hand))


def _named(cards: str) -> str:
    return f"a {_SIZES[len(cards)]}-card {kind_of_set(cards)}"


def _making(hand: str, cards: str) -> str:
    return f", making {_named(longest_set(hand + cards))}" if _longest(hand + cards) > _longest(hand) else ""


def _outs(outlook: Outlook, hand: str) -> str:
    """The share of the unseen cards that would lengthen the hand's best set."""
    unseen = outlook.memory.unseen
    helpful = sum(unseen.count(card) for card in CARDS if _longest(hand + card) > _longest(hand))
    return _percent(helpful, len(unseen))


def _percent(part: int, whole: int) -> str:
    """Only what is impossible is 0%, and only what is certain 100%."""
    if part in (0, whole):
        return "100%" if part else "0%"
    return f"{min(99, max(1, (200 * part + whole) // (2 * whole)))}%"
