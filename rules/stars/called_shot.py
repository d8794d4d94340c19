"""Called shots, which the GM may treat as executions."""

from vambrace.rules.core.stars_edition.public import maximized, save_or_fall
from vambrace.rules.kit.actions import QuestionWording
from vambrace.rules.kit.attacks import AIMING, ATTACK_BONUS, ATTACK_HIT, Strike
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.conditions import WOUNDED
from vambrace.rules.kit.damage import Harm


class CalledShot(Rule, frozen=True):
    """An attack with an `aim` takes -4, on top of AC, cover and all else."""

    id = "stars.called-shot"
    ruling = "The penalty is the same for every part, and a hit lands on that part."

    penalty: int = -4

    @AIMING.owns()
    def take_aim(self, strike: Strike) -> None:
        strike.add_traits("called-shot")

    @ATTACK_BONUS.adds(when="called-shot")
    def called_shot(self, strike: Strike) -> int:
        return self.penalty


class Execution(Rule, frozen=True):
    """The GM may treat a called shot that hits as an execution attack, for maximum damage.

    The victim makes a Physical save, less the attacker's skill, or is mortally wounded.
    """

    id = "stars.execution"
    questions = {
        "execution": QuestionWording(
            "A called shot has hit {target}.",
            "Is it an execution?",
            {True: "An execution", False: "An ordinary hit"},
        )
    }
    needs = ("stars.called-shot",)
    ruling = (
        "The GM is asked once the shot has hit, and the default is no. A vehicle cannot be "
        "executed, and a victim who takes no damage need not save."
    )

    default: bool = False

    @ATTACK_HIT.reacts(
        when="called-shot", unless="harmless", unless_target="body:vehicle", stage="effect"
    )
    def consult_the_gm(self, strike: Strike) -> None:
        if strike.fight.ask(None, "execution", (True, False), self.default, strike.target):
            strike.damage = maximized(strike.damage)
            strike.add_traits("called-execution")

    @WOUNDED.reacts(when="called-execution", unless="fatal", stage="reaction")
    def finish(self, harm: Harm) -> None:
        save_or_fall(harm)
