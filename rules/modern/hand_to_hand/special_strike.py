"""The one mechanism behind the special strikes, which differ mostly in numbers."""

from collections.abc import Iterator
from typing import ClassVar

from vambrace.rules.core.attacks.public import lack_of_training
from vambrace.rules.kit.actions import Usage, declares, turn_of
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_OPTION,
    DAMAGE_BONUS,
    DEFENSE,
    Strike,
)
from vambrace.rules.kit.basics import Binding, Bonus, Component, Entity, Objection, Reason, Rule
from vambrace.rules.kit.conditions import NO_DODGE
from vambrace.rules.kit.movement import MOVE_ALLOWED, Journey
from vambrace.rules.kit.turns import FIGHT_ENDED, TURN_ENDED, TURN_STARTING, Turn
from vambrace.rules.modern.rounds.declarations import (
    DECLARABLE,
    Declarable,
    is_melee,
    move_initiative,
    with_trait,
)
from vambrace.rules.modern.training.untrained import require_training

SKILL = "unarmed"
"""The training that martial arts rest on."""

OWN = "own-strike"
"""In a gate or a menu, it stands for the rule that inherits the handler."""

SPECIAL = "special-strike"


class Guard(Component, frozen=True, tag="guard"):
    """What each rule's strike has done to a creature's defense, until its next turn."""

    fleeting = True

    shifts: dict[str, int]


class Planted(Component, frozen=True, tag="planted"):
    """The strike of the rule `by` has limited the movement of this whole turn to `feet`."""

    fleeting = True

    by: str
    feet: int


def lacks_martial_arts(creature: Entity) -> Objection:
    lacking = lack_of_training(creature, SKILL)
    return (
        Reason("{creature} has no training in {skill}", creature=creature, skill=SKILL)
        if lacking
        else None
    )


class SpecialStrike(Rule, frozen=True):
    """A melee attack's option. An attack is one special strike at most."""

    needs: ClassVar[tuple[str, ...]] = ("modern.weapon-training",)
    option: ClassVar[str]
    """Its name among an attack's options."""
    open_to_all: ClassVar[bool] = False
    with_weapons: ClassVar[bool] = False

    attack: int = 0
    damage: int = 0
    defense: int = 0
    """Until the attacker's next turn."""
    initiative: int = 0

    @classmethod
    def bindings(cls) -> Iterator[tuple[str, Binding]]:
        for method, binding in super().bindings():
            if binding.entry == OWN:
                binding = binding._replace(entry=cls.option)
            elif binding.gate.get("when") == OWN:
                binding = binding._replace(gate={**binding.gate, "when": cls})
            yield method, binding

    def usage(self) -> Usage:
        return Usage(
            when="melee" if self.with_weapons else ("melee", "bare-hands"),
            needs=lambda actor: self.open_to_all or not lack_of_training(actor, SKILL),
            amount=lambda rule, actor, weapon: self.most_points(actor),
        )

    def most_points(self, actor: Entity) -> int:
        """The largest amount that the option takes; 0 if it takes none."""
        return 0

    def attack_shift(self, strike: Strike) -> int:
        return self.attack

    def damage_shift(self, strike: Strike) -> int:
        return self.damage

    def defense_shift(self, strike: Strike) -> int:
        return self.defense

    def shape(self, strike: Strike) -> None:
        """Make the changes, and the rejections, that are this strike's alone."""

    @ATTACK_OPTION.entry(OWN)
    @declares(Usage(for_actor=lambda rule, actor: [rule.usage()]))
    def wind_up(self, strike: Strike) -> None:
        fight = strike.fight
        if type(self) in strike.traits:
            return
        if SPECIAL in strike.traits:
            fight.reject("bad-option", "an attack can be only one kind of strike")
        if "melee" not in strike.traits or not (self.with_weapons or "bare-hands" in strike.traits):
            wanted = "a melee attack" if self.with_weapons else "the weapon `unarmed`"
            fight.reject(
                "wrong-weapon", "{option} takes {wanted}", option=self.option, wanted=wanted
            )
        if not self.open_to_all:
            require_training(strike.actor, SKILL)
        self.shape(strike)
        strike.add_traits(SPECIAL, type(self))

    def lack(self, creature: Entity) -> Objection:
        """What keeps a creature from this strike, whatever the target."""
        return None if self.open_to_all else lacks_martial_arts(creature)

    def declared_as(self, option: str) -> Declarable:
        fits = is_melee if self.with_weapons else with_trait("bare-hands")
        return Declarable(option, self.initiative, fits=fits, trained=False, lack=self.lack)

    @DECLARABLE.offers()
    def declarable(self, creature: Entity) -> list[Declarable]:
        return [self.declared_as(self.option)]

    def pay(self, strike: Strike) -> None:
        if self.initiative:
            move_initiative(strike, self.option, self.initiative)

    @ATTACK_DECLARED.reacts(when=OWN, after="modern.called-shot")
    def commit(self, strike: Strike) -> None:
        self.pay(strike)
        shifts = strike.actor.get(Guard) or Guard({})
        shift = self.defense_shift(strike)
        if abs(shift) > abs(shifts.shifts.get(self.id, 0)):
            strike.actor.set(Guard({**shifts.shifts, self.id: shift}))

    @ATTACK_BONUS.adds(when=OWN)
    def accuracy(self, strike: Strike) -> Bonus:
        return Bonus(self.attack_shift(strike), self.option)

    @DAMAGE_BONUS.adds(when=OWN)
    def force(self, strike: Strike) -> Bonus:
        return Bonus(self.damage_shift(strike), self.option)

    @DEFENSE.adds(target=Guard, stage="bonus")
    def guard(self, strike: Strike) -> Bonus:
        shift = strike.target[Guard].shifts.get(self.id, 0)
        return Bonus(min(0, shift) if NO_DODGE in strike.target.marks else shift, self.option)

    @TURN_STARTING.reacts(when=Guard)
    @FIGHT_ENDED.reacts(when=Guard)
    def recover(self, creature: Entity) -> None:
        creature.remove(Guard)


