"""Snapshots and appendable steps as bytes, for a host that keeps fights in its own database.

Restoring, submitting and storing cost the same however long the fight has been.
"""

import zlib
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Protocol, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from vambrace.components.commands import Undo
from vambrace.components.disguise import Guise
from vambrace.components.turns import Turn
from vambrace.ecs.catalog import by_tag, tag_of
from vambrace.ecs.errors import BadInput, Rejected
from vambrace.ecs.fight import Clock
from vambrace.ecs.prompts import Reply
from vambrace.ecs.rolling.dice import Roll, RollKey
from vambrace.ecs.version import FORMAT_VERSION, READABLE_FORMATS, unknown_format
from vambrace.ecs.world import Change, Component, Path, World
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.play.history import History, HistoryState, command_key
from vambrace.encounters.play.steps import Pause, Resumption, Step
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.scenario.stored_state import MAX_STORED_NUMBER, require_components
from vambrace.encounters.views.visibility import GM, Privacy, Roster, Wire
from vambrace.formats.wire import from_wire, to_json_ready, to_msgpack
from vambrace.replays.format.recorder import Recorder, header_of, net_changes
from vambrace.replays.format.records import Header, Patch
from vambrace.replays.format.restoring import (
    RestoredStep,
    Restorer,
    at_step,
    reporting_malformed,
    require_events,
    scenario_of,
    stored_command,
)
from vambrace.replays.format.unpack_limit import UnpackLimit
from vambrace.replays.format.validation import require_valid_changes
from vambrace.replays.recording import Recording
from vambrace.replays.storage.stored_rules import RulesChanged, loadable, require_loaded

T = TypeVar("T")

_StoredChange = tuple[Path, str, Wire | None, Wire | None]


class Archive(Protocol):
    """The host's table of a fight's steps. Only undo, redo, amend, `since` and ids read it."""

    def step(self, number: int) -> bytes:
        """The `data` of a stored step."""

    def find(self, key: str) -> int | None:
        """The `number` of the stored step with this `key`, if there is one."""


class StepBytes(Struct, frozen=True):
    number: int
    key: str | None
    """Set if the command had an id. Store it where `Archive.find` can look it up."""
    data: bytes


class _Step(Struct, frozen=True, omit_defaults=True):
    """A step that stands by itself, with what it takes to undo it and to filter its events."""

    command: Wire
    by: str | None
    events: list[Wire]
    changes: list[_StoredChange]
    rolls: list[Roll]
    replies: list[Reply]
    pause: Pause | None
    sides: dict[str, str]
    players: dict[str, tuple[str, ...]]
    open_numbers: bool
    privacy: dict[str, Privacy]
    standing: int
    undone: int
    earlier_roll_keys: list[RollKey] = msgspec.field(name="bygone_rolls")
    guises: dict[str, Guise] = {}
    sets_aside: bool = False
    resumed: Resumption | None = None


class _Snapshot(Struct, frozen=True):
    opening: bytes
    seed: bytes
    state: list[tuple[Path, str, Wire | None]]
    """How the world differs from the one that the fight began with."""
    rolls: list[RollKey]
    counters: HistoryState = msgspec.field(name="tallies")
    paused: list[bytes]
    """The steps of the command that waits for an answer."""
    waiting: dict[str, bytes] = {}
    """By number, the steps of the commands that are set aside until that one has finished."""


def _pack(value: object, level: int = 1) -> bytes:
    packed = to_msgpack([FORMAT_VERSION, value])
    data = zlib.compress(packed, level)
    return data if UnpackLimit().fits(packed, data) else zlib.compress(packed, 0)


def _unpack(data: bytes, kind: type[T]) -> T:
    inflater, limit = zlib.decompressobj(), UnpackLimit(len(data))
    try:
        packed = inflater.decompress(data, limit.bytes_left + 1)
        if len(packed) <= limit.bytes_left and not inflater.eof:
            raise ValueError("it ends early")
        version, plain = limit.unpack(packed, data)
        if version not in READABLE_FORMATS:
            raise BadInput(unknown_format("stored", version))
        return from_wire(plain, kind)
    except (zlib.error, ValueError, TypeError, msgspec.DecodeError) as error:
        raise BadInput(f"the stored bytes are damaged ({error})") from error


