"""Punches and kicks."""

from msgspec.structs import replace

from vambrace.rules.core.attacks.public import STRENGTH_COUNTED
from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import (
    ATTACK_DECLARED,
    ATTACK_OPTION,
    ATTACK_PLANNED,
    DAMAGE_BONUS,
    Strike,
    option_amount,
)
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rule
from vambrace.rules.kit.creatures import LIMB, SheetFields, ability_modifier
from vambrace.rules.kit.gear import is_usable
from vambrace.rules.kit.measures import SQUARE, Count, Feet, Positive
from vambrace.rules.kit.movement import speed_of
from vambrace.rules.modern.hand_to_hand.parry import Parrying
from vambrace.rules.modern.hand_to_hand.special_strike import (
    OWN,
    SKILL,
    SPECIAL,
    FootworkStrike,
    SpecialStrike,
    lacks_martial_arts,
)
from vambrace.rules.modern.injuries.care import worst_in
from vambrace.rules.modern.injuries.limb_pools import Severity
from vambrace.rules.modern.rounds.action_points import POINTS
from vambrace.rules.modern.rounds.declarations import DECLARABLE, Declarable, move_initiative
from vambrace.rules.modern.training.weapons import Training, ranks_in

_SNAP_KICK = "snap-kick"
_SACRIFICE_LUNGE = "sacrifice-lunge"


class UnarmedProvokes(Rule, frozen=True):
    """An unarmed attack provokes, unless the attacker has ranks in `unarmed` training."""

    id = "modern.unarmed-provokes"
    needs = ("modern.weapon-training",)
    ruling = (
        "The plain strike, the kick, the haymaker and the block are open to the untrained. Ranks "
        "alone do not make bare hands threaten a square."
    )

    ranks: Positive = 1

    @ATTACK_PLANNED.reacts(when="bare-hands", actor=Training)
    def keep_guard(self, strike: Strike) -> None:
        if ranks_in(strike.actor, SKILL) >= self.ranks:
            strike.add_traits("armed", "guarded")

    @ATTACK_PLANNED.reacts(when=("bare-hands", "armed"), unless="guarded", stage="house")
    def drop_guard(self, strike: Strike) -> None:
        """A feat is no stand-in for the ranks."""
        strike.drop_traits("armed")

    @ATTACK_DECLARED.reacts(when="guarded")
    def give_no_opening(self, strike: Strike) -> None:
        strike.add(0, "no-opening")


class KickTechnique(SheetFields, frozen=True, tag="kick-technique"):
    kick_technique: Count


def _no_leg(creature: Entity) -> Objection:
    legs = [part.name for part in creature.owned(LIMB).values() if "leg" in part.marks]
    if any(
        is_usable(creature, leg) and worst_in(creature, leg) < Severity.CRIPPLED for leg in legs
    ):
        return None
    return Reason("{creature} has no leg to kick with", creature=creature)


def _no_point_to_trade(creature: Entity, ranks: int) -> Objection:
    enough = ranks_in(creature, SKILL) >= ranks
    return (
        None
        if enough
        else Reason(
            "{creature} has fewer than {ranks} ranks in {skill}",
            creature=creature,
            ranks=ranks,
            skill=SKILL,
        )
    )


class Kick(FootworkStrike, frozen=True):
    """The option `kick` adds half as much Strength again, and 1 for each level of technique.

    The kicker moves no more than 5 ft that turn.
    """

    id = "modern.kick"
    option = "kick"
    reads = ("sheet.kick_technique",)
    open_to_all = True
    ruling = (
        "The level is the sheet's `kick_technique`, 0 if not given. Reach is unchanged. A kick "
        "takes no arm, and a leg and foot that are not crippled. A Strength penalty is not scaled."
    )

    strength_percent: Count = 150
    per_level: int = 1
    feet: Feet = 5

    def feet_allowed(self, strike: Strike) -> int:
        return self.feet

    def lack(self, creature: Entity) -> Objection:
        return _no_leg(creature)

    def shape(self, strike: Strike) -> None:
        if reason := _no_leg(strike.actor):
            strike.fight.reject("no-leg", reason)
        strike.arms = []
        strike.drop_traits("off-hand")
        strike.add_traits(STRENGTH_COUNTED)

    def damage_shift(self, strike: Strike) -> int:
        technique = strike.actor.get(KickTechnique) or KickTechnique(0)
        return self.damage + technique.kick_technique * self.per_level

    @DAMAGE_BONUS.adds(when=OWN)
    def strength(self, strike: Strike) -> int:
        modifier = ability_modifier(strike.actor, "str", strike.ability_shift)
        return modifier * self.strength_percent // 100 if modifier > 0 else modifier


def _make_it_a_kick(strike: Strike) -> None:
    """The one way in which two strikes combine."""
    strike.drop_traits(SPECIAL)
    ATTACK_OPTION.serve(Kick.option, strike)
    strike.add_traits(SPECIAL)


def _no_trained_kick(creature: Entity) -> Objection:
    return lacks_martial_arts(creature) or _no_leg(creature)


