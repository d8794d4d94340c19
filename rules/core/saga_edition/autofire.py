"""Autofire as an area attack."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta

from vambrace.rules.core.firearms.areas import Blast, stated_in
from vambrace.rules.core.saga_edition.area_attack import IN_AREA, area_attack_on, standing_foes
from vambrace.rules.kit.actions import COMMAND, Action, Usage, declares, spend
from vambrace.rules.kit.advice import AREA_AIMED, OPTIONS, Aim, AimedArea
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_BONUS, ATTACK_OPTION, Attack, Strike
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rule, any_of
from vambrace.rules.kit.conditions import GONE, declare_condition, impose, lift
from vambrace.rules.kit.gear import ready_weapons
from vambrace.rules.kit.measures import Positive
from vambrace.rules.kit.movement import MOVE_STARTED, Journey
from vambrace.rules.kit.space import (
    Degree,
    Emanation,
    Position,
    Unplaced,
    can_see,
    cover_between,
    diagonals_of,
    near,
    side_of,
)
from vambrace.rules.kit.turns import TURN_ENDED

BRACED = declare_condition(
    "braced", "Has braced its weapon, which lessens the penalty for autofire.", ailment=False
)
_ONLY = "autofire-only"
AUTOMATIC = any_of("automatic", _ONLY)


class Brace(Action, frozen=True, tag="brace"):
    """Steady a weapon that has only autofire."""


def autofire_at(shooter: Entity, weapon: Entity, foe: Entity) -> Attack:
    return area_attack_on(shooter, weapon, foe, "autofire")


def autofire_options(shooter: Entity) -> Iterator[Action]:
    for weapon in ready_weapons(shooter):
        for foe in standing_foes(shooter) if weapon.marks & AUTOMATIC else ():
            yield autofire_at(shooter, weapon, foe)


def autofire_area(shooter: Entity, at: Position, side: int) -> Position:
    """The block of squares that runs from `at` away from the shooter, and else east or south."""
    if isinstance(at, Unplaced):
        return at
    across, down = side_of(at, shooter[Position])
    back = side - 1
    return Position(at.x - back * (across < 0), at.y - back * (down < 0), at.elevation, side)


def swept(shooter: Entity, at: Position, side: int) -> list[Entity]:
    area = autofire_area(shooter, at, side)
    inside = stated_in(area) if isinstance(area, Unplaced) else near(shooter.fight, area, 0)
    return [
        each
        for each in inside
        if each is not shooter and GONE not in each.marks and can_see(shooter, each)
    ]


def sprayed(rule: Any, shooter: Entity, at: Position) -> list[Entity]:
    """For the usage of a rule whose area has a `side`."""
    return swept(shooter, at, rule.side)


def aimed_spray(aim: Aim, side: int) -> Iterator[AimedArea]:
    if aim.at:
        block = Emanation(autofire_area(aim.actor, aim.at, side), 0, diagonals_of(aim.fight))
        yield AimedArea(block, swept(aim.actor, aim.at, side).__contains__)


class Autofire(Rule, frozen=True):
    """With the option `autofire`, an automatic weapon spends 10 shots on a 2 by 2 area, at -5.

    Two swift actions brace an `autofire-only` weapon, which makes it -2.
    """

    id = "core.autofire"
    needs = ("core.area-attack",)
    ruling = (
        "The area runs from the square named away from the shooter, and else east or south. "
        "Cover is judged from the shooter. A brace lasts until a move, or the end of the turn."
    )

    penalty: int = -5
    braced_penalty: int = -2
    brace_swifts: Annotated[int, Meta(ge=0, le=3)] = 2
    shots: Positive = 10
    side: Annotated[int, Meta(ge=1, le=10)] = 2
    """Squares across."""

    @ATTACK_OPTION.entry("autofire")
    @declares(
        Usage(
            "Spray an area with automatic fire.", targets="square", catches=sprayed, when=AUTOMATIC
        )
    )
    def open_up(self, strike: Strike) -> None:
        if not strike.traits & AUTOMATIC:
            strike.fight.reject("wrong-weapon", "{weapon} has no autofire", weapon=strike.weapon)
        strike.rounds = self.shots

    @ATTACK_ALLOWED.forbids(when=_ONLY, unless="autofire")
    def no_single_shots(self, strike: Strike) -> Objection:
        return Reason("{weapon} has only autofire", weapon=strike.weapon)

    @ATTACK_BONUS.adds(when="autofire")
    def autofire(self, strike: Strike) -> int:
        braced = BRACED.name in strike.actor.marks and _ONLY in strike.traits
        return self.braced_penalty if braced else self.penalty

    @IN_AREA.offers(when="autofire")
    def sweep(self, strike: Strike) -> Iterator[tuple[Entity, Degree]]:
        for victim in swept(strike.actor, strike.at, self.side):
            yield victim, cover_between(strike.actor, victim[Position])

    @COMMAND.handles(Brace)
    @declares(Usage())
    def brace(self, actor: Entity, command: Brace) -> None:
        if BRACED.name in actor.marks:
            actor.fight.reject("no-change", "{actor} is braced already", actor=actor)
        if not any(_ONLY in weapon.marks for weapon in ready_weapons(actor)):
            actor.fight.reject("wrong-weapon", "only an autofire-only weapon can be braced")
        for _ in range(self.brace_swifts):
            spend(actor, "swift")
        impose(actor, BRACED)

    @MOVE_STARTED.reacts(actor=BRACED.name)
    def move_off(self, journey: Journey) -> None:
        lift(journey.actor, BRACED)

    @TURN_ENDED.reacts(when=BRACED.name)
    def relax(self, creature: Entity) -> None:
        lift(creature, BRACED)

    @AREA_AIMED.offers(when="autofire", unless=Blast)
    def aimed(self, aim: Aim) -> Iterator[AimedArea]:
        return aimed_spray(aim, self.side)

    @OPTIONS.offers()
    def squares(self, creature: Entity) -> Iterator[Action]:
        return autofire_options(creature)