def snapshot(fight: Encounter) -> bytes:
    """The fight as it stands, without its history. It holds the seed and every secret."""
    runner, scenario = fight.runner, fight.scenario
    if (opening := (snapshot, fight.engine)) not in scenario.cache:
        scenario.cache[opening] = _pack(header_of(scenario, b"", fight.engine), level=6)
    runner.history.count_what_was_seen()
    paused = runner.history.last_command() if runner.pause else []
    waiting = _waiting_steps(runner.history)
    state = to_json_ready(_changes_since(scenario, runner.fight.world))
    return _pack(
        _Snapshot(
            scenario.cache[opening],
            fight.seed,
            state,
            runner.fight.dice.spent_since(runner.fight.now),
            runner.history.counters,
            _encoded(fight, paused),
            dict(
                zip((str(each.number) for each in waiting), _encoded(fight, waiting), strict=True)
            ),
        )
    )


def _waiting_steps(history: History) -> list[Step]:
    """Each waiting command, and the step after it, which shows where it ends."""
    commands = map(history.command_at, history.counters.waiting)
    return [step for each in commands for step in (*each, history[each[-1].number + 1])]


def _changes_since(scenario: Scenario, world: World) -> list[tuple[Path, str, Component | None]]:
    began = scenario.blueprint.entities
    now = {entity.path: entity for entity in world.entities()}
    changes: list[tuple[Path, str, Component | None]] = [
        (path, tag_of(kind), None)
        for path, row in began.items()
        for kind in row
        if path not in now or kind not in now[path]
    ]
    for path, entity in now.items():
        row = began.get(path, {})
        changes += [
            (path, tag_of(type(c)), c) for c in entity.values() if row.get(type(c)) is not c
        ]
    return changes


def steps_from(fight: Encounter, revision: int) -> list[StepBytes]:
    """The steps to append, after a snapshot that was stored at the GM's `revision`."""
    steps = fight.steps[revision:]
    return [
        StepBytes(step.number, None if step.id is None else command_key(step.by, step.id), data)
        for step, data in zip(steps, _encoded(fight, steps), strict=True)
    ]


def _encoded(fight: Encounter, steps: Sequence[Step]) -> list[bytes]:
    """Encode steps. One that moved the clock holds the earlier time's rolls, for an undo."""
    spans = [_time_passed(step) for step in steps]
    starts = [span.start for span in spans if span]
    spent = fight.runner.fight.dice.spent_since(min(starts)) if starts else []
    times = [time for time, *_ in spent]
    return [
        _encode(
            step,
            spent[bisect_left(times, span.start) : bisect_left(times, span.stop)]
            if step.earlier_roll_keys is None
            else step.earlier_roll_keys,
        )
        for step, span in zip(steps, spans, strict=True)
    ]


def _time_passed(step: Step) -> range:
    before = [old.seconds for *_, old, _ in step.changes if isinstance(old, Clock)]
    after = [new.seconds for *_, new in step.changes if isinstance(new, Clock)]
    return range(min(before), max(after)) if before and after else range(0)


def _encode(step: Step, earlier_roll_keys: list[RollKey]) -> bytes:
    events, roster = step.in_full_for(GM), step.roster
    named = {event.get(role) for event in events for role in ("actor", "target")}
    changes = [(e.path, tag_of(kind), old, new) for e, kind, old, new in net_changes(step.changes)]
    return _pack(
        _Step(
            to_json_ready(step.command),
            None if step.by is GM else step.by,
            events,
            to_json_ready(changes),
            step.rolls,
            step.replies,
            step.pause,
            {
                name: roster.sides[name]
                for name in sorted(roster.sides.keys() & {*named, *roster.players})
            },
            dict(roster.players),
            roster.open_numbers,
            step.privacy(),
            step.standing,
            step.undone,
            earlier_roll_keys,
            guises=dict(roster.guises),
            sets_aside=step.sets_aside,
            resumed=step.resumed,
        )
    )


def restore(data: bytes, archive: Archive | None = None, *, id: str | None = None) -> Encounter:
    """The fight of a snapshot. Without its `archive` it can go on, but not look back."""
    return _restore(_unpack(data, _Snapshot), archive, id, strict=True)


