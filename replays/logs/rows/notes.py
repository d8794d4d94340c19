"""The `Notes` of a row: what a map would give, options, and any other field of a command."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct

from vambrace.formats.measures import feet, kebab

_NOTE = re.compile(r'(?:"(?:[^"\\]|\\.)*+"|[^,;\n])++')
_FIELD = re.compile(r"([A-Za-z][\w -]*+)=(.*)", re.DOTALL)
_PLAIN = re.compile(r"[\w.+/-]+(?: [\w.+/-]+)*")
_AMOUNT = re.compile(r"(.+?)[\s:]+\(?[+-]?([0-9]{1,6})\)?")
_FLANKING = frozenset({"flanking", "flank", "flanks", "flanked"})
_CHARGE = frozenset({"charge", "charges", "charging"})
_DEGREES = {"1/4": "quarter", "1/2": "half", "3/4": "three-quarters", "9/10": "nine-tenths"}
_GRADED = {"cover": "half", "concealment": "half"}
"""The facts that have a degree, and the degree that the bare word means."""
_LISTS = {"catches": "targets", "provokes": "openings"}
_LONGEST = 200
"""Only `field=value` is longer."""


class Notes(Struct):
    fields: dict[str, Any] = {}
    """As a command takes them, but combatants are named as they were written."""
    charge: bool = False
    unknown: list[str] = []
    """Each note that was not understood, or that contradicts an earlier one."""


def read_notes(text: str, options: Collection[str] = (), gaits: Collection[str] = ()) -> Notes:
    """`options` and `gaits` are the names that the rules in play have."""
    notes = Notes()
    for note in _split(text):
        if kebab(note) in _CHARGE:
            notes.charge = True
        elif not ((found := _meaning(note, options, gaits)) and _add(notes.fields, *found)):
            notes.unknown.append(note)
    return notes


def _split(text: str) -> Iterator[str]:
    """A comma in quotes or brackets parts nothing."""
    parts: list[str] = []
    depth = 0
    for part in _NOTE.findall(text):
        parts.append(part)
        bare = re.sub(r'"(?:[^"\\]|\\.)*+"', "", part)
        depth += sum(map(bare.count, "[{")) - sum(map(bare.count, "]}"))
        if depth <= 0:
            yield from filter(None, [",".join(parts).strip()])
            parts, depth = [], 0
    yield from filter(None, map(str.strip, parts))


def _meaning(note: str, options: Collection[str], gaits: Collection[str]) -> tuple[str, Any] | None:
    if field := _FIELD.fullmatch(note):
        return kebab(field[1]).replace("-", "_"), _value(field[2].strip())
    if len(note) > _LONGEST:
        return None
    word, (first, *rest) = kebab(note), note.split(maxsplit=1)
    first, after = kebab(first).rstrip(":"), "".join(rest)
    if word in _FLANKING:
        return "flanking", True
    if word == "into-melee":
        return "into_melee", True
    if word in options:
        return "options", {word: True}
    if word in gaits:
        return "gait", word
    if word in ("5-ft-step", "5-foot-step") and "step" in gaits:
        return "gait", "step"
    if first in _LISTS and after:
        return _LISTS[first], [name.strip() for name in after.split("+")]
    if first == "aim" and after:
        return "aim", kebab(after).removeprefix("at-")
    if dc := re.fullmatch(r"dc-?([0-9]{1,6})", word):
        return "dc", int(dc[1])
    degree, _, fact = word.rpartition("-")
    if fact in _GRADED and degree != "no":
        return fact, _DEGREES.get(degree, degree) or _GRADED[fact]
    if (amount := _AMOUNT.fullmatch(note)) and kebab(amount[1]) in options:
        return "options", {kebab(amount[1]): int(amount[2])}
    with suppress(ValueError):
        measure = after if first in ("at", "range", "distance") else note
        return "distance", feet(re.sub(r"'$", " ft", measure))
    return None


def _value(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _add(fields: dict[str, Any], name: str, value: Any) -> bool:
    """False if an earlier note says otherwise."""
    held = fields.setdefault(name, value)
    if isinstance(held, dict) and isinstance(value, dict):
        return all(held.setdefault(key, each) == each for key, each in value.items())
    return bool(held == value)


def write_notes(fields: Mapping[str, Any]) -> str:
    """The notes that `read_notes` reads as these fields of a command."""
    return ", ".join(note for name, value in fields.items() for note in _written(name, value))


def _written(name: str, value: Any) -> Iterator[str]:
    lists = {field: word for word, field in _LISTS.items()}
    if name == "options" and isinstance(value, Mapping | list):
        amounts = value if isinstance(value, Mapping) else dict.fromkeys(value, True)
        for option, amount in amounts.items():
            if isinstance(amount, int) and amount is not False and amount >= 0:
                yield option.replace("-", " ") + ("" if amount is True else f" {amount}")
            else:
                yield f"options={json.dumps({option: amount}, ensure_ascii=False)}"
    elif name in ("flanking", "into_melee") and value is True:
        yield name.replace("_", " ")
    elif name == "distance" and isinstance(value, int):
        yield f"{value} ft"
    elif name == "dc":
        yield f"DC {value}" if value >= 0 else f"dc={value}"
    elif name in _GRADED and _is_plain(value):
        yield f"{value} {name}"
    elif name == "aim" and _is_plain(value):
        yield f"aim {value}"
    elif name == "gait" and _is_plain(value):
        yield value
    elif name in lists and value and all(_is_plain(each) and "+" not in each for each in value):
        yield f"{lists[name]} {' + '.join(value)}"
    else:
        yield f"{name}={value if _is_plain(value) else json.dumps(value, ensure_ascii=False)}"


def _is_plain(value: object) -> bool:
    """Whether it reads back the same without quotes."""
    return isinstance(value, str) and bool(_PLAIN.fullmatch(value)) and _value(value) == value
