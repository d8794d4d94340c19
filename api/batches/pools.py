"""Starts and stops the processes, or the connection to a cluster, that a batch runs on."""

import _thread
import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection, wait
from threading import Event, Thread
from typing import Any, NamedTuple, Protocol

from vambrace.ecs.errors import BadInput, VambraceError

CONNECT_SECONDS = 10.0
MAX_JOBS_ON_WINDOWS = 61
"""`ProcessPoolExecutor` refuses more, as Windows waits on only so many handles."""

Task = Callable[[], Any]


class Pending(Protocol):
    def result(self) -> Any: ...


class Pool(NamedTuple):
    submit: Callable[[Task], Pending]
    size: int


@contextmanager
def local(jobs: int, fork: bool = False) -> Iterator[Pool]:
    """Only a process with one thread may `fork`."""
    if sys.platform == "win32":
        jobs = min(jobs, MAX_JOBS_ON_WINDOWS)
    context: Any = multiprocessing.get_context("fork" if fork else "spawn")
    lifeline, held = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(jobs, context, _watch_parent, (lifeline, held if fork else None))

    def submit(task: Task) -> Pending:
        with _interrupts_held():
            return executor.submit(_until_stopped, task)

    try:
        if fork:
            # All are forked at the first task: here, where a failure is one of starting.
            submit(int)
        yield Pool(submit, jobs)
    except BrokenProcessPool as error:
        raise VambraceError(
            "a worker process died: it was killed, or the script that started it lacks "
            '`if __name__ == "__main__":`'
        ) from error
    finally:
        with _interrupts_held():
            held.close()
            executor.shutdown(cancel_futures=True)
            lifeline.close()


@contextmanager
def cluster(address: str) -> Iterator[Pool]:
    place = f"scheduler {address}"
    try:
        import distributed
    except ImportError as error:
        raise BadInput("Dask is not installed: pip install 'vambrace[cluster]'", place) from error
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot be reached: {error}", place) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError as error:
            raise BadInput("it has no workers", place) from error
        try:
            yield Pool(partial(client.submit, pure=False), sum(client.nthreads().values()))
        except (CancelledError, dask.KilledWorker) as error:
            raise BadInput(f"the cluster dropped the work: {error}", place) from error


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started here inherits the mask, so Ctrl-C cannot catch it half started."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


# The state of a worker process.
_working, _stopped = Event(), Event()


def _watch_parent(lifeline: Connection, inherited: Connection | None) -> None:
    """Make a worker drop its task when `lifeline` closes, and exit when its parent does."""

    def interrupt(*_: object) -> None:
        # Only a task is cut short: half a result in the pipe would hang the parent.
        if _working.is_set():
            raise KeyboardInterrupt

    def watch() -> None:
        wait([lifeline])
        _stopped.set()
        _thread.interrupt_main()
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    if inherited:
        inherited.close()
        # A collection would copy every page that it shares with its parent.
        gc.freeze()
    signal.signal(signal.SIGINT, interrupt)
    Thread(target=watch, daemon=True).start()


def _until_stopped(task: Task) -> Any:
    try:
        _working.set()
        return None if _stopped.is_set() else task()
    finally:
        _working.clear()
