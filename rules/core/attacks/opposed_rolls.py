"""Attack rolls that are set against each other, and not against a defense."""

from contextlib import suppress

from vambrace.rules.kit.actions import turn_of
from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_PLANNED, Strike
from vambrace.rules.kit.basics import Entity, Rejected, combined
from vambrace.rules.kit.checks import Rolled, report_roll, throw
from vambrace.rules.kit.gear import UNARMED, Weapon, arms_by_fitness, arms_holding
from vambrace.rules.kit.space import Position


class OpposedAttackRolled(Rolled, tag="opposed-attack-rolled"):
    weapon: str
    purpose: str
    told = "{actor} makes an opposed attack roll with {weapon} ({purpose})[: {roll}]."
    public = ("weapon", "purpose")


def opposing_strike(actor: Entity, foe: Entity, weapon: Entity, *traits: str) -> Strike:
    """A melee attack that is only ever rolled. It is never refused, even for a gun or for reach.

    With the trait "in-turn" it counts among the attacks of the actor's turn, and is priced so.
    """
    arms = arms_by_fitness(actor)[:1] if weapon.name == UNARMED else arms_holding(actor, weapon)
    grip = "two-handed" if len(arms) > 1 else "one-handed"
    marks = combined(weapon.marks, "attack", "melee", "opposed", "harmless", grip, *traits)
    strike = Strike(actor.fight, actor, foe, marks, weapon, foe[Position], weapon[Weapon].damage)
    strike.arms, strike.ability = arms, "str"
    if "in-turn" in traits and (turn := turn_of(actor)):
        strike.number = turn.attacks
    running = actor.fight.rule
    with suppress(Rejected):
        ATTACK_PLANNED.fire(strike)
    actor.fight.rule = running
    return strike


def roll_opposed(strike: Strike, purpose: str) -> int:
    """Roll and report one side's total. Its die is scripted as `purpose`."""
    roll = throw(strike, ATTACK_BONUS, purpose, strike.target.name)
    event = OpposedAttackRolled(
        strike.dice.text, roll.faces, strike.modifiers, strike.total, strike.weapon.name, purpose
    )
    report_roll(strike.fight, event, roll, strike.actor, strike.target)
    return strike.total


def opposed_attack(strike: Strike, answer: Strike, purpose: str) -> int:
    """Roll both sides, and return the margin by which `strike` beats `answer`."""
    return roll_opposed(strike, purpose) - roll_opposed(answer, purpose)
