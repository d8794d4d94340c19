"""A foe as a side knows it: what anyone can see, what blows have taught, and guesses."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec.structs import replace

from vambrace.components.conditions import (
    BLINDED,
    CANNOT_ACT,
    CRAWLS,
    DAZED,
    FLAT_FOOTED,
    HELPLESS,
    NO_DODGE,
    PARALYZED,
    PRONE,
    Conditions,
)
from vambrace.components.creature import (
    COMBATANT,
    LIMB,
    Body,
    Creature,
    Hands,
    HitPoints,
    Limb,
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
from vambrace.ecs.caching import cached, cached_for_creature
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.fight import Clock, Fight
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.world import Blueprint, Component, Entity, Path
from vambrace.encounters.scenario.host_meta import GmMeta, HostMeta
from vambrace.encounters.tactics.guesses import STAND_IN, Peer, guessed, peers
from vambrace.encounters.views.visibility import TableRules
from vambrace.formats.wire import to_msgpack
from vambrace.rules.core.gear.gear_sizes import Sizing, dice_for_size
from vambrace.rules.core.wounds.health import Health
from vambrace.rules.core.wounds.nonlethal_total import nonlethal_of
from vambrace.systems.engine import SCHEDULE
from vambrace.systems.sheets import complete_sheet

Row = tuple[Path, tuple[Component, ...]]
Rows = Mapping[Path, tuple[Component, ...]]
"""A creature, its limbs and its gear. A path starts below the creature, whose own is empty."""

_FISTS = Weapon(Dice("1d3"), skill="unarmed", natural=True, traits=("bare-hands", "light"))
_CLAWS = Dice("1d6")
_PLAINEST = {
    HELPLESS: PARALYZED,
    CANNOT_ACT: DAZED,
    NO_DODGE: FLAT_FOOTED,
    CRAWLS: PRONE,
    BLINDED.name: BLINDED,
}
_NO_PART_IN_A_BLOW = (Creature, Disguise, HostMeta, GmMeta)


@dataclass(frozen=True, slots=True, eq=False)
class StandIn:
    """A foe to spar with: unhurt, nameless and nowhere, with its sheet completed by the rules.

    Like foes share one object, so it is quick to use as a key.
    """

    rows: Rows
    life: int
    """Its hit points and health together."""


@dataclass(frozen=True, slots=True)
class _Written:
    key: bytes
    rows: Rows = field(compare=False)


def stand_in(actor: Entity, foe: Entity) -> StandIn:
    """The foe as the actor's side knows it. Those that look alike share one."""
    fight = actor.fight
    peer = peers(fight)[actor[Creature].side]
    kept = fight.world.entity_caches.setdefault(foe.path, {})
    if peer.key not in kept:
        kept[peer.key] = (
            _made(_in_full(foe), fight) if _numbers_are_open(fight) else _seen(foe, peer)
        )
    found: StandIn = kept[peer.key]
    return found


def _seen(foe: Entity, peer: Peer) -> StandIn:
    """Most writes to a foe, such as a step or a second wound, change nothing that is copied."""
    learned = _learned(foe)
    signs = foe[Creature], foe[Hands], _conditions(foe), learned
    earlier, key = _sightings(foe.fight), (foe, peer.key)
    if key not in earlier or earlier[key][0] != signs:
        earlier[key] = signs, _made(_as_seen(foe, peer, learned), foe.fight)
    return earlier[key][1]


@cached(Body, Limb, Armor, TakenOff, Weapon, Sizing)
def _sightings(fight: Fight) -> dict[tuple[Entity, bytes], tuple[object, StandIn]]:
    return {}


def _learned(foe: Entity) -> list[Component] | None:
    """None until it has been struck."""
    if Struck not in foe and _wounds(foe) <= 0:
        return None
    return [it for it in foe.values() if isinstance(it, SheetFields) and it.shows_when_struck]


def _made(rows: Iterable[Row], fight: Fight) -> StandIn:
    listed = list(rows)
    return _completed(_Written(to_msgpack(listed), dict(listed)), fight.rulebook)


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


@cached_for_creature
def _wounds(creature: Entity) -> int:
    lost = nonlethal_of(creature)
    for pool in _pools(creature):
        lost += pool.maximum - pool.current
    return lost


def _as_seen(foe: Entity, peer: Peer, learned: list[Component] | None) -> Iterator[Row]:
    sheet, held = foe[Creature], foe[Hands].held
    own = _in_order((*guessed(sheet, peer, learned is not None), *(learned or ())))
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
        claws = Weapon(dice_for_size(_CLAWS, sheet.size), "slashing", natural=True)
        yield (WEAPON, "claws"), (claws,)


def _in_full(foe: Entity) -> Iterator[Row]:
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


def _limbs(foe: Entity) -> Iterator[Row]:
    for name, limb in foe.owned(LIMB).items():
        yield (LIMB, name), (limb[Limb],)


def _unworn(piece: Entity) -> Protection:
    return Protection(piece[Armor].ac, piece[Armor].dr)


def _conditions(foe: Entity) -> tuple[Conditions, ...]:
    """Those that change how it is best attacked, each as the plainest of its kind."""
    held = tuple(plain for mark, plain in _PLAINEST.items() if mark in foe.marks)
    return (Conditions(held),) if held else ()


@lru_cache(maxsize=2048)
def _completed(written: _Written, rulebook: Rulebook) -> StandIn:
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
    return StandIn(rows, sum(pool.maximum for pool in _pools(creature)))
