"""First aid restores health."""

from vambrace.rules.core.medicine.public import FirstAid, find_patient, require_kit
from vambrace.rules.core.wounds.public import Health
from vambrace.rules.kit.actions import COMMAND, Usage, declares, may_know_numbers_of, spend
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.checks import Dice, attempt, make_check, roll_amount
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.modern.health.collapse import needs_reviving
from vambrace.rules.modern.health.pool import heal_health


class HealthFirstAid(Rule, frozen=True):
    """With a kit, a Treat Injury check restores 1d4 health plus the medic's ranks.

    Treating oneself takes -4.
    """

    id = "modern.first-aid"
    rolls_for = ("healing",)
    reads = ("trait:first-aid",)
    needs = ("modern.health-pool",)
    replaces = ("core.first-aid",)
    ruling = (
        "The book's DC 12 is for this and its DC 15 for revival. It takes a full round, and may "
        "be repeated. Without a kit it is refused, so no time is lost."
    )

    dc: int = 12
    heals: Dice = Dice("1d4")
    on_oneself: int = -4

    @COMMAND.handles(FirstAid)
    @declares(Usage(targets="anyone", most="touch", needs=require_kit))
    def first_aid(self, actor: Entity, command: FirstAid) -> None:
        patient = find_patient(actor, command.target)
        require_kit(actor)
        if Health not in patient and may_know_numbers_of(actor, patient):
            actor.fight.reject("no-health", "{target} has no health to restore", target=patient)
        if needs_reviving(actor, patient):
            actor.fight.reject("unconscious", "{target} must be revived first", target=patient)
        spend(actor, "full")
        check = attempt(actor, "treat-injury", self.dc, patient)
        if patient is actor:
            check.add(self.on_oneself, "on-oneself")
        if make_check(check).passed and Health in patient:
            ranks = actor[Creature].skills.get("treat-injury", 0)
            heal_health(patient, roll_amount(actor, self.heals, "healing", ranks=ranks))
