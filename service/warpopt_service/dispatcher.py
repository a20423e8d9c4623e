"""Stands before the workers: answers from the cache, and has identical jobs share one compile."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from copy import copy
from dataclasses import dataclass

import structlog

from warpopt import Result, WarpoptError
from warpopt.job import Job
from warpopt_service.cache import results
from warpopt_service.metrics import Metrics
from warpopt_service.workers.pool import Pool

_STORE_SECONDS = 5
_log = structlog.get_logger()


@dataclass
class _Flight:
    task: asyncio.Task[tuple[Result, bool]]
    waiters: int = 0


class Dispatcher:
    def __init__(self, workers: Pool, store: results.Store | None) -> None:
        self.workers = workers
        self.metrics = Metrics()
        self.metrics.waiting.set_function(lambda: workers.load.waiting)
        self.metrics.running.set_function(lambda: workers.load.running)
        self._store = store
        self._store_threads = ThreadPoolExecutor(4)  # A stalled store must not hold the pool's.
        self._flights: dict[str, _Flight] = {}

    async def run(self, job: Job) -> Result:
        return (await self.fetch(job))[0]

    async def fetch(self, job: Job, may_reuse: bool = True) -> tuple[Result, bool]:
        """The result, and whether it came from the cache. A job ends with its last waiter."""
        if not may_reuse:
            return await self._compile(job), False
        key = results.key_of(job)
        if key in self._flights:
            self.metrics.cache.labels("shared").inc()
        else:
            self._flights[key] = _Flight(asyncio.create_task(self._look_up_or_compile(job, key)))
        flight = self._flights[key]
        flight.waiters += 1
        try:
            return await asyncio.shield(flight.task)
        finally:
            flight.waiters -= 1
            if flight.task.done() or not flight.waiters:
                flight.task.cancel()
                if self._flights.get(key) is flight:
                    del self._flights[key]

    async def _look_up_or_compile(self, job: Job, key: str) -> tuple[Result, bool]:
        if found := await self._use_store(lambda store: results.load(store, key)):
            self.metrics.cache.labels("hit").inc()
            return found, True
        self.metrics.cache.labels("miss").inc()
        result = await self._compile(job)  # An error is never stored.
        await self._use_store(lambda store: results.save(store, key, result))
        return result, False

    async def _use_store(self, action: Callable[[results.Store], Result | None]) -> Result | None:
        if not self._store:
            return None
        use = self._store_threads.submit(copy_context().run, action, self._store)
        try:
            return await asyncio.wait_for(asyncio.wrap_future(use), _STORE_SECONDS)
        except TimeoutError:
            _log.warning("cache too slow")
            return None

    async def _compile(self, job: Job) -> Result:
        """Pebble keeps a worker's last job and error until its next, so both are left empty.

        The error's traceback would reach the frames that hold the request's body.
        """
        lent = copy(job)
        try:
            result = await self.workers.run(lent)
        except WarpoptError as error:
            self.metrics.note_error(error)
            frames, error.__traceback__ = error.__traceback__, None
            raise copy(error).with_traceback(frames) from None
        finally:
            vars(lent).update(vars(Job(module="")))
        self.metrics.note_result(result)
        return result
