"""Knocking a weapon out of a foe's hands."""

from vambrace.rules.core.attacks.opposed_rolls import opposed_attack, opposing_strike
from vambrace.rules.core.defense.armor_class import SIZE_MODIFIERS, ClassDefenseBonus
from vambrace.rules.core.gear.weapon_handling import WeaponHandled
from vambrace.rules.core.maneuvers.effects import Gambit, apply_maneuver
from vambrace.rules.core.maneuvers.opposed import (
    MANEUVER,
    OWN_MANEUVER,
    attempt_maneuver,
    melee_weapon,
    report_maneuver,
    survives_opening,
    will_counter,
)
from vambrace.rules.kit.attacks import Strike, roll_attack
from vambrace.rules.kit.basics import NO_MARKS, Entity, Rule
from vambrace.rules.kit.conditions import Conditions
from vambrace.rules.kit.creatures import (
    Creature,
    Hands,
    WeaponFields,
    ability_modifier,
    size_steps,
    sizes_above,
)
from vambrace.rules.kit.gear import (
    Dropped,
    Weapon,
    arms_by_fitness,
    borne_shields,
    hand_over,
    held_weapons,
    hold,
    is_usable,
)
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.movement import Reweigh


def require_disarming(actor: Entity) -> None:
    """Reject the command unless a rule for disarming is on."""
    if "disarm" not in MANEUVER.names(actor.fight):
        actor.fight.reject("bad-command", "no rule for disarming is on; add core.disarm to `with`")


def disarm(
    actor: Entity, target: Entity, weapon: Entity, *, counter: bool = True, provokes: bool = True
) -> bool:
    """Try to knock `weapon` from the target's hands, spending nothing. See `require_disarming`."""
    gambit = Gambit(actor.fight, actor, target, NO_MARKS, "disarm", weapon)
    if not counter:
        gambit.add_traits("no-counter")
    if not provokes:
        gambit.add_traits("careful")
    attempt_maneuver(gambit)
    return weapon not in held_weapons(target)


class DisarmBonus(WeaponFields, frozen=True, tag="disarm-bonus"):
    disarm_bonus: int
    """On either side of the opposed roll."""


class Disarm(Rule, frozen=True):
    """A `disarm` provokes, then sets attack roll against attack roll. Failure allows a counter.

    The larger weapon adds 4 for each size step, and so does the larger fighter. A defender who
    has the weapon in two hands adds 4. A ranged weapon is struck as an object, and allows no
    counter. One who disarms bare-handed ends up holding the weapon.
    """

    id = "core.disarm"
    rolls_for = ("disarm",)
    reads = ("weapon.disarm_bonus", "weapon.size")
    needs = ("core.maneuvers",)
    ruling = (
        "A natural weapon counts as two sizes below its owner. The weapon falls at its holder's "
        "feet, unless it is in working order and a free hand takes it. A counter neither provokes "
        "nor is countered."
    )

    per_size: int = 4
    two_handed: int = 4
    natural_smaller: Count = 2
    by_grip: bool = False
    """As in d20 3.5: either side adds `two_handed` or `light`, whatever the weapons' sizes, and a
    ranged weapon is defended by an attack roll at `light`."""
    light: int = -4
    foiled_by_damage: bool = False
    held_object: int = 10
    """The defense of a Medium weapon in hand, before its holder's Dexterity and class."""
    held_in_two: int = 2

    @MANEUVER.entry("disarm")
    def knock_away(self, gambit: Gambit) -> None:
        actor, target, weapon = gambit.actor, gambit.target, gambit.weapon
        if not survives_opening(gambit, self.foiled_by_damage):
            return
        own = melee_weapon(actor)
        if own is None or weapon is None or weapon not in held_weapons(target):
            report_maneuver(gambit, False)
            return
        strike = gambit.strike
        if strike is None or strike.weapon is not own:
            strike = opposing_strike(actor, target, own)
        strike.add_traits("disarm", OWN_MANEUVER)
        answer, ranged = opposing_strike(target, actor, weapon), weapon[Weapon].ranged
        if ranged and not self.by_grip:
            strike.add_traits("harmless")
            won = roll_attack(strike, self._defense_of(answer))
        else:
            self._weigh(strike, answer)
            self._weigh(answer, strike, defends=True)
            won = opposed_attack(strike, answer, "disarm") > 0
        if report_maneuver(gambit, won):
            apply_maneuver(gambit)
            if "bare-hands" in strike.traits and Conditions not in weapon:
                take_fallen_weapon(actor, weapon)
            return
        held = held_weapons(actor)
        if (
            held
            and not ranged
            and "no-counter" not in gambit.traits
            and will_counter(gambit, melee_weapon(target))
        ):
            disarm(target, actor, own if own in held else held[0], counter=False, provokes=False)

    def _defense_of(self, answer: Strike) -> int:
        holder = answer.actor
        trained = holder[ClassDefenseBonus].class_defense if ClassDefenseBonus in holder else 0
        return (
            self.held_object
            + SIZE_MODIFIERS[answer.weapon[Weapon].size]
            + ability_modifier(holder, "dex")
            + trained
            + (self.held_in_two if "two-handed" in answer.traits else 0)
        )

    def _weigh(self, strike: Strike, other: Strike, defends: bool = False) -> None:
        if self.by_grip and strike.weapon[Weapon].ranged:
            strike.add(self.light, "not-a-melee-weapon")
        elif self.by_grip and not strike.traits.isdisjoint(("light", "natural")):
            strike.add(self.light, "light-weapon")
        elif "two-handed" in strike.traits and (defends or self.by_grip):
            strike.add(self.two_handed, "two-handed")
        if DisarmBonus in strike.weapon:
            strike.add(strike.weapon[DisarmBonus].disarm_bonus, "weapon")
        leads = {
            "larger-weapon": 0 if self.by_grip else self._heft(strike) - self._heft(other),
            "larger-fighter": sizes_above(strike.actor, other.actor),
        }
        for name, steps in leads.items():
            if steps > 0:
                strike.add(self.per_size * steps, name)

    def _heft(self, strike: Strike) -> int:
        if "natural" in strike.traits:
            return size_steps(strike.actor[Creature].size) - self.natural_smaller
        return size_steps(strike.weapon[Weapon].size)


def free_arms(actor: Entity) -> list[str]:
    """Its usable arms that bear no weapon or shield."""
    busy = actor[Hands].held
    free = [arm for arm in arms_by_fitness(actor) if arm not in busy and is_usable(actor, arm)]
    if borne_shields(actor):
        free = free[:-1]
    return free


def take_fallen_weapon(actor: Entity, weapon: Entity) -> None:
    """Take a weapon that has just fallen in the arms that are free."""
    if arms := free_arms(actor)[: weapon[Weapon].hands]:
        weapon.remove(Dropped)
        weapon = hand_over(weapon, actor)
        hold(actor, weapon, arms)
        actor.fight.emit(WeaponHandled(weapon.name, arms, actor=actor.name))
        actor.fight.send(Reweigh(actor))
