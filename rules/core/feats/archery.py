"""Feats for shooting, and for being shot at."""

from collections.abc import Iterator

from msgspec.structs import replace

from vambrace.rules.core.attacks.opportunity import plan_opportunity
from vambrace.rules.core.attacks.prowess import prowess
from vambrace.rules.core.attacks.two_weapons import RAPID_SHOT
from vambrace.rules.core.defense.dodging import can_dodge
from vambrace.rules.core.feats.sole_attacks import SOLE_ATTACK
from vambrace.rules.core.feats.uses import is_trained, require_feat, require_option, use_up
from vambrace.rules.core.firearms.shooting import RANGE_INCREMENT
from vambrace.rules.core.maneuvers.disarm import free_arms, take_fallen_weapon
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    QuestionWording,
    Usage,
    declares,
    has_standing_answer,
    spend,
    turn_of,
)
from vambrace.rules.kit.attacks import (
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_ENDED,
    ATTACK_OPTION,
    ATTACK_PLANNED,
    HIT_CONTESTED,
    SEVERAL_ATTACKS,
    Strike,
    deliver,
    option_amount,
    roll_damage,
    weapon_for,
)
from vambrace.rules.kit.basics import Component, Entity, Event, Rule, any_of
from vambrace.rules.kit.checks import BEFORE_ROLL, Dice, Trial
from vambrace.rules.kit.conditions import (
    CANNOT_ACT,
    FLAT_FOOTED,
    GONE,
    declare_condition,
    impose,
    lift,
)
from vambrace.rules.kit.gear import Dropped, Weapon, held_weapons
from vambrace.rules.kit.measures import Feet
from vambrace.rules.kit.movement import MOVE_STARTED, Journey
from vambrace.rules.kit.turns import TURN_ENDED

_MANYSHOT = "manyshot"
_SKIP_SHOT = "skip-shot"
LINED_UP = declare_condition("lined-up", "Has spent a round lining up a shot.", ailment=False)


class ShootingRapidly(Component, frozen=True, tag="shooting-rapidly"):
    """On a creature for the rest of a turn in which it has made the extra shot."""

    fleeting = True


class DeadAim(Action, frozen=True, tag="dead-aim"):
    """Spend a full round lining up the next shot."""


class ShotDeflected(Event, tag="shot-deflected"):
    caught: bool
    told = "{actor} {caught?catches|knocks aside} {target}'s shot."
    public = ("caught",)


