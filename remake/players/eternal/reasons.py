"""A few words on what an action does. They name only cards that the player knows."""

from remake.players.eternal.hands import ONE, best_points, safe_gambles
from remake.players.eternal.outlook import Outlook
from remake.players.eternal.search import gamble_chance
from remake.players.eternal.temperaments import chance_of_helping
from remake.rules.eternal.actions import DECK, Ask, Discard, Draw, Gamble, Give, PlaySet, Refill, parse
from remake.rules.eternal.cards import GAMBLE_SIZE, WILD, in_order, kind_of_set, points, sets_in, without
from remake.rules.eternal.events import describe_cards, describe_points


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
            return f"scores {describe_points(points(cards))} with a {kind_of_set(cards)}"
        case _ if state.phase == "last":
            return "plays no last set"
        case _:
            return (
                f"holds back a set of {_longest(hand)}" if _longest(hand) and not state.set_played else "ends the turn"
            )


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
    own, *others = (outlook.scores[seat] for seat in outlook.order)
    lead = own - max(others)
    standing = f"{describe_points(abs(lead))} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
    return f"ends the game, {standing} before last sets"


def _ask(outlook: Outlook, hand: str, other: str, wanted: str) -> str:
    belief, name = outlook.belief(other), other.title()
    answers = {card: left.total for card, left in belief.answers(wanted) if card}
    if not answers:
        return f"{name} has nothing to hand over"
    for card, weight in answers.items():
        if weight == belief.total:
            return f"{name} must hand over {describe_cards(card)}{_making(hand, card)}"
    prize = "a wild" if list(answers) == [WILD] else "it" if WILD not in answers else "it or a wild"
    return f"{_percent(sum(answers.values()), belief.total)} that {name} has {prize}"


def _parting(outlook: Outlook, hand: str, card: str) -> str:
    state, kept = outlook.state, without(hand, card)
    rival = state.asked or outlook.order[1]
    safe = safe_gambles(state.discard, card) if state.asked else safe_gambles(state.discard + card)
    if rival == outlook.order[1] and safe is not None and outlook.belief(rival).mean(safe) == ONE:
        return f"leaves {rival.title()} a safe gamble"
    keeps = f"keeps a set of {_longest(kept)}" if _longest(kept) else f"{_outs(outlook, kept)} to draw a set later"
    return f"{keeps}, {_percent(chance_of_helping(outlook, card), ONE)} to help {rival.title()}"


def _longest(hand: str) -> int:
    return max(map(len, sets_in(in_order(hand))), default=0)


def _making(hand: str, cards: str) -> str:
    return f", making a set of {_longest(hand + cards)}" if _longest(hand + cards) > _longest(hand) else ""


def _outs(outlook: Outlook, hand: str) -> str:
    """The share of the unseen cards that would improve the hand's best set."""
    unseen = outlook.memory.unseen
    helpful = sum(unseen.count(card) for card in dict.fromkeys(unseen) if best_points(hand + card) > best_points(hand))
    return _percent(helpful, len(unseen))


def _percent(part: int, whole: int) -> str:
    """Only what is impossible is 0%, and only what is certain 100%."""
    if part in (0, whole):
        return "100%" if part else "0%"
    return f"{min(99, max(1, (200 * part + whole) // (2 * whole)))}%"
