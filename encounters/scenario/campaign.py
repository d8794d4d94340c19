"""Combatants carried from one fight into the next, with their wounds, gear and timers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from vambrace.components.conditions import FALLS, PRONE, WITHDRAWN
from vambrace.components.creature import COMBATANT, HitPoints
from vambrace.components.gear import Dropped
from vambrace.components.grid.place import InGravity, Position
from vambrace.components.turns import TIMER, Delaying, Initiative
from vambrace.ecs.catalog import by_tag, tag_of
from vambrace.ecs.errors import BadInput
from vambrace.ecs.fight import Clock, Fight
from vambrace.ecs.version import FORMAT_VERSION, READABLE_FORMATS, unknown_format
from vambrace.ecs.world import Blueprint, Component, Entity, Path
from vambrace.encounters.scenario.gear import Components
from vambrace.encounters.scenario.stored_state import entities_in, require_valid
from vambrace.formats.reading import inside
from vambrace.formats.spelling import pick
from vambrace.formats.wire import from_wire, to_json_ready
from vambrace.rules.loading.ruleset import Definitions
from vambrace.systems.condition.hooks import LEAVING
from vambrace.systems.condition.states import conditions_of, lift
from vambrace.systems.healing.rest import break_rest

Fields = dict[str, Any]

_OF_THE_MAP_AND_THE_ORDER = (Position, InGravity, Dropped, Initiative, Delaying)


class Member(Struct, omit_defaults=True, forbid_unknown_fields=True):
    components: dict[str, Fields]
    owns: dict[str, dict[str, dict[str, Fields]]]
    """By group and name, the components of each limb, piece of gear and timer."""
    time: Annotated[int, Meta(ge=0, le=2**53)] | None = None
    """Of one who has timers: the clock that they count from, for joining another scene."""


class _Opening(Struct):
    """What a campaign of any format has."""

    format: Literal["vambrace-campaign"]
    version: int


class Campaign(_Opening, omit_defaults=True, forbid_unknown_fields=True):
    time: Annotated[int, Meta(ge=0, le=2**53)]
    """The next fight's clock goes on from here, so that timers keep their meaning."""
    combatants: dict[str, Member]
    features: Definitions = {}
    """The definitions that were in play, for a scenario that has none of their names."""
    conditions: Definitions = {}

    @staticmethod
    def parse(data: object) -> Campaign:
        try:
            if (version := from_wire(data, _Opening).version) not in READABLE_FORMATS:
                raise BadInput(unknown_format("campaign", version), "campaign")
            return from_wire(data, Campaign)
        except msgspec.ValidationError as error:
            raise BadInput(f"not a Vambrace campaign ({error})", "campaign") from error

    @staticmethod
    def joining(name: str, data: Mapping[str, Any], now: int) -> Campaign:
        """For one who joins a running scene, from its entry or from a whole campaign.

        Each of its timers has as long left as it had.
        """
        if "format" in data:
            whole = Campaign.parse(data)
            member = whole.combatants[pick(name, whole.combatants, "veteran", "veteran")]
        else:
            whole = Campaign("vambrace-campaign", FORMAT_VERSION, now, {})
            try:
                member = from_wire(data, Member)
            except msgspec.ValidationError as error:
                raise BadInput(f"not an entry of a campaign ({error})", "veteran") from error
        shift = now - (whole.time if member.time is None else member.time)
        timers = {
            own: {tag: _later(fields, shift) for tag, fields in timer.items()}
            for own, timer in member.owns.get(TIMER, {}).items()
        }
        member = Member(member.components, member.owns | {TIMER: timers})
        return replace(whole, combatants={name: member})

    def entities_of(self, name: str) -> dict[Path, Components]:
        """A member and all that it owns, by path."""
        member, place = self.combatants[name], inside("campaign.combatants", name)
        kinds = by_tag(Component)
        creature = _read(member.components, kinds, place)
        entities: dict[Path, Components] = {(COMBATANT, name): creature}
        for group, owned in member.owns.items():
            for own, components in owned.items():
                where = f"{place}.owns.{group}.{own}"
                entities[COMBATANT, name, group, own] = _read(components, kinds, where)
        if HitPoints not in creature:
            raise BadInput(f"{tag_of(HitPoints)!r} is missing", place)
        rows = {path: components.values() for path, components in entities.items()}
        try:
            require_valid(entities_in(Blueprint({(): [Clock()], **rows})))
        except BadInput as error:
            within = error.place.removeprefix(f"{COMBATANT}.{name}")
            raise BadInput(error.cause, place + (within and f".owns{within}")) from None
        return entities


def _later(fields: Fields, seconds: int) -> Fields:
    due = fields.get("due")
    return fields | {"due": due + seconds} if isinstance(due, int) else fields


def _read(
    stored: Mapping[str, Fields], kinds: Mapping[str, type[Component]], place: str
) -> Components:
    components: Components = {}
    for tag, fields in stored.items():
        if tag not in kinds:
            raise BadInput(f"no loaded rule knows {tag!r}; load the plugin that wrote it", place)
        try:
            components[kinds[tag]] = from_wire(fields, kinds[tag])
        except msgspec.ValidationError as error:
            raise BadInput(str(error), inside(place, tag)) from error
        if kinds[tag] in _OF_THE_MAP_AND_THE_ORDER:
            raise BadInput(f"{tag!r} belongs to one fight, and is not carried on", place)
    if not components:
        raise BadInput("it has no components", place)
    return components


def detach_from_fight(fight: Fight, creatures: Iterable[Entity]) -> Iterator[tuple[str, Member]]:
    """Remove from creatures all that belongs to this fight alone, and list what is left."""
    leaving = list(creatures)
    for creature in leaving:
        LEAVING.fire(creature)
        break_rest(creature)
    for creature in leaving:
        if FALLS not in creature.marks:
            lift(creature, PRONE)
    fight.finish()
    # Only now, so that the fight does not take this for their return.
    for creature in leaving:
        for condition in conditions_of(creature):
            if WITHDRAWN in condition.implies:
                lift(creature, condition)
    for creature in leaving:
        owns = {
            group: {name: _stored(each) for name, each in owned.items()}
            for group, owned in sorted(creature.groups.items())
            if owned
        }
        yield creature.name, Member(_stored(creature), owns, fight.now if TIMER in owns else None)


def _stored(entity: Entity) -> dict[str, Fields]:
    lasting = to_json_ready([each for each in entity.values() if not _ends_with_fight(each)])
    return dict(sorted((fields.pop("component"), fields) for fields in lasting))


def _ends_with_fight(component: Component) -> bool:
    return component.fleeting or type(component) in _OF_THE_MAP_AND_THE_ORDER
