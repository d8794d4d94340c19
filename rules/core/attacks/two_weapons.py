"""Fighting with a weapon in each hand."""

from collections.abc import Iterator
from typing import ClassVar

from vambrace.rules.core.attacks.further_attacks import pay_as_full_attack
from vambrace.rules.core.attacks.training import can_use_feat
from vambrace.rules.kit.actions import Usage, declares, turn_of
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_OPTION,
    ATTACK_PLANNED,
    ROUTINE_PLANNED,
    SEVERAL_ATTACKS,
    Routine,
    Strike,
)
from vambrace.rules.kit.basics import Component, Entity, Objection, Reason, Rule, any_of
from vambrace.rules.kit.creatures import Body, Hands, size_steps
from vambrace.rules.kit.gear import (
    UNARMED,
    WEAPON,
    Weapon,
    arms_holding,
    held_weapons,
    is_usable,
    worn_shields,
)
from vambrace.rules.kit.turns import TURN_ENDED

TWO_WEAPONS = "two-weapons"
"""The option that declares it, and the trait of each attack of that turn."""
ONE_WEAPON = "one-weapon"
SECOND_WEAPON = "second-weapon"
"""The trait of an extra attack, made with the off hand."""
PENALTY_COUNTED = "two-weapon-penalty-counted"
"""The trait of an attack that pays for its pair of weapons by another rule, and so needs no
declaring."""
NATURAL_ATTACK = "natural-attack"
"""The trait of a blow with a claw or the like, which is no hand's."""
FOLLOW_THROUGH = "follow-through"
"""The trait of an extra blow that another has earned, as with Cleave."""
RAPID_SHOT = "rapid-shot"
"""The trait of each shot of a turn whose first is an extra one."""

_FEAT = "two-weapon-fighting"
_THIRD_ATTACK = ("greater-two-weapon-fighting", "advanced-two-weapon-fighting")


class TwoWeaponTurn(Component, frozen=True, tag="two-weapon-turn"):
    """On a creature for the rest of a turn in which it fights with two weapons."""

    fleeting = True

    second: str
    """The weapon in the off hand."""
    light: bool
    extra: tuple[int, ...] = ()
    """The `number` of each attack that the off hand has made."""


class NaturalTurn(Component, frozen=True, tag="natural-turn"):
    """On a creature for the rest of a turn in which it has struck with a natural weapon."""

    fleeting = True

    used: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()
    """The `number` of each of those attacks."""
    primary: bool = False
    """One of them was at the full bonus."""


def earlier_with_same_hand(strike: Strike) -> int:
    """How many attacks the hand that makes this one had made before it this turn."""
    turn = strike.actor.get(TwoWeaponTurn)
    extra = sum(number < strike.number for number in turn.extra) if turn else 0
    if SECOND_WEAPON in strike.traits:
        return extra
    natural = strike.actor.get(NaturalTurn)
    extra += sum(number < strike.number for number in natural.numbers) if natural else 0
    return max(0, strike.number - extra - (RAPID_SHOT in strike.traits))


def second_weapon(creature: Entity) -> Entity | None:
    """What the off hand could attack with: its weapon, a double weapon's other end, or a fist."""
    arms, held = creature[Body].arms, creature[Hands].held
    if len(arms) < 2 or not is_usable(creature, arms[1]):
        return None
    if arms[1] not in held:
        shielded = bool(worn_shields(creature))
        return None if shielded else creature.owned(WEAPON).get(UNARMED)
    weapon = creature.owned(WEAPON)[held[arms[1]]]
    return weapon if "double" in weapon.marks or len(arms_holding(creature, weapon)) < 2 else None


def _is_light(weapon: Entity) -> bool:
    small = size_steps(weapon[Weapon].size) < 0
    return small or not weapon.marks.isdisjoint(("light", "light-off-hand", "double"))


def _is_plain(strike: Strike) -> bool:
    """Whether it is a blow or a shot that can be one of several in a full round."""
    maneuver = "maneuver" in strike.traits and "power-attack" not in strike.traits
    return strike.cost == "standard" and "charge" not in strike.traits and not maneuver


