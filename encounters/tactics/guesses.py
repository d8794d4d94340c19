"""A guess at the secret numbers of a foe: a match for the middle one of the side, size aside."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import astuple, replace

from vambrace.components.creature import NO_SCORE, SIZES, WIDTHS, Creature, StatedHitPoints
from vambrace.ecs.caching import cached
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Component, Entity
from vambrace.formats.measures import SQUARE
from vambrace.formats.wire import to_msgpack
from vambrace.rules.core.defense.armor_class import ClassDefenseBonus
from vambrace.rules.core.saga_edition.heroes import HeroicLevel
from vambrace.rules.core.wounds.hit_points import OrdinaryHitPoints
from vambrace.rules.modern.health.pool import StatedHealth
from vambrace.rules.modern.training.weapons import Training, best_ranks
from vambrace.systems.lookup import combatants

STAND_IN = "stand-in"
"""The id and the side of one that stands for a foe."""

_LIFE_BY_SIZE, _STRENGTH_BY_SIZE, _LEVELS_BY_SIZE = 1.7, 6, 3
_USUAL_SCORE = 10
_LIFE = (StatedHitPoints, OrdinaryHitPoints, StatedHealth)
"""Hit points that were rolled do not count, or each seed would bring a new guess."""
_SCHOOLING = (ClassDefenseBonus, HeroicLevel)


@dataclass(frozen=True, slots=True)
class Peer:
    """The numbers of the one by whom a side judges others."""

    key: bytes
    sheet: Creature = field(compare=False)
    life: tuple[Component, ...] = field(compare=False)
    schooling: tuple[Component, ...] = field(compare=False)


@cached(Creature, Training, *_LIFE, *_SCHOOLING)
def peers(fight: Fight) -> dict[str, Peer]:
    """The middle one of each side."""
    sides: dict[str, list[Entity]] = {}
    for each in combatants(fight):
        sides.setdefault(each[Creature].side, []).append(each)
    return {side: _peer(sorted(all_, key=_rank)[len(all_) // 2]) for side, all_ in sides.items()}


def _rank(creature: Entity) -> tuple[int, int]:
    return creature[Creature].level, creature[Creature].base_attack


def _peer(creature: Entity) -> Peer:
    own = creature[Creature]
    sheet = Creature(
        STAND_IN,
        level=own.level,
        size=own.size,
        abilities={name: it for name, it in sorted(own.abilities.items()) if it != NO_SCORE},
        base_attack=max(own.base_attack, best_ranks(creature)),
        saves=dict(sorted(own.saves.items())),
        skills=dict(sorted(own.skills.items())),
    )
    life, schooling = (
        tuple(creature[kind] for kind in kinds if kind in creature) for kinds in (_LIFE, _SCHOOLING)
    )
    return Peer(to_msgpack((sheet, life, schooling)), sheet, life, schooling)


def guessed(foe: Creature, peer: Peer, is_struck: bool) -> Iterator[Component]:
    """Of the foe's sheet it reads the size and the body, and what a blow has shown."""
    like, size = peer.sheet, SIZES.index(foe.size)
    larger, least = size - SIZES.index(like.size), _LEVELS_BY_SIZE * (size - SIZES.index("medium"))
    strength = int(like.abilities.get("str", _USUAL_SCORE)) + _STRENGTH_BY_SIZE * larger
    abilities = {"dex": _USUAL_SCORE, **like.abilities, "str": max(1, strength)}
    if is_struck:
        abilities["dex"] = foe.abilities.get("dex", _USUAL_SCORE)
        abilities |= {name: it for name, it in foe.abilities.items() if it == NO_SCORE}
    yield replace(
        like,
        level=max(like.level, least),
        size=foe.size,
        body=foe.body,
        reach=SQUARE * WIDTHS.get(foe.size, 1),
        abilities=dict(sorted(abilities.items())),
        base_attack=max(like.base_attack, least),
    )
    for stated in peer.life:
        yield type(stated)(*(max(1, round(it * _LIFE_BY_SIZE**larger)) for it in astuple(stated)))
    if not is_struck:
        yield from peer.schooling
