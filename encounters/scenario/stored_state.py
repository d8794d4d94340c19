"""The checks of a scenario, for state that comes from storage and may have been edited."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import astuple

from vambrace.components.creature import COMBATANT, LIMB, Body, Creature, Hands, HitPoints, Limb
from vambrace.components.gear import ARMOR, ITEM, WEAPON, Armor, Dropped, Item, Protection, Weapon
from vambrace.components.grid.place import (
    DOOR,
    MAX_SIDE,
    MAX_WALLS,
    UNITS,
    WALL,
    ZONE,
    Door,
    Position,
    Segment,
    Terrain,
    WallChange,
    Zone,
)
from vambrace.components.grid.walls import DrawnWalls
from vambrace.components.stated import (
    ArmorFields,
    ItemFields,
    SheetFields,
    WeaponFields,
    ZoneFields,
)
from vambrace.components.turns import TIMER, Initiative, Timer
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.dispatch.hooks import Hook
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.dispatch.schedule import Schedule
from vambrace.ecs.errors import BadInput, quoted
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Blueprint, Component, Entity
from vambrace.encounters.scenario.maps import MapEntry
from vambrace.formats.measures import MAX_GRAMS
from vambrace.formats.reading import MAX_NUMBER
from vambrace.systems.initiative.timers import timer_name

Kinds = tuple[type[Component], ...]
Changed = frozenset[type[Component]] | None
"""The kinds of component that are new since the last check, or None for all."""

MAX_STORED_NUMBER = 2**53

_REQUIRED: Mapping[str, Kinds] = {
    COMBATANT: (Creature, Body, Hands),
    LIMB: (Limb,),
    WEAPON: (Weapon,),
    ARMOR: (Armor, Protection),
    ITEM: (Item,),
    TIMER: (Timer,),
    DOOR: (Door,),
    WALL: (WallChange,),
    ZONE: (Zone,),
}
_ONLY_IN: Mapping[str, Kinds] = {
    COMBATANT: (Creature, Body, Hands, HitPoints, Initiative, Position),
    WEAPON: (Dropped,),
    TIMER: (Timer,),
}
_HOMES = {kind: home for home, kinds in _ONLY_IN.items() for kind in kinds}
_NOT_IN = {group: {it for it in _HOMES if _HOMES[it] != group} for group in ("", *_ONLY_IN)}
_OF_A_COMBATANT = (LIMB, WEAPON, ARMOR, ITEM, TIMER)
_STATED = (SheetFields, WeaponFields, ArmorFields, ItemFields, ZoneFields)


def entities_in(blueprint: Blueprint) -> list[Entity]:
    """The entities, built in a world with no rules so that they can be checked."""
    return fight_without_rules(blueprint).world.entities()


def fight_without_rules(blueprint: Blueprint) -> Fight:
    return Fight(blueprint, _no_rules(len(Hook.declared)), Schedule(), b"")


@cache
def _no_rules(_hooks_declared: int) -> Rulebook:
    return Rulebook(())


def require_valid(entities: Iterable[Entity], changed: Changed = None) -> None:
    """What holds before the first step, at a prompt, and between fights. Raises `BadInput`."""
    for entity in entities:
        try:
            _check(entity, changed)
        except BadInput as error:
            raise BadInput(error.cause, place_of(entity)) from None


def place_of(entity: Entity) -> str:
    return ".".join(entity.path)[:200] or "the scene"


def require_components(entity: Entity, kinds: Kinds) -> None:
    for kind in kinds:
        if kind not in entity:
            raise BadInput(f"{tag_of(kind)!r} is missing", place_of(entity))


def require_owned(owner: Entity, group: str, names: Iterable[str]) -> None:
    if missing := set(names).difference(owner.owned(group)):
        raise BadInput(f"there is no {group} {quoted(min(missing))}", place_of(owner))


def _check(entity: Entity, changed: Changed) -> None:
    if not entity:
        if any(entity.groups.values()):
            raise BadInput("it is missing, though what it owns is there")
        return
    if entity.path:
        _check_place(entity)
    elif misplaced := _misplaced(entity, ""):
        raise BadInput(f"it cannot have {tag_of(misplaced)!r}")
    for kind, check in _checks_for(changed):
        if kind in entity:
            check(entity)
    for kind in entity.keys():  # noqa: SIM118
        if (changed is None or kind in changed) and kind not in (Terrain, DrawnWalls):
            _check_numbers(entity[kind])


@lru_cache(maxsize=1024)
def _checks_for(changed: Changed) -> list[tuple[type[Component], Callable[[Entity], None]]]:
    due = (each for each in _CHECKS if changed is None or not changed.isdisjoint(each[0]))
    return [(kinds[0], check) for kinds, check in due]


def _misplaced(entity: Entity, group: str) -> type[Component] | None:
    """A kind of component that it has, and that belongs in another group."""
    if _NOT_IN.get(group, _NOT_IN[""]).isdisjoint(entity.keys()):
        return None
    return next(kind for kind, home in _HOMES.items() if home != group and kind in entity)


def _check_place(entity: Entity) -> None:
    path = entity.path
    if len(path) % 2 or not entity.name.strip() or not entity.owner:
        raise BadInput("no such entity can be")
    group = path[-2]
    if group in _OF_A_COMBATANT and path[-4:-3] != (COMBATANT,):
        raise BadInput("only a combatant can own it")
    require_components(entity, _REQUIRED.get(group, ()))
    if kind := _misplaced(entity, group):
        raise BadInput(f"only a {_HOMES[kind]} has {tag_of(kind)!r}")


def _check_numbers(component: Component) -> None:
    # Weights are the largest numbers that a scenario may state.
    limit = MAX_GRAMS if isinstance(component, _STATED) else MAX_STORED_NUMBER
    if _is_past(astuple(component), limit):
        raise BadInput(f"a number in {tag_of(type(component))!r} is past the limit of {limit:,}")


def _is_past(values: Iterable[object], limit: int) -> bool:
    for each in values:
        if type(each) is int:
            if each > limit or each < -limit:
                return True
        elif each and type(each) is not str and _is_past(_inside(each), limit):
            return True
    return False


def _inside(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return value.values()
    if isinstance(value, list | tuple):
        return value
    return astuple(value) if isinstance(value, Struct) else ()


def _check_sheet(creature: Entity) -> None:
    sheet = creature[Creature]
    if not sheet.side:
        raise BadInput("a side needs a name")
    if min(sheet.speed, sheet.reach, sheet.carried) < 0:
        raise BadInput("a speed, reach or weight is below 0")


def _check_body(creature: Entity) -> None:
    body, held = creature[Body], creature[Hands].held
    if not body.parts:
        raise BadInput("a body needs at least one part")
    require_owned(creature, LIMB, (*body.parts, *body.arms, *body.locations, *held))
    if not held.keys() <= set(body.arms):
        raise BadInput("it holds a weapon in a part that is no arm")
    if unknown := set(held.values()) - creature.owned(WEAPON).keys():
        raise BadInput(f"it holds an unknown weapon {quoted(min(unknown))}")
    if creature.owned(LIMB).keys() - set(body.parts):
        raise BadInput("it has a limb that is no part of its body")
    die = body.location_die
    if (die.text if die else None) != (f"1d{len(body.locations)}" if body.locations else None):
        raise BadInput("the location die needs one face for each location")


def _check_limb(limb: Entity) -> None:
    within = limb[Limb].within
    require_owned(limb.owner, LIMB, [] if within is None else [within])


def _check_weapon(entity: Entity) -> None:
    weapon = entity[Weapon]
    if min(weapon.range, weapon.reach, weapon.weight) < 0:
        raise BadInput("a range, reach or weight is below 0")
    if max(weapon.multiplier, weapon.magazine) > MAX_NUMBER:
        raise BadInput(f"a multiplier or magazine is past the limit of {MAX_NUMBER:,}")


def _check_timer(entity: Entity) -> None:
    timer = entity[Timer]
    if entity.name != timer_name(timer.kind, timer.detail):
        raise BadInput("its kind and detail do not match its name")


def _map_of(entity: Entity) -> MapEntry:
    require_components(entity.fight.scene, (Terrain,))
    terrain = entity.fight.scene[Terrain]
    return MapEntry(width=terrain.width, height=terrain.height)


def _check_position(creature: Entity) -> None:
    at = creature[Position]
    _map_of(creature).require_on_map(at.x, at.y, at.width, "")


def _check_zone(zone: Entity) -> None:
    left, top, right, bottom = zone[Zone].area
    if left > right or top > bottom:
        raise BadInput("its area does not run from top left to bottom right")
    for x, y in ((left, top), (right, bottom)):
        _map_of(zone).require_on_map(x, y, 1, "")


def _check_lines(segments: Collection[Segment], what: str) -> None:
    if len(segments) > MAX_WALLS:
        raise BadInput(f"the limit is {MAX_WALLS:,} {what}")
    if any(max(map(abs, segment)) > MAX_SIDE * UNITS for segment in segments):
        raise BadInput(f"{what} lie at most {MAX_SIDE:,} squares from the corner")


_CHECKS: list[tuple[Kinds, Callable[[Entity], None]]] = [
    ((Creature,), _check_sheet),
    ((Body, Hands, Limb, Weapon), _check_body),
    ((Limb,), _check_limb),
    ((Weapon,), _check_weapon),
    ((Timer,), _check_timer),
    ((Position, Terrain), _check_position),
    ((Zone, Terrain), _check_zone),
    ((Terrain,), lambda scene: _check_lines(scene[Terrain].walls, "walls")),
    ((DrawnWalls,), lambda scene: _check_lines(scene[DrawnWalls].segments, "walls")),
    ((Door,), lambda door: _check_lines([door[Door].segment], "doors")),
    ((WallChange,), lambda wall: _check_lines([wall[WallChange].segment], "walls")),
]
"""Each is for an entity with the first of its kinds, and reads them all."""
