"""Injuries to the torso."""

from vambrace.rules.core.wounds.public import start_dying
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.checks import CHECK_BONUS, Check, Dice, roll_amount, save
from vambrace.rules.kit.conditions import (
    EXHAUSTED,
    FATIGUED,
    NO_RUN,
    WALK_ONLY,
    declare_condition,
    set_conditions,
)
from vambrace.rules.kit.creatures import shift_ability
from vambrace.rules.kit.measures import Count
from vambrace.rules.modern.injuries.care import Owed, care_for
from vambrace.rules.modern.injuries.limb_pools import INJURY_CHANGED, Injury, Severity

DOUBLED_OVER = declare_condition(
    "doubled-over", "A crippled torso bars all but a walk.", (NO_RUN, WALK_ONLY)
)


class TorsoInjury(Rule, frozen=True):
    """A disabled torso fatigues. A crippled one exhausts, bars all but a walk, costs 4 on
    Fortitude saves and takes 1d4 surgeries.

    A destroyed one also needs 1d4 new organs, and calls for two Fortitude saves: against the
    damage or be dying, and against DC 14 or lose a point of Constitution.
    """

    id = "modern.torso-injury"
    rolls_for = ("surgeries", "organs")
    needs = ("modern.limb-pools",)
    ruling = "The half speed is exhaustion's own, and is not halved again."

    fortitude: int = -4
    surgeries: Dice = Dice("1d4")
    organs: Dice = Dice("1d4")
    constitution_dc: int = 14
    constitution_lost: Count = 1

    @INJURY_CHANGED.reacts(when="torso")
    def suffer(self, injury: Injury) -> None:
        creature, torso, severity = injury.actor, injury.target, injury.severity
        set_conditions(torso, care_for(injury))
        if severity >= Severity.CRIPPLED:
            set_conditions(creature, [EXHAUSTED, DOUBLED_OVER], source=torso.name)
        else:
            set_conditions(creature, [FATIGUED] if severity else [], source=torso.name)
            torso.remove(Owed)
        if injury.worse and severity == Severity.CRIPPLED:
            torso.set(Owed(roll_amount(creature, self.surgeries, "surgeries")))
        elif injury.worse and severity == Severity.DESTROYED:
            self._lose_organs(injury)

    def _lose_organs(self, injury: Injury) -> None:
        creature, torso = injury.actor, injury.target
        if not save(creature, "fortitude", injury.damage):
            start_dying(creature)
        owed = torso.get(Owed) or Owed()
        torso.set(Owed(owed.surgeries, roll_amount(creature, self.organs, "organs")))
        if not save(creature, "fortitude", self.constitution_dc):
            shift_ability(creature, "con", -self.constitution_lost)

    @CHECK_BONUS.adds(when="fortitude", actor=DOUBLED_OVER.name)
    def torso_injury(self, check: Check) -> int:
        return self.fortitude
