"""Seizing with a blow, and what a monster does to one whom it holds."""

from collections.abc import Iterator

from vambrace.rules.core.attacks.opposed_rolls import opposing_strike
from vambrace.rules.core.defense.dodging import DODGE_ALLOWED
from vambrace.rules.core.maneuvers.effects import Gambit, Hold, Maneuver, apply_maneuver, held_by
from vambrace.rules.core.maneuvers.grapple import GRAPPLE_WON
from vambrace.rules.core.maneuvers.opposed import (
    AFTER_HIT,
    MANEUVER_ALLOWED,
    MANEUVER_BEGUN,
    attempt_maneuver,
)
from vambrace.rules.features.monsters.ailments import afflict, bad_ailments
from vambrace.rules.features.monsters.stated import (
    NO_BLOW,
    Stated,
    announce,
    is_open_to,
    text_of,
    using,
    wound,
)
from vambrace.rules.kit.actions import (
    Action,
    QuestionWording,
    can_afford,
    has_standing_answer,
    spend,
)
from vambrace.rules.kit.advice import ATTACK_TACTICS, Opening
from vambrace.rules.kit.attacks import ATTACK_ENDED, Strike, deliver, roll_damage
from vambrace.rules.kit.basics import NO_MARKS, Component, Entity, Rule, combined
from vambrace.rules.kit.creatures import SHEET_ALLOWED, sizes_above
from vambrace.rules.kit.gear import WEAPON
from vambrace.rules.kit.turns import TURN_STARTED

IMPROVED_GRAB = Stated("improved-grab")
CONSTRICT = Stated("constrict")
ATTACH = Stated("attach")
BLOOD_DRAIN = Stated("blood-drain")


class Seizing(Component, frozen=True, tag="seizing"):
    """The weapon with which a creature last took hold."""

    fleeting = True

    weapon: str


def _grab(strike: Strike) -> Gambit | None:
    """The grab that may follow a hit."""
    traits = combined(NO_MARKS, "grab", AFTER_HIT)
    gambit = Gambit(strike.fight, strike.actor, strike.target, traits, "grab", strike=strike)
    return gambit if is_open_to(strike) and not MANEUVER_ALLOWED.objection(gambit) else None


def holding_strike(holder: Entity) -> Strike | None:
    """A blow, only to be rolled for damage, with the weapon that holds its victim."""
    weapon = holder.owned(WEAPON).get(holder[Seizing].weapon) if Seizing in holder else None
    if weapon is None:
        return None
    strike = opposing_strike(holder, held_by(holder), weapon, "maneuver")
    strike.drop_traits("harmless")
    return strike


class ImprovedGrab(Rule, frozen=True):
    """With `improved-grab`, a hit starts a grapple at once, with no opening and no touch attack.

    The hold itself does no damage. A later `squeeze` deals that of the weapon that holds.
    """

    id = "core.improved-grab"
    reads = (IMPROVED_GRAB.mark,)
    asks = {"grab": (True, False)}
    questions = {
        "grab": QuestionWording(
            "{actor} has hit {target}.", "Try to grab hold?", {True: "Grab", False: "Let go"}
        )
    }
    needs = ("core.grapple",)
    ruling = "It grapples with its whole body, and the victim keeps its square."

    @ATTACK_ENDED.reacts(when="melee", unless=NO_BLOW, actor=IMPROVED_GRAB.mark, unless_actor=Hold)
    def seize(self, strike: Strike) -> None:
        actor, target = strike.actor, strike.target
        if not (grab := IMPROVED_GRAB.on_hit(strike)) or not (gambit := _grab(strike)):
            return
        if sizes_above(target, actor) > grab.number("larger_by"):
            return
        asked = "player-character" in actor.marks or has_standing_answer(actor, "grab")
        if not asked or strike.fight.ask(actor, "grab", (True, False), True, target):
            announce(grab, target)
            actor.set(Seizing(strike.weapon.name))
            attempt_maneuver(gambit)

    @MANEUVER_BEGUN.reacts(when="grab", unless=AFTER_HIT, actor=Seizing)
    def with_the_body(self, gambit: Gambit) -> None:
        gambit.actor.remove(Seizing)

    @MANEUVER_BEGUN.reacts(when="squeeze", actor=(Hold, Seizing))
    def maul(self, gambit: Gambit) -> None:
        if gambit.strike and gambit.target is held_by(gambit.actor):
            planned, gambit.strike = gambit.strike, holding_strike(gambit.actor) or gambit.strike
            gambit.strike.number = planned.number
            gambit.strike.add_traits(*(planned.traits & {"iterative"}))

    @ATTACK_TACTICS.offers(actor=(Hold, IMPROVED_GRAB.mark))
    def keep_squeezing(self, opening: Opening) -> Iterator[Action]:
        yield Maneuver(opening.actor.name, opening.actor[Hold].on, "squeeze")


