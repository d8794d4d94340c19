"""Being swallowed, and getting out again."""

from collections.abc import Iterator

from vambrace.rules.core.maneuvers.effects import GRABBED, PINNED, Gambit, Hold, Maneuver, held_by
from vambrace.rules.core.maneuvers.grapple import GRAPPLE_WON
from vambrace.rules.core.resistances.damage_reduction import qualities_of
from vambrace.rules.features.monsters.grabbing import holding_strike
from vambrace.rules.features.monsters.stated import Stated, text_of, using, wound
from vambrace.rules.kit.actions import Action
from vambrace.rules.kit.advice import ATTACK_TACTICS, Opening
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, DEFENSE, Strike, deliver, roll_damage
from vambrace.rules.kit.basics import Component, Entity, Objection, Reason, Rule
from vambrace.rules.kit.conditions import (
    CONDITION_ENDED,
    ConditionChange,
    declare_condition,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import SHEET_ALLOWED, sizes_above
from vambrace.rules.kit.damage import DAMAGE_ARRIVING, Harm
from vambrace.rules.kit.turns import TURN_STARTED

SWALLOW = Stated("swallow-whole")
SWALLOWED = declare_condition(
    "swallowed", "Inside a creature, out of everyone else's reach.", ailment=False
)


class Gullet(Component, frozen=True, tag="gullet"):
    """On one who has swallowed the creature that it holds."""

    fleeting = True

    cut: int = 0


def _is_inside(creature: Entity, other: Entity) -> bool:
    return Gullet in other and Hold in other and other[Hold].on == creature.name


class SwallowWhole(Rule, frozen=True):
    """With `swallow-whole`, a `pin` swallows a smaller foe, who takes the damage of the bite.

    Inside, it takes the `damage` and the `acid` each round. It gets out by an escape, or by
    dealing `cut` points of slashing or piercing damage against the defense `inside`.
    """

    id = "core.swallow-whole"
    reads = (SWALLOW.mark,)
    rolls_for = ("acid",)
    needs = ("core.grapple",)
    ruling = "The two still count as grappling, so it swallows one at a time. An escape frees."

    @SHEET_ALLOWED.forbids(when=SWALLOW.mark)
    def unreadable(self, creature: Entity) -> str | None:
        return SWALLOW.bad_dice(creature, "damage", "acid")

    @GRAPPLE_WON.reacts(when="pin", actor=(Hold, SWALLOW.mark), unless_actor=Gullet)
    def gulp(self, gambit: Gambit) -> None:
        actor, prey = gambit.actor, gambit.target
        for maw in SWALLOW.borne(actor)[:1]:
            if prey is held_by(actor) and sizes_above(prey, actor) <= maw.number("larger_by"):
                with using(maw, prey):
                    lift(prey, PINNED)
                    actor.set(Gullet())
                    impose(prey, SWALLOWED)
                    if bite := holding_strike(actor):
                        deliver(bite, prey, roll_damage(bite))

    @TURN_STARTED.reacts(when=(Hold, Gullet))
    def digest(self, creature: Entity) -> None:
        prey = held_by(creature)
        for maw in SWALLOW.borne(creature)[:1]:
            with using(maw, prey):
                wound(maw, prey, "bludgeoning")
                if text_of(maw, "acid") != "0":
                    wound(maw, prey, "acid", parameter="acid")

    @ATTACK_ALLOWED.forbids(target=SWALLOWED.name)
    def out_of_reach(self, strike: Strike) -> Objection:
        return Reason("{target} has been swallowed", target=strike.target)

    @DEFENSE.adjusts(actor=SWALLOWED.name, target=Gullet, stage="final")
    def gizzard(self, strike: Strike, defense: int) -> int:
        inside = _is_inside(strike.actor, strike.target)
        return SWALLOW.borne(strike.target)[0].number("inside") if inside else defense

    @DAMAGE_ARRIVING.reacts(actor=SWALLOWED.name, target=Gullet)
    def cut_out(self, harm: Harm) -> None:
        sharp = not qualities_of(harm).isdisjoint(("slashing", "piercing"))
        if sharp and _is_inside(harm.actor, harm.target):
            harm.target.set(Gullet(cut := harm.target[Gullet].cut + harm.amount))
            if cut >= SWALLOW.borne(harm.target)[0].number("cut"):
                lift(harm.actor, GRABBED)

    @CONDITION_ENDED.reacts(when=GRABBED.name, actor=SWALLOWED.name)
    def come_out(self, change: ConditionChange) -> None:
        lift(change.actor, SWALLOWED)
        for each in list(change.fight.world.having(Gullet)):
            if Hold not in each or _is_inside(change.actor, each):
                each.remove(Gullet)

    @ATTACK_TACTICS.offers(
        actor=(Hold, SWALLOW.mark), unless_actor=Gullet, before="core.improved-grab"
    )
    def try_to_swallow(self, opening: Opening) -> Iterator[Action]:
        actor, prey = opening.actor, held_by(opening.actor)
        for maw in SWALLOW.borne(actor)[:1]:
            if sizes_above(prey, actor) <= maw.number("larger_by"):
                yield Maneuver(actor.name, prey.name, "pin")
