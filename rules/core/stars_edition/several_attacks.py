"""Creatures that attack more than once with their main action."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from vambrace.rules.kit.attacks import (
    ATTACK_PLANNED,
    ROUTINE_PLANNED,
    SEVERAL_ATTACKS,
    Routine,
    Strike,
)
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.creatures import SheetFields


class AttacksPerAction(SheetFields, frozen=True, tag="attacks-per-action"):
    attacks: Annotated[int, Meta(ge=1, le=100)]


class SeveralAttacks(Rule, frozen=True):
    """One main action gives as many attacks as the sheet's `attacks`, with no penalty."""

    id = "core.several-attacks"
    ruling = (
        "Each may have its own target and weapon. A `full-attack` makes them all with one weapon, "
        "and leaves the move action. A snap attack is a single one."
    )

    @ROUTINE_PLANNED.reacts()
    def in_one_action(self, routine: Routine) -> None:
        routine.full_round = False

    @ATTACK_PLANNED.reacts(actor=AttacksPerAction, unless="opportunity", stage="final")
    def go_on(self, strike: Strike) -> None:
        if strike.cost == "standard" and 0 < strike.number < strike.actor[AttacksPerAction].attacks:
            strike.cost = "free"
            strike.add(0, "further-attack")

    @SEVERAL_ATTACKS.offers(when=AttacksPerAction)
    def has_several(self, creature: Entity) -> Iterator[bool]:
        yield True
