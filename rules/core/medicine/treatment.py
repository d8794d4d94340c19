"""Treating another in the field."""

from vambrace.rules.core.vehicles.motion import VEHICLE
from vambrace.rules.core.wounds.dying import Unaided, stabilize
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Cost,
    Usage,
    declares,
    find_combatant,
    may_know_numbers_of,
    require_consent,
    spend,
)
from vambrace.rules.kit.basics import Component, Entity, Moment, Rule, any_of
from vambrace.rules.kit.checks import Dice, attempt, make_check, roll_amount
from vambrace.rules.kit.conditions import CANNOT_ACT, DYING, GONE, REVIVABLE, conditions_of, lift
from vambrace.rules.kit.gear import has_item
from vambrace.rules.kit.healing import heal
from vambrace.rules.kit.measures import DAY, Name
from vambrace.rules.kit.movement import Interrupted, provoke
from vambrace.rules.kit.space import require_touch

REVIVED = Moment[Entity]("revived", "A creature has been brought round.")
SLOW_TO_REVIVE = "slow-to-revive"
"""Implied by a condition that takes a full round to bring someone out of."""


class Medic(Component, frozen=True, tag="medic"):
    """No rule reads it. Stored fights have it on each creature with a first aid kit."""


class Stabilize(Action, frozen=True, tag="stabilize"):
    """Stop a dying creature's bleeding."""

    target: str


class Revive(Action, frozen=True, tag="revive"):
    """Bring round one who is dazed, stunned or knocked out."""

    target: str


class FirstAid(Action, frozen=True, tag="first-aid"):
    """Patch someone up with a first aid kit."""

    target: str


def require_living(patient: Entity) -> None:
    """Reject the command if the patient is a vehicle."""
    if VEHICLE in patient.marks:
        patient.fight.reject(
            "bad-target", "{target} is a vehicle, and not a patient", target=patient
        )


def find_patient(medic: Entity, name: str) -> Entity:
    """The combatant that a command names, who must be alive and within the medic's touch."""
    patient = find_combatant(medic, name)
    require_touch(medic, patient)
    require_living(patient)
    if GONE in patient.marks:
        medic.fight.reject("dead", "{target} is dead", target=patient)
    return patient


def find_willing_patient(surgeon: Entity, name: str) -> Entity:
    """As `find_patient`, for work that needs the patient's consent."""
    patient = find_patient(surgeon, name)
    require_consent(surgeon, patient)
    return patient


def require_kit(medic: Entity) -> None:
    """Reject the command unless the medic has a first aid kit."""
    if not has_item(medic, "first-aid"):
        medic.fight.reject("no-kit", "{actor} has no first aid kit", actor=medic)


def _treatment_works(medic: Entity, skill: str, dc: int, patient: Entity) -> bool:
    check = attempt(medic, skill, dc, patient)
    if not provoke(medic, "treating"):
        medic.fight.emit(Interrupted("treatment", actor=medic.name))
        return False
    return make_check(check).passed


class TreatInjury(Rule, frozen=True):
    """A standard action and a Treat Injury check stabilize the dying, or revive the stunned.

    Either provokes.
    """

    id = "core.treat-injury"
    reads = ("trait:first-aid",)

    dc: int = 15
    skill: Name = "treat-injury"
    revives: bool = True
    """In d20 3.5 the skill brings nobody round."""

    @COMMAND.handles(Stabilize)
    @declares(Usage(targets="anyone", most="touch", target=any_of(DYING.name, Unaided)))
    def stop_bleeding(self, actor: Entity, command: Stabilize) -> None:
        patient = find_patient(actor, command.target)
        if DYING.name not in patient.marks and Unaided not in patient:
            actor.fight.reject("no-change", "{target} is not dying", target=patient)
        if self._treats(actor, patient):
            stabilize(patient)

    @COMMAND.handles(Revive)
    @declares(Usage(targets="anyone", most="touch", target=any_of(REVIVABLE, CANNOT_ACT)))
    def revive(self, actor: Entity, command: Revive) -> None:
        if not self.revives:
            actor.fight.reject(
                "forbidden", "under these rules {skill} revives nobody", skill=self.skill
            )
        patient = find_patient(actor, command.target)
        # Anyone can see that an opponent is down, but not whether it can be brought round.
        if (REVIVABLE if may_know_numbers_of(actor, patient) else CANNOT_ACT) not in patient.marks:
            actor.fight.reject("no-change", "{target} cannot be revived", target=patient)
        cost: Cost = "full" if SLOW_TO_REVIVE in patient.marks else "standard"
        if self._treats(actor, patient, cost) and REVIVABLE in patient.marks:
            REVIVED.fire(patient)
            for condition in conditions_of(patient):
                if REVIVABLE in condition.implies:
                    lift(patient, condition, condition.source)

    def _treats(self, medic: Entity, patient: Entity, cost: Cost = "standard") -> bool:
        spend(medic, cost)
        return _treatment_works(medic, self.skill, self.dc, patient)


class Bandaged(Component, frozen=True, tag="bandaged"):
    time: int


class Bandaging(Rule, frozen=True):
    """Once a day, a full round, a kit and a Treat Injury check heal a patient for 1d4."""

    id = "core.first-aid"
    rolls_for = ("healing", "treat-injury")
    reads = ("trait:first-aid",)

    dc: int = 15
    heals: Dice = Dice("1d4")

    @COMMAND.handles(FirstAid)
    @declares(Usage(targets="anyone", most="touch", needs=require_kit))
    def first_aid(self, actor: Entity, command: FirstAid) -> None:
        fight, patient = actor.fight, find_patient(actor, command.target)
        require_kit(actor)
        too_soon = Bandaged in patient and fight.now < patient[Bandaged].time + DAY
        if too_soon and may_know_numbers_of(actor, patient):
            fight.reject("too-soon", "{target} has had first aid today", target=patient)
        spend(actor, "full")
        if _treatment_works(actor, "treat-injury", self.dc, patient) and not too_soon:
            patient.set(Bandaged(fight.now))
            heal(patient, roll_amount(actor, self.heals, "healing"))
