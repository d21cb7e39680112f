"""The thread that owns a database connection, and its transactions."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NamedTuple


class _Job(NamedTuple):
    work: Callable[[], Any]
    answer: asyncio.Future[Any]
    shares: bool


class Worker:
    """Jobs that `share` and have queued up together get one commit, and so one wait for the disk."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="showhand-store", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[], Any], *, shares: bool = False) -> asyncio.Future[Any]:
        """The answer comes after the commit. Work that `shares` may be undone and done again."""
        if not self._thread.is_alive():
            raise sqlite3.ProgrammingError("the database is closed")
        answer = asyncio.get_running_loop().create_future()
        self._jobs.put(_Job(work, answer, shares))
        return answer

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _serve(self) -> None:
        while True:
            taken = [self._jobs.get()]
            taken += [self._jobs.get() for _ in range(self._jobs.qsize())]
            jobs = [job for job in taken if job]
            if shared := [job for job in jobs if job.shares]:
                self._transact(shared)
            for job in jobs:
                if not job.shares:
                    self._transact([job])
            if len(jobs) < len(taken):
                return

    def _transact(self, jobs: list[_Job]) -> None:
        try:
            with self._db:
                results = [job.work() for job in jobs]
        except Exception as error:
            busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            for job in jobs:
                if busy or len(jobs) == 1:
                    _answer(job, job.answer.set_exception, error)
                else:  # one's failure is not the others'
                    self._transact([job])
        else:
            for job, result in zip(jobs, results, strict=True):
                _answer(job, job.answer.set_result, result)


def _answer(job: _Job, give: Callable[[Any], None], outcome: object) -> None:
    def on_the_loop() -> None:
        if not job.answer.cancelled():
            give(outcome)

    with suppress(RuntimeError):  # the loop has closed
        job.answer.get_loop().call_soon_threadsafe(on_the_loop)
