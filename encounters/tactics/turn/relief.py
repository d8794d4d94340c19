"""Who stands in front. A foe mostly strikes the nearest, so that should be one who can take it."""

from typing import NamedTuple

from vambrace.components.conditions import CANNOT_ACT
from vambrace.components.grid.geometry import span
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import Turn
from vambrace.ecs.caching import cached_for_creature
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.gains.prowess import life_of, share_of_life
from vambrace.encounters.tactics.turn.modifiers import modifiers_of
from vambrace.encounters.tactics.turn.survey import FOE_SPEED, Survey

WEIGHT = 0.5
"""Of what the side is spared, since a foe may well pick another than the nearest."""
HURT = 0.75
"""The share of its life below which one is worth relieving."""
UNLIKE = 0.75
"""Two swap places only if one has less than this share of the other's life."""
MOST = 2
"""How many times more a blow may count against one than against another."""


class Draw(NamedTuple):
    """What it costs the side if one foe strikes the actor, and not the ally who is nearest."""

    at: Position
    gap: int
    """From the foe to that ally."""
    cost: float
    """Below 0 if the ally is the worse off."""


def draws_of(survey: Survey) -> list[Draw]:
    """For each foe who could attack next turn, unless the actor and that ally fare alike."""
    if not (survey.style.caution and survey.allies):
        return []
    (own, share), draws = _health_of(survey.actor), []
    allies = [(each[Position], *_health_of(each)) for each in survey.allies]
    if share > HURT and all(each > HURT for _, _, each in allies):
        return []
    if all(_are_alike(own, life) for _, life, _ in allies):
        return []
    for foe in survey.foes:
        gap, life = min([(span(foe.at, at), life) for at, life, _ in allies])
        is_near = foe.arms.shoots or min(gap, foe.gap) <= foe.arms.reach + FOE_SPEED
        if is_near and CANNOT_ACT not in foe.creature.marks and not _are_alike(own, life):
            # A blow counts as its share of what its victim has left.
            saved = max(-MOST, min(MOST, (1 - own / life) / max(share, 0.1)))
            draws.append(Draw(foe.at, gap, WEIGHT * foe.threat * saved))
    return draws


def drawn(draws: list[Draw], place: Position) -> float:
    """The cost of the attacks that it would draw there. One who is as near draws half."""
    total = 0.0
    for at, gap, cost in draws:
        if (own := span(at, place)) <= gap:
            total += cost if own < gap else cost / 2
    return total


def may_step_back(actor: Entity, turn: Turn) -> bool:
    """Whether it is hurt, and would have a 5-ft step left after its attack."""
    if turn.moved or turn.rooted or share_of_life(actor) > HURT:
        return False
    return has_map(actor.fight) and modifiers_of(actor.fight.rulebook).has_step


@cached_for_creature
def _health_of(creature: Entity) -> tuple[int, float]:
    """The life that it has left, and what share that is."""
    return max(1, life_of(creature)), share_of_life(creature)


def _are_alike(one: int, other: int) -> bool:
    return min(one, other) >= UNLIKE * max(one, other)
