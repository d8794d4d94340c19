"""A foe as a mere target, with a common weapon for its own, so that many foes share one."""

from functools import lru_cache

from msgspec.structs import replace

from vambrace.components.creature import Body, Creature
from vambrace.components.gear import UNARMED, WEAPON, Weapon
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.world import Component
from vambrace.encounters.tactics.gains.likeness import likeness
from vambrace.encounters.tactics.gains.remembered import MOST_KEPT, Fighter
from vambrace.encounters.tactics.gains.repertoire.arms import profile_of, weapons_at_hand
from vambrace.rules.core.gear.gear_sizes import dice_for_size
from vambrace.rules.modern.training.weapons import Training

_BLADE, _BLOW = "blade", Dice("1d8")


@lru_cache(MOST_KEPT)
def as_target(foe: Fighter, may_strike_back: bool = False) -> Fighter:
    """With `may_strike_back`, one that has nothing to take an opening with stays so."""
    rows = dict(disarmed(foe).likeness.rows)
    rows[()] = tuple(map(_trained_alike, rows[()]))
    at_hand = [each for each in weapons_at_hand(foe) if each != UNARMED]
    if may_strike_back and all(profile_of(foe, each).ranged for each in at_hand):
        return Fighter(likeness(rows), (), foe.conditions)
    arms, size = foe.likeness.part(Body).arms, foe.likeness.part(Creature).size
    blade = Weapon(dice_for_size(_BLOW, size), "slashing", natural=not arms, size=size)
    grip = tuple(_BLADE if arm == arms[0] else "" for arm in arms)
    return Fighter(likeness({**rows, (WEAPON, _BLADE): (blade,)}), grip, foe.conditions)


@lru_cache(MOST_KEPT)
def disarmed(foe: Fighter) -> Fighter:
    rows = {path: row for path, row in foe.likeness.rows.items() if path[:1] != (WEAPON,)}
    return Fighter(likeness(rows), (), foe.conditions)


def _trained_alike(part: Component) -> Component:
    """It is as skilled with the common weapon as with its best."""
    if not (isinstance(part, Training) and part.training):
        return part
    ranks = {"simple": max(part.training.values()), UNARMED: part.training.get(UNARMED, 0)}
    return replace(part, training=ranks)