def restore_to_view(data: bytes, archive: Archive, *, id: str | None = None) -> Encounter:
    """For a fight that `restore` refuses with `RulesChanged`. It must not be played or stored.

    It lacks the rules and the state that can no longer be loaded. Advance it without `strict`.
    """
    return _restore(_unpack(data, _Snapshot), archive, id, strict=False)


def _restore(stored: _Snapshot, archive: Archive | None, id: str | None, strict: bool) -> Encounter:
    scenario, engine = _scenario(stored.opening, strict)
    fight = Encounter.unstarted(scenario, stored.seed, id)
    fight.engine = engine
    runner, counters = fight.runner, stored.counters
    world = runner.fight.world
    with reporting_malformed("snapshot"):
        for path, tag, fields in stored.state:
            for entity, kind, _, new in _changes([(path, tag, None, fields)], world, strict):
                world.write(entity, kind, new)
        require_components(world.scene, (Turn,))
        require_valid_changes(world.journal, paused=bool(stored.paused))
    written = world.commit()
    runner.fight.dice.spend_keys(stored.rolls)
    recent = dict(enumerate(stored.paused, start=counters.length - len(stored.paused)))
    if not _is_consistent(counters, len(recent)):
        raise BadInput("its counts of steps do not add up", "snapshot")
    with reporting_malformed("snapshot"):
        held = {int(number): data for number, data in stored.waiting.items()} | recent
    runner.history = History(counters, _ArchivedSteps(world, archive, held, strict))
    runner.pause = runner.history[-1].pause if recent else None
    if recent:
        with reporting_malformed("snapshot"):
            _require_valid_before([runner.history[number] for number in recent], written, world)
    return fight


def _require_valid_before(paused: list[Step], written: list[Change], world: World) -> None:
    """Check the state that a paused command began in, to which an answer or an undo goes back."""
    for step in reversed(paused):
        world.revert(step.changes)
    require_valid_changes([*written, *world.journal], paused=False)
    world.roll_back()


def _is_consistent(counters: HistoryState, paused: int) -> bool:
    length = counters.length
    return (
        all(
            0 <= each < length
            for each in (counters.standing, counters.undone, paused, *counters.waiting)
        )
        and 0 <= counters.counted <= length <= MAX_STORED_NUMBER
        and (not paused or counters.standing == length - paused)
    )


def advance(fight: Encounter, steps: Iterable[bytes], *, strict: bool = True) -> None:
    """Bring a restored fight up to date with the `data` of the steps that were stored after it.

    No rule runs. If it raises, the fight is invalid: restore it again.
    """
    runner, world = fight.runner, fight.runner.fight.world
    for data in steps:
        stored = _unpack(data, _Step)
        step = _decode(stored, len(runner.history), _changes(stored.changes, world, strict))
        with reporting_malformed(f"step {step.number}"), at_step(step.number):
            if isinstance(step.command, Undo):
                for undone in runner.history.last_command():
                    runner.fight.dice.spend_keys(undone.earlier_roll_keys or ())
            world.reapply(step.changes)
            world.commit()
            require_valid_changes(step.changes, paused=step.pause is not None)
            runner.take_over(step)


def shed(fight: Encounter) -> None:
    """Free the history of a fight that was restored with an archive, which now holds every step.

    While a prompt is open it does nothing, as the answer needs the steps before it.
    """
    runner = fight.runner
    if not runner.pause:
        runner.history.shed()
        runner.fight.dice.forget_before(runner.fight.now)


def recording(data: bytes, steps: Iterable[bytes]) -> Recording:
    """The recording of a snapshot's fight, from the `data` of all its steps. It needs no plugin."""
    stored = _unpack(data, _Snapshot)
    scenario, _ = _scenario(stored.opening, strict=False)
    recorder = Recorder(scenario, replace(_unpack(stored.opening, Header), seed=stored.seed))
    world = Encounter.unstarted(scenario, stored.seed).runner.fight.world
    records = []
    for number, each in enumerate(steps):
        step = _unpack(each, _Step)
        changes = _changes(step.changes, world, strict=False)
        record = recorder.add(_decode(step, number, changes))
        if len(changes) < len(step.changes):
            unread = (row for row in step.changes if not _changes([row], world, strict=False))
            patches = [*record.patches, *(_patch(*row) for row in unread)]
            patches.sort(key=lambda each: (each.path, each.component))
            record = replace(record, patches=patches)
        records.append(record)
    return Recording(recorder.header, records)


