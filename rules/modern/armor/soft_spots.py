"""Finding a gap in armor, and striking at it."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from vambrace.rules.core.defense.public import NaturalArmor
from vambrace.rules.core.vehicles.public import VEHICLE, craft_of
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Cost,
    Usage,
    can_afford,
    combatants,
    declares,
    find_combatant,
    knows_of,
    spend,
)
from vambrace.rules.kit.advice import OPTIONS
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_OPTION, ATTACK_PLANNED, Attack, Strike
from vambrace.rules.kit.basics import Component, Entity, Event, Objection, Reason, Rule, any_of
from vambrace.rules.kit.checks import attempt, make_check
from vambrace.rules.kit.conditions import BLINDED
from vambrace.rules.kit.creatures import LIMB
from vambrace.rules.kit.damage import (
    DAMAGE_TAKEN,
    PIECE_DR,
    TOTAL_DR,
    Harm,
    Impact,
    armor_at,
    new_layer,
)
from vambrace.rules.kit.gear import Protection, worn_armor
from vambrace.rules.kit.space import can_see, feet_between
from vambrace.rules.kit.turns import Turn
from vambrace.rules.modern.armor.layers import worn_suits
from vambrace.rules.modern.armor.natural_dr import Hide
from vambrace.rules.modern.armor.protection import Percent, piercing_of

SOFT_SPOT = "soft-spot"
BARE_PART = "bare-part"
"""The trait of a shot that is at a soft spot unasked. It finds no gap in a hide or hull."""
BARE_DEFENSE = 10


def _has_shell(creature: Entity) -> bool:
    """Whether it is armored all over by what it is, and not by what it wears."""
    natural = creature[NaturalArmor].natural_armor if NaturalArmor in creature else 0
    hide = creature[Hide].natural_dr if Hide in creature else 0
    return natural > 0 or hide > 0 or VEHICLE in creature.marks


def _require_gap(target: Entity, pieces: list[Entity]) -> None:
    craft = craft_of(target)
    if craft.starship or craft.heavy_only or any("total" in piece.marks for piece in pieces):
        target.fight.reject("no-gap", "{target}'s armor is total, and has no gap", target=target)


class SoftSpotShot(Rule, frozen=True):
    """A called shot with the option `soft-spot` takes a full round and strikes a gap in the armor.

    The DR is half the usual, or that of the part if that is lower.
    """

    id = "modern.soft-spot-shot"
    reads = ("sheet.starship", "sheet.heavy_only", "sheet.vehicle_armor")
    needs = ("modern.called-shot", "modern.armor-dr")
    ruling = (
        "A called shot at an uncovered part of one who wears a suit of armor is such a shot, with "
        "the option or without. The usual DR is that of the best suit, or of the part if that is "
        "higher. Natural DR and a vehicle's armor are halved as well, and piercing comes after. "
        "The armor still adds to defense. Total armor has no gap, nor has a starship or a "
        "`heavy_only` vehicle. The initiative is lost once, as for any called shot."
    )

    percent: Percent = 50

    @ATTACK_OPTION.entry(SOFT_SPOT)
    @declares(Usage("Aim at a gap in the target's armor.", when="aimed"))
    def aim_for_the_gap(self, strike: Strike) -> None:
        if strike.aim is None or "weak-spot" in strike.traits:
            strike.fight.reject("bad-option", "soft-spot needs an `aim`, and no other spot")
        _require_gap(strike.target, armor_at(strike.target, strike.aim))

    @ATTACK_PLANNED.reacts(when="aimed", unless=any_of(SOFT_SPOT, "weak-spot"))
    def go_around_the_armor(self, strike: Strike) -> None:
        if worn_suits(strike.target) and not armor_at(strike.target, strike.aim):
            strike.add_traits(SOFT_SPOT, BARE_PART)

    @ATTACK_PLANNED.reacts(when=SOFT_SPOT, stage="house")
    def take_the_round(self, strike: Strike) -> None:
        if not can_afford(strike.actor, "full"):
            strike.fight.reject("no-action", "a shot past armor takes a full round")
        strike.cost = "full"

    @TOTAL_DR.adjusts(when=SOFT_SPOT, stage="gap")
    def soft_spot(self, impact: Impact, dr: int) -> int:
        suits = [new_layer(impact.harm, suit) for suit in worn_suits(impact.target)]
        usual = max([dr, *(PIECE_DR.tally(layer, layer.modifiers) for layer in suits)])
        return min(dr, usual * self.percent // 100)

    @DAMAGE_TAKEN.adjusts(
        when=SOFT_SPOT,
        unless=BARE_PART,
        target=any_of(Hide, VEHICLE),
        after=("core.vehicle-damage", "modern.natural-dr"),
    )
    def soft_spot_in_shell(self, harm: Harm, amount: int) -> int:
        target = harm.target
        hide = target[Hide].natural_dr * self.percent // 100 if Hide in target else 0
        hull = craft_of(target).vehicle_armor * self.percent // 100
        return max(amount, harm.amount - hide - max(0, hull - piercing_of(harm)))


class SpotGap(Action, frozen=True, tag="spot-weak-point"):
    """Look for a gap in a target's armor, hide or hull."""

    target: str


