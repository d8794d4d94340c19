"""What follows a monster's hits: rending, raking and tripping."""

from vambrace.rules.core.attacks.natural_attacks import natural_weapons
from vambrace.rules.core.attacks.opposed_rolls import opposing_strike
from vambrace.rules.core.attacks.rolls import STRENGTH_COUNTED
from vambrace.rules.core.attacks.two_weapons import NATURAL_ATTACK
from vambrace.rules.core.maneuvers.effects import PINNED, Gambit, grapplers
from vambrace.rules.core.maneuvers.grapple_limits import RAKING
from vambrace.rules.core.maneuvers.opposed import AFTER_HIT, MANEUVER_ALLOWED, attempt_maneuver
from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.monsters.stated import (
    NO_BLOW,
    NO_BLOWS,
    Stated,
    announce,
    dice_of,
    is_open_to,
    using,
    wound,
)
from vambrace.rules.kit.actions import EXERTED
from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_ENDED, Strike
from vambrace.rules.kit.basics import NO_MARKS, Component, Entity, Rule, any_of, combined
from vambrace.rules.kit.conditions import CANNOT_ACT, FLOATING, OUT, PRONE
from vambrace.rules.kit.creatures import SHEET_ALLOWED
from vambrace.rules.kit.gear import SECONDARY, Weapon
from vambrace.rules.kit.space import can_touch
from vambrace.rules.kit.turns import TURN_ENDED, TURN_STARTED

REND = Stated("rend", "claw")
RAKE = Stated("rake", "claw")
TRIP = Stated("trip")


class Rending(Component, frozen=True, tag="rending"):
    """The foe of each hit of this turn that counts toward a rend."""

    fleeting = True
    refers_to = ("hits",)

    hits: tuple[str, ...]


class Rend(Rule, frozen=True):
    """With `rend`, a second claw that hits the same foe in a turn tears it for more damage."""

    id = "core.rend"
    reads = (REND.mark,)

    @ATTACK_ENDED.reacts(when="melee", unless=any_of(*NO_BLOWS, "opportunity"), actor=REND.mark)
    def tear(self, strike: Strike) -> None:
        actor, target = strike.actor, strike.target
        if rend := REND.on_hit(strike):
            hits = (*(actor[Rending].hits if Rending in actor else ()), target.name)
            actor.set(Rending(hits))
            if hits.count(target.name) == rend.number("hits"):
                with using(rend, target):
                    wound(rend, target, "slashing")

    @SHEET_ALLOWED.forbids(when=REND.mark)
    def unreadable(self, creature: Entity) -> str | None:
        return REND.bad_dice(creature)

    @TURN_ENDED.reacts(when=Rending)
    def forget(self, creature: Entity) -> None:
        creature.remove(Rending)


class ReadyToRake(Component, frozen=True, tag="ready-to-rake"):
    """On one who began this turn in a grapple, and has not yet raked."""

    fleeting = True


def rake(borne: Borne, target: Entity) -> None:
    """Make the extra attacks."""
    actor = borne.creature
    weapons = [each for each in natural_weapons(actor) if not each[Weapon].ranged]
    claws = [each for each in weapons if RAKE.with_weapon(each)] or weapons
    for number in range(borne.number("attacks") if claws else 0):
        if OUT in target.marks or CANNOT_ACT in actor.marks or not can_touch(actor, target):
            return
        if not number:
            announce(borne, target)
        strike = opposing_strike(actor, target, claws[0], RAKING, STRENGTH_COUNTED)
        strike.drop_traits("opposed", "harmless", SECONDARY, NATURAL_ATTACK)
        strike.damage = dice_of(borne)
        actor.fight.settle(strike)


class Rake(Rule, frozen=True):
    """With `rake`, one who began its turn in a grapple adds two attacks with its hind claws.

    They take no penalty for the grapple.
    """

    id = "core.rake"
    reads = (RAKE.mark,)
    needs = ("core.grapple",)
    ruling = "They follow its standard action, and have the bonus of a primary natural weapon."

    @SHEET_ALLOWED.forbids(when=RAKE.mark)
    def unreadable(self, creature: Entity) -> str | None:
        return RAKE.bad_dice(creature)

    @TURN_STARTED.reacts(when=RAKE.mark)
    def brace(self, creature: Entity) -> None:
        if grapplers(creature):
            creature.set(ReadyToRake())

    @EXERTED.reacts(when=ReadyToRake)
    def kick(self, creature: Entity) -> None:
        creature.remove(ReadyToRake)
        for foe in grapplers(creature)[:1] if PINNED.name not in creature.marks else ():
            for claws in RAKE.borne(creature)[:1]:
                rake(claws, foe)

    @TURN_ENDED.reacts(when=ReadyToRake)
    def relax(self, creature: Entity) -> None:
        creature.remove(ReadyToRake)

    @ATTACK_BONUS.adds(when=RAKING, actor=RAKE.mark)
    def hind_claws(self, strike: Strike) -> int:
        return RAKE.borne(strike.actor)[0].number("bonus")


class TrippingBite(Rule, frozen=True):
    """With `trip`, a hit also tries to trip, with no touch attack, no opening and no counter."""

    id = "core.tripping-bite"
    reads = (TRIP.mark,)
    needs = ("core.trip",)

    @ATTACK_ENDED.reacts(
        when="melee",
        unless=NO_BLOW,
        actor=TRIP.mark,
        unless_target=any_of(PRONE.name, FLOATING.name),
        before="core.improved-grab",
    )
    def pull_down(self, strike: Strike) -> None:
        traits = combined(NO_MARKS, "trip", AFTER_HIT)
        gambit = Gambit(strike.fight, strike.actor, strike.target, traits, "trip", strike=strike)
        jaws = TRIP.on_hit(strike)
        if jaws and is_open_to(strike) and not MANEUVER_ALLOWED.objection(gambit):
            announce(jaws, strike.target)
            attempt_maneuver(gambit)
