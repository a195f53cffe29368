"""Dates as an American Macintosh wrote them, whatever the language of the computer that runs us."""

import datetime

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def long_date(date: datetime.date) -> str:
    """For a sentence: Friday, December 3, 1999."""
    return f"{_DAYS[date.weekday()]}, {_MONTHS[date.month - 1]} {date.day}, {date.year}"


def abbreviated_date(date: datetime.date) -> str:
    """For a list, as in the Finder: Fri, Dec 3, 1999."""
    return f"{_DAYS[date.weekday()][:3]}, {_MONTHS[date.month - 1][:3]} {date.day}, {date.year}"


def short_date(date: datetime.date) -> str:
    """For a narrow column: 12/3/99."""
    return f"{date.month}/{date.day}/{date.year % 100:02}"
