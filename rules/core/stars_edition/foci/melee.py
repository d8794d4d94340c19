"""Foci for fighting hand to hand."""

from typing import Annotated

from msgspec import Meta

from vambrace.rules.core.gear.weapon_handling import READYING, Readying
from vambrace.rules.core.movement.gaits import WITHDRAWING
from vambrace.rules.core.stars_edition.combat_skills import combat_skill
from vambrace.rules.core.stars_edition.engagement import AT_EASE_IN_MELEE
from vambrace.rules.core.stars_edition.foci.focus import first_level, hurt_on_a_miss, second_level
from vambrace.rules.core.stars_edition.powered_armor import ADVANCED
from vambrace.rules.core.stars_edition.shock import (
    SHOCK_AVOIDED,
    SHOCK_BONUS,
    SHOCKS_ANY_ARMOR,
    ShockRating,
    deal_shock,
)
from vambrace.rules.kit.actions import are_allies, knows_of
from vambrace.rules.kit.attacks import (
    ATTACK_DECLARED,
    ATTACK_HIT,
    ATTACK_JUDGED,
    ATTACK_MISSED,
    ATTACK_PLANNED,
    DAMAGE_BONUS,
    Strike,
    plan_strike,
)
from vambrace.rules.kit.basics import Component, Entity, Event, Rejected, Rule, any_of
from vambrace.rules.kit.checks import Dice
from vambrace.rules.kit.conditions import CANNOT_ACT, OUT
from vambrace.rules.kit.creatures import SHEET, Creature
from vambrace.rules.kit.gear import UNARMED, WEAPON, Weapon, ready_weapons
from vambrace.rules.kit.measures import SQUARE
from vambrace.rules.kit.movement import Journey
from vambrace.rules.kit.space import Position, near
from vambrace.rules.kit.turns import TURN_ENDED, Turn

_HELD_IN_MELEE = any_of("melee", "thrown")


class Armsman(Rule, frozen=True):
    """`armsman` adds Stab to the damage and Shock of melee and thrown weapons, and draws them free.

    With `armsman-2` they harm powered armor, and a melee miss deals 1d4 besides any Shock.
    """

    id = "core.armsman"
    needs = ("core.shock",)
    ruling = "The sheet's `skills` already hold the skill that a focus gives."

    on_a_miss: Dice = Dice("1d4")

    @DAMAGE_BONUS.adds(when=_HELD_IN_MELEE, unless="natural", actor=first_level("armsman"))
    @SHOCK_BONUS.adds(unless="natural", actor=first_level("armsman"))
    def stab(self, strike: Strike) -> int:
        return max(0, strike.actor[Creature].skills.get("stab", 0))

    @READYING.reacts(unless="reloading", actor=first_level("armsman"))
    def draw(self, readying: Readying) -> None:
        weapon = readying.weapon[Weapon]
        readying.free |= weapon.thrown or not weapon.ranged

    @ATTACK_PLANNED.reacts(when=_HELD_IN_MELEE, unless="natural", actor=second_level("armsman"))
    def find_the_joints(self, strike: Strike) -> None:
        strike.add_traits(ADVANCED)

    @ATTACK_MISSED.reacts(
        when="melee",
        unless=any_of("natural", "harmless"),
        actor=second_level("armsman"),
        after="core.shock",
    )
    def graze(self, strike: Strike) -> None:
        hurt_on_a_miss(strike, self.on_a_miss)


class CloseCombatant(Rule, frozen=True):
    """`close-combatant` takes no Shock, and fires a one-handed gun in melee with no penalty.

    With `close-combatant-2` its own Shock ignores armor, and `withdraw` takes only the move.
    """

    id = "core.close-combatant"
    needs = ("core.shock",)

    @SHOCK_AVOIDED.forbids(target=first_level("close-combatant"))
    def slip_aside(self, strike: Strike) -> str:
        return "a close combatant"

    @ATTACK_PLANNED.reacts(when="ranged", actor=first_level("close-combatant"))
    def shoot_at_ease(self, strike: Strike) -> None:
        if strike.weapon[Weapon].hands == 1:
            strike.add_traits(AT_EASE_IN_MELEE)
            strike.add(0, "close-combatant")

    @ATTACK_PLANNED.reacts(when="melee", actor=second_level("close-combatant"))
    def get_inside(self, strike: Strike) -> None:
        strike.add_traits(SHOCKS_ANY_ARMOR)

    @WITHDRAWING.reacts(actor=second_level("close-combatant"))
    def slip_away(self, journey: Journey) -> None:
        journey.cost = "move"


class Frayed(Component, frozen=True, tag="frayed"):
    """Whom a creature has attacked since the end of its last turn."""

    fleeting = per_fight = True
    refers_to = ("foes",)

    foes: tuple[str, ...]


