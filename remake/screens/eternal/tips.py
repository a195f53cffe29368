"""The tips of a first game of Eternal."""

from collections.abc import Iterator

from remake.core.game import View
from remake.rules.eternal.actions import DECK, Gamble
from remake.rules.eternal.cards import GAMBLE_SIZE, WILD, kind_of_set
from remake.rules.eternal.state import State
from remake.screens.eternal import words
from remake.screens.table.tips import Tip

_TIPS = {
    "last": "The deck has run out. Play your best set, even if you have had one this turn. Nothing more is drawn.",
    "goal": "Score with sets: three or more of one number, or in a row. Each turn, draw a card or ask for one.",
    "discard": "Now part with any card, even the new one. Drag it to the discard pile, or pick it and press Return.",
    "give": "You owe a card in return, and any will do. Drag it to that player, or pick it and press Return.",
    "refill": "A set is replaced at once, all from the deck or all from the top of the pile. Then your turn goes on.",
    "six": "You may play a set before you part with a card. With six in hand, a set can be worth {most} points.",
    "set": "You hold a set. Click its cards, then Play Set. You may play one a turn, at any point of the turn.",
    "low": "The deck is running low. The first draw that finds too few cards in it ends the game.",
    "asked": "Others may ask you for a card. You must hand it over{or_wild}, and you get one back.",
    "wild": "A wild stands for any card. Use it soon: it goes to anyone who asks for a number that you lack.",
    "ask": "Need one card? Click an opponent to ask for it.{else_wild}",
    "again": "A house rule: whoever asked for a card in their last turn may not ask in this one.",
    "gamble": "Three more cards might make your hand a set of eight, which wins outright. If not, you are out.",
    "corner": "A straight may turn the corner, since 1 follows 8. So 7, 8, 1 is a set.",
    "pile": "Click the discard pile to look through it. You may draw from its top instead of from the deck.",
}


def tips_for(view: View[State]) -> Iterator[Tip]:
    """The tips that matter now, most pressing first."""
    options = view.state.options
    rules = {
        "most": max(options.points_by_size.values()),
        "or_wild": ", or a wild if you lack it" * bool(options.wilds),
        "else_wild": " If they lack it but hold a wild, you get the wild." * bool(options.wilds),
    }
    names = (name for name, matters in _matters(view).items() if matters)
    return (Tip(f"eternal-{name}", _TIPS[name].format(**rules)) for name in names)


def _matters(view: View[State]) -> dict[str, object]:
    state = view.state
    hand, phase, acting = state.hand(state.player), state.phase, state.phase == "act"
    return {
        "last": phase == "last",
        "goal": acting,
        "discard": phase == "discard",
        "give": phase == "give",
        "refill": phase == "refill",
        "set": words.can_play_set(state),
        "six": phase in ("discard", "give") and words.can_play_set(state),
        "low": acting and len(state.deck) <= words.LOW_DECK,
        "asked": words.exchanges(view),
        "wild": WILD in hand,
        "again": acting and not words.may_ask(state),
        "ask": words.may_ask(state),
        "gamble": str(Gamble(DECK)) in view.legal_actions() and kind_of_set(hand + WILD * GAMBLE_SIZE),
        "corner": "1" in hand and "8" in hand,
        "pile": acting and state.discard,
    }
