"""A library feature that a rule in Python plays, and the parameters that its bearer states."""

from collections.abc import Iterator
from contextlib import contextmanager

from vambrace.rules.core.maneuvers.grapple_limits import RAKING
from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.difficulty import raised_dc
from vambrace.rules.features.names import is_choice_of
from vambrace.rules.features.rule import borne_by
from vambrace.rules.kit.attacks import Strike
from vambrace.rules.kit.basics import NO_MARKS, Entity, Event, any_of, combined, quoted
from vambrace.rules.kit.checks import Dice, make_check, new_check, roll_amount
from vambrace.rules.kit.conditions import CANNOT_ACT, GONE, OUT
from vambrace.rules.kit.damage import Blow, Harm
from vambrace.rules.kit.space import can_touch

NO_BLOWS = ("maneuver", "at-square", RAKING)
NO_BLOW = any_of(*NO_BLOWS)
"""The attacks that set off no ability."""


class AbilityUsed(Event, tag="ability-used"):
    ability: str
    told = "{actor} uses {ability:words}[ on {target}]."
    public = ("ability",)
    tone = "deed"


def is_open_to(strike: Strike) -> bool:
    """Whether the attacker can follow up its hit."""
    actor, target = strike.actor, strike.target
    return CANNOT_ACT not in actor.marks and OUT not in target.marks and can_touch(actor, target)


class Stated:
    """With no `choice` of weapon, the feature goes with `usual`, or else with any natural one."""

    def __init__(self, name: str, usual: str = "") -> None:
        self.name, self.mark, self._usual = name, f"feature:{name}", usual

    def borne(self, creature: Entity) -> list[Borne]:
        return borne_by(creature, self.name)

    def with_weapon(self, weapon: Entity) -> Borne | None:
        for each in self.borne(weapon.owner):
            choice = each.choice or self._usual
            if is_choice_of(choice, weapon) if choice else "natural" in weapon.marks:
                return each
        return None

    def on_hit(self, strike: Strike) -> Borne | None:
        landed = strike.hit and GONE not in strike.target.marks
        return self.with_weapon(strike.weapon) if landed else None

    def bad_dice(self, creature: Entity, *parameters: str) -> str | None:
        for each in self.borne(creature):
            for name in parameters or ("damage",):
                try:
                    dice_of(each, name)
                except ValueError:
                    return f"{self.name} needs dice for `{name}`, not {quoted(text_of(each, name))}"
        return None


def text_of(borne: Borne, parameter: str) -> str:
    return str(borne.definition.parameters.get(parameter, ""))


def dc_of(borne: Borne) -> int:
    return raised_dc(borne.creature, borne.number("dc"), borne.name)


def dice_of(borne: Borne, parameter: str = "damage") -> Dice:
    return Dice(text_of(borne, parameter))


@contextmanager
def using(borne: Borne, target: Entity | None = None) -> Iterator[None]:
    """Announce the feature, and put what follows down to it."""
    fight = borne.creature.fight
    running, fight.rule = fight.rule, borne.rule
    whom = target.name if target else None
    fight.emit(AbilityUsed(borne.name, actor=borne.creature.name, target=whom))
    yield
    fight.rule = running


def announce(borne: Borne, target: Entity | None = None) -> None:
    with using(borne, target):
        pass


def resists(victim: Entity, save: str, dc: int, *traits: str) -> bool:
    """A save against a kind of effect, such as poison."""
    return make_check(new_check(victim, "save", save, dc, *traits)).passed


def wound(
    borne: Borne, target: Entity, kind: str, halved: bool = False, parameter: str = "damage"
) -> None:
    """Deal the feature's `damage`, through armor as a natural weapon's goes."""
    actor, traits = borne.creature, combined(NO_MARKS, kind, "natural")
    purpose = borne.name if parameter == "damage" else parameter
    amount = roll_amount(actor, dice_of(borne, parameter), purpose) // (2 if halved else 1)
    traits = combined(traits, "reflex-half", "saved") if halved else traits
    harm = Harm(actor.fight, actor, target, traits, amount, kind, source=borne.rule, rolled=amount)
    actor.fight.settle(Blow(harm))
