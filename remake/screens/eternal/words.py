"""What the table says to a player: prompts, news, and why something is not allowed."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

from remake.core.game import Event, View
from remake.core.seats import Namer, named
from remake.core.words import counted, listed
from remake.rules.eternal import events
from remake.rules.eternal.actions import DECK, DISCARD
from remake.rules.eternal.cards import GAMBLE_SIZE, HIDDEN, SMALLEST_SET, WILD, kind_of_set, sets_in, without
from remake.rules.eternal.events import describe_cards, describe_points
from remake.rules.eternal.odds import gamble_odds
from remake.rules.eternal.options import Options
from remake.rules.eternal.state import State
from remake.screens.scenery.messages import NEW_TURN, Messages
from remake.screens.scenery.seating import Seating

LOW_DECK = 12  # from here on, a round of sets could empty it
_LONGEST_ROUND = 32  # more events than four turns can hold


def count_cards(count: int) -> str:
    return counted(count, "card")


def count_wilds(count: int) -> str:
    return counted(count, "wild") if count else "no wilds"


def card_keys(options: Options) -> str:
    return "1–8, W" if options.wilds else "1–8"


def name_of(card: str) -> str:
    return "wild" if card == WILD else card


def log_of(happened: Iterable[Event], name: Namer) -> tuple[str, ...]:
    """A draw and its discard share a sentence, and a set's unseen refill from the deck goes without saying."""
    log: list[str] = []
    for previous, event in pairwise(chain([None], happened)):
        match previous, event:
            case events.Drew(seat, "draw", source, card), events.Discarded(card=discarded):
                drawn = "draws" if card == HIDDEN else f"draws {describe_cards(card)}"
                drawn = drawn if source == DECK else f"takes the pile’s {name_of(card)}"
                log[-1] = f"{name(seat)} {drawn} and discards {describe_cards(discarded)}."
            case _, events.Drew(purpose="refill", cards=cards) if HIDDEN in cards:
                pass
            case _, Event() if sentence := event.narrate(name):
                log.append(sentence)
        if isinstance(event, events.TurnEnded | events.WentOut):
            log.append(NEW_TURN)
    return tuple(log)


def messages(state: State, seating: Seating, log: tuple[str, ...], *, human: bool = False) -> Messages:
    speaker = state.winners[0] if state.winners else state.player
    return Messages(speaker, prompt(state, seating, human), log, name=seating.called(speaker))


def prompt(state: State, seating: Seating, human: bool) -> str:
    name = seating.called(state.player)
    if state.phase == "over":
        return f"{named(state.winners, seating.called)} {'wins' if len(state.winners) == 1 else 'win'}!"
    if not human:
        return f"{name}’s last set." if state.phase == "last" else f"{name}’s turn."
    if state.phase == "refill":
        return f"{name}, draw {state.refill_size}."
    tasks = {
        "act": "your move.",
        "discard": "discard.",
        "give": "give a card.",
        "end": "all done?",
        "last": "a last set?",
    }
    return f"{name}, {tasks[state.phase]}"


def instruction(state: State, name: Namer) -> str:
    """How to do what the prompt asks."""
    offer = " You hold a set." if can_play_set(state) else ""
    match state.phase:
        case "act":
            open_to = ["Draw"] + ["ask"] * may_ask(state) + ["gamble"] * (not state.set_played)
            return f"{listed(open_to, 'or')}.{offer}"
        case "discard":
            return f"Pick a card, then click the discard pile.{offer}"
        case "give":
            return f"Pick a card, then click {name(str(state.asked))}.{offer}"
        case "refill":
            return f"Replace your set with {state.refill_size} cards, all from the deck or all from the pile."
        case _:
            return "Play a set, or end your turn." if offer else "End your turn when you have seen your cards."


def may_ask(state: State) -> bool:
    return state.phase == "act" and state.player not in state.may_not_ask


def can_play_set(state: State) -> bool:
    return (state.phase == "last" or not state.set_played) and bool(sets_in(state.hand(state.player)))


def draw_size(state: State) -> int:
    return state.refill_size if state.phase == "refill" else 1


def worth(state: State, cards: str) -> str:
    return f"A {kind_of_set(cards)} of {len(cards)}: {describe_points(state.options.points(cards))}"


def verdict(state: State, picked: str) -> str:
    """What the picked cards amount to."""
    if len(picked) < SMALLEST_SET:
        return f"Not a set: it takes {SMALLEST_SET} cards or more"
    if not kind_of_set(picked):
        return "Not a set: neither a match nor a straight"
    if not can_play_set(state):
        return f"{worth(state, picked)}, but not this turn"
    ends = state.phase != "last" and len(picked) > max(len(state.deck), len(state.discard))
    return f"{worth(state, picked)}, and the game will end" if ends else worth(state, picked)


