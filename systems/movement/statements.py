"""Reads what an action states in place of a map."""

from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter
from typing import Any

from vambrace.components.grid.unmapped import Statement, require_map
from vambrace.ecs.commands import Action, Stating
from vambrace.ecs.errors import Rejected
from vambrace.ecs.events import Event
from vambrace.ecs.world import Entity
from vambrace.formats.measures import feet
from vambrace.systems.lookup import are_allies, find_combatant, measured

FACTS = tuple(Stating.__annotations__)
_SQUARES = ("at", "to", "path")


class NoOpening(Event, tag="no-opening"):
    told = "{actor} gets no attack of opportunity against {target}."


@cache
def facts_of(kind: type[Action]) -> tuple[str, ...]:
    """Those of `FACTS` that this kind of action has not taken for fields of its own."""
    below = kind.__mro__[: kind.__mro__.index(Stating)]
    own = {name for each in below for name in vars(each).get("__annotations__", ())}
    return tuple(name for name in FACTS if name not in own)


@cache
def _reader_of(kind: type[Action]) -> tuple[Callable[[Action], object], tuple[None, ...]]:
    """Every action on a map is checked, so its facts are read in one call."""
    return attrgetter(*facts_of(kind)), (None,) * len(facts_of(kind))


def refuse_facts(action: Action) -> None:
    """On a map, the map decides."""
    read, unstated = _reader_of(type(action))
    for name in () if read(action) == unstated else facts_of(type(action)):
        if getattr(action, name) is not None:
            raise Rejected(
                "has-map", "`{name}` is for a fight with no map; here the map gives it", name=name
            )


def read_statement(actor: Entity, action: Action) -> Statement:
    facts: dict[str, Any] = {name: getattr(action, name) for name in facts_of(type(action))}
    for name in _SQUARES:
        if isinstance(square := getattr(action, name, None), tuple | list) and square:
            require_map(actor.fight, f"`{name}`")
    targets = _combatants(actor, action.targets or ())
    openings = _combatants(actor, facts.get("openings") or ())
    for each in openings:
        if are_allies(actor, each):
            raise Rejected("bad-target", "{other} takes no opening from an ally", other=each)
    named = [getattr(action, "target", None), *(getattr(action, "then", None) or ())]
    subjects = _combatants(actor, (each for each in named if isinstance(each, str)))
    if (far := facts.get("distance")) is not None:
        far = measured(feet, f"{far} ft" if isinstance(far, int) else far)
    return Statement(
        actor,
        subjects or targets,
        None if action.travels else far,
        far if action.travels else None,
        facts.get("cover") or "none",
        facts.get("concealment") or "none",
        bool(facts.get("flanking")),
        bool(facts.get("into_melee")),
        targets,
        openings,
        _combatants(actor, facts.get("flanked_by") or ()),
    )


def _combatants(actor: Entity, names: Iterable[str]) -> tuple[Entity, ...]:
    return tuple(dict.fromkeys(find_combatant(actor, name) for name in names))


def report_idle_openings(statement: Statement, actor: Entity) -> None:
    """Say so if one who was to take an opening did nothing: it had none, or none left."""
    acted = {event.actor for event in actor.fight.events}
    for each in statement.openings:
        if each.name not in acted:
            actor.fight.emit(NoOpening(actor=each.name, target=actor.name))
