"""How well one creature could strike another as things stand, from the modifiers and no dice."""

from contextlib import suppress

from vambrace.components.conditions import CANNOT_ACT
from vambrace.components.creature import HitPoints
from vambrace.components.gear import UNARMED
from vambrace.ecs.errors import Rejected
from vambrace.ecs.fight import Committed
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.gains.dice import chance_of
from vambrace.rules.core.wounds.health import Health
from vambrace.rules.core.wounds.nonlethal_total import Bruises
from vambrace.systems.attack.hooks import ATTACK_BONUS, DAMAGE_BONUS, DEFENSE
from vambrace.systems.attack.planning import plan_strike
from vambrace.systems.hands import ready_weapons

POOLS = (HitPoints, Health, Bruises)


def life_of(creature: Entity) -> int:
    """The damage that it can still take."""
    points, health, bruises = creature.get(HitPoints), creature.get(Health), creature.get(Bruises)
    pools = (points.current if points else 0) + (health.current if health else 0)
    return pools - (bruises.total if bruises else 0)


def share_of_life(creature: Entity) -> float:
    """What it has left, of its most."""
    points, health = creature.get(HitPoints), creature.get(Health)
    most = (points.maximum if points else 0) + (health.maximum if health else 0)
    return max(0, life_of(creature)) / max(1, most)


def prowess(attacker: Entity, target: Entity) -> float:
    """The damage that one blow with its best weapon at hand is expected to do, before armor."""
    fight, best = attacker.fight, 0.0
    if CANNOT_ACT in attacker.marks:
        return best
    fight.rehearsing = True
    for weapon in ready_weapons(attacker):
        if best and weapon.name == UNARMED:
            break
        with suppress(Rejected, Committed):
            strike = plan_strike(attacker, target, weapon)
            needed = DEFENSE.tally(strike, []) - ATTACK_BONUS.tally(strike, [], strike.total)
            dice = strike.damage
            average = (dice.maximum + dice.total([1] * len(dice.sides))) // 2
            damage = max(1, DAMAGE_BONUS.tally(strike, [], average))
            best = max(best, chance_of(strike.dice.text, needed) * damage)
    fight.rehearsing = False
    fight.abandon()
    return best
