"""An amount that the GM gives as a number or as dice."""

from vambrace.components.events import Rolled
from vambrace.ecs.events import Modifier
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.world import Entity
from vambrace.systems.attack.checks import report_roll
from vambrace.systems.corrections import table_total


class GmRolled(Rolled, tag="gm-rolled"):
    purpose: str
    told = "The GM rolls {purpose} for {target}: {roll}."
    public = None


def amount_for(target: Entity, amount: int | str, purpose: str) -> int:
    if isinstance(amount, int):
        return amount
    fight, dice = target.fight, Dice(amount)
    roll = fight.roll(dice, target, purpose, "gm")
    slips: list[Modifier] = []
    total = table_total(fight, roll, max(0, roll.total), slips)
    report_roll(fight, GmRolled(dice.text, roll.faces, slips, total, purpose), roll, None, target)
    return total
