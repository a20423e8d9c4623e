"""The API's side of a cluster. It keeps no state but the requests that it is waiting on."""

from __future__ import annotations

import asyncio
import json
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import asdict
from enum import Enum

import structlog
from redis.exceptions import OutOfMemoryError

from warpopt import Limits, Result
from warpopt.errors import JobKilledError, RequestError
from warpopt.job import Job
from warpopt_service import wire
from warpopt_service.workers import board, broker
from warpopt_service.workers.board import BEAT_SECONDS, SILENCE_SECONDS, Ticket
from warpopt_service.workers.broker import OUTAGES
from warpopt_service.workers.pool import (
    GRACE_SECONDS,
    STOPPING,
    Load,
    NoWorkerError,
    QueueFullError,
    waited_too_long,
)

_LARGE_BYTES = 1 << 20
_LONGEST_STRING = 512 << 20  # That Redis takes.
_NO_NODE = "No worker with this version of warpopt, LLVM and the toolkit is taking jobs."
_NO_ROOM = "The broker's memory for jobs is full."
_log = structlog.get_logger()


class _Loss(Enum):
    """How a job can be lost, how often that ends it, and what its client is then told."""

    WORKER = 2, "The job's worker was lost, twice."
    BROKER = 4, "The broker lost the job, four times."


