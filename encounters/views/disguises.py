"""Puts a cover in the place of a true id, in the fields that are declared to hold combatants."""

from collections.abc import Collection, Container, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from msgspec.structs import replace

from vambrace.components.creature import COMBATANT
from vambrace.components.disguise import DepartedGuises, Disguise, Guise
from vambrace.ecs.catalog import by_tag
from vambrace.ecs.commands import Command
from vambrace.ecs.fight import Fight
from vambrace.ecs.references import references
from vambrace.ecs.world import Entity
from vambrace.formats.spelling import find
from vambrace.systems.gm.disguises import guise_of
from vambrace.systems.lookup import choose

Guises = Mapping[str, Guise]
"""By true id."""

_Wire = dict[str, Any]
C = TypeVar("C", bound=Command)


def guises_in(fight: Fight) -> Guises:
    scene = fight.scene
    departed = scene[DepartedGuises].guises if DepartedGuises in scene else {}
    guises = {name: each for name, each in departed.items() if name not in scene.owned(COMBATANT)}
    return guises | {each.name: guise_of(each) for each in fight.world.index.get(Disguise, ())}


def fooling(guises: Guises, sides: Container[str]) -> Guises:
    """The disguises that a player of these sides does not see through."""
    return {name: each for name, each in guises.items() if each.side not in sides}


def cover_id(name: str, guises: Guises) -> str:
    return guises[name].id if name in guises else name


def _covered(value: Any, guises: Guises) -> Any:
    """A declared field holds one id, several, a table by id, or None."""
    if isinstance(value, Mapping):
        return {cover_id(name, guises): each for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [cover_id(name, guises) for name in value]
    return cover_id(value, guises)


def _cover_fields(wire: _Wire, fields: Iterable[str], guises: Guises) -> _Wire:
    return wire | {field: _covered(wire[field], guises) for field in fields if field in wire}


def cover_event(event: _Wire, refers_to: Iterable[str], guises: Guises) -> _Wire:
    covered = _cover_fields(event, ("actor", "target", *refers_to), guises)
    if guise := guises.get(event.get("actor", "")):
        # These two tell of their actor in a field that is no plain id.
        if event["event"] == "combatant-left":
            covered["name"] = guise.name
        elif event["event"] == "prompted" and "prompt" in event:
            covered["prompt"] = guise.id + event["prompt"].removeprefix(event["actor"])
    return covered


def cover_view(view: _Wire, everyone: Mapping[str, Entity], guises: Guises) -> _Wire:
    """The world lists the disguised by their covers, so the order of the entries tells nothing."""
    view["combatants"] = {
        name: _cover_entry(entry, everyone[name], guises)
        for name, entry in view["combatants"].items()
    }
    if prompt := view["pending"]:
        view["pending"] = replace(prompt, subject=_covered(prompt.subject, guises))
    return _cover_fields(view, ("turn", "order", "combatants"), guises)


def _cover_entry(entry: _Wire, creature: Entity, guises: Guises) -> _Wire:
    if guise := guises.get(creature.name):
        entry = {key: each for key, each in entry.items() if key != "disguise"}
        entry["name"] = guise.name
    if "out_of_sight" in entry:
        return entry
    for component in creature.values():
        if component.refers_to and any(name in guises for name in references(component)):
            fields = {key: _covered(getattr(component, key), guises) for key in component.refers_to}
            shown = replace(component, **fields).shown()
            entry = entry | {key: each for key, each in shown.items() if key in entry}
    return entry


def cover_options(options: list[_Wire], guises: Guises) -> list[_Wire]:
    return [_cover_fields(each, _references_of(each["do"]), guises) for each in options]


@cache
def _references_of(tag: str) -> tuple[str, ...]:
    return by_tag(Command)[tag].all_references()


def with_true_ids(command: C, guises: Guises, known: Collection[str] | None = None) -> C:
    """A player's command as the rules take it.

    Given the true ids of all whom they know of, it rejects any id that they were not shown.
    """
    true_ids = {cover_id(name, guises): name for name in (guises if known is None else known)}

    def meant(name: str) -> str:
        if known is not None:
            found = choose(name, true_ids, "combatant")
            return true_ids[found] if true_ids[found] in guises else name
        if cover := find(name, true_ids):
            return true_ids[cover]
        return "" if find(name, guises) else name

    def meant_label(label: str) -> str:
        roller, dot, purpose = label.rpartition(".")
        return f"{meant(roller)}.{purpose}" if dot else label

    fields: _Wire = {}
    for field in command.all_references():
        if value := getattr(command, field):
            fields[field] = meant(value) if isinstance(value, str) else [*map(meant, value)]
    if command.dice:
        fields["dice"] = {meant_label(label): faces for label, faces in command.dice.items()}
    return replace(command, **fields)
