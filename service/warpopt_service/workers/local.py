"""Worker processes on this machine.

Each worker is a Pebble pool of one. The workers of a larger pool share a pipe and its lock, so
one that is killed while idle would stall the others.
"""

from __future__ import annotations

import asyncio
import multiprocessing
from collections.abc import AsyncIterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager, suppress

import structlog
from pebble import ProcessExpired, ProcessPool

from warpopt import Limits, Result
from warpopt.errors import JobKilledError
from warpopt.job import Job
from warpopt_service.workers import process
from warpopt_service.workers.pool import (
    GRACE_SECONDS,
    STOPPING,
    Load,
    NoWorkerError,
    QueueFullError,
    waited_too_long,
)

_log = structlog.get_logger()


class LocalPool:
    def __init__(self, workers: int, max_queue: int, max_wait: float, limits: Limits) -> None:
        self._workers = [_Worker() for _ in range(workers)]
        self._idle = list(self._workers)  # The last one used is warm.
        self._turns = asyncio.Semaphore(workers)  # First come, first served.
        self._max_queue, self._max_wait, self._limits = max_queue, max_wait, limits
        self._admitted = 0
        self._is_open = False

    async def start(self) -> None:
        multiprocessing.set_forkserver_preload(process.PRELOADED)
        for worker in self._workers:
            await worker.restart()
        self._is_open = True

    def close(self) -> None:
        self._is_open = False
        self._turns.release()  # Each waiter wakes, finds the pool closed, and wakes the next.

    async def stop(self) -> None:
        await asyncio.gather(*(worker.stop() for worker in self._workers))

    @property
    def load(self) -> Load:
        running = len(self._workers) - len(self._idle)
        return Load(self._admitted - running, running)

    async def check(self) -> None:
        if not self._is_open:
            raise NoWorkerError(STOPPING)

    async def run(self, job: Job) -> Result:
        await self.check()
        if self._admitted >= len(self._workers) + self._max_queue:
            raise QueueFullError("All workers are busy, and the queue is full.")
        self._admitted += 1
        try:
            async with self._worker() as worker:
                return await worker.run(job, self._limits)
        finally:
            self._admitted -= 1

    @asynccontextmanager
    async def _worker(self) -> AsyncIterator[_Worker]:
        try:
            async with asyncio.timeout(self._max_wait):
                await self._turns.acquire()
        except TimeoutError:
            raise waited_too_long(self._max_wait) from None
        try:
            await self.check()
            worker = self._idle.pop()
            try:
                yield worker
            finally:
                self._idle.append(worker)
        finally:
            self._turns.release()


class _Worker:
    """One process, which is replaced when it is found dead."""

    def __init__(self) -> None:
        self._pool: ProcessPool | None = None

    async def run(self, job: Job, limits: Limits) -> Result:
        try:
            if self._pool and self._pool.active:
                with suppress(BrokenProcessPool):  # It had died before it could take the job.
                    return await _run_on(self._pool, job, limits)
            return await _run_on(await self.restart(), job, limits)
        except (ProcessExpired, BrokenProcessPool, TimeoutError) as error:
            _log.warning("worker lost", error=type(error).__name__)
            await self.stop()
            raise JobKilledError("The worker was lost during the compile.") from None
        except asyncio.CancelledError:  # Nobody wants the answer, and the next job must not wait.
            await self.stop()
            raise

    async def restart(self) -> ProcessPool:
        await self.stop()
        context = multiprocessing.get_context("forkserver")  # This process has threads.
        self._pool = pool = ProcessPool(1, initializer=process.initialize, context=context)
        try:
            started = await asyncio.to_thread(pool.schedule, int)  # Any task starts the process.
            await asyncio.wrap_future(started)
        except (ProcessExpired, BrokenProcessPool) as error:
            _log.error("worker cannot start", exc_info=error)
            raise NoWorkerError("A worker process could not be started.") from error
        return pool

    async def stop(self) -> None:
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            await asyncio.to_thread(pool.join)


async def _run_on(pool: ProcessPool, job: Job, limits: Limits) -> Result:
    future = asyncio.wrap_future(pool.schedule(process.run, (job, limits)))
    return await asyncio.wait_for(future, limits.seconds + GRACE_SECONDS)
