"""The API's side of a cluster. It keeps no state but the requests that it is waiting on."""

from __future__ import annotations

import asyncio
import json
import time
import uuid
from contextlib import suppress
from dataclasses import asdict
from typing import cast

import redis.asyncio
import structlog
from kombu.exceptions import OperationalError
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from warpopt import Limits, Result
from warpopt.errors import JobKilledError
from warpopt.job import Job
from warpopt_service import wire
from warpopt_service.workers import board
from warpopt_service.workers.board import BEAT_SECONDS, SILENCE_SECONDS, Ticket
from warpopt_service.workers.pool import (
    GRACE_SECONDS,
    STOPPING,
    Load,
    NoWorkerError,
    QueueFullError,
    waited_too_long,
)

_ATTEMPTS = 2
_OUTAGES = (redis.RedisError, OperationalError, OSError)
_log = structlog.get_logger()


class ClusterPool:
    def __init__(self, url: str, max_queue: int, max_wait: float, limits: Limits) -> None:
        self._redis = redis.asyncio.Redis.from_url(
            url, retry=Retry(NoBackoff(), 1), max_connections=1 << 16, **board.TIMEOUTS
        )
        self._celery = board.make_celery(url)
        self._celery.conf.broker_transport_options["max_retries"] = 1  # The client will try again.
        self._max_queue, self._max_wait, self._limits = max_queue, max_wait, limits
        self._admission = asyncio.Lock()
        self._is_taken: dict[Ticket, bool] = {}
        self._is_open = False

    async def start(self) -> None:
        self._is_open = True

    def close(self) -> None:
        self._is_open = False

    async def stop(self) -> None:
        await self._redis.aclose()

    @property
    def load(self) -> Load:
        running = sum(self._is_taken.values())
        return Load(len(self._is_taken) - running, running)

    async def check(self) -> None:
        if not self._is_open:
            raise NoWorkerError(STOPPING)
        try:
            if not await self._redis.exists(board.presence_key()):
                raise NoWorkerError("No worker has this version of warpopt, LLVM and the toolkit.")
        except _OUTAGES:
            raise NoWorkerError("The broker cannot be reached.") from None

    async def run(self, job: Job) -> Result:
        """An answer is final, even if it is that LLVM crashed. Only silence is tried again."""
        request_id = structlog.contextvars.get_contextvars().get("request_id")
        order = {
            "job": wire.job_to_json(job),
            "limits": asdict(self._limits),
            "request_id": request_id,
        }
        payload = await asyncio.to_thread(json.dumps, order)
        for attempt in range(_ATTEMPTS):
            ticket = Ticket(uuid.uuid4().hex)
            try:
                await self._send(ticket, payload, is_admitted=attempt > 0)
                if reply := await self._wait(ticket):
                    return await asyncio.to_thread(_read, reply)
            finally:
                self._is_taken.pop(ticket, None)
                with suppress(*_OUTAGES):
                    await self._withdraw(ticket)
            _log.warning("job lost", attempt=attempt + 1)
        raise JobKilledError("The job's worker was lost, twice.")

    async def _send(self, ticket: Ticket, payload: str, is_admitted: bool) -> None:
        if not is_admitted:
            await self.check()
        try:
            await self._redis.set(ticket.key("job"), payload, ex=SILENCE_SECONDS)
            async with self._admission:
                # A message waits a moment even when a worker is free.
                if not is_admitted and await self._redis.llen(board.queue_name()) >= max(
                    self._max_queue, 1
                ):
                    raise QueueFullError("All workers are busy, and the queue is full.")
                await asyncio.to_thread(
                    self._celery.send_task,
                    board.TASK,
                    [ticket.name],
                    task_id=ticket.name,
                    retry=False,
                )
        except _OUTAGES:
            raise NoWorkerError("The broker cannot be reached.") from None

    async def _withdraw(self, ticket: Ticket) -> None:
        """A message that nobody waits for must not hold a place in the queue."""
        await self._redis.delete(ticket.key("job"))
        if not await self._redis.exists(ticket.key("taken")):
            for message in await self._redis.lrange(board.queue_name(), 0, -1):
                if ticket.name in str(message):
                    await self._redis.lrem(board.queue_name(), 1, cast("str", message))

    async def _wait(self, ticket: Ticket) -> bytes | str | None:
        """None if the job has been lost."""
        self._is_taken[ticket] = False
        deadline = time.monotonic() + self._max_wait
        accounted_for = time.monotonic()  # When the job was last known to be somewhere.
        while time.monotonic() < deadline:
            try:
                if reply := await self._redis.blpop([ticket.key("reply")], BEAT_SECONDS):
                    return reply[1]
                look = self._redis.pipeline()
                look.expire(ticket.key("job"), SILENCE_SECONDS)
                for key in (ticket.key("taken"), ticket.key("alive"), ticket.key("reply")):
                    look.exists(key)
                look.exists(board.presence_key())
                look.llen(board.queue_name())
                is_known, is_taken, is_alive, has_reply, has_workers, queued = await look.execute()
            except _OUTAGES:
                if time.monotonic() - accounted_for > SILENCE_SECONDS:
                    raise NoWorkerError("The broker cannot be reached.") from None
                await asyncio.sleep(BEAT_SECONDS)
                continue
            if is_taken and not self._is_taken[ticket]:
                self._is_taken[ticket] = True
                deadline = time.monotonic() + self._limits.seconds + GRACE_SECONDS + SILENCE_SECONDS
            if not has_reply and not (is_known and is_alive >= is_taken):
                return None
            if is_taken or (queued and has_workers):
                accounted_for = time.monotonic()
            elif time.monotonic() - accounted_for > SILENCE_SECONDS:
                await self.check()
                return None  # A node took the message, and was lost before it began.
            if not (is_taken or self._is_open):
                raise NoWorkerError(STOPPING)
        if self._is_taken[ticket]:
            raise JobKilledError("The worker gave no answer within the time limit.")
        raise waited_too_long(self._max_wait)


def _read(reply: bytes | str) -> Result:
    answer = json.loads(reply)
    if "error" in answer:
        raise wire.error_from_json(answer["error"])
    return wire.result_from_json(answer["result"])
