"""The attack system: rolls a strike and its damage, and hands a hit to the DR system."""

from msgspec import Struct

from vambrace.components.conditions import CANNOT_ACT
from vambrace.components.events import AttackRolled, DamageRolled, Interrupted
from vambrace.components.gear import UNARMED, Ammunition, Weapon
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.dispatch.schedule import System
from vambrace.ecs.events import Modifier
from vambrace.ecs.rolling.notation import MAX_DICE
from vambrace.ecs.world import Entity
from vambrace.systems.attack.checks import natural_of, throw
from vambrace.systems.attack.hooks import (
    AREA_ATTACK,
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_ENDED,
    ATTACK_HIT,
    ATTACK_JUDGED,
    ATTACK_MISSED,
    ATTACK_OUTCOME,
    DAMAGE_BONUS,
    DAMAGE_ROLLS,
    DEFENSE,
    HIT_CONTESTED,
    RIDERS,
    Strike,
)
from vambrace.systems.attack.planning import note_range_and_cover, why_impossible
from vambrace.systems.attack.riders import add_riders, send_riders
from vambrace.systems.corrections import table_result, table_skips, table_total
from vambrace.systems.damage.hooks import Harm
from vambrace.systems.hands import drop
from vambrace.systems.movement.hiding import reveal
from vambrace.systems.movement.space import provoke
from vambrace.systems.reduction.hooks import Blow


class Aftermath(Struct):
    """The end of a strike. It waits for the next tick, when its damage has been dealt."""

    strike: Strike


def _resolve(strike: Strike) -> None:
    fight, actor, weapon = strike.fight, strike.actor, strike.weapon
    if fight.corrections and table_skips(actor, "attack"):
        return
    if not _goes_ahead(strike):
        fight.emit(Interrupted("attack", actor=actor.name))
        return
    if ammunition := weapon.get(Ammunition):
        weapon.set(Ammunition(ammunition.loaded - strike.rounds, ammunition.spare))
    if "at-square" in strike.traits:
        AREA_ATTACK.run(strike)
    else:
        _strike_creature(strike)
    if "ranged" in strike.traits and weapon[Weapon].thrown and "expended" not in strike.traits:
        drop(actor, weapon, strike.at)
    if ATTACK_ENDED.is_heard(strike):
        fight.send(Aftermath(strike))


def _goes_ahead(strike: Strike) -> bool:
    """Let everyone react to the attack, and say whether it can still be made."""
    fight, actor = strike.fight, strike.actor
    reveal(actor)
    events_before = len(fight.events)
    if "opportunity" not in strike.traits:
        if "ranged" in strike.traits:
            provoke(actor, "shooting")
        elif strike.weapon.name == UNARMED and "armed" not in strike.traits:
            provoke(actor, "unarmed", by=strike.target)
    if CANNOT_ACT not in actor.marks:
        ATTACK_DECLARED.fire(strike)
    if len(fight.events) == events_before:
        return not strike.cancelled
    strike.at = strike.target.get(Position) or strike.at
    note_range_and_cover(strike)
    return not (strike.cancelled or CANNOT_ACT in actor.marks or why_impossible(strike))


def _strike_creature(strike: Strike) -> None:
    if roll_attack(strike):
        HIT_CONTESTED.fire(strike)
    if not strike.hit:
        ATTACK_MISSED.fire(strike)
        return
    strike.part = strike.aim
    ATTACK_HIT.fire(strike)
    if "harmless" not in strike.traits:
        strike.fight.send(_blow(strike, strike.target, roll_damage(strike)))
        if strike.riders:
            send_riders(strike)


def roll_attack(strike: Strike, defense: int | None = None) -> bool:
    """Roll and report the attack, against the target's defense or a fixed one."""
    fight, target = strike.fight, strike.target
    roll = throw(strike, ATTACK_BONUS, "attack", target.name)
    defenses: list[Modifier] = []
    if defense is None:
        defense = DEFENSE.tally(strike, defenses)
    else:
        defenses.append(Modifier(fight.rule or "", "fixed", defense))
    strike.defense = defense
    strike.hit = ATTACK_OUTCOME.run(strike)
    ATTACK_JUDGED.fire(strike)
    if fight.corrections:
        strike.hit = table_result(fight, roll, strike.hit)
    outcome = "hit" if strike.hit else "miss"
    if strike.hit and "threat" in strike.traits:
        outcome = "critical" if "critical" in strike.traits else "threat"
    event = AttackRolled(
        strike.dice.text,
        roll.faces,
        strike.modifiers,
        strike.total,
        strike.weapon.name,
        outcome,
        strike.defense,
        defenses,
        strike.aim.name if strike.aim else None,
        None if target.name or not has_map(fight) else [strike.at.x, strike.at.y],
        list(strike.options) or None,
        fight.cause,
        given=roll.given,
        actor=strike.actor.name,
        target=target.name or None,
    )
    if "secret-target" in strike.traits:
        event.withheld = ["defense", "defense_modifiers"]
    fight.emit(event)
    return strike.hit


def roll_damage(strike: Strike) -> int:
    """Roll and report the strike's damage, with its modifiers."""
    fight, dice = strike.fight, strike.damage
    extra = strike.extra_dice if dice.sides else 0
    if strike.multiplier > 1:
        rolls = DAMAGE_ROLLS.tally(strike, [], 1)
        if rolls > 1 and rolls * max(1, len(dice.sides)) + extra <= MAX_DICE:
            strike.damage_rolls, dice = rolls, dice.times(rolls)
    if extra:
        more = dice.changed_to(f"{dice}+{extra}d{dice.sides[0]}")
        dice, extra = more, len(more.sides) - len(dice.sides)
    roll = fight.roll(dice, strike.actor, "damage", strike.target.name)
    strike.extra_rolled = sum(roll.faces[-extra:]) if extra else 0
    modifiers: list[Modifier] = []
    natural = natural_of(roll, dice, strike.actor, modifiers)
    strike.dice_rolled = natural
    total = DAMAGE_BONUS.tally(strike, modifiers, natural)
    if strike.select(RIDERS):
        total += add_riders(strike, modifiers)
    total = max(0, total)
    if fight.corrections:
        total = table_total(fight, roll, total, modifiers)
    kind = strike.weapon[Weapon].type
    fight.emit(
        DamageRolled(
            dice.text, roll.faces, modifiers, total, kind, given=roll.given, actor=strike.actor.name
        )
    )
    return total


def _blow(strike: Strike, target: Entity, amount: int) -> Blow:
    part = strike.part if target is strike.target else None
    kind = strike.weapon[Weapon].type
    return Blow(Harm(strike.fight, strike.actor, target, strike.traits, amount, kind, part, strike))


def deliver(strike: Strike, target: Entity, amount: int) -> Harm:
    """Put `amount` of the strike's damage through a target's armor, and let it settle."""
    blow = _blow(strike, target, amount)
    strike.fight.settle(blow)
    return blow.harm


class AttackSystem(System):
    handles = {Strike: _resolve, Aftermath: lambda work: ATTACK_ENDED.fire(work.strike)}
