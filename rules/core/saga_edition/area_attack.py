"""One attack roll against everyone in an area."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from msgspec.structs import replace

from vambrace.rules.core.firearms.areas import Blast, blast_cover, caught_in, use_up
from vambrace.rules.kit.actions import Action, are_allies, combatants, is_hidden
from vambrace.rules.kit.advice import BLAST_RADIUS, BLAST_STRAY, OPTIONS
from vambrace.rules.kit.attacks import (
    AREA_ATTACK,
    ATTACK_ALLOWED,
    ATTACK_OUTCOME,
    DEFENSE,
    LOBBED,
    Attack,
    Strike,
    deliver,
    roll_attack,
    roll_damage,
)
from vambrace.rules.kit.basics import (
    Component,
    Entity,
    Event,
    Modifier,
    Moment,
    Objection,
    Poll,
    Reason,
    Rule,
    Situation,
    any_of,
)
from vambrace.rules.kit.conditions import OUT
from vambrace.rules.kit.gear import ready_weapons
from vambrace.rules.kit.movement import THREAT_ALLOWED, Threat
from vambrace.rules.kit.space import DEGREES, Degree, Position, has_map

Share = Literal["full", "half", "none"]

IN_AREA = Poll[Strike, tuple[Entity, Degree]](
    "in-area", "Whom an attack on a square catches, each with the cover that it has."
)


class Caught(Situation, eq=False):
    """`target` is in the area of `strike`, which is judged against it. Traits: the strike's."""

    strike: Strike
    share: Share


AREA_SHARE = Moment[Caught]("area-share", "A victim's share of the damage, which may be lowered.")


class CaughtInArea(Event, tag="caught-in-area"):
    outcome: str
    share: str
    defense: int
    defense_modifiers: list[Modifier]
    told = (
        "{target} is in the area[, with Defense {defense}[ ({defense_modifiers})]] "
        "→ {outcome}, damage: {share}."
    )
    public = ("outcome", "share")
    for_target = ("defense", "defense_modifiers")


def standing_foes(creature: Entity) -> list[Entity]:
    """Its foes who are neither out of the fight nor hidden."""
    return [
        each
        for each in combatants(creature.fight)
        if not are_allies(creature, each) and OUT not in each.marks and not is_hidden(each)
    ]


def square_of(creature: Entity) -> Position:
    """Its position, as one square whatever its size."""
    at = creature[Position]
    return Position(at.x, at.y, at.elevation) if has_map(creature.fight) else at


def area_attack_on(attacker: Entity, weapon: Entity, foe: Entity, *options: str) -> Attack:
    """An attack on the foe's square, or with no map on an area that catches the foe."""
    attack = Attack(attacker.name, None, weapon.name, options=list(options) or None)
    at = foe.get(Position)
    return replace(attack, at=(at.x, at.y)) if at else replace(attack, targets=[foe.name])


class Bombardier(Component, frozen=True, tag="bombardier"):
    """No rule reads it. Stored fights have it on those who have had a weapon with a `radius`."""


class AreaWeapons(Rule, frozen=True):
    """How area weapons are aimed, whichever way they harm."""

    stray: ClassVar[int] = 0
    """The feet by which a blast may miss its square."""

    @ATTACK_ALLOWED.forbids(when="at-square", unless=any_of(Blast, "autofire", LOBBED))
    def no_area(self, strike: Strike) -> Objection:
        return Reason(
            "{weapon} cannot attack a square that way; give a `target`", weapon=strike.weapon
        )

    @ATTACK_ALLOWED.forbids(when=any_of(Blast, "autofire"), unless="at-square")
    def no_square(self, strike: Strike) -> str:
        if not has_map(strike.fight):
            return "an area attack has no one `target`; give `targets`"
        return "an area attack is aimed at a square; give `at`"

    @BLAST_RADIUS.offers(when=Blast)
    def radius_of(self, weapon: Entity) -> list[int]:
        return [weapon[Blast].radius]

    @BLAST_STRAY.offers(when=Blast)
    def stray_of(self, weapon: Entity) -> list[int]:
        return [self.stray]

    @THREAT_ALLOWED.forbids(when=Blast)
    def too_close(self, threat: Threat) -> str:
        return "an area weapon"

    @OPTIONS.offers()
    def squares(self, creature: Entity) -> Iterator[Action]:
        for weapon in ready_weapons(creature):
            for foe in standing_foes(creature) if Blast in weapon else ():
                yield area_attack_on(creature, weapon, foe)


class AreaAttack(AreaWeapons, frozen=True):
    """A weapon with a `radius` attacks a square. One roll, which must reach 10, meets each defense.

    A hit deals full damage and a miss half, or none behind cover. It is never a critical hit.
    """

    id = "core.area-attack"
    ruling = (
        "Walls stop a blast, and cover is judged from its centre. A roll below 10 harms nobody. "
        "Damage is rolled once. A thrown weapon is used up."
    )

    least: int = 10

    @AREA_ATTACK.owns()
    def resolve(self, strike: Strike) -> None:
        caught = list(IN_AREA.answers(strike))
        on_target = roll_attack(strike, self.least) or strike.total >= self.least
        if Blast in strike.traits:
            use_up(strike)
        if not on_target:
            return
        amount = roll_damage(strike)
        # All are judged before any is hurt, since one's fall must not change another's lot.
        shares = [(victim, self._judge(strike, victim, cover)) for victim, cover in caught]
        for victim, share in shares:
            if share != "none":
                deliver(strike, victim, amount if share == "full" else amount // 2)

    def share(self, against: Strike, centre: Position) -> Share:
        """How much of the damage falls on the target of `against`."""
        return "full" if against.hit else "half" if against.cover == "none" else "none"

    def _judge(self, strike: Strike, victim: Entity, cover: Degree) -> Share:
        cover = min(cover, "nine-tenths", key=DEGREES.index)
        against = replace(strike, target=victim, at=victim[Position], cover=cover)
        against.drop_traits("cover")
        if cover != "none":
            against.add_traits("cover")
        terms: list[Modifier] = []
        against.defense = DEFENSE.tally(against, terms)
        against.hit = ATTACK_OUTCOME.run(against)
        share = self.share(against, strike.at)
        event = CaughtInArea("hit" if against.hit else "miss", share, against.defense, terms)
        event.actor, event.target = strike.actor.name, victim.name
        strike.fight.emit(event)
        caught = Caught(strike.fight, strike.actor, victim, against.traits, against, share)
        AREA_SHARE.fire(caught)
        return caught.share

    @IN_AREA.offers(when=Blast)
    def blast(self, strike: Strike) -> Iterator[tuple[Entity, Degree]]:
        for victim in caught_in(strike.fight, strike.at, strike.weapon[Blast].radius):
            yield victim, blast_cover(strike.at, victim)
