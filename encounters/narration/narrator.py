"""Puts events into words, from the `told` template of each. No wording is ever stored."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from vambrace.components.conditions import condition_words
from vambrace.ecs.text import printable as printable
from vambrace.encounters.narration.story_order import StoryOrder
from vambrace.encounters.views.visibility import Wire
from vambrace.formats.measures import POUND, counted, format_duration

_TOKEN = re.compile(r"\[|\]|\{[^}]*\}|[^[\]{]+")
_FIELD = re.compile(r"\{(\w+)(?:([:?#])(.*))?\}")

_ONE_OF_A_POOL = {"hit-points": "hit point", "temporary-hit-points": "temporary hit point"}

Template = list["str | Template"]


class Line(NamedTuple):
    event: Wire
    text: str


def format_modifiers(modifiers: Iterable[Wire]) -> str:
    return " ".join(
        f"({each['lost']:+} {each['name']}, does not stack)"
        if each.get("lost")
        else f"{each['value']:+} {each['name']}"
        for each in modifiers
    )


def _format_roll(event: Mapping[str, Any]) -> str | None:
    if "faces" not in event:
        return None
    if not event["faces"] and not event["modifiers"]:
        return str(event["total"])
    faces = f" [{', '.join(map(str, event['faces']))}]" if event["faces"] else ""
    dice = re.sub("^1d", "d", event["dice"])
    text = f"{dice}{faces}{'*' if event.get('given') else ''}"
    if event["modifiers"]:
        text += f" {format_modifiers(event['modifiers'])}"
    bare = event["faces"] == [event["total"]] and not event["modifiers"]
    return text if bare else f"{text} = {event['total']}"


_FORMATS: Mapping[str, Callable[[Any], str]] = {
    "state": condition_words,
    "line": lambda ends: "from ({}, {}) to ({}, {})".format(*ends),
    "duration": format_duration,
    "words": lambda value: value.replace("-", " "),
    "square": lambda square: f"({square[0]}, {square[1]})",
    "last": lambda path: f"({path[-1][0]}, {path[-1][1]})",
    "weight": lambda grams: f"{round(grams / POUND)} lb",
}


@cache
def _parse(told: str) -> Template:
    stack: list[Template] = [[]]
    for token in _TOKEN.findall(told):
        if token == "[":
            stack.append([])
        else:
            part = stack.pop() if token == "]" and stack[1:] else token
            stack[-1].append(part)
    return stack[0]


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        if value and isinstance(value[0], dict) and "value" in value[0]:
            return format_modifiers(value)
        return ", ".join(map(_plain, value))
    if isinstance(value, dict):
        joint = "; " if any(isinstance(each, list) for each in value.values()) else ", "
        return joint.join(f"{key} {_plain(each)}" for key, each in value.items())
    return str(value)


class Narrator:
    def __init__(self, names: Mapping[str, str]) -> None:
        """`names` gives each combatant's name, by id."""
        self._names = names
        self.order = StoryOrder()

    def lines(self, events: list[Wire]) -> Iterator[Line]:
        self.note_leavers(events)
        return (Line(event, self.tell(event)) for event in self.order.worth_telling(events))

    def note_leavers(self, events: list[Wire]) -> None:
        """Remember the names of combatants who have left, since no view has them."""
        if left := {e["actor"]: e["name"] for e in events if e["event"] == "combatant-left"}:
            self._names = {**left, **self._names}

    def tell(self, event: Mapping[str, Any]) -> str:
        kind = self.order.kind_of(event)
        text = self._fill(_parse(kind.told), event) if kind.told else None
        if text is None:
            fields = {key: value for key, value in event.items() if key not in ("event", "rule")}
            text = f"{event['event']}: {_plain(fields)}"
        return printable(text)

    def _fill(self, template: Template, event: Mapping[str, Any]) -> str | None:
        """The filled template, or None if one of its own fields is absent."""
        parts: list[str] = []
        colon = -1
        for part in template:
            if isinstance(part, list):
                parts.append(self._fill(part, event) or "")
            elif match := _FIELD.fullmatch(part):
                if (text := self._field(event, *match.groups())) is None:
                    return None
                parts.append(text)
            else:
                # A viewer who may not see the roll gets only what came of it.
                if colon >= 0 and part.lstrip().startswith("→") and not any(parts[colon + 1 :]):
                    parts[colon], part = parts[colon].rstrip(": "), f" {part.lstrip()}"
                colon = len(parts) if part.rstrip().endswith(":") else -1
                parts.append(part)
        return "".join(parts)

    def _field(
        self, event: Mapping[str, Any], name: str, sign: str | None, form: str
    ) -> str | None:
        value = event.get(name)
        if name == "roll":
            return _format_roll(event)
        if sign == "?":
            yes, _, no = form.partition("|")
            return yes if value else no
        if value is None or value in ([], {}):
            return None
        if name in ("actor", "target"):
            return self._names.get(value, str(value))
        if form == "names":
            return ", ".join(self._names.get(each, each) for each in value)
        if name == "pool" and event.get("amount") == 1 and value in _ONE_OF_A_POOL:
            return _ONE_OF_A_POOL[value]
        if sign == "#":
            return counted(value, *form.split("|"))
        if not form:
            return _plain(value)
        if form == "state" and event.get("words"):
            return _plain(event["words"])
        return _FORMATS[form](value) if form in _FORMATS else format(value, form)
