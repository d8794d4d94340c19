"""Trading one's own accuracy for a foe's."""

from vambrace.rules.core.attacks.public import UNARMED_ATTACKS
from vambrace.rules.kit.actions import COMMAND, Action, Usage, declares, spend
from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_DECLARED, Strike
from vambrace.rules.kit.basics import Component, Entity, Event, Rule
from vambrace.rules.kit.conditions import NO_DODGE
from vambrace.rules.kit.measures import Positive, counted
from vambrace.rules.kit.turns import FIGHT_ENDED, TURN_STARTING, Turn
from vambrace.rules.modern.hand_to_hand.special_strike import SKILL
from vambrace.rules.modern.training.untrained import require_training
from vambrace.rules.modern.training.weapons import ranks_in


class Parry(Action, frozen=True, tag="parry"):
    """Before attacking, take points off one's own attacks and off those that come in."""

    points: Positive = 1


class Parrying(Component, frozen=True, tag="parrying"):
    fleeting = True

    points: int
    left: int
    """The attacks that it can still turn."""


class ParryBegun(Event, tag="parry-begun"):
    points: int
    attacks: int
    told = "{actor} parries[: -{points} on melee attacks against them, {attacks} at most]."


def _offered(most: int) -> list[int]:
    """Past a d20's worth, only the most is offered. Any amount can still be sent."""
    return [*range(1, min(most, 21)), most] if most > 0 else []


class Parries(Rule, frozen=True):
    """`parry` takes up to 1 for each 3 ranks off one's own attacks, and as much off a foe's.

    It turns as many attacks as the defender has in a round.
    """

    id = "modern.parry"
    needs = ("modern.weapon-training",)
    ruling = (
        "It is a free action before attacking, and lasts until the next turn. It meets the first "
        "melee attacks that come while the defender can dodge. The defender's attacks are counted "
        "bare-handed."
    )

    ranks_per_point: Positive = 3

    @COMMAND.handles(Parry)
    @declares(
        Usage(
            needs=lambda actor: require_training(actor, SKILL),
            for_actor=lambda rule, actor: [
                Usage(choices={"points": _offered(ranks_in(actor, SKILL) // rule.ranks_per_point)})
            ],
        )
    )
    def begin(self, actor: Entity, command: Parry) -> None:
        fight, ranks = actor.fight, ranks_in(actor, SKILL)
        require_training(actor, SKILL)
        if command.points > ranks // self.ranks_per_point:
            needed = command.points * self.ranks_per_point
            takes = counted(needed, "rank")
            fight.reject(
                "untrained",
                "that parry takes {takes} in {skill}, not {ranks}",
                takes=takes,
                skill=SKILL,
                ranks=ranks,
            )
        if Parrying in actor or fight.scene[Turn].attacks:
            fight.reject("too-late", "a parry is chosen once a turn, before attacking")
        spend(actor, "free")
        attacks = max(UNARMED_ATTACKS.answers(actor), default=1)
        actor.set(Parrying(command.points, attacks))
        fight.emit(ParryBegun(command.points, attacks, actor=actor.name))

    @ATTACK_BONUS.adds(actor=Parrying)
    def parrying(self, strike: Strike) -> int:
        return -strike.actor[Parrying].points

    @ATTACK_DECLARED.reacts(
        when="melee",
        target=Parrying,
        unless_target=NO_DODGE,
        stage="defender",
        after="modern.held-action",
    )
    def turn_aside(self, strike: Strike) -> None:
        parrying = strike.target[Parrying]
        if parrying.left and not strike.cancelled:
            strike.add(-parrying.points, "parried")
            strike.target.change(Parrying, left=parrying.left - 1)

    @TURN_STARTING.reacts(when=Parrying)
    @FIGHT_ENDED.reacts(when=Parrying)
    def end(self, creature: Entity) -> None:
        creature.remove(Parrying)
