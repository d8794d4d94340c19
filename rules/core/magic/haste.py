"""One more blow in a full attack, from a spell or a weapon."""

from collections.abc import Iterator

from vambrace.rules.core.attacks.further_attacks import pay_as_full_attack
from vambrace.rules.kit.attacks import ATTACK_DECLARED, ATTACK_PLANNED, SEVERAL_ATTACKS, Strike
from vambrace.rules.kit.basics import Component, Entity, Rule
from vambrace.rules.kit.turns import TURN_ENDED

_EXTRA = "haste-attack"


class HasteSpent(Component, frozen=True, tag="haste-spent"):
    """On a creature for the rest of a turn in which it has made its extra attack."""

    fleeting = True


class HasteAttack(Rule, frozen=True):
    """A full attack has one more blow, at the full bonus, if its attacks are `hastened`."""

    id = "core.haste-attack"
    ruling = "It follows the weapon's usual blows. A spell and a weapon together give only one."

    @ATTACK_PLANNED.reacts(
        when="hastened",
        unless="opportunity",
        unless_actor=HasteSpent,
        stage="final",
        after=(
            *("core.iterative-attacks", "core.natural-attacks", "core.two-weapon-fighting"),
            "modern.extra-attacks",
        ),
    )
    def go_on(self, strike: Strike) -> None:
        if strike.number and strike.cost == "standard":
            pay_as_full_attack(strike)
            strike.add_traits(_EXTRA)
            strike.add(0, "haste")

    @ATTACK_DECLARED.reacts(when=_EXTRA)
    def count(self, strike: Strike) -> None:
        strike.actor.set(HasteSpent())

    @TURN_ENDED.reacts(when=HasteSpent)
    def finish(self, creature: Entity) -> None:
        creature.remove(HasteSpent)

    @SEVERAL_ATTACKS.offers(unless=HasteSpent)
    def has_several(self, creature: Entity) -> Iterator[bool]:
        yield True
