"""Fear beyond being shaken, and how it mounts."""

from collections.abc import Iterator

from vambrace.rules.core.conditions.compelled import move_away, nearest_foes
from vambrace.rules.core.stars_edition.instant_actions import Guard
from vambrace.rules.core.wounds.conditions import AFRAID, StandUp
from vambrace.rules.kit.actions import ACTION_ALLOWED, Action, Attempt
from vambrace.rules.kit.advice import TACTICS
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, DEFENSE, Strike
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rule, any_of
from vambrace.rules.kit.conditions import (
    BY_HAND,
    CANNOT_ACT,
    CONDITION_COMING,
    DROPS,
    NO_DODGE,
    NO_REACTIONS,
    SHAKEN,
    SOURCES_CHANGED,
    ConditionChange,
    Imposition,
    conditions_of,
    declare_condition,
    imposable,
    set_conditions,
)
from vambrace.rules.kit.movement import Flee, Move, OpenDoor
from vambrace.rules.kit.space import can_touch
from vambrace.rules.kit.turns import EndTurn, Turn

_FLEEING, _TERRIFIED = "fleeing", "terrified"
FRIGHTENED = imposable(
    declare_condition("frightened", "Is shaken, and flees if it can.", (AFRAID, _FLEEING))
)
PANICKED = imposable(
    declare_condition(
        "panicked",
        "Is shaken, drops what it holds, and does nothing but flee.",
        (AFRAID, _FLEEING, _TERRIFIED, DROPS, NO_REACTIONS),
    )
)
TURNED = imposable(
    declare_condition("turned", "Does nothing but flee.", (_FLEEING, _TERRIFIED, NO_REACTIONS))
)
COWERING = imposable(
    declare_condition(
        "cowering", "Cannot act or dodge, and has less defense.", (CANNOT_ACT, NO_DODGE)
    )
)
_DEGREES = {SHAKEN.name: 1, FRIGHTENED.name: 2, PANICKED.name: 3}
_FEARFUL = any_of(*_DEGREES)
_FLIGHT = any_of(Flee, Move, OpenDoor, StandUp, Guard, EndTurn)


class Fear(Rule, frozen=True):
    """The frightened are shaken and flee. The panicked also drop what they hold, and do nothing
    else. The cowering cannot act or dodge, and have -2 defense.

    Shaken twice is frightened, and any more is panicked.
    """

    id = "core.fear"
    reads = ("condition:shaken",)
    ruling = (
        "The worse fear lasts while both its causes do. One cause does not add to itself, but "
        "each of the GM's commands is a new one. The tactics flee from all foes, and the "
        "frightened fight if they are cornered; a player is trusted to do the same."
    )

    cowering_defense: int = -2

    @CONDITION_COMING.reacts(
        when=_FEARFUL, actor=_FEARFUL, unless_actor=PANICKED.name, stage="change"
    )
    def count_anew(self, imposition: Imposition) -> None:
        if imposition.source == BY_HAND:
            taken = {each.source for each in conditions_of(imposition.actor)}
            while imposition.source in taken:
                imposition.source += " again"

    @SOURCES_CHANGED.reacts(when=_FEARFUL, actor=_FEARFUL)
    def mount(self, change: ConditionChange) -> None:
        if change.condition.source == self.id:
            return
        causes = [each for each in conditions_of(change.actor) if each.source != self.id]
        degrees = [_DEGREES[each.name] for each in causes if each.name in _DEGREES]
        worse = FRIGHTENED if sum(degrees) == _DEGREES[FRIGHTENED.name] else PANICKED
        set_conditions(change.actor, [worse] if len(degrees) > 1 else [], self.id)

    @DEFENSE.adds(target=COWERING.name, stage="bonus")
    def cowering(self, strike: Strike) -> int:
        return self.cowering_defense

    @ACTION_ALLOWED.forbids(actor=_TERRIFIED, unless=_FLIGHT)
    def only_flees(self, attempt: Attempt) -> Objection:
        return (
            Reason("{actor} can only flee", actor=attempt.actor)
            if attempt.command.needs_turn
            else None
        )

    @ATTACK_ALLOWED.forbids(actor=_TERRIFIED)
    def dares_not(self, strike: Strike) -> Objection:
        return Reason("{actor} can only flee", actor=strike.actor)

    @TACTICS.offers(when=_FLEEING, stage="compelled")
    def flee(self, creature: Entity) -> Iterator[Action]:
        yield StandUp(creature.name)
        yield from move_away(creature)
        has_fled = creature.fight.scene[Turn].moved
        if _TERRIFIED in creature.marks:
            yield Guard(creature.name)
        elif not has_fled and any(can_touch(foe, creature) for foe in nearest_foes(creature)):
            return
        yield EndTurn(creature.name)
