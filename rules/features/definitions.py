"""What a feature or a condition is made of, as a scenario, a ruleset or the library writes it."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from vambrace.formats.measures import kebab
from vambrace.rules.features.effects.definitions import Activation, Resolution
from vambrace.rules.features.fields import Formula
from vambrace.rules.kit.checks import Dice
from vambrace.rules.kit.measures import Name

MAX_PARTS = 50

Value = int | bool | str
Parameters = dict[str, Value]
Names = Annotated[tuple[Name, ...], Meta(max_length=MAX_PARTS)]


def parameter_name(text: object) -> str:
    """As a formula spells it."""
    return kebab(text).replace("-", "_")


ParameterName = Annotated[str, Meta(extra={"read": parameter_name})]


class ModifierEntry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Adds a number or dice to one or more tallies."""

    on: Names
    add: Formula | None = None
    dice: Dice | None = None
    times: Formula = "1"
    """How many times the dice are rolled."""
    type: Name | None = None
    """Extra damage of this type, which is dealt by itself."""
    multiplied: bool = True
    """Whether a critical hit multiplies `add`. It never multiplies dice."""
    gives: Names = ()
    """Traits that the attack or check gains."""
    kind: Name = ""
    """Of the bonuses of one kind, only the best counts."""
    name: Name = ""
    """What events call it, if not by its feature's name."""
    when: Formula | None = None

    def __post_init__(self) -> None:
        if self.add is not None and self.dice is None and (dice := _as_dice(self.add)):
            force_setattr(self, "dice", dice)
            force_setattr(self, "add", None)
        if not self.on or not (self.add or self.dice or self.gives):
            raise ValueError("a modifier needs `on`, and one of `add`, `dice` and `gives`")

    @property
    def is_rider(self) -> bool:
        """Whether it is added apart from the weapon's own damage."""
        return bool(self.dice or self.type or not self.multiplied)


def _as_dice(text: str) -> Dice | None:
    try:
        dice = Dice(text)
    except ValueError:
        return None
    return dice if dice.sides else None


class Trigger(Resolution, frozen=True, kw_only=True):
    """Reacts to one or more moments."""

    on: Names
    when: Formula | None = None
    optional: bool = False
    """Its bearer is asked first."""


class Feature(Activation, frozen=True, kw_only=True):
    """A feat, an ability, a spell, a property of gear or a house rule."""

    about: str = ""
    parameters: Annotated[dict[ParameterName, Value], Meta(max_length=MAX_PARTS)] = {}
    """Defaults that a bearer may change. A formula names one; any other key takes `$name`."""
    modifiers: Annotated[tuple[ModifierEntry, ...], Meta(max_length=MAX_PARTS)] = ()
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=MAX_PARTS)] = ()
    feat: bool = True
    """Whether a sheet's `feats` reach it by name."""
    needs: Names = ()
    """Rules without which it has no effect."""
    replaced_by: Names = ()
    """Rules that do its job, so that it is set aside while one is on."""
    brings: Names = ()
    """Rules in Python that come into play with it."""


class ConditionEntry(Feature, frozen=True, kw_only=True):
    """A condition. Whoever has it bears its modifiers and triggers."""

    implies: Names = ()
    """What the systems make of it, such as `cannot-act`."""
    told: str = ""
    """The words after "is now", where its name would read badly."""
