"""Commits the steps of many tables at once, so that they share one wait for the disk."""

import asyncio
from functools import partial

from vambrace.server.store.database import Database, Entry
from vambrace.server.store.locks import Locked, once_unlocked
from vambrace.server.threads import Threads


class Committer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = Threads(1, "vambrace-commit")
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def commit(self, entry: Entry) -> bool:
        """True once the entry is committed, and False if the fight has moved on without it."""
        return await once_unlocked(partial(self._in_next_batch, entry))

    async def _in_next_batch(self, entry: Entry) -> bool:
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await done

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._settle(batch)

    async def _settle(self, batch: list[tuple[Entry, asyncio.Future[bool]]]) -> None:
        try:
            stored = await self._thread.run(self._database.append, [entry for entry, _ in batch])
        except Locked as locked:
            for entry, done in batch:
                if entry.fight in locked.fights:
                    done.set_exception(locked)
            self._waiting += [each for each in batch if each[0].fight not in locked.fights]
            return
        except Exception as error:
            for _, done in batch:
                done.set_exception(error)
            return
        if stored or len(batch) == 1:
            for _, done in batch:
                done.set_result(stored)
        else:
            await self._settle(batch[: len(batch) // 2])
            await self._settle(batch[len(batch) // 2 :])
