"""The initiative system: begins the fight, passes the turn, and keeps the clock."""

from msgspec import Struct

from vambrace.components.commands import Delay, EndTurn
from vambrace.components.conditions import CANNOT_ACT
from vambrace.components.creature import COMBATANT
from vambrace.components.events import Delayed, RoundStarted, TurnStarted
from vambrace.components.turns import Delaying, HadTurn, Order, Peace, Turn
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.marks import NO_MARKS
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.dispatch.schedule import System
from vambrace.ecs.fight import Clock, Fight
from vambrace.ecs.world import Entity
from vambrace.formats.measures import ROUND
from vambrace.formats.spelling import find
from vambrace.systems.initiative.budget import fresh_turn
from vambrace.systems.initiative.hooks import (
    EXERTED,
    FIGHT_BEGUN,
    ROUND_STARTING,
    TURN_ENDED,
    TURN_STARTED,
    TURN_STARTING,
    Alarm,
    Exertion,
    NewRound,
)
from vambrace.systems.initiative.order import (
    fighters,
    place_after,
    place_next_round_after,
    roll_order,
    shifted_order,
    take_shifts,
    with_delays,
)
from vambrace.systems.initiative.peace import require_turns
from vambrace.systems.initiative.timers import fire_timer, has_due_timer, run_due_timers
from vambrace.systems.lookup import knows_of
from vambrace.systems.usage import Usage, declares


class FirstTurn(Struct):
    fight: Fight


class NextTurn(Struct):
    fight: Fight


class ActorLeftOrder(Struct):
    """The actor has left its place in the order: whoever holds that place now is up."""

    fight: Fight


class TurnComes(Struct):
    creature: Entity


class TurnGiven(Struct):
    creature: Entity
    next_round: bool


def _first_turn(work: FirstTurn) -> None:
    fight = work.fight
    roll_order(fight)
    for creature in fighters(fight):
        FIGHT_BEGUN.fire(creature)
    _pass_turn(fight, _start_round(fight, 1), 0)


def _next_turn(work: NextTurn) -> None:
    fight = work.fight
    if Peace in fight.scene.marks:
        return
    turn = fight.scene[Turn]
    TURN_ENDED.fire(fight.scene.owned(COMBATANT)[turn.actor])
    _pass_turn(fight, turn.round, turn.index + 1)


def _actor_left_order(work: ActorLeftOrder) -> None:
    turn = work.fight.scene[Turn]
    _pass_turn(work.fight, turn.round, turn.index)


def _pass_turn(fight: Fight, number: int, index: int) -> None:
    """Give the turn to the first who can act, from `index` on. If none can, to anyone."""
    scene = fight.scene
    everyone = scene.owned(COMBATANT)
    for skipped in range(len(everyone) + 1):
        while index >= len(playing := scene[Order].playing):
            number, index = _next_round(fight, number), 0
        creature = everyone[playing[index]]
        _run_turn_starting(creature, number, index)
        if CANNOT_ACT not in creature.marks or skipped == len(everyone):
            _start_turn(creature, number, index)
            return
        index += 1


def _next_round(fight: Fight, number: int) -> int:
    # What is still due here was anchored to someone who had no turn.
    run_due_timers(fight)
    fight.scene.set(Clock(fight.now + ROUND))
    return _start_round(fight, number + 1)


def _start_turn(creature: Entity, number: int, index: int) -> None:
    creature.fight.scene.set(fresh_turn(creature, number, index))
    creature.fight.emit(TurnStarted(actor=creature.name))
    TURN_STARTED.fire(creature)


