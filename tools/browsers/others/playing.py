"""What any scene may do with the page, whether a host or the website feeds it."""

import random

from tools.browsers.others.webdriver import Browser, Failed, until

CONTROL, ENTER = "\ue009", "\ue007"

_BUTTONS = "[...document.querySelectorAll(arguments[0] + ' button:enabled:not([hidden], [hidden] *)')]"
CHOICES = "[role=group][aria-label=Choices]"
_MOST_CHOICES = 2000


def alert_of(browser: Browser) -> str:
    """What stands in front of the picture, or nothing."""
    return str(browser.evaluate("document.querySelector('#alert:not([hidden])')?.textContent ?? ''"))


def await_alert(browser: Browser, words: str) -> None:
    until(f"an alert that says “{words}”", lambda: words in alert_of(browser))


def await_picture(browser: Browser) -> None:
    until("the picture", lambda: not alert_of(browser) and buttons(browser, "#text"))


def buttons(browser: Browser, within: str = "#parts") -> list[str]:
    return list(browser.evaluate(f"{_BUTTONS}.map((each) => each.textContent)", within))


def push(browser: Browser, label: str, within: str = "#parts") -> bool:
    """Say whether there was such a button."""
    script = f"{_BUTTONS}.filter((each) => each.textContent === arguments[1]).slice(0, 1).map((each) => each.click())"
    return bool(browser.evaluate(script, within, label))


def await_and_push(browser: Browser, label: str) -> None:
    until(f"the button {label}", lambda: push(browser, label))


def click_picture(browser: Browser, x: int, y: int) -> None:
    box = browser.evaluate("document.querySelector('canvas').getBoundingClientRect().toJSON()")
    browser.click(box["x"] + (x + 0.5) * box["width"] / 640, box["y"] + (y + 0.5) * box["height"] / 480)


def play_to_the_end(browser: Browser) -> int:
    """Make choices at random until the victory screen, and say how many."""
    chance, made = random.Random(1), 0

    def act() -> bool:
        nonlocal made
        choices = [label for label in buttons(browser, CHOICES) if not label.startswith("Gamble")]
        if not choices:
            return push(browser, "End Game")  # Eternal asks before a draw that would end the game
        made += push(browser, chance.choice(choices), CHOICES)
        if made > _MOST_CHOICES:
            raise Failed(f"{made} choices have not ended the game")
        return True

    def is_over() -> bool:
        return "Watch Replay" in buttons(browser)

    browser.press(CONTROL, "4")  # the fastest speed
    while not is_over():
        until("a choice or the end of the game", lambda: act() or is_over())
    return made
