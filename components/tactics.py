"""How a sheet says that its combatant fights when the built-in tactics play it."""

from functools import lru_cache
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from vambrace.components.creature import Creature
from vambrace.components.stated import SheetFields
from vambrace.ecs.world import Entity
from vambrace.formats.measures import kebab

StyleName = Literal["mindless", "brute", "skirmisher", "marksman", "protector", "caster"]
Focus = Literal["best", "nearest", "weakest", "strongest"]
FOCUSES: dict[str, Focus] = {each: each for each in get_args(Focus)}
UNREAD_BY_THE_MINDLESS = ("focus", "protect", "keep_away", "take_cover", "flank", "provoke")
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
    when_cornered: Literal["fight", "surrender"] | None = None
    """What it does if it would flee and cannot. By default it fights."""

    def __post_init__(self) -> None:
        if len(self.focus or ()) - len(self.targets) > 1:
            raise ValueError(f"`focus` takes only one of {', '.join(FOCUSES)}")

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple(each for each in self.focus or () if kebab(each) not in FOCUSES)

    @property
    def preference(self) -> Focus | None:
        return next(filter(None, (FOCUSES.get(kebab(each)) for each in self.focus or ())), None)

    def over(self, base: Self) -> Self:
        """These keys, and the rest of `base`."""
        return replace(base, **{key: it for key, it in asdict(self).items() if it is not None})


_BY_STYLE = {style: Orders(style) for style in get_args(StyleName)}


class StatedTactics(SheetFields, frozen=True, tag="stated-tactics"):
    tactics: StyleName | Orders
    """How the built-in tactics play it: a style's name, or a table of keys."""

    @property
    def orders(self) -> Orders:
        return as_orders(self.tactics)


def as_orders(tactics: StyleName | Orders) -> Orders:
    return _BY_STYLE[tactics] if isinstance(tactics, str) else tactics


def settled_style(creature: Entity) -> StyleName | None:
    """Its style, unless that is left to its weapons and features."""
    if StatedTactics in creature:
        tactics = creature[StatedTactics].tactics
        if isinstance(tactics, str):
            return tactics
        if tactics.style or tactics.protect:
            return tactics.style or "protector"
    return "mindless" if "lacks:int" in creature.marks else None


def names_for(combatant: Entity) -> tuple[str, ...]:
    """What `focus` and `protect` know it by: its id, its side, and the id that a `count` had."""
    return _names(combatant.name, combatant[Creature].side)


@lru_cache(4096)
def _names(name: str, side: str) -> tuple[str, ...]:
    stem, _, number = kebab(name).rpartition("-")
    return kebab(name), kebab(side), *([stem] if stem and number.isdigit() else ())


def means(written: str, combatant: Entity) -> bool:
    return kebab(written) in names_for(combatant)