def _give_turn(work: TurnGiven) -> None:
    """The start of each creature's turn runs once a round, whoever is passed over or goes twice."""
    creature, fight = work.creature, work.creature.fight
    scene, everyone = fight.scene, fight.scene.owned(COMBATANT)
    turn = scene[Turn]
    if turn.actor == creature.name and not work.next_round:
        return
    TURN_ENDED.fire(everyone[turn.actor])
    number, start = turn.round, turn.index + 1
    if work.next_round:
        _pass_over(fight, number, start, len(scene[Order].playing))
        number, start = _next_round(fight, number), 0
    playing = scene[Order].playing
    if creature.name not in playing:
        playing = (*playing[:start], creature.name, *playing[start:])
        scene.change(Order, playing=playing)
    index = playing.index(creature.name)
    for name in playing[index:start]:
        everyone[name].set(HadTurn())
    _pass_over(fight, number, min(start, index), index + 1)
    _start_turn(creature, number, index)


def _pass_over(fight: Fight, number: int, start: int, stop: int) -> None:
    everyone, playing = fight.scene.owned(COMBATANT), fight.scene[Order].playing
    for index in range(start, stop):
        _run_turn_starting(everyone[playing[index]], number, index)


def _run_turn_starting(creature: Entity, number: int, index: int) -> None:
    """Run the start of a creature's turn: only once a round, even if it delays."""
    fight = creature.fight
    if Delaying in creature.marks or HadTurn in creature.marks:
        creature.remove(Delaying)
        creature.remove(HadTurn)
    elif has_due_timer(creature) or TURN_STARTING.is_heard(creature):
        fight.scene.set(Turn(number, index, creature.name))
        run_due_timers(fight, creature.name)
        if TURN_STARTING.is_heard(creature):
            fight.settle(TurnComes(creature), "timer")


def _start_round(fight: Fight, number: int) -> int:
    scene = fight.scene
    shifts = take_shifts(fight)
    order = shifted_order(fight, shifts)
    new_round = NewRound(fight, scene, scene, NO_MARKS, number, order, shifts)
    announcement = RoundStarted(number)
    fight.emit(announcement)
    ROUND_STARTING.fire(new_round)
    announcement.round = new_round.number
    playing = with_delays(fight, new_round.order)
    if scene[Order].playing != playing:
        scene.change(Order, playing=playing)
    return new_round.number


class InitiativeSystem(System):
    handles = {
        FirstTurn: _first_turn,
        NextTurn: _next_turn,
        ActorLeftOrder: _actor_left_order,
        TurnGiven: _give_turn,
        TurnComes: lambda work: TURN_STARTING.fire(work.creature),
        Alarm: fire_timer,
        Exertion: lambda work: EXERTED.fire(work.creature),
    }


class TurnCommands(Rule, frozen=True):
    @COMMAND.handles(EndTurn)
    @declares(Usage())
    def end_turn(self, actor: Entity, command: EndTurn) -> None:
        require_turns(actor.fight)
        actor.fight.send(NextTurn(actor.fight))

    @COMMAND.handles(Delay)
    @declares(Usage(variants=("after",)))
    def delay(self, actor: Entity, command: Delay) -> None:
        fight = actor.fight
        require_turns(fight)
        turn, everyone = fight.scene[Turn], fight.scene.owned(COMBATANT)
        if turn.acted or turn.moved:
            fight.reject("already-acted", "{actor} has begun to act and cannot delay", actor=actor)
        order = fight.scene[Order]
        to_come = order.playing[turn.index + 1 :]
        # Those who have had their turn come next in the following round.
        awaited = [
            name
            for name in dict.fromkeys((*to_come, *order.standing))
            if name != actor.name
            and CANNOT_ACT not in everyone[name].marks
            and Delaying not in everyone[name]
            and knows_of(actor, everyone[name])
        ]
        if not awaited:
            fight.reject("nobody-later", "there is nobody to wait for")
        after = find(command.after, awaited) if command.after else awaited[0]
        if after is None:
            later = [everyone[name] for name in awaited]
            fight.reject("unknown-later-combatant", "one can wait only for {later}", later=later)
        fight.emit(Delayed(actor=actor.name, target=after))
        if after in to_come:
            place_after(actor, everyone[after])
            actor.set(Delaying())
            fight.send(ActorLeftOrder(fight))
        else:
            place_next_round_after(actor, everyone[after])
            fight.send(NextTurn(fight))
