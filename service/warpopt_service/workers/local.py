"""Worker processes on this machine.

Each worker is a Pebble pool of one. The workers of a larger pool share a pipe and its lock, so
one that is killed while idle would stall the others.

Each also has a keeper, a task that starts it and replaces it. A request is only ever given a worker
that has started, so a place that cannot be filled costs capacity and nothing else.
"""

from __future__ import annotations

import asyncio
import itertools
import multiprocessing
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress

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

_WATCH_SECONDS = 0.5  # Between looks at an idle worker, and between attempts to start one.
_START_SECONDS = 60
_LOST = "The worker was lost during the compile."
_log = structlog.get_logger()


class LocalPool:
    def __init__(self, workers: int, max_queue: int, max_wait: float, limits: Limits) -> None:
        self._size = workers
        self._max_queue, self._max_wait, self._limits = max_queue, max_wait, limits
        self._keepers: list[asyncio.Task[None]] = []
        self._idle: list[_Worker] = []  # The last one used is warm.
        self._faults: dict[int, str] = {}  # Why a place has no worker.
        self._line = asyncio.Lock()  # First come, first served.
        self._changed = asyncio.Event()  # For the first in line.
        self._admitted = self._running = 0
        self._is_open = self._is_stopped = False

    async def start(self) -> None:
        multiprocessing.set_forkserver_preload(process.PRELOADED)
        self._keepers = [asyncio.create_task(self._keep(place)) for place in range(self._size)]
        while len(self._idle) + len(self._faults) < self._size:
            await self._change()
        self._is_open = True
        try:
            await self.check()
        except NoWorkerError:
            await self.stop()
            raise

    def close(self) -> None:
        self._is_open = False
        self._changed.set()

    async def stop(self) -> None:
        self.close()
        self._is_stopped = True
        for worker in self._idle:
            worker.retired.set()
        await asyncio.gather(*self._keepers)

    @property
    def load(self) -> Load:
        return Load(self._admitted - self._running, self._running)

    async def check(self) -> None:
        if not self._is_open:
            raise NoWorkerError(STOPPING)
        if len(self._faults) == self._size:
            raise NoWorkerError(f"No worker process can be started: {self._faults[0]}.")

    async def run(self, job: Job) -> Result:
        await self.check()
        if self._admitted >= self._size + self._max_queue:
            raise QueueFullError("All workers are busy, and the queue is full.")
        self._admitted += 1
        try:
            for _ in range(self._size + 1):
                with suppress(BrokenProcessPool):  # It had died before it could take the job.
                    return await self._run_on(await self._take_worker(), job)
            raise JobKilledError(_LOST)
        finally:
            self._admitted -= 1

    async def _take_worker(self) -> _Worker:
        try:
            async with asyncio.timeout(self._max_wait), self._line:
                await self.check()
                while not self._idle:
                    await self._change()
                    await self.check()
                return self._idle.pop()
        except TimeoutError:
            raise waited_too_long(self._max_wait) from None

    async def _run_on(self, worker: _Worker, job: Job) -> Result:
        self._running += 1
        try:
            return await worker.run(job, self._limits)
        finally:
            self._running -= 1
            if not worker.retired.is_set():
                self._offer(worker)

    def _offer(self, worker: _Worker) -> None:
        self._idle.append(worker)
        self._changed.set()

    async def _change(self) -> None:
        self._changed.clear()
        await self._changed.wait()

    async def _keep(self, place: int) -> None:
        while worker := await self._fill(place):
            self._offer(worker)
            while not (worker.retired.is_set() or self._is_stopped):
                with suppress(TimeoutError):
                    await asyncio.wait_for(worker.retired.wait(), _WATCH_SECONDS)
                if worker in self._idle and not worker.is_alive:
                    break
            worker.retired.set()
            if worker in self._idle:
                self._idle.remove(worker)
            await worker.stop()

    async def _fill(self, place: int) -> _Worker | None:
        """Tries until a worker starts, or the pool is stopped. One failure may be chance."""
        for failures in itertools.count():
            if self._is_stopped:
                break
            worker = _Worker()
            try:
                await worker.start()
            except Exception as error:
                await worker.stop()
                if failures == 1:
                    _log.error("worker cannot start", cause=_cause_of(error), exc_info=error)
                if failures:
                    self._faults[place] = _cause_of(error)
                    self._changed.set()
                    await asyncio.sleep(_WATCH_SECONDS * min(failures, 4))
            else:
                self._faults.pop(place, None)
                return worker
        return None


class _Worker:
    """One process."""

    def __init__(self) -> None:
        self.retired = asyncio.Event()  # It must take no other job.
        self._pool: ProcessPool | None = None

    @property
    def is_alive(self) -> bool:
        return bool(self._pool and self._pool.active)

    async def start(self) -> None:
        """Not by a plain fork, since this process has threads."""
        try:
            started = await asyncio.to_thread(self._launch, "forkserver")
        except BrokenProcessPool:
            # The fork server's socket is in TMPDIR, and multiprocessing cannot make it anew once
            # that is emptied. A new interpreter is slower to start, but needs nothing there.
            await self.stop()
            started = await asyncio.to_thread(self._launch, "spawn")
        await asyncio.wait_for(asyncio.wrap_future(started), _START_SECONDS)

    def _launch(self, method: str) -> Future[int]:
        context = multiprocessing.get_context(method)
        self._pool = ProcessPool(1, initializer=process.initialize, context=context)
        return self._pool.schedule(int)  # Any task starts the process.

    async def run(self, job: Job, limits: Limits) -> Result:
        try:
            if not (self._pool and self.is_alive):
                raise BrokenProcessPool
            future = asyncio.wrap_future(self._pool.schedule(process.run, (job, limits)))
            return await asyncio.wait_for(future, limits.seconds + GRACE_SECONDS)
        except (ProcessExpired, TimeoutError) as error:
            _log.warning("worker lost", error=type(error).__name__)
            self.retired.set()
            raise JobKilledError(_LOST) from None
        except (BrokenProcessPool, asyncio.CancelledError):  # A job that is unwanted ends with it.
            self.retired.set()
            raise

    async def stop(self) -> None:
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            await asyncio.to_thread(pool.join)


def _cause_of(error: BaseException) -> str:
    for each in (error, error.__cause__):
        if isinstance(each, OSError) and each.strerror:
            return each.strerror
    return "it hangs" if isinstance(error, TimeoutError) else "it ends at once"
