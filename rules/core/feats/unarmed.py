"""Feats for fists."""

from vambrace.rules.core.feats.uses import has_use, is_trained, require_option, use_up
from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import (
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_ENDED,
    ATTACK_HIT,
    ATTACK_OPTION,
    ATTACK_PLANNED,
    DAMAGE_BONUS,
    Strike,
)
from vambrace.rules.kit.basics import Bonus, Entity, Rule, any_of
from vambrace.rules.kit.checks import Dice, roll_amount, save
from vambrace.rules.kit.conditions import FLAT_FOOTED, OUT, STUNNED, impose
from vambrace.rules.kit.creatures import Creature, ability_modifier
from vambrace.rules.kit.damage import DAMAGE_ARRIVING, Harm
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.measures import ROUND

_STUNNING = "stunning-fist"
_BRAWLS = any_of("feat:brawl", "feat:improved-brawl")
_KNOCKOUTS = any_of("feat:knockout-punch", "feat:improved-knockout-punch")
_ADVANCED = "feat:advanced-combat-martial-arts"


def _stuns_a_day(creature: Entity) -> int:
    return max(1, creature[Creature].level // 4)


def _raise_die(strike: Strike, sides: int) -> None:
    """Dice that are better already, or that another rule has chosen, stand."""
    own = strike.damage == strike.weapon[Weapon].damage
    if own and sum(strike.damage.sides) < sides and is_trained(strike):
        strike.damage = Dice(f"1d{sides}")


class UnarmedFeats(Rule, frozen=True):
    """Feats for bare hands.

    `brawl` gives a nonlethal blow +1 and 1d6, and `improved-brawl` +2 and 1d8.
    `combat-martial-arts` makes any blow 1d4, and its `advanced-` form triples a critical. With
    `knockout-punch` a turn's first nonlethal blow at the flat-footed is critical if it hits, and
    triple if `improved-`. Once a round `streetfighting` adds 1d4 with fists or a light weapon.
    With the option `stunning-fist`, one whom the blow hurts makes a Fortitude save, of 10 plus
    half the level plus Wisdom, or is stunned for a round: once a round, and once a day for each
    four levels.
    """

    id = "core.unarmed-feats"
    reads = ("feat:stunning-fist",)
    rolls_for = ("streetfighting", "fortitude")
    ruling = "One below level 4 may stun once a day. Each fight starts with the day's uses."

    @ATTACK_PLANNED.reacts(
        when="bare-hands", actor=any_of(*_BRAWLS, "feat:combat-martial-arts"), stage="final"
    )
    def harden(self, strike: Strike) -> None:
        marks = strike.actor.marks
        if "nonlethal" in strike.traits and not marks.isdisjoint(_BRAWLS):
            _raise_die(strike, 8 if "feat:improved-brawl" in marks else 6)
        elif "feat:combat-martial-arts" in marks:
            _raise_die(strike, 4)

    @ATTACK_BONUS.adds(when=("bare-hands", "nonlethal"), actor=_BRAWLS)
    def brawl(self, strike: Strike) -> Bonus:
        bonus = 2 if "feat:improved-brawl" in strike.actor.marks else 1
        return Bonus(bonus if is_trained(strike) else 0, "brawl", "competence")

    @ATTACK_HIT.reacts(
        when=("bare-hands", "nonlethal"),
        unless="harmless",
        actor=_KNOCKOUTS,
        target=FLAT_FOOTED.name,
        stage="critical",
    )
    def knockout_punch(self, strike: Strike) -> None:
        if not strike.number and is_trained(strike):
            strike.add_traits("critical")
            strike.multiplier = 3 if "feat:improved-knockout-punch" in strike.actor.marks else 2

    @ATTACK_HIT.reacts(
        when=("bare-hands", "critical"), actor=_ADVANCED, stage="critical", after="knockout_punch"
    )
    def triple(self, strike: Strike) -> None:
        if is_trained(strike):
            strike.multiplier = max(3, strike.multiplier)

    @DAMAGE_BONUS.adds(when=("melee", "light"), actor="feat:streetfighting", stage="scale")
    def streetfighting(self, strike: Strike) -> int:
        fresh = is_trained(strike) and use_up(strike.actor, "streetfighting")
        return roll_amount(strike.actor, Dice("1d4"), "streetfighting") if fresh else 0

    @ATTACK_OPTION.entry(_STUNNING)
    @declares(Usage("Strike to stun.", actor=f"feat:{_STUNNING}", when="bare-hands"))
    def gather(self, strike: Strike) -> None:
        require_option(strike, _STUNNING, "bare-hands" in strike.traits, "an unarmed blow")
        if not has_use(strike.actor, _STUNNING, _stuns_a_day(strike.actor)):
            strike.fight.reject(
                "too-soon", "{actor} has no {feat} left", actor=strike.actor, feat=_STUNNING
            )

    @ATTACK_DECLARED.reacts(when=_STUNNING)
    def spend_stun(self, strike: Strike) -> None:
        use_up(strike.actor, _STUNNING, _stuns_a_day(strike.actor))

    @DAMAGE_ARRIVING.reacts(when=_STUNNING, before="core.nonlethal")
    def take_note(self, harm: Harm) -> None:
        """Nonlethal damage counts too, and is turned aside before it wounds."""
        if harm.amount > 0 and harm.strike:
            harm.strike.add_traits("stunning")

    @ATTACK_ENDED.reacts(when=_STUNNING, unless_target=OUT)
    def stun(self, strike: Strike) -> None:
        actor = strike.actor
        dc = 10 + actor[Creature].level // 2 + ability_modifier(actor, "wis")
        if "stunning" in strike.traits and not save(strike.target, "fortitude", dc):
            impose(strike.target, STUNNED, ROUND)
