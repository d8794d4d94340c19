"""The eight systems in their order, and the one path by which a command reaches them."""

from vambrace.components.commands import Begin, Move
from vambrace.components.conditions import CANNOT_ACT
from vambrace.components.creature import COMBATANT
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import Outcome, Peace, ReturnsToPeace, Turn
from vambrace.ecs.commands import Action, Command
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.dispatch.schedule import Schedule
from vambrace.ecs.errors import Rejected
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Entity
from vambrace.systems.attack.checks import CheckCommands
from vambrace.systems.attack.command import AttackCommands
from vambrace.systems.attack.full_attack import FullAttackCommands
from vambrace.systems.attack.system import AttackSystem
from vambrace.systems.condition.hooks import Review
from vambrace.systems.condition.system import ConditionCommands, ConditionSystem
from vambrace.systems.damage.system import DamageCommands, DamageSystem
from vambrace.systems.gm.combatants import CombatantCommands
from vambrace.systems.gm.disguises import DisguiseCommands
from vambrace.systems.gm.fights import FightCommands
from vambrace.systems.gm.map_edits import MapCommands
from vambrace.systems.gm.modifiers import ModifierCommands
from vambrace.systems.gm.restoring import RestoreCommand
from vambrace.systems.gm.rule_changes import RuleCommands
from vambrace.systems.gm.scenery import SceneryCommands
from vambrace.systems.gm.values import ValueCommands
from vambrace.systems.gravity.hooks import Alight, Reweigh
from vambrace.systems.gravity.system import GravityCommands, GravitySystem
from vambrace.systems.healing.system import HealingCommands, HealingSystem
from vambrace.systems.initiative.hooks import ACTION_ALLOWED, TURN_ENDED, Attempt
from vambrace.systems.initiative.peace import NO_TURN, free_turn, make_peace, stand_easy, stop_turns
from vambrace.systems.initiative.system import FirstTurn, InitiativeSystem, NextTurn, TurnCommands
from vambrace.systems.lookup import combatants
from vambrace.systems.movement.doors import DoorCommands
from vambrace.systems.movement.leaving import LeavingCommands
from vambrace.systems.movement.statements import read_statement, refuse_facts, report_idle_openings
from vambrace.systems.movement.system import MovementCommands, MovementSystem
from vambrace.systems.preferences import PreferenceCommands
from vambrace.systems.reduction.system import ReductionSystem
from vambrace.systems.sheets import complete_sheet
from vambrace.systems.tactics_keys import TacticsKeys

SCHEDULE = Schedule(
    InitiativeSystem(),
    MovementSystem(),
    AttackSystem(),
    ReductionSystem(),
    DamageSystem(),
    ConditionSystem(),
    HealingSystem(),
    GravitySystem(),
)

BUILT_IN: tuple[Rule, ...] = (
    TurnCommands(),
    MovementCommands(),
    LeavingCommands(),
    DoorCommands(),
    AttackCommands(),
    FullAttackCommands(),
    CheckCommands(),
    DamageCommands(),
    ConditionCommands(),
    HealingCommands(),
    GravityCommands(),
    PreferenceCommands(),
    CombatantCommands(),
    DisguiseCommands(),
    FightCommands(),
    ValueCommands(),
    RestoreCommand(),
    ModifierCommands(),
    MapCommands(),
    SceneryCommands(),
    RuleCommands(),
    TacticsKeys(),
)
"""The handlers of the commands that every ruleset has."""


def carry_out(fight: Fight, command: Command) -> None:
    if isinstance(command, Action):
        act = _act_freely if Peace in fight.scene.marks else _act
        act(fight.scene.owned(COMBATANT)[command.actor], command)
        return
    if isinstance(command, Begin):
        _begin(fight)
    else:
        COMMAND.serve(fight.scene, command)
    fight.finish()
    _leave_combat_if_over(fight)


def _leave_combat_if_over(fight: Fight) -> None:
    """Only once a command is done, since its work may draw on the turn to the last."""
    if ReturnsToPeace in fight.scene.marks and Outcome in fight.scene:
        make_peace(fight)
        fight.finish()


def _act_freely(actor: Entity, action: Action) -> None:
    fight = actor.fight
    fight.scene.set(free_turn(actor, travels=isinstance(action, Move)))
    _act(actor, action)
    if fight.scene[Turn].acted or fight.scene[Turn].moved:
        TURN_ENDED.fire(actor)
        fight.finish()
    fight.scene.set(NO_TURN)


def _act(actor: Entity, action: Action) -> None:
    fight = actor.fight
    turn = fight.scene[Turn]
    if (action.needs_turn or action.end_turn) and turn.actor != actor.name:
        raise Rejected("not-your-turn", "it is not {actor}'s turn", actor=actor)
    if action.needs_ability and CANNOT_ACT in actor.marks:
        raise Rejected("cannot-act", "{actor} cannot act", actor=actor)
    fight.statement = statement = None if has_map(fight) else read_statement(actor, action)
    if statement is None:
        refuse_facts(action)
    try:
        attempt = Attempt(fight, actor, actor, combined(NO_MARKS, type(action)), action)
        ACTION_ALLOWED.enforce(attempt)
        COMMAND.serve(actor, action)
        fight.finish()
    finally:
        fight.statement = None
    if statement is not None:
        report_idle_openings(statement, actor)
    _leave_combat_if_over(fight)
    # The action itself may have passed the turn on.
    now = fight.scene[Turn]
    if action.end_turn and now.actor == turn.actor and now.round == turn.round:
        fight.send(NextTurn(fight))
        fight.finish()
        _leave_combat_if_over(fight)


def _begin(fight: Fight) -> None:
    if peaceful := Peace in fight.scene:
        stop_turns(fight, fought=False)
    else:
        fight.defer(FirstTurn(fight))
        fight.defer(Review(fight))
    for creature in combatants(fight):
        complete_sheet(creature)
        fight.send(Alight(creature))
        fight.send(Reweigh(creature))
    for creature in combatants(fight) if peaceful else ():
        stand_easy(creature)
