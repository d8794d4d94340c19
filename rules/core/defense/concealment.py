"""Attacks on what is hard to see."""

from vambrace.rules.core.attacks.training import can_use_feat
from vambrace.rules.core.defense.cover import by_degree
from vambrace.rules.kit.attacks import ATTACK_BONUS, HIT_CONTESTED, Strike
from vambrace.rules.kit.basics import Entity, Modifier, Rule, table
from vambrace.rules.kit.checks import (
    Dice,
    Rolled,
    natural_of,
    report_roll,
    table_result,
    table_skips,
)
from vambrace.rules.kit.space import Degree

_PERCENTILE = Dice("d%")


class ConcealmentRolled(Rolled, tag="concealment-rolled"):
    chance: int
    missed: bool
    told = (
        "Against a {chance}% miss chance: [{roll} ]→ {missed?it misses after all|the hit stands}."
    )
    public = ("chance", "missed")


def misses_by_chance(strike: Strike, chance: int, victim: Entity | None = None) -> bool:
    """Roll a percentile miss chance against a hit, or for one `victim` in an area."""
    if table_skips(strike.actor, "miss-chance"):
        return False
    roll = strike.fight.roll(_PERCENTILE, strike.actor, "miss-chance", strike.fight.rule or "")
    modifiers: list[Modifier] = []
    natural = natural_of(roll, _PERCENTILE, strike.actor, modifiers)
    missed = not table_result(strike.fight, roll, natural > chance)
    event = ConcealmentRolled(_PERCENTILE.text, roll.faces, modifiers, natural, chance, missed)
    report_roll(strike.fight, event, roll, strike.actor, victim)
    return missed


class Concealment(Rule, frozen=True):
    """A hit on a concealed target misses after all, 10% of the time for a quarter up to 50%.

    In melee, the feat `blind-fight` rolls such a miss again.
    """

    id = "core.concealment"
    rolls_for = ("miss-chance",)
    reads = ("zone.concealment", "feat:blind-fight")

    chances: dict[Degree, int] = table(by_degree(10, 20, 30, 40, 50))

    @HIT_CONTESTED.reacts(when="concealed")
    def miss_chance(self, strike: Strike) -> None:
        chance = self.chances.get(strike.concealment, 0)
        if strike.hit and misses_by_chance(strike, chance):
            again = "melee" in strike.traits and can_use_feat(
                strike.actor, "blind-fight", strike.weapon
            )
            strike.hit = again and not misses_by_chance(strike, chance)


class ConcealmentPenalty(Rule, frozen=True):
    """An attack on a concealed target takes -2, or -5 if the concealment is total."""

    id = "core.concealment-penalty"
    reads = ("zone.concealment",)
    replaces = ("core.concealment",)

    penalties: dict[Degree, int] = table(by_degree(-2, -2, -2, -2, -5))

    @ATTACK_BONUS.adds(when="concealed")
    def concealment(self, strike: Strike) -> int:
        return self.penalties.get(strike.concealment, 0)