def result(won: events.Won, name: Namer) -> tuple[str, str]:
    """A headline, and how it came about."""
    names = named(won.winners, name)
    if won.by == "eight":
        return f"{names} wins with a set of eight!", "The gamble came off. Points do not matter."
    if won.by == "survival":
        return f"{names} wins as the last one left!", "Everyone else gambled and lost."
    if len(won.winners) > 1:
        return f"{names} share the win!", f"It is a tie, at {describe_points(won.score)} each."
    return f"{names} wins!", f"Nobody can match {describe_points(won.score)}."


# What has happened to a hand


def since_last_turn(view: View[State]) -> Sequence[Event]:
    recent = list(view.events[-_LONGEST_ROUND:])
    ends = [at for at, event in enumerate(recent) if isinstance(event, events.TurnEnded) and event.seat == view.seat]
    return recent[ends[-1] + 1 :] if ends else recent


def fresh_cards(view: View[State]) -> str:
    """The cards that the viewer drew or was handed last, and has not yet had a turn's end to get used to."""
    fresh = ""
    for event in since_last_turn(view):
        match event:
            case events.Drew(view.seat, cards=cards):
                fresh = cards
            case events.Asked(view.seat, card=card):
                fresh = card or ""
            case events.Gave(other=view.seat):
                fresh += event.card
            case events.Asked(other=view.seat, card=str(lost)) | events.SetPlayed(view.seat, lost):
                fresh = without(fresh, lost)
            case events.Gave(view.seat, card=lost) | events.Discarded(view.seat, lost):
                fresh = without(fresh, lost)
    return fresh


def exchanges(view: View[State], name: Namer = str.title) -> str:
    """What others took from the viewer, and gave back, since the viewer last acted."""
    told = ""
    for event in since_last_turn(view):
        match event:
            case events.Asked(other=view.seat, card=str(card)):
                told += f"{name(event.seat)} took your {name_of(card)}. "
            case events.Gave(other=view.seat):
                told = f"{told.removesuffix('. ')} and gave you {describe_cards(event.card)}. "
            case events.Drew(view.seat) | events.Asked(view.seat) | events.SetPlayed(view.seat):
                told = ""
    return told


# Refusals and warnings


def why_no_action(state: State) -> str:
    """Why the player can neither draw, ask nor gamble now."""
    match state.phase:
        case "refill":
            return f"First draw {state.refill_size} cards, to replace your set."
        case "last":
            return "The deck has run out. All that is left is one last set."
        case "discard":
            return "You have drawn, and that was your action. Now discard a card."
        case "give":
            return "You have asked, and that was your action. Now give a card in return."
    return "You have had this turn’s one action."


def why_no_draw(state: State) -> str:
    if state.phase not in ("act", "refill"):
        return why_no_action(state)
    if not state.discard:
        return "The discard pile is empty."
    return f"You must draw {draw_size(state)}, and the discard pile has only {len(state.discard)}."


def why_no_ask(state: State) -> str:
    if state.phase == "act":
        return "By a house rule you may not ask now, since you asked in your last turn."
    return why_no_action(state)


def why_no_gamble(state: State) -> str:
    return "You cannot gamble after this turn’s set." if state.phase == "act" else why_no_action(state)


def why_no_set(state: State) -> str:
    if state.set_played and state.phase != "last":
        return "You have played this turn’s one set."
    return "You hold no set. It takes three or more of one number, or in a row."


def why_not_done(state: State) -> str:
    if state.phase in ("discard", "give"):
        return f"Pick exactly one card to {state.phase}."
    return "You must take one action: draw, ask or gamble." if state.phase == "act" else why_no_action(state)


def last_draw_warning(state: State) -> str:
    shortage = f"has only {count_cards(len(state.deck))}" if state.deck else "is empty"
    return (
        f"The deck {shortage}, so this draw will end the game.\n\n"
        "Nothing will be drawn. Everyone may lay down one last set, and then the most points win."
    )


def stakes(view: View[State]) -> str:
    state = view.state
    score = state.score(state.player)
    loss = f", and lose your {describe_points(score)}" if score else ""
    paragraphs = [
        f"Gamble everything on {GAMBLE_SIZE} more cards?",
        f"If all eight make one set, you win at once. If not, you are out of the game{loss}.",
        _chance_from_deck(view),
    ]
    if len(state.discard) >= GAMBLE_SIZE:
        cards = describe_cards(state.discard[::-1][:GAMBLE_SIZE])
        outcome = "win" if gamble_odds(view, DISCARD).ways else "loss"
        paragraphs.append(f"The pile would give you {cards}: a sure {outcome}.")
    return "\n\n".join(paragraphs)


def _chance_from_deck(view: View[State]) -> str:
    state = view.state
    if len(state.deck) < GAMBLE_SIZE:
        return "The deck is too short: choosing it draws nothing, and ends the game."
    if not kind_of_set(state.hand(state.player) + WILD * GAMBLE_SIZE):
        return "No three cards can make a set of this hand."
    ways, total = gamble_odds(view, DECK)
    if not ways:
        return "The deck cannot win it: you have seen too many of the cards that you need."
    chance = f"{100 * ways / total:.0f}%" if 10 * ways >= total else f"1 in {round(total / ways):,}"
    return f"Counting the cards that you have not seen, your chance from the deck is {chance}."