class LightningStrike(SpecialStrike, frozen=True):
    """The options `lightning-strike` and `snap-kick` give up 2 damage for 2 initiative."""

    id = "modern.lightning-strike"
    option = "lightning-strike"
    needs = ("modern.weapon-training", "modern.kick")
    ruling = "A snap kick is a kick in all else."

    damage: int = -2
    initiative: int = 2

    @ATTACK_OPTION.entry(_SNAP_KICK)
    @declares(
        Usage(
            "Kick quickly, giving up damage for initiative.",
            for_actor=lambda rule, actor: [rule.usage()],
        )
    )
    def snap_kick(self, strike: Strike) -> None:
        if self.option in strike.options:
            strike.fight.reject("bad-option", "an attack can be only one kind of strike")
        self.wind_up(strike)
        _make_it_a_kick(strike)

    @DECLARABLE.offers()
    def declarable_kick(self, creature: Entity) -> list[Declarable]:
        return [replace(self.declared_as(_SNAP_KICK), lack=_no_trained_kick)]

    def pay(self, strike: Strike) -> None:
        name = _SNAP_KICK if _SNAP_KICK in strike.options else self.option
        move_initiative(strike, name, self.initiative)


class DefensiveStrike(SpecialStrike, frozen=True):
    """The option `defensive-strike` trades damage for dodge, up to 1 for each 4 ranks."""

    id = "modern.defensive-strike"
    option = "defensive-strike"
    ruling = (
        "One damage buys one dodge, until the next turn; several strikes give the best of them. It "
        "combines with fighting defensively alone: not with a power attack, charge, called shot, "
        "technique or parry."
    )

    ranks_per_point: Positive = 4

    def lack(self, creature: Entity) -> Objection:
        return _no_point_to_trade(creature, self.ranks_per_point)

    def most_points(self, actor: Entity) -> int:
        return ranks_in(actor, SKILL) // self.ranks_per_point

    def _points(self, strike: Strike) -> int:
        most = self.most_points(strike.actor)
        return option_amount(strike, self.option, most)

    def shape(self, strike: Strike) -> None:
        self._points(strike)
        others = strike.options.keys() - {self.option, "defensive", "nonlethal", *POINTS}
        if others or strike.traits & {"aimed", "charge"} or Parrying in strike.actor:
            strike.fight.reject("bad-option", "only fighting defensively combines with it")

    def damage_shift(self, strike: Strike) -> int:
        return self.damage - self._points(strike)

    def defense_shift(self, strike: Strike) -> int:
        return self.defense + self._points(strike)


class SacrificeStrike(SpecialStrike, frozen=True):
    """`sacrifice-strike` trades defense for damage and `sacrifice-lunge` for attack.

    Together they take up to 1 for each 4 ranks.
    """

    id = "modern.sacrifice-strike"
    option = "sacrifice-strike"
    ruling = (
        "One defense buys one point, and is gone until the next turn; several strikes cost the "
        "worst of them."
    )

    ranks_per_point: Positive = 4

    def lack(self, creature: Entity) -> Objection:
        return _no_point_to_trade(creature, self.ranks_per_point)

    @DECLARABLE.offers()
    def declarable_lunge(self, creature: Entity) -> list[Declarable]:
        return [self.declared_as(_SACRIFICE_LUNGE)]

    @ATTACK_OPTION.entry(_SACRIFICE_LUNGE)
    @declares(
        Usage("Trade defense for attack bonus.", for_actor=lambda rule, actor: [rule.usage()])
    )
    def lunge(self, strike: Strike) -> None:
        self.wind_up(strike)

    def most_points(self, actor: Entity) -> int:
        return ranks_in(actor, SKILL) // self.ranks_per_point

    def shape(self, strike: Strike) -> None:
        left = self.most_points(strike.actor)
        for name in (self.option, _SACRIFICE_LUNGE):
            if name in strike.options:
                left -= option_amount(strike, name, left)

    def attack_shift(self, strike: Strike) -> int:
        return self.attack + int(strike.options.get(_SACRIFICE_LUNGE, 0))

    def damage_shift(self, strike: Strike) -> int:
        return self.damage + int(strike.options.get(self.option, 0))

    def defense_shift(self, strike: Strike) -> int:
        names = (self.option, _SACRIFICE_LUNGE)
        return self.defense - sum(int(strike.options.get(name, 0)) for name in names)


class SpinningBackhand(FootworkStrike, frozen=True):
    """The option `spinning-backhand` adds 4 damage, for 2 defense, 2 initiative and 5 ft."""

    id = "modern.spinning-backhand"
    option = "spinning-backhand"
    with_weapons = True
    ruling = (
        "With a melee weapon it is the spinning slash, and still takes `unarmed` training. The "
        "5 ft count as moved, so no step follows; among extra attacks they are that step. It "
        "cannot end a charge."
    )

    damage: int = 4
    defense: int = -2
    initiative: int = -2
    feet: Feet = 5

    def feet_used(self) -> int:
        return self.feet

    def feet_allowed(self, strike: Strike) -> int:
        speed = speed_of(strike.actor)
        return min(speed, SQUARE) if strike.number else speed


class SpinningKick(FootworkStrike, frozen=True):
    """The option `spinning-kick` adds 4 to a kick's damage, for 2 defense and 2 initiative.

    The kicker does not move that turn, not even 5 ft.
    """

    id = "modern.spinning-kick"
    option = "spinning-kick"
    needs = ("modern.weapon-training", "modern.kick")

    damage: int = 4
    defense: int = -2
    initiative: int = -2
    feet: Feet = 0

    def feet_allowed(self, strike: Strike) -> int:
        return self.feet

    def lack(self, creature: Entity) -> Objection:
        return _no_trained_kick(creature)

    def shape(self, strike: Strike) -> None:
        _make_it_a_kick(strike)
