"""Learning the range to a target, by shooting or with an instrument."""

from typing import ClassVar

from msgspec.structs import replace

from vambrace.rules.core.attacks.public import lack_of_training
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Cost,
    Usage,
    declares,
    find_combatant,
    knows_of,
    spend,
)
from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_ENDED, ATTACK_OPTION, Strike
from vambrace.rules.kit.basics import Bonus, Component, Entity, Event, Rule
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.gear import Weapon, has_item
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.space import can_see, near
from vambrace.rules.modern.armor.protection import ENERGY
from vambrace.rules.modern.rounds.declarations import DECLARABLE, Declarable
from vambrace.rules.modern.training.untrained import MANEUVER

RANGING = "ranging"
_FLYING = ("ballistic", "thrown", "arcing")
"""Traits that tell a missile from a beam, whatever damage it does."""


class KnownRange(Component, frozen=True):
    """On a target: the points of range penalty that each side has learned to make up for."""

    fleeting = per_fight = True

    points: dict[str, int]


class Bracketed(KnownRange, frozen=True, tag="bracketed"):
    """By ranging shots."""


class RangeMeasured(KnownRange, frozen=True, tag="range-measured"):
    """By a rangefinder."""

    by: dict[str, tuple[str, ...]] = {}
    """Who of each side has measured it."""


class FindRange(Action, frozen=True, tag="find-range"):
    """Measure the distance to a combatant with a rangefinder, and tell one's allies."""

    target: str


class RangeFound(Event, tag="range-found"):
    points: int
    told = "{actor} has the range to {target}, for up to {points} off the range penalty."
    public = None


def _aimed_at(strike: Strike) -> list[Entity]:
    if "at-square" not in strike.traits:
        return [strike.target]
    return [each for each in near(strike.fight, strike.at, 0) if knows_of(strike.actor, each)]


def _flies_unguided(weapon: Entity) -> bool:
    beam = weapon.marks & ENERGY and weapon.marks.isdisjoint(_FLYING)
    return weapon[Weapon].range > 0 and "guided" not in weapon.marks and not beam


class Ranging(Rule, frozen=True):
    """A way to ease the range penalty for a whole side. No two of them stack."""

    needs = ("core.range",)
    kept_in: ClassVar[type[KnownRange]]

    def known(self, actor: Entity, target: Entity) -> int:
        known = target.get(self.kept_in)
        return known.points.get(actor[Creature].side, 0) if known else 0

    def learn(self, actor: Entity, target: Entity, points: int) -> None:
        before = target.get(self.kept_in) or self.kept_in({})
        target.set(replace(before, points={**before.points, actor[Creature].side: points}))
        actor.fight.emit(RangeFound(points, actor=actor.name, target=target.name))

    def usable(self, strike: Strike, target: Entity) -> int:
        return self.known(strike.actor, target)

    def relief(self, strike: Strike) -> Bonus:
        penalty = -sum(each.value for each in strike.modifiers if each.rule == "core.range")
        known = max((self.usable(strike, each) for each in _aimed_at(strike)), default=0)
        return Bonus(max(0, min(known, penalty)), "known-range", RANGING)


class RangingShots(Ranging, frozen=True):
    """A shot with the option `ranging` takes 2 off later range penalties on a hit, 1 on a miss."""

    id = "modern.ranging-shots"
    reads = ("trait:ballistic", "trait:arcing", "trait:guided")
    ruling = (
        "Any missile that is not `guided` will do, an arrow too; an energy beam will not. Misses "
        "add up, to 2 at most. It holds for the shooter's whole side against that target, or its "
        "square, for the rest of the fight."
    )
    kept_in = Bracketed

    on_hit: Count = 2
    on_miss: Count = 1
    most: Count = 2

    @DECLARABLE.offers()
    def declarable(self, creature: Entity) -> list[Declarable]:
        return [Declarable(RANGING, fits=_flies_unguided)]

    @ATTACK_OPTION.entry(RANGING)
    @declares(Usage("Fire a shot to find the range.", when="ranged"))
    def watch_the_fall(self, strike: Strike) -> None:
        if "ranged" not in strike.traits or not _flies_unguided(strike.weapon):
            strike.fight.reject(
                "wrong-weapon", "{weapon} fires no ranging shots", weapon=strike.weapon
            )
        strike.add_traits(MANEUVER)

    @ATTACK_ENDED.reacts(when=(RANGING, MANEUVER), after="modern.malfunction")
    def correct(self, strike: Strike) -> None:
        gain = self.on_hit if strike.hit else self.on_miss
        for target in _aimed_at(strike):
            points = min(self.most, self.known(strike.actor, target) + gain)
            self.learn(strike.actor, target, points)

    @ATTACK_BONUS.adds(
        when="ranged",
        unless="at-square",
        target=Bracketed,
        stage="final",
        after="modern.rangefinder",
    )
    @ATTACK_BONUS.adds(when="at-square", stage="final")
    def ranging_shots(self, strike: Strike) -> Bonus:
        return self.relief(strike)


class Rangefinder(Ranging, frozen=True):
    """With a `rangefinder`, `find-range` spends a full round to take 2 off range penalties."""

    id = "modern.rangefinder"
    reads = ("trait:rangefinder",)
    ruling = (
        "It holds for the user's whole side against that target, or its square, for the rest of "
        "the fight, and does not stack with ranging shots. An untrained shooter gains only from an "
        "ally's measurement."
    )
    kept_in = RangeMeasured

    points: Count = 2
    cost: Cost = "full"

    @COMMAND.handles(FindRange)
    @declares(Usage(targets="others", needs=lambda actor: has_item(actor, "rangefinder")))
    def find_range(self, actor: Entity, command: FindRange) -> None:
        fight, target = actor.fight, find_combatant(actor, command.target)
        if not has_item(actor, "rangefinder"):
            fight.reject("no-item", "{actor} has no rangefinder", actor=actor)
        if target is actor or not can_see(actor, target):
            fight.reject("no-line", "{actor} has no line to {target}", actor=actor, target=target)
        spend(actor, self.cost)
        self.learn(actor, target, self.points)
        by, side = target[RangeMeasured].by, actor[Creature].side
        measurers = tuple(sorted({*by.get(side, ()), actor.name}))
        target.change(RangeMeasured, by={**by, side: measurers})

    def usable(self, strike: Strike, target: Entity) -> int:
        """The untrained gain from an ally's word, and not from a device of their own."""
        actor, weapon, measured = strike.actor, strike.weapon, target.get(RangeMeasured)
        own = measured and measured.by.get(actor[Creature].side) == (actor.name,)
        if own and lack_of_training(actor, weapon[Weapon].skill, weapon):
            return 0
        return self.known(actor, target)

    @ATTACK_BONUS.adds(when="ranged", unless="at-square", target=RangeMeasured, stage="final")
    @ATTACK_BONUS.adds(when="at-square", stage="final")
    def rangefinder(self, strike: Strike) -> Bonus:
        return self.relief(strike)
