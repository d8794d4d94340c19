"""Weapons, armor pieces and other items. Each is an entity that its bearer owns."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Annotated, Literal

from msgspec import Meta

from vambrace.components.creature import Size
from vambrace.components.stated import ArmorFields, ItemFields, WeaponFields
from vambrace.ecs.labels import Label
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.world import Component
from vambrace.formats.measures import Count, Feet, Grams, Name, Positive, Reach

WEAPON = "weapon"
ARMOR = "armor"
ITEM = "item"
UNARMED = "unarmed"
REACH_WEAPON = "reach-weapon"
SECONDARY = "secondary"


class Weapon(WeaponFields, frozen=True, tag="weapon"):
    damage: Dice
    type: Name = "bludgeoning"
    skill: Name = "simple"
    range: Feet = 0
    """The range increment. A weapon that has one is ranged, unless it is `thrown`."""
    thrown: bool = False
    reach: Reach = 0
    """Added to the wielder's own. A held weapon adds it for each 5 ft of that."""
    magazine: Count = 0
    """0 if it needs no loading."""
    spare: Count | None = None
    """Rounds carried besides those loaded. Not counted unless stated."""
    reload: Literal["free", "move", "standard", "full"] = "move"
    hands: Annotated[int, Meta(ge=1, le=2)] = 1
    natural: bool = False
    """Part of the body, or mounted on it: it needs no hand and cannot be dropped."""
    threat: Annotated[int, Meta(ge=2, le=20)] = 20
    multiplier: Positive = 2
    bonus: int = 0
    """Its own bonus on attack rolls."""
    size: Size = "medium"
    weight: Grams = 0
    traits: tuple[Name, ...] = ()

    @property
    def ranged(self) -> bool:
        return self.range > 0 and not self.thrown

    def marks(self) -> Iterable[str]:
        return (
            self.type,
            *self.traits,
            *(("natural",) if self.natural else ()),
            *(("weapon-bonus",) if self.bonus else ()),
            *((REACH_WEAPON,) if self.reach > 0 and not self.natural else ()),
            *(("thrown",) if self.thrown else ()),
            *(("needs-two-hands",) if self.hands > 1 and not self.natural else ()),
        )


class Ammunition(Component, frozen=True, tag="ammunition"):
    loaded: int
    spare: int | None = None

    labels = (Label("loaded", "Loaded", note="{value} loaded", always=True),)

    def shown(self) -> Mapping[str, object]:
        return {"loaded": self.loaded, "spare": self.spare}


class Dropped(Component, frozen=True, tag="dropped"):
    """On a weapon that lies on the map. Whoever last had it owns the entity until it is taken."""

    x: int | None = None
    y: int | None = None
    """Both are None with no map."""

    def index_keys(self) -> Iterable[Hashable]:
        return (Dropped,)


class Armor(ArmorFields, frozen=True, tag="armor"):
    """A piece as it was made. `Protection` is what is left of it."""

    ac: Count = 0
    dr: Count = 0
    make: Literal["modern", "archaic", "rigid"] = "modern"
    kind: Literal["suit", "add-on", "shield"] = "suit"
    covers: tuple[Name, ...] = ()
    """Parts, or kinds of part. A suit that names none covers them all."""
    total: bool = False
    """It has no gaps."""
    max_dex: Count | None = None
    penalty: Annotated[int, Meta(le=0)] = 0
    speed: Feet | None = None
    """What it leaves of a 30 ft speed."""
    weight: Grams = 0
    traits: tuple[Name, ...] = ()

    def marks(self) -> Iterable[str]:
        return (self.make, self.kind, "total" if self.total else "partial", *self.traits)


class Protection(Component, frozen=True, tag="protection"):
    ac: int
    dr: int

    labels = (
        Label("ac", "AC", "max_ac", "AC {value}", always=True),
        Label("dr", "DR", "max_dr", "DR {value}", always=True, needs="armor.dr"),
    )

    def shown(self) -> Mapping[str, object]:
        return {"ac": self.ac, "dr": self.dr}


class TakenOff(Component, frozen=True, tag="taken-off"):
    """On a piece that is carried but not worn."""

    in_plain_sight = True

    labels = (Label("worn", "Worn", note="not worn", always=True),)

    def shown(self) -> Mapping[str, object]:
        return {"worn": False}


class Item(ItemFields, frozen=True, tag="item"):
    weight: Grams = 0
    traits: tuple[Name, ...] = ()

    def marks(self) -> Iterable[str]:
        return self.traits
