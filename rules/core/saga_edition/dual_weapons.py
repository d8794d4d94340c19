"""Two weapons as Saga Edition has them: one attack with each, at one penalty."""

from collections.abc import Iterable

from vambrace.rules.core.attacks.training import can_use_feat
from vambrace.rules.core.attacks.two_weapons import (
    PENALTY_COUNTED,
    TWO_WEAPONS,
    TwoWeapons,
    TwoWeaponTurn,
)
from vambrace.rules.kit.actions import turn_of
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_BONUS, ATTACK_DECLARED, Strike
from vambrace.rules.kit.basics import table
from vambrace.rules.kit.measures import Name
from vambrace.rules.kit.turns import TURN_BUDGET, Turn


class DualWeapons(TwoWeapons, frozen=True):
    """A full round gives one attack with each of two weapons, both at -10.

    The three `dual-weapon-mastery` feats make that -5, -2 and 0.
    """

    id = "core.dual-weapons"
    reads = ("trait:double", "trait:light", "trait:light-off-hand", "weapon.size")
    replaces = ("core.two-weapon-fighting",)
    ruling = (
        "The first attack declares it, with the option `two-weapons`, before any other action. "
        "The second is a plain `attack` with the other weapon, and spends the rest of the turn. "
        "The penalty ends with the turn."
    )

    penalty: int = -10
    with_feats: dict[Name, int] = table(
        {"dual-weapon-mastery-i": -5, "dual-weapon-mastery-ii": -2, "dual-weapon-mastery-iii": 0}
    )

    def also_reads(self) -> Iterable[str]:
        return (f"feat:{feat}" for feat in self.with_feats)

    def opens_full_round(self, strike: Strike) -> bool:
        turn = turn_of(strike.actor)
        return bool(turn and not turn.acted) and super().opens_full_round(strike)

    @ATTACK_ALLOWED.forbids(when=(TWO_WEAPONS, "iterative"), actor=TwoWeaponTurn)
    def needs_the_whole_round(self, strike: Strike) -> str | None:
        spent = strike.fight.scene[Turn].swift < TURN_BUDGET.run(strike.actor).swift
        return "two weapons take the whole round, the swift action too" if spent else None

    @ATTACK_DECLARED.reacts(when=(TWO_WEAPONS, "iterative"))
    def use_up_the_round(self, strike: Strike) -> None:
        strike.fight.scene.change(Turn, swift=0)

    @ATTACK_BONUS.adds(when=TWO_WEAPONS, unless=PENALTY_COUNTED)
    def two_weapons(self, strike: Strike) -> int:
        eased = [
            penalty
            for feat, penalty in self.with_feats.items()
            if can_use_feat(strike.actor, feat, strike.weapon)
        ]
        return max([self.penalty, *eased])
