"""Carries the difference between two fresh copies of a combatant over to the one in the fight."""

from typing import Any

from msgspec.structs import asdict, replace

from vambrace.components.conditions import Conditions
from vambrace.components.creature import Body, Hands, HitPoints, Limb
from vambrace.components.gear import Ammunition, Weapon
from vambrace.components.stated import Stated
from vambrace.components.turns import TIMER, Timer
from vambrace.ecs.world import Component, Entity
from vambrace.encounters.edits.as_written import Rows, kinds_in
from vambrace.systems.condition.states import conditions_of, impose, lift


def merge(creature: Entity, old: Rows, new: Rows) -> None:
    """What the edit leaves alike is not touched, and what play has used up stays used up."""
    world = creature.fight.world
    for path in sorted(old.keys() - new.keys()):
        if part := world.at(creature.path + path):
            _remove(creature, part)
    for path, row in sorted(new.items(), reverse=True):
        entity = world.at(creature.path + path)
        before = old.get(path, {}) if entity else {}
        for kind in kinds_in(before, row):
            if before.get(kind) != row.get(kind):
                _update(entity, kind, before.get(kind), row.get(kind))
        if Ammunition in entity and entity[Ammunition].loaded > entity[Weapon].magazine:
            entity.change(Ammunition, loaded=entity[Weapon].magazine)


def resize(creature: Entity, maximum: int) -> None:
    """Give it this many hit points at most, with the damage that it has taken."""
    pool = creature[HitPoints]
    if maximum != pool.maximum:
        creature.set(HitPoints(pool.current + maximum - pool.maximum, maximum))


def _remove(creature: Entity, part: Entity) -> None:
    for timer in list(creature.owned(TIMER).values()):
        if part.name in timer[Timer].detail:
            timer.despawn()
    part.despawn()


def _update(entity: Entity, kind: type[Component], old: Any, new: Any) -> None:
    live = entity.get(kind)
    if kind is HitPoints:
        return
    if kind is Conditions:
        _update_conditions(entity, old or Conditions(), new or Conditions())
    elif new is None:
        entity.remove(kind)
    elif live is None or old is None or kind in (Body, Hands, Limb):
        entity.set(new)
    else:
        was, now, counts = asdict(old), asdict(live), not issubclass(kind, Stated)
        fields = _merged(was, asdict(new), now, counts)
        if {"current", "maximum"} <= fields.keys() and new.maximum != old.maximum:
            lost = now["maximum"] - now["current"]
            fields |= {"maximum": new.maximum, "current": new.maximum - lost}
            fields["current"] = max(fields["current"], min(0, now["current"]))
        entity.set(replace(live, **fields))


def _merged(old: Any, new: Any, live: Any, counts: bool) -> Any:
    """With `counts`, a number is one that play uses up, and moves by as much as the edit did."""
    if old == new:
        return live
    if all(isinstance(each, dict) for each in (old, new, live)):
        kept = {key: each for key, each in live.items() if key in new or key not in old}
        return kept | {
            key: _merged(old.get(key), each, live.get(key), counts)
            for key, each in new.items()
            if key not in old or old[key] != each
        }
    if counts and all(type(each) is int for each in (old, new, live)):
        return max(live + new - old, min(0, live, new))
    return new


def _update_conditions(bearer: Entity, old: Conditions, new: Conditions) -> None:
    for each in old.held:
        if each not in new.held:
            lift(bearer, each, each.source)
    for each in new.held:
        if each not in old.held and each not in conditions_of(bearer):
            impose(bearer, each, source=each.source)
