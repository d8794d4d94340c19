"""A monster's charge: the pounce, and the powerful charge."""

from contextlib import suppress

from vambrace.rules.core.attacks.rolls import STRENGTH_COUNTED
from vambrace.rules.core.movement.charge import CHARGE_ARRIVED, CHARGE_ENDED
from vambrace.rules.features.monsters.mauling import RAKE, rake
from vambrace.rules.features.monsters.stated import Stated, announce, dice_of
from vambrace.rules.kit.actions import find_combatant
from vambrace.rules.kit.attacks import ATTACK_PLANNED, FullAttack, Strike, make_full_attack
from vambrace.rules.kit.basics import Component, Entity, Rejected, Rule, any_of
from vambrace.rules.kit.conditions import CANNOT_ACT, OUT
from vambrace.rules.kit.creatures import SHEET_ALLOWED
from vambrace.rules.kit.gear import SECONDARY
from vambrace.rules.kit.turns import Turn

POUNCE = Stated("pounce")
POWERFUL_CHARGE = Stated("powerful-charge")


class Pouncing(Component, frozen=True, tag="pouncing"):
    fleeting = True
    refers_to = ("on",)

    on: str


class Pounce(Rule, frozen=True):
    """With `pounce`, a charge ends in a full attack, and in a rake if the creature has one."""

    id = "core.pounce"
    reads = (POUNCE.mark,)
    needs = ("core.charge",)
    ruling = "Each blow of the routine has the charge's bonus, and the rake does not."

    @CHARGE_ARRIVED.reacts(actor=POUNCE.mark, after="core.bull-rush")
    def leap(self, strike: Strike) -> None:
        for pounce in [] if strike.cancelled else POUNCE.borne(strike.actor)[:1]:
            announce(pounce, strike.target)
            strike.actor.set(Pouncing(strike.target.name))

    @ATTACK_PLANNED.reacts(actor=Pouncing, unless=any_of("opportunity", "opposed"))
    def with_momentum(self, strike: Strike) -> None:
        strike.add_traits("charge")

    @CHARGE_ENDED.reacts(when=Pouncing)
    def maul(self, actor: Entity) -> None:
        scene, target = actor.fight.scene, find_combatant(actor, actor[Pouncing].on)
        if OUT not in target.marks and CANNOT_ACT not in actor.marks:
            # The rest of a routine is paid for with a move action, which the pounce lends.
            moves = scene[Turn].move
            scene.change(Turn, move=1)
            with suppress(Rejected):
                make_full_attack(actor, FullAttack(actor.name, target.name))
            scene.change(Turn, move=moves)
        actor.remove(Pouncing)
        for claws in RAKE.borne(actor)[:1]:
            rake(claws, target)


class PowerfulCharge(Rule, frozen=True):
    """With `powerful-charge`, a charge deals the feature's damage in place of the weapon's."""

    id = "core.powerful-charge"
    reads = (POWERFUL_CHARGE.mark,)
    needs = ("core.charge",)

    @SHEET_ALLOWED.forbids(when=POWERFUL_CHARGE.mark)
    def unreadable(self, creature: Entity) -> str | None:
        return POWERFUL_CHARGE.bad_dice(creature)

    @CHARGE_ARRIVED.reacts(actor=POWERFUL_CHARGE.mark, after="core.bull-rush")
    def gore(self, strike: Strike) -> None:
        if not strike.cancelled and (horns := POWERFUL_CHARGE.with_weapon(strike.weapon)):
            announce(horns, strike.target)
            strike.damage = dice_of(horns)
            strike.add_traits(STRENGTH_COUNTED)
            strike.drop_traits(SECONDARY)
