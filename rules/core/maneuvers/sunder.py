"""Breaking a foe's weapon or shield."""

from vambrace.rules.core.attacks.opposed_rolls import opposed_attack, opposing_strike
from vambrace.rules.core.maneuvers.effects import Gambit
from vambrace.rules.core.maneuvers.opposed import (
    MANEUVER,
    OWN_MANEUVER,
    melee_weapon,
    report_maneuver,
    survives_opening,
)
from vambrace.rules.kit.attacks import Strike, roll_damage
from vambrace.rules.kit.basics import Component, Entity, Event, Rule
from vambrace.rules.kit.conditions import HELPLESS, USELESS, declare_condition, impose
from vambrace.rules.kit.creatures import ArmorFields, WeaponFields, sizes_above
from vambrace.rules.kit.gear import Armor, Protection, TakenOff, Weapon, drop, held_weapons
from vambrace.rules.kit.measures import Count, Name, Positive

SUNDERED = declare_condition("sundered", "Broken for good.", (USELESS,), ruined=True)


class WeaponMaterial(WeaponFields, frozen=True, tag="weapon-material"):
    hardness: Count | None = None
    hit_points: Positive | None = None


class ShieldMaterial(ArmorFields, frozen=True, tag="shield-material"):
    hardness: Count | None = None
    hit_points: Positive | None = None


class Notched(Component, frozen=True, tag="notched"):
    """On a weapon or shield that has lost hit points."""

    lost: int


class GearStruck(Event, tag="gear-struck"):
    gear: str
    amount: int
    hardness: int
    left: int
    told = (
        "{target}'s {gear} takes {amount} damage past hardness {hardness}[, and has {left} left]."
    )
    public = ("gear", "amount", "hardness")


class Sunder(Rule, frozen=True):
    """A `sunder` provokes, then sets attack roll against attack roll to strike a weapon or shield.

    It takes a slashing or bludgeoning weapon. Two hands add 4, a light weapon takes 4, and the
    larger fighter adds 4 for each size step. Damage past the thing's `hardness` comes off its
    `hit_points`, and at 0 it is broken.
    """

    id = "core.sunder"
    rolls_for = ("sunder",)
    ruling = (
        "Unless it states them, a blade or a firearm has hardness 10, and all else 5. A light, "
        "one-handed or two-handed weapon has 2, 5 or 10 hit points, a ranged one 5, and a shield "
        "7, 15 or 20 as its `ac` is 1, 2 or more. d20 Modern uses the same rolls."
    )

    per_size: int = 4
    two_handed: int = 4
    light: int = -4
    steel_skills: tuple[Name, ...] = ("blades", "firearms", "handguns", "longarms")

    @MANEUVER.entry("sunder")
    def sunder(self, gambit: Gambit) -> None:
        actor, target, gear, strike = gambit.actor, gambit.target, gambit.weapon, gambit.strike
        assert gear is not None and strike is not None
        if not survives_opening(gambit):
            return
        strike.add_traits("sunder", OWN_MANEUVER)
        won, guard = True, gear if Weapon in gear else melee_weapon(target)
        if guard is not None and HELPLESS not in target.marks:
            answer = opposing_strike(target, actor, guard)
            self._weigh(strike)
            self._weigh(answer)
            won = opposed_attack(strike, answer, "sunder") > 0
        if report_maneuver(gambit, won):
            strike.drop_traits("harmless")
            self._damage(target, gear, roll_damage(strike))

    def _weigh(self, strike: Strike) -> None:
        if not strike.traits.isdisjoint(("light", "natural")):
            strike.add(self.light, "light-weapon")
        elif "two-handed" in strike.traits:
            strike.add(self.two_handed, "two-handed")
        if (steps := sizes_above(strike.actor, strike.target)) > 0:
            strike.add(self.per_size * steps, "larger-fighter")

    def _damage(self, bearer: Entity, gear: Entity, rolled: int) -> None:
        hardness, hit_points = self._material(gear)
        amount = max(0, rolled - hardness)
        lost = amount + (gear[Notched].lost if Notched in gear else 0)
        gear.set(Notched(lost))
        left = max(0, hit_points - lost)
        bearer.fight.emit(GearStruck(gear.name, amount, hardness, left, target=bearer.name))
        if left:
            return
        impose(gear, SUNDERED)
        if Armor in gear:
            gear.set(Protection(0, 0))
            gear.set(TakenOff())
        elif gear in held_weapons(bearer):
            drop(bearer, gear)

    def _material(self, gear: Entity) -> tuple[int, int]:
        hardness = 5
        if weapon := gear.get(Weapon):
            hardness = 10 if weapon.skill in self.steel_skills else hardness
            usual = 5 if weapon.ranged else 2 if "light" in gear.marks else 5 * weapon.hands
        else:
            usual = {0: 7, 1: 7, 2: 15}.get(gear[Armor].ac, 20)
        if stated := gear.get(WeaponMaterial) or gear.get(ShieldMaterial):
            hardness = hardness if stated.hardness is None else stated.hardness
            usual = stated.hit_points or usual
        return hardness, usual
