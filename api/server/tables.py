"""Every fight in one database, as one worker serves them."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from contextvars import Context
from functools import partial
from time import monotonic
from typing import ParamSpec, TypeVar

from vambrace.components.grid.picture import OPENING, picture_name
from vambrace.ecs.errors import BadInput, Rejected
from vambrace.ecs.log import logger
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.scenario.ignored import Ignored
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.views.visibility import GM, Viewer
from vambrace.replays.storage import snapshots as storage
from vambrace.server.errors import log_fault, unknown_fight
from vambrace.server.limits import Limits
from vambrace.server.messages import Created, Fights, Seat
from vambrace.server.metrics import Metrics
from vambrace.server.pictures import stored_picture
from vambrace.server.readiness import Readiness
from vambrace.server.store.committer import Committer
from vambrace.server.store.database import Database, Entry, digest
from vambrace.server.store.engines import Location
from vambrace.server.store.locks import once_unlocked
from vambrace.server.table import LiveTable, SharedServices
from vambrace.server.threads import Threads
from vambrace.server.time_limit import time_out

P = ParamSpec("P")
T = TypeVar("T")

_ID = re.compile("[0-9a-f]{24}")
_THREADS = 32
_LATE_POLL_SECONDS = 1
_OVERDUE_AT_ONCE = 16
_DEFAULT_LIMITS = Limits()


def _new_seat(viewer: Viewer) -> Seat:
    return Seat(secrets.token_hex(12), None if viewer is GM else viewer, secrets.token_urlsafe(32))


class Tables:
    """`database` is `sqlite:///FILE`, a `Path` or `postgresql://...`. Use it in one event loop."""

    def __init__(self, database: Location, limits: Limits = _DEFAULT_LIMITS) -> None:
        self.limits = limits
        self.database = Database(database)
        self._threads = Threads(_THREADS, "vambrace")
        self.metrics = Metrics()
        self._readiness = Readiness(self.database, self._threads)
        self._services = SharedServices(
            self.database, Committer(self.database), self._threads, limits
        )
        self._tables: dict[str, LiveTable] = {}
        self._following: dict[str, asyncio.Task[None]] = {}
        self._timing_out: dict[str, asyncio.Task[None]] = {}
        self._housekeeping_task: asyncio.Task[None] | None = None
        self._polled = monotonic()

    @asynccontextmanager
    async def running(self, _app: object = None) -> AsyncIterator[None]:
        """At its end, the commands in progress finish and the database's connections close."""
        self._start_housekeeping()
        try:
            yield
        finally:
            unfinished = [*self._following.values(), *self._services.running]
            unfinished += self._timing_out.values()
            if self._housekeeping_task is not None and self._housekeeping_task.cancel():
                unfinished.append(self._housekeeping_task)
            await asyncio.gather(*unfinished, return_exceptions=True)
            self._tables.clear()
            self.database.close()

    @property
    def in_memory(self) -> int:
        """How many fights this worker holds."""
        return sum(table.fight is not None for table in self._tables.values())

    async def ready(self) -> bool:
        """Whether the database answers in time."""
        return await self._readiness.check()

    async def fights(self, after: str = "", limit: int = 100) -> Fights:
        """The stored fights, in the order of their ids."""
        found = await self.in_thread(self.database.fights, after, limit + 1)
        return Fights(found[:limit], found[limit - 1].fight if len(found) > limit else None)

    async def in_thread(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._threads.run(job, *args, **kwargs)

    async def _write(self, job: Callable[P, None], *args: P.args, **kwargs: P.kwargs) -> None:
        await once_unlocked(partial(self.in_thread, partial(job, *args, **kwargs)))

    def table(self, fight: str) -> LiveTable:
        """Whether the fight exists shows when the table is first used."""
        if fight not in self._tables:
            if not _ID.fullmatch(fight):
                raise unknown_fight()
            self._tables[fight] = LiveTable(fight, self._services)
        self._tables[fight].used = monotonic()
        self._start_housekeeping()
        return self._tables[fight]

    async def create(self, scenario: Scenario) -> Created:
        """A new fight with a secret random seed, and a seat for the GM and each player."""
        return await self.in_thread(self._create, scenario)

    def _create(self, scenario: Scenario) -> Created:
        id = secrets.token_hex(12)
        fight = Encounter(scenario, id=id)
        players = {name for each in fight.steps[0].roster.players.values() for name in each}
        gm, seats = _new_seat(GM), {name: _new_seat(name) for name in sorted(players)}
        entry = Entry(id, storage.steps_from(fight, 0), storage.snapshot(fight))
        picture, ignored = None, scenario.ignored
        try:
            picture = stored_picture(scenario.map_file, OPENING) if scenario.map_file else None
        except BadInput as error:
            ignored = [*ignored, Ignored("map.file", f"its picture is not shown: {error}")]
        self.database.create(entry, [gm, *seats.values()], picture)
        if log := logger("vambrace.server"):
            log.info("created", encounter=id)
        tokens = {name: str(seat.token) for name, seat in seats.items()}
        return Created(id, str(gm.token), tokens, ignored)

    async def delete(self, fight: str) -> None:
        table = self.table(fight)
        await self._write(self.database.delete, fight)
        self._close(table)
        if log := logger("vambrace.server"):
            log.info("deleted", encounter=fight)

    async def recording(self, fight: str) -> bytes:
        """It is made from what is stored, so it needs none of the fight's plugins."""
        async with self.table(fight).downloading:
            return await self.in_thread(self._recording, fight)

    def _recording(self, fight: str) -> bytes:
        database = self.database
        return storage.recording(database.snapshot(fight), database.steps(fight)).to_bytes()

    async def picture(self, fight: str) -> bytes | None:
        """That of the map as it is now, as JSON."""
        table = self.table(fight)
        name = await table.look(lambda each: picture_name(each.runner.fight))
        async with table.downloading:
            return (
                None if name is None else await self.in_thread(self.database.picture, fight, name)
            )

    async def add_seat(self, fight: str, viewer: Viewer) -> Seat:
        seat = _new_seat(viewer)
        await self._write(self.database.add_seat, self.table(fight).id, seat)
        if log := logger("vambrace.server"):
            log.info("seated", encounter=fight, seat=seat.seat)
        return seat

    async def seats(self, fight: str) -> list[Seat]:
        await self.table(fight).look(lambda _: None)
        return await self.in_thread(self.database.seats, fight)

    async def revoke(self, fight: str, seat: str) -> None:
        if all(each.seat != seat for each in await self.seats(fight)):
            raise Rejected("unknown-seat", "there is no such seat")
        await self._write(self.database.revoke, fight, seat)
        self.table(fight).recheck_seats()
        if log := logger("vambrace.server"):
            log.info("revoked", encounter=fight, seat=seat)

    async def seated(self, fight: str, token: str) -> Viewer | None:
        """Whose token this is, at this fight."""
        self._start_housekeeping()
        token_hash, table = digest(token), self._tables.get(fight)
        # Only polling tells of other workers' revocations.
        polling = monotonic() - self._polled < self.limits.poll_seconds + _LATE_POLL_SECONDS
        # A revocation during the look-up replaces the table's seats, so it cannot be missed.
        known = table.seats if table and polling else {}
        if token_hash not in known and _ID.fullmatch(fight):
            seat = await self.in_thread(self.database.seat, fight, token_hash)
            if seat is not None:
                known[token_hash] = GM if seat.player is None else seat.player
        return known.get(token_hash)

    def _has_work(self) -> bool:
        """A prompt's time runs out even if nobody has come back to its fight."""
        return bool(self._tables or self.limits.prompt_seconds)

    def _start_housekeeping(self) -> None:
        """Started on first use, since Starlette runs no lifespan for a mounted app."""
        if self._has_work() and (self._housekeeping_task is None or self._housekeeping_task.done()):
            for table in self._tables.values():
                table.recheck_seats()
            # It outlives the request that starts it, and must not log in that one's context.
            self._housekeeping_task = asyncio.create_task(self._housekeeping(), context=Context())

    async def _housekeeping(self) -> None:
        while self._has_work():
            await asyncio.sleep(self.limits.poll_seconds)
            self._evict()
            self.metrics.fights_in_memory.set(self.in_memory)
            try:
                await self._poll()
                await self._find_overdue()
            except Exception as error:
                log_fault(error, None)

    def _evict(self) -> None:
        idle_since = monotonic() - self.limits.idle_seconds
        resting = [table for table in self._tables.values() if not table.busy]
        for table in resting:
            if table.used < idle_since:
                table.fight = None
                if not table.watchers:
                    del self._tables[table.id]
        held = [table for table in resting if table.fight is not None]
        if (excess := len(held) - self.limits.fights_in_memory) > 0:
            for table in sorted(held, key=lambda each: each.used)[:excess]:
                table.fight = None

    async def _poll(self) -> None:
        tables, began = list(self._tables.values()), monotonic()
        heads = await self.in_thread(self.database.heads, [table.id for table in tables])
        for table in tables:
            if table.id not in heads:
                self._close(table)
                continue
            length, revocations = heads[table.id]
            if revocations != table.revocations:
                table.revocations = revocations
                table.recheck_seats()
            behind = table.watchers and length > table.announced
            if behind and not table.busy and table.id not in self._following:
                self._following[table.id] = asyncio.create_task(self._follow(table))
        self._polled = began

    async def _find_overdue(self) -> None:
        if seconds := self.limits.prompt_seconds:
            overdue = await self.in_thread(self.database.overdue, seconds, _OVERDUE_AT_ONCE)
            for fight, prompt in overdue:
                if fight not in self._timing_out:
                    self._timing_out[fight] = asyncio.create_task(self._time_out(fight, prompt))

    async def _time_out(self, fight: str, prompt: str) -> None:
        """Workers may race here. Only one of them can commit the next step."""
        try:
            try:
                if await self.table(fight).write(partial(time_out, prompt)):
                    return
            except (Rejected, BadInput) as error:
                if isinstance(error, Rejected) and error.code == "unavailable":
                    return
                # Under changed rules it may take no answer. Then it is left to the GM.
                log_fault(error, fight)
            await self._write(self.database.stop_clock, fight, prompt)
        except Exception as error:
            log_fault(error, fight)
        finally:
            del self._timing_out[fight]

    async def _follow(self, table: LiveTable) -> None:
        try:
            await table.look(lambda _: None)
        except Exception as error:
            for watcher in table.watchers:
                watcher.end(error)
        finally:
            del self._following[table.id]

    def _close(self, table: LiveTable) -> None:
        self._tables.pop(table.id, None)
        for watcher in table.watchers:
            watcher.end(unknown_fight())
