"""Reads the times of messages, however their locale writes them."""

import re
from collections.abc import Iterable
from datetime import datetime

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = re.compile(
    r"(?<![\d.])(\d\d?)[:.h](\d\d)(?:[:.](\d\d))?(?:\.\d{3}Z?)?\s*(?:([ap])\.?\s?m\.?)?$", re.I
)
_YEAR_FIRST = re.compile(r"(\d{4})[-/.] ?(\d\d?)[-/.] ?(\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"(?<!\d)(\d\d?)([-/.]) ?(\d\d?)[-/.] ?(\d{4}|\d\d)(?!\d)")
_NAMED = re.compile(
    rf"(?:(\d\d?)[a-z.]{{0,2}}[ -])?({'|'.join(_MONTHS)})[a-z]*+\.?,?[ -]"
    r"(?:(\d\d?)[a-z]{0,2},? )?(\d{4})",
    re.IGNORECASE,
)


def from_timestamp(milliseconds: float) -> datetime | None:
    """In this machine's time zone, as the program that stored it would show it here."""
    return datetime.fromtimestamp(milliseconds // 1000) if 0 < milliseconds < 1e13 else None


def has_clock(stamp: str) -> bool:
    return bool(_CLOCK.search(stamp))


class Dates:
    """The times of one log. Whether day or month is first is settled by all its dates together."""

    def __init__(self, stamps: Iterable[str] = ()) -> None:
        self.day_first = False
        self.unsure = ""
        """A date that could be read both ways, if none of them settles it."""
        self._last: datetime | None = None
        for stamp in stamps:
            if _YEAR_FIRST.search(stamp) or not (date := _YEAR_LAST.search(stamp)):
                continue
            first, second = int(date[1]), int(date[3])
            # No locale writes the month first with dots.
            if first > 12 or second > 12 or date[2] == ".":
                self.day_first, self.unsure = second <= 12, ""
                break
            if first != second:
                self.unsure = self.unsure or date[0]

    def read(self, stamp: str) -> datetime | None:
        """A time with no date is on the day of the one before. None if it is no time."""
        stamp = " ".join(stamp.split())
        clock = _CLOCK.search(stamp)
        try:
            day = self._day(stamp[: clock.start()] if clock else stamp)
            if day is None or clock is None:
                return day
            hour = int(clock[1])
            if clock[4]:
                hour = hour % 12 + (12 if clock[4] in "pP" else 0)
            self._last = day.replace(hour=hour, minute=int(clock[2]), second=int(clock[3] or 0))
        except ValueError:
            return None
        return self._last

    def _day(self, text: str) -> datetime | None:
        if date := _YEAR_FIRST.search(text):
            return datetime(int(date[1]), int(date[2]), int(date[3]))
        if date := _YEAR_LAST.search(text):
            day, month = (date[1], date[3]) if self.day_first else (date[3], date[1])
            return datetime(int(date[4].rjust(3, "0").rjust(4, "2")), int(month), int(day))
        if (date := _NAMED.search(text)) and (day := date[1] or date[3]):
            return datetime(int(date[4]), _MONTHS.index(date[2].lower()) + 1, int(day))
        return None if text else self._last
