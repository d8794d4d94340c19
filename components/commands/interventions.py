"""What the GM does to the fight directly."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from vambrace.components.grid.place import Gravity
from vambrace.components.turns import Care
from vambrace.ecs.commands import Command
from vambrace.ecs.holds import ZoneName, holds
from vambrace.ecs.rolling.notation import Dice
from vambrace.formats.measures import Count, Name


def _number_or_dice(written: object) -> object:
    if not isinstance(written, str):
        return written
    return int(written) if re.fullmatch(r"\s*[+-]?\d{1,15}\s*", written) else Dice(written).text


Amount = Annotated[Count | str, Meta(extra={"read": _number_or_dice})]


class Begin(Command, frozen=True, tag="begin"):
    """The first step of every fight: sheets are completed and initiative is rolled."""


class Damage(Command, frozen=True, tag="damage"):
    """Hurt a combatant. No armor applies."""

    target: str
    amount: Amount
    """A number, or dice such as "2d6+1"."""
    type: Name | None = None
    part: Annotated[Name, holds("limb")] | None = None


class Heal(Command, frozen=True, tag="heal"):
    """Heal a combatant as an ordinary effect would, or its hit points in particular."""

    target: str
    amount: Amount
    """A number, or dice such as "2d6+1"."""
    hit_points: bool = False
    temporary: bool = False
    """It restores hit points as treatment in the field does."""


class SetCondition(Command, frozen=True, tag="set-condition"):
    """Impose a condition or a label, for a time or until lifted, or lift it with `on = false`."""

    target: str
    condition: Annotated[Name, holds("condition")]
    on: bool = True
    duration: Annotated[str, holds("duration")] | None = None
    label: bool = False
    """It is only a label, however like a known condition its name is."""
    usual_fields = ("on", "duration")


class Reveal(Command, frozen=True, tag="reveal"):
    """Make a hidden combatant or a secret door known, or else lift a disguise."""

    target: Annotated[str, holds("combatant-or-door")]


class Fall(Command, frozen=True, tag="fall"):
    """Let a combatant fall a distance such as "9 m"."""

    target: str
    distance: Annotated[str, holds("distance")]


class SetGravity(Command, frozen=True, tag="set-gravity"):
    """Change the gravity of the map, or of one zone."""

    gravity: Gravity
    zone: ZoneName | None = None


class Rest(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    bed: bool = False
    tended: bool = True
    sanitary: bool = True
    who: list[Annotated[str, holds("combatant")]] | None = None
    """Those who rest, if not everyone."""
    caregiver: Annotated[str, holds("combatant")] | None = None
    """Who gives medical care to the others that rest."""
    care: Care | None = None
    """What the caregiver gives: basic care unless stated."""


class PassTime(Command, frozen=True, tag="pass-time"):
    """Let a duration such as "10 min" or "8 h" go by, at rest or not."""

    duration: Annotated[str, holds("duration")]
    rest: bool | Rest = False
    usual_fields = ("rest",)


class EndFight(Command, frozen=True, tag="end-fight"):
    """End the fight with no winner."""

    reason: str | None = None


class EndSession(Command, frozen=True, tag="end-session"):
    """End the game session, for the rules that count in sessions."""
