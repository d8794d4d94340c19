"""Who is near whom, who can reach whom, and what lies between them.

With no map, each is answered from what the action states.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import cast

from vambrace.components.conditions import ABSENT, CANNOT_ACT, USELESS
from vambrace.components.creature import COMBATANT, Creature
from vambrace.components.gear import REACH_WEAPON, WEAPON, Weapon
from vambrace.components.grid.areas import Shape, cubes_of, nearest_cube
from vambrace.components.grid.board import Board, board_of
from vambrace.components.grid.geometry import Diagonals, around, distance, middle, sides_of, span
from vambrace.components.grid.place import Degree, Position, Square
from vambrace.components.grid.unmapped import Unplaced, has_map, stated, statement_of
from vambrace.ecs.caching import cached
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Entity
from vambrace.formats.measures import SQUARE
from vambrace.systems.hands import ready_weapons
from vambrace.systems.lookup import combatants
from vambrace.systems.movement.hooks import DIAGONALS, PROVOKED, THREAT_ALLOWED, Provocation, Threat


def diagonals_of(fight: Fight) -> Diagonals:
    """What the first and the second diagonal step cost in this fight."""
    return DIAGONALS.run(fight.scene)


def feet_between(one: Entity, other: Entity) -> int:
    """The distance between two creatures, by this fight's rule for diagonals."""
    return distance(one[Position], other[Position], diagonals_of(one.fight))


def standing_in(fight: Fight, squares: Iterable[Square]) -> Iterator[Entity]:
    """Whoever is in these squares, once for each that it fills."""
    return chain.from_iterable(filter(None, map(fight.world.index.get, squares)))


def near(fight: Fight, centre: Position, feet: int) -> list[Entity]:
    """The creatures that `feet` of reach would touch from `centre`, in map order."""
    if isinstance(centre, Unplaced):
        return _stated_near(centre.creature, feet)
    return [each for each in _touched(fight, centre, feet) if ABSENT not in each.marks]


def _touched(fight: Fight, centre: Position, feet: int) -> list[Entity]:
    squares = feet // SQUARE
    everyone = fight.scene.owned(COMBATANT)
    if (2 * squares + centre.width) ** 2 > 9 + 4 * len(everyone):
        found = sorted(everyone.values(), key=lambda each: (each[Position].y, each[Position].x))
    else:
        found = list(standing_in(fight, around(centre, squares)))
    return [each for each in dict.fromkeys(found) if span(centre, each[Position]) <= feet]


def _stated_near(centre: Entity, feet: int) -> list[Entity]:
    """Itself, the action's `targets`, who takes an opening, and whom a distance puts that near."""
    said = statement_of(centre.fight)
    found = [centre] if centre.name else []
    if said.actor and (centre is said.actor or stated(said.actor, centre) is said):
        close = said.distance is not None and said.distance <= feet
        if centre is said.actor:
            found += said.subjects if close else ()
            far = () if said.distance is None else said.subjects
            found += (each for each in said.targets if each not in far)
            found += said.openings
        else:
            found += [*said.targets, said.actor] if close else said.targets
    return list(dict.fromkeys(found))


def presumed_feet(creature: Entity, weapon: Entity, ranged: bool) -> int:
    """With no distance stated, a blow is in reach, and a shot is from just beyond it."""
    if ranged:
        return min(2 * SQUARE, weapon[Weapon].range - 1)  # A full increment has a penalty.
    reach = reach_of(creature, weapon)
    return reach if REACH_WEAPON in weapon.marks else min(SQUARE, reach)


def aimed_position(attacker: Entity, target: Entity, weapon: Entity, ranged: bool) -> Position:
    """Where the target of an attack is, for `Strike.at`."""
    if has_map(attacker.fight):
        return target[Position]
    return cast(Position, Unplaced(target, presumed_feet(attacker, weapon, ranged)))


def within(fight: Fight, shape: Shape) -> list[Entity]:
    """The creatures with a square in the shape that no wall shuts off from its source."""
    if not has_map(fight):
        return list(statement_of(fight).targets)
    is_reached = partial(spreads_to, board_of(fight), shape)
    nearby = near(fight, shape.source, shape.feet)
    return [each for each in nearby if any(map(is_reached, cubes_of(each[Position])))]


