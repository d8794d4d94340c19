"""Drawing, dropping and picking up weapons."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Meta

from vambrace.rules.core.attacks.natural_attacks import natural_weapons
from vambrace.rules.core.attacks.prowess import prowess
from vambrace.rules.core.attacks.training import can_use_feat
from vambrace.rules.core.defense.armor import PutOn
from vambrace.rules.core.gear.shields import SHIELD_BASH
from vambrace.rules.kit.actions import (
    ACTION_ALLOWED,
    COMMAND,
    Action,
    Attempt,
    Cost,
    Usage,
    WeaponName,
    choose,
    declares,
    find_owned,
    holds,
    knows_of,
    spend,
    turn_of,
)
from vambrace.rules.kit.advice import TACTICS
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, Strike
from vambrace.rules.kit.basics import (
    NO_MARKS,
    Component,
    Entity,
    Event,
    Moment,
    Objection,
    Reason,
    Rule,
    Situation,
    combined,
)
from vambrace.rules.kit.conditions import USELESS
from vambrace.rules.kit.creatures import SHEET_ALLOWED, Body, Creature, Hands
from vambrace.rules.kit.gear import (
    ARMOR,
    SECONDARY,
    WEAPON,
    Ammunition,
    Dropped,
    Weapon,
    arms_by_fitness,
    arms_holding,
    carried_weapons,
    drop,
    hand_over,
    held_weapons,
    hold,
    is_usable,
    takes_an_arm,
    worn_armor,
)
from vambrace.rules.kit.measures import Name
from vambrace.rules.kit.movement import Interrupted, Reweigh, provoke, speed_of
from vambrace.rules.kit.space import Position, board_of, cover_between, span
from vambrace.rules.kit.turns import TURN_ENDED

Grip = Annotated[int, Meta(ge=1, le=2)]


class Draw(Action, frozen=True, tag="draw"):
    """Take a carried weapon in hand, putting away what is in the way, or change the grip on it."""

    weapon: WeaponName
    hands: Grip | None = None
    arm: Annotated[Name, holds("limb")] | None = None


class Stow(Action, frozen=True, tag="stow"):
    """Put a held weapon away."""

    weapon: WeaponName


class Drop(Action, frozen=True, tag="drop"):
    """Let a held weapon fall."""

    weapon: WeaponName


class PickUp(Action, frozen=True, tag="pick-up"):
    """Take a weapon that lies within reach in hand."""

    weapon: Annotated[str, holds("dropped-weapon")]
    hands: Grip | None = None


class WeaponHandled(Event, tag="weapon-handled"):
    weapon: str
    arms: list[str]
    told = "{actor} {arms?takes|puts away} {weapon}[ in {arms}]."
    public = ("weapon", "arms")


class Drew(Component, frozen=True, tag="drew"):
    """On a creature for the rest of a turn in which it has drawn a weapon."""

    fleeting = True

    one_of_two: bool
    """The action has paid for a second weapon too."""


class Handling(Situation, eq=False):
    """`actor` has used `arms` to take hold of something."""

    arms: list[str]


ARMS_USED = Moment[Handling]("arms-used", "A creature has taken a weapon in these arms.")


class Readying(Situation, eq=False):
    """`actor` handles `weapon`. Traits: the weapon's, and "reloading" if it does that."""

    weapon: Entity
    free: bool = False


READYING = Moment[Readying]("readying", "Before it is paid for. Set `free` if it takes no action.")


def readies_freely(actor: Entity, weapon: Entity, *traits: str) -> bool:
    readying = Readying(actor.fight, actor, actor, combined(weapon.marks, *traits), weapon)
    READYING.fire(readying)
    return readying.free


def _is_at_hand(creature: Entity, lying: Dropped) -> bool:
    """With no map, any is."""
    if lying.x is None or lying.y is None:
        return True
    at = Position(lying.x, lying.y, board_of(creature.fight).ground((lying.x, lying.y)).elevation)
    return (
        span(creature[Position], at) <= creature[Creature].reach
        and cover_between(creature, at, ranged=False) != "total"
    )


def lying_within_reach(creature: Entity) -> list[Entity]:
    """The dropped weapons that a creature could pick up, its own first."""
    found = [
        weapon
        for weapon in creature.fight.world.index.get(Dropped, ())
        if _is_at_hand(creature, weapon[Dropped]) and knows_of(creature, weapon.owner)
    ]
    return sorted(found, key=lambda weapon: weapon.owner is not creature)