def _patch(path: Path, tag: str, old: Wire | None, new: Wire | None) -> Patch:
    if new is None:
        return Patch(path, tag, None)
    changed = {key: value for key, value in new.items() if old is None or old.get(key) != value}
    changed.pop("component", None)
    return Patch(path, tag, changed)


@lru_cache(maxsize=256)
def _scenario(opening: bytes, strict: bool) -> tuple[Scenario, str]:
    """The stored scenario, and the engine version that the fight began under."""
    header = _unpack(opening, Header)
    if strict:
        require_loaded(header.rules)
    restorer = Restorer(header)
    restorer.require_valid_start()
    if not strict:
        return scenario_of(replace(header, rules=loadable(header.rules)), restorer), header.engine
    if restorer.unread:
        raise _unread(min(restorer.unread))
    scenario = scenario_of(header, restorer)
    scenario.cache[snapshot, header.engine] = opening
    return scenario, header.engine


def _unread(tag: str) -> RulesChanged:
    return RulesChanged(f"no loaded rule can read its {tag!r}; load the plugin that wrote it")


def _changes(rows: Iterable[_StoredChange], world: World, strict: bool) -> list[Change]:
    """Without `strict`, those to a plugin's components that cannot be read are left out."""
    changes: list[Change] = []
    for path, tag, old, new in rows:
        try:
            kind = _kind(tag)
            changes.append((world.at(path), kind, _component(kind, old), _component(kind, new)))
        except RulesChanged:
            if strict:
                raise
    return changes


_kinds: dict[str, type[Component]] = {}


def _kind(tag: str) -> type[Component]:
    if tag not in _kinds:
        _kinds.update(by_tag(Component))
    if tag not in _kinds:
        raise _unread(tag)
    return _kinds[tag]


def _component(kind: type[Component], fields: Wire | None) -> Component | None:
    try:
        return None if fields is None else from_wire(fields, kind)
    except Exception as error:
        if isinstance(error, msgspec.ValidationError) and not _is_ours(kind):
            raise _unread(tag_of(kind)) from error
        with reporting_malformed(tag_of(kind)):
            raise


def _is_ours(kind: type[Component]) -> bool:
    return kind.__module__.startswith("vambrace.")


class _ArchivedSteps:
    def __init__(
        self, world: World, archive: Archive | None, recent: Mapping[int, bytes], strict: bool
    ) -> None:
        self._world, self._archive, self._recent, self._strict = world, archive, recent, strict
        self.step = lru_cache(maxsize=32)(self._load)

    def find(self, key: str) -> int | None:
        return self._require_archive().find(key)

    def _require_archive(self) -> Archive:
        if self._archive is None:
            raise Rejected("no-archive", "that needs earlier steps; pass an archive to `restore`")
        return self._archive

    def told(self, number: int) -> Step:
        return _decode(self._stored(number), number, [])

    def _load(self, number: int) -> Step:
        stored = self._stored(number)
        return _decode(stored, number, _changes(stored.changes, self._world, self._strict))

    def _stored(self, number: int) -> _Step:
        return _unpack(self._recent.get(number) or self._require_archive().step(number), _Step)


def _decode(stored: _Step, number: int, changes: list[Change]) -> Step:
    with reporting_malformed(f"step {number}"):
        command = stored_command(stored.command)
        require_events(stored.events)
    return RestoredStep(
        number,
        command,
        GM if stored.by is None else stored.by,
        stored.events,
        changes,
        stored.rolls,
        stored.replies,
        stored.pause,
        Roster(stored.sides, stored.players, stored.open_numbers, guises=stored.guises),
        stored.privacy,
        stored.standing,
        stored.undone,
        stored.earlier_roll_keys,
        sets_aside=stored.sets_aside,
        resumed=stored.resumed,
    )
