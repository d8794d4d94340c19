"""Injuries to an eye."""

from vambrace.rules.kit.attacks import ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.checks import CHECK_BONUS, Check
from vambrace.rules.kit.conditions import BLINDED, set_conditions
from vambrace.rules.kit.creatures import LIMB
from vambrace.rules.kit.measures import Name
from vambrace.rules.modern.injuries.care import care_for
from vambrace.rules.modern.injuries.limb_pools import INJURY_CHANGED, Injury, severity_of


def eyes_of(creature: Entity) -> list[Entity]:
    return [part for part in creature.owned(LIMB).values() if "eye" in part.marks]


class EyeInjury(Rule, frozen=True):
    """A disabled eye costs 1 on attacks and 2 on skills that need sight. With both, one is blind.

    A crippled one needs surgery, and a destroyed one a replacement.
    """

    id = "modern.eye-injury"
    needs = ("modern.limb-pools",)
    ruling = "Both means all that the creature has. Blindness takes the place of the penalties."

    attack: int = -1
    skills: int = -2
    visual_skills: tuple[Name, ...] = (
        *("spot", "search", "perception", "notice", "investigate", "research", "navigate"),
        *("drive", "pilot", "forgery", "decipher-script", "read-lips"),
    )

    @INJURY_CHANGED.reacts(when="eye")
    def suffer(self, injury: Injury) -> None:
        set_conditions(injury.target, care_for(injury))
        blind = all(map(severity_of, eyes_of(injury.actor)))
        set_conditions(injury.actor, [BLINDED] if blind else [])

    @ATTACK_BONUS.adds(actor="injured-eye", unless_actor=BLINDED.name)
    def eye_injury(self, strike: Strike) -> int:
        return self.attack

    @CHECK_BONUS.adds(when="skill", actor="injured-eye", unless_actor=BLINDED.name)
    def injured_eye(self, check: Check) -> int:
        return self.skills if check.name in self.visual_skills else 0
