"""What kind of error it is to take one action where another is better."""

from remake.rules.eternal.actions import DISCARD, Ask, Discard, Draw, Gamble, Give, PlaySet, Refill, parse


def fault(action: str, better: str) -> str:
    match parse(action), parse(better):
        case Gamble(), _:
            return "gambling on poor odds"
        case _, Gamble():
            return "passing up a good gamble"
        case Ask(), Ask():
            return "asking for the wrong card"
        case Draw(), Ask():
            return "drawing when it was better to ask"
        case PlaySet(), PlaySet():
            return "laying down the wrong set"
        case PlaySet(), _:
            return "laying down a set too soon"
        case _, PlaySet():
            return "holding back a set"
        case _, Draw(source) | Refill(source) if source == DISCARD:
            return "overlooking the discard pile"
        case Ask(), _:
            return "asking when it was better to draw"
        case Discard() | Give(), _:
            return "parting with the wrong card"
    return "taking poor cards from the discard pile"
