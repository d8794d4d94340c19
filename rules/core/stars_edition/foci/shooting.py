"""Foci for shooting, and for killing the unwary."""

from vambrace.rules.core.gear.weapon_handling import READYING, Readying
from vambrace.rules.core.stars_edition.execution_attack import (
    EXECUTION_SAVE,
    SETUP_SPOILED,
    SURE_SHOT,
)
from vambrace.rules.core.stars_edition.foci.focus import first_level, hurt_on_a_miss, second_level
from vambrace.rules.core.turns.surprise import is_surprised
from vambrace.rules.kit.actions import knows_of, turn_of
from vambrace.rules.kit.attacks import (
    ATTACK_JUDGED,
    ATTACK_MISSED,
    ATTACK_PLANNED,
    DAMAGE_BONUS,
    Strike,
)
from vambrace.rules.kit.basics import Component, Entity, Rule, any_of
from vambrace.rules.kit.checks import BEFORE_ROLL, Dice, Trial
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.damage import Harm
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.measures import SQUARE, Feet, Positive


class SpeedLoaded(Component, frozen=True, tag="speed-loaded"):
    """When a gunslinger last reloaded for free."""

    fleeting = True

    at: int


class Gunslinger(Rule, frozen=True):
    """`gunslinger` adds Shoot to a ranged weapon's damage, and draws or holsters it free.

    With `gunslinger-2` one reload a round is free, and a missed shot deals 1d4.
    """

    id = "core.gunslinger"
    needs = ("core.combat-skills",)
    ruling = "Thrown weapons are the armsman's."

    on_a_miss: Dice = Dice("1d4")

    @DAMAGE_BONUS.adds(when="ranged", unless="thrown", actor=first_level("gunslinger"))
    def shoot(self, strike: Strike) -> int:
        return max(0, strike.actor[Creature].skills.get("shoot", 0))

    @READYING.reacts(unless=any_of("reloading", "thrown"), actor=first_level("gunslinger"))
    def draw(self, readying: Readying) -> None:
        readying.free |= readying.weapon[Weapon].ranged

    @READYING.reacts(when="reloading", actor=second_level("gunslinger"))
    def reload(self, readying: Readying) -> None:
        shooter, now = readying.actor, SpeedLoaded(readying.fight.now)
        if shooter.get(SpeedLoaded) != now:
            shooter.set(now)
            readying.free = True

    @ATTACK_MISSED.reacts(
        when="ranged", unless=any_of("thrown", "harmless"), actor=second_level("gunslinger")
    )
    def graze(self, strike: Strike) -> None:
        hurt_on_a_miss(strike, self.on_a_miss)


class Assassin(Rule, frozen=True):
    """`assassin` draws a one-handed weapon free, and its point-blank shot from surprise must hit.

    With `assassin-2` it may move, in the turn of an execution attack, without spoiling it.
    """

    id = "core.assassin"
    needs = ("core.execution-attack",)
    ruling = (
        "Any weapon for one hand counts as the one that it has concealed. Surprise is a target "
        "that is surprised or does not know of it. The move comes before the attack or after it."
    )

    point_blank: Feet = SQUARE

    @READYING.reacts(unless="reloading", actor=first_level("assassin"))
    def produce(self, readying: Readying) -> None:
        readying.free |= readying.weapon[Weapon].hands == 1

    @ATTACK_PLANNED.reacts(when="ranged", unless="at-square", actor=first_level("assassin"))
    def take_unawares(self, strike: Strike) -> None:
        turn, target = turn_of(strike.actor), strike.target
        ambush = turn is not None and turn.round == 0 and is_surprised(target)
        unaware = ambush or "execution" in strike.traits or not knows_of(target, strike.actor)
        if unaware and strike.distance <= self.point_blank:
            strike.add_traits(SURE_SHOT)
            strike.add(0, "cannot-miss")

    @ATTACK_JUDGED.reacts(when=SURE_SHOT, stage="override")
    def cannot_miss(self, strike: Strike) -> None:
        strike.hit = True

    @SETUP_SPOILED.forbids(when=second_level("assassin"))
    def close_in(self, creature: Entity) -> str | None:
        turn = turn_of(creature)
        return "it has only moved" if turn and turn.standard else None


class Sniper(Rule, frozen=True):
    """`sniper` keeps the best two of 3d6 for an execution shot.

    With `sniper-2` the victim of its execution attack takes double damage, and saves at -4.
    """

    id = "core.sniper"
    needs = ("core.execution-attack",)

    dice: Dice = Dice("3d6kh2")
    penalty: int = -4
    multiple: Positive = 2

    @BEFORE_ROLL.reacts(when=("skill", "execution"), actor=first_level("sniper"))
    def steady(self, check: Trial) -> None:
        check.dice = self.dice
        check.add(0, "sniper")

    @DAMAGE_BONUS.adjusts(when="execution", actor=second_level("sniper"), stage="multiply")
    def deadly(self, strike: Strike, total: int) -> int:
        return total * self.multiple

    @EXECUTION_SAVE.adds(actor=second_level("sniper"))
    def sniper(self, harm: Harm) -> int:
        return self.penalty
