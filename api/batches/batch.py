"""Runs one function over many items: in this process, in local processes or on a Dask cluster."""

import pickle
import sys
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from functools import cache, partial
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from msgspec import Struct

from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.errors import BadInput
from vambrace.plugins import load_plugins

if TYPE_CHECKING:
    from vambrace.batches.pools import Pending, Pool

Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_JOBS = 256
CHUNKS_PER_WORKER = 4


class Workers(Struct, frozen=True):
    """Where work is done: here, in `jobs` local processes, or on the cluster at `scheduler`.

    Each worker loads `plugins`, the project's plugins and the rules that the host has imported.
    """

    jobs: int = 1
    scheduler: str | None = None
    plugins: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not 1 <= self.jobs <= MAX_JOBS:
            raise BadInput(f"expected 1 to {MAX_JOBS}, not {self.jobs}", "jobs")
        if self.jobs > 1 and self.scheduler is not None:
            raise BadInput("give either jobs or a scheduler; a cluster has its own workers")

    @property
    def are_here(self) -> bool:
        return self.jobs == 1 and self.scheduler is None


HERE = Workers()
_kept: "ContextVar[tuple[Workers, Pool] | None]" = ContextVar("kept", default=None)


class Progress(Protocol):
    """Passes on the results of a stage while it counts them. `tqdm` is one."""

    def __call__(self, results: Iterable[Item], /, *, total: int, desc: str) -> Iterable[Item]: ...


def no_progress(results: Iterable[Item], /, *, total: int, desc: str) -> Iterable[Item]:
    return results


class _Imports(Struct, frozen=True):
    """What a worker must import before it can read its work."""

    project: str
    plugins: tuple[str, ...]
    path: tuple[str, ...]
    rule_modules: tuple[str, ...]


def run_each(
    function: Callable[[Item], Result], items: Iterable[Item], workers: Workers, chunk: int = 16
) -> Generator[Result, None, None]:
    """`function` of each item, in the order of the items, whatever the workers.

    Items go out `chunk` at a time, and only a few chunks ahead of the reader. The function, the
    items and the results must pickle. An error in the function is raised here and stops the rest.
    """
    load_plugins(workers.plugins)
    if workers.are_here:
        yield from map(function, items)
        return
    remaining, task = iter(items), partial(_run_chunk, _imports(workers))
    with _pool(workers) as pool:
        running: deque[Pending] = deque()
        while some := list(islice(remaining, chunk)):
            running.append(pool.submit(partial(task, _pickled((function, some)))))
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
    with _pool(workers) as pool:
        token = _kept.set((workers, pool))
        try:
            yield
        finally:
            _kept.reset(token)


def _pool(workers: Workers) -> "AbstractContextManager[Pool]":
    from vambrace.batches import pools

    if (kept := _kept.get()) and kept[0] == workers:
        return nullcontext(kept[1])
    address = workers.scheduler
    return pools.local(workers.jobs) if address is None else pools.cluster(address)


def _results(results: list[Any], error: Exception | None) -> Iterator[Any]:
    yield from results
    if error is not None:
        raise error


def _pickled(work: object) -> bytes:
    try:
        return pickle.dumps(work)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        cause = f"workers need classes and functions from the top level of a module: {error}"
        raise BadInput(cause) from error


def _imports(workers: Workers) -> _Imports:
    modules = dict.fromkeys(rule.__module__ for rule in Rule.declared.values())
    hosts = (name for name in modules if name in sys.modules and not name.startswith("vambrace."))
    return _Imports(str(Path.cwd()), tuple(workers.plugins), tuple(sys.path), tuple(hosts))


@cache
def _prepare(imports: _Imports) -> None:
    sys.path += [folder for folder in imports.path if folder not in sys.path]
    load_plugins(imports.plugins, imports.project)
    for module in imports.rule_modules:
        # Work that needs a rule of a module that is not here fails with that rule's name.
        with suppress(ImportError):
            import_module(module)


def _run_chunk(imports: _Imports, work: bytes) -> tuple[list[Any], Exception | None]:
    """The results up to the first error, as a run in one process would give them."""
    _prepare(imports)
    try:
        function, items = pickle.loads(work)
    except (ImportError, AttributeError) as error:
        raise BadInput(f"a worker cannot import the code that it was given: {error}") from error
    results: list[Any] = []
    try:
        for item in items:
            results.append(function(item))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return results, error
    return results, None
