"""Entangling a foe's weapon or arm."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from vambrace.rules.core.attacks.public import opposed_attack, opposing_strike
from vambrace.rules.core.gear.public import ARMS_USED, Handling
from vambrace.rules.core.maneuvers.public import disarm, melee_weapon, require_disarming
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    WeaponName,
    choose,
    declares,
    find_combatant,
    holds,
    spend,
)
from vambrace.rules.kit.advice import TACTICS
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_PLANNED,
    DEFENSE,
    Strike,
    plan_strike,
    weapon_for,
)
from vambrace.rules.kit.basics import Component, Entity, Event, Objection, Reason, Rule, any_of
from vambrace.rules.kit.checks import make_check
from vambrace.rules.kit.conditions import (
    CANNOT_ACT,
    CONDITION_ENDED,
    CONDITION_GAINED,
    LEAVING,
    USELESS,
    Condition,
    ConditionChange,
    declare_condition,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import COMBATANT, LIMB, Hands
from vambrace.rules.kit.gear import (
    UNARMED,
    WEAPON,
    Protection,
    Weapon,
    arms_by_fitness,
    drop,
    has_item,
    held_weapons,
    ready_weapons,
)
from vambrace.rules.kit.movement import LOAD_CHANGED, SQUARE_ENTERED, Journey, Load
from vambrace.rules.kit.space import Position, cover_between, has_map, reach_of, reveal, span
from vambrace.rules.kit.turns import FIGHT_ENDED
from vambrace.rules.modern.hand_to_hand.opposed_checks import best_check
from vambrace.rules.modern.hand_to_hand.special_strike import SKILL, lacks_martial_arts
from vambrace.rules.modern.injuries.shields import idle_shields
from vambrace.rules.modern.rounds.declarations import (
    DECLARABLE,
    Declarable,
    is_melee,
    require_declared,
)
from vambrace.rules.modern.training.untrained import require_training

BOUND = declare_condition(
    "bound", "The weapon or arm is caught, and cannot be used.", (USELESS,), ailment=False
)
"""Of the weapon or the arm. Its source is the binder."""
ENTANGLED = Condition("entangled")
"""Of the creature. It implies none of what a net or a web would."""


class Bind(Action, frozen=True, tag="bind"):
    """Entangle a weapon or an arm of a foe within reach."""

    target: str
    weapon: WeaponName | None = None
    catch: Annotated[str, holds("targets-weapon")] | None = None


class BreakBind(Action, frozen=True, tag="break-bind"):
    """Try to free what a foe has bound."""

    target: str


class BindDisarm(Action, frozen=True, tag="bind-disarm"):
    """Wrench away the weapon that one bound in an earlier round."""


class Entangling(Component, frozen=True, tag="entangling"):
    """On one who, in the round that began at `time`, bound a foe's weapon or limb (`group`)."""

    fleeting = True
    in_plain_sight = True
    refers_to = ("foe",)

    foe: str
    group: str
    caught: str
    reach: int
    time: int

    def shown(self) -> Mapping[str, object]:
        return {"binds": self.foe}


class BindTried(Event, tag="bind-tried"):
    caught: str
    won: bool
    told = "{actor} {won?binds|fails to bind} {target}'s {caught}."
    public = ("caught", "won")


_TIED = any_of(Entangling, ENTANGLED.name)


def _binders_of(creature: Entity) -> list[Entity]:
    everyone = creature.fight.world.having(Entangling)
    return [each for each in everyone if each[Entangling].foe == creature.name]


def _foe_of(binder: Entity) -> Entity:
    return binder.fight.scene.owned(COMBATANT)[binder[Entangling].foe]


def _caught_by(binder: Entity) -> Entity | None:
    """None if the GM has edited it away."""
    return _foe_of(binder).owned(binder[Entangling].group).get(binder[Entangling].caught)


def _unbind(binder: Entity) -> None:
    if Entangling in binder:
        foe, caught = _foe_of(binder), _caught_by(binder)
        binder.remove(Entangling)
        if caught:
            lift(caught, BOUND, binder.name)
        lift(foe, ENTANGLED, binder.name)


