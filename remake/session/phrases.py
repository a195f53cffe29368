"""What the people at a hosted game can say to each other. There is no free text, so nothing needs policing."""

from typing import NamedTuple

PHRASES = (
    ("Hello!", "Good luck!"),
    ("Well played!", "Ouch!", "Oops!", "That was close!", "Thank you!"),
    ("Let me think…", "It’s your turn!", "Back in a minute."),
    ("Good game!", "One more?", "I have to go."),
)  # in the groups of their menu


class Saying(NamedTuple):
    number: int  # counted through the whole party, so that a screen knows which it has shown
    seat: str | None  # None for a host who does not play exactly one
    phrase: str
