"""Several attacks in one standard action."""

from collections.abc import Iterator

from vambrace.rules.core.attacks.public import ONE_WEAPON, TWO_WEAPONS, prowess
from vambrace.rules.kit.actions import Usage, declares, turn_of
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_OPTION,
    ATTACK_PLANNED,
    ROUTINE_PLANNED,
    SEVERAL_ATTACKS,
    Routine,
    Strike,
    option_amount,
)
from vambrace.rules.kit.basics import Component, Entity, Objection, Reason, Rule
from vambrace.rules.kit.checks import CHECK_BONUS, Check
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.measures import Positive
from vambrace.rules.kit.movement import MOVE_STARTED, Journey
from vambrace.rules.kit.turns import TURN_ENDED

_OPTION = "multi-attack"


class Volley(Component, frozen=True, tag="multi-attack"):
    """On a creature for the rest of a turn in which it has declared `extra` attacks."""

    fleeting = True

    extra: int
    broken_off: bool = False


def has_extra_attack(creature: Entity) -> bool:
    """Whether one of the attacks that it has declared is still to be made."""
    volley, turn = creature.get(Volley), turn_of(creature)
    return bool(volley and turn and turn.attacks <= volley.extra and not volley.broken_off)


class MultiAttack(Rule, frozen=True):
    """Each 6 points of base attack bonus allow one more attack in a standard action.

    Each extra attack puts -5 on every attack of that turn.
    """

    id = "saga.multi-attack"
    replaces = ("core.iterative-attacks", "modern.extra-attacks")
    ruling = (
        "The first attack declares the extra ones, with the option `multi-attack` and their "
        "number. Each of them is then a plain `attack` or a `maneuver`, on any target, until the "
        "attacker moves. A charge or a full-round attack, as with two weapons, has none. Where "
        "ranks with the weapon replace the base attack bonus, they count for it."
    )

    base_attack_each: Positive = 6
    penalty: int = -5

    @ATTACK_OPTION.entry(_OPTION)
    @declares(
        Usage(
            "Make more attacks this turn, at a penalty to each.",
            amount=lambda rule, actor, weapon: rule._most(actor, weapon),
        )
    )
    def declare(self, strike: Strike) -> None:
        if strike.number:
            strike.fight.reject(
                "bad-option", "{option} goes with the turn's first attack", option=_OPTION
            )
        option_amount(strike, _OPTION, self._most(strike.actor, strike.weapon))
        strike.add_traits(ONE_WEAPON)

    @ROUTINE_PLANNED.reacts(after="core.natural-attacks")
    def all_of_them(self, routine: Routine) -> None:
        turn, lead = turn_of(routine.actor), routine.weapons[0]
        most = self._most(routine.actor, lead)
        clawed = len(routine.weapons) > 1 and "natural" in lead.marks
        if most > 0 and turn and not (turn.attacks or clawed or TWO_WEAPONS in routine.options):
            routine.options.setdefault(_OPTION, most)
            routine.full_round = False

    @ATTACK_ALLOWED.forbids(when=_OPTION)
    def only_a_standard_attack(self, strike: Strike) -> Objection:
        plain = strike.cost == "standard" and "charge" not in strike.traits
        plain = plain and TWO_WEAPONS not in strike.options
        return None if plain else Reason("{option} goes with a standard attack", option=_OPTION)

    @ATTACK_DECLARED.reacts(when=_OPTION)
    def begin(self, strike: Strike) -> None:
        strike.actor.set(Volley(int(strike.options[_OPTION])))

    @ATTACK_PLANNED.reacts(actor=Volley, stage="final")
    def follow_up(self, strike: Strike) -> None:
        if strike.cost == "standard" and has_extra_attack(strike.actor):
            strike.cost = "free"

    @ATTACK_BONUS.adds(actor=Volley)
    @ATTACK_BONUS.adds(when=_OPTION, unless_actor=Volley)
    def multi_attack(self, strike: Strike) -> int:
        # The odds of an attack are asked for before it has begun the volley.
        volley = strike.actor.get(Volley)
        return self.penalty * (volley.extra if volley else int(strike.options[_OPTION]))

    @CHECK_BONUS.adds(when="maneuver", actor=Volley)
    def hurried(self, check: Check) -> int:
        return self.penalty * check.actor[Volley].extra

    @MOVE_STARTED.reacts(actor=Volley)
    def break_off(self, journey: Journey) -> None:
        journey.actor.change(Volley, broken_off=True)

    @TURN_ENDED.reacts(when=Volley)
    def finish(self, creature: Entity) -> None:
        creature.remove(Volley)

    @SEVERAL_ATTACKS.offers(when=Volley)
    def has_several(self, creature: Entity) -> Iterator[bool]:
        yield True

    def _most(self, creature: Entity, weapon: Entity) -> int:
        return prowess(creature, weapon[Weapon].skill) // self.base_attack_each
