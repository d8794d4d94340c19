"""A combatant's sheet and gear, with no name, side or wounds, so that like combatants share one."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from vambrace.components.creature import LIMB, Body, Creature, HitPoints, Limb
from vambrace.components.disguise import Disguise
from vambrace.components.gear import ARMOR, ITEM, WEAPON, TakenOff
from vambrace.components.preferences import Preferences
from vambrace.components.stated import Stated
from vambrace.components.tactics import StatedTactics
from vambrace.ecs.caching import cached_for_creature
from vambrace.ecs.world import C, Component, Entity, Path
from vambrace.encounters.scenario.host_meta import GmMeta, HostMeta
from vambrace.encounters.tactics.knowledge import StandIn
from vambrace.rules.core.wounds.health import Health

Rows = Mapping[Path, Iterable[Component]]
"""Components by their entity's path below the combatant, whose own is empty."""

MOST_KEPT = 1024
_NO_BEARING = (Disguise, GmMeta, HostMeta, Preferences, StatedTactics)


class Likeness(Struct, frozen=True, eq=False):
    """Equal rows give the same object, so it is quick to use as a key."""

    rows: Mapping[Path, tuple[Component, ...]]

    def part(self, kind: type[C], *path: str) -> C:
        return next(each for each in self.rows[path] if isinstance(each, kind))


class _Keyed(Struct, frozen=True):
    """Carries what cannot be hashed into a cache, by a key that stands for it."""

    key: object
    content: object

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Keyed) and self.key == other.key


def likeness(rows: Rows) -> Likeness:
    ordered = {
        path: tuple(sorted(rows[path], key=lambda each: type(each).__name__))
        for path in sorted(rows)
    }
    return _by_content(_Keyed(repr(ordered), ordered))


@cached_for_creature
def likeness_of(creature: Entity) -> Likeness:
    owners = [creature]
    for group in (WEAPON, ARMOR, ITEM):
        owners += creature.owned(group).values()
    # Components are frozen and shared between fights, so the same objects mean the same sheet.
    parts = [each for owner in owners for each in owner.values() if _is_copied(type(each))]
    key = (*map(id, parts), *(each.name for each in owners[1:]))
    return _by_identity(_Keyed(key, [parts, creature]))


def likeness_of_stand_in(foe: StandIn) -> Likeness:
    """It keeps its pools, which the side has guessed."""
    return likeness(
        {
            path: [it for it in row if _is_copied(type(it)) or isinstance(it, HitPoints | Health)]
            for path, row in foe.rows.items()
            if path[:1] in ((), (WEAPON,), (ARMOR,), (ITEM,), (LIMB,))
        }
    )


@cache
def _is_copied(kind: type[Component]) -> bool:
    stated = issubclass(kind, Stated) and not (kind.fleeting or kind.refers_to)
    return kind in (Body, Limb, TakenOff) or (stated and kind not in _NO_BEARING)


@lru_cache(MOST_KEPT)
def _by_content(rows: _Keyed) -> Likeness:
    assert isinstance(rows.content, dict)
    return Likeness(rows.content)


@lru_cache(MOST_KEPT)
def _by_identity(parts: _Keyed) -> Likeness:
    assert isinstance(parts.content, list)
    # The cache keeps the parts, so that their ids are not used again, but not the fight.
    creature: Entity = parts.content.pop()
    owned = (
        each for group in (WEAPON, ARMOR, ITEM, LIMB) for each in creature.owned(group).values()
    )
    rows = {
        each.path[2:]: [_coarse(part) for part in each.values() if _is_copied(type(part))]
        for each in (creature, *owned)
    }
    return likeness(rows)


def _coarse(part: Component) -> Component:
    if isinstance(part, Creature):
        player = ("player",) if part.player else ()
        return replace(part, side="", name="", player=player, feats=tuple(sorted(part.feats)))
    if isinstance(part, Stated) and part.runs_out:
        return replace(part, **{name: min(1, getattr(part, name)) for name in part.runs_out})
    return part