def spreads_to(board: Board, shape: Shape, cube: Position) -> bool:
    if not shape.holds(cube):
        return False
    start = nearest_cube(shape.source, cube)
    return not board.blocked((*middle((start.x, start.y)), *middle((cube.x, cube.y))))


def reach_of(creature: Entity, weapon: Entity) -> int:
    """How many feet it reaches with this weapon."""
    own, added = creature[Creature].reach, weapon[Weapon].reach
    # A weapon's reach scales with the creature's natural reach.
    return own + (added * max(1, own // SQUARE) if REACH_WEAPON in weapon.marks else added)


@cached(Creature, Weapon)
def longest_reach(fight: Fight) -> int:
    """No creature in the fight could reach farther, whichever weapon it took up."""
    everyone = combatants(fight)
    weapons = [weapon[Weapon] for each in everyone for weapon in each.owned(WEAPON).values()]
    longest_weapon = max((weapon.reach for weapon in weapons), default=0)
    longest_arm = max(each[Creature].reach for each in everyone)
    return longest_arm + longest_weapon * max(1, longest_arm // SQUARE)


def cover_between(attacker: Entity, target: Position, ranged: bool = True) -> Degree:
    """The cover that the map gives a position against this attacker."""
    if isinstance(target, Unplaced):
        return stated(attacker, target.creature).cover
    return board_of(attacker.fight).cover(attacker[Position], target, ranged)


def can_see(observer: Entity, other: Entity) -> bool:
    """Whether a line of sight joins them."""
    return cover_between(observer, other[Position]) != "total"


def can_touch(creature: Entity, other: Entity) -> bool:
    """Whether the other is within its own reach, and not behind total cover."""
    return (
        span(creature[Position], other[Position]) <= creature[Creature].reach
        and cover_between(creature, other[Position], ranged=False) != "total"
    )


def require_touch(creature: Entity, other: Entity) -> None:
    """Reject the command unless the creature can touch the other."""
    if not can_touch(creature, other):
        creature.fight.reject(
            "out-of-reach", "{other} is out of {creature}'s reach", other=other, creature=creature
        )


def threatening_weapon(creature: Entity, target: Entity) -> Entity | None:
    """The weapon with which `creature` threatens the square of `target`, if it does."""
    if CANNOT_ACT in creature.marks:
        return None
    gap = span(creature[Position], target[Position])
    for weapon in ready_weapons(creature):
        reach = reach_of(creature, weapon)
        if reach and gap <= reach and USELESS not in weapon.marks:
            threat = Threat(creature.fight, creature, target, weapon.marks, weapon)
            if not THREAT_ALLOWED.objection(threat):
                walled_off = cover_between(creature, target[Position], ranged=False) == "total"
                return None if walled_off else weapon
    return None


def provoke(creature: Entity, reason: str, by: Entity | None = None) -> bool:
    """Give foes (or only `by`) their chance, and say whether the creature can still go on."""
    traits = combined(NO_MARKS, reason)
    PROVOKED.fire(Provocation(creature.fight, creature, by or creature, traits, reason))
    return CANNOT_ACT not in creature.marks


def beyond(fight: Fight, centre: Position, side: Square, feet: int) -> list[Entity]:
    """The creatures within `feet` that have a square on one side or corner of `centre`."""
    if side == (0, 0):
        return []
    if feet <= SQUARE and centre.width == 1:
        there = fight.world.index.get((centre.x + side[0], centre.y + side[1]), [])
        return there and [each for each in there if ABSENT not in each.marks]
    if (key := (centre, side, feet)) not in (known := _known_beyond(fight)):
        touched = _touched(fight, centre, feet)
        known[key] = [each for each in touched if side in sides_of(each[Position], centre)]
    return [each for each in known[key] if ABSENT not in each.marks]


@cached(Creature, Position)
def _known_beyond(fight: Fight) -> dict[tuple[Position, Square, int], list[Entity]]:
    """With a long reach each search covers the crowd, and `options` repeats them."""
    return {}


def square_shown(creature: Entity) -> list[int]:
    """Its square as an event gives it: empty with no map."""
    at = creature.get(Position)
    return [at.x, at.y] if at else []
