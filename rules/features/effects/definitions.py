"""The keys of a definition that say what an action or a trigger does."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from vambrace.formats.measures import feet, kebab, seconds
from vambrace.rules.features.fields import ConditionName, Formula, formula_text
from vambrace.rules.kit.actions import Cost
from vambrace.rules.kit.basics import quoted
from vambrace.rules.kit.checks import Dice
from vambrace.rules.kit.creatures import Ability
from vambrace.rules.kit.measures import Count, Name

MAX_EFFECTS = 20

EFFECT_RULES = (
    "core.activation",
    "core.casting",
    "core.damaged-abilities",
    "core.delayed-effects",
    "core.limited-uses",
    "core.repeated-saves",
    "core.spell-resistance",
    "core.temporary-hit-points",
)
"""The rules that come into play with any feature that has an action or a trigger."""

TOUCH = "reach"
"""The formula that `range = "touch"` is read as."""
SAME_WEAPON = "same"
D20_SAVES = {"physical": "fortitude", "evasion": "reflex", "mental": "will"}


def _read_distance(written: object) -> object:
    if isinstance(written, str) and kebab(written) == "touch":
        return TOUCH
    with suppress(ValueError):
        return str(feet(written))
    return formula_text(written)


@lru_cache(maxsize=1024)
def rolled_duration(text: str) -> tuple[Dice, int]:
    """`1d4+1 rounds` is these dice, and the seconds that each point of them is worth."""
    if match := re.fullmatch(r"(.*[\d%])\s*([a-z]+)\.?", text.strip().lower()):
        with suppress(ValueError):
            return Dice(match[1]), seconds(f"1 {match[2]}")
    raise ValueError(f"expected a time such as '2 rounds' or '1d4 min', not {quoted(text)}")


def _read_duration(written: object) -> object:
    rolled_duration(str(written))
    return written


Distance = Annotated[str, Meta(extra={"read": _read_distance, "is": "formula"})]
"""A length with its unit, or a formula in feet."""
Duration = Annotated[str, Meta(extra={"read": _read_duration})]
Traits = Annotated[tuple[Name, ...], Meta(max_length=MAX_EFFECTS)]
Save = Literal["fortitude", "reflex", "will", "physical", "evasion", "mental"]


class Area(Struct, frozen=True, forbid_unknown_fields=True):
    burst: Distance | None = None
    cone: Distance | None = None
    line: Distance | None = None

    def __post_init__(self) -> None:
        if [self.burst, self.cone, self.line].count(None) != 2:
            raise ValueError("an area is one of `burst`, `cone` and `line`")

    @property
    def shape(self) -> str:
        return "burst" if self.burst else "cone" if self.cone else "line"

    @property
    def size(self) -> str:
        return self.burst or self.cone or self.line or "0"


_ROLLED = ("times", "add")
KINDS: dict[str, tuple[str, ...]] = {
    "damage": (*_ROLLED, "type"),
    "heal": _ROLLED,
    "temporary_hit_points": (*_ROLLED, "duration", "duration_times"),
    "ability_damage": (*_ROLLED, "ability"),
    "condition": ("duration", "times", "repeat_save", "parameters", "amount", "add"),
    "lift": (),
    "push": (),
    "steps": (),
    "maneuver": ("traits",),
    "attack": (*_ROLLED, "traits"),
    "kill": (),
}
"""The key that names each kind of effect, and the keys that go with it."""
_OF_ANY_KIND = ("when", "to", "save", "passed", "after")


class Effect(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    when: Formula | None = None
    to: Literal["target", "self"] = "target"
    save: Save | None = None
    """A save of its own, which negates or halves it."""
    passed: Literal["negates", "half"] = "negates"
    after: Duration | None = None

    damage: Dice | None = None
    heal: Dice | None = None
    temporary_hit_points: Dice | None = None
    ability_damage: Dice | None = None
    condition: ConditionName | None = None
    lift: Annotated[tuple[Name, ...], Meta(max_length=MAX_EFFECTS)] = ()
    push: Distance | None = None
    steps: Formula | None = None
    """Down the condition track, in a game that has one."""
    maneuver: Literal["trip", "disarm", "grab", "shove", "squeeze", "pin"] | None = None
    attack: Name | None = None
    """The weapon of another attack, or `same`."""
    kill: bool = False

    times: Formula = "1"
    """Multiplies the dice, a condition's duration or the attacks."""
    add: Formula = "0"
    type: Name = "untyped"
    ability: Ability | None = None
    duration: Duration | None = None
    duration_times: Formula = "1"
    """Multiplies the duration of temporary hit points, whose `times` is for their dice."""
    repeat_save: bool = False
    parameters: Annotated[dict[str, Formula], Meta(max_length=MAX_EFFECTS)] = {}
    """What the condition's own parameters are set to."""
    amount: Dice | None = None
    """Rolled, with `add`, for the condition's parameter `amount`."""
    traits: Traits = ()

    def __post_init__(self) -> None:
        kinds = [each for each in KINDS if getattr(self, each)]
        if len(kinds) != 1:
            raise ValueError(f"an effect has exactly one of {', '.join(KINDS)}")
        for key, unset in zip(self.__struct_fields__, self.__struct_defaults__, strict=True):
            value = getattr(self, key)
            if value and value != unset and key not in (*kinds, *KINDS[kinds[0]], *_OF_ANY_KIND):
                raise ValueError(f"`{key}` does nothing beside `{kinds[0]}`")
        if self.passed == "half" and not self.save:
            raise ValueError("`passed` needs a `save`")
        if self.duration_times != "1" and not self.duration:
            raise ValueError("`duration_times` needs a `duration`")
        if self.ability_damage and not self.ability:
            raise ValueError("`ability_damage` needs an `ability`")

    @property
    def kind(self) -> str:
        return next(each for each in KINDS if getattr(self, each))


