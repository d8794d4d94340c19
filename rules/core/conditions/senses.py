"""Conditions of seeing and hearing, and of not being seen."""

from vambrace.rules.core.defense.dodging import DODGE_ALLOWED, UNCANNY
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_BONUS, ATTACK_PLANNED, Strike
from vambrace.rules.kit.basics import Objection, Reason, Rule, any_of
from vambrace.rules.kit.checks import CHECK_ALLOWED, CHECK_BONUS, Check, Trial
from vambrace.rules.kit.conditions import BLINDED, declare_condition, imposable

DAZZLED = imposable(declare_condition("dazzled", "Takes a penalty on attacks and on looking."))
DEAFENED = imposable(declare_condition("deafened", "Cannot hear, and is slow to react."))
INVISIBLE = imposable(
    declare_condition(
        "invisible", "Is totally concealed, and its attacks cannot be dodged.", ailment=False
    )
)
SEES_INVISIBLE = "sees-invisible"


def _fights_blind(strike: Strike) -> bool:
    return "melee" in strike.traits and "feat:blind-fight" in strike.target.marks


class Dazzled(Rule, frozen=True):
    """The dazzled take -1 on attacks, and on Search and Spot checks."""

    id = "core.dazzled"

    penalty: int = -1

    @ATTACK_BONUS.adds(actor=DAZZLED.name)
    @CHECK_BONUS.adds(when=any_of("search", "spot", "perception"), actor=DAZZLED.name)
    def dazzled(self, trial: Trial) -> int:
        return self.penalty


class Deafened(Rule, frozen=True):
    """The deafened take -4 on initiative, and cannot make Listen checks."""

    id = "core.deafened"

    initiative: int = -4

    @CHECK_BONUS.adds(when="initiative", actor=DEAFENED.name)
    def deafened(self, check: Check) -> int:
        return self.initiative

    @CHECK_ALLOWED.forbids(when="listen", actor=DEAFENED.name)
    def hears_nothing(self, check: Check) -> Objection:
        return Reason("{actor} cannot hear", actor=check.actor)


class Invisible(Rule, frozen=True):
    """The invisible are totally concealed, and draw no attacks of opportunity. Against the
    sighted they attack at +2, and their targets cannot dodge.
    """

    id = "core.invisible"
    ruling = "Foes still know its square. To keep that from them, hide it as well."

    attack: int = 2

    @ATTACK_PLANNED.reacts(target=INVISIBLE.name, unless_actor=SEES_INVISIBLE)
    def strike_at_nothing(self, strike: Strike) -> None:
        strike.concealment = "total"
        strike.add_traits("concealed")

    @ATTACK_ALLOWED.forbids(when="opportunity", target=INVISIBLE.name, unless_actor=SEES_INVISIBLE)
    def no_opening_seen(self, strike: Strike) -> Objection:
        return Reason("{target} is invisible", target=strike.target)

    @ATTACK_BONUS.adds(actor=INVISIBLE.name, unless_target=any_of(BLINDED.name, SEES_INVISIBLE))
    def invisible(self, strike: Strike) -> int:
        return 0 if _fights_blind(strike) else self.attack

    @DODGE_ALLOWED.forbids(when="attack", actor=INVISIBLE.name, unless_target=SEES_INVISIBLE)
    def unseen_blow(self, strike: Strike) -> str | None:
        senses = _fights_blind(strike) or not strike.target.marks.isdisjoint(UNCANNY)
        return None if senses else "its attacker is invisible"
