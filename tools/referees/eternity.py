"""What must hold in Eternity."""

from collections.abc import Iterable, Sequence

from remake.core.game import Event, Json
from remake.core.options import Settings
from remake.rules.eternity.board import BASE, BOARDS, RETIRED
from remake.rules.eternity.events import CardDrawn
from tools.referees import require


class _EternityReferee:
    def check_pieces(self, state: Json, options: Settings) -> None:
        board = BOARDS[str(options["board"])]
        tokens, everyone = state["tokens"], [pawn for pawns in state["pawns"].values() for pawn in pawns]
        in_rings = [pawn["at"] for pawn in everyone if pawn["at"] not in (BASE, RETIRED)]
        require(len(set(in_rings)) == len(in_rings) and set(in_rings) <= set(board.spaces), "a space holds one pawn")
        for pawn in everyone:
            require(0 <= pawn["energy"] <= 9, "energy runs from 0 to 9")
            require(pawn["at"] in in_rings or (pawn["energy"], pawn["token"]) == (0, None), "a pawn at rest is empty")
        carried = sorted(pawn["token"] for pawn in everyone if pawn["token"] is not None)
        require(carried == [n for n, token in enumerate(tokens) if token["at"] == "carried"], "a token has one carrier")
        for seat, pawns in state["pawns"].items():
            own = [token["at"] for token in tokens if token["element"] == seat]
            require(len(pawns) == len(own) == 4, "an element has four pawns and four tokens")
            retired = sum(pawn["at"] == RETIRED for pawn in pawns)
            require(retired == own.count("returned"), "a pawn retires for each token returned")
            require((retired == options["tokens_to_win"]) == (seat in state["winners"]), "enough tokens win")
        items = [space for space in (state["bolt"], state["shield"] and state["shield"]["at"]) if space]
        require(len(set(items) & set(board.item_spaces)) == len(items), "items keep apart, and off the gates")
        require(options["items"] or not items, "a game without items has none")
        require(options["disasters"] or "disaster" not in (state["card"] or ()), "a game without disasters has none")
        if state["card"] is None:
            require(len(in_rings) == len(state["pawns"]) * bool(options["flying_start"]), "pawns start in their bases")
        require(state["bolt"] not in in_rings, "no pawn stands on the bolt")

    def check_step(self, before: Json, after: Json, events: Sequence[Event], options: Settings) -> None:
        for old, new in zip(before["tokens"], after["tokens"], strict=True):
            require(old["element"] == new["element"], "a token keeps its slot")
            require(old["revealed"] <= new["revealed"], "a token once turned up stays so")
        left = before["deck"] - len(self.cards_dealt(events))
        reshuffled = left == 0 and after["turn"] > before["turn"]
        full = 240 + len(after["pawns"]) * bool(options["disasters"])
        require(after["deck"] == (full if reshuffled else left), "cards leave only by a draw")

    def as_seen(self, state: Json, seat: str) -> Json:
        return state | {"tokens": [one if one["revealed"] else one | {"element": None} for one in state["tokens"]]}

    def tells_secret(self, event: Event, seat: str) -> bool:
        tokens = getattr(event, "token", None), getattr(event, "prize", None), *getattr(event, "tokens", ())
        return any(token and token.element and not token.revealed for token in tokens)

    def cards_dealt(self, events: Iterable[Event]) -> Sequence[object]:
        return [event.card for event in events if isinstance(event, CardDrawn)]


REFEREE = _EternityReferee()
