"""Giving up an attack to stop one."""

from collections.abc import Iterable, Iterator

from vambrace.rules.core.attacks.public import opposing_strike, roll_opposed
from vambrace.rules.core.turns.public import Holding, release
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Choice,
    QuestionWording,
    Usage,
    declares,
    turn_of,
)
from vambrace.rules.kit.advice import ANSWER_TACTICS, Decision
from vambrace.rules.kit.attacks import HIT_CONTESTED, Strike, deliver, roll_damage
from vambrace.rules.kit.basics import Component, Entity, Event, Rule, any_of
from vambrace.rules.kit.conditions import CANNOT_ACT, NO_REACTIONS, USELESS
from vambrace.rules.kit.creatures import LIMB, Body, SheetFields
from vambrace.rules.kit.damage import armor_at
from vambrace.rules.kit.gear import (
    UNARMED,
    Weapon,
    arms_by_fitness,
    held_weapons,
    is_usable,
    parts_of,
    ready_weapons,
    worn_shields,
)
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.turns import TURN_ENDED, TURN_STARTED, Order, Turn
from vambrace.rules.modern.hand_to_hand.evade import Evading
from vambrace.rules.modern.hand_to_hand.parry import Parrying
from vambrace.rules.modern.injuries.shields import WITH_SHIELD, idle_shields

_READY = "ready-to-block"
_DECLINE = "no"


class Blocks(SheetFields, frozen=True, tag="blocks"):
    blocks: bool

    def marks(self) -> Iterable[str]:
        return (_READY,) if self.blocks else ()


class AttackSpent(Component, frozen=True, tag="attack-spent"):
    """One who blocks has no attack left in the round that began at `time`."""

    fleeting = per_fight = True

    time: int


class OfferBlocks(Action, frozen=True, tag="offer-blocks"):
    """Say, as a free action, whether one wants to be offered a block when hit."""

    on: bool = True


class BlocksOffered(Event, tag="blocks-offered"):
    on: bool
    told = "{actor} {on?is ready to block|will not block}."
    public = None


class Blocked(Event, tag="blocked"):
    means: str
    stopped: bool
    told = "{actor} {stopped?blocks|fails to block} {target}'s attack ({means})."
    public = ("means", "stopped")


def _has_attack(creature: Entity) -> bool:
    if turn := turn_of(creature):
        return turn.standard > 0
    return creature.get(AttackSpent) != AttackSpent(creature.fight.now)


def _blocking_options(creature: Entity) -> dict[str, Entity]:
    """What it could block with, the best first, each with the weapon whose skill counts."""
    weapons = [
        weapon
        for weapon in ready_weapons(creature)
        if not weapon[Weapon].ranged and USELESS not in weapon.marks
        if weapon.name != UNARMED or any(is_usable(creature, arm) for arm in creature[Body].arms)
    ]
    idle = idle_shields(creature)
    shields = [piece for piece in worn_shields(creature) if weapons and piece not in idle]
    return {piece.name: weapons[0] for piece in shields} | {each.name: each for each in weapons}


class Block(Rule, frozen=True):
    """One who has not attacked this round may give up that attack to block a melee hit.

    An attack roll at -2 that equals the attacker's stops it; a shield adds 4. A bare arm that
    stops a weapon takes half the damage, unless armor covers both the arm and the hand.
    """

    id = "modern.block"
    asks = {"block": ()}
    questions = {
        "block": QuestionWording(
            "{target} is about to hit {actor}.",
            "Give up an attack to block, and with what?",
            {_DECLINE: "Do not block"},
        )
    }
    rolls_for = ("block",)
    ruling = (
        "The prompt comes only to a defender whose sheet says `blocks = true`, or who has sent "
        "`offer-blocks`. The attack is the round's standard action, held, unspent or still to "
        "come. A shield's +4 is on top of the -2. Nobody blocks while flat-footed, parrying or "
        "evading."
    )

    penalty: int = -2
    shield: int = 4
    bare_arm_percent: Count = 50

    @COMMAND.handles(OfferBlocks)
    @declares(Usage(choices={"on": lambda actor: [_READY not in actor.marks]}))
    def offer_blocks(self, actor: Entity, command: OfferBlocks) -> None:
        if command.on == (_READY in actor.marks):
            actor.fight.reject("no-change", "{actor} has said so already", actor=actor)
        actor.set(Blocks(command.on))
        actor.fight.emit(BlocksOffered(command.on, actor=actor.name))

    @TURN_ENDED.reacts(when=_READY)
    def note_attack(self, creature: Entity) -> None:
        if not _has_attack(creature):
            creature.set(AttackSpent(creature.fight.now))

    @TURN_STARTED.reacts(when=AttackSpent)
    def forfeit_attack(self, creature: Entity) -> None:
        if creature[AttackSpent].time == creature.fight.now:
            creature.fight.scene.change(Turn, standard=0)
        creature.remove(AttackSpent)

    @HIT_CONTESTED.reacts(
        when="melee",
        target=_READY,
        unless_target=any_of(CANNOT_ACT, NO_REACTIONS, Parrying, Evading),
        after="core.concealment",
    )
    def offer(self, strike: Strike) -> None:
        fight, defender = strike.fight, strike.target
        means = _blocking_options(defender)
        if not (strike.hit and means and (Holding in defender or _has_attack(defender))):
            return
        choice = fight.ask(defender, "block", [*means, _DECLINE], next(iter(means)), strike.actor)
        if choice == _DECLINE:
            return
        if Holding in defender:
            release(defender)
        elif turn_of(defender):
            fight.scene.change(Turn, standard=0, acted=True)
        else:
            defender.set(AttackSpent(fight.now))
        answer = opposing_strike(defender, strike.actor, means[choice])
        answer.add(self.penalty, "block")
        if choice != answer.weapon.name:
            answer.add(self.shield, "shield")
            answer.add_traits(WITH_SHIELD)
        strike.hit = roll_opposed(answer, "block") < strike.total
        fight.emit(Blocked(choice, not strike.hit, actor=defender.name, target=strike.actor.name))
        if not strike.hit and choice == UNARMED and not strike.traits & {"natural", "harmless"}:
            self._bruise(strike)

    def _bruise(self, strike: Strike) -> None:
        defender = strike.target
        arm = arms_by_fitness(defender)[0]
        if not all(armor_at(defender, part) for part in parts_of(defender, arm)):
            strike.drop_traits("threat", "critical")
            strike.part = defender.owned(LIMB)[arm]
            deliver(strike, defender, roll_damage(strike) * self.bare_arm_percent // 100)

    @ANSWER_TACTICS.offers(when="block")
    def keep_attack(self, decision: Decision) -> Iterator[Choice]:
        """A block is free once the turn has passed. Before, it pays against a weapon alone."""
        scene = decision.fight.scene
        to_come = decision.actor.name in scene[Order].playing[scene[Turn].index :]
        if to_come and not held_weapons(decision.target):
            yield _DECLINE
