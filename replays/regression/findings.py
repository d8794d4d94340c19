"""Finds the first value in which two runs of one command differ, and puts it into words."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from vambrace.components.turns import TIMER
from vambrace.ecs.text import printable
from vambrace.encounters.narration.narrator import Narrator
from vambrace.encounters.views.visibility import Wire
from vambrace.replays.rerun.compared_values import State, is_modifier_list, values_of

ENGINE = "engine"
"""Stands for the rule where no rule can be blamed."""
SEVERAL = "several rules"

_NAMING = ("armor", "part", "pool", "check", "purpose", "condition")
_IDENTITY = ("event", "actor", "target", "armor", "pool", "check", "purpose", "condition")
_WORDS = {"dr": "DR", "ac": "AC", "dc": "DC"}


class Effects(Struct, frozen=True):
    """What one command did, with all its answers."""

    events: list[Wire]
    state: State
    rejection: str | None = None
    rejected_by: str | None = None


class Finding(Struct, frozen=True):
    """The first value that differs when a command runs again. Its consequences are left out."""

    step: int
    round: int
    rule: str
    field: str
    was: object
    now: object
    text: str
    """Where and what, such as "Vex hits Guard's torso: vest DR 4, was 2"."""

    def __str__(self) -> str:
        return f"round {self.round}, {self.text} ({self.rule})"


class Mismatch(Struct, frozen=True):
    field: str
    was: object
    now: object
    text: str
    suspects: list[str]
    """The rules that the differing values name, the likeliest first."""
    of_state: bool = False

    def found_at(self, step: int, round: int, rule: str) -> Finding:
        return Finding(step, round, rule, self.field, self.was, self.now, self.text)


class Comparer:
    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = names
        self._narrator = Narrator(names)

    def first_mismatch(self, command: Wire, was: Effects, now: Effects) -> Mismatch | None:
        if now.rejection is not None:
            text = f"{self._describe_command(command)} is now refused: {printable(now.rejection)}"
            return Mismatch(f"{command['do']}.legal", True, False, text, _named(now.rejected_by))
        for index, (old, new) in enumerate(zip_longest(was.events, now.events)):
            if old != new and (mismatch := self._in_events(was.events, now.events, index)):
                scene = self._context(command, was.events[: index + 1])
                return replace(mismatch, text=f"{scene}: {mismatch.text}")
        for key in sorted(was.state.keys() | now.state.keys()):
            if was.state.get(key) != now.state.get(key):
                return self._in_state(command, key, was.state.get(key), now.state.get(key))
        return None

    def _in_events(self, was: Sequence[Wire], now: Sequence[Wire], index: int) -> Mismatch | None:
        old, new = (events[index] if index < len(events) else None for events in (was, now))
        if old and new and _identity(old) == _identity(new):
            return self._in_fields(old, new)
        # If the recorded event still comes later, then the new one is what has been added.
        added = old is None or _identity(old) in map(_identity, now[index:])
        event = new if added and new else old
        assert event is not None
        told = self._narrator.tell(event).rstrip(".")
        suspects = _named(event.get("source"), event.get("rule"), *_named((new or {}).get("rule")))
        present = event is new
        text = f"{'now' if present else 'no longer'} “{told}”"
        return Mismatch(event["event"], not present, present, text, suspects)

    def _in_fields(self, old: Wire, new: Wire) -> Mismatch | None:
        before, after = values_of(old), values_of(new)
        fields = [field for field in before | after if before.get(field) != after.get(field)]
        suspects: list[str] = []
        for field in filter(is_modifier_list, fields):
            was, now = before.get(field, {}), after.get(field, {})
            suspects += [rule for rule in was | now if was.get(rule) != now.get(rule)]
        if not suspects:
            fields = [field for field in fields if not is_modifier_list(field)]
        if not fields:
            return None
        # A number says more than the modifiers that add up to it, or the outcome that it leads to.
        field = min(fields, key=lambda each: (each == "rule", not _is_number(before, after, each)))
        suspects += _named(new.get("source"), new.get("rule"), old.get("source"), old.get("rule"))
        kind = old["event"].removesuffix("-rolled").replace("-", " ")
        subject = next((old[key] for key in _NAMING if key in old and key != field), kind)
        label = f"{_format(subject)} {_words(field)}"
        text = f"{label} {_format(after.get(field))}, was {_format(before.get(field))}"
        return Mismatch(
            f"{old['event']}.{field}", before.get(field), after.get(field), text, suspects
        )

    def _in_state(
        self, command: Wire, key: tuple[tuple[str, ...], str], was: object, now: object
    ) -> Mismatch:
        path, name = key
        owner = [f"{self._name(path[1])}'s"] if path else []
        thing = [*path[3:], *(["timer"] if TIMER in path[::2] else [])]
        label = " ".join([*owner, *thing, _words(name)])
        text = printable(
            f"after {self._describe_command(command)}: {label} {_format(now)}, was {_format(was)}"
        )
        return Mismatch(f"{path[-2] if path else 'fight'}.{name}", was, now, text, [], True)

    def _context(self, command: Wire, events: Sequence[Wire]) -> str:
        """The attack or the turn within which the last of `events` falls, or else the command."""
        part = None
        for event in reversed(events):
            if field := self._narrator.order.kind_of(event).locates:
                part = part or event.get(field)
            elif event["event"] == "attack-rolled" and "target" in event:
                part = part or event.get("aim")
                verb = "attacks" if event is events[-1] or event["outcome"] == "miss" else "hits"
                struck = self._name(event["target"]) + (f"'s {part}" if part else "")
                return f"{self._name(event['actor'])} {verb} {struck}"
            elif event["event"] == "turn-started" and event is not events[-1]:
                return f"as {self._name(event['actor'])}'s turn begins"
            elif event["event"] == "round-started" and event is not events[-1]:
                return f"as round {event['round']} begins"
        return self._describe_command(command)

    def _describe_command(self, command: Wire) -> str:
        if command["do"] == "begin":
            return "the start"
        who = self._name(command["actor"]) if "actor" in command else "the GM"
        on = f" on {self._name(command['target'])}" if command.get("target") else ""
        return f"{who}'s {command['do']}{on}"

    def _name(self, combatant: str) -> str:
        return printable(self._names.get(combatant, combatant))


def _identity(event: Wire) -> tuple[object, ...]:
    return tuple(event.get(field) for field in _IDENTITY)


def _named(*rules: str | None) -> list[str]:
    return [rule for rule in rules if rule]


def _is_number(before: Wire, after: Wire, field: str) -> bool:
    return type(after.get(field, before.get(field))) is int


def _words(field: str) -> str:
    return _WORDS.get(field, field.replace("_", " "))


def _format(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_format(each)}" for key, each in value.items()) or "none"
    if isinstance(value, list):
        # Inner lists, such as the squares of a path, stay apart.
        parts = (
            f"({_format(each)})" if isinstance(each, list) else _format(each) for each in value
        )
        return ", ".join(parts) or "none"
    return "none" if value is None else printable(str(value))
