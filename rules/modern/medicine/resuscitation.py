"""Bringing the dead back, and the coma that follows."""

from collections.abc import Iterator

from vambrace.rules.core.medicine.public import (
    DOSE_ALLOWED,
    OPERATION,
    REVIVED,
    SUSTAINING,
    Dose,
    Operating,
    Theatre,
    caregiver_of,
    is_trained,
    passes_medical_check,
    patients_for,
    require_facility,
)
from vambrace.rules.core.wounds.public import BEYOND_REVIVAL, CANNOT_WAKE, stabilize
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    are_allies,
    combatants,
    declares,
    knows_of,
)
from vambrace.rules.kit.advice import OPTIONS
from vambrace.rules.kit.basics import Entity, Event, Moment, Objection, Reason, any_of
from vambrace.rules.kit.checks import CHECK_ALLOWED, Check, Dice, roll_amount
from vambrace.rules.kit.conditions import (
    CANNOT_ACT,
    CONDITION_ENDED,
    CONDITION_GAINED,
    DEAD,
    DYING,
    GONE,
    STABLE,
    UNCONSCIOUS,
    ConditionChange,
    Reassess,
    declare_condition,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import HitPoints, ability_modifier
from vambrace.rules.kit.damage import lose_hit_points
from vambrace.rules.kit.healing import Resting
from vambrace.rules.kit.measures import DAY, HOUR, Count, Seconds
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_long_timer, stop_timer
from vambrace.rules.modern.medicine.life_support import find_body

COMA = declare_condition(
    "in-a-coma",
    "Unconscious, and cannot be woken or have injuries treated.",
    (*UNCONSCIOUS.implies, CANNOT_WAKE),
)
ON_FULL_LIFE_SUPPORT = declare_condition(
    "on-full-life-support", "Resuscitated, and still kept alive by a facility."
)

RESUSCITATED = Moment[Entity]("resuscitated", "A creature lives again, and lies in a coma.")


class Resuscitate(Action, frozen=True, tag="resuscitate"):
    """Out of combat, begin to revive a dead patient in a facility. Then let time pass."""

    target: str
    assistants: list[str] | None = None

    needs_turn = False
    refers_to = ("assistants",)


class Resuscitated(Event, tag="resuscitated"):
    hit_points: int
    told = "{actor} brings {target} back to life[, at {hit_points#hit point}]."
    for_target = ("hit_points",)


class Resuscitation(Operating, frozen=True):
    """In a facility, 4d3 hours and a surgery check at DC 20 bring a dead patient back at -9 hit
    points, and a second check keeps it stable.

    It needs full life support for 24 hours plus 3d6 less its Constitution modifier, and lies in a
    coma for 5d6 days. In the coma no injury can be treated, and it loses a hit point each hour
    unless a trained caregiver passes a Treat Injury check at DC 15.
    """

    id = "modern.resuscitation"
    rolls_for = ("life-support", "coma", "hours")
    needs = ("modern.dying", "modern.health-pool", "core.surgery")
    ruling = (
        "The GM admits the patient to the facility. It takes at least two trained assistants, and "
        "each may add 2. A failed operation may be tried again, and a failed second check leaves "
        "the patient dying. Full life support is advanced care, without which the hourly check "
        "fails. The caregiver takes 10 where that is enough. Rest still heals hit points in a "
        "coma, a lost point does not make the stable bleed, and waking counts as being revived."
    )

    hours: Dice = Dice("4d3")
    least_assistants: Count = 2
    hit_points: int = -9
    stable_dc: int = 20
    support_hours: Dice = Dice("3d6+24")
    coma_days: Dice = Dice("5d6")
    coma_period: Seconds = HOUR
    coma_dc: int = 15
    coma_loss: Count = 1
    take_ten: bool = True

    @COMMAND.handles(Resuscitate)
    @declares(Usage(targets="anyone", most="touch", target=DEAD.name, variants=("assistants",)))
    def open(self, actor: Entity, command: Resuscitate) -> None:
        patient = find_body(actor, command.target)
        require_facility(patient)
        if len(command.assistants or ()) < self.least_assistants:
            needed = f"{self.least_assistants} trained `assistants`"
            actor.fight.reject(
                "cannot-assist", "a resuscitation takes at least {needed}", needed=needed
            )
        self.begin("resuscitation", actor, patient, command.assistants)

    @OPERATION.entry("resuscitation")
    def bring_back(self, theatre: Theatre) -> None:
        fight, patient = theatre.fight, theatre.target
        hopeless = BEYOND_REVIVAL.name in patient.marks or DEAD.name not in patient.marks
        if hopeless or not self.operate(theatre, self.dc):
            return
        hit_points = min(self.hit_points, patient[HitPoints].maximum)
        patient.change(HitPoints, current=hit_points)
        fight.emit(Resuscitated(hit_points, actor=theatre.actor.name, target=patient.name))
        lift(patient, DEAD)
        if self.operate(theatre, self.stable_dc):
            stabilize(patient)
        toughness = ability_modifier(patient, "con")
        hours = roll_amount(patient, self.support_hours, "life-support", constitution=-toughness)
        impose(patient, ON_FULL_LIFE_SUPPORT, hours * HOUR, anchor=fight.scene)
        days = roll_amount(patient, self.coma_days, "coma")
        impose(patient, COMA, days * DAY, anchor=fight.scene)
        start_long_timer(patient, "coma", self.coma_period)
        RESUSCITATED.fire(patient)
        fight.send(Reassess(patient))

    @TIMER_DUE.entry("coma")
    def keep_watch(self, alarm: Alarm) -> None:
        patient = alarm.actor
        start_long_timer(patient, "coma", self.coma_period)
        if not self._is_sustained(patient):
            stable = STABLE.name in patient.marks
            lose_hit_points(patient, self.coma_loss, self.id)
            if stable:
                stabilize(patient)

    @DOSE_ALLOWED.forbids(target=COMA.name)
    @CHECK_ALLOWED.forbids(
        when="treat-injury", unless=SUSTAINING, target=COMA.name, unless_target=DYING.name
    )
    def too_weak(self, treatment: Check | Dose) -> Objection:
        return Reason("{target} cannot be treated in a coma", target=treatment.target)

    @CONDITION_GAINED.reacts(when=DEAD.name, actor=any_of(COMA.name, ON_FULL_LIFE_SUPPORT.name))
    def die_again(self, change: ConditionChange) -> None:
        lift(change.actor, COMA)
        lift(change.actor, ON_FULL_LIFE_SUPPORT)

    @CONDITION_ENDED.reacts(when=COMA.name)
    def wake(self, change: ConditionChange) -> None:
        patient = change.actor
        stop_timer(patient, "coma")
        if GONE not in patient.marks:
            REVIVED.fire(patient)
            change.fight.send(Reassess(patient))

    @OPTIONS.offers()
    def bodies(self, surgeon: Entity) -> Iterator[Action]:
        for patient in patients_for(surgeon):
            staff = [
                each.name
                for each in combatants(surgeon.fight)
                if each not in (surgeon, patient) and are_allies(each, surgeon)
                if is_trained(each) and CANNOT_ACT not in each.marks and knows_of(surgeon, each)
            ]
            yield Resuscitate(surgeon.name, patient.name, staff)

    def _is_sustained(self, patient: Entity) -> bool:
        caregiver = caregiver_of(patient)
        if caregiver is None or not is_trained(caregiver):
            return False
        if ON_FULL_LIFE_SUPPORT.name in patient.marks and patient[Resting].care != "advanced":
            return False
        return passes_medical_check(
            caregiver, self.coma_dc, patient, SUSTAINING, take_ten=self.take_ten
        )
