"""The fight as one combatant sizes it up: who is near, whom it is best to be rid of, and why."""

from dataclasses import dataclass
from heapq import nsmallest

from vambrace.components.conditions import CANNOT_ACT, NO_REACTIONS, OUT
from vambrace.components.creature import COMBATANT, WIDTHS, Creature
from vambrace.components.gear import REACH_WEAPON, Weapon
from vambrace.components.grid.geometry import span
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import Turn
from vambrace.ecs.caching import cached_for_creature
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.foes import foes_among, nearest_foes
from vambrace.encounters.tactics.gains.play import Play
from vambrace.encounters.tactics.gains.plays import threat
from vambrace.encounters.tactics.knowledge import life_left, stand_in
from vambrace.encounters.tactics.styles import style_of
from vambrace.encounters.tactics.turn.modifiers import modifiers_of
from vambrace.formats.measures import SQUARE
from vambrace.systems.hands import held_weapons
from vambrace.systems.movement.space import near

CONSIDERED = 6
"""The nearest foes, and as many allies."""
CROWD = 24
"""Among more combatants, one who has foes close by does not look at the rest."""
CLOSE_BY = 2 * SQUARE
FOE_SPEED = 30
"""A foe's real speed is not known."""
SHOOTING_RANGE = 30
"""At which a shooter's threat is judged."""
LEAST_THREAT = 0.25
"""Even a harmless foe must be beaten, so it counts as this share of the most dangerous."""
GANGING_UP = 0.15
"""For each ally who is at the same foe, and so will help to drop it."""
USUAL_GAIN = 0.2
PREFERRED = 10
"""The weight of a foe whom the sheet's `focus` picks."""


@dataclass(slots=True)
class Arms:
    """What a creature is seen to fight with."""

    reach: int
    """0 if it holds only what shoots."""
    too_close: int
    """It threatens nothing this near."""
    shoots: bool


@dataclass(slots=True, eq=False)
class Foe:
    creature: Entity
    at: Position
    gap: int
    arms: Arms
    life: float
    threat: float
    """What its turn is expected to do to the actor."""
    engaged: list[Position]
    """Where the allies stand who have it in reach."""
    worth: float = 1
    """How much of a gain against it counts, beside one against the most dangerous."""

    @property
    def is_preferred(self) -> bool:
        return self.worth >= PREFERRED

    def threatens(self, place: Position) -> bool:
        return self.arms.too_close < span(self.at, place) <= self.arms.reach

    def progress(self, gain: float) -> float:
        return self.worth * share_of(self.life, gain)


def share_of(life: float, gain: float) -> float:
    """What a gain comes to against one who has this `life` left. Overkill adds ever less."""
    return gain * (1 + gain) / (life + gain) if gain > 0 else gain


@cached_for_creature
def arms_of(creature: Entity) -> Arms:
    own, held = SQUARE * WIDTHS.get(creature[Creature].size, 1), held_weapons(creature)
    blades = [each for each in held if not each[Weapon].ranged]
    is_long = bool(blades) and all(REACH_WEAPON in each.marks for each in blades)
    reach = 0 if held and not blades else own * (1 + is_long)
    return Arms(reach, own * is_long, len(blades) < len(held))


