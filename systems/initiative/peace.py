"""Out of combat there is no order: each action is a turn of its own."""

from msgspec.structs import replace

from vambrace.components.turns import (
    NOBODY,
    Initiative,
    LastHarm,
    Order,
    Outcome,
    Peace,
    ReturnsToPeace,
    Turn,
    Waiting,
)
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Entity
from vambrace.systems.initiative.budget import fresh_turn
from vambrace.systems.initiative.hooks import PEACE_BEGUN
from vambrace.systems.lookup import combatants

NO_TURN = Turn(1, 0, NOBODY)
_MOVES_FOR_ANY_WALK = 1000


def is_fighting(fight: Fight) -> bool:
    return Outcome not in fight.scene


def is_over(fight: Fight) -> bool:
    """Whether a fight has ended, and no other has begun."""
    peace = fight.scene.get(Peace)
    return peace.fought if peace else Outcome in fight.scene


def turns_have_begun(fight: Fight) -> bool:
    """False until the first turn of each fight."""
    turn = fight.scene.get(Turn)
    return turn is not None and turn.actor != NOBODY


def require_turns(fight: Fight) -> None:
    """Reject the command if the scene is out of combat."""
    if Peace in fight.scene:
        fight.reject("no-fight", "there is no fight; the GM can start one")


def free_turn(creature: Entity, travels: bool = False) -> Turn:
    """What one action out of combat may draw on."""
    turn = replace(fresh_turn(creature, NO_TURN.round, 0), single=False)
    return replace(turn, move=_MOVES_FOR_ANY_WALK) if travels else turn


def stop_turns(fight: Fight, fought: bool) -> None:
    scene = fight.scene
    rounds = scene[Turn].round if fought else 0
    for component in (Peace(fought, rounds), Order((), ()), NO_TURN, LastHarm()):
        scene.set(component)
    scene.remove(Waiting)
    scene.remove(ReturnsToPeace)
    if Outcome not in scene:
        scene.set(Outcome(called=True))


def stand_easy(creature: Entity) -> None:
    creature.set(Initiative(0))
    PEACE_BEGUN.fire(creature)


def make_peace(fight: Fight) -> None:
    """Clear away what belonged to the fight that is over. Wounds and timers go on."""
    stop_turns(fight, fought=True)
    for creature in combatants(fight):
        for kind in [type(each) for each in creature.values() if each.per_fight]:
            creature.remove(kind)
        stand_easy(creature)
