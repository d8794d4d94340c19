"""Asks a base game what a sheet's parts add up to, without rolling a die."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from vambrace.components.commands import FullAttack
from vambrace.components.conditions import FLAT_FOOTED
from vambrace.components.creature import COMBATANT
from vambrace.components.gear import REACH_WEAPON, WEAPON
from vambrace.components.grid.place import Position
from vambrace.components.turns import Turn
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.errors import Rejected
from vambrace.ecs.events import Modifier
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Entity
from vambrace.encounters.scenario.loading import load_scenario
from vambrace.encounters.scenario.stat_blocks.draft import Table
from vambrace.formats.measures import SQUARE
from vambrace.formats.stat_blocks.parsed import Game
from vambrace.rules.core.attacks.rolls import StrengthDamage
from vambrace.rules.core.stat_blocks.as_printed import Use, use_of
from vambrace.systems.attack.checks import new_check
from vambrace.systems.attack.full_attack import blows_of
from vambrace.systems.attack.hooks import (
    ATTACK_BONUS,
    ATTACK_DECLARED,
    BEFORE_ROLL,
    CHECK_BONUS,
    D20,
    DAMAGE_BONUS,
    DEFENSE,
    Strike,
)
from vambrace.systems.condition.states import impose, lift
from vambrace.systems.engine import SCHEDULE
from vambrace.systems.movement.space import reach_of
from vambrace.systems.sheets import complete_sheet

_ROW = 10
_WIDTH = 100
_SHOOTING_RANGE = 40
"""Past point blank, which a printed bonus leaves out."""
_CIRCUMSTANCES = (
    "core.range",
    "core.into-melee",
    "core.invisible",
    "features.earth-mastery",
    "features.water-mastery",
)
_HIGH_ROLL = 1000
"""Stands for the damage dice, so that the least damage of a hit does not come into it."""


class Blow(NamedTuple):
    weapon: str
    use: Use
    attack: int
    damage: int
    strength: int
    """Its share of `damage`."""


class Probe:
    """A fight with one creature for each of the sheets, and a target for each."""

    def __init__(self, game: Game, sheets: Sequence[Table]) -> None:
        combatants: Table = {}
        for at, sheet in enumerate(sheets):
            combatants[f"block{at}"] = {**sheet, "side": "block", "position": [0, at * _ROW]}
            combatants[f"target{at}"] = {"side": "target", "position": [_WIDTH - 1, at * _ROW]}
        size = {"width": _WIDTH, "height": _ROW * len(sheets)}
        scenario = load_scenario({"rules": {"preset": game}, "map": size, "combatants": combatants})
        self._fight = Fight(scenario.blueprint, scenario.ruleset.rulebook, SCHEDULE, b"")
        self._everyone = self._fight.scene.owned(COMBATANT)
        for each in self._everyone.values():
            complete_sheet(each)
        self._creature = self._everyone["block0"]

    def initiative(self) -> int:
        check = new_check(self._creature, "initiative", "initiative")
        check.ability = "dex"
        BEFORE_ROLL.fire(check)
        return CHECK_BONUS.tally(check, [])

    def grapple(self) -> int:
        check = new_check(self._creature, "grapple", "grapple")
        check.ability = "str"
        return CHECK_BONUS.tally(check, [])

    def check(self, kind: str, name: str) -> int:
        return CHECK_BONUS.tally(new_check(self._creature, kind, name), [])

    def defense(self, *traits: str, flat_footed: bool = False) -> int:
        creature = self._creature
        if flat_footed:
            impose(creature, FLAT_FOOTED, source="probe")
        marks = combined(NO_MARKS, *traits)
        total = DEFENSE.tally(
            Strike(self._fight, creature, creature, marks, creature, creature[Position], D20), []
        )
        lift(creature, FLAT_FOOTED)
        return total

    def full_attack(self, at: int, lead: str, ranged: bool) -> list[Blow]:
        actor, target = self._everyone[f"block{at}"], self._everyone[f"target{at}"]
        here, gap = actor[Position], _SHOOTING_RANGE if ranged else _melee_range(actor, lead)
        target.set(replace(target[Position], x=min(_WIDTH, here.width + gap // SQUARE) - 1))
        self._fight.scene.set(Turn(1, 0, actor.name, standard=1, move=1))
        blows = []
        with suppress(Rejected):
            for strike in blows_of(actor, FullAttack(actor.name, target.name, lead)):
                ATTACK_DECLARED.fire(strike)
                blows.append(_measured(strike))
        return blows


def _measured(strike: Strike) -> Blow:
    attack: list[Modifier] = []
    damage: list[Modifier] = []
    ATTACK_BONUS.tally(strike, attack)
    DAMAGE_BONUS.tally(strike, damage, _HIGH_ROLL)
    return Blow(
        strike.weapon.name,
        use_of(strike),
        sum(each.value for each in attack if each.rule not in _CIRCUMSTANCES),
        (strike.damage.bonus if strike.damage.sides else 0)
        + sum(each.value for each in damage if each.rule not in _CIRCUMSTANCES),
        sum(each.value for each in damage if each.rule == StrengthDamage.id),
    )


def _melee_range(actor: Entity, name: str) -> int:
    weapon = actor.owned(WEAPON)[name]
    keeps_off = REACH_WEAPON in weapon.marks and "close-reach" not in weapon.marks
    return reach_of(actor, weapon) if keeps_off else min(reach_of(actor, weapon), SQUARE)