class TwoWeapons(Rule, frozen=True):
    """The base of a rule that gives the off hand attacks of its own. The penalties are its own."""

    reads: ClassVar[tuple[str, ...]] = ("trait:double",)

    def extra_attacks(self, creature: Entity, weapon: Entity) -> int:
        """How many attacks the off hand has with this weapon."""
        return 1

    def opens_full_round(self, strike: Strike) -> bool:
        turn = turn_of(strike.actor)
        return bool(turn and turn.move and not turn.single and not strike.number)

    @ATTACK_OPTION.entry(TWO_WEAPONS)
    @declares(Usage("Attack with both weapons this round, at a penalty to each."))
    def declare(self, strike: Strike) -> None:
        actor = strike.actor
        if strike.options[TWO_WEAPONS] is not True or ONE_WEAPON in strike.options:
            strike.fight.reject(
                "bad-option",
                "{option} takes no value, nor {one_weapon}",
                option=TWO_WEAPONS,
                one_weapon=ONE_WEAPON,
            )
        if TwoWeaponTurn in actor:
            return
        if not self.opens_full_round(strike):
            strike.fight.reject(
                "bad-option",
                "{option} goes with the first attack of a full round",
                option=TWO_WEAPONS,
            )
        if second_weapon(actor) is None or not held_weapons(actor):
            strike.fight.reject("bad-option", "{actor} has no second weapon", actor=actor)

    @ROUTINE_PLANNED.reacts()
    def add_off_hand(self, routine: Routine) -> None:
        """Its blows can be paid for only if the first attack has settled on two weapons."""
        actor, lead = routine.actor, routine.weapons[0]
        pair = [*held_weapons(actor)[:1], second_weapon(actor)]
        declared = TWO_WEAPONS in routine.options or TwoWeaponTurn in actor
        if lead in pair and (declared or len(held_weapons(actor)) > 1):
            routine.weapons[1:1] = [each for each in pair if each and each not in routine.weapons]

    @ATTACK_ALLOWED.forbids(when=TWO_WEAPONS, unless_actor=TwoWeaponTurn)
    def only_a_plain_attack(self, strike: Strike) -> Objection:
        return (
            None
            if _is_plain(strike)
            else Reason("{option} goes with a standard attack", option=TWO_WEAPONS)
        )

    @ATTACK_PLANNED.reacts(
        when=PENALTY_COUNTED, unless=any_of("opportunity", ONE_WEAPON), stage="final"
    )
    def at_no_more_cost(self, strike: Strike) -> None:
        if _is_plain(strike) and self.opens_full_round(strike):
            strike.add_traits(TWO_WEAPONS)

    @ATTACK_PLANNED.reacts(
        when=TWO_WEAPONS, unless_actor=TwoWeaponTurn, stage="final", after="at_no_more_cost"
    )
    def open_round(self, strike: Strike) -> None:
        if "double" in strike.traits:
            strike.drop_traits("two-handed")
        elif strike.weapon is second_weapon(strike.actor):
            strike.add_traits(SECOND_WEAPON, "off-hand")

    @ATTACK_PLANNED.reacts(actor=TwoWeaponTurn, unless=any_of("opportunity", NATURAL_ATTACK))
    def choose_hand(self, strike: Strike) -> None:
        actor, weapon, turn = strike.actor, strike.weapon, strike.actor[TwoWeaponTurn]
        strike.add_traits(TWO_WEAPONS)
        off_hand = weapon.name == turn.second or "off-hand" in strike.traits
        left = len(turn.extra) < self.extra_attacks(actor, weapon)
        if "double" in strike.traits and "two-handed" in strike.traits:
            strike.drop_traits("two-handed")
            off_hand = left and strike.number > 2 * len(turn.extra)
        if not off_hand or not _is_plain(strike):
            return
        if not left:
            strike.fight.reject(
                "no-action", "{actor} has no attack left with the off hand", actor=actor
            )
        strike.add_traits(SECOND_WEAPON, "off-hand")

    @ATTACK_PLANNED.reacts(
        when=TWO_WEAPONS, actor=TwoWeaponTurn, unless=NATURAL_ATTACK, stage="final"
    )
    def pay(self, strike: Strike) -> None:
        earned = SECOND_WEAPON in strike.traits or not earlier_with_same_hand(strike)
        if earned and strike.cost == "standard":
            pay_as_full_attack(strike)
            strike.add_traits("iterative")

    @ATTACK_DECLARED.reacts(when=TWO_WEAPONS, unless=FOLLOW_THROUGH)
    def count(self, strike: Strike) -> None:
        actor, extra = strike.actor, (strike.number,) if SECOND_WEAPON in strike.traits else ()
        if TwoWeaponTurn in actor:
            actor.change(TwoWeaponTurn, extra=actor[TwoWeaponTurn].extra + extra)
        elif second := second_weapon(actor):
            actor.set(TwoWeaponTurn(second.name, _is_light(second), extra))

    @TURN_ENDED.reacts(when=TwoWeaponTurn)
    def finish(self, creature: Entity) -> None:
        creature.remove(TwoWeaponTurn)

    @SEVERAL_ATTACKS.offers(when=any_of(f"feat:{_FEAT}", TwoWeaponTurn))
    def has_several(self, creature: Entity) -> Iterator[bool]:
        yield True


