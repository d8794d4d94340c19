"""What a page draws under the tokens besides the view's map: a picture, and shade."""

from msgspec import Struct

from vambrace.components.grid.picture import picture_name
from vambrace.ecs.fight import Fight
from vambrace.encounters.views.shade import Run, squares_in_sight
from vambrace.encounters.views.visibility import Viewer


class Ground(Struct, frozen=True):
    picture: str | None
    """A name that changes when the picture does. With null there is none."""
    seen: list[Run] | None
    """The squares in sight: each run's x, y and length along its row. With null, all are."""


def ground_of(fight: Fight, viewer: Viewer) -> Ground:
    return Ground(picture_name(fight), squares_in_sight(fight, viewer))
