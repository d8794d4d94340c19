"""Types that say what a command's field holds, so that a form can offer a chooser for it.

A command lists the fields that hold combatants under `refers_to`.
"""

from typing import Annotated, Literal

from msgspec import Meta

Held = Literal[
    # What is in the fight.
    "combatant",
    "combatant-or-side",
    "combatant-or-door",
    "new-id",
    "side",
    "player",
    "door",
    "zone",
    "limb",
    "weapon",
    "targets-weapon",
    "dropped-weapon",
    "armor",
    "item",
    # Places on the map.
    "square",
    "area",
    "line",
    # What the rules and catalogs know by name.
    "condition",
    "rule",
    "template",
    "catalog-weapon",
    "catalog-armor",
    "catalog-item",
    # Tables with the keys of a scenario's.
    "sheet",
    "sheet-changes",
    "terrain",
    "map",
    "rules",
    # Text, or a file's contents.
    "duration",
    "distance",
    "long-text",
    "map-file",
]


def holds(what: Held) -> Meta:
    """For `Annotated`. It changes nothing in how the field is read or stored."""
    return Meta(extra={"holds": what})


DoorName = Annotated[str, holds("door")]
ZoneName = Annotated[str, holds("zone")]
SideName = Annotated[str, holds("side")]
PlayerName = Annotated[str, holds("player")]
LimbName = Annotated[str, holds("limb")]
"""Of the target, or with none of the actor."""
ArmorName = Annotated[str, holds("armor")]
"""Of the target, or with none of the actor."""
WeaponName = Annotated[str, holds("weapon")]
"""Of the actor, or with none of the target."""
ItemName = Annotated[str, holds("item")]
"""Of the actor, or with none of the target."""
ConditionName = Annotated[str, holds("condition")]
