"""Lets the table's result stand, where a command carries a correction."""

from vambrace.components.creature import COMBATANT, HitPoints
from vambrace.components.events import Damaged
from vambrace.components.turns import Order, Turn
from vambrace.ecs.corrections import Correction, Corrections, Departure
from vambrace.ecs.events import Modifier
from vambrace.ecs.fight import Fight
from vambrace.ecs.rolling.dice import Roll
from vambrace.ecs.world import Entity
from vambrace.systems.condition.hooks import Reassess
from vambrace.systems.gm.hooks import DIALS
from vambrace.systems.initiative.order import place_after

TABLE = "table"
"""Stands for the rule in the modifier that a correction adds."""


def _made(fight: Fight, who: str, purpose: str) -> int:
    return sum(roll.key[1:3] == (who, purpose) for roll in fight.dice.rolls)


def _taken(fight: Fight, corrections: Corrections, of: Departure, roll: Roll) -> Correction | None:
    _, who, purpose, *_ = roll.key
    return corrections.take(of, who, purpose, _made(fight, who, purpose) - 1)


def table_total(fight: Fight, roll: Roll, total: int, modifiers: list[Modifier]) -> int:
    """The total that stands for the roll just made. A change is added to `modifiers`."""
    corrections = fight.corrections
    if corrections is None or not (found := _taken(fight, corrections, "total", roll)):
        return total
    modifiers.append(Modifier(TABLE, "slip", found.by))
    corrections.tell(found, total + found.by, total)
    return total + found.by


def table_result(fight: Fight, roll: Roll, succeeds: bool) -> bool:
    """Whether the roll just made succeeds, once the table has had its say."""
    corrections = fight.corrections
    if corrections is None or not (found := _taken(fight, corrections, "result", roll)):
        return succeeds
    if found.succeeds != succeeds:
        words = ("failure", "success")
        corrections.tell(found, words[found.succeeds], words[succeeds])
    return found.succeeds


def table_skips(roller: Entity, purpose: str) -> bool:
    """Whether the table left out the roll that is due. Then nothing is to come of it."""
    fight, who = roller.fight, roller.name
    corrections = fight.corrections
    if corrections is None:
        return False
    if found := corrections.take("skip", who, purpose, _made(fight, who, purpose)):
        corrections.tell(found)
    return found is not None


def table_loss(creature: Entity, amount: int, corrections: Corrections) -> int:
    """The hit points that the table took off. It comes before the fall that they may cause."""
    losses = sum(
        isinstance(each, Damaged) and (each.target, each.pool) == (creature.name, "hit-points")
        for each in creature.fight.events
    )
    found = corrections.take("pool", creature.name, "hit_points", losses)
    if found is None:
        return amount
    if found.by >= amount:
        corrections.left.append(found)
        return amount
    left = creature[HitPoints].current - amount
    corrections.tell(found, left + found.by, left)
    return amount - found.by


def pool_left(creature: Entity, name: str) -> int | None:
    """A pool's value, by the name that views give it."""
    values = (each.shown().get(name) for each in creature.values())
    return next((each for each in values if isinstance(each, int)), None)


def _shift_pool(creature: Entity, correction: Correction, corrections: Corrections) -> None:
    left = pool_left(creature, correction.purpose)
    for dial in DIALS.answers(creature):
        if dial.name == correction.purpose and left is not None:
            dial.write(max(dial.lowest, left + correction.by))
            corrections.tell(correction, left + correction.by, left)
            creature.fight.send(Reassess(creature))


def open_corrections(fight: Fight, carried: list[Correction]) -> None:
    """Take up a command's corrections, and put next whoever went next at the table."""
    fight.corrections = Corrections(carried)
    turn, everyone = fight.scene.get(Turn), fight.scene.owned(COMBATANT)
    for each in carried:
        if each.of == "order" and turn and each.who in fight.scene[Order].playing[turn.index + 1 :]:
            place_after(everyone[each.who], everyone[turn.actor])
            fight.corrections.tell(each)


def close_corrections(fight: Fight, corrections: Corrections) -> None:
    """Apply those that belong to no roll or loss, and tell of all that applied."""
    for each in corrections.left:
        creature = fight.scene.owned(COMBATANT).get(each.who)
        if each.of == "action":
            corrections.tell(each)
        elif each.of == "pool" and creature is not None:
            _shift_pool(creature, each, corrections)
    fight.corrections = None
    for event in corrections.events:
        fight.emit(event)
    fight.finish()
