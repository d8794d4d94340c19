"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.saga_edition.area_attack import (
    AreaAttack,
    Share,
    area_attack_on,
    square_of,
    standing_foes,
)
from vambrace.rules.core.saga_edition.autofire import AUTOMATIC
from vambrace.rules.core.saga_edition.heroes import heroic_level
from vambrace.rules.core.saga_edition.martial_arts import martial_arts_rank
from vambrace.rules.core.saga_edition.three_defenses import INNER_DEFENSE
from vambrace.rules.core.saga_edition.zero_hit_points import BLACKED_OUT, CAME_ROUND, PERSISTENT

__all__ = [
    "AUTOMATIC",
    "BLACKED_OUT",
    "CAME_ROUND",
    "INNER_DEFENSE",
    "PERSISTENT",
    "AreaAttack",
    "Share",
    "area_attack_on",
    "heroic_level",
    "martial_arts_rank",
    "square_of",
    "standing_foes",
]
