"""The logarithm of the odds of winning, in whole numbers.

Appeals are measured in it, so that a leaning counts for as much in a close game as in a lopsided one, and none
outweighs a win.
"""

THOUSANDTH = 1 << 20  # In an even game, 40 thousandths are a point of the chance of winning.

_LOG_2 = 693 * THOUSANDTH


def log_odds(part: int, whole: int) -> int:
    return _logarithm(part + 1) - _logarithm(max(0, whole - part) + 1)


def _logarithm(number: int) -> int:
    """The natural one. Between powers of two it follows the parabola x(4 - x)/3, which is right to 0.01."""
    whole = number.bit_length() - 1
    power, part = 1 << whole, number - (1 << whole)
    return _LOG_2 * whole + _LOG_2 * part * (4 * power - part) // (3 * power * power)
