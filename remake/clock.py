"""The one place that asks what day it is, so that a seeded run can fix the date as well."""

import datetime


def today() -> datetime.date:
    return datetime.date.today()