class FirstBlood(Component, frozen=True, tag="first-blood"):
    """Who first hit a creature in melee in this round."""

    fleeting = per_fight = True
    refers_to = ("by",)

    by: str
    round: int


class HeldOff(Event, tag="held-off"):
    told = "{target} is too wild in the fray for {actor} to land the blow."


def _round(creature: Entity) -> int:
    turn = creature.fight.scene.get(Turn)
    return turn.round if turn else 0


class SavageFray(Rule, frozen=True):
    """As its turn ends, `savage-fray` deals its weapon's Shock to adjacent foes that it spared.

    With `savage-fray-2`, once it is hit in melee, all others' blows miss it for that round.
    """

    id = "core.savage-fray"
    needs = ("core.shock",)
    ruling = (
        "It uses its first ready weapon with Shock, and leaves the fallen alone. With no map, the "
        "`targets` of `end-turn` are adjacent."
    )

    @ATTACK_DECLARED.reacts(actor=first_level("savage-fray"))
    def note_foe(self, strike: Strike) -> None:
        known = strike.actor.get(Frayed) or Frayed(())
        strike.actor.set(Frayed((*known.foes, strike.target.name)))

    @TURN_ENDED.reacts(when=first_level("savage-fray"))
    def lay_about(self, creature: Entity) -> None:
        attacked = (creature.get(Frayed) or Frayed(())).foes
        creature.remove(Frayed)
        weapon = next((each for each in ready_weapons(creature) if ShockRating in each), None)
        if weapon is None or CANNOT_ACT in creature.marks:
            return
        for foe in list(near(creature.fight, creature[Position], SQUARE)):
            spared = foe.name in attacked or OUT in foe.marks or are_allies(creature, foe)
            if spared or not knows_of(creature, foe):
                continue
            try:
                strike = plan_strike(creature, foe, weapon)
            except Rejected:
                continue
            deal_shock(strike)

    @ATTACK_JUDGED.reacts(when="melee", target=FirstBlood, stage="override")
    def hold_off(self, strike: Strike) -> None:
        first = strike.target[FirstBlood]
        if strike.hit and first.round == _round(strike.target) and first.by != strike.actor.name:
            strike.hit = False
            strike.fight.emit(HeldOff(actor=strike.actor.name, target=strike.target.name))

    @ATTACK_HIT.reacts(when="melee", target=second_level("savage-fray"), stage="effect")
    def note_hit(self, strike: Strike) -> None:
        strike.target.set(FirstBlood(strike.actor.name, _round(strike.target)))


class ShockingAssault(Rule, frozen=True):
    """The Shock of `shocking-assault` ignores armor. With `shocking-assault-2` it is 2 more."""

    id = "core.shocking-assault"
    needs = ("core.shock",)
    ruling = "A weapon with no Shock gains none."

    bonus: int = 2

    @ATTACK_PLANNED.reacts(when="melee", actor=first_level("shocking-assault"))
    def batter(self, strike: Strike) -> None:
        strike.add_traits(SHOCKS_ANY_ARMOR)

    @SHOCK_BONUS.adds(actor=second_level("shocking-assault"))
    def shocking_assault(self, strike: Strike) -> int:
        return self.bonus


class UnarmedCombatant(Rule, frozen=True):
    """`unarmed-combatant` punches for 1d6 to 1d12+1 by Punch, with that much Shock up to AC 15.

    With `unarmed-combatant-2` its hands harm powered armor, and a miss deals 1d6.
    """

    id = "core.unarmed-combatant"
    needs = ("core.shock",)

    damage: Annotated[tuple[Dice, ...], Meta(min_length=1)] = tuple(
        Dice(each) for each in ("1d6", "1d8", "1d10", "1d12", "1d12+1")
    )
    """By level of Punch, from 0."""
    shock_ac: int = 15
    on_a_miss: Dice = Dice("1d6")

    @SHEET.reacts(when=first_level("unarmed-combatant"))
    def harden(self, creature: Entity) -> None:
        punch, fists = (
            creature[Creature].skills.get("punch", 0),
            creature.owned(WEAPON).get(UNARMED),
        )
        if fists and punch > 0:
            fists.set(ShockRating(punch, self.shock_ac))

    @ATTACK_PLANNED.reacts(when="bare-hands", actor=first_level("unarmed-combatant"))
    def strike_hard(self, strike: Strike) -> None:
        strike.damage = self.damage[min(combat_skill(strike), len(self.damage) - 1)]
        strike.add(0, "unarmed-combatant")
        if second_level("unarmed-combatant") & strike.actor.marks:
            strike.add_traits(ADVANCED)

    @ATTACK_MISSED.reacts(
        when="bare-hands",
        unless="harmless",
        actor=second_level("unarmed-combatant"),
        after="core.shock",
    )
    def graze(self, strike: Strike) -> None:
        hurt_on_a_miss(strike, self.on_a_miss)
