"""The condition system: lets rules judge wounds, and notices when the fight is over."""

from vambrace.components.commands import EndFight, EndSession, SetCondition
from vambrace.components.conditions import CANNOT_ACT, GONE, OUT
from vambrace.components.creature import COMBATANT, Creature
from vambrace.components.events import FightEnded, FightResumed, SessionEnded
from vambrace.components.turns import Lurking, Outcome, Peace, Turn
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.dispatch.schedule import System
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Entity
from vambrace.formats.measures import seconds
from vambrace.systems.condition.hooks import (
    COMING_ROUND,
    FIGHT_ENDED,
    POOLS_CHANGED,
    SESSION_ENDED,
    WOUNDED,
    Reassess,
    Review,
    Wound,
)
from vambrace.systems.condition.labels import LABEL_EXPIRY, add_label, labels_of, remove_label
from vambrace.systems.condition.states import (
    EXPIRY,
    conditions_of,
    imposable_in,
    impose,
    is_in_the_fight,
    lift,
)
from vambrace.systems.initiative.hooks import TIMER_DUE, Alarm
from vambrace.systems.initiative.order import fighters
from vambrace.systems.initiative.peace import is_over, require_turns
from vambrace.systems.initiative.system import NextTurn
from vambrace.systems.lookup import choose, combatants, find_combatant, measured


def _reassess(work: Reassess) -> None:
    creature = work.creature
    POOLS_CHANGED.fire(creature)
    # A wound may put off its coming round, and change no condition.
    if OUT in creature.marks and COMING_ROUND.concerns(creature):
        creature.fight.defer(Review(creature.fight))


def _apply_wound(wound: Wound) -> None:
    harm = wound.harm
    if GONE in harm.target.marks:
        harm.add_traits("fatal")
    WOUNDED.fire(harm)


def _review(review: Review) -> None:
    fight = review.fight
    if Peace in fight.scene.marks:
        return
    scene, everyone = fight.scene, fighters(fight)
    standing = {
        each[Creature].side for each in everyone if is_in_the_fight(each) and Lurking not in each
    }
    outcome = scene.get(Outcome)
    if outcome is None:
        if len(standing) < 2:
            _end(fight, Outcome(min(standing, default=None)))
    elif len(standing) > 1 and (review.reinforced or not outcome.called):
        scene.remove(Outcome)
        for each in everyone:
            each.remove(Lurking)
        fight.emit(FightResumed())
    elif not outcome.called and outcome.winner != min(standing, default=None):
        scene.set(Outcome(min(standing, default=None)))
    actor = scene.owned(COMBATANT)[scene[Turn].actor]
    if CANNOT_ACT in actor.marks and any(CANNOT_ACT not in each.marks for each in everyone):
        fight.send(NextTurn(fight))


def _end(fight: Fight, outcome: Outcome, reason: str | None = None) -> None:
    fight.scene.set(outcome)
    fight.emit(FightEnded(outcome.winner, reason))
    for creature in fighters(fight):
        FIGHT_ENDED.fire(creature)


class ConditionSystem(System):
    handles = {Reassess: _reassess, Wound: _apply_wound, Review: _review}


class ConditionCommands(Rule, frozen=True):
    @TIMER_DUE.entry(EXPIRY)
    def expire(self, alarm: Alarm) -> None:
        name, source, *below = alarm.timer.detail
        lift(alarm.fight.world.at((*alarm.actor.path, *below)), name, source)

    @COMMAND.handles(SetCondition)
    def set_condition(self, scene: Entity, command: SetCondition) -> None:
        target = find_combatant(scene, command.target)
        name = command.condition
        if command.on:
            if not name:
                scene.fight.reject("bad-command", "a condition needs a name")
            known = None if command.label else imposable_in(scene.fight).get(name)
            duration = None if command.duration is None else measured(seconds, command.duration)
            if known is None:
                add_label(target, name, duration)
            else:
                impose(target, known, duration, source="gm")
        else:
            held = [*(each.name for each in conditions_of(target)), *labels_of(target)]
            name = choose(name, held, "condition")
            lift(target, name)
            remove_label(target, name)

    @TIMER_DUE.entry(LABEL_EXPIRY)
    def expire_label(self, alarm: Alarm) -> None:
        remove_label(alarm.actor, *alarm.timer.detail)

    @COMMAND.handles(EndFight)
    def end_fight(self, scene: Entity, command: EndFight) -> None:
        if is_over(scene.fight):
            scene.fight.reject("over", "the fight is over already")
        require_turns(scene.fight)
        _end(scene.fight, Outcome(called=True), command.reason)

    @COMMAND.handles(EndSession)
    def end_session(self, scene: Entity, command: EndSession) -> None:
        scene.fight.emit(SessionEnded())
        for creature in combatants(scene.fight):
            SESSION_ENDED.fire(creature)
