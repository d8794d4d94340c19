"""Conditions in which a creature does nothing: sleep, fascination and stone."""

from vambrace.rules.kit.actions import COMMAND, Action, Usage, declares, find_combatant, spend
from vambrace.rules.kit.attacks import ATTACK_DECLARED, Strike
from vambrace.rules.kit.basics import Entity, Rule, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Check
from vambrace.rules.kit.conditions import (
    CANNOT_ACT,
    HELPLESS,
    NO_DODGE,
    PARALYZED,
    UNCONSCIOUS,
    declare_condition,
    imposable,
    lift,
)
from vambrace.rules.kit.damage import DAMAGE_ARRIVING, Harm
from vambrace.rules.kit.space import require_touch

ASLEEP = imposable(
    declare_condition("asleep", "Helpless until it is hurt or roused.", UNCONSCIOUS.implies)
)
FASCINATED = imposable(
    declare_condition("fascinated", "Does nothing until it is attacked or roused.", (CANNOT_ACT,))
)
PETRIFIED = imposable(
    declare_condition("petrified", "Turned to stone, and out of the fight.", PARALYZED.implies)
)
TIED_UP = imposable(
    declare_condition(HELPLESS, "At a foe's mercy, as if tied up.", (CANNOT_ACT, NO_DODGE))
)
_LIGHT = (ASLEEP.name, FASCINATED.name)


class Rouse(Action, frozen=True, tag="rouse"):
    """Shake one who is asleep or fascinated out of it."""

    target: str


class Stupor(Rule, frozen=True):
    """A hit ends sleep and fascination, and so does `rouse`, a standard action.

    Any attack on the fascinated ends it too. They take -4 on Listen and Spot checks.
    """

    id = "core.stupor"

    penalty: int = -4

    @COMMAND.handles(Rouse)
    @declares(Usage(targets="others", most="touch", target=any_of(*_LIGHT)))
    def rouse(self, actor: Entity, command: Rouse) -> None:
        target = find_combatant(actor, command.target)
        if target.marks.isdisjoint(_LIGHT):
            actor.fight.reject(
                "no-change", "{target} is neither asleep nor fascinated", target=target
            )
        require_touch(actor, target)
        spend(actor, "standard")
        _wake(target)

    @DAMAGE_ARRIVING.reacts(target=any_of(*_LIGHT))
    def jolt(self, harm: Harm) -> None:
        _wake(harm.target)

    @ATTACK_DECLARED.reacts(target=FASCINATED.name)
    def alarm(self, strike: Strike) -> None:
        lift(strike.target, FASCINATED)

    @CHECK_BONUS.adds(when=any_of("listen", "spot", "perception"), actor=FASCINATED.name)
    def fascinated(self, check: Check) -> int:
        return self.penalty


def _wake(creature: Entity) -> None:
    for name in _LIGHT:
        lift(creature, name)
