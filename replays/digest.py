"""A recording as short text, so that a change to it can be read in a diff.

It is made from the stored records alone. No rule, preset or wording of today has a part in it, so
a file's digest changes only when the file does, and needs no plugin.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path as FilePath

from vambrace.components.creature import COMBATANT
from vambrace.ecs.text import printable
from vambrace.ecs.world import Path
from vambrace.encounters.views.visibility import Wire
from vambrace.formats.measures import kebab
from vambrace.replays.format.records import Header, StoredStep
from vambrace.replays.rerun.compared_values import compared_events, values_of

_State = dict[tuple[Path, str], Wire]

_WIDTH = 100
# A host's `meta` may hold times, and the dice show in the events' totals.
_NOT_OF_THE_COMMAND = frozenset({"do", "id", "meta", "revision", "prompt", "dice"})
_NOT_OF_THE_EVENT = frozenset({"event", "faces"})
_EMPTY: tuple[object, ...] = (None, "", [], {})


def digest_beside(recording: FilePath) -> FilePath:
    return recording.with_name(f"{recording.name.removesuffix('.replay')}.digest")


def digest_of(header: Header, steps: Sequence[StoredStep]) -> str:
    lines = [f"scenario: {header.name}", *_rules(header), ""]
    for step in steps:
        lines += _command(step)
    return _text([*lines, "", "end:", *_end(header, steps)])


def digest_of_export(name: str, player: str, events: Iterable[Wire]) -> str:
    """A player's copy holds no rules and no commands."""
    told = (_event(event, {}) for event in compared_events(events))
    return _text([f"scenario: {name}", f"seen by: {player}", "", *told])


def _rules(header: Header) -> Iterator[str]:
    """The preset and what was changed in it, then each choice that was laid over those."""
    declared = json.loads(header.declared)
    own = [value for key, value in declared["scenario"].items() if kebab(key) == "rules"]
    choices = [
        _fields(choice) if isinstance(choice, Mapping) else _value(choice)
        for choice in (*own, *declared["changes"])
    ]
    for choice in list(filter(None, choices)) or ["default"]:
        yield f"rules: {choice}"


def _command(step: StoredStep) -> list[str]:
    """Steps have no numbers here, so that one more or less does not change every later line."""
    if step.sets_aside:
        return ["set aside for the GM"]
    command = step.command
    given = {key: value for key, value in command.items() if key not in _NOT_OF_THE_COMMAND}
    head = f"{command['do']} {_fields(given)}".rstrip()
    results = [_event(event, command) for event in compared_events(step.events)]
    if step.resumed and step.resumed.dropped:
        results.append("dropped")
    if step.pause:
        results.append(f"asks {step.pause.prompt.combatant or 'the GM'} {step.pause.prompt.kind}")
    line = f"{head}: {'; '.join(results)}" if results else head
    return [line] if len(line) <= _WIDTH else [f"{head}:", *(f"  {each}" for each in results)]


def _event(event: Wire, command: Wire) -> str:
    """Its actor and target are left out where they are the command's."""
    values = {
        key: value
        for key, value in values_of(event).items()
        if key not in _NOT_OF_THE_EVENT
        and not (key in ("actor", "target") and value == command.get(key))
    }
    return f"{event['event']} {_fields(values)}".rstrip()


def _end(header: Header, steps: Sequence[StoredStep]) -> Iterator[str]:
    """The round, the outcome, and all that has changed in a combatant since the first step."""
    loaded = {(path, each["component"]): each for path, held in header.entities for each in held}
    start = _patched(loaded, steps[:1])
    now = _patched(start, steps[1:])
    turn, outcome = now.get(((), "turn")) or {}, now.get(((), "outcome"))
    result = "not over" if outcome is None else f"winner: {_value(outcome.get('winner'))}"
    when = "out of combat" if ((), "peace") in now else f"round {turn.get('round', 1)}"
    yield f"  {when}, {result}"
    keys = sorted(key for key in start | now if key[0][:1] == (COMBATANT,))
    for path, of_entity in groupby(keys, key=lambda key: key[0]):
        changes = [_change(key[1], start.get(key), now.get(key)) for key in of_entity]
        if any(changes):
            yield f"  {'.'.join(path[1::2])}: {'; '.join(filter(None, changes))}"


def _patched(before: _State, steps: Sequence[StoredStep]) -> _State:
    state = dict(before)
    for patch in (patch for step in steps for patch in step.patches):
        key = (patch.path, patch.component)
        if patch.fields is None:
            state.pop(key, None)
        else:
            state[key] = state.get(key, {}) | patch.fields
    return state


def _change(component: str, before: Wire | None, after: Wire | None) -> str:
    if after is None:
        return f"no {component}"
    if before is None:
        return f"{component} {_fields(after)}".rstrip()
    changed = [f"{key}={_value(value)}" for key, value in after.items() if value != before.get(key)]
    return " ".join([component, *changed]) if changed else ""


def _fields(fields: Mapping[str, object]) -> str:
    return " ".join(f"{key}={_value(each)}" for key, each in fields.items() if each not in _EMPTY)


def _value(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + " ".join(f"{key}={_value(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_value, value))}]"
    return value if isinstance(value, str) else json.dumps(value, default=str)


def _text(lines: Iterable[str]) -> str:
    return "".join(f"{printable(line)}\n" for line in lines)