class TwoWeaponFighting(TwoWeapons, frozen=True):
    """A weapon in the off hand gives one more attack in a full round, at -10, and puts -6 on the
    main hand's. A light one eases both by 2, and the feat `two-weapon-fighting` makes both -4.

    `improved-two-weapon-fighting` gives a second extra attack, and `greater-` or `advanced-` a
    third, each 5 below the last. Each is an `attack` command of its own, in any order.
    """

    id = "core.two-weapon-fighting"
    reads = (
        "weapon.size",
        "feat:improved-two-weapon-fighting",
        "feat:greater-two-weapon-fighting",
        "feat:advanced-two-weapon-fighting",
        "feat:multiweapon-fighting",
        "trait:light",
        "trait:light-off-hand",
        "trait:double",
    )
    ruling = (
        "The turn's first attack settles it. One who has the feat, two melee or two ranged "
        "weapons in hand and a full round left fights with both, unless that attack has the option "
        "`one-weapon`. Anyone else declares it with the option `two-weapons`; an empty hand then "
        "punches. The second attack spends the move action. A weapon is light by that trait, by "
        "`light-off-hand` or by a `size` below medium. "
        "One with the trait `double`, in two hands, counts as a "
        "one-handed and a light weapon, and its ends take turns."
    )

    penalties: tuple[int, int] = (-6, -10)
    """On the main hand and on the off hand."""
    with_feat: tuple[int, int] = (-4, -4)
    light_eases: int = 2

    def extra_attacks(self, creature: Entity, weapon: Entity) -> int:
        if any(can_use_feat(creature, feat, weapon) for feat in _THIRD_ATTACK):
            return 3
        return 2 if can_use_feat(creature, "improved-two-weapon-fighting", weapon) else 1

    @ATTACK_OPTION.entry(ONE_WEAPON)
    @declares(
        Usage("Attack with one weapon only, without the penalty for two.", actor=f"feat:{_FEAT}")
    )
    def decline(self, strike: Strike) -> None:
        if strike.options[ONE_WEAPON] is not True or not self._goes_unsaid(strike):
            strike.fight.reject(
                "bad-option",
                "{option} takes no value, and goes with a first attack"
                " that would otherwise be one of two weapons'",
                option=ONE_WEAPON,
            )

    @ATTACK_PLANNED.reacts(actor=f"feat:{_FEAT}", unless=ONE_WEAPON, stage="final")
    def by_habit(self, strike: Strike) -> None:
        if "opportunity" not in strike.traits and _is_plain(strike) and self._goes_unsaid(strike):
            strike.add_traits(TWO_WEAPONS)

    @ATTACK_BONUS.adds(when=TWO_WEAPONS, unless=any_of(PENALTY_COUNTED, NATURAL_ATTACK))
    def two_weapons(self, strike: Strike) -> int:
        actor = strike.actor
        # The odds of the first attack are asked for before it is declared.
        turn, second = actor.get(TwoWeaponTurn), second_weapon(actor)
        light = turn.light if turn else second is not None and _is_light(second)
        skilled = any(
            can_use_feat(actor, f, strike.weapon) for f in (_FEAT, "multiweapon-fighting")
        )
        main, off = self.with_feat if skilled else self.penalties
        penalty = off if SECOND_WEAPON in strike.traits else main
        return min(0, penalty + self.light_eases * light)

    def _goes_unsaid(self, strike: Strike) -> bool:
        actor, held = strike.actor, held_weapons(strike.actor)
        second = second_weapon(actor)
        if second not in held or strike.weapon not in held or not self.opens_full_round(strike):
            return False
        paired = len(actor[Hands].held) > 1 and len({each[Weapon].ranged for each in held}) == 1
        return paired and can_use_feat(actor, _FEAT, strike.weapon)