class Constrict(Rule, frozen=True):
    """With `constrict`, each grapple check that grabs, squeezes or pins also crushes."""

    id = "core.constrict"
    reads = (CONSTRICT.mark,)
    needs = ("core.grapple",)

    @SHEET_ALLOWED.forbids(when=CONSTRICT.mark)
    def unreadable(self, creature: Entity) -> str | None:
        return CONSTRICT.bad_dice(creature)

    @GRAPPLE_WON.reacts(actor=CONSTRICT.mark)
    def crush(self, gambit: Gambit) -> None:
        for coils in CONSTRICT.borne(gambit.actor)[:1]:
            with using(coils, gambit.target):
                wound(coils, gambit.target, "bludgeoning")


class Attach(Rule, frozen=True):
    """With `attach`, a hit takes hold with no check, and the creature cannot dodge while it clings.

    As each of its turns starts, it deals that weapon's damage or, with `blood-drain`, drains blood.
    """

    id = "core.attach"
    reads = (ATTACH.mark, BLOOD_DRAIN.mark)
    rolls_for = ("ability-damage",)
    needs = ("core.grapple",)
    ruling = (
        "The hold is an ordinary grapple, which an escape ends. Blood is drained from anyone who "
        "is held. For one that is attached, either takes its standard action."
    )

    @ATTACK_ENDED.reacts(when="melee", unless=NO_BLOW, actor=ATTACH.mark, unless_actor=Hold)
    def latch_on(self, strike: Strike) -> None:
        if (jaws := ATTACH.on_hit(strike)) and (gambit := _grab(strike)):
            announce(jaws, strike.target)
            strike.actor.set(Seizing(strike.weapon.name))
            apply_maneuver(gambit)

    @DODGE_ALLOWED.forbids(target=(Hold, ATTACH.mark))
    def clinging(self, strike: Strike) -> str:
        return "attached"

    @TURN_STARTED.reacts(when=(Hold, ATTACH.mark), unless=BLOOD_DRAIN.mark)
    def gnaw(self, creature: Entity) -> None:
        if can_afford(creature, "standard") and (strike := holding_strike(creature)):
            spend(creature, "standard")
            deliver(strike, strike.target, roll_damage(strike))

    @TURN_STARTED.reacts(when=(Hold, BLOOD_DRAIN.mark))
    def drink(self, creature: Entity) -> None:
        if ATTACH.mark in creature.marks and can_afford(creature, "standard"):
            spend(creature, "standard")
        for thirst in BLOOD_DRAIN.borne(creature)[:1]:
            with using(thirst, victim := held_by(creature)):
                afflict(victim, text_of(thirst, "effect"))

    @SHEET_ALLOWED.forbids(when=BLOOD_DRAIN.mark)
    def unreadable(self, creature: Entity) -> str | None:
        return bad_ailments(BLOOD_DRAIN.borne(creature), "effect")
