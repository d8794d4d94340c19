"""What every operation shares: the team, the hours on the table, and the surgeon's check."""

from collections.abc import Mapping, Sequence

from vambrace.rules.core.medicine.caregivers import is_trained, medic_named, medical_check
from vambrace.rules.kit.actions import (
    are_allies,
    combatants,
    find_combatant,
    knows_of,
    require_peace,
)
from vambrace.rules.kit.basics import NO_MARKS, Component, Entity, Event, Menu, Rule, Situation
from vambrace.rules.kit.checks import Check, Dice, attempt, make_check, roll_amount
from vambrace.rules.kit.conditions import (
    CANNOT_ACT,
    DYING,
    HELPLESS,
    NO_DODGE,
    declare_condition,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import LIMB
from vambrace.rules.kit.healing import break_rest
from vambrace.rules.kit.measures import HOUR
from vambrace.rules.kit.space import can_touch, require_touch
from vambrace.rules.kit.turns import Outcome, start_long_timer

PRESERVED = "preserved"
"""Implied by each condition in which a dead body does not decay."""
IN_SURGERY = declare_condition(
    "in-surgery", "Helpless while it is operated on.", (CANNOT_ACT, NO_DODGE, HELPLESS, PRESERVED)
)


class Admitted(Component, frozen=True, tag="admitted"):
    """On a patient who is in a medical facility."""

    fleeting = True

    bonus: int = 0

    def shown(self) -> Mapping[str, object]:
        return {"facility_bonus": self.bonus}


class Operation(Component, frozen=True, tag="operation"):
    """On the patient, for as long as it goes on."""

    kind: str
    surgeon: str
    assistants: tuple[str, ...] = ()
    part: str | None = None


class Theatre(Situation, eq=False):
    """`actor` has come to the end of an operation on `target`."""

    assistants: list[Entity]
    part: Entity | None


OPERATION = Menu[Theatre]("operation", "Ends an operation of this kind, once its hours are up.")


class OperationBegun(Event, tag="operation-begun"):
    operation: str
    seconds: int
    told = "{actor} begins {operation:words} on {target}[, which takes {seconds:duration}]."
    public = ("operation",)


def require_facility(patient: Entity) -> None:
    """Reject the command unless the patient has been admitted to a facility."""
    if Admitted not in patient:
        patient.fight.reject(
            "no-facility", "{target} has not been admitted to a facility", target=patient
        )


def patients_for(surgeon: Entity) -> list[Entity]:
    """Those whom it could operate on now, as far as time and place go."""
    if Outcome not in surgeon.fight.scene:
        return []
    others = (each for each in combatants(surgeon.fight) if each is not surgeon)
    return [each for each in others if knows_of(surgeon, each) and can_touch(surgeon, each)]


def _require_team(patient: Entity, team: list[Entity]) -> None:
    fight = patient.fight
    if len({patient, *team}) <= len(team):
        fight.reject("bad-command", "patient, surgeon and assistants must all be different")
    under_way = [each[Operation] for each in fight.world.having(Operation)]
    busy = {name for each in under_way for name in (each.surgeon, *each.assistants)}
    for member in (patient, *team):
        if member.name in busy or Operation in member:
            fight.reject("busy", "{member} is in an operation already", member=member)
    for assistant in team[1:]:
        if not is_trained(assistant) or CANNOT_ACT in assistant.marks:
            fight.reject(
                "cannot-assist", "{assistant} is untrained or cannot act", assistant=assistant
            )
        if not are_allies(assistant, team[0]) and not fight.by_gm:
            fight.reject("cannot-assist", "{assistant} is on another side", assistant=assistant)


class Operating(Rule, frozen=True):
    """A base for the rules that offer an operation."""

    dc: int = 20
    hours: Dice = Dice("1d4")
    without_feat: int = -4
    """For a surgeon who lacks the `surgery` feat."""
    assistant_dc: int = 10
    assistant_bonus: int = 2

    def begin(
        self,
        kind: str,
        surgeon: Entity,
        patient: Entity,
        assistants: Sequence[str] | None,
        part: Entity | None = None,
        **more_hours: int,
    ) -> None:
        """Put the patient on the table. The `OPERATION` entry named `kind` takes it from there."""
        fight = surgeon.fight
        require_peace(surgeon)
        require_touch(surgeon, patient)
        helpers = [find_combatant(surgeon, name) for name in assistants or ()]
        _require_team(patient, [surgeon, *helpers])
        if DYING.name in patient.marks:
            fight.reject("dying", "{target} must be stabilized first", target=patient)
        attempt(surgeon, "treat-injury", self.dc, patient)
        seconds = max(1, roll_amount(surgeon, self.hours, "hours", **more_hours)) * HOUR
        names = tuple(each.name for each in helpers)
        patient.set(Operation(kind, surgeon.name, names, part.name if part else None))
        fight.emit(OperationBegun(kind, seconds, actor=surgeon.name, target=patient.name))
        impose(patient, IN_SURGERY)
        start_long_timer(patient, "operation", seconds)

    def operate(self, theatre: Theatre, dc: int) -> Check | None:
        """The surgeon's check, with all the help to be had, if it passes."""
        surgeon, patient = theatre.actor, theatre.target
        check = medical_check(surgeon, dc, patient)
        if check is None:
            return None
        if "feat:surgery" not in surgeon.marks:
            check.add(self.without_feat, "no-surgery-feat")
        if Admitted in patient and patient[Admitted].bonus:
            check.add(patient[Admitted].bonus, "facility")
        for assistant in theatre.assistants:
            aid = medical_check(assistant, self.assistant_dc, patient)
            if aid and make_check(aid).passed:
                check.add(self.assistant_bonus, "assistant")
        return check if make_check(check).passed else None


def end_operation(patient: Entity) -> None:
    """The hours are up. Nothing comes of them if the surgeon has dropped out."""
    fight, operation = patient.fight, patient[Operation]
    surgeon = medic_named(fight, operation.surgeon)
    if surgeon and operation.kind in OPERATION.names(fight):
        helpers = [each for name in operation.assistants if (each := medic_named(fight, name))]
        part = patient.owned(LIMB).get(operation.part or "")
        OPERATION.serve(operation.kind, Theatre(fight, surgeon, patient, NO_MARKS, helpers, part))
    lift(patient, IN_SURGERY)
    break_rest(patient)
