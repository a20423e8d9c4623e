"""The time limit on reading a body.

A client may fall `seconds` behind a pace of 1 KiB a second, and earns no lead by being faster. That
ends a stall and a trickle, but not a large body on a slow link.
"""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.types import Message, Receive

_BYTES_A_SECOND = 1024
LAST_SECONDS = 1  # For a client that is sent away to read why.


class Pace:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.is_stopping = False
        self._readers: set[Reader] = set()

    def stop(self) -> None:
        """Bodies that are still arriving get a last moment, and no more."""
        self.is_stopping = True
        for reader in self._readers:
            reader.end_within(LAST_SECONDS)

    @asynccontextmanager
    async def reading(self, receive: Receive) -> AsyncIterator[Reader]:
        """Raises TimeoutError when the reader's time is up."""
        async with asyncio.timeout(self.seconds) as timeout:
            self._readers.add(reader := Reader(receive, timeout, self.seconds))
            if self.is_stopping:
                reader.end_within(LAST_SECONDS)
            try:
                yield reader
            finally:
                self._readers.remove(reader)


class Reader:
    def __init__(self, receive: Receive, timeout: asyncio.Timeout, seconds: float) -> None:
        self._receive = receive
        self._timeout = timeout
        self._seconds = seconds
        self._now = asyncio.get_running_loop().time
        self._due = self._now() + seconds
        self._end = float("inf")

    async def receive(self) -> Message:
        message = await self._receive()
        earned = len(message.get("body", b"")) / _BYTES_A_SECOND
        self._due = min(self._due + earned, self._now() + self._seconds)
        self._reschedule()
        return message

    def end_within(self, seconds: float) -> None:
        self._end = min(self._end, self._now() + seconds)
        self._reschedule()

    def _reschedule(self) -> None:
        if not self._timeout.expired():
            self._timeout.reschedule(min(self._due, self._end))
