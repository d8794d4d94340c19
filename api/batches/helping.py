"""Works through a batch in this process, and brings in helpers once its pace shows that they pay.

What a helper cannot do is done here, so work and errors that do not pickle are no obstacle.
"""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from functools import partial
from itertools import islice
from time import perf_counter
from typing import TYPE_CHECKING, Any

from vambrace.batches.chunks import Imports, imports_for, packed, run_chunk
from vambrace.batches.cores import can_fork, usable_cores
from vambrace.ecs.errors import BadInput

if TYPE_CHECKING:
    from vambrace.batches.pools import Pool

FORK_PAYS, SPAWN_PAYS = 0.3, 2.5
"""The seconds of work for which one helper is worth starting."""
SAMPLE_SECONDS = 0.03
CHUNK_SECONDS = 0.025
QUEUED_FOR_EACH = 3
MOST_AHEAD_FOR_EACH = 64
"""Chunks that may wait behind a slow one, such as the first of a helper that is starting."""

Function = Callable[[Any], Any]


class Helpers(ExitStack):
    """Those of one batch, or of several. They stop when the block ends."""

    def __init__(self, plugins: tuple[str, ...], most: int) -> None:
        super().__init__()
        self._plugins, self._spare = plugins, min(most, usable_cores()) - 1
        self._pool: Pool | None = None
        self._seconds, self._timed = 0.0, 0

    def run_each(self, function: Function, items: Iterator[Any], total: int) -> Iterator[Any]:
        with ExitStack() as batch:
            for done, item in enumerate(items, 1):
                # The first fills caches, so it says little of the pace.
                yield self._time(function, item) if self._timed or done > 1 else function(item)
                if pool := self._pool or self._start(total - done, batch):
                    yield from self._share(function, items, pool)

    def _time(self, function: Function, item: object) -> Any:
        start = perf_counter()
        result = function(item)
        self._seconds += perf_counter() - start
        self._timed += 1
        return result

    def _start(self, left: int, batch: ExitStack) -> "Pool | None":
        if not self._spare or self._seconds < SAMPLE_SECONDS or left < 2:
            return None
        ahead = left * self._seconds / self._timed
        # A long past promises more batches, as in a sweep.
        lasting = max(ahead, self._seconds) / SPAWN_PAYS
        if lasting < 1 and (ahead < FORK_PAYS or not can_fork()):
            return None
        from vambrace.batches import pools

        try:
            if (fork := can_fork()) and ahead >= FORK_PAYS:
                # A fork has all that is cached here, such as sparring, so each batch gets new ones.
                size = min(self._spare, int(ahead / FORK_PAYS), left - 1)
                return batch.enter_context(pools.local(size, fork))
            self._pool = self.enter_context(pools.local(min(self._spare, int(2 * lasting)), fork))
        except (OSError, NotImplementedError):
            # Some sandboxes allow no more processes, or no semaphores.
            self._spare = 0
        return self._pool

    def _share(self, function: Function, items: Iterator[Any], pool: "Pool") -> Iterator[Any]:
        imports = imports_for(self._plugins)
        chunks: deque[tuple[list[Any], Future[list[Any]]]] = deque()
        sent: list[Any] = []
        while some := list(islice(items, self._chunk_size())):
            sent = [each for each in sent if not each.done()]
            future: Any = None
            if len(sent) < QUEUED_FOR_EACH * pool.size:
                with suppress(BadInput):
                    future = pool.submit(partial(_help, imports, packed(function, some)))
                    sent.append(future)
            chunks.append((some, future or self._work_here(function, some)))
            while chunks and (chunks[0][1].done() or len(chunks) > MOST_AHEAD_FOR_EACH * pool.size):
                yield from _completed(function, *chunks.popleft())
        # What no helper has begun is taken back, from the end.
        for at, (some, future) in reversed(list(enumerate(chunks))):
            if future.cancel():
                chunks[at] = some, self._work_here(function, some)
        for chunk in chunks:
            yield from _completed(function, *chunk)

    def _chunk_size(self) -> int:
        return max(1, int(CHUNK_SECONDS * self._timed / self._seconds))

    def _work_here(self, function: Function, some: list[Any]) -> Future[list[Any]]:
        """Like a helper, it stops at an error, which has to wait for the results before it."""
        results = []
        with suppress(Exception):
            for item in some:
                results.append(self._time(function, item))
        future: Future[list[Any]] = Future()
        future.set_result(results)
        return future


def _help(imports: Imports, work: bytes) -> list[Any]:
    try:
        return run_chunk(imports, work)[0]
    except BadInput:
        return []


def _completed(function: Function, some: list[Any], future: Future[list[Any]]) -> Iterator[Any]:
    """An item that failed is tried again here, to raise its error as one process would."""
    results = future.result()
    yield from results
    yield from map(function, some[len(results) :])
