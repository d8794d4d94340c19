"""Surgery, and the facilities in which it is best done."""

from collections.abc import Iterator
from typing import Annotated

from vambrace.rules.core.medicine.operations import (
    IN_SURGERY,
    OPERATION,
    Admitted,
    Operating,
    Operation,
    Theatre,
    end_operation,
    patients_for,
)
from vambrace.rules.core.medicine.treatment import find_willing_patient
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Command,
    Usage,
    declares,
    find_combatant,
    find_owned,
    holds,
    require_peace,
)
from vambrace.rules.kit.advice import OPTIONS
from vambrace.rules.kit.basics import Entity, Event, Mechanic
from vambrace.rules.kit.checks import Dice, roll_amount
from vambrace.rules.kit.conditions import (
    CONDITION_ENDED,
    CONDITION_GAINED,
    DEAD,
    FATIGUED,
    LEAVING,
    ConditionChange,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import LIMB, Creature, HitPoints
from vambrace.rules.kit.gear import has_item
from vambrace.rules.kit.healing import TEMPORARY, heal
from vambrace.rules.kit.measures import DAY, HOUR, Name, Seconds
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, stop_timer

OPERABLE = "in-need-of-surgery"
"""The mark of a part that surgery can help."""
PROPER_SURGERY = "proper-surgery"
"""The trait of what surgery heals in a facility."""

PART_SURGERY = Mechanic[Entity, None](
    "part-surgery", "What successful surgery does for the part operated on.", required=False
)


class Operate(Action, frozen=True, tag="surgery"):
    """Out of combat, begin surgery on a patient, or on one of its parts. Then let time pass."""

    target: str
    part: Annotated[Name, holds("limb")] | None = None
    assistants: list[str] | None = None

    needs_turn = False
    refers_to = ("assistants",)


class Admit(Command, frozen=True, tag="admit"):
    """A patient reaches a staffed medical facility, or leaves it with `on = false`."""

    target: str
    bonus: int = 0
    """What its equipment adds to a surgeon's checks."""
    on: bool = True


class PatientAdmitted(Event, tag="patient-admitted"):
    told = "{target} is admitted to a medical facility."


class PatientDischarged(Event, tag="patient-discharged"):
    told = "{target} leaves the medical facility."


class Surgery(Operating, frozen=True):
    """Surgery takes 1d4 hours, and one more for each hit point below 0. A Treat Injury check at
    DC 20 then heals 1d6 hit points for each of the patient's levels.

    The patient is fatigued for 24 hours, less 2 for each point over the DC, and for at least 6.
    """

    id = "core.surgery"
    rolls_for = ("healing", "hours")
    reads = ("feat:surgery", "trait:surgery")
    needs = ("core.skills",)
    ruling = (
        "It needs a surgery kit, or a facility to which the GM has admitted the patient; outside "
        "one it is field surgery. The dying must be stabilized first. The check is rolled as the "
        "hours run out, and each trained assistant who passes DC 10 adds 2. A failure only costs "
        "the time. An export to a campaign breaks off any operation, and discharges the patient."
    )

    per_level: Dice = Dice("1d6")
    fatigue: Seconds = DAY
    fatigue_spared: Seconds = 2 * HOUR
    least_fatigue: Seconds = 6 * HOUR

    @COMMAND.handles(Admit)
    def admit(self, scene: Entity, command: Admit) -> None:
        fight, patient = scene.fight, find_combatant(scene, command.target)
        if command.on:
            patient.set(Admitted(command.bonus))
            fight.emit(PatientAdmitted(target=patient.name))
        elif Admitted in patient:
            patient.remove(Admitted)
            fight.emit(PatientDischarged(target=patient.name))
            lift(patient, IN_SURGERY)
        else:
            fight.reject("no-change", "{target} is in no facility", target=patient)

    @COMMAND.handles(Operate)
    @declares(
        Usage(targets="anyone", most="touch", needs=require_peace, variants=("part", "assistants"))
    )
    def cut(self, actor: Entity, command: Operate) -> None:
        fight, patient = actor.fight, find_willing_patient(actor, command.target)
        if Admitted not in patient and not has_item(actor, "surgery"):
            fight.reject("no-kit", "{actor} has no surgery kit", actor=actor)
        part = None if command.part is None else find_owned(patient, LIMB, command.part)
        if part and not (OPERABLE in part.marks and PART_SURGERY.has_owner(fight)):
            fight.reject(
                "no-change", "surgery does nothing for {target}'s {part}", target=patient, part=part
            )
        below = max(0, -patient[HitPoints].current)
        self.begin("surgery", actor, patient, command.assistants, part, negative_hit_points=below)

    @OPERATION.entry("surgery")
    def close(self, theatre: Theatre) -> None:
        patient, part = theatre.target, theatre.part
        check = self.operate(theatre, self.dc)
        if check is None:
            return
        if part and OPERABLE in part.marks and PART_SURGERY.has_owner(theatre.fight):
            PART_SURGERY.run(part)
        dice = self.per_level.times(max(1, patient[Creature].level))
        amount = roll_amount(theatre.actor, dice, "healing")
        heal(patient, amount, "to-hit-points", PROPER_SURGERY if Admitted in patient else TEMPORARY)
        spared = (check.total - self.dc) * self.fatigue_spared
        impose(patient, FATIGUED, max(self.least_fatigue, self.fatigue - spared))

    @TIMER_DUE.entry("operation")
    def finish(self, alarm: Alarm) -> None:
        end_operation(alarm.actor)

    @CONDITION_ENDED.reacts(when=IN_SURGERY.name)
    def clear_the_table(self, change: ConditionChange) -> None:
        change.actor.remove(Operation)
        stop_timer(change.actor, "operation")

    @CONDITION_GAINED.reacts(when=DEAD.name, actor=Operation)
    def lose_the_patient(self, change: ConditionChange) -> None:
        lift(change.actor, IN_SURGERY)

    @LEAVING.reacts(when=Operation)
    def break_off(self, patient: Entity) -> None:
        lift(patient, IN_SURGERY)

    @OPTIONS.offers()
    def patients(self, surgeon: Entity) -> Iterator[Action]:
        for patient in patients_for(surgeon):
            yield Operate(surgeon.name, patient.name)
            for part in patient.owned(LIMB).values():
                if OPERABLE in part.marks:
                    yield Operate(surgeon.name, patient.name, part.name)
