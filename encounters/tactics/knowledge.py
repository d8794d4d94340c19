"""A foe as a side knows it: what anyone can see, what blows have taught, and a guess at the rest.

The guess is that a foe is a match for the middle one of the side, more so if it is larger.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec.structs import astuple, replace

from vambrace.components.conditions import (
    BLINDED,
    CANNOT_ACT,
    CRAWLS,
    HELPLESS,
    IMPOSABLE,
    NO_DODGE,
    NO_REACTIONS,
    Condition,
    Conditions,
)
from vambrace.components.creature import (
    COMBATANT,
    LIMB,
    SIZES,
    WIDTHS,
    Ability,
    Body,
    Creature,
    Hands,
    HitPoints,
    Limb,
    StatedHitPoints,
    StatedScore,
    Struck,
)
from vambrace.components.disguise import Disguise
from vambrace.components.gear import (
    ARMOR,
    UNARMED,
    WEAPON,
    Armor,
    Dropped,
    Protection,
    TakenOff,
    Weapon,
)
from vambrace.components.grid.place import Position, Terrain
from vambrace.components.stated import SheetFields, Stated
from vambrace.ecs.caching import cached
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.fight import Clock, Fight
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.world import Blueprint, Component, Entity, Path
from vambrace.encounters.scenario.host_meta import GmMeta, HostMeta
from vambrace.encounters.views.visibility import TableRules
from vambrace.formats.wire import to_msgpack
from vambrace.rules.core.gear.gear_sizes import Sizing, dice_for_size
from vambrace.rules.core.wounds.health import Health
from vambrace.rules.core.wounds.hit_points import OrdinaryHitPoints
from vambrace.rules.core.wounds.nonlethal_total import nonlethal_of
from vambrace.rules.modern.health.pool import StatedHealth
from vambrace.systems.engine import SCHEDULE
from vambrace.systems.lookup import combatants
from vambrace.systems.sheets import complete_sheet

Rows = Mapping[Path, tuple[Component, ...]]
"""A creature, its limbs and its gear. A path starts below the creature, whose own is empty."""

STAND_IN = "stand-in"
"""Its id, and its side."""

_MEDIUM = SIZES.index("medium")
_LIFE_BY_SIZE = 1.7
_STRENGTH, _STRENGTH_BY_SIZE = 12, 6
_FISTS = Weapon(Dice("1d3"), skill="unarmed", natural=True, traits=("bare-hands", "light"))
_CLAWS = Dice("1d6")
_HAMPERED = "hampered"
_TELLING = frozenset((CANNOT_ACT, CRAWLS, HELPLESS, NO_DODGE, NO_REACTIONS))
_STATED_LIFE = (StatedHitPoints, OrdinaryHitPoints, StatedHealth)
_NO_PART_IN_A_BLOW = (Creature, Disguise, HostMeta, GmMeta)


@dataclass(frozen=True, slots=True)
class StandIn:
    """A foe to spar with: unhurt, nameless and nowhere, with its sheet completed by the rules."""

    key: bytes
    """Under the same rules, those with the same key have the same rows."""
    rows: Rows = field(compare=False)
    life: int = field(default=0, compare=False)
    """Its hit points and health together."""


def stand_in(actor: Entity, foe: Entity) -> StandIn:
    """The foe as the actor's side knows it. Those that look alike share one."""
    fight = actor.fight
    peer = _peers(fight)[actor[Creature].side]
    kept = fight.world.entity_caches.setdefault(foe.path, {})
    if peer not in kept:
        rows = dict(_in_full(foe) if _numbers_are_open(fight) else _as_seen(foe, peer))
        kept[peer] = _completed(StandIn(to_msgpack(list(rows.items())), rows), fight.rulebook)
    found: StandIn = kept[peer]
    return found


def life_left(actor: Entity, foe: Entity) -> float:
    """What the side thinks is left of one who still fights, as a share of its stand-in's life."""
    lost = _wounds(foe)
    if _numbers_are_open(actor.fight):
        left = sum(pool.maximum for pool in _pools(foe)) - lost
        return max(1, left) / stand_in(actor, foe).life
    if lost <= 0:
        return 1
    # The side knows what it has dealt. One that outlasts the guess is ever nearer its end.
    share = lost / stand_in(actor, foe).life
    return 1 - share if share < 1 / 2 else 1 / (4 * share)


def _numbers_are_open(fight: Fight) -> bool:
    return fight.scene[TableRules].open_numbers


def _pools(creature: Entity) -> list[HitPoints | Health]:
    return [pool for pool in (creature.get(HitPoints), creature.get(Health)) if pool]


def _wounds(creature: Entity) -> int:
    return nonlethal_of(creature) + sum(pool.maximum - pool.current for pool in _pools(creature))


_Peer = tuple[int, int, tuple[tuple[int, ...], ...]]
"""A level, a base attack, and for each of `_STATED_LIFE` what a Medium creature would state."""


