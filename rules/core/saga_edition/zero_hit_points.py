"""Hit points that stop at 0, where only a heavy hit kills."""

from collections.abc import Mapping

from vambrace.rules.core.medicine.rest import RestHealing
from vambrace.rules.core.wounds.damage_threshold import threshold_of
from vambrace.rules.core.wounds.dying import kill
from vambrace.rules.core.wounds.hit_points import HitPointPool
from vambrace.rules.kit.actions import QuestionWording
from vambrace.rules.kit.basics import Component, Entity, Event, Moment, any_of
from vambrace.rules.kit.checks import make_check, new_check
from vambrace.rules.kit.conditions import (
    CONDITION_GAINED,
    GONE,
    POOLS_CHANGED,
    UNCONSCIOUS,
    ConditionChange,
    declare_condition,
    imposable,
    impose,
    lift,
    set_conditions,
)
from vambrace.rules.kit.creatures import Creature, HitPoints, SheetFields
from vambrace.rules.kit.damage import DAMAGE_POOLS, Harm, lose_hit_points
from vambrace.rules.kit.healing import (
    HEALING_POOLS,
    REST_BEGUN,
    Healing,
    Resting,
    heal,
    regain_hit_points,
)
from vambrace.rules.kit.measures import HOUR, ROUND, Count, Positive, Seconds
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer, stop_timer

PERSISTENT = imposable(
    declare_condition(
        "persistent",
        "Has a condition that ordinary recovery does not lift.",
        told="under a persistent condition",
    )
)
"""A hurt that neither Recover nor a night's rest mends."""

BLACKED_OUT = Moment[Entity]("blacked-out", "A creature has fallen unconscious at 0 hit points.")
CAME_ROUND = Moment[Entity]("came-round", "A creature has woken from 0 hit points.")

_GENTLE = any_of("stun", "nonlethal")
# Timers that tie run by name. This one follows "sleep", so the night that it ends heals nothing.
_MENDING = "wounds-mend"


class OutCold(Component, frozen=True, tag="out-cold"):
    """On a creature while it lies at 0 hit points."""


class ForcePoints(SheetFields, frozen=True, tag="force-points"):
    force_points: Count

    runs_out = ("force_points",)

    def shown(self) -> Mapping[str, object]:
        return {"force_points": self.force_points}


class MortalBlow(Event, tag="mortal-blow"):
    damage: int
    threshold: int
    told = "The blow is mortal to {target}[: {damage} damage against threshold {threshold}]."


class DeathAverted(Event, tag="death-averted"):
    told = "{actor} spends a Force Point, and lives."


class ZeroHitPoints(HitPointPool, frozen=True):
    """At 0 hit points a creature is unconscious, or dead if the hit met its damage threshold.

    One of the sheet's `force_points` averts that death. After 10 rounds a Constitution check at
    DC 10 wakes the creature with its level in hit points. A failure leaves a persistent condition
    and another try each hour; a failure by 5, or a natural 1, kills. Any healing wakes it.
    """

    id = "core.zero-hit-points"
    asks = {"force-point": (True, False)}
    questions = {
        "force-point": QuestionWording(
            "{actor} is about to die.",
            "Spend a Force Point to live?",
            {True: "Spend it", False: "Keep it"},
        )
    }
    reads = ("trait:nonlethal",)
    needs = ("core.damage-threshold", "core.skills")
    replaces = ("core.hit-points", "core.dying")
    ruling = (
        "A hit that meets the threshold also kills one who is unconscious with hit points left. "
        "Stun and nonlethal damage never kill. A persistent condition bars Recover and natural "
        "healing, and ends with 8 hours of rest or when the GM lifts it."
    )

    dc: int = 10
    fatal_margin: Positive = 5
    first_check: Seconds = 10 * ROUND
    later_checks: Seconds = HOUR
    persistent_rest: Seconds = 8 * HOUR

    @DAMAGE_POOLS.owns()
    def lose(self, harm: Harm) -> None:
        target = harm.target
        left = target[HitPoints].current
        lose_hit_points(target, min(harm.amount, left), harm.source)
        at_risk = harm.amount >= left or UNCONSCIOUS.name in target.marks
        if not at_risk or GONE in target.marks or harm.traits & _GENTLE:
            return
        threshold = threshold_of(target)
        if harm.amount >= threshold:
            harm.fight.emit(MortalBlow(harm.amount, threshold, target=target.name))
            if not self._cheats_death(target):
                kill(target)

    @HEALING_POOLS.owns()
    def regain(self, healing: Healing) -> None:
        if healing.source != RestHealing.id or PERSISTENT.name not in healing.target.marks:
            regain_hit_points(healing)

    @POOLS_CHANGED.reacts()
    def judge(self, creature: Entity) -> None:
        if creature[HitPoints].current < 0:
            creature.change(HitPoints, current=0)
        alive = GONE not in creature.marks
        down = alive and not creature[HitPoints].current
        if down == (OutCold in creature):
            return
        set_conditions(creature, [UNCONSCIOUS] if down else [])
        if down:
            creature.set(OutCold())
            start_timer(creature, "out-cold", self.first_check, anchor=creature)
            BLACKED_OUT.fire(creature)
        else:
            creature.remove(OutCold)
            stop_timer(creature, "out-cold")
            if alive:
                CAME_ROUND.fire(creature)

    @TIMER_DUE.entry("out-cold")
    def struggle(self, alarm: Alarm) -> None:
        creature = alarm.actor
        check = make_check(new_check(creature, "skill", "constitution", self.dc, "unconscious"))
        if check.natural == 1 or check.total <= self.dc - self.fatal_margin:
            kill(creature)
        elif check.passed:
            heal(creature, max(1, creature[Creature].level), "to-hit-points")
        else:
            impose(creature, PERSISTENT, source="wounds")
            start_timer(creature, "out-cold", self.later_checks, anchor=creature)

    @REST_BEGUN.reacts(when=PERSISTENT.name)
    def convalesce(self, creature: Entity) -> None:
        start_timer(creature, _MENDING, self.persistent_rest, needs_rest=True)

    @CONDITION_GAINED.reacts(when=PERSISTENT.name, actor=Resting)
    def rest_on(self, change: ConditionChange) -> None:
        self.convalesce(change.actor)

    @TIMER_DUE.entry(_MENDING)
    def mend(self, alarm: Alarm) -> None:
        lift(alarm.actor, PERSISTENT)

    def _cheats_death(self, creature: Entity) -> bool:
        fight, points = creature.fight, creature.get(ForcePoints)
        if not points or not points.force_points:
            return False
        if not fight.ask(creature, "force-point", (True, False), True):
            return False
        creature.set(ForcePoints(points.force_points - 1))
        fight.emit(DeathAverted(actor=creature.name))
        return True
