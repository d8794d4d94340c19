"""Catching one's breath in a fight."""

from vambrace.rules.core.wounds.public import Health
from vambrace.rules.kit.actions import ACTION_TAKEN, COMMAND, Action, Usage, declares, spend
from vambrace.rules.kit.basics import Entity, Moment, Rule, any_of
from vambrace.rules.kit.checks import CHECKED, Check, Dice, roll_amount
from vambrace.rules.kit.conditions import (
    FLAT_FOOTED,
    OUT,
    WOUNDED,
    declare_condition,
    lift,
    set_conditions,
)
from vambrace.rules.kit.creatures import ability_modifier
from vambrace.rules.kit.damage import Harm
from vambrace.rules.kit.measures import ROUND
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer
from vambrace.rules.modern.health.collapse import GROGGY
from vambrace.rules.modern.health.pool import heal_health

CATCHING_BREATH = declare_condition(
    "catching-breath", "Flat-footed and idle for a round, to regain health.", FLAT_FOOTED.implies
)
BREATH_CAUGHT = Moment[Entity]("breath-caught", "A breather has ended unspoiled.")


class TakeBreather(Action, frozen=True, tag="breather"):
    """Spend the round recovering health."""


class Breather(Rule, frozen=True):
    """A full round spent flat-footed and idle heals 1d6 health plus the Constitution bonus."""

    id = "modern.breather"
    rolls_for = ("breather",)
    needs = ("modern.health-pool",)
    ruling = (
        "The health comes at the start of the next turn, and any damage or action before then "
        "forfeits it, as does a skill check other than Spot or Listen. A Constitution penalty "
        "takes nothing off."
    )

    heals: Dice = Dice("1d6")

    @COMMAND.handles(TakeBreather)
    @declares(Usage(actor=Health))
    def take_breather(self, actor: Entity, command: TakeBreather) -> None:
        if Health not in actor:
            actor.fight.reject("no-health", "{actor} has no health to recover", actor=actor)
        if GROGGY.name in actor.marks:
            actor.fight.reject(
                "groggy", "{actor} must rest before recovering any health", actor=actor
            )
        spend(actor, "full")
        set_conditions(actor, (CATCHING_BREATH, FLAT_FOOTED))
        start_timer(actor, "breather", ROUND)

    @ACTION_TAKEN.reacts(when=CATCHING_BREATH.name)
    def stir(self, creature: Entity) -> None:
        lift(creature, CATCHING_BREATH)

    @CHECKED.reacts(when="skill", unless=any_of("spot", "listen"), actor=CATCHING_BREATH.name)
    def exert(self, check: Check) -> None:
        lift(check.actor, CATCHING_BREATH)

    @WOUNDED.reacts(target=CATCHING_BREATH.name, stage="reaction")
    def wince(self, harm: Harm) -> None:
        lift(harm.target, CATCHING_BREATH)

    @TIMER_DUE.entry("breather")
    def recover(self, alarm: Alarm) -> None:
        creature = alarm.actor
        if CATCHING_BREATH.name in creature.marks and OUT not in creature.marks:
            bonus = max(0, ability_modifier(creature, "con"))
            heal_health(creature, roll_amount(creature, self.heals, "breather", constitution=bonus))
            BREATH_CAUGHT.fire(creature)
        set_conditions(creature, ())