def _catchable(foe: Entity) -> dict[str, Entity]:
    weapons = [each for each in ready_weapons(foe) if each.name != UNARMED]
    arms = [foe.owned(LIMB)[arm] for arm in arms_by_fitness(foe)]
    free_arms = [arm for arm in arms if arm.name not in foe[Hands].held]
    return {each.name: each for each in (*weapons, *free_arms)}


def _let_go_of(creature: Entity) -> Iterator[Entity]:
    """The binders of weapons that the creature no longer has ready."""
    for binder in _binders_of(creature):
        caught = _caught_by(binder)
        is_ready = any(each is caught for each in ready_weapons(creature))
        if caught is None or (Weapon in caught and not is_ready):
            yield binder


class Binds(Rule, frozen=True):
    """`bind` entangles a weapon or arm on a higher opposed attack roll, at -4 unless flexible.

    It cannot be used until it is dropped, or freed by `break-bind` with Strength, Dexterity or
    Escape Artist. From the next round `bind-disarm` allows no counter, but a failure frees it.
    """

    id = "modern.bind"
    rolls_for = ("bind",)
    reads = ("trait:flexible",)
    needs = ("modern.weapon-training",)
    ruling = (
        "A bind and its disarm each take the place of an attack, and do not provoke. A weapon "
        "with the trait `flexible` is spared the -4, as are bare hands with such an item, like a "
        "cloak. Breaking free is a standard action with the best of the three, and must beat the "
        "binder's Strength or Dexterity. A bind ends when the binder cannot act, binds again or "
        "is out of reach. A bound weapon that is put away falls, and a shield on a bound arm "
        "neither protects nor blocks. With no map, any move of either ends it."
    )

    penalty: int = -4

    @DECLARABLE.offers()
    def declarable(self, creature: Entity) -> list[Declarable]:
        return [Declarable("bind", fits=is_melee, trained=False, lack=lacks_martial_arts)]

    @COMMAND.handles(Bind)
    @declares(
        Usage(
            targets="others",
            needs=lambda actor: require_training(actor, SKILL),
            variants=("weapon", "catch"),
        )
    )
    def bind(self, actor: Entity, command: Bind) -> None:
        fight, foe = actor.fight, find_combatant(actor, command.target)
        require_training(actor, SKILL)
        require_declared(actor, "bind")
        weapon = weapon_for(actor, command.weapon) if command.weapon else melee_weapon(actor)
        if weapon is None or weapon[Weapon].ranged:
            fight.reject("wrong-weapon", "a bind takes a melee weapon or bare hands")
        strike = plan_strike(actor, foe, weapon, "harmless", "opposed")
        if "melee" not in strike.traits:
            fight.reject(
                "out-of-reach", "{target} is out of {actor}'s reach", target=foe, actor=actor
            )
        if not (catchable := _catchable(foe)):
            fight.reject("bad-target", "{target} has no weapon or arm to bind", target=foe)
        caught = catchable[choose(command.catch or next(iter(catchable)), catchable, "catch")]
        guard = caught if Weapon in caught else foe.owned(WEAPON).get(UNARMED)
        if guard is None:
            fight.reject(
                "bad-target", "{target} does not fight with {caught}", target=foe, caught=caught
            )
        spend(actor, strike.cost, attacks=strike.number + 1)
        reveal(actor)
        _unbind(actor)
        cloaked = weapon.name == UNARMED and has_item(actor, "flexible")
        if not cloaked and "flexible" not in weapon.marks:
            strike.add(self.penalty, "bind")
        won = opposed_attack(strike, opposing_strike(foe, actor, guard), "bind") > 0
        fight.emit(BindTried(caught.name, won, actor=actor.name, target=foe.name))
        if won:
            group, reach = WEAPON if Weapon in caught else LIMB, reach_of(actor, weapon)
            actor.set(Entangling(foe.name, group, caught.name, reach, fight.now))
            impose(caught, BOUND, source=actor.name)
            impose(foe, ENTANGLED, source=actor.name)

    @COMMAND.handles(BreakBind)
    @declares(Usage(targets="others", target=Entangling))
    def break_bind(self, actor: Entity, command: BreakBind) -> None:
        binder = find_combatant(actor, command.target)
        if Entangling not in binder or binder[Entangling].foe != actor.name:
            actor.fight.reject(
                "not-bound", "{binder} has bound nothing of {actor}'s", binder=binder, actor=actor
            )
        spend(actor, "standard")
        pull = make_check(best_check(actor, "strength", "dexterity", "escape-artist"))
        if pull.total > make_check(best_check(binder, "strength", "dexterity")).total:
            _unbind(binder)

    @COMMAND.handles(BindDisarm)
    @declares(Usage(actor=Entangling))
    def wrench(self, actor: Entity, command: BindDisarm) -> None:
        fight, weapon = actor.fight, melee_weapon(actor)
        caught = _caught_by(actor) if Entangling in actor else None
        if caught is None or caught not in held_weapons(_foe_of(actor)):
            fight.reject("not-bound", "{actor} has no held weapon bound", actor=actor)
        if actor[Entangling].time == fight.now:
            fight.reject("too-soon", "the disarm comes in the round after the bind")
        if weapon is None:
            fight.reject("no-weapon", "{actor} has nothing to disarm with", actor=actor)
        require_disarming(actor)
        foe = _foe_of(actor)
        strike = plan_strike(actor, foe, weapon)
        spend(actor, strike.cost, attacks=strike.number + 1)
        disarm(actor, foe, caught, counter=False, provokes=False)
        _unbind(actor)

    @ATTACK_PLANNED.reacts(when=BOUND.name, stage="final")
    def bound_weapon(self, strike: Strike) -> None:
        strike.fight.reject("weapon-useless", "{weapon} is bound", weapon=strike.weapon)

    @ATTACK_ALLOWED.forbids(actor=ENTANGLED.name)
    def bound_arm(self, strike: Strike) -> Objection:
        limbs = strike.actor.owned(LIMB)
        bound = [arm for arm in strike.arms if BOUND.name in limbs[arm].marks]
        return (
            Reason("{actor}'s {bound} is bound", actor=strike.actor, bound=bound[0])
            if bound
            else None
        )

    @DEFENSE.adds(unless="touch", target=ENTANGLED.name, stage="final")
    def bound_shield(self, strike: Strike) -> int:
        idle = idle_shields(strike.target) if _binders_of(strike.target) else []
        return -sum(piece[Protection].ac for piece in idle)

    @ARMS_USED.reacts(actor=ENTANGLED.name)
    def put_away(self, handling: Handling) -> None:
        for binder in _let_go_of(handling.actor):
            if caught := _caught_by(binder):
                drop(handling.actor, caught)
            _unbind(binder)

    @LOAD_CHANGED.reacts(actor=ENTANGLED.name)
    def dropped(self, load: Load) -> None:
        for binder in _let_go_of(load.actor):
            _unbind(binder)

    @SQUARE_ENTERED.reacts(actor=_TIED)
    def part(self, journey: Journey) -> None:
        for binder in (journey.actor, *_binders_of(journey.actor)):
            if tie := binder.get(Entangling):
                there = _foe_of(binder)[Position]
                walled_off = cover_between(binder, there, ranged=False) == "total"
                too_far = not has_map(journey.fight) or span(binder[Position], there) > tie.reach
                if walled_off or too_far:
                    _unbind(binder)

    @CONDITION_GAINED.reacts(when=CANNOT_ACT, actor=Entangling)
    def go_limp(self, change: ConditionChange) -> None:
        _unbind(change.actor)

    @CONDITION_ENDED.reacts(when=ENTANGLED.name)
    def freed(self, change: ConditionChange) -> None:
        """The GM may lift the condition."""
        for binder in _binders_of(change.actor):
            _unbind(binder)

    @FIGHT_ENDED.reacts(when=_TIED)
    @LEAVING.reacts(when=_TIED)
    def untie(self, creature: Entity) -> None:
        for binder in (creature, *_binders_of(creature)):
            _unbind(binder)

    @TACTICS.offers(when=Entangling, stage="prepare", after="core.weapon-handling")
    def press(self, creature: Entity) -> Iterator[Action]:
        yield BindDisarm(creature.name)
