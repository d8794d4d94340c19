"""Turns an encounter's steps into records. Nothing is encoded until a recording is asked for."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec.structs import asdict, astuple

from vambrace.components.creature import COMBATANT
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Change, Component, Entity
from vambrace.encounters.play.steps import Step
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.views.state import Derived, derive, derives_locally
from vambrace.encounters.views.visibility import GM
from vambrace.formats.wire import to_json, to_json_ready
from vambrace.replays.format.records import Header, Patch, StoredStep
from vambrace.systems.engine import SCHEDULE

_place_of = attrgetter("path", "component")


def header_of(scenario: Scenario, seed: bytes, engine: str) -> Header:
    entities = scenario.blueprint.entities
    rows = to_json_ready([list(row.values()) for row in entities.values()])
    return Header(
        engine,
        scenario.name,
        seed,
        to_json({"scenario": scenario.declared, "changes": scenario.changes}).decode(),
        scenario.ruleset.settings,
        list(zip(entities, rows, strict=True)),
    )


class Recorder:
    """Follows a fight in a world of its own, in which it works out each step's derived numbers."""

    def __init__(self, scenario: Scenario, header: Header) -> None:
        self.header = header
        self.stored: list[StoredStep] = []
        self._fight = Fight(scenario.blueprint, scenario.ruleset.rulebook, SCHEDULE, b"")
        self._derived: dict[str, Derived] = {}
        self._kinds: set[str] = set()

    def add(self, step: Step, stored: StoredStep | None = None) -> StoredStep:
        """Add the next step. One that was loaded keeps the record that it came from."""
        world = self._fight.world
        for entity, kind, _, new in step.changes:
            world.write(world.at(entity.path), kind, new)
        world.commit()
        stored = stored or self._record(step)
        self._derived.update(stored.derived)
        self._kinds.update(stored.privacy)
        self.stored.append(stored)
        return stored

    def _record(self, step: Step) -> StoredStep:
        patches = net_patches(step.changes)
        derived = {each.name: derive(each) for each in touched_combatants(patches, self._fight)}
        command, events = to_json_ready((step.command, step.events))
        new = {event["event"] for event in events} - self._kinds
        privacy = {kind: it for kind, it in step.privacy().items() if kind in new} if new else {}
        return StoredStep(
            command,
            None if step.by is GM else step.by,
            step.replies,
            step.rolls,
            events,
            patches,
            {
                name: numbers
                for name, numbers in derived.items()
                if numbers != self._derived.get(name)
            },
            step.pause,
            privacy,
            sets_aside=step.sets_aside,
            resumed=step.resumed,
        )


def net_changes(changes: Iterable[Change]) -> list[Change]:
    """What a step's writes come to in the end."""
    ends: dict[tuple[Entity, type[Component]], tuple[Component | None, Component | None]] = {}
    for entity, kind, old, new in changes:
        earlier = ends.get((entity, kind))
        ends[entity, kind] = (earlier[0] if earlier else old, new)
    return [(entity, kind, old, new) for (entity, kind), (old, new) in ends.items() if old != new]


def net_patches(changes: Iterable[Change]) -> list[Patch]:
    """A step's net changes, in an order that does not depend on that of its writes."""
    net = net_changes(changes)
    changed = to_json_ready([_changed_fields(old, new) for _, _, old, new in net])
    patches = [
        Patch(entity.path, tag_of(kind), fields)
        for (entity, kind, _, _), fields in zip(net, changed, strict=True)
    ]
    return sorted(patches, key=_place_of)


def touched_combatants(patches: Iterable[Patch], fight: Fight) -> list[Entity]:
    """Those whose derived numbers the patches may have changed."""
    everyone = fight.scene.owned(COMBATANT)
    if not derives_locally(fight):
        return list(everyone.values())
    names = {patch.path[1] for patch in patches if patch.path[:1] == (COMBATANT,)}
    return [everyone[name] for name in sorted(names) if name in everyone]


def _changed_fields(old: Component | None, new: Component | None) -> dict[str, object] | None:
    if new is None:
        return None
    if old is None:
        return asdict(new)
    fields = zip(new.__struct_fields__, astuple(old), astuple(new), strict=True)
    return {name: now for name, was, now in fields if was != now}
