"""Never being caught off guard."""

from vambrace.rules.core.attacks.opportunity import FLANKING_ALLOWED
from vambrace.rules.core.defense.dodging import UNCANNY, can_dodge
from vambrace.rules.features.monsters.stated import AbilityUsed
from vambrace.rules.kit.attacks import ATTACK_DECLARED, Strike
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.conditions import FLAT_FOOTED
from vambrace.rules.kit.creatures import Creature


class UncannyDodge(Rule, frozen=True):
    """With `uncanny-dodge`, a creature dodges while flat-footed, and dodges the invisible.

    With `improved-uncanny-dodge` it is flanked only by a sneak attacker of four more levels.
    """

    id = "core.uncanny-dodge"
    ruling = "Whole levels stand for those of a class."

    levels: int = 4

    @ATTACK_DECLARED.reacts(target=(FLAT_FOOTED.name, UNCANNY), stage="defender")
    def sense_danger(self, strike: Strike) -> None:
        if can_dodge(strike):
            strike.fight.emit(AbilityUsed("uncanny-dodge", actor=strike.target.name))

    @FLANKING_ALLOWED.forbids(target="feature:improved-uncanny-dodge")
    def eyes_behind(self, strike: Strike) -> str | None:
        lead = strike.actor[Creature].level - strike.target[Creature].level
        outwitted = lead >= self.levels and "feature:sneak-attack" in strike.actor.marks
        return None if outwitted else "improved uncanny dodge"
