"""Concealment that magic gives, or sees through."""

from vambrace.rules.kit.attacks import ATTACK_DECLARED, Strike
from vambrace.rules.kit.basics import Rule, any_of
from vambrace.rules.kit.checks import BEFORE_ROLL, Trial
from vambrace.rules.kit.conditions import BLINDED
from vambrace.rules.kit.space import DEGREES, Degree


class Glamers(Rule, frozen=True):
    """A blurred target has half concealment, and a displaced one total, against those who see.

    An `unerring` attack ignores all concealment.
    """

    id = "core.glamers"

    @ATTACK_DECLARED.reacts(
        when=any_of("blurred-target", "displaced-target"),
        unless="unerring",
        unless_actor=BLINDED.name,
        stage="defender",
    )
    def conceal(self, strike: Strike) -> None:
        degree: Degree = "total" if "displaced-target" in strike.traits else "half"
        strike.concealment = max(strike.concealment, degree, key=DEGREES.index)
        strike.add_traits("concealed")
        strike.add(0, "glamer")

    @BEFORE_ROLL.reacts(when=("attack", "unerring"))
    def see_through(self, trial: Trial) -> None:
        trial.drop_traits("concealed")
