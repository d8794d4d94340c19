"""What bears on a combatant's plays now: what it holds, what it could draw, and what is loaded."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from vambrace.components.conditions import USELESS, Conditions
from vambrace.components.creature import Body, Hands
from vambrace.components.gear import WEAPON, Ammunition, Dropped
from vambrace.ecs.caching import cached_for_creature
from vambrace.ecs.dispatch.handlers import marks_in
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.marks import NO_MARKS, Marks
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.gains.likeness import MOST_KEPT, likeness_of, likeness_of_stand_in
from vambrace.encounters.tactics.gains.remembered import Fighter
from vambrace.encounters.tactics.gains.sparring import grip_of
from vambrace.encounters.tactics.knowledge import StandIn
from vambrace.systems.attack.hooks import ATTACK_OPTION
from vambrace.systems.usage import usage_of

_SPENT = Ammunition(0, 0)
_LAST_ROUNDS = 6


class Stance(NamedTuple):
    fighter: Fighter
    weapons: tuple[str, ...]
    """Those that it has and could use."""
    empty: tuple[str, ...]
    """Those of them that need reloading."""
    marks: Marks
    """Only those that show a preparation to be made, since each set makes a new key."""
    scarce: tuple[str, ...]
    """Those that are down to their last rounds."""


@cached_for_creature
def stance_of(creature: Entity) -> Stance:
    weapons, empty, scarce = [], [], []
    for name, weapon in creature.owned(WEAPON).items():
        ammunition = weapon.get(Ammunition)
        if Dropped in weapon or USELESS in weapon.marks or ammunition == _SPENT:
            continue
        weapons.append(name)
        if ammunition and not ammunition.loaded:
            empty.append(name)
        if (
            ammunition
            and ammunition.spare is not None
            and ammunition.loaded + ammunition.spare <= _LAST_ROUNDS
        ):
            scarce.append(name)
    conditions = creature.get(Conditions)
    if conditions:
        conditions = _enabling(creature.fight.rulebook, conditions)
    fighter = Fighter(likeness_of(creature), grip_of(creature), conditions)
    return Stance(fighter, tuple(weapons), tuple(empty), NO_MARKS, tuple(scarce))


@lru_cache(MOST_KEPT)
def fighter_of(rulebook: Rulebook, foe: StandIn) -> Fighter:
    """The rulebook is in the key, since other rules complete the same stand-in otherwise."""
    own = {type(each): each for each in foe.rows[()]}
    hands, body, conditions = own[Hands], own[Body], own.get(Conditions)
    assert isinstance(hands, Hands)
    assert isinstance(body, Body)
    assert conditions is None or isinstance(conditions, Conditions)
    grip = tuple(hands.held.get(arm, "") for arm in body.arms) if hands.held else ()
    return Fighter(likeness_of_stand_in(foe), grip, conditions)


@lru_cache(MOST_KEPT)
def _enabling(rulebook: Rulebook, conditions: Conditions) -> Conditions | None:
    """Those that an attack option, or an action against another, asks of its user."""
    actions = map(usage_of, rulebook.tables[COMMAND].entries.values())
    usages = [each for each in actions if each.targets in ("foes", "others")]
    usages += map(usage_of, rulebook.tables[ATTACK_OPTION].entries.values())
    asked: set[Hashable] = marks_in({"actor": tuple(each.actor for each in usages)})
    held = tuple(each for each in conditions.held if each.name in asked)
    return Conditions(held) if held else None
