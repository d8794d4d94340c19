"""Brings records back into a world: patches are applied, and no rule runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import msgpack
import msgspec

from vambrace.components.commands import Begin
from vambrace.ecs.catalog import by_tag
from vambrace.ecs.commands import Command
from vambrace.ecs.errors import BadInput
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Blueprint, Component, Path
from vambrace.encounters.play.command_input import OF_THE_TABLE
from vambrace.encounters.play.steps import Step
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.views.visibility import GM, Privacy, Viewer, Wire, roster_of
from vambrace.formats.wire import from_wire
from vambrace.replays.format.records import Header, StoredStep
from vambrace.replays.format.validation import require_valid_start
from vambrace.rules.loading.library import known_rules
from vambrace.rules.loading.ruleset import RuleChoice, Ruleset

_OF_HISTORY: dict[str, type[Command]] = {**OF_THE_TABLE, "begin": Begin}
_MALFORMED_ERRORS = (
    msgspec.DecodeError,
    ArithmeticError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)


class _Envelope(msgspec.Struct):
    """The fields of a stored event that say who may see it."""

    event: str
    actor: str | None = None
    target: str | None = None
    audience: list[str] = []
    withheld: list[str] = []
    sight: dict[str, Wire | None] = {}
    modifiers: list[Wire] = []


@contextmanager
def reporting_malformed(place: str) -> Iterator[None]:
    """Report malformed records as `BadInput`. A valid hash does not show that we wrote them."""
    try:
        yield
    except _MALFORMED_ERRORS as error:
        raise BadInput(f"the recording does not hold together ({error})", place) from error


@contextmanager
def at_step(number: int) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(str(error), f"step {number}") from error


def require_events(events: list[Wire]) -> None:
    from_wire(events, list[_Envelope])


class RestoredStep(Step):
    """What its events hold is checked only as a player is shown them."""

    def in_full_for(self, viewer: Viewer) -> list[Wire]:
        if viewer is GM or not isinstance(viewer, str):
            return super().in_full_for(viewer)
        with reporting_malformed(f"step {self.number}"):
            return super().in_full_for(viewer)


def stored_command(data: Wire) -> Command | Wire:
    """The command, typed if it is one that history has to understand."""
    kind = _OF_HISTORY.get(data.get("do", ""))
    return data if kind is None else from_wire(data, kind)


class _Decoder:
    """Reads components, and keeps the fields of each for the patches that follow."""

    def __init__(self, kinds: dict[str, type[Component]]) -> None:
        self.kinds = kinds
        self.fields: dict[tuple[Path, str], Wire] = {}
        self.unread: set[str] = set()

    def copy(self) -> "_Decoder":
        other = _Decoder(self.kinds)
        other.fields, other.unread = self.fields.copy(), self.unread.copy()
        return other

    def decode(self, path: Path, tag: str, fields: Wire) -> Component | None:
        self.fields[path, tag] = fields
        kind = self.kinds.get(tag)
        try:
            if kind is not None:
                return from_wire(fields, kind)
        except msgspec.ValidationError:
            if kind is not None and kind.__module__.startswith("vambrace."):
                raise
        self.unread.add(tag)
        return None


@lru_cache(maxsize=1)
def _kinds(_kinds_defined: int) -> dict[str, type[Component]]:
    return by_tag(Component)


@lru_cache(maxsize=4)
def _start(packed: bytes, kinds_defined: int) -> tuple[Blueprint, _Decoder]:
    """Loading, playback and checking each begin with this, and a scenario's fights share it."""
    decoder = _Decoder(_kinds(kinds_defined))
    with reporting_malformed("header"):
        entities = {
            tuple(path): [
                decoder.decode(tuple(path), str(each["component"]), each) for each in components
            ]
            for path, components in msgpack.unpackb(packed)
        }
        read = {path: [it for it in found if it is not None] for path, found in entities.items()}
        return Blueprint(read), decoder


class Restorer:
    def __init__(self, header: Header) -> None:
        known_rules()
        with reporting_malformed("header"):
            packed = msgpack.packb(header.entities)
        self.blueprint, decoder = _start(packed, Component.kinds_defined)
        self._decoder = decoder.copy()
        self.unread = self._decoder.unread
        """Components of plugins that are not loaded, or that have changed their fields."""
        self._privacy: dict[str, Privacy] = {}

    def apply(self, fight: Fight, number: int, stored: StoredStep) -> Step:
        """Make the changes of the next step in `fight`."""
        world, decoder = fight.world, self._decoder
        with reporting_malformed(f"step {number}"):
            require_events(stored.events)
            for patch in stored.patches:
                key = (patch.path, patch.component)
                earlier = decoder.fields.pop(key, {})
                new = None if patch.fields is None else decoder.decode(*key, earlier | patch.fields)
                if patch.component in decoder.kinds:
                    world.write(world.at(patch.path), decoder.kinds[patch.component], new)
            if stored.privacy:
                self._privacy = self._privacy | stored.privacy
            return RestoredStep(
                number,
                stored_command(stored.command),
                stored.sender,
                stored.events,
                world.commit(),
                stored.rolls,
                stored.replies,
                stored.pause,
                roster_of(fight),
                self._privacy,
                sets_aside=stored.sets_aside,
                resumed=stored.resumed,
            )

    def require_valid_start(self) -> None:
        try:
            with reporting_malformed(""):
                require_valid_start(self.blueprint)
        except BadInput as error:
            self.require_all_read()
            raise BadInput(str(error), "header") from error

    def require_all_read(self) -> None:
        if self.unread:
            raise BadInput(
                f"it holds state that no loaded rule can read ({', '.join(sorted(self.unread))}); "
                "load the plugin that wrote it"
            )


def scenario_of(header: Header, restorer: Restorer) -> Scenario:
    """The scenario as it was resolved when the fight began."""
    with reporting_malformed("header"):
        declared = msgspec.json.decode(header.declared)
        changes = from_wire(declared["changes"], tuple[RuleChoice, ...])
        ruleset = Ruleset.of(header.rules)
        return Scenario(header.name, ruleset, restorer.blueprint, declared["scenario"], changes)
