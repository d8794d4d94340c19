"""The threads in which commands and queries run."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Threads:
    def __init__(self, count: int, name: str) -> None:
        self._executor = ThreadPoolExecutor(count, name)

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The job has its caller's context variables, such as those that structlog binds."""
        work = self._executor.submit(copy_context().run, partial(job, *args, **kwargs))
        return await asyncio.wrap_future(work)
