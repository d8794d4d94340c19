"""Named modifiers, for the effects that no rule covers."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from vambrace.components.commands.gm import AddModifier, Modifiable, RemoveModifier
from vambrace.ecs.dispatch.hooks import COMMAND, Bonus
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.events import Event
from vambrace.ecs.world import Component, Entity
from vambrace.formats.measures import seconds
from vambrace.systems.attack.hooks import (
    ATTACK_BONUS,
    CHECK_BONUS,
    DAMAGE_BONUS,
    DEFENSE,
    Check,
    Strike,
)
from vambrace.systems.initiative.hooks import TIMER_DUE, Alarm
from vambrace.systems.initiative.timers import start_timer, stop_timer
from vambrace.systems.lookup import choose, find_combatant, measured
from vambrace.systems.movement.hooks import SPEED

MAX_MODIFIERS = 100
_EXPIRY = "modifier-ends"


class NamedModifier(Struct, frozen=True):
    name: str
    value: int
    on: tuple[Modifiable, ...]


class Modified(Component, frozen=True, tag="modified"):
    held: tuple[NamedModifier, ...]

    def marks(self) -> Iterable[str]:
        return sorted({f"modified:{what}" for each in self.held for what in each.on})

    def shown(self) -> Mapping[str, object]:
        return {"modifiers": {m.name: {"value": m.value, "on": list(m.on)} for m in self.held}}


class ModifierAdded(Event, tag="modifier-added"):
    name: str
    value: int
    on: list[str]
    seconds: int | None = None
    told = "{target} has {value:+} on {on} from {name:words}[, for {seconds:duration}]."
    public = None


class ModifierEnded(Event, tag="modifier-ended"):
    name: str
    told = "{target}'s {name:words} ends."
    public = None


def _held(creature: Entity) -> dict[str, NamedModifier]:
    return {each.name: each for each in creature[Modified].held} if Modified in creature else {}


def modifiers_on(creature: Entity, what: Modifiable) -> list[Bonus]:
    """The modifiers that the GM has put on one kind of its rolls or numbers."""
    return [Bonus(each.value, each.name) for each in creature[Modified].held if what in each.on]


def _end(creature: Entity, name: str) -> None:
    if others := tuple(each for each in _held(creature).values() if each.name != name):
        creature.set(Modified(others))
    else:
        creature.remove(Modified)
    stop_timer(creature, _EXPIRY, name)
    creature.fight.emit(ModifierEnded(name, target=creature.name))


class ModifierCommands(Rule, frozen=True):
    @COMMAND.handles(AddModifier)
    def add_modifier(self, scene: Entity, command: AddModifier) -> None:
        fight, creature, name = scene.fight, find_combatant(scene, command.target), command.name
        duration = None if command.duration is None else measured(seconds, command.duration)
        if not name:
            fight.reject("bad-command", "a modifier needs a name")
        modifier = NamedModifier(name, command.value, tuple(dict.fromkeys(command.on)))
        held = {**_held(creature), name: modifier}
        if len(held) > MAX_MODIFIERS:
            fight.reject("too-many", "the limit is {limit} modifiers", limit=MAX_MODIFIERS)
        creature.set(Modified(tuple(held.values())))
        if duration is None:
            stop_timer(creature, _EXPIRY, name)
        else:
            start_timer(creature, _EXPIRY, duration, name)
        fight.emit(
            ModifierAdded(name, modifier.value, list(modifier.on), duration, target=creature.name)
        )

    @COMMAND.handles(RemoveModifier)
    def remove_modifier(self, scene: Entity, command: RemoveModifier) -> None:
        creature = find_combatant(scene, command.target)
        _end(creature, choose(command.name, _held(creature), "modifier"))

    @TIMER_DUE.entry(_EXPIRY)
    def expire(self, alarm: Alarm) -> None:
        _end(alarm.actor, *alarm.timer.detail)

    @ATTACK_BONUS.adds(actor="modified:attacks")
    def on_attacks(self, strike: Strike) -> list[Bonus]:
        return modifiers_on(strike.actor, "attacks")

    @DEFENSE.adds(target="modified:defense", stage="bonus")
    def on_defense(self, strike: Strike) -> list[Bonus]:
        return modifiers_on(strike.target, "defense")

    @DAMAGE_BONUS.adds(actor="modified:damage")
    def on_damage(self, strike: Strike) -> list[Bonus]:
        return modifiers_on(strike.actor, "damage")

    @CHECK_BONUS.adds(when="save", actor="modified:saves")
    def on_saves(self, check: Check) -> list[Bonus]:
        return modifiers_on(check.actor, "saves")

    @CHECK_BONUS.adds(when="skill", actor="modified:skills")
    def on_skills(self, check: Check) -> list[Bonus]:
        return modifiers_on(check.actor, "skills")

    @SPEED.adds(when="modified:speed", stage="shift")
    def on_speed(self, creature: Entity) -> list[Bonus]:
        return modifiers_on(creature, "speed")
