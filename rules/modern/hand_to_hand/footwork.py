"""The 5-ft step that closing and evading both spend."""

from vambrace.rules.kit.actions import spend
from vambrace.rules.kit.basics import Entity, Event
from vambrace.rules.kit.measures import SQUARE
from vambrace.rules.kit.movement import speed_of
from vambrace.rules.kit.turns import Turn
from vambrace.rules.modern.hand_to_hand.special_strike import SKILL, Planted
from vambrace.rules.modern.training.untrained import require_training


class FootworkTried(Event, tag="footwork"):
    move: str
    won: bool
    told = "{actor} {won?manages|fails} to {move} {target}."
    public = ("move", "won")


def take_step(actor: Entity, foe: Entity) -> None:
    fight, turn = actor.fight, actor.fight.scene[Turn]
    require_training(actor, SKILL)
    if foe is actor:
        fight.reject("bad-target", "{actor} cannot be its own target", actor=actor)
    planted = Planted in actor and actor[Planted].feet < SQUARE
    if turn.moved or turn.rooted or planted or speed_of(actor) <= SQUARE:
        fight.reject("cannot-move", "{actor} has no 5-ft step to take", actor=actor)
    spend(actor, "free", moved=SQUARE, rooted=True)
