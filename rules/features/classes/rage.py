"""A barbarian's rage."""

from vambrace.rules.features.hit_point_shifts import shift_hit_points
from vambrace.rules.features.rule import borne_by
from vambrace.rules.kit.actions import (
    ACTION_ALLOWED,
    COMMAND,
    Action,
    Activate,
    Attempt,
    Usage,
    declares,
    spend,
)
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, Strike
from vambrace.rules.kit.basics import Component, Entity, Objection, Reason, Rule
from vambrace.rules.kit.conditions import (
    CONDITION_ENDED,
    CONDITION_GAINED,
    FATIGUED,
    GONE,
    ConditionChange,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.turns import FIGHT_ENDED, Outcome

RAGING = "raging"


class EndRage(Action, frozen=True, tag="end-rage"):
    """End one's rage early, as a free action."""


class RageHitPoints(Component, frozen=True, tag="rage-hit-points"):
    gained: int


class Rage(Rule, frozen=True):
    """A rage's Constitution brings hit points, which go when it ends. `end-rage` ends it early.

    The raging cast no spells and use no Combat Expertise, and are then fatigued until the fight
    is over.
    """

    id = "core.rage"
    ruling = "The GM judges which skills take too much patience."

    @CONDITION_GAINED.reacts(when=RAGING)
    def swell(self, change: ConditionChange) -> None:
        creature = change.actor
        bonus = max((each.number("bonus") for each in borne_by(creature, "rage")), default=4)
        gained = bonus // 2 * max(1, creature[Creature].level)
        creature.set(RageHitPoints(gained))
        shift_hit_points(creature, gained)

    @CONDITION_ENDED.reacts(when=RAGING, actor=RageHitPoints)
    def tire(self, change: ConditionChange) -> None:
        creature, gained = change.actor, change.actor[RageHitPoints].gained
        creature.remove(RageHitPoints)
        shift_hit_points(creature, -gained)
        if GONE not in creature.marks and Outcome not in change.fight.scene:
            impose(creature, FATIGUED)

    @FIGHT_ENDED.reacts(when=FATIGUED.name)
    def recover(self, creature: Entity) -> None:
        lift(creature, FATIGUED, self.id)

    @COMMAND.handles(EndRage)
    @declares(Usage(actor=RAGING))
    def calm_down(self, actor: Entity, command: EndRage) -> None:
        if RAGING not in actor.marks:
            actor.fight.reject("no-change", "{actor} is not raging", actor=actor)
        spend(actor, "free")
        lift(actor, RAGING)

    @ACTION_ALLOWED.forbids(when=Activate, actor=RAGING)
    def no_spells(self, attempt: Attempt) -> Objection:
        assert isinstance(attempt.command, Activate)
        casts = any(it.definition.spell for it in borne_by(attempt.actor, attempt.command.feature))
        return Reason("{actor} cannot cast in a rage", actor=attempt.actor) if casts else None

    @ATTACK_ALLOWED.forbids(when="combat-expertise", actor=RAGING)
    def no_finesse(self, strike: Strike) -> Objection:
        return Reason("{actor} cannot fight with care in a rage", actor=strike.actor)
