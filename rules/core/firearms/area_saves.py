"""Area attacks that hit a square, and leave those in the area a Reflex save."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from vambrace.rules.core.defense.cover import reflex_save
from vambrace.rules.core.firearms.areas import Blast, blast_cover, caught_in, stated_in
from vambrace.rules.core.saga_edition.area_attack import AreaWeapons
from vambrace.rules.core.saga_edition.autofire import (
    AUTOMATIC,
    aimed_spray,
    autofire_area,
    autofire_options,
    sprayed,
    swept,
)
from vambrace.rules.kit.actions import Action, Usage, declares
from vambrace.rules.kit.advice import AREA_AIMED, OPTIONS, Aim, AimedArea
from vambrace.rules.kit.attacks import (
    AREA_ATTACK,
    ATTACK_BONUS,
    ATTACK_OPTION,
    LOBBED,
    Strike,
    deliver,
    roll_attack,
    roll_damage,
)
from vambrace.rules.kit.basics import Entity, Event, Fight, Moment, Rule, Situation, Tally
from vambrace.rules.kit.conditions import GONE
from vambrace.rules.kit.measures import Positive
from vambrace.rules.kit.space import Degree, Position, Unplaced, cover_between, diagonals_of, near


class Area(Struct, frozen=True):
    """The squares within `reach` of a block, and what it takes to escape harm there."""

    block: Position
    dc: int | None
    """Of the Reflex save, if there is one."""
    saved_percent: int = 0
    """What a passed save leaves of the damage."""
    reach: int = 0
    source: Position | None = None
    """The square that it spreads from. With none, it falls from above."""

    def catches(self, fight: Fight) -> list[Entity]:
        if isinstance(self.block, Unplaced):
            return stated_in(self.block)
        if self.source is None:
            return [each for each in near(fight, self.block, 0) if GONE not in each.marks]
        # The block around a corner has used up the first diagonal.
        first, second = diagonals_of(fight)
        source = self.source.x, self.source.y
        return caught_in(fight, self.block, self.reach, (second, first), source)

    def cover_of(self, victim: Entity) -> Degree:
        if self.source is None:
            return "none"
        return blast_cover(self.source, victim)


class Shelling(Situation, eq=False):
    """`strike` has filled `area` with `amount` of damage. Traits: the strike's."""

    strike: Strike
    area: Area
    amount: int


SQUARE_DEFENSE = Tally[Strike]("square-defense", "The number that hits a square.")
SQUARE_ATTACKED = Moment[Strike]("square-attacked", "Rolls one kind of attack on a square.")
AREA_FILLED = Moment[Shelling]("area-filled", "An area attack is about to harm those inside.")


class InArea(Event, tag="in-area"):
    told = "{target} is in the area."


def deal_area_damage(
    strike: Strike, victim: Entity, area: Area, amount: int, cover: Degree
) -> None:
    """Deal an area's damage to one who is in it, after a Reflex save if it allows one."""
    strike.fight.emit(InArea(actor=strike.actor.name, target=victim.name))
    traits = strike.traits
    if area.dc is not None and area.saved_percent:
        strike.add_traits("reflex-half")
    if area.dc is not None and reflex_save(victim, area.dc, cover):
        amount = amount * area.saved_percent // 100
        strike.add_traits("saved")
    if amount:
        deliver(strike, victim, amount)
    strike.traits = traits


def roll_area_damage(strike: Strike, area: Area) -> int:
    """Roll the damage that fills an area."""
    fight, amount = strike.fight, roll_damage(strike)
    AREA_FILLED.fire(
        Shelling(fight, strike.actor, fight.scene, strike.traits, strike, area, amount)
    )
    return amount


def damage_area(strike: Strike, area: Area) -> None:
    """Announce an area's damage, and deal it to all whom it catches."""
    amount = roll_area_damage(strike, area)
    for victim in area.catches(strike.fight):
        deal_area_damage(strike, victim, area, amount, area.cover_of(victim))


def hits_square(strike: Strike) -> bool:
    """Roll an attack against a square, and return whether it hit."""
    return roll_attack(strike, SQUARE_DEFENSE.tally(strike, []))


class AreaSaves(AreaWeapons, frozen=True):
    """An area attack is aimed `at` a square, whose defense is 10. Those caught save by Reflex."""

    id = "core.area-saves"
    ruling = (
        "Damage is rolled once, is never critical, and strikes no one part, so a suit of armor "
        "applies wherever it is worn."
    )
    stray = 10

    defense: int = 10

    @AREA_ATTACK.owns()
    def resolve(self, strike: Strike) -> None:
        SQUARE_ATTACKED.fire(strike)

    @SQUARE_DEFENSE.adds()
    def square(self, strike: Strike) -> int:
        return self.defense


class RakingFire(Rule, frozen=True):
    """With the option `autofire`, an automatic weapon spends 10 rounds on a 10 by 10 ft area.

    It takes -4 without the feat `advanced-firearms-proficiency`. On a hit, each creature there
    takes the weapon's damage unless it passes a Reflex save of DC 15.
    """

    id = "core.raking-fire"
    rolls_for = ("reflex",)
    needs = ("core.area-saves",)
    ruling = (
        "The area runs from the square named away from the shooter, and else east or south. "
        "Cover is judged from the shooter. Where maneuvers take training, this is one."
    )

    penalty: int = -4
    rounds: Positive = 10
    dc: int = 15
    side: Annotated[int, Meta(ge=1, le=10)] = 2
    """Squares across."""

    @ATTACK_OPTION.entry("autofire")
    @declares(
        Usage(
            "Spray an area with automatic fire.",
            targets="square",
            catches=sprayed,
            when=("ranged", AUTOMATIC),
        )
    )
    def open_up(self, strike: Strike) -> None:
        if not strike.traits & AUTOMATIC or "ranged" not in strike.traits:
            strike.fight.reject("wrong-weapon", "{weapon} has no autofire", weapon=strike.weapon)
        strike.rounds = self.rounds
        strike.add_traits("maneuver")

    @ATTACK_BONUS.adds(when="autofire", unless_actor="feat:advanced-firearms-proficiency")
    def autofire(self, strike: Strike) -> int:
        return self.penalty

    @SQUARE_ATTACKED.reacts(when="autofire", unless=Blast)
    def sweep(self, strike: Strike) -> None:
        if not hits_square(strike):
            return
        shooter = strike.actor
        area = Area(autofire_area(shooter, strike.at, self.side), self.dc)
        if LOBBED in strike.traits:
            damage_area(strike, area)
            return
        amount = roll_area_damage(strike, area)
        for victim in swept(shooter, strike.at, self.side):
            deal_area_damage(strike, victim, area, amount, cover_between(shooter, victim[Position]))

    @AREA_AIMED.offers(when="autofire", unless=Blast)
    def aimed(self, aim: Aim) -> Iterator[AimedArea]:
        return aimed_spray(aim, self.side)

    @OPTIONS.offers()
    def squares(self, creature: Entity) -> Iterator[Action]:
        return autofire_options(creature)
