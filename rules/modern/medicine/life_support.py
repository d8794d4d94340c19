"""Keeping a dead patient fit to be brought back."""

from vambrace.rules.core.medicine.public import (
    IN_SURGERY,
    PRESERVED,
    SUSTAINING,
    medic_named,
    passes_medical_check,
    require_living,
)
from vambrace.rules.core.wounds.public import BEYOND_REVIVAL, Health
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    declares,
    find_combatant,
    require_consent,
    spend,
)
from vambrace.rules.kit.basics import Component, Entity, Rule, any_of
from vambrace.rules.kit.checks import attempt, make_check
from vambrace.rules.kit.conditions import (
    CONDITION_ENDED,
    CONDITION_GAINED,
    DEAD,
    ConditionChange,
    declare_condition,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import (
    Ability,
    Creature,
    ability_modifier,
    ability_score,
    shift_ability,
)
from vambrace.rules.kit.gear import ITEM
from vambrace.rules.kit.measures import HOUR, MINUTE, Positive, Seconds
from vambrace.rules.kit.movement import Reweigh
from vambrace.rules.kit.space import require_touch
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_long_timer, stop_timer, timer_of
from vambrace.rules.modern.injuries.suffocation import CANNOT_BREATHE

ON_LIFE_SUPPORT = declare_condition(
    "on-life-support", "Dead, but loses no abilities while the support is kept up.", (PRESERVED,)
)
SUSPENDED = declare_condition(
    "in-suspended-animation", "Dead, but loses no abilities.", (PRESERVED,)
)


class Viable(Component, frozen=True, tag="viable"):
    """On one who has died or cannot breathe, until that ends or it is beyond revival."""

    deadline: int
    """The last moment at which life support can begin."""
    medic: str | None = None
    transport: bool = False
    sustained: int = 0
    """Seconds of life support outside transport."""


class GiveLifeSupport(Action, frozen=True, tag="life-support"):
    """Put one who is dead or cannot breathe on life support, or take that over. A full round."""

    target: str
    transport: bool = False


class Suspend(Action, frozen=True, tag="suspend"):
    """Put a dead patient in suspended animation. A full round."""

    target: str


def find_body(medic: Entity, name: str) -> Entity:
    """The dead patient that a command names, if there is still hope for it."""
    patient = find_combatant(medic, name)
    require_touch(medic, patient)
    require_living(patient)
    require_consent(medic, patient)
    if DEAD.name not in patient.marks:
        medic.fight.reject("not-dead", "{target} is not dead", target=patient)
    if BEYOND_REVIVAL.name in patient.marks or Health not in patient:
        medic.fight.reject("beyond-revival", "{target} is beyond revival", target=patient)
    return patient


class LifeSupport(Rule, frozen=True):
    """Within 7 minutes of death, plus the Constitution modifier, a Treat Injury check at DC 20
    begins life support. It takes a DC 15 check every 5 minutes in transport; otherwise one each
    hour, for at most as many hours as the patient's Constitution.

    Without it or suspended animation, the dead lose a point of Constitution, Intelligence and
    Wisdom for good every 5 minutes, and are beyond revival when one reaches 0.
    """

    id = "modern.life-support"
    reads = ("trait:suspended-animation",)
    needs = ("modern.dying", "modern.health-pool", "core.skills")
    ruling = (
        "Whoever began it makes the checks, and cannot take 10. A failed one ends it, and opens a "
        "new window in which to begin again. It keeps one who cannot breathe alive on the same "
        "terms. No check is due, and no time counts, during an operation. Suspended animation uses "
        "up an item with that trait and lasts until the patient lives or the GM lifts the "
        "condition."
    )

    window: Seconds = 7 * MINUTE
    window_per_modifier: Seconds = MINUTE
    begin_dc: int = 20
    sustain_dc: int = 15
    transport_period: Seconds = 5 * MINUTE
    period: Seconds = HOUR
    limit_per_constitution: Seconds = HOUR
    decay_period: Seconds = 5 * MINUTE
    decay: Positive = 1
    decaying: tuple[Ability, ...] = ("con", "int", "wis")

    @CONDITION_GAINED.reacts(when=DEAD.name, actor=Health)
    def die(self, change: ConditionChange) -> None:
        lift(change.actor, ON_LIFE_SUPPORT)
        change.actor.set(Viable(self._deadline(change.actor)))
        start_long_timer(change.actor, "decay", self.decay_period)

    @CONDITION_ENDED.reacts(when=CANNOT_BREATHE.name, actor=Viable, unless_actor=DEAD.name)
    @CONDITION_ENDED.reacts(when=DEAD.name, actor=Viable)
    @CONDITION_GAINED.reacts(when=BEYOND_REVIVAL.name, actor=Viable)
    def stand_down(self, change: ConditionChange) -> None:
        patient = change.actor
        patient.remove(Viable)
        stop_timer(patient, "decay")
        lift(patient, ON_LIFE_SUPPORT)
        lift(patient, SUSPENDED)

    @CONDITION_GAINED.reacts(when=PRESERVED, actor=Viable)
    def preserve(self, change: ConditionChange) -> None:
        stop_timer(change.actor, "decay")

    @CONDITION_ENDED.reacts(when=PRESERVED, actor=(Viable, DEAD.name), unless_actor=PRESERVED)
    def lapse(self, change: ConditionChange) -> None:
        change.actor.change(Viable, deadline=self._deadline(change.actor))
        start_long_timer(change.actor, "decay", self.decay_period)

    @CONDITION_ENDED.reacts(when=ON_LIFE_SUPPORT.name)
    def switch_off(self, change: ConditionChange) -> None:
        stop_timer(change.actor, "life-support")

    @TIMER_DUE.entry("decay")
    def waste(self, alarm: Alarm) -> None:
        patient = alarm.actor
        for ability in self.decaying:
            shift_ability(patient, ability, -self.decay)
        if any(patient[Creature].abilities.get(each) == 0 for each in self.decaying):
            impose(patient, BEYOND_REVIVAL, source="death")
        elif self.decaying:
            start_long_timer(patient, "decay", self.decay_period)

    @COMMAND.handles(GiveLifeSupport)
    @declares(
        Usage(
            targets="anyone",
            most="touch",
            target=any_of(DEAD.name, CANNOT_BREATHE.name),
            choices={"transport": (False, True)},
        )
    )
    def give(self, actor: Entity, command: GiveLifeSupport) -> None:
        fight, patient = actor.fight, self._find_patient(actor, command.target)
        if PRESERVED not in patient.marks and fight.now > patient[Viable].deadline:
            fight.reject(
                "too-late", "it is too late to put {target} on life support", target=patient
            )
        if not command.transport and self._time_left(patient) <= 0:
            fight.reject(
                "too-late", "only transport or suspension can keep {target} now", target=patient
            )
        check = attempt(actor, "treat-injury", self.begin_dc, patient)
        spend(actor, "full")
        if ON_LIFE_SUPPORT.name in patient.marks or make_check(check).passed:
            patient.change(Viable, medic=actor.name, transport=command.transport)
            impose(patient, ON_LIFE_SUPPORT)
            lift(patient, SUSPENDED)
            self._await_check(patient)

    @COMMAND.handles(Suspend)
    @declares(Usage(targets="anyone", most="touch", target=DEAD.name))
    def suspend(self, actor: Entity, command: Suspend) -> None:
        patient = self._find_viable(actor, command.target)
        if SUSPENDED.name in patient.marks:
            actor.fight.reject(
                "no-change", "{target} is in suspended animation already", target=patient
            )
        gear = [each for each in actor.owned(ITEM).values() if "suspended-animation" in each.marks]
        if not gear:
            actor.fight.reject("no-kit", "{actor} has no means of suspended animation", actor=actor)
        spend(actor, "full")
        gear[0].despawn()
        actor.fight.send(Reweigh(actor))
        impose(patient, SUSPENDED)
        lift(patient, ON_LIFE_SUPPORT)

    @TIMER_DUE.entry("life-support")
    def sustain(self, alarm: Alarm) -> None:
        patient, viable = alarm.actor, alarm.actor[Viable]
        if IN_SURGERY.name not in patient.marks:
            patient.change(Viable, sustained=viable.sustained + alarm.timer.amount)
            medic = medic_named(alarm.fight, viable.medic)
            in_time = viable.transport or self._time_left(patient) > 0
            if not (
                medic
                and in_time
                and passes_medical_check(medic, self.sustain_dc, patient, SUSTAINING)
            ):
                lift(patient, ON_LIFE_SUPPORT)
                return
        self._await_check(patient)

    def _find_patient(self, medic: Entity, name: str) -> Entity:
        patient = find_combatant(medic, name)
        if DEAD.name in patient.marks or CANNOT_BREATHE.name not in patient.marks:
            return self._find_viable(medic, name)
        require_touch(medic, patient)
        if ON_LIFE_SUPPORT.name not in patient.marks:
            # It is never too late for the living.
            sustained = patient[Viable].sustained if Viable in patient else 0
            patient.set(Viable(medic.fight.now, sustained=sustained))
        return patient

    def _find_viable(self, medic: Entity, name: str) -> Entity:
        patient = find_body(medic, name)
        if Viable not in patient:
            medic.fight.reject("too-late", "{target} has been dead too long", target=patient)
        return patient

    def _deadline(self, patient: Entity) -> int:
        extra = ability_modifier(patient, "con") * self.window_per_modifier
        return patient.fight.now + self.window + extra

    def _time_left(self, patient: Entity) -> int:
        limit = ability_score(patient, "con") * self.limit_per_constitution
        return limit - patient[Viable].sustained

    def _await_check(self, patient: Entity) -> None:
        """Taking over never puts off a check that is already coming."""
        transport, coming = patient[Viable].transport, timer_of(patient, "life-support")
        wait = max(1, self.transport_period if transport else self.period)
        if coming is None or coming.due > patient.fight.now + wait:
            start_long_timer(patient, "life-support", wait, amount=0 if transport else wait)