Effects = Annotated[tuple[Effect, ...], Meta(max_length=MAX_EFFECTS)]


class Resolution(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What an action and a trigger share."""

    uses: Formula | None = None
    recharge: Duration | None = None
    area: Area | None = None
    targets: Formula | None = None
    """The most that it reaches: one by default, or all in an area."""
    hit_dice: Formula | None = None
    """An area reaches this many levels in all, the lowest first."""
    affects: Literal["anyone", "others", "foes", "allies"] = "anyone"
    only: Formula | None = None
    """It works on a target only if this holds."""
    traits: Traits = ()
    """Its attack, saves and damage have these, such as `fear` or `poison`."""
    spell_resistance: bool | None = None
    """Whether that applies. By default it does to a spell."""
    caster_level: Formula = "level"
    attack: Literal["melee", "ranged", "melee-touch", "ranged-touch"] | None = None
    save: Save | None = None
    check: Name | None = None
    """A skill that its user rolls. To fall short of `dc` counts as the target's passing."""
    dc: Formula | None = None
    passed: Literal["negates", "half"] | Effects = "negates"
    effects: Effects = ()

    def __post_init__(self) -> None:
        every = self.all_effects()
        if (self.save or any(each.save for each in every)) and self.dc is None:
            raise ValueError("a `save` needs a `dc`")
        if self.passed != "negates" and not (self.save or (self.check and self.dc)):
            raise ValueError("`passed` needs a `save`, or a `check` and its `dc`")
        if self.check and self.save:
            raise ValueError("`dc` serves a `check` or a `save`, not both")
        if self.hit_dice and not self.area:
            raise ValueError("`hit_dice` needs an `area`")
        if any(each.repeat_save and not (each.save or self.save) for each in every):
            raise ValueError("`repeat_save` needs a `save`")

    def all_effects(self) -> tuple[Effect, ...]:
        return self.effects if isinstance(self.passed, str) else self.effects + self.passed

    def purposes(self) -> tuple[str, ...]:
        """What it rolls for, besides its feature's name."""
        saves = list(filter(None, (self.save, *(each.save for each in self.all_effects()))))
        return (*filter(None, [self.check]), *saves, *(D20_SAVES.get(each, each) for each in saves))

    def sets_off(self) -> tuple[str, ...]:
        """The moments that it is bound to bring about for its own bearer, and without limit."""
        if self.uses or self.recharge or self.save or self.only:
            return ()
        sure = [each for each in self.effects if not (each.when or each.save or each.after)]
        return (
            *("attack" for each in sure if each.attack),
            *("own-damage" if each.to == "self" else "damage" for each in sure if each.damage),
        )


class Activation(Resolution, frozen=True, kw_only=True):
    """The keys of a feature that its bearer can `activate`."""

    action: Cost | None = None
    when: Formula | None = None
    """It can be used only while this holds."""
    range: Distance | None = None
    split: bool = False
    """It makes `targets` missiles or rays, which are shared among those named."""
    spell: bool = False
    spell_level: Count = 0
    provokes: bool | None = None
    """By default a spell does, unless it is a swift or free action."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.action and not self.all_effects():
            raise ValueError("an `action` needs `effects`")
        if self.range and self.area and not self.area.burst:
            raise ValueError("a cone or a line starts at its user, and has no `range`")
        if (self.attack or "").startswith("ranged") and not (self.range or self.area):
            raise ValueError("a ranged `attack` needs a `range`")

    @property
    def reaches(self) -> str | None:
        """Its range, or None if it starts at its user."""
        return self.range or (TOUCH if self.attack and not self.area else None)
