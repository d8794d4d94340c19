"""The three Martial Arts feats."""

from vambrace.rules.kit.attacks import ATTACK_PLANNED, DEFENSE, Strike
from vambrace.rules.kit.basics import Entity, Rule, any_of
from vambrace.rules.kit.checks import Dice
from vambrace.rules.kit.conditions import BLINDED, NO_DODGE
from vambrace.rules.kit.creatures import SHEET_ALLOWED, Creature

_FEATS = ("martial-arts-i", "martial-arts-ii", "martial-arts-iii")
_TRAINED = any_of(*(f"feat:{feat}" for feat in _FEATS))


def martial_arts_rank(creature: Entity) -> int:
    """The rank of its highest Martial Arts feat, or 0."""
    feats = creature[Creature].feats
    return max((rank for rank, feat in enumerate(_FEATS, 1) if feat in feats), default=0)


class MartialArts(Rule, frozen=True):
    """Each rank of Martial Arts makes the unarmed die a step larger, and adds 1 dodge to defense.

    The second rank needs a base attack bonus of 3, and the third of 6.
    """

    id = "core.martial-arts"
    ruling = (
        "The feats are `martial-arts-i` to `martial-arts-iii`, and each includes those before it. "
        "The bonus is lost with the Dexterity bonus."
    )

    dice: tuple[Dice, ...] = tuple(Dice(f"1d{sides}") for sides in (2, 3, 4, 6, 8, 10, 12))
    dodge: int = 1
    base_attacks: tuple[int, int, int] = (0, 3, 6)

    @SHEET_ALLOWED.forbids(when=_TRAINED)
    def too_green(self, creature: Entity) -> str | None:
        rank = martial_arts_rank(creature)
        needed = self.base_attacks[rank - 1]
        if creature[Creature].base_attack < needed:
            return f"{_FEATS[rank - 1]} needs a base_attack of {needed}"
        return None

    @ATTACK_PLANNED.reacts(when="bare-hands", actor=_TRAINED)
    def harden(self, strike: Strike) -> None:
        if strike.damage in self.dice:
            step = self.dice.index(strike.damage) + martial_arts_rank(strike.actor)
            strike.damage = self.dice[min(step, len(self.dice) - 1)]

    @DEFENSE.adds(target=_TRAINED, unless_target=any_of(NO_DODGE, BLINDED.name), stage="bonus")
    def martial_arts(self, strike: Strike) -> int:
        return self.dodge * martial_arts_rank(strike.target)
