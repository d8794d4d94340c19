"""What happens when health runs out."""

from vambrace.rules.core.medicine.public import DOSE_ALLOWED, REVIVED, Dose, Restorative, Revive
from vambrace.rules.core.wounds.public import Health
from vambrace.rules.kit.actions import ACTION_ALLOWED, Attempt, may_know_numbers_of
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rejected, Rule
from vambrace.rules.kit.conditions import (
    GONE,
    KNOCKED_OUT,
    OUT,
    POOLS_CHANGED,
    UNCONSCIOUS,
    conditions_of,
    declare_condition,
    impose,
    lift,
    set_conditions,
)
from vambrace.rules.kit.gear import has_item
from vambrace.rules.kit.healing import REST_BEGUN, Resting
from vambrace.rules.kit.measures import MINUTE, Positive, Seconds
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer
from vambrace.rules.modern.health.pool import heal_health

SEMI_CONSCIOUS = declare_condition(
    "semi-conscious",
    "At 0 health or less, and out of the fight.",
    UNCONSCIOUS.implies,
    told="semi-conscious",
)
GROGGY = declare_condition(
    "groggy", "Revived, and regains no health naturally until it has rested."
)
"""Revived, and recovering no health naturally until it has rested."""


def has_collapsed(creature: Entity) -> bool:
    """Whether it has collapsed so far that only being revived restores its health."""
    return any(
        each.name == KNOCKED_OUT.name and each.source == HealthCollapse.id
        for each in conditions_of(creature)
    )


def needs_reviving(medic: Entity, patient: Entity) -> bool:
    """As far as the medic may know: why an opponent is unconscious is its own secret."""
    return (
        has_collapsed(patient)
        if may_know_numbers_of(medic, patient)
        else KNOCKED_OUT.name in patient.marks
    )


class HealthCollapse(Rule, frozen=True):
    """At 0 health a creature is semi-conscious and out of the fight. At -10 it is unconscious.

    Being revived brings the unconscious to 1 health, and they regain no more naturally until
    they have rested for ten minutes.
    """

    id = "modern.health-collapse"
    needs = ("modern.health-pool", "core.treat-injury")
    ruling = (
        "First aid or a short rest restores the semi-conscious. The unconscious must be revived, "
        "at the DC of core.treat-injury, before a drug can restore their health. Either way the "
        "creature falls and drops what it holds. Any revival takes a first aid kit. The ten "
        "minutes that follow heal nothing: a short rest begins after them."
    )

    semi_conscious_at: int = 0
    revived_health: Positive = 1
    rest: Seconds = 10 * MINUTE

    @POOLS_CHANGED.reacts(when=Health, stage="waking", after="modern.dying")
    def judge(self, creature: Entity) -> None:
        health = creature[Health]
        if health.current > self.semi_conscious_at or GONE in creature.marks:
            if OUT in creature.marks:
                set_conditions(creature, ())
        else:
            collapse = KNOCKED_OUT if health.current <= health.floor else SEMI_CONSCIOUS
            set_conditions(creature, (collapse,))

    @DOSE_ALLOWED.forbids(when=Restorative, target=KNOCKED_OUT.name)
    def past_drugs(self, dose: Dose) -> Objection:
        too_deep = needs_reviving(dose.actor, dose.target)
        return Reason("{target} must be revived first", target=dose.target) if too_deep else None

    @ACTION_ALLOWED.forbids(when=Revive)
    def no_kit(self, attempt: Attempt) -> None:
        if not has_item(attempt.actor, "first-aid"):
            raise Rejected("no-kit", "{actor} has no first aid kit", self.id, actor=attempt.actor)

    @REVIVED.reacts(when=Health)
    def come_round(self, creature: Entity) -> None:
        if has_collapsed(creature):
            heal_health(creature, self.revived_health - creature[Health].current, "revival")
            impose(creature, GROGGY, source="revival")
            if Resting in creature:
                self.start_resting(creature)

    @REST_BEGUN.reacts(when=GROGGY.name)
    def start_resting(self, creature: Entity) -> None:
        start_timer(creature, "groggy", self.rest, needs_rest=True)

    @TIMER_DUE.entry("groggy")
    def clear_head(self, alarm: Alarm) -> None:
        lift(alarm.actor, GROGGY)
