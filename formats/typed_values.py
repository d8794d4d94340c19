"""Values as people type them on a command line: TOML, but with no quotes around words."""

import json
import tomllib
from collections.abc import Iterator
from datetime import date, time
from typing import Any


def typed_value(text: str) -> Any:
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except (tomllib.TOMLDecodeError, RecursionError, ValueError):
        value = text.strip()
        # Dice, measures and names are written without quotes, in a list too.
        if value.startswith("[") and value.endswith("]") and value.count("[") == 1:
            return [typed_value(each) for each in between_commas(value[1:-1])]
    return text.strip() if isinstance(value, date | time) else value


def as_typed(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def between_commas(text: str) -> Iterator[str]:
    """The parts of a list. A comma in brackets or double quotes parts nothing."""
    start, depth, in_quotes = 0, 0, False
    for at, letter in enumerate(text):
        if letter == '"':
            in_quotes = not in_quotes
        elif not in_quotes:
            depth += (letter in "[{(") - (letter in "]})")
            if letter == "," and not depth:
                yield text[start:at]
                start = at + 1
    yield text[start:]