def is_serviceable(weapon: Entity) -> bool:
    """Whether a weapon is worth taking up: not natural, useless or out of ammunition."""
    ammunition = weapon.get(Ammunition)
    empty = ammunition is not None and not ammunition.loaded and ammunition.spare == 0
    return not empty and USELESS not in weapon.marks and "natural" not in weapon.marks


def _armed(creature: Entity) -> int:
    """How many arms hold a weapon other than the shield itself."""
    weapons = creature.owned(WEAPON)
    return sum(SHIELD_BASH not in weapons[name].marks for name in creature[Hands].held.values())


def _shield_problem(creature: Entity, armed: int, pieces: Iterable[Entity]) -> Objection:
    """Why a creature with weapons in `armed` of its arms cannot wear these pieces, if it cannot."""
    if armed and armed == len(creature[Body].arms):
        for piece in pieces:
            if takes_an_arm(piece):
                return Reason("{piece} takes an arm, and weapons would fill every arm", piece=piece)
    return None


def _manufactured(actor: Entity) -> list[str]:
    return [name for name, each in actor.owned(WEAPON).items() if "natural" not in each.marks]


class WeaponHandling(Rule, frozen=True):
    """Drawing, stowing or picking up a weapon is a move action, and picking one up provokes.

    Dropping one or changing the grip is free, as is drawing with the feat `quick-draw`. With
    `two-weapon-fighting`, one action draws two one-handed weapons.
    """

    id = "core.weapon-handling"
    reads = ("feat:quick-draw", "trait:barrier")
    ruling = (
        "A shield that is worn keeps one arm from holding a weapon, unless it has the trait "
        "`barrier`."
    )

    cost: Cost = "move"
    stowing_provokes: bool = False
    draws_on_move_from: int | None = None
    """The base attack from which, once a turn, one move action pays for a draw and a walk."""

    @COMMAND.handles(Draw)
    @declares(
        Usage(choices={"weapon": _manufactured, "hands": (None, 1, 2)}, variants=("hands", "arm"))
    )
    def draw(self, actor: Entity, command: Draw) -> None:
        weapon = find_owned(actor, WEAPON, command.weapon)
        if Dropped in weapon or "natural" in weapon.marks:
            actor.fight.reject(
                "not-carried", "{actor} cannot draw {weapon}", actor=actor, weapon=weapon
            )
        arms = self._arms(actor, weapon, command.hands, command.arm)
        holding = arms_holding(actor, weapon)
        if sorted(holding) == sorted(arms):
            actor.fight.reject(
                "no-change", "{actor} holds {weapon} so already", actor=actor, weapon=weapon
            )
        quick = holding or can_use_feat(actor, "quick-draw", weapon)
        if quick or readies_freely(actor, weapon):
            spend(actor, "free")
        else:
            self._pay_for_draw(actor, weapon)
        self._take(actor, weapon, arms)

    @COMMAND.handles(Stow)
    @declares(Usage(choices={"weapon": _manufactured}))
    def stow(self, actor: Entity, command: Stow) -> None:
        weapon = self._held(actor, command.weapon)
        spend(actor, "free" if readies_freely(actor, weapon) else self.cost)
        if self.stowing_provokes and (not provoke(actor, "stowing") or Dropped in weapon):
            actor.fight.emit(Interrupted("stow", actor=actor.name))
            return
        self._take(actor, weapon, [])

    @COMMAND.handles(Drop)
    @declares(Usage(choices={"weapon": _manufactured}))
    def let_fall(self, actor: Entity, command: Drop) -> None:
        weapon = self._held(actor, command.weapon)
        spend(actor, "free")
        drop(actor, weapon)

    @COMMAND.handles(PickUp)
    @declares(
        Usage(
            most="touch",
            choices={"weapon": lambda actor: [each.name for each in lying_within_reach(actor)]},
            variants=("hands",),
        )
    )
    def pick_up(self, actor: Entity, command: PickUp) -> None:
        lying = {weapon.name: weapon for weapon in reversed(lying_within_reach(actor))}
        weapon = lying[choose(command.weapon, lying, "weapon within reach")]
        arms = self._arms(actor, weapon, command.hands, None)
        spend(actor, self.cost)
        # The attack that it provokes may cost the arm that reached for it.
        if not provoke(actor, "picking-up") or not all(is_usable(actor, arm) for arm in arms):
            actor.fight.emit(Interrupted("pick-up", actor=actor.name))
            return
        weapon.remove(Dropped)
        self._take(actor, hand_over(weapon, actor), arms)
        actor.fight.send(Reweigh(actor))

    @ATTACK_ALLOWED.forbids(when=("one-handed", "needs-two-hands"), unless="single-grip")
    def needs_both_hands(self, strike: Strike) -> Objection:
        return Reason("{weapon} takes two hands", weapon=strike.weapon)

    @SHEET_ALLOWED.forbids()
    def shield_and_weapons(self, creature: Entity) -> Objection:
        return _shield_problem(creature, _armed(creature), worn_armor(creature))

    @ACTION_ALLOWED.forbids(when=PutOn)
    def no_arm_for_shield(self, attempt: Attempt) -> Objection:
        actor, command = attempt.actor, attempt.command
        assert isinstance(command, PutOn)
        piece = find_owned(actor, ARMOR, command.armor)
        return _shield_problem(actor, _armed(actor), [piece])

    @TACTICS.offers(stage="prepare", after="core.prone")
    def rearm(self, creature: Entity) -> Iterator[Action]:
        for weapon in held_weapons(creature):
            if is_serviceable(weapon) and SHIELD_BASH not in weapon.marks:
                if weapon[Weapon].hands == 2 and len(arms_holding(creature, weapon)) < 2:
                    yield Draw(creature.name, weapon.name)
                return
        if any(each.marks.isdisjoint((SECONDARY, USELESS)) for each in natural_weapons(creature)):
            return
        for weapon in filter(is_serviceable, carried_weapons(creature)):
            yield Draw(creature.name, weapon.name)
        for weapon in filter(is_serviceable, lying_within_reach(creature)):
            yield PickUp(creature.name, weapon.name)

    def _pay_for_draw(self, actor: Entity, weapon: Entity) -> None:
        turn, earlier, least = turn_of(actor), actor.get(Drew), self.draws_on_move_from
        skilled = least is not None and prowess(actor, weapon[Weapon].skill) >= least
        paired = weapon[Weapon].hands == 1 and can_use_feat(actor, "two-weapon-fighting", weapon)
        if earlier and earlier.one_of_two and paired and turn and not turn.attacks:
            spend(actor, "free")
            paired = False
        elif earlier or not skilled or turn is None or turn.rooted:
            spend(actor, self.cost)
        elif turn.moved and turn.standard:
            spend(actor, "free")
        else:
            spend(actor, self.cost, feet=speed_of(actor))
        if skilled or paired or earlier:
            actor.set(Drew(paired))

    @TURN_ENDED.reacts(when=Drew)
    def forget_draw(self, creature: Entity) -> None:
        creature.remove(Drew)

    def _arms(
        self, actor: Entity, weapon: Entity, hands: int | None, first: str | None
    ) -> list[str]:
        arms, hands = arms_by_fitness(actor), hands or weapon[Weapon].hands
        if first is not None:
            first = choose(first, arms, "arm")
            arms.sort(key=lambda arm: arm != first)
        # A useless arm is used only when it is asked for by name.
        arms = [arm for arm in arms if arm == first or is_usable(actor, arm)]
        if len(arms) < hands:
            actor.fight.reject("no-hands", "{actor} lacks the hands for that", actor=actor)
        others = [arm for arm, name in actor[Hands].held.items() if name != weapon.name]
        filled = {*arms[:hands], *others}
        for arm in [*filled]:
            holds = weapon if arm in arms[:hands] else actor.owned(WEAPON)[actor[Hands].held[arm]]
            if SHIELD_BASH in holds.marks:
                filled.remove(arm)
        if problem := _shield_problem(actor, len(filled), worn_armor(actor)):
            actor.fight.reject("no-hands", problem)
        return arms[:hands]

    def _held(self, actor: Entity, name: str) -> Entity:
        weapon = find_owned(actor, WEAPON, name)
        if not arms_holding(actor, weapon):
            actor.fight.reject(
                "not-in-hand", "{actor} does not have {weapon} in hand", actor=actor, weapon=weapon
            )
        return weapon

    def _take(self, actor: Entity, weapon: Entity, arms: list[str]) -> None:
        hold(actor, weapon, arms)
        actor.fight.emit(WeaponHandled(weapon.name, arms, actor=actor.name))
        ARMS_USED.fire(Handling(actor.fight, actor, actor, NO_MARKS, arms))
