"""Commits the steps of many tables at once, so that they share one wait for the disk."""

from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock

from vambrace.server.store.database import Database, Entry
from vambrace.server.store.locks import Locked

_Batch = list[tuple[Entry, Future[bool]]]


class Committer:
    """One batch at a time. What comes meanwhile makes up the next."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "vambrace-commit")
        self._lock = Lock()
        self._waiting: _Batch = []
        self._committing = False

    def commit(self, entry: Entry) -> Future[bool]:
        """It gives True once the entry is committed, and False if the fight has moved on.

        With no commit under way it blocks, and saves a change of thread. So a slow database
        holds up one of the callers' threads at most.
        """
        done: Future[bool] = Future()
        # From here on it cannot be cancelled.
        done.set_running_or_notify_cancel()
        with self._lock:
            self._waiting.append((entry, done))
            if self._committing:
                return done
            self._committing = True
        self._commit_waiting()
        return done

    def _commit_waiting(self) -> None:
        with self._lock:
            batch, self._waiting = self._waiting, []
        self._settle(batch)
        with self._lock:
            self._committing = bool(self._waiting)
            if self._committing:
                self._thread.submit(self._commit_waiting)

    def _settle(self, batch: _Batch) -> None:
        try:
            stored = self._database.append([entry for entry, _ in batch])
        except Locked as locked:
            for entry, done in batch:
                if entry.fight in locked.fights:
                    done.set_exception(locked)
            with self._lock:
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
            self._settle(batch[: len(batch) // 2])
            self._settle(batch[len(batch) // 2 :])
