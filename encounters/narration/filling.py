"""The language of templates. A template is text: it can name a field, and nothing else."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from vambrace.components.conditions import condition_words
from vambrace.encounters.views.visibility import Wire
from vambrace.formats.measures import POUND, duration_parts

_TOKEN = re.compile(r"\[|\]|\{[^}]*\}?|[^[\]{]+")
_FIELD = re.compile(r"\{(\w+)(?:([:?#])(.*))?\}")

PHRASES: Mapping[str, str] = {
    "phrase.yes": "yes",
    "phrase.no": "no",
    "phrase.someone": "someone",
    "phrase.square": "({x}, {y})",
    "phrase.line": "from {start} to {end}",
    "phrase.weight": "{pounds} lb",
    "phrase.unstacked": "({value:+} {name}, does not stack)",
    "phrase.round": "{count#round}",
    "phrase.d": "{count} d",
    "phrase.h": "{count} h",
    "phrase.min": "{count} min",
    "phrase.s": "{count} s",
    "one.hit-points": "hit point",
    "one.temporary-hit-points": "temporary hit point",
}
"""The pieces of sentences that no event words for itself."""

Plural = Callable[[int], int]
"""Which of the forms in `{count#one|several}` goes with a number, counting from 0."""


def english_plural(number: int) -> int:
    return 0 if abs(number) == 1 else 1


class Field(NamedTuple):
    name: str
    sign: str | None
    form: str | None


Template = list["str | Field | Template"]


@lru_cache(maxsize=4096)
def parse(text: str) -> Template:
    stack: list[Template] = [[]]
    for token in _TOKEN.findall(text):
        if token == "[":
            stack.append([])
        elif token == "]" and stack[1:]:
            optional = stack.pop()
            stack[-1].append(optional)
        else:
            field = _FIELD.fullmatch(token)
            stack[-1].append(Field(field[1], field[2], field[3]) if field else token)
    return stack[0]


def parts_of(template: Template) -> Iterator[str | Field]:
    for part in template:
        yield from parts_of(part) if isinstance(part, list) else [part]


def is_balanced(text: str) -> bool:
    depth = 0
    for token in _TOKEN.findall(text):
        depth += (token == "[") - (token == "]")
        if depth < 0:
            break
    return depth == 0


class Filler:
    """Fills templates, with a host's `replacements` for our words and phrases."""

    def __init__(
        self, name_of: Callable[[str], str], replacements: Mapping[str, str], plural: Plural
    ) -> None:
        self._name_of = name_of
        self._replacements = replacements
        self._plural = plural

    def fill(self, text: str, fields: Mapping[str, Any], ids: Iterable[str] = ()) -> str | None:
        """None if a field outside brackets is absent. `ids` are the fields with combatants."""
        return self._fill(parse(text), fields, tuple(ids))

    def phrase(self, key: str, /, **fields: object) -> str:
        return self.fill(self._replacements.get(key, PHRASES[key]), fields) or ""

    def plain(self, value: object) -> str:
        if isinstance(value, str):
            return self._replacements.get(f"word.{value}", value)
        if isinstance(value, bool):
            return self.phrase("phrase.yes" if value else "phrase.no")
        if isinstance(value, list):
            if value and isinstance(value[0], dict) and "value" in value[0]:
                return self._modifiers(value)
            return ", ".join(map(self.plain, value))
        if isinstance(value, dict):
            joint = "; " if any(isinstance(each, list) for each in value.values()) else ", "
            return joint.join(f"{self.plain(key)} {self.plain(it)}" for key, it in value.items())
        return str(value)

    def _fill(
        self, template: Template, fields: Mapping[str, Any], ids: tuple[str, ...]
    ) -> str | None:
        parts: list[str] = []
        colon = -1
        for part in template:
            if isinstance(part, list):
                parts.append(self._fill(part, fields, ids) or "")
            elif isinstance(part, Field):
                if (text := self._field(fields, part, part.name in ids)) is None:
                    return None
                parts.append(text)
            else:
                # A viewer who may not see the roll gets only what came of it.
                if colon >= 0 and part.lstrip().startswith("→") and not any(parts[colon + 1 :]):
                    parts[colon], part = parts[colon].rstrip(": "), f" {part.lstrip()}"
                colon = len(parts) if part.rstrip().endswith(":") else -1
                parts.append(part)
        return "".join(parts)

    def _field(self, fields: Mapping[str, Any], field: Field, holds_ids: bool) -> str | None:
        name, form, value = field.name, field.form or "", fields.get(field.name)
        if name == "roll":
            return self._roll(fields)
        if field.sign == "?":
            yes, _, no = form.partition("|")
            return yes if value else no
        if value is None or value in ([], {}):
            return None
        if holds_ids:
            return self._names(value)
        if name == "pool" and fields.get("amount") == 1 and f"one.{value}" in PHRASES:
            return self.phrase(f"one.{value}")
        if field.sign == "#":
            return self._counted(value, form) if isinstance(value, int) else self.plain(value)
        if form == "state":
            ours = fields.get("words") or condition_words(str(value))
            return self._replacements.get(f"condition.{value}", ours)
        if form:
            # A host's template may ask for a form that does not fit the value.
            with suppress(TypeError, ValueError, LookupError, AttributeError):
                return FORMS[form](self, value) if form in FORMS else format(value, form)
        return self.plain(value)

    def _counted(self, number: int, form: str) -> str:
        forms = form.split("|") if "|" in form else [form, f"{form}s"]
        return f"{number} {forms[min(self._plural(number), len(forms) - 1)]}"

    def _names(self, ids: str | list[str]) -> str:
        return ", ".join(map(self._name_of, [ids] if isinstance(ids, str) else ids))

    def _words(self, name: str) -> str:
        return self._replacements.get(f"word.{name}", name.replace("-", " "))

    def _square(self, square: list[int]) -> str:
        return self.phrase("phrase.square", x=square[0], y=square[1])

    def _last(self, path: list[list[int]]) -> str:
        return self._square(path[-1])

    def _line(self, ends: list[int]) -> str:
        return self.phrase("phrase.line", start=self._square(ends), end=self._square(ends[2:]))

    def _weight(self, grams: int) -> str:
        return self.phrase("phrase.weight", pounds=round(grams / POUND), kilograms=grams // 1000)

    def _duration(self, seconds: int) -> str:
        parts = duration_parts(seconds)
        return " ".join(self.phrase(f"phrase.{unit}", count=count) for count, unit in parts)

    def _modifiers(self, modifiers: Iterable[Wire]) -> str:
        return " ".join(
            self.phrase("phrase.unstacked", value=each["lost"], name=each["name"])
            if each.get("lost")
            else f"{each['value']:+} {self.plain(each['name'])}"
            for each in modifiers
        )

    def _roll(self, event: Mapping[str, Any]) -> str | None:
        if "faces" not in event:
            return None
        if not event["faces"] and not event["modifiers"]:
            return str(event["total"])
        faces = f" [{', '.join(map(str, event['faces']))}]" if event["faces"] else ""
        dice = re.sub("^1d", "d", event["dice"])
        text = f"{dice}{faces}{'*' if event.get('given') else ''}"
        if event["modifiers"]:
            text += f" {self._modifiers(event['modifiers'])}"
        bare = event["faces"] == [event["total"]] and not event["modifiers"]
        return text if bare else f"{text} = {event['total']}"


FORMS: Mapping[str, Callable[[Filler, Any], str]] = {
    "names": Filler._names,
    "words": Filler._words,
    "square": Filler._square,
    "last": Filler._last,
    "line": Filler._line,
    "weight": Filler._weight,
    "duration": Filler._duration,
}
"""What may follow the colon in `{field:form}`, besides `state` and a number's format."""
