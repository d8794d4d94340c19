"""The hook points of conditions."""

from msgspec import Struct

from vambrace.components.conditions import Condition
from vambrace.ecs.dispatch.hooks import Moment, Poll, Situation
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Entity
from vambrace.systems.damage.hooks import Harm


class Wound(Struct):
    """Harm that has been taken, and whose effects are still to come."""

    harm: Harm


class Reassess(Struct):
    """A creature's pools have changed."""

    creature: Entity


class Review(Struct):
    """Someone has dropped or risen: the fight, or the turn, may be over."""

    fight: Fight
    reinforced: bool = False
    """Someone has joined, which reopens even a fight that the GM ended."""


class ConditionChange(Situation, eq=False):
    """`actor` is the creature and `target` the bearer: itself, a limb or an item.

    Traits: the condition's name and what it implies.
    """

    condition: Condition


class Imposition(Situation, eq=False):
    """`actor` is about to be given a condition, which it may have already. Traits: its name."""

    condition: Condition
    source: str
    refused: bool = False


POOLS_CHANGED = Moment[Entity](
    "pools-changed", "Sets the states that follow from the pools.", ("life", "waking")
)
WOUNDED = Moment[Harm](
    "wounded",
    'The effects of damage taken. It has the trait "fatal" if the target is dead.',
    ("injury", "track", "reaction"),
)
CONDITION_COMING = Moment[Imposition](
    "condition-coming", "Rules may refuse it, or change it or its source.", ("immunity", "change")
)
SOURCES_CHANGED = Moment[ConditionChange](
    "sources-changed", "A creature's condition has gained or lost a source, which it names."
)
CONDITION_GAINED = Moment[ConditionChange]("condition-gained", "One that it did not have.")
CONDITION_ENDED = Moment[ConditionChange]("condition-ended", "Its last source has ended.")
DEFINED_CONDITIONS = Poll[Entity, Condition](
    "defined-conditions", "Given the scene: the conditions that only this fight's rules define."
)
COMING_ROUND = Poll[Entity, tuple[str, int]](
    "coming-round",
    "For one who is out of the fight: a source of its conditions that is sure to lift them, and "
    "the game time by which it will.",
)
FIGHT_ENDED = Moment[Entity]("fight-ended", "For each creature, when at most one side stands.")
SESSION_ENDED = Moment[Entity]("session-ended", "For each creature, when the GM ends a session.")
LEAVING = Moment[Entity](
    "leaving",
    "A creature is taken out of this fight. Rules undo what ties it to others or the map.",
)
