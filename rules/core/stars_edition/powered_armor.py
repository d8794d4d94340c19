"""What powered armor shrugs off."""

from vambrace.rules.kit.basics import Entity, Rule, any_of
from vambrace.rules.kit.damage import DAMAGE_TAKEN, Harm
from vambrace.rules.kit.gear import worn_armor

ADVANCED = "advanced"


def wears_powered_armor(creature: Entity) -> bool:
    """Whether a piece that it wears has the trait `powered`."""
    return any("powered" in piece.marks for piece in worn_armor(creature))


class PoweredArmor(Rule, frozen=True):
    """One who wears `powered` armor takes nothing from bare hands or `low-tech` weapons."""

    id = "core.powered-armor"
    reads = ("trait:powered",)
    ruling = "Low-tech means primitive, or of tech level 3 or less. A `heavy` weapon still harms."

    @DAMAGE_TAKEN.adjusts(
        when=any_of("bare-hands", "low-tech"), unless=any_of("heavy", ADVANCED), stage="scale"
    )
    def powered_armor(self, harm: Harm, amount: int) -> int:
        return 0 if wears_powered_armor(harm.target) else amount