class Scrutiny(Component, frozen=True, tag="scrutiny"):
    fleeting = per_fight = True

    found: tuple[str, ...] = ()
    """Those in whose armor the creature has found a gap."""
    looked: dict[str, int] = {}
    """The round in which it last looked at each."""


class GapSpotted(Event, tag="gap-spotted"):
    told = "{actor} spots a gap in {target}'s armor."


def _scrutiny(creature: Entity) -> Scrutiny:
    return creature.get(Scrutiny) or Scrutiny()


def _armor_bonus(target: Entity) -> int:
    natural = target[NaturalArmor].natural_armor if NaturalArmor in target else 0
    hull = craft_of(target).vehicle_ac - BARE_DEFENSE
    return max(0, natural, hull, *(piece[Protection].ac for piece in worn_suits(target)))


class SpotWeakPoint(Rule, frozen=True):
    """Before a shot at a soft spot, a Spot check against 10 plus the armor bonus must find it.

    The check takes -1 for each 10 ft. A part that nothing covers needs no check.
    """

    id = "modern.spot-weak-point"
    needs = ("modern.soft-spot-shot",)
    ruling = (
        "Looking is free, once a round for each target. The bonus is the highest of the worn "
        "suits' as they are now, natural armor, and a vehicle's AC above 10. The gap stays known "
        "to the one who found it for the rest of the fight."
    )

    dc: int = 10
    penalty: int = -1
    for_each: Annotated[int, Meta(ge=1)] = 10
    """Feet."""
    cost: Cost = "free"

    @COMMAND.handles(SpotGap)
    @declares(Usage(targets="others"))
    def look(self, actor: Entity, command: SpotGap) -> None:
        fight, target, known = actor.fight, find_combatant(actor, command.target), _scrutiny(actor)
        this_round = fight.scene[Turn].round
        if target is actor or not (worn_armor(target) or _has_shell(target)):
            fight.reject(
                "bad-target",
                "{actor} has no gap to look for in {target}",
                actor=actor,
                target=target,
            )
        _require_gap(target, worn_suits(target))
        if BLINDED.name in actor.marks or not can_see(actor, target):
            fight.reject("no-line", "{actor} cannot see {target}", actor=actor, target=target)
        if target.name in known.found or known.looked.get(target.name) == this_round:
            fight.reject(
                "no-change", "{actor} has looked {target} over already", actor=actor, target=target
            )
        check = attempt(actor, "spot", self.dc + _armor_bonus(target), target)
        spend(actor, self.cost)
        if steps := feet_between(actor, target) // self.for_each:
            check.add(steps * self.penalty, "distance")
        found = known.found
        if make_check(check).passed:
            found = (*found, target.name)
            fight.emit(GapSpotted(actor=actor.name, target=target.name))
        actor.set(Scrutiny(found, {**known.looked, target.name: this_round}))

    @ATTACK_ALLOWED.forbids(when=SOFT_SPOT, unless=BARE_PART)
    def gap_unknown(self, strike: Strike) -> Objection:
        target = strike.target
        covered = armor_at(target, strike.aim) or _has_shell(target)
        if covered and target.name not in _scrutiny(strike.actor).found:
            return Reason("{actor} must first find a gap with spot-weak-point", actor=strike.actor)
        return None

    @OPTIONS.offers(when=Scrutiny)
    def known_gaps(self, creature: Entity) -> Iterator[Action]:
        for other in combatants(creature.fight):
            if other.name in creature[Scrutiny].found and knows_of(creature, other):
                for part in other.owned(LIMB):
                    yield Attack(creature.name, other.name, aim=part, options=[SOFT_SPOT])
