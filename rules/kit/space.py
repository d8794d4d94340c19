"""The map: squares, zones, distance, reach, sight and cover."""

from vambrace.components.grid.areas import Burst, Cone, Emanation, Line, Shape, nearest_cube
from vambrace.components.grid.board import board_of
from vambrace.components.grid.geometry import (
    Diagonals,
    around,
    distance,
    middle,
    side_of,
    sides_of,
    span,
)
from vambrace.components.grid.place import (
    DEGREES,
    ZONE,
    Degree,
    Gravity,
    InGravity,
    Position,
    Square,
    Zone,
    footprint,
)
from vambrace.systems.movement.hiding import reveal
from vambrace.systems.movement.hooks import DIAGONALS
from vambrace.systems.movement.lines import feet_along, straight_line
from vambrace.systems.movement.space import (
    beyond,
    can_see,
    can_touch,
    cover_between,
    diagonals_of,
    feet_between,
    longest_reach,
    near,
    reach_of,
    require_touch,
    threatening_weapon,
    within,
)

__all__ = [
    "DEGREES",
    "DIAGONALS",
    "ZONE",
    "Burst",
    "Cone",
    "Degree",
    "Diagonals",
    "Emanation",
    "Gravity",
    "InGravity",
    "Line",
    "Position",
    "Shape",
    "Square",
    "Zone",
    "around",
    "beyond",
    "board_of",
    "can_see",
    "can_touch",
    "cover_between",
    "diagonals_of",
    "distance",
    "feet_along",
    "feet_between",
    "footprint",
    "longest_reach",
    "middle",
    "near",
    "nearest_cube",
    "reach_of",
    "require_touch",
    "reveal",
    "side_of",
    "sides_of",
    "span",
    "straight_line",
    "threatening_weapon",
    "within",
]
