"""The values of a sweep: a list such as `1d6,2d6`, or a range such as `30..70`."""

import re
from collections.abc import Iterable
from decimal import Decimal
from itertools import count, islice
from typing import Any, NamedTuple

from vambrace.ecs.errors import BadInput, quoted
from vambrace.formats.typed_values import between_commas, typed_value

MAX_LISTED = 100
MAX_FIRST_TRIES = 12

_NUMBER = re.compile(r"((?<![\w.])-)?(\d{1,9}(?:\.\d{1,6})?)(?!\d)")
_HOLE = "\0"


class Listed(NamedTuple):
    """Every one of them is tried."""

    values: list[Any]

    @property
    def size(self) -> int:
        return len(self.values)

    @property
    def ordered(self) -> bool:
        """Whether a value's neighbours in the list are those nearest to it."""
        numbers = all(type(each) in (int, float) for each in self.values)
        return numbers and self.values == sorted(self.values)

    def at(self, position: int) -> Any:
        return self.values[position]

    def first_tries(self) -> list[int]:
        return list(range(self.size))

    def skips(self, low: int, high: int) -> bool:
        """Whether there are values between those at two positions."""
        return bool(self.values[high] - self.values[low] != 1)


class Span(NamedTuple):
    """Numbers a step apart, or text that differs in one number. A wide one is sampled."""

    numbers: range
    decimals: int = 0
    form: str = _HOLE

    @property
    def size(self) -> int:
        return len(self.numbers)

    @property
    def ordered(self) -> bool:
        return True

    def at(self, position: int) -> Any:
        number = Decimal(self.numbers[position]).scaleb(-self.decimals)
        return typed_value(self.form.replace(_HOLE, f"{number:f}"))

    def first_tries(self) -> list[int]:
        """Both ends, and round numbers between."""
        last = self.size - 1
        strides = (digit * 10**power for power in count() for digit in (1, 2, 5))
        stride = next(each for each in strides if last < each * MAX_FIRST_TRIES)
        first = -self.numbers.start % stride if self.numbers.step == 1 else 0
        return sorted({0, *range(first, last, stride), last})

    def skips(self, low: int, high: int) -> bool:
        return self.numbers[high] - self.numbers[low] != 1


Values = Listed | Span


def values_of(given: str | Iterable[Any], place: str) -> Values:
    if isinstance(given, range) and given:
        return Span(given if given.step > 0 else given[::-1])
    if isinstance(given, str):
        parts = list(between_commas(given))
        if not all(map(str.strip, parts)):
            raise BadInput("a value is empty; expected values like 1,2,3 or 30..70", place)
        if any(".." in each and '"' not in each for each in parts):
            if len(parts) > 1 or given.count("..") > 1:
                raise BadInput("give either a list or one range", place)
            return _span(given, place)
        given = map(typed_value, parts)
    values = list(islice(given, MAX_LISTED + 1))
    if not 1 <= len(values) <= MAX_LISTED:
        raise BadInput(f"expected 1 to {MAX_LISTED} values, or a range", place)
    values = list({repr(each): each for each in values}.values())
    return Listed(sorted(values) if all(type(each) in (int, float) for each in values) else values)


def _span(text: str, place: str) -> Span:
    first, _, last = (each.strip() for each in text.partition(".."))
    if _NUMBER.fullmatch(first) and (number := _NUMBER.match(last)):
        # The unit may be written once, as in `20..60 ft`.
        first += last[number.end() :]
    starts, ends = list(_NUMBER.finditer(first)), list(_NUMBER.finditer(last))
    for start, end in zip(starts, ends, strict=False):
        form = first[: start.start()] + _HOLE + first[start.end() :]
        if form == last[: end.start()] + _HOLE + last[end.end() :]:
            decimals = max(len(each[0].partition(".")[2]) for each in (start, end))
            low, high = sorted(int(Decimal(each[0]).scaleb(decimals)) for each in (start, end))
            return Span(range(low, high + 1), decimals, form)
    cause = f"the ends of {quoted(text)} must differ in one number, as in 30..70 or 1d6..4d6"
    raise BadInput(cause, place)
