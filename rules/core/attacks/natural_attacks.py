"""Claws, teeth and tails: one attack with each in a full round."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from vambrace.rules.core.attacks.further_attacks import pay_as_full_attack
from vambrace.rules.core.attacks.rolls import SOLE_NATURAL
from vambrace.rules.core.attacks.two_weapons import (
    NATURAL_ATTACK,
    TWO_WEAPONS,
    NaturalTurn,
    earlier_with_same_hand,
)
from vambrace.rules.core.vehicles.motion import VEHICLE
from vambrace.rules.kit.actions import turn_of
from vambrace.rules.kit.attacks import (
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_PLANNED,
    ROUTINE_PLANNED,
    SEVERAL_ATTACKS,
    Routine,
    Strike,
)
from vambrace.rules.kit.basics import Component, Entity, Rule, any_of
from vambrace.rules.kit.creatures import SHEET, SHEET_ALLOWED, Hands, SheetFields, WeaponFields
from vambrace.rules.kit.gear import (
    SECONDARY,
    UNARMED,
    WEAPON,
    Weapon,
    held_weapons,
    ready_weapons,
    worn_shields,
)
from vambrace.rules.kit.measures import Name
from vambrace.rules.kit.space import Position, reach_of, span
from vambrace.rules.kit.turns import TURN_ENDED

_Names = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=100)]


class Secondary(WeaponFields, frozen=True, tag="secondary"):
    secondary: bool

    def marks(self) -> tuple[str, ...]:
        return (SECONDARY,) if self.secondary else ()


class Routines(SheetFields, frozen=True, tag="routines"):
    routines: Annotated[tuple[_Names, ...], Meta(max_length=20)]
    """The full attacks that it has, each a list of its weapons in the order of their blows."""


class NaturalFighter(Component, frozen=True, tag="natural-fighter"):
    """On a creature that has a natural weapon and another weapon besides its fists."""


def natural_weapons(creature: Entity) -> list[Entity]:
    """Its claws and the like, the primary ones first. Fists and mounted guns are none."""
    if VEHICLE in creature.marks:
        return []
    return [
        each
        for each in ready_weapons(creature)
        if "natural" in each.marks
        and each.name != UNARMED
        and not each[Weapon].magazine
        and each.marks.isdisjoint(("bare-hands", "mechanical", "worn"))
    ]


def _stated(creature: Entity) -> list[list[Entity | None]]:
    """Its routines. A name that is repeated stands for the next weapon of that kind."""
    weapons, routines = creature.owned(WEAPON), creature.get(Routines)
    return [
        [
            weapons.get(f"{name}-{before + 1}" if (before := names[:at].count(name)) else name)
            for at, name in enumerate(names)
        ]
        for names in (routines.routines if routines else ())
    ]


def _beside(creature: Entity, lead: Entity) -> list[Entity]:
    """The natural weapons that can join `lead`, by default."""
    natural = natural_weapons(creature)
    if lead not in natural and lead[Weapon].ranged:
        return []
    natural = [each for each in natural if each[Weapon].ranged == lead[Weapon].ranged]
    busy = len(creature[Hands].held)
    if busy:
        busy += len(worn_shields(creature))
    unusable = [each for each in natural if "on-arm" in each.marks][:busy]
    return [each for each in natural if each not in unusable]


def _in_one_routine(creature: Entity, weapon: Entity, earlier: tuple[str, ...]) -> bool:
    used = {weapon.name, *earlier}
    return any(used <= {each.name for each in names if each} for names in _stated(creature))


class NaturalAttacks(Rule, frozen=True):
    """A full round gives one attack with each natural weapon, whatever the base attack.

    A `secondary` one takes -5, or -2 with the feat `multiattack`. So does any that follows a held
    weapon. A sheet's `routines` say which weapons go together, where that is not all of them.
    """

    id = "core.natural-attacks"
    reads = ("feat:multiattack", "trait:on-arm", "weapon.secondary", "sheet.routines")
    ruling = (
        "A secondary weapon takes its penalty even when it is used alone. Melee and ranged ones "
        "do not mix. Each arm that holds something loses one weapon with the trait `on-arm`. "
        "Fists, a vehicle's weapons and mounted guns are not natural weapons in this sense."
    )

    penalty: int = -5
    with_multiattack: int = -2

    @SHEET_ALLOWED.forbids(when=Routines)
    def unknown_weapon(self, creature: Entity) -> str | None:
        for names, weapons in zip(creature[Routines].routines, _stated(creature), strict=True):
            if None in weapons:
                name = names[weapons.index(None)]
                return f"`routines` names {name} more often than `weapons` does"
        return None

    @SHEET.reacts(stage="derived")
    def mark(self, creature: Entity) -> None:
        armed = [name for name in creature.owned(WEAPON) if name != UNARMED]
        if len(armed) > 1 and (Routines in creature or natural_weapons(creature)):
            creature.set(NaturalFighter())

    @ROUTINE_PLANNED.reacts(actor=NaturalFighter, before=("core.two-weapon-fighting",))
    def list_weapons(self, routine: Routine) -> None:
        actor, lead = routine.actor, routine.weapons[0]
        if Routines not in actor:
            routine.weapons += [each for each in _beside(actor, lead) if each is not lead]
        elif weapons := self._fitting(routine):
            routine.weapons = weapons
            if sum(each in weapons for each in held_weapons(actor)) > 1:
                routine.options.setdefault(TWO_WEAPONS, True)

    def _fitting(self, routine: Routine) -> list[Entity]:
        """The first stated routine that is ready, and has the chosen weapon or else can reach."""
        actor, ready = routine.actor, ready_weapons(routine.actor)
        gap = span(actor[Position], routine.target[Position])
        turn = actor.get(NaturalTurn)
        usable = [
            weapons
            for stated in _stated(actor)
            if stated[0] in ready
            and (weapons := [each for each in stated if each and each in ready])
            and (not routine.chosen or routine.weapons[0] in weapons)
            and (not turn or set(turn.used) <= {each.name for each in weapons})
        ]
        reaching = (w for w in usable if w[0][Weapon].range or gap <= reach_of(actor, w[0]))
        return next(reaching, usable[0] if usable else [])

    @ATTACK_PLANNED.reacts(
        when="natural",
        unless="bare-hands",
        before=("core.two-weapon-fighting", "core.dual-weapons"),
    )
    def classify(self, strike: Strike) -> None:
        actor, natural = strike.actor, natural_weapons(strike.actor)
        if strike.weapon not in natural:
            return
        strike.add_traits(NATURAL_ATTACK)
        made = len(actor[NaturalTurn].used) if NaturalTurn in actor else 0
        if strike.number > made and "opportunity" not in strike.traits and held_weapons(actor):
            strike.add_traits(SECONDARY)
        elif sum(not each[Weapon].ranged for each in natural) == 1 and "melee" in strike.traits:
            strike.add_traits(SOLE_NATURAL)

    @ATTACK_PLANNED.reacts(
        when=NATURAL_ATTACK, actor=NaturalFighter, unless="opportunity", stage="final"
    )
    def go_on(self, strike: Strike) -> None:
        if strike.number and strike.cost == "standard" and self._is_left(strike):
            pay_as_full_attack(strike)

    def _is_left(self, strike: Strike) -> bool:
        actor, weapon = strike.actor, strike.weapon
        used = actor[NaturalTurn].used if NaturalTurn in actor else ()
        held = held_weapons(actor)[:1] if strike.number > len(used) else []
        if weapon.name in used:
            return False
        if Routines in actor:
            return _in_one_routine(actor, weapon, (*used, *(each.name for each in held)))
        # The GM may have taken away the one that led.
        lead = held[0] if held else actor.owned(WEAPON).get(used[0], weapon) if used else weapon
        return weapon in _beside(actor, lead)

    @ATTACK_PLANNED.reacts(
        actor=NaturalTurn, unless=any_of(NATURAL_ATTACK, "opportunity"), stage="final"
    )
    def then_a_held_weapon(self, strike: Strike) -> None:
        actor, turn = strike.actor, strike.actor[NaturalTurn]
        fits = not turn.primary and "bare-hands" not in strike.traits
        if not (fits or _in_one_routine(actor, strike.weapon, turn.used)):
            strike.fight.reject(
                "no-action", "{actor} has no attack left with that weapon", actor=actor
            )
        if strike.cost == "standard" and not earlier_with_same_hand(strike):
            pay_as_full_attack(strike)

    @ATTACK_DECLARED.reacts(when=NATURAL_ATTACK, actor=NaturalFighter, unless="opportunity")
    def count(self, strike: Strike) -> None:
        if turn_of(strike.actor):
            turn = strike.actor.get(NaturalTurn) or NaturalTurn()
            primary = turn.primary or SECONDARY not in strike.traits
            used, numbers = (*turn.used, strike.weapon.name), (*turn.numbers, strike.number)
            strike.actor.set(NaturalTurn(used, numbers, primary))

    @ATTACK_BONUS.adds(when=SECONDARY)
    def secondary(self, strike: Strike) -> int:
        return self.with_multiattack if "feat:multiattack" in strike.actor.marks else self.penalty

    @TURN_ENDED.reacts(when=NaturalTurn)
    def finish(self, creature: Entity) -> None:
        creature.remove(NaturalTurn)

    @SEVERAL_ATTACKS.offers(when=NaturalFighter)
    def has_several(self, creature: Entity) -> Iterator[bool]:
        yield True
