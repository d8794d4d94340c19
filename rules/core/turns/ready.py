"""Holding an attack until someone does something."""

from collections.abc import Iterator, Mapping
from typing import Literal, get_args

from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    QuestionWording,
    Usage,
    WeaponName,
    declares,
    find_combatant,
    is_hidden,
    knows_of,
    spend,
)
from vambrace.rules.kit.attacks import ATTACK_DECLARED, Strike, plan_strike, weapon_for
from vambrace.rules.kit.basics import Component, Entity, Event, Rejected, Rule
from vambrace.rules.kit.conditions import CANNOT_ACT, LEAVING
from vambrace.rules.kit.creatures import COMBATANT, STORED_STATE, Creature
from vambrace.rules.kit.gear import WEAPON, require_in_hand
from vambrace.rules.kit.movement import MOVE_STARTED, SQUARE_ENTERED, Journey
from vambrace.rules.kit.space import (
    Position,
    can_see,
    cover_between,
    has_map,
    reach_of,
    reveal,
    span,
    statement_of,
)
from vambrace.rules.kit.turns import TURN_STARTING, place_before_actor, require_turns

Trigger = Literal["moves", "attacks", "comes-into-reach", "comes-into-sight"]


class HoldAction(Action, frozen=True, tag="hold-action"):
    """Hold an attack until the target does what one is waiting for.

    `until` says what that is, and `watch` names others who set it off.
    """

    target: str
    until: Trigger
    weapon: WeaponName | None = None
    watch: str | None = None
    refers_to = ("watch",)


class Holding(Component, frozen=True, tag="holding-action"):
    fleeting = per_fight = True

    target: str
    weapon: str
    watch: str
    until: Trigger
    near: bool = False
    """Whether the watched one is within reach or sight already, and so cannot come into it."""
    options: tuple[str, ...] = ()
    """Those that the attack is bound to."""

    def shown(self) -> Mapping[str, object]:
        return {"holds_until": self.until}


class Watched(Component, frozen=True, tag="watched"):
    fleeting = per_fight = True
    refers_to = ("by",)

    by: tuple[str, ...]


class ActionHeld(Event, tag="action-held"):
    watch: str
    until: str
    told = "{actor} holds an attack on {target} until {watch} {until:words}."
    public = None
    refers_to = ("watch",)


class HeldActionTaken(Event, tag="held-action-taken"):
    told = "{actor} makes the attack that they held."


def release(holder: Entity) -> None:
    """End the held action, if there is one."""
    if holding := holder.get(Holding):
        watched = holder.fight.scene.owned(COMBATANT)[holding.watch]
        holder.remove(Holding)
        if others := tuple(name for name in watched[Watched].by if name != holder.name):
            watched.set(Watched(others))
        else:
            watched.remove(Watched)


