"""What cover adds to defense and saves."""

from vambrace.rules.kit.attacks import DEFENSE, Strike
from vambrace.rules.kit.basics import Entity, Rule, any_of, table
from vambrace.rules.kit.checks import CHECK_BONUS, Check, make_check, new_check
from vambrace.rules.kit.space import DEGREES, Degree


def by_degree(*values: int) -> dict[Degree, int]:
    return dict(zip(DEGREES[1:], values, strict=False))


class Cover(Rule, frozen=True):
    """A quarter, half, three quarters and nine tenths of cover add 2, 4, 7 and 10 to defense."""

    id = "core.cover"
    reads = ("zone.cover",)
    ruling = (
        "Each corner of the target that walls hide from the attacker's best corner is a quarter. "
        "Creatures give no cover. A zone covers one who is wholly in it, or up to 30 ft behind it "
        "and no farther from it than the attacker is."
    )

    bonuses: dict[Degree, int] = table(by_degree(2, 4, 7, 10))

    @DEFENSE.adds(when="cover", stage="bonus")
    def cover(self, strike: Strike) -> int:
        return self.bonuses.get(strike.cover, 0)


def behind(degree: Degree) -> str:
    """The trait of a save that is made behind this much cover."""
    return f"{min(degree, 'nine-tenths', key=DEGREES.index)}-cover"


def reflex_save(creature: Entity, dc: int, cover: Degree) -> bool:
    """A Reflex save against something that comes from beyond `cover`."""
    return make_check(new_check(creature, "save", "reflex", dc, behind(cover))).passed


class CoverSaves(Rule, frozen=True):
    """Cover adds 1, 2, 3 or 4 to a Reflex save against a blast or autofire from beyond it."""

    id = "core.cover-saves"

    bonuses: dict[Degree, int] = table(by_degree(1, 2, 3, 4))

    @CHECK_BONUS.adds(when=any_of(*map(behind, DEGREES[1:-1])))
    def cover(self, check: Check) -> int:
        return sum(bonus for each, bonus in self.bonuses.items() if behind(each) in check.traits)
