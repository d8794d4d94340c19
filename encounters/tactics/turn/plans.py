"""Plans for a turn: a place, a foe and a play, each weighed against all that it lies open to."""

from collections.abc import Iterator
from functools import cached_property
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from vambrace.components.commands import Move
from vambrace.components.conditions import PRONE
from vambrace.components.gear import WEAPON, Weapon
from vambrace.components.grid.geometry import distance, span
from vambrace.components.grid.place import Position, Square
from vambrace.components.turns import Turn
from vambrace.encounters.tactics.declaring import is_undeclared
from vambrace.encounters.tactics.gains.play import Play
from vambrace.encounters.tactics.gains.plays import banded, plays
from vambrace.encounters.tactics.styles import rough_worth
from vambrace.encounters.tactics.turn import squares
from vambrace.encounters.tactics.turn.charges import charge_at, charging_range, lane_to
from vambrace.encounters.tactics.turn.ground import Ground
from vambrace.encounters.tactics.turn.paths import opening_for, provoked, way_to
from vambrace.encounters.tactics.turn.relief import may_step_back
from vambrace.encounters.tactics.turn.survey import FOE_SPEED, Foe, Survey, arms_of
from vambrace.formats.measures import SQUARE
from vambrace.rules.core.movement.charge import Charge
from vambrace.rules.modern.hand_to_hand.close import Close
from vambrace.rules.modern.hand_to_hand.evade import Evade
from vambrace.systems.hands import carried_weapons, ready_weapons
from vambrace.systems.initiative.budget import after_spending
from vambrace.systems.movement.planning import speed_of
from vambrace.systems.movement.space import reach_of

HOPE = 1.1
"""How much better a play may be against the next foe than against those looked at."""
TARGETS = 3
"""Of the foes in the survey, how many are weighed from each place."""
PLAYS = 3
"""Against each foe from where it stands, since the fight may refuse the best."""
RESTLESSNESS = 0.03
"""The share of a plan's worth that a move must add, so that nobody shuffles for nothing."""
NEXT_TURN = 0.5
"""The weight of a play that this turn can only prepare."""
THROWN_AWAY = 0.25
"""The weight of a throw that leaves it with a worse weapon."""
SIDEARM = 0.7
"""The weight of a blow for which a shooter changes weapons, and must later change back."""
NEARLY = 0.85
FOOTWORK = (Close, Evade)
"""These take the 5-ft step, and are of use only at close quarters."""


class Stand(NamedTuple):
    """A place to attack from, and what is left of the turn there."""

    place: Position
    turn: Turn
    gait: str | None = None
    """None for where the actor is."""
    to_shoot: bool = False
    feet: int = 0
    """The most that the move may take."""


class Plan(NamedTuple):
    worth: float
    gain: float
    stand: Stand
    foe: Foe
    play: Play
    move: Move | None = None


