"""Making a creature whole in one deed, whichever rules keep its wounds."""

from vambrace.components.commands.gm import Restore
from vambrace.components.conditions import AILMENTS, CANNOT_ACT, DECLARED_CONDITIONS, Condition
from vambrace.components.creature import LIMB
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.events import Event
from vambrace.ecs.world import Entity
from vambrace.systems.condition.hooks import Reassess
from vambrace.systems.condition.states import conditions_of, lift
from vambrace.systems.gm.hooks import DIALS, RESTORED, VALUE_SET
from vambrace.systems.gravity.hooks import Reweigh
from vambrace.systems.lookup import find_combatant


class Restored(Event, tag="restored"):
    told = "The GM makes {target} whole."


def _is_ailment(condition: Condition) -> bool:
    """Of those that only this fight defines, one that keeps a creature from acting is."""
    if condition.name in DECLARED_CONDITIONS:
        return condition.name in AILMENTS
    return CANNOT_ACT in condition.implies


def _mend(bearer: Entity) -> None:
    # A dial holds the numbers as they were, so each is asked for anew after the last was set.
    for name in [dial.name for dial in DIALS.answers(bearer) if dial.whole is not None]:
        dial = next((each for each in DIALS.answers(bearer) if each.name == name), None)
        if dial and dial.whole is not None:
            dial.write(dial.whole)
    VALUE_SET.fire(bearer)
    for condition in filter(_is_ailment, conditions_of(bearer)):
        lift(bearer, condition)


class RestoreCommand(Rule, frozen=True):
    @COMMAND.handles(Restore)
    def restore(self, scene: Entity, command: Restore) -> None:
        fight, creature = scene.fight, find_combatant(scene, command.target)
        fight.emit(Restored(target=creature.name))
        RESTORED.fire(creature)
        # The end of one ailment may raise a maximum or leave another, as waking leaves fatigue.
        for bearer in (creature, *creature.owned(LIMB).values(), creature):
            _mend(bearer)
        fight.send(Reassess(creature))
        fight.send(Reweigh(creature))
