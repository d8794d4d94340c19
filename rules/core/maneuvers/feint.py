"""Misleading a foe, so that it cannot dodge the next blow."""

from vambrace.rules.core.attacks.prowess import prowess
from vambrace.rules.core.defense.dodging import DODGE_ALLOWED
from vambrace.rules.core.maneuvers.effects import Gambit
from vambrace.rules.core.maneuvers.opposed import melee_weapon, report_maneuver
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    are_allies,
    declares,
    find_combatant,
    spend,
)
from vambrace.rules.kit.attacks import ATTACK_DECLARED, ATTACK_PLANNED, Strike
from vambrace.rules.kit.basics import NO_MARKS, Component, Entity, Rule
from vambrace.rules.kit.checks import make_check, new_check
from vambrace.rules.kit.conditions import CANNOT_ACT
from vambrace.rules.kit.creatures import ability_score
from vambrace.rules.kit.gear import UNARMED, Weapon
from vambrace.rules.kit.measures import ROUND
from vambrace.rules.kit.space import Position, reach_of, span
from vambrace.rules.kit.turns import TURN_ENDED

ANIMAL_INTELLIGENCE = 2


class Feint(Action, frozen=True, tag="feint"):
    """Bluff a foe within reach, so that it cannot dodge one's next melee attack."""

    target: str


class Feinted(Component, frozen=True, tag="feinted"):
    """On one who misled a foe in the round that began at `time`."""

    fleeting = True
    refers_to = ("foe",)

    foe: str
    time: int


class Feinting(Rule, frozen=True):
    """A `feint` is a standard action: Bluff against Sense Motive plus base attack.

    If it wins, the foe cannot dodge the feinter's next melee attack on it, up to the end of the
    feinter's next turn. It takes -4 against a nonhumanoid, and -8 against an Intelligence of 1 or
    2. The mindless are not fooled. With the feat `improved-feint` it is a move action.
    """

    id = "core.feint"
    reads = ("feat:improved-feint",)
    rolls_for = ("bluff", "sense-motive")
    ruling = "A nonhumanoid is one whose `body` is not `humanoid`. The two penalties do not add."

    nonhumanoid: int = -4
    animal: int = -8
    feat_bonus: int = 0
    """For `improved-feint`, as 2 is in d20 Modern."""

    @COMMAND.handles(Feint)
    @declares(Usage(targets="foes"))
    def feint(self, actor: Entity, command: Feint) -> None:
        fight, target, weapon = (
            actor.fight,
            find_combatant(actor, command.target),
            melee_weapon(actor),
        )
        if weapon is None or span(actor[Position], target[Position]) > reach_of(actor, weapon):
            fight.reject(
                "out-of-reach", "{target} is out of {actor}'s reach", target=target, actor=actor
            )
        wits = ability_score(target, "int")
        if are_allies(actor, target) or not wits or CANNOT_ACT in target.marks:
            fight.reject("bad-target", "{target} cannot be misled", target=target)
        improved = "feat:improved-feint" in actor.marks
        spend(actor, "move" if improved else "standard")
        bluff = new_check(actor, "skill", "bluff", None, "feint", target=target)
        if improved and self.feat_bonus:
            bluff.add(self.feat_bonus, "improved-feint")
        if wits <= ANIMAL_INTELLIGENCE:
            bluff.add(self.animal, "animal")
        elif "body:humanoid" not in target.marks:
            bluff.add(self.nonhumanoid, "nonhumanoid")
        sense, guard = (
            new_check(target, "skill", "sense-motive", target=actor),
            melee_weapon(target),
        )
        sense.add(prowess(target, guard[Weapon].skill if guard else UNARMED), "prowess")
        won = make_check(bluff).total > make_check(sense).total
        if report_maneuver(Gambit(fight, actor, target, NO_MARKS, "feint"), won):
            actor.set(Feinted(target.name, fight.now))

    @ATTACK_PLANNED.reacts(when="melee", actor=Feinted, unless="opposed")
    def follow_up(self, strike: Strike) -> None:
        feint = strike.actor[Feinted]
        if feint.foe == strike.target.name and strike.fight.now <= feint.time + ROUND:
            strike.add_traits("feinted")

    @DODGE_ALLOWED.forbids(when="feinted")
    def misled(self, strike: Strike) -> str:
        return "misled by a feint"

    @ATTACK_DECLARED.reacts(when="feinted")
    def use_up(self, strike: Strike) -> None:
        strike.actor.remove(Feinted)

    @TURN_ENDED.reacts(when=Feinted)
    def lapse(self, creature: Entity) -> None:
        if creature[Feinted].time < creature.fight.now:
            creature.remove(Feinted)