class FootworkStrike(SpecialStrike, frozen=True):
    """A strike that uses up movement, or limits it for the whole turn."""

    def feet_used(self) -> int:
        return 0

    def feet_allowed(self, strike: Strike) -> int:
        raise NotImplementedError

    def _limit(self, strike: Strike) -> int:
        allowed, planted = self.feet_allowed(strike), strike.actor.get(Planted)
        return min(allowed, planted.feet) if planted else allowed

    @ATTACK_ALLOWED.forbids(when=OWN)
    def moved_too_far(self, strike: Strike) -> Objection:
        turn, limit, used = turn_of(strike.actor), self._limit(strike), self.feet_used()
        if "charge" in strike.traits:
            return Reason("{option} cannot end a charge", option=self.option)
        if turn and used and (turn.rooted or turn.moved + used > limit):
            return Reason(
                "{option} takes {used} ft of movement, and none is left",
                option=self.option,
                used=used,
            )
        if turn and turn.moved > limit:
            return Reason(
                "{option} allows {limit} ft of movement in the turn",
                option=self.option,
                limit=limit,
            )
        return None

    @ATTACK_DECLARED.reacts(when=OWN, after="modern.kick")
    def plant(self, strike: Strike) -> None:
        if turn := turn_of(strike.actor):
            strike.actor.set(Planted(self.id, self._limit(strike)))
            strike.fight.scene.change(Turn, moved=turn.moved + self.feet_used())

    @MOVE_ALLOWED.forbids(actor=Planted)
    def planted(self, journey: Journey) -> Objection:
        planted = journey.actor[Planted]
        if planted.by == self.id and journey.fight.scene[Turn].moved + journey.feet > planted.feet:
            return Reason(
                "{option} allows {feet} ft of movement in the turn",
                option=self.option,
                feet=planted.feet,
            )
        return None

    @TURN_ENDED.reacts(when=Planted)
    def unplant(self, creature: Entity) -> None:
        creature.remove(Planted)
