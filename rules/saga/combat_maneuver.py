"""One roll for every maneuver."""

from vambrace.rules.core.attacks.public import prowess
from vambrace.rules.core.defense.public import dexterity_to_defense
from vambrace.rules.core.maneuvers.public import (
    MANEUVER,
    MANEUVER_USAGE,
    Gambit,
    Holds,
    Maneuver,
    apply_maneuver,
    plan_maneuver,
)
from vambrace.rules.core.saga_edition.public import heroic_level, martial_arts_rank
from vambrace.rules.kit.actions import COMMAND, declares, spend
from vambrace.rules.kit.basics import Bonus, Entity, Modifier
from vambrace.rules.kit.checks import (
    CHECK_BONUS,
    Check,
    Rolled,
    new_check,
    report_roll,
    table_result,
    throw,
)
from vambrace.rules.kit.creatures import Creature, SheetFields, ability_modifier, size_steps
from vambrace.rules.kit.gear import UNARMED
from vambrace.rules.kit.measures import Count, Feet
from vambrace.rules.kit.movement import provoke
from vambrace.rules.kit.space import reveal
from vambrace.rules.kit.turns import Turn
from vambrace.rules.saga.multi_attack import has_extra_attack


class ManeuverDefenseBonus(SheetFields, frozen=True, tag="maneuver-defense"):
    maneuver_defense: int
    """Added to the maneuver defense."""


class ManeuverRolled(Rolled, tag="maneuver-rolled"):
    kind: str
    outcome: str
    defense: int
    defense_modifiers: list[Modifier]
    told = (
        "{actor} tries to {kind} {target}: [{roll} ]"
        "[against maneuver defense {defense}[ ({defense_modifiers})] ]→ {outcome}."
    )
    public = ("kind", "outcome")
    for_target = ("defense", "defense_modifiers")


class CombatManeuver(Holds, frozen=True):
    """A `maneuver` is a standard action: a d20 and the maneuver bonus against maneuver defense.

    The bonus is base attack, Strength, half the level, size and the rank in Martial Arts. The
    defense is 10, the target's own bonus, Dexterity and the sheet's `maneuver_defense`. Failure
    offers the target an attack of opportunity.
    """

    id = "saga.combat-maneuver"
    rolls_for = ("maneuver",)
    reads = ("sheet.base_attack", "sheet.heroic_level")
    replaces = ("core.maneuvers", "core.trip", "core.disarm", "core.grapple", "core.bull-rush")
    ruling = (
        "It serves for trip, disarm, grab and shove, and to escape a grab. The target answers a "
        "failure with whatever it holds, or bare hands, if that reaches. Size is the grapple "
        "modifier, and Dexterity counts as it does for defense. What weighs on all checks, as the "
        "condition track does, weighs on both sides. A natural 1 or 20 is nothing special. "
        "Where ranks replace the base attack bonus, those in `unarmed` count. " + Holds.ruling
    )

    base: int = 10
    level_percent: Count = 50
    per_size: int = 5
    shove: Feet = 5

    @COMMAND.handles(Maneuver)
    @declares(MANEUVER_USAGE)
    def maneuver(self, actor: Entity, command: Maneuver) -> None:
        gambit = plan_maneuver(actor, command)
        if has_extra_attack(actor):
            spend(actor, "free", attacks=actor.fight.scene[Turn].attacks + 1)
        else:
            spend(actor, "standard")
        reveal(actor)
        if self._succeeds(gambit):
            apply_maneuver(gambit, self.shove)
        else:
            provoke(actor, "failed-maneuver", by=gambit.target)

    @MANEUVER.entry("disarm")
    def disarm(self, gambit: Gambit) -> None:
        """One that another rule has earned, as a bind does. Its failure costs nothing more."""
        if self._succeeds(gambit):
            apply_maneuver(gambit, self.shove)

    @CHECK_BONUS.adds(when="maneuver")
    def maneuver_bonus(self, check: Check) -> list[Bonus]:
        sheet = check.actor[Creature]
        return [
            Bonus(prowess(check.actor, UNARMED), "base-attack"),
            Bonus(ability_modifier(check.actor, "str"), "strength"),
            Bonus(heroic_level(check.actor) * self.level_percent // 100, "level"),
            Bonus(self.per_size * size_steps(sheet.size), "size"),
            Bonus(martial_arts_rank(check.actor), "martial-arts"),
        ]

    def _succeeds(self, gambit: Gambit) -> bool:
        actor, target, kind = gambit.actor, gambit.target, gambit.kind
        check = new_check(actor, "maneuver", kind, target=target)
        roll = throw(check, CHECK_BONUS, "maneuver", target.name)
        defenses = self._defenses(gambit)
        defense = sum(each.value for each in defenses)
        success = table_result(actor.fight, roll, check.total >= defense)
        outcome = "success" if success else "failure"
        event = ManeuverRolled(
            check.dice.text,
            roll.faces,
            check.modifiers,
            check.total,
            kind,
            outcome,
            defense,
            defenses,
        )
        if "secret-target" in check.traits:
            event.withheld = ["defense", "defense_modifiers"]
        report_roll(actor.fight, event, roll, actor, target)
        return success

    def _defenses(self, gambit: Gambit) -> list[Modifier]:
        target = gambit.target
        modifiers = [Modifier(self.id, "base", self.base)]
        CHECK_BONUS.tally(new_check(target, "maneuver", gambit.kind), modifiers)
        other = target.get(ManeuverDefenseBonus)
        terms = {
            "dexterity": dexterity_to_defense(target),
            "other": other.maneuver_defense if other else 0,
        }
        return modifiers + [Modifier(self.id, name, each) for name, each in terms.items() if each]
