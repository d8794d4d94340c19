"""What a way does to one foe whom it catches, found by sparring."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from vambrace.components.conditions import USELESS
from vambrace.components.creature import Body, Creature
from vambrace.components.gear import WEAPON, Weapon
from vambrace.components.turns import Turn
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.gains.candidates import preparations
from vambrace.encounters.tactics.gains.estimates import Estimator, Glance
from vambrace.encounters.tactics.gains.likeness import Likeness, likeness_of
from vambrace.encounters.tactics.gains.prowess import life_of
from vambrace.encounters.tactics.gains.remembered import MOST_KEPT, Fighter, Match
from vambrace.encounters.tactics.gains.sparring import ACTOR, Sparring
from vambrace.encounters.tactics.support.patients import Patient
from vambrace.encounters.tactics.support.trials import (
    Result,
    condition_names,
    cost_between,
    is_endless,
    square_of,
)
from vambrace.encounters.tactics.support.ways import Way, square_attacks
from vambrace.formats.measures import SQUARE
from vambrace.systems.advice import BLAST_RADIUS
from vambrace.systems.usage import Usage

BANDS = (20, 30, 50, 100, 200, 400, 1000)
"""Feet. An attack on a square is tried at the next of these."""
_SPREADS = (60, 30, 20, 15, 10, SQUARE)
_FAR_OFF = 300
_LUCKY = 0.95


class Barrage(NamedTuple):
    """One way in which a weapon can attack a square."""

    way: Way
    usage: Usage
    rule: object
    weapon: str
    user: Patient
    """With that weapon in hand."""
    radius: int
    is_last_resort: bool
    """It is for a foe out of sight: the weapon has a better way for the rest."""


@lru_cache(4 * MOST_KEPT)
def harm_from(
    rulebook: Rulebook, way: Way, user: Patient, foe: Fighter, feet: int
) -> Result | None:
    """None if the way is refused."""
    with Match(rulebook, user.fighter, foe, feet).begun() as sparring:
        return _harm_in(sparring, way, user)


def _harm_in(sparring: Sparring, way: Way, user: Patient) -> Result | None:
    actor, victim = sparring.actor, sparring.foe
    user.put_on(actor)
    command, turn = way.on(actor, victim, square_of(victim)), sparring.fight.scene[Turn]
    estimator = Estimator(sparring)
    if (glance := estimator.glance(command)) is None:
        return None
    cost = cost_between(turn, glance.left)
    life, conditions, loaded = life_of(victim), condition_names(victim), sparring.rounds_loaded
    with sparring.supposing():
        sparring.dice.start(None, luck=_LUCKY)
        sparring.accepts(command)
        wounds, gives = life_of(victim) < life, condition_names(victim) - conditions
        shots = loaded - sparring.rounds_loaded
        if is_endless(sparring, command, cost) and (wounds or not gives):
            return None
    steadied = _steadied(estimator, glance) if shots else glance
    gain = estimator.estimate(steadied).gain
    if gives and not wounds:
        return Result(cost, edge=gain, gives=gives)
    return Result(cost, gain, shots=shots, first=steadied.first)


def _steadied(estimator: Estimator, plain: Glance) -> Glance:
    """The same after the action that most betters its chance, if any does."""
    sparring, best = estimator.sparring, plain
    for first in list(preparations(sparring.actor, sparring.foe)) if plain.chance else ():
        glance = None if hasattr(first, "target") else estimator.glance(plain.command, first)
        if glance and glance.left != plain.left and (glance.chance or 0) > (best.chance or 0):
            best = glance
    return best


@lru_cache(MOST_KEPT)
def spread_of(rulebook: Rulebook, way: Way, user: Fighter) -> tuple[int, int]:
    """How far from its user a way with no aim does anything to a foe, and how far to an ally."""
    with Match(rulebook, user, user, SQUARE).begun() as sparring:
        return _spread_in(sparring, way)


def _spread_in(sparring: Sparring, way: Way) -> tuple[int, int]:
    actor, other = sparring.actor, sparring.foe

    def touches(feet: int) -> bool:
        with sparring.supposing():
            sparring.stand_apart(feet)
            start = sparring.mark
            sparring.dice.start(None, luck=_LUCKY)
            if not sparring.accepts(way.command(actor)):
                return False
            # An opening that it gives is no effect on the one who takes it.
            is_named = any(each.target == other.name for each in sparring.fight.events)
            written = sparring.fight.world.journal[start:]
            return is_named and any(each[0].path[:2] == other.path for each in written)

    def farthest() -> int:
        return next(filter(touches, (_FAR_OFF, *_SPREADS))) if touches(SQUARE) else 0

    on_foes = farthest()
    other.change(Creature, side=ACTOR)
    return on_foes, farthest()


def barrages_of(actor: Entity) -> list[Barrage]:
    """Those of its weapons that it could use now, if it held them and they were loaded."""
    weapons = actor.owned(WEAPON)
    # Only a weapon with a range can be aimed at a square.
    if not any(each[Weapon].range for each in weapons.values()):
        return []
    found = _barrages(actor.fight.rulebook, likeness_of(actor))
    return [each for each in found if USELESS not in weapons[each.weapon].marks]


@lru_cache(MOST_KEPT)
def _barrages(rulebook: Rulebook, likeness: Likeness) -> tuple[Barrage, ...]:
    unarmed = Fighter(likeness, ())
    match = Match(rulebook, unarmed, unarmed, SQUARE)
    with match.begun() as sparring:
        return tuple(_barrages_in(match, sparring.actor))


def _barrages_in(match: Match, owner: Entity) -> Iterator[Barrage]:
    likeness = match.actor.likeness
    for weapon in owner.owned(WEAPON).values():
        arms = range(len(owner[Body].arms) * (not weapon[Weapon].natural))
        grip = tuple(weapon.name if arm < weapon[Weapon].hands else "" for arm in arms)
        user, radius = Patient(likeness, grip), max(BLAST_RADIUS.answers(weapon), default=0)
        has_a_way = not radius
        for way, usage, rule in square_attacks(owner, weapon):
            if any(_is_legal(match._replace(actor=user.fighter, feet=it), way) for it in BANDS):
                spare = has_a_way and not (usage.catches or usage.radius)
                spread = usage.radius or radius
                yield Barrage(way, usage, rule, weapon.name, user, spread, spare)
                has_a_way = True


def _is_legal(match: Match, way: Way) -> bool:
    with match.begun() as sparring:
        return sparring.accepts(way.on(sparring.actor, sparring.foe, square_of(sparring.foe)))
