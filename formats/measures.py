"""Distances, durations, weights and names, as people write them and as we store them."""

import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from vambrace.ecs.errors import quoted

SQUARE = 5
ROUND = 6
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

MAX_FEET = 1_000_000
MAX_SECONDS = 3660 * DAY
MAX_GRAMS = 10**12

POUND = Fraction("453.59237")


def _units(table: Mapping[str, int | Fraction]) -> dict[str, int | Fraction]:
    return {name: size for names, size in table.items() for name in names.split()}


# A square is 5 ft or 1.5 m, so the table's metre is a little longer than a real one.
DISTANCES = _units(
    {
        "ft foot feet": 1,
        "m metre metres meter meters": Fraction(10, 3),
        "km": Fraction(10_000, 3),
        "sq square squares": SQUARE,
    }
)
DURATIONS = _units(
    {
        "s sec second seconds": 1,
        "round rounds": ROUND,
        "min mins minute minutes": MINUTE,
        "h hr hrs hour hours": HOUR,
        "d day days": DAY,
        "week weeks": 7 * DAY,
        "year years": 365 * DAY,
    }
)
WEIGHTS = _units({"g": 1, "kg": 1000, "lb lbs pound pounds": POUND})


def _measure(text: object, units: Mapping[str, int | Fraction], limit: int, example: str) -> int:
    match = re.fullmatch(r"(-?\d{1,15}(?:\.\d{1,6})?)\s*([a-z]+)\.?", str(text).strip().lower())
    if not match or match[2] not in units:
        raise ValueError(f"expected a number and a unit, such as {example}, not {quoted(text)}")
    amount = int(Fraction(match[1]) * units[match[2]])
    if amount < 0:
        raise ValueError(f"expected 0 or more, not {quoted(text)}")
    if amount > limit:
        raise ValueError(f"{quoted(text)} is past the limit of {limit:,} {next(iter(units))}")
    return amount


def feet(text: object) -> int:
    return _measure(text, DISTANCES, MAX_FEET, "'30 ft', '9 m' or '6 squares'")


def seconds(text: object) -> int:
    return _measure(text, DURATIONS, MAX_SECONDS, "'3 rounds', '10 min', '8 h' or '2 days'")


def grams(text: object) -> int:
    return _measure(text, WEIGHTS, MAX_GRAMS, "'3 lb' or '1.5 kg'")


def _in_base_unit(value: object, unit: str) -> object:
    return f"{value} {unit}" if re.fullmatch(r"\s*-?[\d.]+\s*", str(value)) else value


def kebab(text: object) -> str:
    """`Left Arm` and `left_arm` are both `left-arm`."""
    if not isinstance(text, str):
        raise ValueError(f"expected a name, not {quoted(text)}")
    return _kebab(text) if len(text) <= 100 else _kebab.__wrapped__(text)


@lru_cache(maxsize=8192)
def _kebab(text: str) -> str:
    return re.sub(r"[\s_]+", "-", unicodedata.normalize("NFKC", text).strip().casefold())


def counted(number: int, one: str, several: str = "") -> str:
    """`1 round`, `2 rounds`."""
    return f"{number} {one if abs(number) == 1 else several or one + 's'}"


def duration_parts(total: int) -> list[tuple[int, str]]:
    """Counts and units. Below ten minutes it is in rounds, unless it is whole minutes."""
    if total % ROUND == 0 and total % MINUTE and total < 10 * MINUTE:
        return [(total // ROUND, "round")]
    parts = []
    for unit, size in (("d", DAY), ("h", HOUR), ("min", MINUTE), ("s", 1)):
        count, total = divmod(total, size)
        parts += [(count, unit)] if count else []
    return parts or [(0, "s")]


# `read` is how the input reader turns what was written into the stored value.
Feet = Annotated[int, Meta(le=MAX_FEET, extra={"read": lambda v: feet(_in_base_unit(v, "ft"))})]
Reach = Annotated[int, Meta(le=200, extra={"read": lambda v: feet(_in_base_unit(v, "ft"))})]
Seconds = Annotated[
    int, Meta(le=MAX_SECONDS, extra={"read": lambda v: seconds(_in_base_unit(v, "s"))})
]
Grams = Annotated[int, Meta(le=MAX_GRAMS, extra={"read": lambda v: grams("0 g" if v == 0 else v)})]
Name = Annotated[str, Meta(extra={"read": kebab})]
Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]
