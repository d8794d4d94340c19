"""Blows that are meant to knock out, not to wound."""

from collections.abc import Iterable

from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_OPTION, ATTACK_PLANNED, Strike
from vambrace.rules.kit.basics import NO_MARKS, Entity, Mechanic, Modifier, Rule, any_of
from vambrace.rules.kit.checks import Dice, roll_amount, save
from vambrace.rules.kit.conditions import DAZED, GONE, KNOCKED_OUT, impose
from vambrace.rules.kit.creatures import Creature, ability_score
from vambrace.rules.kit.damage import DAMAGE_ARRIVING, DamageAdjusted, Harm, PoolShift
from vambrace.rules.kit.measures import ROUND, Name, Positive

NONLETHAL_TAKEN = Mechanic[PoolShift, None](
    "nonlethal-taken", "Keeps count of nonlethal damage, in place of a save.", required=False
)


class Subduing(Rule, frozen=True):
    """Nonlethal damage leaves the pools alone. A subclass says what it does instead."""

    pulled_blow: int = -4
    """On an attack with a weapon that is not made to be nonlethal."""

    @ATTACK_OPTION.entry("nonlethal")
    @declares(Usage("Strike to subdue, not to wound."))
    def pull_the_blow(self, strike: Strike) -> None:
        if strike.options["nonlethal"] is not True:
            strike.fight.reject("bad-option", "nonlethal takes no value")
        if strike.weapon.marks.isdisjoint(("nonlethal", "bare-hands")):
            if "ranged" in strike.traits:
                strike.fight.reject(
                    "bad-option", "{weapon} cannot be made nonlethal", weapon=strike.weapon
                )
            strike.add_traits("pulled")

    @ATTACK_BONUS.adds(when="pulled")
    def nonlethal(self, strike: Strike) -> int:
        return self.pulled_blow

    @DAMAGE_ARRIVING.reacts(when="nonlethal")
    def spare_the_pools(self, harm: Harm) -> None:
        amount, target = harm.amount, harm.target
        if amount <= 0:
            return
        harm.amount = 0
        spared = [Modifier(self.id, "nonlethal", -amount)]
        harm.fight.emit(DamageAdjusted(amount, 0, spared, target=target.name))
        if GONE not in target.marks:
            harm.nonlethal += amount
            self.suffer(target, amount)

    def suffer(self, creature: Entity, amount: int) -> None:
        self.stagger(creature, amount - ability_score(creature, "con"))

    def stagger(self, creature: Entity, over_constitution: int) -> None:
        raise NotImplementedError


class NonlethalDamage(Subduing, frozen=True):
    """Unarmed blows are nonlethal. Such damage costs no hit points, but if it meets Constitution
    the target makes a Fortitude save: it is dazed for a round, or on a failure out for 1d4+1.

    The option `lethal` makes an unarmed blow or a sap's wound, and `nonlethal` pulls another melee
    weapon's, each at -4.
    """

    id = "core.nonlethal"
    rolls_for = ("knock-out",)

    dc: int = 15
    dazed_rounds: Positive = 1
    knock_out_rounds: Dice = Dice("1d4+1")
    lethal_blow: int = -4
    lethal_feats: tuple[Name, ...] = ("combat-martial-arts", "improved-unarmed-strike")
    """With one of these, an unarmed blow wounds at no penalty."""

    def also_reads(self) -> Iterable[str]:
        return (f"feat:{feat}" for feat in self.lethal_feats)

    @ATTACK_OPTION.entry("lethal")
    @declares(
        Usage(
            "Strike to wound with what would only subdue.",
            when=("melee", any_of("nonlethal", "bare-hands")),
        )
    )
    def strike_to_wound(self, strike: Strike) -> None:
        alone = strike.options["lethal"] is True and "nonlethal" not in strike.options
        soft = not strike.weapon.marks.isdisjoint(("nonlethal", "bare-hands"))
        if not (alone and soft and "melee" in strike.traits):
            strike.fight.reject("bad-option", "lethal is for a nonlethal blow, and takes no value")
        strike.drop_traits("nonlethal")

    @ATTACK_PLANNED.reacts(when="bare-hands", unless="lethal")
    def bare_hands(self, strike: Strike) -> None:
        strike.add_traits("nonlethal")

    @ATTACK_BONUS.adds(when="lethal")
    def lethal(self, strike: Strike) -> int:
        trained = "bare-hands" in strike.traits and self._is_trained(strike.actor)
        return 0 if trained or "lethal" not in strike.options else self.lethal_blow

    def _is_trained(self, creature: Entity) -> bool:
        return any(feat in self.lethal_feats for feat in creature[Creature].feats)

    def suffer(self, creature: Entity, amount: int) -> None:
        if NONLETHAL_TAKEN.has_owner(creature.fight):
            NONLETHAL_TAKEN.run(PoolShift(creature.fight, creature, creature, NO_MARKS, amount))
        else:
            super().suffer(creature, amount)

    def stagger(self, creature: Entity, over_constitution: int) -> None:
        if over_constitution < 0:
            return
        if save(creature, "fortitude", self.dc):
            impose(creature, DAZED, self.dazed_rounds * ROUND)
        else:
            knock_out(creature, self.knock_out_rounds)


def knock_out(creature: Entity, rounds: Dice | None) -> None:
    """Knock a creature out for a rolled number of rounds, or until it is revived."""
    seconds = None if rounds is None else roll_amount(creature, rounds, "knock-out") * ROUND
    impose(creature, KNOCKED_OUT, seconds)
