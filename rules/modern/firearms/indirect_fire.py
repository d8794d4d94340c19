"""Fire that arcs over walls."""

from collections.abc import Iterator

from msgspec import Struct

from vambrace.rules.core.defense.public import misses_by_chance
from vambrace.rules.core.firearms.public import (
    AREA_FILLED,
    SQUARE_ATTACKED,
    Area,
    Blast,
    Shelling,
    damage_area,
    deal_area_damage,
    hits_square,
    roll_area_damage,
    scatter,
)
from vambrace.rules.core.saga_edition.public import (
    AUTOMATIC,
    area_attack_on,
    square_of,
    standing_foes,
)
from vambrace.rules.kit.actions import Action, Usage, combatants, declares
from vambrace.rules.kit.advice import OPTIONS, TACTICS, Opening
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_OPTION,
    LOBBED,
    Attack,
    Strike,
)
from vambrace.rules.kit.basics import (
    NO_MARKS,
    Component,
    Entity,
    Fight,
    Objection,
    Poll,
    Reason,
    Rule,
    any_of,
    combined,
)
from vambrace.rules.kit.conditions import GONE
from vambrace.rules.kit.creatures import COMBATANT, ZoneFields
from vambrace.rules.kit.gear import WEAPON, Weapon, held_weapons, ready_weapons
from vambrace.rules.kit.measures import ROUND, Count, Name
from vambrace.rules.kit.movement import SQUARE_ENTERED, Journey
from vambrace.rules.kit.space import ZONE, Position, Zone, board_of, has_map
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer
from vambrace.rules.modern.rounds.declarations import (
    DECLARABLE,
    Declarable,
    Declared,
    declare_ahead,
)
from vambrace.rules.modern.training.untrained import MANEUVER

INDIRECT = "indirect"
_LIFTS = "barrage-lifts"

SPOTTERS = Poll[Opening, Entity]("spotters", "Who directs `actor`'s indirect fire at `target`.")


class Roof(ZoneFields, frozen=True, tag="roof"):
    roofed: bool
    """Indirect fire can neither leave nor enter it."""


class Barrage(Struct, frozen=True):
    shooter: str
    weapon: str
    area: Area
    amount: int


class Barrages(Component, frozen=True, tag="barrages"):
    """The indirect fire that a creature could still walk into."""

    fleeting = per_fight = True

    falling: tuple[Barrage, ...]


def _set_barrages(creature: Entity, falling: list[Barrage]) -> None:
    if falling:
        creature.set(Barrages(tuple(falling)))
    elif Barrages in creature:
        creature.remove(Barrages)


def _barrages(creature: Entity) -> tuple[Barrage, ...]:
    return creature[Barrages].falling if Barrages in creature else ()


def _is_roofed(fight: Fight, at: Position) -> bool:
    zones = fight.scene.owned(ZONE).values()
    return any(
        Roof in each and each[Roof].roofed and each[Zone].holds(at.x, at.y) for each in zones
    )


def is_spotted(strike: Strike, target: Entity) -> bool:
    opening = Opening(strike.fight, strike.actor, target, NO_MARKS, strike.weapon)
    return next(SPOTTERS.answers(opening), None) is not None


def _lob(shooter: Entity, weapon: Entity, foe: Entity) -> Attack:
    return area_attack_on(shooter, weapon, foe, INDIRECT)


def _require_open_sky(strike: Strike) -> None:
    fight = strike.fight
    if _is_roofed(fight, strike.actor[Position]) or _is_roofed(fight, strike.at):
        fight.reject("no-line", "a roof is in the way")
    if board_of(fight).ground((strike.at.x, strike.at.y)).solid:
        fight.reject("no-line", "that square is solid")


