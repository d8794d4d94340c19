"""Runs one function over many items: in this process, in local processes or on a Dask cluster."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from contextvars import ContextVar
from functools import partial
from itertools import islice
from operator import length_hint
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from msgspec import Struct

from vambrace.batches.chunks import imports_for, packed, run_chunk
from vambrace.ecs.errors import BadInput
from vambrace.plugins import load_plugins

if TYPE_CHECKING:
    from vambrace.batches.helping import Helpers
    from vambrace.batches.pools import Pending, Pool

Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_JOBS = 256
CHUNKS_PER_WORKER = 4


class Workers(Struct, frozen=True):
    """Where work is done: here, in `jobs` local processes, or on the cluster at `scheduler`.

    With `jobs=None` it starts here, and takes in the other cores if it turns out to be long.
    Each worker loads `plugins`, the project's plugins and the rules that the host has imported.
    """

    jobs: int | None = 1
    scheduler: str | None = None
    plugins: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.jobs is not None and not 1 <= self.jobs <= MAX_JOBS:
            raise BadInput(f"expected 1 to {MAX_JOBS}, not {self.jobs}", "jobs")
        if self.jobs not in (None, 1) and self.scheduler is not None:
            raise BadInput("give either jobs or a scheduler; a cluster has its own workers")

    @property
    def are_here(self) -> bool:
        return self.jobs == 1 and self.scheduler is None

    @property
    def are_as_needed(self) -> bool:
        return self.jobs is None and self.scheduler is None


HERE = Workers()
_kept: "ContextVar[tuple[Workers, Pool] | None]" = ContextVar("kept", default=None)
_kept_helpers: "ContextVar[Helpers | None]" = ContextVar("kept_helpers", default=None)


class Progress(Protocol):
    """Passes on the results of a stage while it counts them. `tqdm` is one."""

    def __call__(self, results: Iterable[Item], /, *, total: int, desc: str) -> Iterable[Item]: ...


def no_progress(results: Iterable[Item], /, *, total: int, desc: str) -> Iterable[Item]:
    return results


def run_each(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    workers: Workers,
    chunk: int = 16,
    total: int | None = None,
) -> Generator[Result, None, None]:
    """`function` of each item, in the order of the items, whatever the workers.

    Items go out `chunk` at a time, and only a few chunks ahead of the reader. The function, the
    items and the results must pickle. An error in the function is raised here and stops the rest.
    `total` is how many results will be read at most, where the items do not say.
    """
    load_plugins(workers.plugins)
    if workers.are_here:
        yield from map(function, items)
        return
    if workers.are_as_needed:
        with _helpers(workers) as helpers:
            yield from helpers.run_each(function, iter(items), total or length_hint(items))
        return
    remaining, task = iter(items), partial(run_chunk, imports_for(workers.plugins))
    with _pool(workers) as pool:
        running: deque[Pending] = deque()
        while some := list(islice(remaining, chunk)):
            running.append(pool.submit(partial(task, packed(function, some))))
            if len(running) >= CHUNKS_PER_WORKER * pool.size:
                yield from _results(*running.popleft().result())
        while running:
            yield from _results(*running.popleft().result())


@contextmanager
def keeping(workers: Workers) -> Iterator[None]:
    """The batches inside share one start of these workers, and what they have cached."""
    if workers.are_here:
        yield
        return
    with ExitStack() as stack:
        if workers.are_as_needed:
            helpers = stack.enter_context(_helpers(workers))
            stack.callback(_kept_helpers.reset, _kept_helpers.set(helpers))
        else:
            stack.callback(_kept.reset, _kept.set((workers, stack.enter_context(_pool(workers)))))
        yield


def _helpers(workers: Workers) -> "AbstractContextManager[Helpers]":
    from vambrace.batches.helping import Helpers

    kept = _kept_helpers.get()
    return nullcontext(kept) if kept else Helpers(workers.plugins, MAX_JOBS)


def _pool(workers: Workers) -> "AbstractContextManager[Pool]":
    from vambrace.batches import pools

    if (kept := _kept.get()) and kept[0] == workers:
        return nullcontext(kept[1])
    address = workers.scheduler
    return pools.local(workers.jobs or 1) if address is None else pools.cluster(address)


def _results(results: list[Any], error: Exception | None) -> Iterator[Any]:
    yield from results
    if error is not None:
        raise error
