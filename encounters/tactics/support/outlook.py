"""Who is around the actor, and what help or harm to each of them is worth to its side."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from heapq import nsmallest
from math import sqrt
from typing import NamedTuple

from vambrace.components.conditions import GONE, NO_REACTIONS, OUT, Conditions
from vambrace.components.creature import Creature
from vambrace.components.grid.geometry import span
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import Bystander, Cost, Turn
from vambrace.ecs.caching import cached
from vambrace.ecs.commands import Action
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.foes import foes_among
from vambrace.encounters.tactics.gains.likeness import likeness_of
from vambrace.encounters.tactics.gains.plays import plays
from vambrace.encounters.tactics.gains.remembered import Fighter
from vambrace.encounters.tactics.gains.stance import fighter_of
from vambrace.encounters.tactics.knowledge import life_left, stand_in
from vambrace.encounters.tactics.styles import style_of
from vambrace.encounters.tactics.support.harming import harm_from
from vambrace.encounters.tactics.support.helping import help_for
from vambrace.encounters.tactics.support.patients import Patient, patient_of
from vambrace.encounters.tactics.support.trials import Result
from vambrace.encounters.tactics.support.ways import Way
from vambrace.encounters.tactics.unmapped import facing_first
from vambrace.formats.measures import SQUARE
from vambrace.systems.initiative.budget import after_spending
from vambrace.systems.lookup import are_allies, combatants, hidden_in
from vambrace.systems.movement.planning import speed_of
from vambrace.systems.movement.space import can_see

CONSIDERED = 8
"""The nearest of each side."""
SPARED = -100.0
"""The worth of harm to an ally or a bystander, which no harm to foes makes up for."""
FOE_IS_NEAR = 60
"""Feet. With none so near a boon would be wasted, and a brief or quick one with none at half."""
_LEAST_GAIN = 0.002
_FOES_COMPARED = 3
_NEXT_TURN = 0.4
"""What a blow is worth now, if this turn can only bring the actor nearer to it."""
_BRIEF = 2
_WARD = 1.5
_LIGHT_WOUNDS, _HEAVY_WOUNDS = 0.6, 1.2


class Support(NamedTuple):
    gain: float
    cost: Cost
    commands: tuple[Action, ...]
    """The first that is legal is to be sent."""
    beyond: Entity | None = None
    """Whom it must first get within `reach` of."""
    reach: int = 0
    provokes: bool = False


@cached(Conditions, Creature)
def afflicted(fight: Fight) -> dict[str, list[Entity]]:
    """The living who have any condition, by side."""
    sides: dict[str, list[Entity]] = {}
    for each in combatants(fight):
        if Conditions in each and each[Conditions].held and GONE not in each.marks:
            sides.setdefault(each[Creature].side, []).append(each)
    return sides


class Outlook:
    """All is worked out when first asked for, so that a combatant with no way pays for none."""

    def __init__(self, actor: Entity) -> None:
        self.actor, self.fight = actor, actor.fight
        self.turn = actor.fight.scene[Turn]
        self.mapped = has_map(actor.fight)
        self._best_blow = 0.0

    def can_afford(self, cost: Cost) -> bool:
        return after_spending(self.turn, cost) is not None

    def is_quick(self, cost: Cost) -> bool:
        """Whether it takes nothing that an attack could use."""
        return cost == "free" or not self.turn.standard or (cost == "swift" and self.turn.swift > 0)

    def could_pay(self, gain: float, cost: Cost) -> bool:
        return gain > _LEAST_GAIN and (self.is_quick(cost) or self._beats_every_blow(gain))

    def _beats_every_blow(self, gain: float) -> bool:
        """The blows are weighed only until one is found that it does not beat."""
        while gain > self._best_blow:
            if (blow := next(self._blows, None)) is None:
                return True
            self._best_blow = max(self._best_blow, blow)
        return False

    @cached_property
    def _blows(self) -> Iterator[float]:
        actor, turn = self.actor, self.turn
        reach = actor[Creature].reach
        for foe in self.foes[:_FOES_COMPARED]:
            gap = self.gap(foe)
            here = plays(actor, foe, gap if self.mapped else None)
            gain = next((each.gain for each in here if each.fits(turn) and not each.moves), 0)
            yield self.worth_of_gain(gain, foe)
            if gap > reach and not (gain and style_of(actor).keep_away):
                close = (each.gain for each in plays(actor, foe, SQUARE) if not each.cost.move)
                arrives = turn.move and gap <= reach + self._speed
                yield self.worth_of_gain(next(close, 0) * (1 if arrives else _NEXT_TURN), foe)

    @cached_property
    def _speed(self) -> int:
        return speed_of(self.actor)

    def gap(self, other: Entity) -> int:
        return span(self.actor[Position], other[Position]) if self.mapped else SQUARE

    def nearest(self, creatures: Iterable[Entity]) -> list[Entity]:
        return nsmallest(CONSIDERED, creatures, key=self.gap)

    @cached_property
    def _all_foes(self) -> list[Entity]:
        return foes_among(combatants(self.fight), self.actor)

    @cached_property
    def _side(self) -> list[Entity]:
        side = self.actor[Creature].side
        own = (each for each in combatants(self.fight) if each[Creature].side == side)
        return [each for each in own if GONE not in each.marks and Bystander not in each]

    @cached_property
    def foes(self) -> list[Entity]:
        if self.mapped:
            return self.nearest(self._all_foes)
        return facing_first(self.actor, self._all_foes)[:CONSIDERED]

    @cached_property
    def allies(self) -> list[Entity]:
        """The actor first. With no map all are as near, and the worst off come first."""
        others = [each for each in self._side if each is not self.actor]
        if not self.mapped:
            others.sort(key=lambda each: patient_of(each).is_well)
        return [self.actor, *self.nearest(others)]

    @cached_property
    def is_threatened(self) -> bool:
        watchful = (each for each in self.foes if NO_REACTIONS not in each.marks)
        return self.mapped and any(self.is_within_reach_of(each) for each in watchful)

    def is_within_reach_of(self, foe: Entity, at: Position | None = None) -> bool:
        """A foe's reach is guessed from its size."""
        there = foe[Position]
        return span(at or self.actor[Position], there) <= SQUARE * there.width

    @cached_property
    def may_move(self) -> bool:
        turn = self.turn
        has_time = turn.standard and turn.move and not (turn.moved or turn.single or turn.rooted)
        return bool(self.mapped and has_time and not self.is_threatened)

    def is_a_move_from(self, other: Entity, reach: int) -> bool:
        return self.may_move and reach < self.gap(other) <= reach + self._speed

    @cached_property
    def is_safe(self) -> bool:
        return self.mapped and not any(can_see(each, self.actor) for each in self.foes)

    @cached_property
    def has_one_to_spare(self) -> bool:
        """Whether the side would be two to one without the actor."""
        return sum(OUT not in each.marks for each in self._side) > 2 * len(self._all_foes)

    @cached_property
    def _worth_of_an_ally(self) -> float:
        """In foes. Few who stand against many are each worth more."""
        standing = sum(OUT not in each.marks for each in self._side)
        return min(1.5, max(0.5, sqrt(len(self._all_foes) / max(1, standing))))

    def help(self, way: Way, ally: Entity, feet: int = SQUARE) -> Result | None:
        own = None if ally is self.actor else Fighter(likeness_of(self.actor), ())
        return help_for(self.fight.rulebook, way, own, patient_of(ally), feet)

    def harm(self, way: Way, user: Patient, foe: Entity, feet: int) -> Result | None:
        known = fighter_of(self.fight.rulebook, stand_in(self.actor, foe))
        return harm_from(self.fight.rulebook, way, user, known, feet)

    def worth_of_help(self, result: Result | None, ally: Entity) -> float:
        if result is None:
            return 0
        life = result.life + (result.later if result.later and self.is_safe else 0)
        edge = result.edge_on(ally)
        if result.later and self.is_safe:
            edge = max(0, edge)
        if edge > 0 and result.gives:
            # Each boon that it has already leaves fewer rounds in which to use them all.
            edge *= self._is_time_for_a_boon(result) / (1 + patient_of(ally).conditions / 2)
        if life > 0 and not (patient_of(ally).pools or OUT in ally.marks):
            life = 0
        if not (life or edge):
            return 0
        style = style_of(self.actor)
        if life > 0:
            # Healing seldom keeps up with blows, so it is for those who are near their end.
            pools = patient_of(ally).pools
            is_dire = OUT in ally.marks or any(4 * it.current <= it.maximum for it in pools)
            life *= style.healing * (_HEAVY_WOUNDS if is_dire else _LIGHT_WOUNDS)
        return (life + edge) * self._worth_of_an_ally * (_WARD if style.is_ward(ally) else 1)

    def _is_time_for_a_boon(self, result: Result) -> bool:
        can_wait = result.rounds <= _BRIEF or result.cost in ("free", "swift")
        near = FOE_IS_NEAR // 2 if can_wait else FOE_IS_NEAR
        return bool(self.turn.standard and self.foes) and self.gap(self.foes[0]) <= near

    def worth_of_harm(self, result: Result | None, foe: Entity) -> float:
        if result is None:
            return 0
        return self.worth_of_gain(result.life, foe) + result.edge_on(foe)

    def worth_of_gain(self, gain: float, foe: Entity) -> float:
        """A gain against a fresh foe, against this one. Overkill is lost, and an end is a gain."""
        if gain <= 0:
            return gain
        left = life_left(self.actor, foe)
        worth = min(gain, left) / sqrt(left)
        return worth * (_WARD if style_of(self.actor).is_target(foe) else 1)

    def worth_of_area(
        self,
        caught: Iterable[Entity],
        of_foe: Callable[[Entity], float],
        of_ally: Callable[[Entity], float],
    ) -> float:
        total, hidden = 0.0, hidden_in(self.fight)
        for each in caught:
            if are_allies(self.actor, each):
                worth = of_ally(each)
                total += SPARED if worth < 0 else worth
            elif each.name in hidden:
                continue
            elif Bystander in each:
                total += SPARED * (of_foe(each) > 0)
            elif OUT not in each.marks or each in self.foes:
                total += of_foe(each)
        return total


def less_its_price(gain: float) -> float:
    """For what uses something up: it must be plainly better than what does not."""
    return 0.85 * gain - 0.01
