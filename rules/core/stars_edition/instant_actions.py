"""Actions that may be taken before one's turn, at the price of its main action."""

from vambrace.rules.core.stars_edition.shock import SHOCKPROOF
from vambrace.rules.kit.actions import (
    ATTACK_USAGE,
    COMMAND,
    Action,
    Usage,
    declares,
    spend,
    turn_of,
)
from vambrace.rules.kit.attacks import ATTACK_BONUS, DEFENSE, Attack, Strike, plan_attack
from vambrace.rules.kit.basics import Component, Entity, Rule
from vambrace.rules.kit.conditions import HELPLESS, declare_condition, impose
from vambrace.rules.kit.measures import ROUND
from vambrace.rules.kit.turns import TURN_STARTED, Delaying, Order, Turn


class MainActionSpent(Component, frozen=True, tag="main-action-spent"):
    fleeting = per_fight = True

    round: int


class InstantAction(Rule, frozen=True):
    def pay(self, actor: Entity) -> None:
        if turn_of(actor):
            spend(actor, "standard")
            return
        scene = actor.fight.scene
        turn = scene[Turn]
        spent = MainActionSpent(turn.round)
        to_come = actor.name in scene[Order].playing[turn.index :] and Delaying not in actor
        if not to_come or actor.get(MainActionSpent) == spent:
            actor.fight.reject(
                "no-action", "{actor} has no main action left this round", actor=actor
            )
        actor.set(spent)

    @TURN_STARTED.reacts(when=MainActionSpent)
    def collect(self, creature: Entity) -> None:
        scene = creature.fight.scene
        if creature[MainActionSpent].round == scene[Turn].round:
            spend(creature, "standard")
        creature.remove(MainActionSpent)


class SnapAttack(Attack, frozen=True, tag="snap-attack"):
    """Attack before one's turn."""

    needs_turn = False


class SnapAttacks(InstantAction, frozen=True):
    """One whose turn is still to come may attack at once, at -4, and gives up its main action."""

    id = "core.snap-attack"
    ruling = "It comes between two commands, and does not cut one short."

    penalty: int = -4

    @COMMAND.handles(SnapAttack)
    @declares(ATTACK_USAGE)
    def attack_early(self, actor: Entity, command: SnapAttack) -> None:
        if turn_of(actor):
            actor.fight.reject("own-turn", "it is {actor}'s turn: use `attack`", actor=actor)
        strike = plan_attack(actor, command, "snap-attack")
        self.pay(actor)
        actor.fight.send(strike)

    @ATTACK_BONUS.adds(when="snap-attack")
    def snap_attack(self, strike: Strike) -> int:
        return self.penalty


ON_GUARD = declare_condition(
    "on-guard",
    "Has traded its main action for more AC, and takes no Shock.",
    (SHOCKPROOF,),
    ailment=False,
)


class Guard(Action, frozen=True, tag="guard"):
    """Go on total defense, in one's turn or before it."""

    needs_turn = False


class Guarding(InstantAction, frozen=True):
    """Total defense: the command `guard` trades the main action for +2 AC and no Shock."""

    id = "core.guard"
    ruling = "It may be taken before one's turn, and lasts one round from then."

    bonus: int = 2

    @COMMAND.handles(Guard)
    @declares(Usage())
    def guard(self, actor: Entity, command: Guard) -> None:
        self.pay(actor)
        impose(actor, ON_GUARD, ROUND)

    @DEFENSE.adds(target=ON_GUARD.name, unless_target=HELPLESS, stage="bonus")
    def total_defense(self, strike: Strike) -> int:
        return self.bonus
