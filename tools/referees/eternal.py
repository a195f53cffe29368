"""What must hold in Eternal."""

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence

from remake.core.game import Event, Json
from remake.core.options import Settings
from remake.rules.eternal.cards import HIDDEN
from remake.rules.eternal.events import Asked, Drew, Gave, WentOut, Won
from tools.referees import require


class _EternalReferee:
    def check_pieces(self, state: Json, options: Settings) -> None:
        cards, deck = self._cards(state), Counter("12345678" * int(options["copies"]) + "W" * int(options["wilds"]))
        require(cards <= deck if state["out"] else cards == deck, "the cards are the deck's")
        for seat, hand in state["hands"].items():
            if seat in state["out"]:
                require(not hand and not state["sets"][seat], "a player who is out has no cards")
            elif state["phase"] in ("act", "end"):
                require(len(hand) == 5, "a hand is five cards")

    def check_step(self, before: Json, after: Json, events: Sequence[Event], options: Settings) -> None:
        gone: Counter[str] = Counter()
        for event in events:
            if isinstance(event, WentOut):
                gone.update(itertools.chain(event.hand, *before["sets"][event.seat]))
        require(self._cards(before) == self._cards(after) + gone, "cards leave only with a player who goes out")
        for event in events:
            if isinstance(event, Asked):
                require(event.seat not in before.get("may_not_ask", []), "nobody asks who may not")
                barred = event.seat in after.get("may_not_ask", [])
                require(barred != options["ask_again"], "an ask bars the next one only under the house rule")
            if isinstance(event, Won) and event.by == "points":
                self._check_winners(after, options)

    @staticmethod
    def _check_winners(state: Json, options: Settings) -> None:
        def points(size: int) -> int:
            return size if options["scoring"] == "cards" else (size - 1) * (size - 2) // 2

        still_in = [seat for seat in state["sets"] if seat not in state["out"]]
        scores = {seat: sum(points(len(cards)) for cards in state["sets"][seat]) for seat in still_in}
        best = [seat for seat in still_in if scores[seat] == max(scores.values())]
        require(state["winners"] == best, "the most points win")

    def as_seen(self, state: Json, seat: str) -> Json:
        hands = {owner: hand if owner == seat else [None] * len(hand) for owner, hand in state["hands"].items()}
        return state | {"hands": hands, "deck": [None] * len(state["deck"])}

    def tells_secret(self, event: Event, seat: str) -> bool:
        match event:
            case Drew(source="deck"):
                return event.odds is not None or (seat != event.seat and set(event.cards) != {HIDDEN})
            case Asked() | Gave():
                return seat not in (event.seat, event.other) and event.card not in (None, HIDDEN)
            case WentOut():
                return seat != event.seat and set(event.hand) != {HIDDEN}
        return False

    def cards_dealt(self, events: Iterable[Event]) -> Sequence[object]:
        return "".join(event.cards for event in events if isinstance(event, Drew) and event.source == "deck")

    @staticmethod
    def _cards(state: Json) -> Counter[str]:
        sets = itertools.chain.from_iterable(state["sets"].values())
        return Counter(itertools.chain(state["deck"], state["discard"], *state["hands"].values(), *sets))


REFEREE = _EternalReferee()
