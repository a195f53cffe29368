"""An opinion of a position from the scores and the sets in hand."""

from remake.core.game import View
from remake.players.judge import CERTAIN, Choice
from remake.rules.eternal.cards import kind_of_set, points, sets_in, without
from remake.rules.eternal.state import State


class EternalJudge:
    def chances(self, view: View[State]) -> dict[str, int]:
        state = view.state
        shares = {seat: (8 + state.score(seat)) ** 4 * (seat in state.still_in) for seat in state.seats}
        if state.winners:
            shares = {seat: int(seat in state.winners) for seat in state.seats}
        return {seat: CERTAIN * share // sum(shares.values()) for seat, share in shares.items()}

    def choices(self, view: View[State]) -> list[Choice]:
        now, hand = self.chances(view)[view.seat], view.state.hand(view.seat)

        def chance(action: str) -> int:
            match action.split():
                case ["gamble", source]:
                    return CERTAIN * bool(source == "discard" and kind_of_set(hand + view.state.discard[-3:]))
                case ["set", *cards]:
                    return now + (CERTAIN - now) * points("".join(cards)) // 30
                case ["discard" | "give", card]:
                    return now + (CERTAIN - now) * len(sets_in(without(hand, card))) // 1000
            return now

        return [Choice(action, chance(action)) for action in view.legal_actions()]

    def reason(self, view: View[State], action: str) -> str:
        return action

    def choose(self, view: View[State], temperament: str) -> str:
        return max(self.choices(view), key=lambda choice: choice.chance).action