@cached(Creature, *_STATED_LIFE)
def _peers(fight: Fight) -> dict[str, _Peer]:
    """The middle one of each side. Rolled hit points do not count, or each seed would differ."""
    sides: dict[str, list[_Peer]] = {}
    for each in combatants(fight):
        sheet = each[Creature]
        scale = _LIFE_BY_SIZE ** (_MEDIUM - SIZES.index(sheet.size))
        life = tuple(
            tuple(round(points * scale) for points in astuple(each[kind])) if kind in each else ()
            for kind in _STATED_LIFE
        )
        sides.setdefault(sheet.side, []).append((sheet.level, sheet.base_attack, life))
    return {side: sorted(members)[len(members) // 2] for side, members in sides.items()}


def _as_seen(foe: Entity, peer: _Peer) -> Iterator[tuple[Path, tuple[Component, ...]]]:
    sheet, held = foe[Creature], foe[Hands].held
    is_struck = Struck in foe or _wounds(foe) > 0
    learned = (
        each for each in foe.values() if isinstance(each, SheetFields) and each.shows_when_struck
    )
    own = (*_guessed(sheet, peer, is_struck), *(_in_order(learned) if is_struck else ()))
    yield (), (*own, foe[Body], foe[Hands], *_conditions(foe))
    yield from _limbs(foe)
    for name, piece in foe.owned(ARMOR).items():
        if TakenOff not in piece:
            yield (ARMOR, name), (piece[Armor], _unworn(piece))
    for name in sorted({*held.values()}):
        weapon = foe.owned(WEAPON)[name]
        sizing = (weapon[Sizing],) if Sizing in weapon else ()
        yield (WEAPON, name), (replace(weapon[Weapon], bonus=0, spare=None), *sizing)
    if foe[Body].arms:
        yield (WEAPON, UNARMED), (_FISTS,)
    if not held:
        # Empty hands may be claws, or about to draw.
        yield (
            (WEAPON, "claws"),
            (Weapon(dice_for_size(_CLAWS, sheet.size), "slashing", natural=True),),
        )


def _guessed(sheet: Creature, peer: _Peer, is_struck: bool) -> Iterator[Component]:
    (level, base_attack, life), larger = peer, SIZES.index(sheet.size) - _MEDIUM
    abilities: dict[Ability, StatedScore] = {"str": max(1, _STRENGTH + _STRENGTH_BY_SIZE * larger)}
    if is_struck:
        abilities |= {
            name: "none" for name, score in sorted(sheet.abilities.items()) if score == "none"
        }
        if (dexterity := sheet.abilities.get("dex", 10)) not in (10, 11):
            abilities["dex"] = dexterity
    yield Creature(
        STAND_IN,
        level=max(level, 3 * larger),
        size=sheet.size,
        body=sheet.body,
        reach=5 * WIDTHS.get(sheet.size, 1),
        abilities=abilities,
        base_attack=max(base_attack, 3 * larger),
    )
    for kind, stated in zip(_STATED_LIFE, life, strict=True):
        yield from (kind(max(1, round(points * _LIFE_BY_SIZE**larger))) for points in stated)


def _in_full(foe: Entity) -> Iterator[tuple[Path, tuple[Component, ...]]]:
    sheet = foe[Creature]
    nameless = replace(sheet, side=STAND_IN, name="", player=(), feats=tuple(sorted(sheet.feats)))
    yield (), (nameless, *_stated(foe), foe[Body], foe[Hands], *_conditions(foe))
    yield from _limbs(foe)
    for name, piece in foe.owned(ARMOR).items():
        if TakenOff not in piece:
            yield (ARMOR, name), (*_stated(piece), _unworn(piece))
    for name, weapon in foe.owned(WEAPON).items():
        if Dropped not in weapon:
            yield (WEAPON, name), _stated(weapon)


def _stated(entity: Entity) -> tuple[Component, ...]:
    return _in_order(
        each
        for each in entity.values()
        if isinstance(each, Stated) and not (each.fleeting or type(each) in _NO_PART_IN_A_BLOW)
    )


def _in_order(components: Iterable[Component]) -> tuple[Component, ...]:
    """Components stand in the order of their writing, which differs after an undo or a load."""
    return tuple(sorted(components, key=lambda each: tag_of(type(each))))


def _limbs(foe: Entity) -> Iterator[tuple[Path, tuple[Component, ...]]]:
    for name, limb in foe.owned(LIMB).items():
        yield (LIMB, name), (limb[Limb],)


def _unworn(piece: Entity) -> Protection:
    return Protection(piece[Armor].ac, piece[Armor].dr)


def _conditions(entity: Entity) -> tuple[Conditions, ...]:
    """Those that change how it is best attacked. One that needs other state loses its name."""
    if Conditions not in entity:
        return ()
    held = {
        IMPOSABLE.get(each.name)
        or Condition(_HAMPERED, tuple(sorted(_TELLING.intersection(each.implies))))
        for each in entity[Conditions].held
        if each.name == BLINDED.name or not _TELLING.isdisjoint(each.implies)
    }
    return (Conditions(tuple(sorted(held, key=astuple))),) if held else ()


@lru_cache(maxsize=2048)
def _completed(written: StandIn, rulebook: Rulebook) -> StandIn:
    """Let the rules add its pools and marks, with dice that no fight's seed bears on."""
    path = (COMBATANT, STAND_IN)
    entities = {path + below: row for below, row in written.rows.items()}
    entities[path] += (Position(0, 0),)
    entities[()] = (Clock(), Terrain(1, 1))
    fight = Fight(Blueprint(entities), rulebook, SCHEDULE, b"")
    creature = fight.world.at(path)
    complete_sheet(creature)
    creature.remove(Position)
    # Gear that the rules have sized once stays as it was.
    for below, row in written.rows.items():
        for component in row if below[:1] == (WEAPON,) else ():
            fight.world.at(path + below).set(component)
    rows = {each.path[2:]: _in_order(each.values()) for each in fight.world.entities() if each.path}
    return StandIn(written.key, rows, sum(pool.maximum for pool in _pools(creature)))
