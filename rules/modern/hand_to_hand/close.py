"""Getting inside a foe's guard."""

from collections.abc import Mapping

from vambrace.rules.core.defense.public import SIZE_MODIFIERS
from vambrace.rules.kit.actions import COMMAND, Action, Usage, declares, find_combatant
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Component, Entity, Objection, Reason, Rule, Situation, any_of
from vambrace.rules.kit.checks import make_check
from vambrace.rules.kit.conditions import (
    CANNOT_ACT,
    CONDITION_ENDED,
    CONDITION_GAINED,
    LEAVING,
    ConditionChange,
    declare_condition,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import COMBATANT, Creature, size_steps, sizes_above
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.measures import SQUARE, Positive
from vambrace.rules.kit.movement import SQUARE_ENTERED, THREAT_ALLOWED
from vambrace.rules.kit.space import Position, can_see, span
from vambrace.rules.kit.turns import FIGHT_ENDED
from vambrace.rules.modern.hand_to_hand.footwork import FootworkTried, take_step
from vambrace.rules.modern.hand_to_hand.opposed_checks import best_check
from vambrace.rules.modern.hand_to_hand.special_strike import SKILL
from vambrace.rules.modern.training.untrained import require_training

CROWDED = declare_condition(
    "crowded", "A foe has closed with it: all but light weapons attack at a penalty.", ailment=False
)


class Close(Action, frozen=True, tag="close"):
    """Use the 5-ft step to get into an adjacent foe's fighting space."""

    target: str


class Inside(Component, frozen=True, tag="inside"):
    """On a creature that has closed with another."""

    fleeting = True
    in_plain_sight = True
    refers_to = ("of",)

    of: str

    def shown(self) -> Mapping[str, object]:
        return {"closed_with": self.of}


def closers_of(creature: Entity) -> list[Entity]:
    return [
        each for each in creature.fight.world.having(Inside) if each[Inside].of == creature.name
    ]


def step_out(closer: Entity) -> None:
    if inside := closer.get(Inside):
        closer.remove(Inside)
        lift(closer.fight.scene.owned(COMBATANT)[inside.of], CROWDED, closer.name)


class Closing(Rule, frozen=True):
    """`close` wins a way into a foe's space: all but light weapons then attack at -4.

    A smaller closer adds its size modifier to the opposed roll. One who is two sizes smaller
    leaves the foe only natural and unarmed attacks.
    """

    id = "modern.close"
    reads = ("weapon.size",)
    needs = ("modern.weapon-training",)
    ruling = (
        "Each rolls the better of Reflex and Tumble, and a tie goes to the foe. It takes the 5-ft "
        "step, though both keep their squares. The -4 is on both. It spares a weapon that is "
        "natural, `light`, or smaller than its wielder. It holds against one foe at a time, until "
        "either moves or cannot act."
    )

    penalty: int = -4
    sizes_apart: Positive = 2

    @COMMAND.handles(Close)
    @declares(
        Usage(targets="others", most="adjacent", needs=lambda actor: require_training(actor, SKILL))
    )
    def close(self, actor: Entity, command: Close) -> None:
        fight, foe = actor.fight, find_combatant(actor, command.target)
        if span(actor[Position], foe[Position]) > SQUARE or not can_see(actor, foe):
            fight.reject("out-of-reach", "{target} is more than a step away", target=foe)
        if actor.get(Inside) == Inside(foe.name):
            fight.reject(
                "no-change", "{actor} has closed with {target} already", actor=actor, target=foe
            )
        take_step(actor, foe)
        step_out(actor)
        check = best_check(actor, "reflex", "tumble")
        if sizes_above(actor, foe) < 0:
            check.add(max(0, SIZE_MODIFIERS[actor[Creature].size]), "size")
        won = make_check(check).total > make_check(best_check(foe, "reflex", "tumble")).total
        fight.emit(FootworkTried("close with", won, actor=actor.name, target=foe.name))
        if won:
            actor.set(Inside(foe.name))
            impose(foe, CROWDED, source=actor.name)

    @ATTACK_BONUS.adds(actor=any_of(Inside, CROWDED.name), unless=any_of("light", "natural"))
    def close_quarters(self, strike: Strike) -> int:
        light = size_steps(strike.weapon[Weapon].size, strike.actor[Creature].size) < 0
        return 0 if light else self.penalty

    @ATTACK_ALLOWED.forbids(actor=CROWDED.name, unless="natural")
    @THREAT_ALLOWED.forbids(actor=CROWDED.name, unless="natural")
    def underfoot(self, about: Situation) -> Objection:
        for closer in closers_of(about.actor):
            if sizes_above(about.actor, closer) >= self.sizes_apart:
                return Reason(
                    "{closer} is too close for any but a natural or unarmed attack", closer=closer
                )
        return None

    @FIGHT_ENDED.reacts(when=any_of(Inside, CROWDED.name))
    @LEAVING.reacts(when=any_of(Inside, CROWDED.name))
    def part(self, creature: Entity) -> None:
        for closer in (creature, *closers_of(creature)):
            step_out(closer)

    @SQUARE_ENTERED.reacts(actor=any_of(Inside, CROWDED.name))
    @CONDITION_GAINED.reacts(when=CANNOT_ACT, actor=any_of(Inside, CROWDED.name))
    def break_off(self, about: Situation) -> None:
        self.part(about.actor)

    @CONDITION_ENDED.reacts(when=CROWDED.name)
    def freed(self, change: ConditionChange) -> None:
        """The GM may lift the condition."""
        for closer in closers_of(change.actor):
            closer.remove(Inside)
