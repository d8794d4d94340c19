"""The totals that a stat block prints, where its parts add up to others."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from vambrace.rules.core.attacks.two_weapons import (
    SECOND_WEAPON,
    TWO_WEAPONS,
    earlier_with_same_hand,
)
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    DAMAGE_BONUS,
    DEFENSE,
    ROUTINE_PLANNED,
    Routine,
    Strike,
)
from vambrace.rules.kit.basics import Bonus, Entity, Label, Objection, Reason, Rule
from vambrace.rules.kit.checks import CHECK_BONUS, Check
from vambrace.rules.kit.conditions import NO_DODGE
from vambrace.rules.kit.creatures import SHEET_IGNORED, SheetFields, WeaponFields
from vambrace.rules.kit.gear import SECONDARY
from vambrace.rules.kit.measures import Positive

AS_PRINTED = "as-printed"

Total = Literal["initiative", "grapple", "defense", "touch", "flat-footed"]
Use = Literal["usual", "secondary", "main-hand", "off-hand"]
_Lines = Annotated[tuple[Annotated[str, Meta(max_length=2000)], ...], Meta(max_length=1000)]


class PrintedTotals(SheetFields, frozen=True, tag="printed-totals"):
    as_printed: dict[Total, int]
    """What is added to each of these totals. `flat-footed` adds to `defense`; `touch` does not."""

    shows_when_struck = True


class Correction(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    attack: int = 0
    damage: int = 0


class PrintedBlows(WeaponFields, frozen=True, tag="printed-blows"):
    as_printed: dict[Use, Correction]
    """What is added to a blow, by how the weapon is used."""


class MostBlows(WeaponFields, frozen=True, tag="most-blows"):
    most_blows: Positive
    """In one turn, whatever the base attack."""


class Unplayed(SheetFields, frozen=True, tag="unplayed"):
    unplayed: _Lines
    """Abilities that are left to the GM."""

    labels = (Label("unplayed", "Not played"),)

    def shown(self) -> Mapping[str, object]:
        return {"unplayed": list(self.unplayed)}


class Notes(SheetFields, frozen=True, tag="notes"):
    notes: _Lines
    """Senses, skills and whatever else has no bearing on a fight."""

    labels = (Label("notes", "Notes"),)

    def shown(self) -> Mapping[str, object]:
        return {"notes": list(self.notes)}


def use_of(strike: Strike) -> Use:
    if SECONDARY in strike.traits:
        return "secondary"
    if TWO_WEAPONS not in strike.traits or "natural" in strike.traits:
        return "usual"
    return "off-hand" if SECOND_WEAPON in strike.traits else "main-hand"


def _correction(strike: Strike) -> Correction:
    return strike.weapon[PrintedBlows].as_printed.get(use_of(strike), Correction())


class AsPrinted(Rule, frozen=True):
    """Where a stat block's total is not what its parts give, `as_printed` adds the difference.

    The sheet's `unplayed` abilities and its `notes` are shown to the GM.
    """

    id = "core.as-printed"
    reads = ("sheet.notes",)
    ruling = (
        "The difference is worked out under the block's own game, so a house rule adds to it. One "
        "with `single-actions` may send `full-attack`, as its block prints one: it is one blow."
    )

    @CHECK_BONUS.adds(when="initiative", actor=PrintedTotals)
    def initiative(self, check: Check) -> Bonus:
        return Bonus(check.actor[PrintedTotals].as_printed.get("initiative", 0), AS_PRINTED)

    @CHECK_BONUS.adds(when="grapple", actor=PrintedTotals)
    def grapple(self, check: Check) -> Bonus:
        return Bonus(check.actor[PrintedTotals].as_printed.get("grapple", 0), AS_PRINTED)

    @DEFENSE.adds(target=PrintedTotals, stage="bonus")
    def defense(self, strike: Strike) -> Bonus:
        added = strike.target[PrintedTotals].as_printed
        if "touch" in strike.traits:
            return Bonus(added.get("touch", 0), AS_PRINTED)
        unready = added.get("flat-footed", 0) if NO_DODGE in strike.target.marks else 0
        return Bonus(added.get("defense", 0) + unready, AS_PRINTED)

    @ATTACK_BONUS.adds(when=PrintedBlows)
    def attack(self, strike: Strike) -> Bonus:
        return Bonus(_correction(strike).attack, AS_PRINTED)

    @DAMAGE_BONUS.adds(when=PrintedBlows)
    def damage(self, strike: Strike) -> Bonus:
        return Bonus(_correction(strike).damage, AS_PRINTED)

    @ATTACK_ALLOWED.forbids(when=(MostBlows, "iterative"), unless="opportunity")
    def no_more_blows(self, strike: Strike) -> Objection:
        if earlier_with_same_hand(strike) < strike.weapon[MostBlows].most_blows:
            return None
        return Reason(
            "{actor} has no attack left with {weapon}", actor=strike.actor, weapon=strike.weapon
        )

    @ROUTINE_PLANNED.reacts(actor="single-actions")
    def one_blow_is_all(self, routine: Routine) -> None:
        routine.full_round = False

    @SHEET_IGNORED.offers(when=Unplayed)
    def left_to_the_gm(self, creature: Entity) -> Iterator[tuple[str, str]]:
        for ability in creature[Unplayed].unplayed:
            yield "unplayed", f"no rule plays {ability}"
