"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.stars_edition.checks import target_save
from vambrace.rules.core.stars_edition.class_hit_points import ClassHitPoints
from vambrace.rules.core.stars_edition.combat_skills import maximized
from vambrace.rules.core.stars_edition.execution_attack import save_or_fall
from vambrace.rules.core.stars_edition.forcing_movement import overpowers, require_bare_hands
from vambrace.rules.core.stars_edition.instant_actions import Guard
from vambrace.rules.core.stars_edition.powered_armor import wears_powered_armor

__all__ = [
    "ClassHitPoints",
    "Guard",
    "maximized",
    "overpowers",
    "require_bare_hands",
    "save_or_fall",
    "target_save",
    "wears_powered_armor",
]
