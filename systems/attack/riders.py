"""Extra damage that rides on a hit, such as a sneak attack's dice or a blade's fire."""

from vambrace.components.events import DamageRolled
from vambrace.components.gear import Weapon
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.events import Modifier
from vambrace.systems.attack.checks import report_roll, roll_amount
from vambrace.systems.attack.hooks import RIDERS, Strike
from vambrace.systems.corrections import table_total
from vambrace.systems.damage.hooks import Harm
from vambrace.systems.reduction.hooks import Blow


def add_riders(strike: Strike, modifiers: list[Modifier]) -> int:
    """Roll those of the weapon's own type, and keep the others on the strike."""
    fight, total = strike.fight, 0
    outer, own_type = fight.rule, (None, strike.weapon[Weapon].type)
    riders = [it for it in RIDERS.answers(strike) if it.dice.sides or it.dice.bonus + it.plus]
    strike.riders = tuple(each for each in riders if each.type not in own_type)
    for rider in (each for each in riders if each.type in own_type):
        fight.rule, dice = rider.rule, rider.dice
        rolled = roll_amount(strike.actor, dice, rider.name) if dice.sides else dice.bonus
        modifiers.append(Modifier(rider.rule, rider.name, rolled + rider.plus))
        total += rolled + rider.plus
    fight.rule = outer
    return total


def send_riders(strike: Strike) -> None:
    """Roll those of other types, and send each after the blow to the part that it struck."""
    fight, actor, target = strike.fight, strike.actor, strike.target
    for rider in strike.riders:
        kind, roll = rider.type or "untyped", fight.roll(rider.dice, actor, rider.name, target.name)
        amount = max(0, roll.total + rider.plus)
        plus = [Modifier(rider.rule, rider.name, rider.plus)] if rider.plus else []
        amount = table_total(fight, roll, amount, plus)
        event = DamageRolled(rider.dice.text, roll.faces, plus, amount, kind, rule=rider.rule)
        report_roll(fight, event, roll, actor)
        traits = combined(NO_MARKS, kind, "rider")
        harm = Harm(fight, actor, target, traits, amount, kind, strike.part, source=rider.rule)
        fight.send(Blow(harm))
