"""Keeping a table from a standstill, in which everyone asks or takes discards and the deck never runs out."""

from remake.core.game import View
from remake.rules.eternal.actions import DECK, Action, Draw, Gamble, PlaySet, parse
from remake.rules.eternal.events import Drew, TurnEnded
from remake.rules.eternal.state import State

PATIENCE = 3  # rounds without a card from the deck, after which a computer moves the game on


def worth_trying(view: View[State]) -> tuple[str, ...]:
    """The legal actions, less those that could keep a standstill going for ever."""
    actions = view.legal_actions()
    if view.state.phase != "act":
        return actions
    idle_turns, enough = 0, PATIENCE * len(view.state.still_in)
    for event in reversed(view.events):
        if isinstance(event, Drew) and event.source == DECK:
            break
        idle_turns += isinstance(event, TurnEnded)
        if idle_turns == enough:
            return tuple(action for action in actions if _moves_the_game_on(parse(action)))
    return actions


def _moves_the_game_on(action: Action) -> bool:
    return action == Draw(DECK) or isinstance(action, Gamble | PlaySet)
