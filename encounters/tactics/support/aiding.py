"""Distracting a foe that one can hardly hurt, for an ally who can."""

from collections.abc import Iterator

from vambrace.components.conditions import CANNOT_ACT
from vambrace.components.grid.geometry import around
from vambrace.components.grid.place import Position
from vambrace.encounters.tactics.foes import foes_among
from vambrace.encounters.tactics.gains.plays import best_gain, plays
from vambrace.encounters.tactics.support.outlook import Outlook, Support
from vambrace.formats.measures import SQUARE
from vambrace.rules.core.maneuvers.aid_another import AidAnother
from vambrace.systems.lookup import are_allies
from vambrace.systems.movement.space import standing_in

_FEEBLE = 0.03
_BONUS, _WORKS = 2, 0.65


def aid_supports(outlook: Outlook) -> Iterator[Support]:
    actor, fight = outlook.actor, outlook.fight
    if not (outlook.mapped and outlook.turn.standard and "aid-another" in fight.rulebook.commands):
        return
    for foe in foes_among(standing_in(fight, around(actor[Position], 1)), actor)[:1]:
        if best_gain(actor, foe, SQUARE) > _FEEBLE:
            return
        for ally in dict.fromkeys(standing_in(fight, around(foe[Position], 1))):
            if ally is not actor and are_allies(actor, ally) and CANNOT_ACT not in ally.marks:
                # The help is spent on the ally's first blow.
                blows = (
                    each for each in plays(ally, foe, SQUARE) if each.weapon and not each.cost.move
                )
                gain = next((each.gain_with(_BONUS) - each.gain for each in blows), 0)
                command = AidAnother(actor.name, foe.name, ally.name)
                yield Support(outlook.worth_of_gain(_WORKS * gain, foe), "standard", (command,))
