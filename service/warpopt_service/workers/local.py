"""Worker processes on this machine.

Each worker is a Pebble pool of one. The workers of a larger pool share a pipe and its lock, so
one that is killed while idle would stall the others.
"""

from __future__ import annotations

import asyncio
import logging
import multiprocessing
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress

from pebble import ProcessExpired, ProcessPool

from warpopt import Limits, Result
from warpopt.errors import JobKilledError
from warpopt.job import Job
from warpopt_service.workers import process
from warpopt_service.workers.pool import NoWorkerError, QueueFullError

_GRACE_SECONDS = 10  # A job ends itself at its limit. After this much more, its worker is stuck.

_log = logging.getLogger(__name__)


class LocalPool:
    def __init__(self, workers: int, max_queue: int, limits: Limits) -> None:
        self._workers = [_Worker() for _ in range(workers)]
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()  # The last one used is warm.
        self._capacity = workers + max_queue
        self._admitted = 0
        self._limits = limits
        self._is_started = False

    async def start(self) -> None:
        multiprocessing.set_forkserver_preload(process.PRELOADED)
        for worker in self._workers:
            await worker.restart()
            self._idle.put_nowait(worker)
        self._is_started = True

    async def stop(self) -> None:
        self._is_started = False
        await asyncio.gather(*(worker.stop() for worker in self._workers))

    @property
    def is_ready(self) -> bool:
        return self._is_started

    async def run(self, job: Job) -> Result:
        if not self._is_started:
            raise NoWorkerError("The service is starting or stopping.")
        if self._admitted >= self._capacity:
            raise QueueFullError("All workers are busy, and the queue is full.")
        self._admitted += 1
        try:
            worker = await self._idle.get()
            try:
                return await worker.run(job, self._limits)
            finally:
                self._idle.put_nowait(worker)
        finally:
            self._admitted -= 1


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
            _log.warning("Lost a worker: %r", error)
            await self.stop()
            raise JobKilledError("The worker was lost during the compile.") from None

    async def restart(self) -> ProcessPool:
        await self.stop()
        context = multiprocessing.get_context("forkserver")  # This process has threads.
        self._pool = pool = ProcessPool(1, initializer=process.initialize, context=context)
        try:
            started = await asyncio.to_thread(pool.schedule, int)  # Any task starts the process.
            await asyncio.wrap_future(started)
        except (ProcessExpired, BrokenProcessPool) as error:
            _log.exception("Cannot start a worker")
            raise NoWorkerError("A worker process could not be started.") from error
        return pool

    async def stop(self) -> None:
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            await asyncio.to_thread(pool.join)


async def _run_on(pool: ProcessPool, job: Job, limits: Limits) -> Result:
    future = asyncio.wrap_future(pool.schedule(process.run, (job, limits)))
    return await asyncio.wait_for(future, limits.seconds + _GRACE_SECONDS)