class HoldingActions(Rule, frozen=True):
    """The base of a rule that lets an attack wait for a trigger."""

    asks = {"held-action": (True, False)}
    questions = {
        "held-action": QuestionWording(
            "{actor} holds an attack until someone {trigger:words}, and that has happened.",
            "Attack {target} now?",
            {True: "Attack now", False: "Keep waiting"},
        )
    }

    def bound_options(self, holder: Entity, target: Entity, weapon: Entity) -> tuple[str, ...]:
        """The options that the held attack must have."""
        return ()

    def on_release(self, holder: Entity) -> None:
        """The holder is about to strike."""

    @STORED_STATE.forbids(when=Holding)
    def watches_nobody(self, holder: Entity) -> str | None:
        watched = holder.fight.scene.owned(COMBATANT).get(holder[Holding].watch)
        known = watched and Watched in watched and holder.name in watched[Watched].by
        return None if known else "it holds an action for one who is not watched by it"

    @COMMAND.handles(HoldAction)
    @declares(
        Usage(
            targets="others",
            choices={"until": get_args(Trigger)},
            alike=("until",),
            variants=("weapon", "watch"),
        )
    )
    def hold_action(self, actor: Entity, command: HoldAction) -> None:
        require_turns(actor.fight)
        target = find_combatant(actor, command.target)
        watched = find_combatant(actor, command.watch or command.target)
        weapon = weapon_for(actor, command.weapon)
        if target is actor or watched is actor:
            actor.fight.reject("bad-target", "{actor} must name someone else", actor=actor)
        require_in_hand(actor, weapon)
        options = self.bound_options(actor, target, weapon)
        spend(actor, "standard")
        release(actor)
        near = _is_near(actor, weapon, watched, command.until)
        actor.set(Holding(target.name, weapon.name, watched.name, command.until, near, options))
        watched.set(Watched((*(watched[Watched].by if Watched in watched else ()), actor.name)))
        event = ActionHeld(watched.name, command.until, actor=actor.name, target=target.name)
        if not is_hidden(watched) and not is_hidden(target):
            event.audience = [actor[Creature].side]
        else:
            event.audience = []
        actor.fight.emit(event)

    @TURN_STARTING.reacts(when=Holding)
    def lapse(self, holder: Entity) -> None:
        release(holder)

    @LEAVING.reacts()
    def stand_down(self, leaver: Entity) -> None:
        for holder in leaver.fight.world.having(Holding):
            if leaver.name in (holder.name, holder[Holding].target, holder[Holding].watch):
                release(holder)

    @MOVE_STARTED.reacts(actor=Watched)
    def on_move(self, journey: Journey) -> None:
        for holder in () if journey.forced else _holders(journey.actor, "moves"):
            self._offer(holder)

    @ATTACK_DECLARED.reacts(actor=Watched, stage="defender")
    def on_attack(self, strike: Strike) -> None:
        for holder in _holders(strike.actor, "attacks"):
            self._offer(holder)

    @SQUARE_ENTERED.reacts(actor=Watched)
    def on_step(self, journey: Journey) -> None:
        for holder in _holders(journey.actor, "comes-into-reach", "comes-into-sight"):
            holding = holder[Holding]
            weapon = holder.owned(WEAPON).get(holding.weapon)
            near = weapon is not None and _is_near(holder, weapon, journey.actor, holding.until)
            if near != holding.near:
                holder.change(Holding, near=near)
                if near:
                    self._offer(holder)

    def _offer(self, holder: Entity) -> None:
        fight, holding = holder.fight, holder[Holding]
        everyone = fight.scene.owned(COMBATANT)
        target, weapon = everyone[holding.target], holder.owned(WEAPON).get(holding.weapon)
        aware = knows_of(holder, target) and knows_of(holder, everyone[holding.watch])
        if weapon is None or not aware or CANNOT_ACT in holder.marks:
            return
        try:
            strike = plan_strike(
                holder, target, weapon, "held", options=dict.fromkeys(holding.options, True)
            )
        except Rejected:
            return
        if fight.ask(holder, "held-action", (True, False), True, target, trigger=holding.until):
            release(holder)
            reveal(holder)
            fight.emit(HeldActionTaken(actor=holder.name, target=target.name))
            self.on_release(holder)
            fight.settle(strike, "held")


class Ready(HoldingActions, frozen=True):
    """The command `hold-action` readies an attack: a standard action now, for when a trigger comes.

    The trigger is that a named combatant moves, attacks, or comes into reach or sight. The holder
    is then asked, strikes first, and from then on acts just ahead of whoever it interrupted.
    """

    id = "core.ready"
    ruling = (
        "What is readied is one plain attack, until the holder's next turn. The holder may let a "
        "trigger pass, and is not asked while the attack is impossible. Being pushed is not moving."
    )

    def on_release(self, holder: Entity) -> None:
        place_before_actor(holder)


def _holders(watched: Entity, *triggers: Trigger) -> Iterator[Entity]:
    everyone = watched.fight.scene.owned(COMBATANT)
    for name in watched[Watched].by:
        # One holder's attack can set off another's before its place in this list comes.
        if (holding := everyone[name].get(Holding)) and holding.until in triggers:
            yield everyone[name]


def _is_near(holder: Entity, weapon: Entity, watched: Entity, until: Trigger) -> bool:
    if not has_map(holder.fight):
        said = statement_of(holder.fight)
        return said.actor is watched and holder in (*said.subjects, *said.targets, *said.openings)
    if until == "comes-into-sight":
        return can_see(holder, watched)
    return (
        span(holder[Position], watched[Position]) <= reach_of(holder, weapon)
        and cover_between(holder, watched[Position], ranged=False) != "total"
    )
