"""Whom a feature would work on, as far as its user's side can tell."""

from functools import lru_cache

from msgspec.structs import replace

from vambrace.components.conditions import Conditions
from vambrace.components.creature import Creature
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.gains.likeness import likeness_of
from vambrace.encounters.tactics.gains.remembered import MOST_KEPT, Fighter, Match
from vambrace.encounters.tactics.gains.sparring import grip_of
from vambrace.encounters.tactics.gains.stance import fighter_of
from vambrace.encounters.tactics.knowledge import stand_in
from vambrace.formats.measures import SQUARE
from vambrace.rules.features.actions.activation import actions_of
from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.effects.reach import Spread, caught_by, within_limits
from vambrace.systems.lookup import are_allies, hidden_in


def seems_caught(borne: Borne, spread: Spread) -> list[Entity]:
    user, feature = borne.creature, borne.definition
    inside = caught_by(borne, replace(feature, only=None, hit_dice=None, targets=None), spread)
    hidden = hidden_in(user.fight)
    known = (each for each in inside if each.name not in hidden or are_allies(user, each))
    caught = [each for each in known if seems_eligible(borne, each)]
    return within_limits(borne, feature, caught, lambda each: _level(user, each))


def seems_eligible(borne: Borne, other: Entity) -> bool:
    """Whether the feature's `only` holds. A foe's conditions are plain to see."""
    user, only = borne.creature, borne.definition.only
    if only is None or are_allies(user, other):
        return borne.holds(only, other)
    foe = _as_known(user, other)._replace(conditions=other.get(Conditions))
    return _holds(user.fight.rulebook, Fighter(likeness_of(user), grip_of(user)), borne.name, foe)


@lru_cache(MOST_KEPT)
def _holds(rulebook: Rulebook, user: Fighter, feature: str, foe: Fighter) -> bool:
    with Match(rulebook, user, foe, SQUARE).begun() as sparring:
        borne = actions_of(sparring.actor).get(feature)
        return borne is None or borne.holds(borne.definition.only, sparring.foe)


def _level(user: Entity, other: Entity) -> int:
    if are_allies(user, other):
        return other[Creature].level
    return _as_known(user, other).likeness.part(Creature).level


def _as_known(user: Entity, foe: Entity) -> Fighter:
    return fighter_of(user.fight.rulebook, stand_in(user, foe))
