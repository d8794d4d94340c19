"""Aiming for a weak spot or a bare part."""

from collections.abc import Iterator

from vambrace.rules.core.attacks.public import aim_penalty
from vambrace.rules.kit.actions import Action, are_allies, combatants, knows_of
from vambrace.rules.kit.advice import OPTIONS
from vambrace.rules.kit.attacks import AIMING, DEFENSE, Attack, Strike
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.creatures import LIMB, Limb
from vambrace.rules.kit.damage import armor_at
from vambrace.rules.kit.gear import worn_armor


def _bare_parts(creature: Entity) -> list[Entity]:
    """The largest first."""
    bare = [part for part in creature.owned(LIMB).values() if not armor_at(creature, part)]
    return sorted(bare, key=lambda part: part[Limb].smaller)


class AimedAttack(Rule, frozen=True):
    """An attack may `aim` at a bare part, or with the option `weak-spot` at a weak spot.

    The AC has the size modifier of the spot, and only the armor that is over it.
    """

    id = "fantasy.aimed-attack"
    reads = ("armor.covers", "armor.total")
    ruling = (
        "The usual 10 is added, and so is all else that AC would have. An arm or leg is one size "
        "smaller than the creature, the head two, and a hand, foot, eye or the like three."
    )

    armored_parts: bool = False
    """A part under sound armor may be aimed at too."""

    @AIMING.owns()
    def take_aim(self, strike: Strike) -> None:
        target, part = strike.target, strike.aim
        assert part is not None
        over = armor_at(target, part)
        if over and not strike.gaps_in and not self.armored_parts:
            strike.fight.reject(
                "armored-part",
                "the {part} is armored; aim at a bare part or a weak spot",
                part=part,
            )
        elsewhere = [p for p in worn_armor(target) if p not in over and "shield" not in p.marks]
        strike.gaps_in = [*strike.gaps_in, *elsewhere]

    @DEFENSE.adds(when="aimed", stage="bonus")
    def size_of_spot(self, strike: Strike) -> int:
        return -aim_penalty(strike)

    @OPTIONS.offers()
    def bare_parts(self, creature: Entity) -> Iterator[Action]:
        for other in combatants(creature.fight):
            if knows_of(creature, other) and not are_allies(creature, other):
                for part in _bare_parts(other):
                    yield Attack(creature.name, other.name, aim=part.name)
