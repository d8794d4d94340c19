"""Running out of air."""

from vambrace.rules.core.medicine.public import PRESERVED, Admitted
from vambrace.rules.core.wounds.public import kill, start_dying
from vambrace.rules.kit.basics import Entity, Rule, any_of
from vambrace.rules.kit.checks import skill_check
from vambrace.rules.kit.conditions import (
    CONDITION_ENDED,
    CONDITION_GAINED,
    DEAD,
    GONE,
    UNCONSCIOUS,
    ConditionChange,
    declare_condition,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import HitPoints, ability_score
from vambrace.rules.kit.damage import lose_hit_points
from vambrace.rules.kit.measures import HOUR, ROUND, Positive
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_long_timer, start_timer, stop_timer

CANNOT_BREATHE = declare_condition(
    "unable-to-breathe-unaided", "Suffocates unless it is helped to breathe."
)
_HOLDING_BREATH, _SUFFOCATING, _VENTILATED = "holding-breath", "suffocating", "ventilated"
_PASSES_OUT, _FADES, _DIES = range(3)


def _is_ventilated(creature: Entity) -> bool:
    return PRESERVED in creature.marks or Admitted in creature


def _breathe_again(creature: Entity) -> None:
    for timer in (_HOLDING_BREATH, _SUFFOCATING, _VENTILATED):
        stop_timer(creature, timer)
    lift(creature, UNCONSCIOUS, _SUFFOCATING)


class Suffocation(Rule, frozen=True):
    """The base of a rule that imposes `CANNOT_BREATHE`."""

    breath_rounds: Positive = 1
    """For each point of Constitution."""
    breath_dc: int = 10
    """For the first round after those. It rises by 1 each round."""

    @CONDITION_GAINED.reacts(when=CANNOT_BREATHE.name, unless_actor=GONE)
    @CONDITION_ENDED.reacts(
        when=any_of(PRESERVED, DEAD.name), actor=CANNOT_BREATHE.name, unless_actor=GONE
    )
    def lose_the_air(self, change: ConditionChange) -> None:
        self._hold_breath(change.actor)

    @CONDITION_ENDED.reacts(when=CANNOT_BREATHE.name)
    @CONDITION_GAINED.reacts(when=any_of(PRESERVED, DEAD.name), actor=CANNOT_BREATHE.name)
    def stop_suffocating(self, change: ConditionChange) -> None:
        _breathe_again(change.actor)

    @TIMER_DUE.entry(_VENTILATED)
    def look_in(self, alarm: Alarm) -> None:
        self._hold_breath(alarm.actor)

    @TIMER_DUE.entry(_HOLDING_BREATH)
    def struggle_for_air(self, alarm: Alarm) -> None:
        creature, checks = alarm.actor, alarm.timer.amount
        if _is_ventilated(creature):
            self._hold_breath(creature)
        elif skill_check(creature, "constitution", self.breath_dc + checks):
            start_timer(creature, _HOLDING_BREATH, ROUND, anchor=creature, amount=checks + 1)
        else:
            start_timer(creature, _SUFFOCATING, ROUND, anchor=creature, amount=_PASSES_OUT)

    @TIMER_DUE.entry(_SUFFOCATING)
    def suffocate(self, alarm: Alarm) -> None:
        creature, stage = alarm.actor, alarm.timer.amount
        if _is_ventilated(creature):
            self._hold_breath(creature)
        elif stage == _DIES:
            kill(creature)
        else:
            start_timer(creature, _SUFFOCATING, ROUND, anchor=creature, amount=stage + 1)
            if stage == _FADES:
                start_dying(creature)
            else:
                impose(creature, UNCONSCIOUS, source=_SUFFOCATING)
                lose_hit_points(creature, creature[HitPoints].current)

    def _hold_breath(self, creature: Entity) -> None:
        _breathe_again(creature)
        if PRESERVED in creature.marks:
            return
        if Admitted in creature:
            # No hook tells of a discharge, so it is looked for each hour.
            start_long_timer(creature, _VENTILATED, HOUR)
        else:
            rounds = self.breath_rounds * ability_score(creature, "con")
            start_timer(creature, _HOLDING_BREATH, rounds * ROUND, anchor=creature)
