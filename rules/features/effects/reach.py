"""Whom a feature's area catches."""

from collections.abc import Callable
from itertools import accumulate

from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.effects.definitions import Resolution
from vambrace.rules.kit.actions import are_allies
from vambrace.rules.kit.basics import Entity
from vambrace.rules.kit.conditions import GONE
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.space import (
    Burst,
    Cone,
    Degree,
    Emanation,
    Line,
    Position,
    Shape,
    board_of,
    diagonals_of,
    distance,
    stated,
    within,
)

Spread = Shape | list[Entity]
"""An area's shape or, with no map, those who are stated to be in it."""


def may_affect(user: Entity, resolution: Resolution, other: Entity) -> bool:
    if resolution.affects in ("foes", "allies"):
        return are_allies(user, other) == (resolution.affects == "allies")
    return resolution.affects == "anyone" or other is not user


def shape_of(borne: Borne, resolution: Resolution, at: Position | None) -> Shape:
    """A burst that is aimed at nothing lies around its user."""
    assert resolution.area is not None
    area, here = resolution.area, borne.creature[Position]
    feet, diagonals = max(0, borne.number(area.size)), diagonals_of(borne.creature.fight)
    if at is None:
        return Emanation(here, feet, diagonals)
    if area.burst:
        return Burst(at, feet, diagonals)
    return (Cone if area.cone else Line)(here, at, feet, diagonals)


def may_catch(user: Entity, resolution: Resolution, spread: Spread, other: Entity) -> bool:
    """An area around its user includes that one only if it is for allies."""
    includes_user = isinstance(spread, Burst | list) or resolution.affects == "allies"
    return (includes_user or other is not user) and may_affect(user, resolution, other)


def caught_by(borne: Borne, resolution: Resolution, spread: Spread) -> list[Entity]:
    """The nearest first."""
    user = borne.creature
    caught = [
        each
        for each in (spread if isinstance(spread, list) else _inside(user, spread))
        if GONE not in each.marks
        and may_catch(user, resolution, spread, each)
        and borne.holds(resolution.only, each)
    ]
    return within_limits(borne, resolution, caught, lambda each: each[Creature].level)


def within_limits(
    borne: Borne, resolution: Resolution, caught: list[Entity], level_of: Callable[[Entity], int]
) -> list[Entity]:
    """As many of them as its `hit_dice` and `targets` allow."""
    if resolution.hit_dice is not None:
        caught = _weakest(caught, borne.number(resolution.hit_dice), level_of)
    if resolution.targets is None:
        return caught
    return caught[: max(0, borne.number(resolution.targets))]


def cover_in(spread: Spread, user: Entity, target: Entity) -> Degree:
    if isinstance(spread, list):
        return stated(user, target).cover
    return board_of(user.fight).blast_cover(spread.source, target[Position])


def _inside(user: Entity, shape: Shape) -> list[Entity]:
    found = within(user.fight, shape)
    return sorted(found, key=lambda each: distance(shape.source, each[Position], shape.diagonals))


def _weakest(
    creatures: list[Entity], levels: int, level_of: Callable[[Entity], int]
) -> list[Entity]:
    ranked = sorted(creatures, key=level_of)
    totals = accumulate(map(level_of, ranked))
    return [each for each, total in zip(ranked, totals, strict=True) if total <= levels]
