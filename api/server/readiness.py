"""Whether the database answers."""

import asyncio

from sqlalchemy.exc import SQLAlchemyError

from vambrace.server.errors import log_fault
from vambrace.server.store.database import Database
from vambrace.server.threads import Threads

PATIENCE_SECONDS = 2.0


class Readiness:
    """Anyone may ask, so all who ask at once share one query."""

    def __init__(self, database: Database, threads: Threads) -> None:
        self._database, self._threads = database, threads
        self._probe: asyncio.Task[bool] | None = None

    async def check(self) -> bool:
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._threads.run(self._answers))
        done, _ = await asyncio.wait([self._probe], timeout=PATIENCE_SECONDS)
        return any(probe.result() for probe in done)

    def _answers(self) -> bool:
        try:
            self._database.fights("", 1)
        except SQLAlchemyError as error:
            log_fault(error, None)
            return False
        return True
