"""Units, and the types of number that a user may state."""

from vambrace.formats.measures import (
    DAY,
    HOUR,
    MINUTE,
    POUND,
    ROUND,
    SQUARE,
    Count,
    Feet,
    Grams,
    Name,
    Positive,
    Reach,
    Seconds,
    counted,
    kebab,
)

__all__ = [
    "DAY",
    "HOUR",
    "MINUTE",
    "POUND",
    "ROUND",
    "SQUARE",
    "Count",
    "Feet",
    "Grams",
    "Name",
    "Positive",
    "Reach",
    "Seconds",
    "counted",
    "kebab",
]
