"""One fight as one worker holds it: a cache of the database, and those who watch it."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum, auto
from functools import partial
from random import random
from time import monotonic
from typing import Generic, TypeVar

from msgspec import Struct

from vambrace.ecs.errors import Rejected
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.views.visibility import Viewer
from vambrace.replays.storage import snapshots as storage
from vambrace.replays.storage.stored_rules import RulesChanged
from vambrace.server.errors import unknown_fight
from vambrace.server.limits import Limits, RateLimiter
from vambrace.server.store.committer import Committer
from vambrace.server.store.database import Database, Entry, StoredPicture
from vambrace.server.store.locks import Locked, once_unlocked
from vambrace.server.threads import Threads
from vambrace.server.watcher import Update, Watcher, updates

T = TypeVar("T")

_TRIES = 20
_LONGEST_REACH = 128


class SharedServices(Struct, frozen=True):
    """What the tables of one worker share."""

    database: Database
    committer: Committer
    threads: Threads
    limits: Limits
    running: set[asyncio.Task[object]] = set()


class _Archive:
    def __init__(self, database: Database, fight: str) -> None:
        self._database, self._fight = database, fight
        self.optimistic = False
        self.page: dict[int, bytes] = {}
        """The steps around the last that was fetched, since most who look back read on."""

    def step(self, number: int) -> bytes:
        if number not in self.page:
            # An undo needs a step or two, so a page is long only once one has been read through.
            reach = min(_LONGEST_REACH, 2 * len(self.page) + 2)
            self.page = self._database.steps_between(self._fight, number - reach, number + reach)
        if number not in self.page:
            raise unknown_fight()
        return self.page[number]

    def find(self, key: str) -> int | None:
        return None if self.optimistic else self._database.find(self._fight, key)


class _Use(Enum):
    LOOK = auto()
    READ = auto()
    WRITE = auto()


class _Outcome(Struct, Generic[T], frozen=True):
    result: T
    length: int
    news: list[tuple[Watcher, Update]]
    entry: Entry | None = None
    commit: Future[bool] | None = None


class LiveTable:
    def __init__(self, id: str, services: SharedServices) -> None:
        self.id, self._services = id, services
        self.fight: Encounter | None = None
        self.watchers: set[Watcher] = set()
        self.seats: dict[bytes, Viewer] = {}
        """The viewer for each token's hash that has been looked up."""
        self.rate_limiters: dict[Viewer, RateLimiter] = defaultdict(
            lambda: RateLimiter(services.limits)
        )
        self.announced = 0
        """How many steps the watchers have been told of."""
        self.revocations = 0
        self.used = monotonic()
        self.downloading = asyncio.Lock()
        """So that one fight's downloads cannot take all the threads."""
        self._archive = _Archive(services.database, id)
        self._lock = asyncio.Lock()
        self._timed: str | None = None

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    async def look(self, action: Callable[[Encounter], T]) -> T:
        """As `read`, for an action that tries no command. It works even if a rule is gone."""
        return await self._uncancellable(action, _Use.LOOK)

    async def read(self, action: Callable[[Encounter], T]) -> T:
        """Run `action` on the fight as it is committed now."""
        return await self._uncancellable(action, _Use.READ)

    async def write(self, action: Callable[[Encounter], T]) -> T:
        """Run `action`, commit its steps and push them. It is run again if it loses a race."""
        return await self._uncancellable(action, _Use.WRITE)

    def keep(self, picture: StoredPicture | None) -> None:
        """Within an action, so that it is there before anyone hears of the step that names it."""
        if picture:
            self._services.database.add_picture(self.id, picture)

    async def watch(self, watcher: Watcher) -> None:
        limit = self._services.limits.sockets
        if sum(each.viewer == watcher.viewer for each in self.watchers) >= limit:
            raise Rejected("too-many-sockets", f"the limit is {limit} for each viewer of a fight")
        self.watchers.add(watcher)
        await self._uncancellable(lambda _: None, _Use.LOOK, watcher)

    def recheck_seats(self) -> None:
        self.seats = {}
        for watcher in self.watchers:
            watcher.recheck_seat()

    async def _uncancellable(
        self, action: Callable[[Encounter], T], use: _Use, joining: Watcher | None = None
    ) -> T:
        # A caller that is cancelled must not free the lock while a thread still has the fight.
        task = asyncio.create_task(self._transact(action, use, joining))
        self._services.running.add(task)
        task.add_done_callback(self._services.running.discard)
        return await asyncio.shield(task)

    async def _transact(
        self, action: Callable[[Encounter], T], use: _Use, joining: Watcher | None
    ) -> T:
        """An optimistic try reads nothing: it assumes that the cache is current and the id new.

        A commit proves both. A result with no commit is worked out again from the database.
        """
        threads, optimistic = self._services.threads, use is _Use.WRITE
        async with self._lock:
            for lost in range(_TRIES):
                self.used = monotonic()
                watchers = [each for each in self.watchers if each.welcomed]
                try:
                    outcome = await threads.run(self._try, action, optimistic, watchers, joining)
                except RulesChanged:
                    if use is not _Use.LOOK:
                        raise
                    outcome = await threads.run(self._try_to_view, action, watchers, joining)
                finally:
                    self._archive.page = {}
                stands = False
                try:
                    stands = await self._stands(outcome.entry, outcome.commit)
                finally:
                    if not stands:
                        self.fight = None
                if stands:
                    self.announced = outcome.length
                    for watcher, update in outcome.news:
                        watcher.tell(update)
                    return outcome.result
                optimistic = False
                await asyncio.sleep(random() * lost / 200)
        raise Rejected("unavailable", "other workers keep the fight busy; send it again")

    async def _stands(self, entry: Entry | None, commit: Future[bool] | None) -> bool:
        async def again(entry: Entry) -> bool:
            services = self._services
            return await asyncio.wrap_future(
                await services.threads.run(services.committer.commit, entry)
            )

        if entry is None or commit is None:
            return True
        try:
            return commit.result() if commit.done() else await asyncio.wrap_future(commit)
        except Locked:
            return await once_unlocked(partial(again, entry))

    def _try(
        self,
        action: Callable[[Encounter], T],
        optimistic: bool,
        watchers: list[Watcher],
        joining: Watcher | None,
    ) -> _Outcome[T]:
        # The fight goes back into the cache only from a state that is known to be valid.
        fight, self.fight = self.fight, None
        self._archive.optimistic = optimistic = optimistic and fight is not None
        if fight is None or not optimistic:
            fight = self._caught_up(fight)
        # The database has every step so far. Kept, they would grow and slow the collector.
        storage.shed(fight)
        before, was_paused = len(fight.steps), fight.pending is not None
        try:
            result = action(fight)
            unproven = optimistic and len(fight.steps) == before
            news = self._updates(fight, watchers, joining)
        except Rejected:
            self.fight = fight if len(fight.steps) == before else None
            if not optimistic:
                raise
            unproven = True
        else:
            if unproven:
                self.fight = fight
        if unproven:
            return self._try(action, False, watchers, joining)
        entry = self._entry(fight, before, was_paused)
        self.fight = fight
        commit = self._services.committer.commit(entry) if entry else None
        return _Outcome(result, len(fight.steps), news, entry, commit)

    def _try_to_view(
        self, action: Callable[[Encounter], T], watchers: list[Watcher], joining: Watcher | None
    ) -> _Outcome[T]:
        """This copy lacks what cannot be loaded, so it is never kept, and no command meets it."""
        database = self._services.database
        fight = storage.restore_to_view(database.snapshot(self.id), self._archive, id=self.id)
        storage.advance(fight, database.steps_from(self.id, len(fight.steps)), strict=False)
        return _Outcome(action(fight), len(fight.steps), self._updates(fight, watchers, joining))

    def _updates(
        self, fight: Encounter, watchers: list[Watcher], joining: Watcher | None
    ) -> list[tuple[Watcher, Update]]:
        told = watchers if len(fight.steps) != self.announced else []
        return updates(fight, [*told, joining] if joining else told)

    def _caught_up(self, fight: Encounter | None) -> Encounter:
        database = self._services.database
        fight = fight or storage.restore(database.snapshot(self.id), self._archive, id=self.id)
        later = database.steps_from(self.id, len(fight.steps))
        storage.advance(fight, later)
        prompt = fight.pending
        if self._services.limits.prompt_seconds and prompt and prompt.id != self._timed:
            # It may have been opened while there was no time limit.
            database.start_clock(self.id, prompt.id)
            self._timed = prompt.id
        return fight

    def _entry(self, fight: Encounter, before: int, was_paused: bool) -> Entry | None:
        if len(fight.steps) == before:
            return None
        # The offset keeps fights that began together from all being due at once.
        every, offset = self._services.limits.steps_per_snapshot, int(self.id, 16)
        due = (len(fight.steps) + offset) // every > (before + offset) // every
        steps = storage.steps_from(fight, before)
        prompt = fight.pending
        timed = bool(self._services.limits.prompt_seconds and (prompt or was_paused))
        snapshot = storage.snapshot(fight) if due else None
        return Entry(self.id, steps, snapshot, timed, prompt.id if prompt else None)