class IndirectFire(Rule, frozen=True):
    """With the option `indirect`, a shot arcs over walls `at` a square, at -8. A miss scatters.

    A single shot misses whoever is there half the time. Whoever enters the area before the
    shooter's next turn runs the same risk as those who were in it.
    """

    id = "modern.indirect-fire"
    rolls_for = ("scatter", "miss-chance")
    reads = ("trait:arcing",)
    needs = ("core.area-saves",)
    ruling = (
        "It takes a weapon that is thrown, `arcing` or a bow, or else `burst` or `autofire`, and "
        "neither end may be in a zone that is `roofed`. It is always rolled, against the square's "
        "defense. A burst covers one square, and a Reflex save avoids it; like autofire, it is "
        "lost on a miss. Each creature faces each shot once. An `indirect-only` weapon, such as "
        "a mortar, fires no other way. With no map, a single shot that misses falls on nobody, "
        "and nobody enters the area later."
    )

    penalty: int = -8
    miss_chance: Count = 50
    burst_dc: int = 15
    near_increments: Count = 3
    """Within these a single shot scatters one square, and beyond them two."""
    arcing_skills: tuple[Name, ...] = ("bows",)

    def _arcs(self, weapon: Entity) -> bool:
        by_make = not weapon.marks.isdisjoint(("thrown", "arcing", "indirect-only"))
        return by_make or weapon[Weapon].skill in self.arcing_skills

    def _can_lob(self, weapon: Entity) -> bool:
        return self._arcs(weapon) or bool(weapon.marks & AUTOMATIC)

    @DECLARABLE.offers()
    def declarable(self, creature: Entity) -> list[Declarable]:
        return [Declarable(INDIRECT, fits=self._can_lob)]

    @ATTACK_OPTION.entry(INDIRECT)
    @declares(Usage("Lob the shot over what is in the way.", targets="square", when="ranged"))
    def elevate(self, strike: Strike) -> None:
        fight, automatic = strike.fight, strike.options.keys() & {"autofire", "burst"}
        if "ranged" not in strike.traits or not (automatic or self._arcs(strike.weapon)):
            fight.reject("wrong-weapon", "{weapon} cannot fire in a high arc", weapon=strike.weapon)
        if "at-square" not in strike.traits:
            if strike.aim is not None or not is_spotted(strike, strike.target):
                fight.reject(
                    "no-spotter", "indirect fire is aimed `at` a square, or at a spotted foe"
                )
            strike.at, strike.target = square_of(strike.target), fight.scene
        if has_map(fight):
            _require_open_sky(strike)
        strike.add_traits("at-square", LOBBED, MANEUVER)

    @ATTACK_ALLOWED.forbids(when="indirect-only", unless=LOBBED)
    def no_flat_shots(self, strike: Strike) -> Objection:
        return Reason("{weapon} fires only with the option `indirect`", weapon=strike.weapon)

    @ATTACK_BONUS.adds(when=LOBBED)
    def indirect_fire(self, strike: Strike) -> int:
        return self.penalty

    @SQUARE_ATTACKED.reacts(when=(LOBBED, "burst"), unless=Blast)
    def drop_a_burst(self, strike: Strike) -> None:
        if hits_square(strike):
            damage_area(strike, Area(strike.at, self.burst_dc))

    @SQUARE_ATTACKED.reacts(when=LOBBED, unless=any_of(Blast, "autofire", "burst"))
    def drop_a_shot(self, strike: Strike) -> None:
        if not hits_square(strike):
            if not has_map(strike.fight):
                return
            strike.at, _ = scatter(strike, self.near_increments)
        area = Area(strike.at, None)
        amount = roll_area_damage(strike, area)
        for victim in area.catches(strike.fight):
            self._risk(strike, victim, area, amount)

    def _risk(self, strike: Strike, victim: Entity, area: Area, amount: int) -> None:
        missed = area.dc is None and misses_by_chance(strike, self.miss_chance, victim)
        if not missed:
            deal_area_damage(strike, victim, area, amount, area.cover_of(victim))

    @AREA_FILLED.reacts(when=LOBBED)
    def keep_falling(self, shelling: Shelling) -> None:
        fight, shooter = shelling.fight, shelling.actor
        if not has_map(fight):
            return
        barrage = Barrage(shooter.name, shelling.strike.weapon.name, shelling.area, shelling.amount)
        inside = shelling.area.catches(fight)
        for each in combatants(fight):
            if each not in inside and GONE not in each.marks:
                _set_barrages(each, [*_barrages(each), barrage])
                start_timer(each, _LIFTS, ROUND, shooter.name, anchor=shooter)

    @TIMER_DUE.entry(_LIFTS)
    def lift_fire(self, alarm: Alarm) -> None:
        others = [each for each in _barrages(alarm.actor) if each.shooter not in alarm.timer.detail]
        _set_barrages(alarm.actor, others)

    @SQUARE_ENTERED.reacts(actor=Barrages)
    def walk_into_it(self, journey: Journey) -> None:
        fight, mover = journey.fight, journey.actor
        entered = [each for each in _barrages(mover) if mover in each.area.catches(fight)]
        if entered:
            _set_barrages(mover, [each for each in _barrages(mover) if each not in entered])
        for barrage in entered:
            shooter = fight.scene.owned(COMBATANT).get(barrage.shooter)
            weapon = shooter.owned(WEAPON).get(barrage.weapon) if shooter else None
            if shooter and weapon:
                traits = combined(weapon.marks, "attack", "ranged", "at-square", LOBBED)
                at, damage = barrage.area.block, weapon[Weapon].damage
                strike = Strike(fight, shooter, fight.scene, traits, weapon, at, damage)
                self._risk(strike, mover, barrage.area, barrage.amount)

    @OPTIONS.offers()
    def squares(self, creature: Entity) -> Iterator[Action]:
        for weapon in filter(self._arcs, ready_weapons(creature)):
            for foe in standing_foes(creature):
                yield _lob(creature, weapon, foe)

    @TACTICS.offers(when=Declared, stage="urgent")
    def plan_to_lob(self, creature: Entity) -> Iterator[Action]:
        """A shell that may have to be lobbed next round must be declared in this one."""
        if any(Blast in each and self._arcs(each) for each in held_weapons(creature)):
            yield from declare_ahead(creature, INDIRECT)
