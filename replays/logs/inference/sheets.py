"""What each combatant would roll at the start of the fight, to compare logged formulas with."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple, cast, get_args

from vambrace.components.commands import EndTurn, FullAttack
from vambrace.components.conditions import FLAT_FOOTED
from vambrace.components.creature import Body, Creature, HitPoints
from vambrace.components.events import InitiativeRolled
from vambrace.components.gear import UNARMED, WEAPON, Weapon
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import Unplaced
from vambrace.components.turns import Turn
from vambrace.ecs.dispatch.marks import combined
from vambrace.ecs.errors import Rejected
from vambrace.ecs.fight import Fight
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.world import Entity
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.scenario.loading import Scenario, opening_with_a_fight, without_map
from vambrace.encounters.views.visibility import GM
from vambrace.rules.features.actions.activation import actions_of
from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.effects.definitions import Save
from vambrace.systems.attack.checks import new_check
from vambrace.systems.attack.full_attack import blows_of
from vambrace.systems.attack.hooks import (
    ATTACK_BONUS,
    ATTACK_OPTION,
    ATTACK_PLANNED,
    CHECK_BONUS,
    DAMAGE_BONUS,
    Strike,
)
from vambrace.systems.attack.planning import note_range_and_cover, standing_defense
from vambrace.systems.condition.states import lift
from vambrace.systems.hands import arms_holding, ready_weapons
from vambrace.systems.lookup import combatants
from vambrace.systems.movement.space import presumed_feet

_HIGH_ROLL = 1000
"""Stands for the damage dice, so that the least damage of a hit does not come into it."""


class Usual(NamedTuple):
    """A roll with no circumstance in it."""

    sides: tuple[int, ...]
    bonus: int


class Arm(NamedTuple):
    """A weapon as its owner wields it."""

    id: str
    attack: Usual
    later: tuple[int, ...]
    """The bonuses of its blows in a full attack."""
    damage: Usual
    threat: int
    ready: bool
    """It is in hand or natural. Bare hands are ready only if nothing else is."""


class Power(NamedTuple):
    """A feature that is used as an action."""

    id: str
    amounts: tuple[Usual, ...]
    """Its damage or healing."""
    heals: bool
    attacks: bool
    saves: tuple[str, ...]
    area: bool
    aimed: bool


class Sheet(NamedTuple):
    id: str
    name: str
    side: str
    players: tuple[str, ...]
    hit_points: int | None
    defense: int
    initiative: Usual | None
    arms: tuple[Arm, ...]
    blows: int
    """How many attacks its full attack has."""
    cleaves: bool
    saves: Mapping[str, Usual]
    skills: Mapping[str, Usual]
    powers: tuple[Power, ...]


class Cast(NamedTuple):
    sheets: Mapping[str, Sheet]
    options: tuple[str, ...]
    """The names of the attack options in play."""
    purposes: tuple[str, ...]
    """All that the rules in play roll for."""
    initiative_each_round: bool


def cast_of(scenario: Scenario) -> Cast:
    encounter = Encounter(without_map(opening_with_a_fight(scenario)), seed=0)
    initiatives = {
        event.actor: _usual(Dice(event.dice), sum(each.value for each in event.modifiers))
        for event in encounter.steps[0].events
        if isinstance(event, InitiativeRolled)
    }
    with encounter.runner.supposing() as fight:
        everyone = combatants(fight)
        for creature in everyone:
            lift(creature, FLAT_FOOTED)
        sheets = {each.name: _sheet(each, initiatives.get(each.name)) for each in everyone}
        options, purposes = ATTACK_OPTION.names(fight), sorted(fight.rulebook.purposes)
    return Cast(sheets, tuple(options), tuple(purposes), _rolls_again(encounter, len(sheets)))


def _rolls_again(encounter: Encounter, turns: int) -> bool:
    """Whether a round in which nobody acts ends with new rolls for initiative."""
    with suppress(Rejected):
        for _ in range(turns):
            actor = encounter.runner.fight.scene[Turn].actor
            events = encounter.submit(EndTurn(actor), by=GM).events
            if any(isinstance(each, InitiativeRolled) for each in events):
                return True
    return False


def _usual(dice: Dice, bonus: int) -> Usual:
    return Usual(tuple(dice.sides), dice.bonus + bonus)


def _sheet(creature: Entity, initiative: Usual | None) -> Sheet:
    fight, stated = creature.fight, creature[Creature]
    foe = next((e for e in combatants(fight) if e[Creature].side != stated.side), creature)
    routine = _routine(fight, creature, foe)
    ready = [each.name for each in ready_weapons(creature)]
    ready = [name for name in ready if name != UNARMED] or ready
    weapons = creature.owned(WEAPON)
    arms = tuple(
        _arm(creature, foe, weapons[name], routine, name in ready)
        for name in dict.fromkeys([*ready, *weapons])
    )
    saves = [name for name in get_args(Save) if name in fight.rulebook.purposes]
    return Sheet(
        id=creature.name,
        name=stated.name or creature.name,
        side=stated.side,
        players=stated.player,
        hit_points=creature[HitPoints].current if HitPoints in creature else None,
        defense=standing_defense(creature),
        initiative=initiative,
        arms=arms,
        blows=max(1, len(routine)),
        cleaves="cleave" in stated.feats,
        saves=_checks(creature, "save", saves),
        skills=_checks(creature, "skill", stated.skills),
        powers=tuple(map(_power, actions_of(creature).values())),
    )


def _routine(fight: Fight, creature: Entity, foe: Entity) -> list[tuple[str, int]]:
    """The weapon and the bonus of each blow of a full attack."""
    fight.scene.set(Turn(1, 0, creature.name, standard=1, move=1))
    blows = []
    with suppress(Rejected):
        for strike in blows_of(creature, FullAttack(creature.name, foe.name)):
            blows.append((strike.weapon.name, ATTACK_BONUS.tally(strike, [])))
    fight.scene.set(Turn(1, 0, creature.name, standard=1, move=1))
    return blows


def _arm(
    creature: Entity, foe: Entity, weapon: Entity, routine: list[tuple[str, int]], ready: bool
) -> Arm:
    # Not `plan_strike`, which refuses a weapon that is yet to be drawn, loaded or in reach.
    made = weapon[Weapon]
    arms = arms_holding(creature, weapon) or list(creature[Body].arms[: made.hands])
    arms = [] if made.natural else arms
    manner = "ranged" if made.ranged else "melee"
    traits = combined(
        weapon.marks, "attack", manner, "two-handed" if len(arms) > 1 else "one-handed"
    )
    at = cast(Position, Unplaced(foe, presumed_feet(creature, weapon, made.ranged)))
    strike = Strike(creature.fight, creature, foe, traits, weapon, at, made.damage, arms=arms)
    strike.ability = "dex" if made.ranged else "str"
    note_range_and_cover(strike)
    with suppress(Rejected):
        ATTACK_PLANNED.fire(strike)
    return Arm(
        weapon.name,
        _usual(strike.dice, ATTACK_BONUS.tally(strike, [])),
        tuple(bonus for name, bonus in routine if name == weapon.name),
        _usual(strike.damage, DAMAGE_BONUS.tally(strike, [], _HIGH_ROLL) - _HIGH_ROLL),
        made.threat,
        ready,
    )


def _checks(creature: Entity, kind: str, names: Iterable[str]) -> dict[str, Usual]:
    checks = {name: new_check(creature, kind, name) for name in names}
    return {name: _usual(each.dice, CHECK_BONUS.tally(each, [])) for name, each in checks.items()}


def _power(borne: Borne) -> Power:
    feature, effects = borne.definition, borne.definition.all_effects()
    amounts = tuple(
        _usual(dice.times(borne.number(effect.times)), borne.number(effect.add))
        for effect in effects
        if (dice := effect.damage or effect.heal)
    )
    return Power(
        borne.name,
        amounts,
        heals=any(effect.heal for effect in effects),
        attacks=feature.attack is not None,
        saves=tuple(filter(None, (feature.save, *(effect.save for effect in effects)))),
        area=feature.area is not None,
        aimed=feature.reaches is not None,
    )
