"""Starting a fight in a scene, and giving the turn."""

from collections.abc import Iterable

from vambrace.components.commands.scenes import SetTurn, StartFight
from vambrace.components.creature import COMBATANT, Creature
from vambrace.components.turns import (
    Bystander,
    Initiative,
    InitiativeGroup,
    LastHarm,
    Outcome,
    Peace,
    ReturnsToPeace,
)
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.events import Event
from vambrace.ecs.world import Entity
from vambrace.systems.condition.hooks import Review
from vambrace.systems.condition.states import is_in_the_fight
from vambrace.systems.initiative.hooks import CAUGHT_UNAWARE, FIGHT_BEGUN, INITIATIVE
from vambrace.systems.initiative.order import join_order
from vambrace.systems.initiative.peace import is_fighting, make_peace, require_turns
from vambrace.systems.initiative.system import FirstTurn, TurnGiven
from vambrace.systems.lookup import choose, combatants, find_combatant


class FightStarted(Event, tag="fight-started"):
    told = "A fight begins."
    story = "heading"


def join_fight(creature: Entity) -> None:
    creature.remove(Bystander)
    creature.set(Initiative(INITIATIVE.run(creature)[0]))
    join_order(creature)
    FIGHT_BEGUN.fire(creature)


def has_two_sides(creatures: Iterable[Entity]) -> bool:
    return len({each[Creature].side for each in creatures if is_in_the_fight(each)}) > 1


def _named(scene: Entity, names: Iterable[str]) -> list[Entity]:
    """Those whom ids and sides stand for. An id comes before a side of the same name."""
    known: dict[str, list[Entity]] = {}
    for each in combatants(scene.fight):
        known.setdefault(each[Creature].side, []).append(each)
    known |= {name: [each] for name, each in scene.owned(COMBATANT).items()}
    found = (known[choose(name, known, "combatant")] for name in names)
    return list(dict.fromkeys(each for members in found for each in members))


def _taking_part(scene: Entity, names: Iterable[str]) -> list[Entity]:
    names = list(names)
    members = [each for each in _named(scene, names) if Bystander not in each]
    if names and not members:
        scene.fight.reject("bad-command", "nobody of {names} takes part", names=", ".join(names))
    return members


def _bring_in(scene: Entity, command: StartFight) -> None:
    late = [each for each in _named(scene, command.who or ()) if Bystander in each]
    if not late or command.groups or command.surprised:
        scene.fight.reject("in-combat", "a fight is on; `who` alone can bring bystanders in")
    for creature in late:
        join_fight(creature)


def _form_groups(scene: Entity, groups: list[str | list[str]]) -> None:
    for number, group in enumerate(groups):
        for creature in _taking_part(scene, [group] if isinstance(group, str) else group):
            if InitiativeGroup in creature:
                scene.fight.reject("bad-command", "{target} is in two groups", target=creature)
            creature.set(InitiativeGroup(number))


class FightCommands(Rule, frozen=True):
    @COMMAND.handles(StartFight)
    def start_fight(self, scene: Entity, command: StartFight) -> None:
        fight = scene.fight
        if is_fighting(fight):
            _bring_in(scene, command)
            return
        if Peace not in scene:
            make_peace(fight)
        fighters = combatants(fight) if command.who is None else _named(scene, command.who)
        if not has_two_sides(fighters):
            fight.reject("no-foes", "a fight needs two sides that can fight")
        for creature in combatants(fight):
            if creature not in fighters:
                creature.set(Bystander())
        _form_groups(scene, command.groups)
        for creature in _taking_part(scene, command.surprised):
            if not CAUGHT_UNAWARE.is_heard(creature):
                fight.reject("bad-command", "these rules have no surprise")
            CAUGHT_UNAWARE.fire(creature)
        scene.remove(Peace)
        scene.remove(Outcome)
        scene.set(ReturnsToPeace())
        scene.set(LastHarm())
        fight.emit(FightStarted())
        fight.defer(FirstTurn(fight))
        fight.defer(Review(fight))

    @COMMAND.handles(SetTurn)
    def set_turn(self, scene: Entity, command: SetTurn) -> None:
        creature = find_combatant(scene, command.target)
        require_turns(scene.fight)
        if Bystander in creature:
            join_fight(creature)
        scene.fight.send(TurnGiven(creature, command.next_round))