class Survey:
    def __init__(self, actor: Entity, turn: Turn) -> None:
        self.actor, self.turn, self.style = actor, turn, style_of(actor)
        self.here, self.mapped = actor[Position], has_map(actor.fight)
        self.modifiers = modifiers_of(actor.fight.rulebook)
        foes, self.allies = self._on_the_map() if self.mapped else (self._facing(), [])
        self._fighters = [
            (each[Position], arms)
            for each in self.allies
            if (arms := arms_of(each)).reach and CANNOT_ACT not in each.marks
        ]
        self.foes = [self._sized_up(each) for each in foes]
        """The nearest first."""
        self.watchful = [
            each
            for each in self.foes
            if each.arms.reach and each.creature.marks.isdisjoint((NO_REACTIONS, CANNOT_ACT))
        ]
        """Those who would take an opening."""
        self.is_pressed = self.mapped and any(it.threatens(self.here) for it in self.watchful)
        self._weigh()
        self.by_worth = sorted(self.foes, key=lambda foe: -foe.progress(USUAL_GAIN))

    def _on_the_map(self) -> tuple[list[Entity], list[Entity]]:
        actor, here = self.actor, self.here
        seen, side = list(actor.fight.scene.owned(COMBATANT).values()), actor[Creature].side
        named = self._named(seen)
        if len(seen) > CROWD:
            close = near(actor.fight, here, CLOSE_BY)
            if any(OUT not in each.marks for each in foes_among(close, actor)):
                seen = close
        allies = [
            each
            for each in seen
            if each[Creature].side == side and each is not actor and OUT not in each.marks
        ]

        def gap(other: Entity) -> int:
            return span(here, other[Position])

        foes = nsmallest(CONSIDERED, foes_among(seen, actor), key=gap)
        foes += nsmallest(CONSIDERED, (each for each in named if each not in foes), key=gap)
        return foes, allies if len(allies) <= CONSIDERED else nsmallest(CONSIDERED, allies, key=gap)

    def _facing(self) -> list[Entity]:
        foes = nearest_foes(self.actor)
        named = self._named(list(self.actor.fight.scene.owned(COMBATANT).values()))
        return foes + [each for each in named if each not in foes][:CONSIDERED]

    def _named(self, everyone: list[Entity]) -> list[Entity]:
        if not self.style.targets:
            return []
        return list(filter(self.style.is_target, foes_among(everyone, self.actor)))

    def _sized_up(self, foe: Entity) -> Foe:
        actor, at, arms = self.actor, foe[Position], arms_of(foe)
        feet = SHOOTING_RANGE if arms.shoots else arms.reach
        danger = 0 if OUT in foe.marks else threat(foe, actor, feet if self.mapped else None)
        engaged = [
            place for place, own in self._fighters if own.too_close < span(place, at) <= own.reach
        ]
        gap = span(self.here, at) if self.mapped else 0
        return Foe(foe, at, gap, arms, life_left(actor, foe), max(0, danger), engaged)

    def _weigh(self) -> None:
        style, foes = self.style, self.foes
        most = max((each.threat for each in foes), default=0)
        for foe in foes:
            share = max(LEAST_THREAT, foe.threat / most) if most else 1
            foe.worth = share * (1 + GANGING_UP * len(foe.engaged))
        for ward in self.wards if style.guarding else ():
            for foe in foes:
                if span(foe.at, ward[Position]) <= foe.arms.reach + SQUARE:
                    foe.worth *= 1 + style.guarding * (PREFERRED if style.wards else 1)
        for foe in self._in_focus() if foes else ():
            foe.worth = PREFERRED * max(1, foe.worth)

    def would_be_spoiled(self, play: Play) -> bool:
        """Whether it takes a turn to prepare, in which a foe could attack the actor."""
        if not (play.first and play.preparation and play.preparation.takes_a_turn):
            return False
        return any(foe.arms.shoots or foe.gap <= foe.arms.reach + FOE_SPEED for foe in self.foes)

    @property
    def wards(self) -> list[Entity]:
        return list(filter(self.style.is_ward, self.allies)) if self.style.wards else self.allies

    def _in_focus(self) -> list[Foe]:
        style, foes = self.style, self.foes
        if style.targets and (named := [each for each in foes if style.is_target(each.creature)]):
            return named
        if style.focus == "nearest":
            return [each for each in foes if each.gap == foes[0].gap] if self.mapped else foes[:1]
        if style.focus == "weakest":
            return [
                min(foes, key=lambda each: each.life * stand_in(self.actor, each.creature).life)
            ]
        return [max(foes, key=lambda each: each.threat)] if style.focus == "strongest" else []
