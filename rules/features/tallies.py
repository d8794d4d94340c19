"""What a modifier can be `on`. One line adds a tally."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from vambrace.rules.core.attacks.criticals import CONFIRM_BONUS, THREAT_RANGE
from vambrace.rules.core.saga_edition.three_defenses import INNER_DEFENSE
from vambrace.rules.core.wounds.damage_threshold import THRESHOLD
from vambrace.rules.features.difficulty import SAVE_DC
from vambrace.rules.kit.attacks import ATTACK_BONUS, DAMAGE_BONUS, DEFENSE, Strike
from vambrace.rules.kit.basics import Tally, any_of
from vambrace.rules.kit.checks import CHECK_BONUS
from vambrace.rules.kit.creatures import ABILITY_NAMES, ABILITY_SCORE, HIT_POINT_BONUS
from vambrace.rules.kit.damage import DAMAGE_TAKEN
from vambrace.rules.kit.movement import SPEED


class Point(NamedTuple):
    """Where a modifier joins in."""

    hook: Tally[Any]
    when: Hashable = ()
    """The traits that the situation needs, as in a gate."""
    stage: str = ""
    defends: bool = False
    """The bearer is the situation's target."""


class TallyName(NamedTuple):
    meaning: str
    points: tuple[Point, ...]


def _on(meaning: str, *points: Point) -> TallyName:
    return TallyName(meaning, points)


def _save(name: str, *more: Point) -> TallyName:
    return _on("One save, or in Saga that defense", Point(CHECK_BONUS, ("save", name)), *more)


RAY_DAMAGE = Tally[Strike](
    "ray-damage", "What features add to the damage of a ray or a touch, which takes no Strength."
)
MANEUVERS = ("grapple", "trip", "disarm", "shove")

TALLIES: dict[str, TallyName] = {
    "attacks": _on("Its attack rolls", Point(ATTACK_BONUS)),
    "damage": _on("The damage of its attacks", Point(DAMAGE_BONUS), Point(RAY_DAMAGE)),
    "defense": _on("Its AC or Reflex Defense", Point(DEFENSE, stage="bonus", defends=True)),
    "attacked": _on("Attack rolls against it", Point(ATTACK_BONUS, defends=True)),
    "damage-taken": _on("Damage that is past its armor", Point(DAMAGE_TAKEN, defends=True)),
    "threat": _on("How many faces of its attack die threaten", Point(THREAT_RANGE)),
    "confirm": _on("Its rolls to confirm a critical hit", Point(CONFIRM_BONUS)),
    "saves": _on(
        "Its saves, or Fortitude and Will in Saga",
        *(Point(CHECK_BONUS, "save"), Point(INNER_DEFENSE), Point(THRESHOLD)),
    ),
    "fortitude": _save("fortitude", Point(INNER_DEFENSE, "fortitude"), Point(THRESHOLD)),
    "reflex": _on("Its Reflex saves", Point(CHECK_BONUS, ("save", "reflex"))),
    "will": _save("will", Point(INNER_DEFENSE, "will")),
    "skills": _on("Its skill and ability checks", Point(CHECK_BONUS, "skill")),
    "checks": _on("All its checks, saves and initiative too", Point(CHECK_BONUS)),
    "initiative": _on("Its initiative", Point(CHECK_BONUS, "initiative")),
    "maneuvers": _on(
        "Its opposed rolls in a maneuver",
        Point(CHECK_BONUS, any_of(*MANEUVERS)),
        Point(ATTACK_BONUS, ("opposed", "disarm")),
    ),
    "grapple": _on("Its grapple checks", Point(CHECK_BONUS, "grapple")),
    "save-dc": _on("The DC of its features. `chosen` is a name or a trait", Point(SAVE_DC)),
    "speed": _on("Its speed in feet", Point(SPEED, stage="shift")),
    "threshold": _on("Its damage threshold", Point(THRESHOLD)),
    "hit-points": _on("The hit points that it starts with", Point(HIT_POINT_BONUS)),
    **{name: _on("An ability score", Point(ABILITY_SCORE, name)) for name in ABILITY_NAMES},
}