class ClusterPool:
    def __init__(self, url: str, max_queue: int, max_wait: float, limits: Limits) -> None:
        self._redis = broker.connect_async(url)
        self._celery = broker.make_celery(url)
        self._celery.conf.broker_transport_options["max_retries"] = 1  # The next beat tries again.
        self._places = max(max_queue, 1)  # A job waits a moment even when a worker is free.
        self._max_wait, self._limits = max_wait, limits
        self._room = sys.maxsize  # The bytes that all jobs in Redis may take.
        self._large_upload = asyncio.Lock()
        self._has_news = asyncio.Event()
        self._outage: str | None = None
        self._is_taken: dict[Ticket, bool] = {}
        self._is_open = False

    async def start(self) -> None:
        self._is_open = True
        self._tending = asyncio.create_task(self._tend())

    def close(self) -> None:
        self._is_open = False

    async def stop(self) -> None:
        self._tending.cancel()
        await self._redis.aclose()

    @property
    def load(self) -> Load:
        running = sum(self._is_taken.values())
        return Load(len(self._is_taken) - running, running)

    async def check(self) -> None:
        if not self._is_open:
            raise NoWorkerError(STOPPING)
        with self._reaching():
            info = await self._redis.info()
            broker.check_version(info)
            # The other half is for replies, buffers and the allocator's rounding.
            self._room = info.get("maxmemory", 0) // 2 or sys.maxsize
            if not await board.count_nodes(self._redis):
                raise NoWorkerError(_NO_NODE)
            try:
                await self._redis.set("warpopt:probe", "", ex=1)
            except OutOfMemoryError:
                if not await board.count_tickets(self._redis):  # Or it is only busy.
                    detail = "The broker's memory is full of keys that it cannot evict."
                    raise NoWorkerError(detail) from None

    async def run(self, job: Job) -> Result:
        """An answer is final, even if it is that LLVM crashed. Only a loss is tried again."""
        await self.check()
        losses: Counter[_Loss] = Counter()
        while True:
            ticket = Ticket()
            try:
                await self._send(ticket, job, is_admitted=bool(losses))
                ending = await self._wait(ticket)
                if not isinstance(ending, _Loss):
                    return await asyncio.to_thread(_read, ending)
            finally:
                self._is_taken.pop(ticket, None)
                if not self._outage:  # Otherwise its lease runs out.
                    with suppress(*OUTAGES):
                        await board.withdraw(self._redis, ticket.name)
            losses[ending] += 1
            _log.warning("job lost", by=ending.name.lower(), attempt=losses.total())
            most, detail = ending.value
            if losses[ending] == most:
                raise JobKilledError(detail)

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except OutOfMemoryError:
            raise QueueFullError(_NO_ROOM) from None
        except OUTAGES as outage:
            if not self._outage:
                _log.warning("broker unusable", cause=str(outage))
            self._outage = broker.explain(outage)
            raise NoWorkerError(self._outage) from None
        self._outage = None

    async def _send(self, ticket: Ticket, job: Job, is_admitted: bool) -> None:
        """The JSON lives only during this call, and only one large job is in it at a time."""
        is_large = sum(map(len, (job.module, *job.link))) > _LARGE_BYTES
        async with self._large_upload if is_large else nullcontext():
            if is_large and self._outage:  # Those in line must not each wait for a timeout.
                raise NoWorkerError(self._outage)
            order = await asyncio.to_thread(_write, job, self._limits)
            if len(order) > (most := min(self._room, _LONGEST_STRING)):
                raise RequestError(
                    f"The job takes {len(order) / 2**20:.1f} MiB, and this cluster's broker has "
                    f"room for {most / 2**20:.1f} MiB at most. Send a smaller module."
                )
            places = sys.maxsize if is_admitted else self._places
            with self._reaching():
                verdict = await board.reserve(
                    self._redis, ticket.name, len(order), self._room, places
                )
                if verdict == b"no place":
                    raise QueueFullError("All workers are busy, and the queue is full.")
                if verdict == b"no room":
                    raise QueueFullError(_NO_ROOM)
                await self._redis.set(ticket.key("job"), order, xx=True)
                await board.enqueue(self._redis, ticket.name, "first" if is_admitted else "last")
        self._is_taken[ticket] = False
        self._has_news.set()

    async def _tend(self) -> None:
        """Sweeps the board, and keeps a message in Celery's queue for each job that waits."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT_SECONDS):
                    await self._has_news.wait()
            self._has_news.clear()
            try:
                if waiting := await board.count_waiting(self._redis):
                    await asyncio.to_thread(self._wake_workers, waiting)
            except Exception as error:  # Whatever it was, no job starts without this loop.
                if self.load.waiting:
                    _log.warning("workers not woken", error=type(error).__name__)

    def _wake_workers(self, waiting: int) -> None:
        with self._celery.producer_or_acquire() as producer:
            sent = producer.channel.queue_declare(broker.queue_name()).message_count
            for _ in range(waiting - sent):
                self._celery.send_task(broker.TASK, producer=producer, retry=False)

    async def _wait(self, ticket: Ticket) -> bytes | str | _Loss:
        heard = served = time.monotonic()  # When Redis last answered, and last knew of a node.
        deadline = heard + self._max_wait
        while time.monotonic() < deadline:
            try:
                with self._reaching():
                    if reply := await self._redis.blpop([ticket.key("reply")], BEAT_SECONDS):
                        return reply[1]
                    state = await board.renew(self._redis, ticket.name)
            except NoWorkerError:
                if time.monotonic() - heard > SILENCE_SECONDS:
                    raise
                await asyncio.sleep(BEAT_SECONDS)
                served = time.monotonic()  # The nodes need time to come back too.
                continue
            heard = time.monotonic()
            if state == b"forgotten":
                return _Loss.BROKER
            if state == b"silent":
                return _Loss.WORKER
            if state == b"running":
                if not self._is_taken[ticket]:
                    self._is_taken[ticket] = True
                    deadline = heard + self._limits.seconds + GRACE_SECONDS + SILENCE_SECONDS
            elif not self._is_open:
                raise NoWorkerError(STOPPING)
            elif state == b"waiting":
                served = heard
            elif heard - served > SILENCE_SECONDS:
                raise NoWorkerError(_NO_NODE)
        if self._is_taken[ticket]:
            raise JobKilledError("The worker gave no answer within the time limit.")
        raise waited_too_long(self._max_wait)


def _write(job: Job, limits: Limits) -> bytes:
    request_id = structlog.contextvars.get_contextvars().get("request_id")
    order = {"job": wire.job_to_json(job), "limits": asdict(limits), "request_id": request_id}
    return json.dumps(order).encode()


def _read(reply: bytes | str) -> Result:
    answer = json.loads(reply)
    if "error" in answer:
        raise wire.error_from_json(answer["error"])
    return wire.result_from_json(answer["result"])
