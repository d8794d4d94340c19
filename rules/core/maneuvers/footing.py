"""Strength against a foe's footing, for a trip or a bull rush."""

from vambrace.rules.core.maneuvers.effects import Gambit
from vambrace.rules.core.maneuvers.opposed import OWN_MANEUVER, report_maneuver
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rule
from vambrace.rules.kit.checks import make_check, new_check
from vambrace.rules.kit.creatures import (
    ABILITY_NAMES,
    LIMB,
    Ability,
    Creature,
    ability_modifier,
    size_steps,
    sizes_above,
)

STABLE_RULING = "The stable have more than two legs, or the feat `stability`."


def _is_stable(creature: Entity) -> bool:
    legs = [limb for limb in creature.owned(LIMB).values() if "leg" in limb.marks]
    return len(legs) > 2 or "feat:stability" in creature.marks


class Footing(Rule, frozen=True):
    """The base of a rule that sets Strength against a foe's footing."""

    per_size: int = 4
    stable: int = 4
    larger_by: int = 1
    """The size steps by which the target may be the larger."""

    def too_big(self, gambit: Gambit) -> Objection:
        if sizes_above(gambit.target, gambit.actor) > self.larger_by:
            return Reason(
                "{target} is too big for {actor} to {kind}",
                target=gambit.target,
                actor=gambit.actor,
                kind=gambit.kind,
            )
        return None

    def topples(self, gambit: Gambit) -> bool:
        """Roll Strength against the better of the target's Strength and Dexterity."""
        nimble = ability_modifier(gambit.target, "dex") > ability_modifier(gambit.target, "str")
        return report_maneuver(gambit, self.margin(gambit, "dex" if nimble else "str") > 0)

    def margin(self, gambit: Gambit, resisted_with: Ability = "str", charge: int = 0) -> int:
        actor, target = gambit.actor, gambit.target
        effort = self._roll(actor, target, "str", gambit.kind, OWN_MANEUVER, charging=charge)
        stable = self.stable if _is_stable(target) else 0
        return effort - self._roll(target, actor, resisted_with, gambit.kind, stable=stable)

    def _roll(
        self, creature: Entity, foe: Entity, ability: Ability, *traits: str, **bonuses: int
    ) -> int:
        check = new_check(creature, "skill", ABILITY_NAMES[ability], None, *traits, target=foe)
        check.ability = ability
        bonuses["size"] = self.per_size * size_steps(creature[Creature].size)
        for name, bonus in bonuses.items():
            if bonus:
                check.add(bonus, name)
        return make_check(check).total
