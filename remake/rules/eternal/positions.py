"""Set positions, such as "fire hand 137W, set 2345; air set 666; pile 218; next 4; deck 20"."""

from remake.core.chance import Generator
from remake.core.positions import Phrase, clauses_of, misread, number_in
from remake.rules.eternal.cards import CARDS, HAND_SIZE, in_order, kind_of_set, without
from remake.rules.eternal.state import State


def arrange(opening: State, position: str, seed: int) -> State:
    clauses = clauses_of(position, (*opening.seats, "pile", "next", "deck"))
    held, sets = zip(*(_holdings(opening, seat, clauses.get(seat, [])) for seat in opening.seats), strict=True)
    pile, coming = (_cards(_word(subject, clauses.get(subject))) for subject in ("pile", "next"))
    named = "".join(held) + "".join(map("".join, sets)) + pile + coming
    rest = "".join(Generator(seed).shuffled(_all_but(opening, named)))
    if len(rest) < HAND_SIZE * len(held) - len("".join(held)):
        raise ValueError("the position leaves too few cards to fill the hands")
    hands = []
    for cards in held:
        lacking = HAND_SIZE - len(cards)
        hands.append(in_order(cards + rest[:lacking]))
        rest = rest[lacking:]
    buried = 0
    if "deck" in clauses:
        most = len(rest) + len(coming)
        buried = most - number_in(_word("deck", clauses["deck"]), range(len(coming), most + 1), "the deck's size")
    return opening._replace(
        hands=tuple(hands), sets=sets, deck=rest[buried:] + coming[::-1], discard=rest[:buried] + pile
    )


def _holdings(opening: State, seat: str, phrases: list[Phrase]) -> tuple[str, tuple[str, ...]]:
    """The cards that a seat's hand is said to include, and its sets."""
    hand, sets = "", []
    for phrase in phrases:
        match phrase:
            case ["hand", cards]:
                hand += _cards(cards)
            case ["set", cards]:
                laid = in_order(_cards(cards))
                if len(laid) not in opening.options.points_by_size or not kind_of_set(laid):
                    raise ValueError(f"{cards.upper()} is no set that could lie on the table")
                sets.append(laid)
            case _:
                raise misread(seat, [phrase], f"{seat} hand 137W, set 2345")
    if len(hand) > HAND_SIZE:
        raise ValueError(f"a hand has {HAND_SIZE} cards, and the position gives {seat} {len(hand)}")
    return hand, tuple(sets)


def _word(subject: str, phrases: list[Phrase] | None) -> str:
    match phrases:
        case None:
            return ""
        case [[word]]:
            return word
    raise misread(subject, phrases, f"{subject} 18")


def _cards(word: str) -> str:
    if not set(word.upper()) <= set(CARDS):
        raise ValueError(f"the cards are 1 to 8 and W, and the position has {word.upper()!r}")
    return word.upper()


def _all_but(opening: State, named: str) -> str:
    for card in CARDS:
        if named.count(card) > (copies := opening.options.copies_of(card)):
            raise ValueError(f"the game has {copies} of the card {card}, and the position names {named.count(card)}")
    return without(opening.options.full_deck, named)
