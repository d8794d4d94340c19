"""Which picture the map has. The picture itself is kept outside the fight, by its host."""

from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Component

OPENING = "opening"
"""The name of the picture of the scenario's own map, if it has one."""


class MapPicture(Component, frozen=True, tag="map-picture"):
    """On the scene once the map has been changed."""

    name: str | None


def picture_name(fight: Fight) -> str | None:
    return fight.scene[MapPicture].name if MapPicture in fight.scene else OPENING
