"""What a trip, disarm, grab, shove or escape does. How it is rolled is another rule's affair."""

from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Literal, get_args

from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    choose,
    declares,
    find_combatant,
    holds,
    spend,
)
from vambrace.rules.kit.attacks import ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import (
    NO_MARKS,
    Component,
    Entity,
    Objection,
    Reason,
    Rule,
    Situation,
    any_of,
)
from vambrace.rules.kit.conditions import (
    CANNOT_ACT,
    CONDITION_ENDED,
    CONDITION_GAINED,
    FLOATING,
    IMMOBILE,
    LEAVING,
    NO_DODGE,
    NO_REACTIONS,
    NO_RUN,
    PRONE,
    USELESS,
    ConditionChange,
    conditions_of,
    declare_condition,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import COMBATANT
from vambrace.rules.kit.gear import can_grip, drop, held_weapons, worn_shields
from vambrace.rules.kit.measures import ROUND, SQUARE
from vambrace.rules.kit.movement import MOVE_ENDED, Journey, push
from vambrace.rules.kit.space import can_touch, require_touch

Kind = Literal["trip", "disarm", "grab", "shove", "escape", "squeeze", "pin", "sunder"]
USUAL_KINDS: tuple[Kind, ...] = ("trip", "disarm", "grab", "shove", "escape")

GRABBED = declare_condition(
    "grabbed", "Held by a foe, and cannot move.", (IMMOBILE, NO_RUN), ailment=False
)
PINNED = declare_condition(
    "pinned",
    "Held fast: it cannot move, dodge or react.",
    (IMMOBILE, NO_DODGE, NO_REACTIONS),
    ailment=False,
)


class Maneuver(Action, frozen=True, tag="maneuver"):
    """Trip, disarm, sunder, grab or shove a combatant; in a hold, escape, squeeze or pin."""

    target: str
    kind: Kind
    weapon: Annotated[str, holds("targets-weapon")] | None = None
    """The target's weapon to knock away, or its weapon or shield to break, if not the first."""


class LetGo(Action, frozen=True, tag="let-go"):
    """End one's hold on another, as a free action."""


class Hold(Component, frozen=True, tag="hold"):
    """On a creature that has grabbed another."""

    fleeting = True
    in_plain_sight = True
    refers_to = ("on",)

    on: str

    def shown(self) -> Mapping[str, object]:
        return {"hold_on": self.on}


class Gambit(Situation, eq=False):
    """A maneuver that `actor` can try on `target`, and has not yet rolled."""

    kind: Kind | Literal["overrun", "feint"]
    weapon: Entity | None = None
    """What a disarm would knock away, or a sunder break."""
    strike: Strike | None = None
    """The attack whose place it takes."""


def plan_maneuver(actor: Entity, command: Maneuver, kinds: Collection[str] = USUAL_KINDS) -> Gambit:
    """The maneuver that a command asks for, or a rejection."""
    target, kind = find_combatant(actor, command.target), command.kind
    if kind not in kinds:
        actor.fight.reject("no-such-maneuver", "no rule in play lets one {kind}", kind=kind)
    if target is actor:
        actor.fight.reject("bad-target", "{actor} cannot be its own target", actor=actor)
    if kind != "escape":
        require_touch(actor, target)
    if problem := _problem(actor, target, command):
        actor.fight.reject("no-such-maneuver", problem)
    weapon = None
    if kind in ("disarm", "sunder"):
        held = {each.name: each for each in _at_stake(target, kind)}
        weapon = held[choose(command.weapon or next(iter(held)), held, "held weapon")]
    return Gambit(actor.fight, actor, target, NO_MARKS, kind, weapon)


def _at_stake(target: Entity, kind: Kind) -> list[Entity]:
    shields = worn_shields(target) if kind == "sunder" else []
    return held_weapons(target) + shields


def _problem(actor: Entity, target: Entity, command: Maneuver) -> Objection:
    match command.kind:
        case kind if kind not in ("disarm", "sunder") and command.weapon is not None:
            return "only a disarm or a sunder names a `weapon`"
        case "trip" if not target.marks.isdisjoint((PRONE.name, FLOATING.name)):
            return Reason("{target} is not on its feet", target=target)
        case "disarm" | "sunder" if not _at_stake(target, command.kind):
            return Reason("{target} holds no weapon", target=target)
        case "grab" if Hold in actor:
            return Reason("{actor} has hold of someone already", actor=actor)
        case "grab" if not can_grip(actor):
            return Reason("{actor} has no arm to grab with", actor=actor)
        case "escape" if target not in holders_of(actor) and target.name not in pinners(actor):
            return Reason("{target} has no hold on {actor}", target=target, actor=actor)
        case "pin" | "squeeze" if target not in grapplers(actor):
            return Reason("{actor} is not grappling with {target}", actor=actor, target=target)
    return None


def apply_maneuver(gambit: Gambit, feet: int = SQUARE) -> None:
    """Do what a maneuver that has succeeded does. A shove moves its target up to `feet`."""
    actor, target = gambit.actor, gambit.target
    match gambit.kind:
        case "trip":
            impose(target, PRONE)
        case "disarm" if gambit.weapon in held_weapons(target):
            assert gambit.weapon is not None
            drop(target, gambit.weapon)
        case "grab":
            actor.set(Hold(target.name))
            impose(target, GRABBED, source=actor.name)
        case "shove":
            for holder in holders_of(target):
                _end_hold(holder)
            push(target, actor, feet)
        case "pin":
            impose(target, PINNED, ROUND, source=actor.name)
        case "escape" if target.name in pinners(actor):
            lift(actor, PINNED, target.name)
        case "escape":
            _end_hold(target)


def _maneuver_usages(rule: Rule, actor: Entity) -> Iterator[Usage]:
    kinds = ("trip", "disarm", "grab", "shove", "sunder")
    yield Usage(targets="others", most="touch", choices={"kind": kinds}, variants=("weapon",))
    if grapplers(actor) or pinners(actor):
        yield Usage(targets="others", choices={"kind": ("escape", "squeeze", "pin")})


MANEUVER_USAGE = Usage(
    targets="others", most="touch", choices={"kind": get_args(Kind)}, for_actor=_maneuver_usages
)


def holders_of(creature: Entity) -> list[Entity]:
    return [each for each in creature.fight.world.having(Hold) if each[Hold].on == creature.name]


def grapplers(creature: Entity) -> list[Entity]:
    """Those who hold it, and the one whom it holds."""
    held = [held_by(creature)] if Hold in creature else []
    return list(dict.fromkeys([*holders_of(creature), *held]))


def pinners(creature: Entity) -> list[str]:
    return [each.source for each in conditions_of(creature) if each.name == PINNED.name]


def held_by(holder: Entity) -> Entity:
    return holder.fight.scene.owned(COMBATANT)[holder[Hold].on]


def _end_hold(holder: Entity) -> None:
    if Hold in holder:
        lift(held_by(holder), PINNED, holder.name)
        lift(holder, PINNED, holder[Hold].on)
        lift(held_by(holder), GRABBED, holder.name)
        holder.remove(Hold)


class Holds(Rule, frozen=True):
    """The base of a rule that rolls maneuvers: what being grabbed means, and when it ends."""

    ruling = (
        "The grabbed cannot move, and attack at -2 unless the weapon is light or natural. A "
        "creature holds one other, until that one escapes or is shoved, the holder lets go, "
        "cannot act or has no arm left to use, or the two are parted."
    )

    grabbed_attack: int = -2

    @ATTACK_BONUS.adds(actor=GRABBED.name, unless=any_of("light", "natural"))
    def grabbed(self, strike: Strike) -> int:
        return self.grabbed_attack

    @COMMAND.handles(LetGo)
    @declares(Usage(actor=Hold))
    def let_go(self, actor: Entity, command: LetGo) -> None:
        if Hold not in actor:
            actor.fight.reject("no-change", "{actor} has hold of nobody", actor=actor)
        spend(actor, "free")
        _end_hold(actor)

    @CONDITION_GAINED.reacts(when=CANNOT_ACT, actor=Hold)
    def go_limp(self, change: ConditionChange) -> None:
        _end_hold(change.actor)

    @CONDITION_GAINED.reacts(when=USELESS, actor=Hold)
    def lose_grip(self, change: ConditionChange) -> None:
        if not can_grip(change.actor):
            _end_hold(change.actor)

    @CONDITION_GAINED.reacts(when=CANNOT_ACT, actor=GRABBED.name)
    def slump(self, change: ConditionChange) -> None:
        for holder in holders_of(change.actor):
            lift(holder, PINNED, change.actor.name)

    @CONDITION_ENDED.reacts(when=GRABBED.name)
    def freed(self, change: ConditionChange) -> None:
        """The GM may lift the condition."""
        lift(change.actor, PINNED)
        for holder in holders_of(change.actor):
            lift(holder, PINNED, change.actor.name)
            holder.remove(Hold)

    @LEAVING.reacts(when=any_of(Hold, GRABBED.name))
    def leave(self, creature: Entity) -> None:
        for holder in (creature, *holders_of(creature)):
            _end_hold(holder)

    @MOVE_ENDED.reacts(actor=any_of(Hold, GRABBED.name), unless="dragged")
    def part(self, journey: Journey) -> None:
        for holder in (journey.actor, *holders_of(journey.actor)):
            if Hold in holder and not can_touch(holder, held_by(holder)):
                _end_hold(holder)
