"""Picks one fight out of a long log, by line, by message or by time."""

import re
from datetime import datetime, timedelta

from msgspec.structs import replace

from vambrace.ecs.errors import BadInput, quoted
from vambrace.replays.logs.chat.dates import Dates, has_clock
from vambrace.replays.logs.chat.rolls import ChatLog

_NUMBERED = re.compile(r"(?:(line|message) ?)?(\d{1,9})", re.IGNORECASE)
_CLOCK_ALONE = re.compile(r"[\d:]+ ?(?:[ap]m)?", re.IGNORECASE)


def pick(log: ChatLog, start: str | None = None, end: str | None = None) -> ChatLog:
    """The entries from `start` to `end`, both included.

    Each is a line ("120"), a message ("message 40") or a time ("2026-03-14 20:41", "8:41 PM").
    """
    if not (start or end):
        return log
    try:
        kept = _span(log, start, end, swapped=False)
        if log.unsure_date and kept != _span(log, start, end, swapped=True):
            raise BadInput(
                f"nothing in the log says which number of {log.unsure_date} is the day, "
                "and that changes what is picked; pick by line"
            )
        if not kept:
            raise BadInput(f"nothing is logged from {start or 'the start'} to {end or 'the end'}")
    except BadInput as error:
        raise error.in_file(log.file) from None
    return replace(log, entries=log.entries[kept.start : kept.stop])


def _span(log: ChatLog, start: str | None, end: str | None, swapped: bool) -> range:
    first = min(_within(log, start, swapped, is_end=False), default=len(log.entries))
    return range(first, max(_within(log, end, swapped, is_end=True), default=-1) + 1)


def _within(log: ChatLog, bound: str | None, swapped: bool, *, is_end: bool) -> list[int]:
    """The indexes of the entries that are nearest to `bound`, or inside it."""
    if not bound:
        return list(range(len(log.entries)))
    if numbered := _NUMBERED.fullmatch(bound.strip()):
        by_message, limit = (numbered[1] or "").lower() == "message", int(numbered[2])
        numbers = [entry.message if by_message else entry.line for entry in log.entries]
        # The lines of messages.db are not in the order of play, so only the nearest one counts.
        inside = [n for n in numbers if (n <= limit if is_end else n >= limit)]
        nearest = (max if is_end else min)(inside, default=None)
        return [index for index, number in enumerate(numbers) if number == nearest]
    times = {
        index: _swap(entry.time) if swapped else entry.time
        for index, entry in enumerate(log.entries)
        if entry.time
    }
    if not times:
        raise BadInput("this log has no times that can be read; pick by line")
    since, until = _period(bound.strip(), min(times.values()), max(times.values()))
    return [index for index, time in times.items() if (time < until if is_end else time >= since)]


def _swap(time: datetime) -> datetime:
    return time.replace(month=time.day, day=time.month) if time.day <= 12 else time


def _period(bound: str, first: datetime, last: datetime) -> tuple[datetime, datetime]:
    """The day, the minute or the second that `bound` names."""
    dates = Dates([bound])
    if dates.unsure:
        raise BadInput(f"{quoted(bound)} can be read two ways; write the year first: 2026-03-14")
    length = timedelta(days=1)
    if has_clock(bound):
        length = timedelta(seconds=1 if bound.count(":") > 1 else 60)
    if _CLOCK_ALONE.fullmatch(bound):
        if first.date() != last.date():
            raise BadInput(f"the log has more than one day, so {quoted(bound)} needs its date")
        bound = f"{first.date()} {bound}"
    time = dates.read(bound)
    if time is None or time.year == datetime.max.year:
        raise BadInput(f"{quoted(bound)} is not a line, or a time such as 2026-03-14 20:41")
    return time, time + length