class Planner:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.ground = survey, Ground(survey)
        self._plays: dict[tuple[Foe, int], tuple[Play, ...]] = {}

    def plans(self) -> Iterator[Plan]:
        """The best first. A path is sought only for a plan that would be the best if it had one."""
        stands, found = list(self._stands()), list(self._charges())
        is_compared = len(stands) > 1 or bool(found)
        for stand, foes in stands:
            found += self._plans_at(stand, foes, is_compared)
        queue = [(-plan.worth, place, plan) for place, plan in enumerate(found)]
        heapify(queue)
        while queue:
            _, place, plan = heappop(queue)
            if plan.stand.gait is None or plan.move:
                yield plan
            elif routed := self._routed(plan):
                heappush(queue, (-routed.worth, place, routed))

    def ways_to_safety(self) -> Iterator[Move]:
        """Moves after which it would lie less open to its foes, the safest first."""
        survey, ground = self.survey, self.ground
        places = map(ground.place, self._refuges(self.speed))
        dangers = {place: ground.danger(place) for place in places}
        now = ground.danger(survey.here) * (1 - RESTLESSNESS)
        for place in sorted(dangers, key=dangers.__getitem__):
            end = place.x, place.y
            if dangers[place] < now and self._can_step_to(place):
                yield Move(survey.actor.name, to=end, gait="step")
            elif (way := way_to(ground, end, self.speed)) and dangers[place] + way[1] < now:
                yield Move(survey.actor.name, path=way[0])

    def step_back(self) -> Move | None:
        """A step after its attack, that leaves a foe to a fresher ally."""
        survey, ground = self.survey, self.ground
        if not (survey.is_pressed and may_step_back(survey.actor, survey.turn) and ground.draws):
            return None
        steps = (
            it for it in squares.to_relieve(ground, SQUARE) if self._can_step_to(ground.place(it))
        )
        return next((Move(survey.actor.name, to=each, gait="step") for each in steps), None)

    def _charges(self) -> Iterator[Plan]:
        survey, ground = self.survey, self.ground
        if survey.is_pressed or (survey.style.keep_away and arms_of(survey.actor).shoots):
            return
        reach, lengths = self.reaches[0], charging_range(survey, self.speed)
        for foe in [each for each in survey.by_worth if each.gap - reach in lengths][:TARGETS]:
            if not (path := lane_to(ground, foe, reach, lengths.stop - 1)):
                continue
            play = charge_at(survey, foe, reach, self.plays_at(foe, reach))
            if play and not is_undeclared(survey.actor, play.command):
                place = ground.place(path[-1])
                worth = foe.progress(play.gain) * (1 - RESTLESSNESS)
                worth -= ground.danger(place) + provoked(ground, path)
                yield Plan(worth, play.gain, Stand(place, survey.turn), foe, play)

    def _routed(self, plan: Plan) -> Plan | None:
        stand, name = plan.stand, self.survey.actor.name
        end = stand.place.x, stand.place.y
        if stand.gait == "step":
            return plan._replace(move=Move(name, to=end, gait="step"))
        if not (way := way_to(self.ground, end, stand.feet)):
            return None
        if stand.gait == "withdraw":
            return plan._replace(move=Move(name, path=way[0], gait="withdraw"))
        cost = way[1] * max(1, plan.foe.worth)
        return plan._replace(worth=plan.worth - cost, move=Move(name, path=way[0]))

    def plays_at(self, foe: Foe, feet: int) -> tuple[Play, ...]:
        key = foe, banded(feet)
        if key not in self._plays:
            helpers = len(foe.engaged) if foe.engaged and feet <= self.reaches[0] else 0
            self._plays[key] = plays(self.survey.actor, foe.creature, key[1], helpers)
        return self._plays[key]

    @cached_property
    def reaches(self) -> list[int]:
        """Those of the weapons that it has ready to strike with, the longest first."""
        actor = self.survey.actor
        blades = (each for each in ready_weapons(actor) if not each[Weapon].ranged)
        return sorted({reach_of(actor, each) for each in blades} or {SQUARE}, reverse=True)

    def _throws_its_only_blade(self, play: Play) -> bool:
        weapon = self.survey.actor.owned(WEAPON).get(play.weapon or "")
        return bool(weapon and weapon[Weapon].thrown) and play.weapon == self._only_blade

    @cached_property
    def _only_blade(self) -> str:
        """The name of the weapon that it strikes best with, unless another is nearly as good."""
        actor = self.survey.actor
        blades = [each for each in carried_weapons(actor) if not each[Weapon].ranged]
        *_, (second, _), (best, name) = sorted(
            [(0.0, ""), *((rough_worth(actor, each), each.name) for each in blades)]
        )
        return name if second < NEARLY * best else ""

    @cached_property
    def speed(self) -> int:
        return speed_of(self.survey.actor)

    def _plans_at(self, stand: Stand, foes: list[Foe], is_compared: bool) -> list[Plan]:
        """It passes over the foes who are worth too little to beat a plan that it has."""
        place, hope, best = stand.place, 0.0, 0.0
        found: list[tuple[float, float, Foe, Play]] = []
        for foe in foes:
            if found and foe.progress(hope) <= best:
                break
            feet = span(place, foe.at)
            if feet > self.reaches[0]:
                feet = distance(place, foe.at, self.ground.diagonals)
            for gain, play in self._choices(stand, foe, feet):
                worth = foe.progress(gain)
                hope, best = max(hope, play.gain * (1 if stand.gait else HOPE)), max(best, worth)
                found.append((worth, gain, foe, play))
        danger = self.ground.danger(place) if found and is_compared else 0
        kept = 1 - RESTLESSNESS * bool(stand.gait)
        return [Plan(it * kept - danger, gain, stand, foe, play) for it, gain, foe, play in found]

    def _choices(self, stand: Stand, foe: Foe, feet: int) -> Iterator[tuple[float, Play]]:
        """The plays that the turn allows there. For a place that it must move to, only the best."""
        bonuses: dict[bool, float | None] = {}
        left = 1 if stand.gait else PLAYS
        for play in self.plays_at(foe, feet):
            if not left or play.gain <= 0:
                return
            fits = play.fits(stand.turn)
            if not (fits or (play.first and not stand.gait)) or not self._suits(play, stand, foe):
                continue
            if play.ranged not in bonuses:
                bonuses[play.ranged] = self.ground.bonus(stand.place, foe, play.ranged)
            if (bonus := bonuses[play.ranged]) is None:
                continue
            gain = play.gain_with(round(bonus)) * (1 if fits else NEXT_TURN)
            if play.ranged and self._throws_its_only_blade(play):
                gain *= THROWN_AWAY
            elif play.first and not play.ranged and self.survey.style.keep_away:
                gain *= SIDEARM
            if self.survey.watchful and (play.ranged or play.moves):
                gain -= self._openings(stand.place, foe, play)
            left -= 1
            yield gain, play

    def _suits(self, play: Play, stand: Stand, foe: Foe) -> bool:
        """Whether what paid on bare ground makes sense from this place."""
        survey, turn = self.survey, stand.turn
        if play.moves and (stand.gait or turn.rooted or isinstance(play.command, Charge)):
            return False
        if isinstance(play.first, FOOTWORK) and (
            stand.gait or turn.moved or turn.rooted or foe.gap > foe.arms.reach + SQUARE
        ):
            return False
        if (stand.to_shoot and not play.ranged) or survey.would_be_spoiled(play):
            return False
        return not is_undeclared(survey.actor, play.command)

    def _openings(self, place: Position, target: Foe, play: Play) -> float:
        """The play's gain has the target's own in it already."""
        survey, modifiers = self.survey, self.survey.modifiers
        if play.ranged and not modifiers.hinders_shots:
            return 0
        others = (it for it in survey.watchful if it is not target and it.threatens(place))
        return sum(opening_for(survey, each) for each in others)

    def _stands(self) -> Iterator[tuple[Stand, list[Foe]]]:
        """Each place that is worth a look, with the foes to weigh from it."""
        survey, turn, ground = self.survey, self.survey.turn, self.ground
        by_worth = survey.by_worth
        shoots = any(each[Weapon].range for each in carried_weapons(survey.actor))
        at_hand = [each for each in by_worth if each.gap <= self.reaches[0]]
        yield Stand(survey.here, turn), by_worth if shoots or not at_hand else at_hand
        if turn.moved or turn.rooted or not self.speed:
            return
        if PRONE.name in survey.actor.marks and not (shoots and ground.draws):
            return
        after = after_spending(turn, "move")
        after = after if after and after.standard else None
        pressed = survey.is_pressed
        seen: set[tuple[Square, Foe | None]] = set()
        wanted = self._places(by_worth, shoots, pressed, self.speed if after else SQUARE)
        for square, foe in wanted:
            if (square, foe) in seen:
                continue
            seen.add((square, foe))
            place = ground.place(square)
            foes = [foe] if foe else by_worth[:TARGETS]
            if self._can_step_to(place):
                yield Stand(place, turn, "step", not foe), foes
            elif after:
                careful = self.speed * survey.modifiers.withdrawal // 100
                if pressed and distance(survey.here, place, self.ground.diagonals) <= careful:
                    yield Stand(place, after, "withdraw", not foe, careful), foes
                else:
                    yield Stand(place, after, "walk", not foe, self.speed), foes

    def _can_step_to(self, place: Position) -> bool:
        survey, router = self.survey, self.ground.router
        here, square = survey.here, (place.x, place.y)
        return (
            survey.modifiers.has_step
            and max(abs(here.x - place.x), abs(here.y - place.y)) == 1
            and self.speed > SQUARE
            and not router.board.footing(*square, here.width).difficult
            and router.step(router.start, square) is not None
        )

    def _places(
        self, by_worth: list[Foe], shoots: bool, pressed: bool, feet: int
    ) -> Iterator[tuple[Square, Foe | None]]:
        """Squares, each with the foe that it is for, or None if it is for a shot at any."""
        survey, ground, style = self.survey, self.ground, self.survey.style
        if shoots:
            yield from ((each, None) for each in self._places_to_shoot(by_worth[0], feet))
        if shoots and style.keep_away and arms_of(survey.actor).shoots:
            return
        if pressed and style.caution and not any(each.is_preferred for each in by_worth):
            # One who is in a fight does not walk off to another.
            feet = min(feet, SQUARE if survey.modifiers.has_step else 2 * SQUARE)
        for square in squares.to_relieve(ground, SQUARE) if pressed else ():
            place = ground.place(square)
            yield from ((square, it) for it in by_worth if span(place, it.at) <= self.reaches[0])
        for reach in self.reaches[:2]:
            near = [each for each in by_worth if each.gap <= reach + feet]
            for foe in dict.fromkeys(near[:TARGETS] + [it for it in survey.foes[:1] if it in near]):
                if foe.gap == reach:
                    yield from ((it, foe) for it in squares.to_flank(ground, foe, reach, feet))
                    break
                yield from ((it, foe) for it in squares.to_strike(ground, foe, reach, feet))

    def _refuges(self, feet: int) -> Iterator[Square]:
        survey, ground, style = self.survey, self.ground, self.survey.style
        pressed = survey.is_pressed
        yield from squares.to_relieve(ground, feet)
        if pressed:
            yield from squares.clear_of_reach(ground)[:2]
        walkers = (each for each in survey.foes if not each.arms.shoots)
        if style.keep_away and (walker := next(walkers, None)) and (pressed or not walker.engaged):
            yield from squares.to_retreat(ground, walker, feet)
        if style.cover and not ground.board.featureless and (shooter := self._most_exposed_to()):
            yield from squares.to_shelter(ground, shooter, feet)

    def _places_to_shoot(self, target: Foe, feet: int) -> Iterator[Square]:
        survey, ground = self.survey, self.ground
        yield from self._refuges(feet)
        if (
            not survey.is_pressed
            and not target.engaged
            and ground.bonus(survey.here, target, True) != 0
        ):
            yield from squares.to_see(ground, target)
        if target.gap > FOE_SPEED and self._gains_by_closing(target):
            yield from squares.to_close(ground, target, feet)

    def _gains_by_closing(self, foe: Foe) -> bool:
        now, nearer = (self.plays_at(foe, it) for it in (foe.gap, max(FOE_SPEED, foe.gap // 2)))
        return bool(nearer) and (not now or nearer[0].gain > now[0].gain * HOPE)

    def _most_exposed_to(self) -> Foe | None:
        """The nearest shooter, if it has no cover from that one."""
        shooter = next((each for each in self.survey.foes if each.arms.shoots), None)
        return (
            shooter
            if shooter and not self.ground.sight(shooter.at, self.survey.here, True)
            else None
        )
