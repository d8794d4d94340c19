"""The keys of a definition that say what an action or a trigger does."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from vambrace.rules.features.fields import ConditionName, Formula
from vambrace.rules.kit.actions import Cost
from vambrace.rules.kit.checks import Dice
from vambrace.rules.kit.measures import Feet, Name

MAX_EFFECTS = 20

EFFECT_RULES: tuple[str, ...] = ()
"""The rules that come into play with any feature that has an action or a trigger."""


class Area(Struct, frozen=True, forbid_unknown_fields=True):
    burst: Feet = 0
    cone: Feet = 0
    line: Feet = 0


class Effect(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    when: Formula | None = None
    damage: Dice | None = None
    heal: Dice | None = None
    times: Formula = "1"
    """How many times the dice are rolled."""
    add: Formula = "0"
    type: Name = "untyped"
    condition: ConditionName | None = None
    duration: str | None = None
    attack: str | None = None
    """Another attack."""


class Resolution(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What an action and a trigger share."""

    uses: Formula | None = None
    recharge: str | None = None
    attack: Literal["melee", "ranged", "melee-touch", "ranged-touch"] | None = None
    save: Name | None = None
    dc: Formula | None = None
    passed: Literal["negates", "half"] = "negates"
    effects: Annotated[tuple[Effect, ...], Meta(max_length=MAX_EFFECTS)] = ()

    def purposes(self) -> tuple[str, ...]:
        """What it rolls for, besides its feature's name."""
        return (self.save,) if self.save else ()

    def sets_off(self) -> tuple[str, ...]:
        """The moments that it is bound to bring about for its own bearer, and without limit."""
        attacks = any(each.attack and each.when is None for each in self.effects)
        return ("attack",) if attacks and not (self.uses or self.recharge or self.save) else ()


class Activation(Resolution, frozen=True, kw_only=True):
    """The keys of a feature that its bearer can `activate`."""

    action: Cost | None = None
    range: Feet | None = None
    targets: Formula | None = None
    area: Area | None = None
