"""How a sheet says that its combatant fights when the built-in tactics play it."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from vambrace.components.stated import SheetFields
from vambrace.formats.measures import kebab

StyleName = Literal["mindless", "brute", "skirmisher", "marksman", "protector", "caster"]
Focus = Literal["best", "nearest", "weakest", "strongest"]
Ids = Annotated[tuple[str, ...], Meta(max_length=100)]


def _read_percent(written: object) -> object:
    if isinstance(written, float) and 0 < written < 1:
        raise ValueError(f"expected a percentage, such as {written * 100:.0f}")
    return written.strip().removesuffix("%") if isinstance(written, str) else written


Percent = Annotated[int, Meta(ge=0, le=100, extra={"read": _read_percent})]


class Orders(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a key leaves out follows from the style, and the style from the sheet."""

    style: StyleName | None = None
    focus: Ids | None = None
    """Whom it attacks first: ids, and one of `best`, `nearest`, `weakest` and `strongest`."""
    protect: Ids | None = None
    """The allies that it stays by, and heals first."""
    keep_away: bool | None = None
    """Whether it stays out of its foes' reach when it can attack from there."""
    take_cover: bool | None = None
    flank: bool | None = None
    provoke: bool | None = None
    """Whether it ignores the attacks of opportunity that it would draw."""
    flee_at: Percent | None = None
    """It flees with this percentage of its hit points left, or less."""
    flee_at_losses: Percent | None = None
    """It flees once this percentage of its side is out of the fight."""
    surrender_at: Percent | None = None
    """It surrenders with this percentage of its hit points left, or less."""
    surrender_at_losses: Percent | None = None
    """It surrenders once this percentage of its side is out of the fight."""

    def over(self, base: Self) -> Self:
        """These keys, and the rest of `base`."""
        return replace(base, **{key: it for key, it in asdict(self).items() if it is not None})


class StatedTactics(SheetFields, frozen=True, tag="stated-tactics"):
    tactics: StyleName | Orders
    """How the built-in tactics play it: a style's name, or a table of keys."""

    @property
    def orders(self) -> Orders:
        return as_orders(self.tactics)


def as_orders(tactics: StyleName | Orders) -> Orders:
    return Orders(tactics) if isinstance(tactics, str) else tactics


def means(written: str, combatant: str) -> bool:
    """An id stands for its combatant, or for all the numbered copies that its `count` made."""
    wanted, name = kebab(written), kebab(combatant)
    stem, _, number = name.rpartition("-")
    return wanted == name or (wanted == stem and number.isdigit())