def _most_arrows(actor: Entity, weapon: Entity) -> int:
    return min(4, max(2, 2 + (prowess(actor, weapon[Weapon].skill) - 6) // 5))


def _arrows(strike: Strike) -> int:
    return max(2, int(strike.options.get(_MANYSHOT, 2)))


class ShootingFeats(Rule, frozen=True):
    """Feats for ranged weapons.

    The option `rapid-shot`, on a full round's first shot, makes it an extra one and puts -2 on all
    of the turn's. `manyshot` looses two arrows within 30 ft on one roll at -4; its number may be 3
    at -6 from a base attack of 11, and 4 at -8 from 16. `far-shot` adds half to a range increment,
    and doubles a throw's. `improved-precise-shot` ignores cover and concealment short of total, and
    picks its man out of a grapple. The option `skip-shot` ignores cover, at -2 and a die less. The
    command `dead-aim` spends a full round for +2 on the next shot, unless one moves or is attacked.
    """

    id = "core.shooting-feats"
    reads = ("feat:manyshot", "feat:skip-shot", "feat:dead-aim")
    ruling = "There is always a surface to skip a shot from, and a shot keeps at least one die."

    rapid_penalty: int = -2
    manyshot_feet: Feet = 30
    each_arrow: int = -2
    skip_penalty: int = -2
    aim_bonus: int = 2

    @ATTACK_OPTION.entry(RAPID_SHOT)
    @declares(
        Usage("Open a full attack with an extra shot.", actor="feat:rapid-shot", when="ranged")
    )
    def hurry(self, strike: Strike) -> None:
        turn = turn_of(strike.actor)
        opens = bool(turn and turn.move and not turn.single and not strike.number)
        fits = "ranged" in strike.traits and (opens or ShootingRapidly in strike.actor)
        require_option(
            strike,
            RAPID_SHOT,
            fits and _MANYSHOT not in strike.options,
            "the first shot of a full round",
        )

    @ATTACK_DECLARED.reacts(when=RAPID_SHOT)
    def keep_shooting(self, strike: Strike) -> None:
        strike.actor.set(ShootingRapidly())

    @ATTACK_PLANNED.reacts(actor=ShootingRapidly, unless="opportunity")
    def still_hurried(self, strike: Strike) -> None:
        strike.add_traits(RAPID_SHOT)

    @ATTACK_PLANNED.reacts(when=(RAPID_SHOT, "ranged"), stage="final")
    def first_regular_shot(self, strike: Strike) -> None:
        if strike.number == 1 and strike.cost == "standard":
            strike.cost = "move"

    @ATTACK_BONUS.adds(when=RAPID_SHOT)
    def rapid_shot(self, strike: Strike) -> int:
        return self.rapid_penalty

    @TURN_ENDED.reacts(when=ShootingRapidly)
    def finish(self, creature: Entity) -> None:
        creature.remove(ShootingRapidly)

    @SEVERAL_ATTACKS.offers(when="feat:rapid-shot")
    def has_several(self, creature: Entity) -> Iterator[bool]:
        yield True

    @ATTACK_OPTION.entry(_MANYSHOT)
    @declares(
        Usage(
            "Loose several arrows at once.",
            actor="feat:manyshot",
            when=("ranged", "bow"),
            amount=lambda rule, actor, weapon: _most_arrows(actor, weapon),
        )
    )
    def nock(self, strike: Strike) -> None:
        close = strike.distance <= self.manyshot_feet and not strike.number
        fits = close and strike.traits >= {"ranged", "bow"} and "at-square" not in strike.traits
        require_option(
            strike, _MANYSHOT, fits, f"a bow's standard attack within {self.manyshot_feet} ft"
        )
        option_amount(strike, _MANYSHOT, _most_arrows(strike.actor, strike.weapon))
        strike.add_traits(SOLE_ATTACK)

    @ATTACK_BONUS.adds(when=_MANYSHOT)
    def manyshot(self, strike: Strike) -> int:
        return self.each_arrow * _arrows(strike)

    @ATTACK_ENDED.reacts(when=_MANYSHOT)
    def land_the_rest(self, strike: Strike) -> None:
        for _ in range(_arrows(strike) - 1 if strike.hit else 0):
            if GONE not in strike.target.marks:
                arrow = replace(strike, multiplier=1, damage_rolls=1)
                arrow.drop_traits("threat", "critical")
                arrow.add_traits("extra-arrow")
                deliver(arrow, strike.target, roll_damage(arrow))

    @RANGE_INCREMENT.adds(actor="feat:far-shot")
    def far_shot(self, strike: Strike) -> int:
        profile = strike.weapon[Weapon]
        return (
            0 if not is_trained(strike) else profile.range if profile.thrown else profile.range // 2
        )

    @ATTACK_PLANNED.reacts(when="ranged", actor="feat:improved-precise-shot", stage="final")
    def pick_the_spot(self, strike: Strike) -> None:
        if is_trained(strike):
            strike.add_traits("precise")

    @ATTACK_OPTION.entry(_SKIP_SHOT)
    @declares(Usage("Bounce a shot past cover.", actor="feat:skip-shot", when="ranged"))
    def skip(self, strike: Strike) -> None:
        require_option(strike, _SKIP_SHOT, "ranged" in strike.traits, "a shot")
        if len(sides := strike.damage.sides) > 1:
            strike.damage = Dice(f"{len(sides) - 1}d{sides[0]}")

    @ATTACK_BONUS.adds(when=_SKIP_SHOT)
    def skip_shot(self, strike: Strike) -> int:
        return self.skip_penalty

    @BEFORE_ROLL.reacts(when=any_of("precise", _SKIP_SHOT))
    def see_past(self, strike: Trial) -> None:
        """The map's cover is judged again after any reaction, so it is set aside only now."""
        assert isinstance(strike, Strike)
        strike.drop_traits("cover", "soft-cover")
        if "precise" in strike.traits and strike.concealment != "total":
            strike.drop_traits("concealed")

    @COMMAND.handles(DeadAim)
    @declares(Usage(actor="feat:dead-aim"))
    def line_up(self, actor: Entity, command: DeadAim) -> None:
        require_feat(actor, "dead-aim", weapon := weapon_for(actor, None))
        if not weapon[Weapon].range:
            actor.fight.reject("wrong-weapon", "{weapon} cannot be aimed", weapon=weapon)
        spend(actor, "full")
        impose(actor, LINED_UP)

    @ATTACK_BONUS.adds(when="ranged", actor=LINED_UP.name)
    def dead_aim(self, strike: Strike) -> int:
        return self.aim_bonus

    @MOVE_STARTED.reacts(actor=LINED_UP.name)
    @ATTACK_ENDED.reacts(actor=LINED_UP.name)
    def lower_aim(self, deed: Journey | Strike) -> None:
        lift(deed.actor, LINED_UP)

    @ATTACK_DECLARED.reacts(target=LINED_UP.name, stage="defender")
    def spoil_aim(self, strike: Strike) -> None:
        lift(strike.target, LINED_UP)


class DeflectArrows(Rule, frozen=True):
    """Once a round, one who has `deflect-arrows` and a free hand turns aside a shot that hits.

    With `snatch-arrows` it catches a thrown weapon, and may throw it back at once.
    """

    id = "core.deflect-arrows"
    reads = ("feat:snatch-arrows",)
    asks = {"throw-back": (True, False)}
    questions = {
        "throw-back": QuestionWording(
            "{actor} has caught the weapon that {target} threw.",
            "Throw it back?",
            {True: "Throw it back", False: "Keep it"},
        )
    }
    ruling = (
        "It must be able to dodge. Bullets, rays, natural weapons and heavy ones are not deflected."
    )

    @HIT_CONTESTED.reacts(
        when="ranged",
        unless=any_of("natural", "touch", "heavy", "ballistic", "energy"),
        target="feat:deflect-arrows",
        unless_target=any_of(CANNOT_ACT, FLAT_FOOTED.name),
        after="core.concealment",
    )
    def deflect(self, strike: Strike) -> None:
        target = strike.target
        if (
            strike.hit
            and can_dodge(strike)
            and free_arms(target)
            and use_up(target, "deflect-arrows")
        ):
            strike.hit, caught = False, "feat:snatch-arrows" in target.marks
            strike.fight.emit(ShotDeflected(caught, actor=target.name, target=strike.actor.name))
            if caught:
                strike.add_traits("snatched")

    @ATTACK_ENDED.reacts(when=("snatched", "thrown"))
    def throw_back(self, strike: Strike) -> None:
        catcher, before = strike.target, held_weapons(strike.target)
        if Dropped not in strike.weapon:
            return
        take_fallen_weapon(catcher, strike.weapon)
        asked = "player-character" in catcher.marks or has_standing_answer(catcher, "throw-back")
        for weapon in (each for each in held_weapons(catcher) if each not in before):
            throw = plan_opportunity(catcher, strike.actor, weapon)
            if throw and (
                not asked
                or strike.fight.ask(catcher, "throw-back", (True, False), True, strike.actor)
            ):
                strike.fight.settle(throw)
