"""A creature's own damage reduction, which the right weapon gets past."""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Set
from typing import Annotated

from msgspec import Meta

from vambrace.rules.core.resistances.bypasses import (
    ENERGIES,
    EPIC,
    MAGIC,
    PHYSICAL,
    QUALITIES,
    Rating,
    rating_of,
)
from vambrace.rules.core.resistances.energy import RESISTANT
from vambrace.rules.kit.basics import Entity, Label, Rule, any_of
from vambrace.rules.kit.creatures import SheetFields
from vambrace.rules.kit.damage import DAMAGE_TAKEN, Harm
from vambrace.rules.kit.gear import Weapon

SPELL = "spell"
"""The trait of damage from a spell, or from a spell-like or supernatural ability."""
STOPPED = "stopped"
"""The trait of a harm, and of its strike, when damage reduction has left nothing of it."""


def _read(written: object) -> list[str]:
    entries = written if isinstance(written, list | tuple) else [written]
    return [str(rating_of(each)) for entry in entries for each in re.split("[,;]", str(entry))]


class Reductions(SheetFields, frozen=True, tag="damage-reduction"):
    damage_reduction: Annotated[tuple[str, ...], Meta(max_length=20, extra={"read": _read})]
    """Such as "5/silver", "10/cold iron and good" or "5/-"."""

    labels = (Label("damage_reduction", "Damage reduction"),)
    shows_when_struck = True

    def marks(self) -> Iterable[str]:
        return (RESISTANT,)

    def shown(self) -> Mapping[str, object]:
        return {"damage_reduction": list(self.damage_reduction)}


def _ratings(creature: Entity) -> Iterator[Rating]:
    return map(rating_of, creature[Reductions].damage_reduction if Reductions in creature else ())


def qualities_of(harm: Harm) -> Set[Hashable]:
    """The harm's traits and type, and the magic that its dealer's own hide lends to its claws."""
    qualities = {*harm.traits, harm.type}
    if "natural" in qualities:
        hide = list(_ratings(harm.actor))
        qualities.update(each for each in (MAGIC, EPIC) if any(it.names(each) for it in hide))
    return qualities


def _is_a_blow(harm: Harm) -> bool:
    """A weapon's own damage may have a type that the table made up."""
    weapon = harm.strike.weapon.get(Weapon) if harm.strike else None
    own = weapon is not None and weapon.type == harm.type
    return harm.type in PHYSICAL or (own and harm.type not in ENERGIES)


class DamageReduction(Rule, frozen=True):
    """The sheet's `damage_reduction` comes off each blow that lacks what gets past it.

    Of several, the best counts. Energy and spells ignore it. The natural weapons of one whose
    own yields to magic count as magic.
    """

    id = "core.damage-reduction"
    reads = tuple(f"trait:{each}" for each in QUALITIES)
    ruling = (
        "It comes after armor, and does not add to `natural_dr`. It counts against the GM's "
        "damage of a physical type, and not against falls."
    )

    @DAMAGE_TAKEN.adjusts(
        target=Reductions,
        unless=any_of(SPELL, "ignores-dr", "ignores-natural-dr"),
        after="modern.natural-dr",
    )
    def damage_reduction(self, harm: Harm, amount: int) -> int:
        if not _is_a_blow(harm):
            return amount
        qualities = qualities_of(harm)
        holding = [each.amount for each in _ratings(harm.target) if not each.yields_to(qualities)]
        if not any(holding):
            return amount
        # Taken from what passed the armor, so that it overlaps any other DR of the creature's.
        left = max(0, min(amount, harm.amount - max(holding)))
        if not left:
            harm.add_traits(STOPPED)
            if harm.strike:
                harm.strike.add_traits(STOPPED)
        return left
