"""A progress bar on standard error, for a terminal only."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar

from vambrace.ecs.text import printable

T = TypeVar("T")


def tracked(iterable: Iterable[T], /, *, total: int, desc: str) -> Iterator[T]:
    """The items of `iterable`, counted on a bar that goes away at the end."""
    if not sys.stderr.isatty():
        yield from iterable
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        # That would take a thread, and a process with threads cannot fork its helpers.
        auto_refresh=False,
        redirect_stdout=False,
    ) as bar:
        task, drawn = bar.add_task(desc, total=total), 0.0
        for item in iterable:
            bar.advance(task)
            if monotonic() - drawn > 0.25:
                bar.refresh()
                drawn = monotonic()
            yield item


@contextmanager
def reading_bar(desc: str) -> Iterator[Callable[[int, int], None] | None]:
    """A function that is told how much of a file is read, and how much there is."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(printable(desc))
        yield lambda done, size: bar.update(task, completed=done, total=size)
