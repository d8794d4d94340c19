"""The commands that set who rolls their own dice, and what is answered without asking."""

from msgspec.structs import replace

from vambrace.components.commands import SetOwnDice, StandingAnswer
from vambrace.components.creature import Creature
from vambrace.components.events import HabitsChanged
from vambrace.components.habits import Habits
from vambrace.ecs.hooks import COMMAND
from vambrace.ecs.rule import Rule
from vambrace.ecs.world import Entity
from vambrace.systems.lookup import choose, combatants

MAX_STANDING_ANSWERS = 100


def has_standing_answer(creature: Entity, kind: str) -> bool:
    """A rule that chooses for the GM's creatures must still ask one that has such an answer."""
    return Habits in creature and kind in creature[Habits].standing_answers


def _change(creature: Entity, habits: Habits) -> None:
    creature.set(habits)
    event = HabitsChanged(habits.own_dice, dict(habits.standing_answers), actor=creature.name)
    creature.fight.emit(event)


class HabitCommands(Rule, frozen=True):
    @COMMAND.handles(SetOwnDice)
    def set_own_dice(self, scene: Entity, command: SetOwnDice) -> None:
        everyone = combatants(scene.fight)
        players = [name for creature in everyone for name in creature[Creature].player]
        player = choose(command.player, dict.fromkeys(players), "player")
        for creature in everyone:
            if player in creature[Creature].player:
                _change(creature, replace(creature.get(Habits) or Habits(), own_dice=command.on))

    @COMMAND.handles(StandingAnswer)
    def set_standing_answer(self, actor: Entity, command: StandingAnswer) -> None:
        habits = actor.get(Habits) or Habits()
        answers = {
            kind: each for kind, each in habits.standing_answers.items() if kind != command.kind
        }
        if command.choice is not None:
            answers[command.kind] = command.choice
        if len(answers) > MAX_STANDING_ANSWERS:
            actor.fight.reject("too-many", f"the limit is {MAX_STANDING_ANSWERS} standing answers")
        _change(actor, replace(habits, standing_answers=answers))
