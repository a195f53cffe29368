from datetime import date

import pytest

from remake.toolbox.dates import abbreviated_date, long_date, short_date


@pytest.mark.parametrize(
    ("day", "written"),
    [
        (date(1999, 12, 3), ("Friday, December 3, 1999", "Fri, Dec 3, 1999", "12/3/99")),
        (date(2000, 1, 30), ("Sunday, January 30, 2000", "Sun, Jan 30, 2000", "1/30/00")),
    ],
)
def test_a_date_is_written_in_the_macs_three_forms(day, written):
    assert (long_date(day), abbreviated_date(day), short_date(day)) == written
