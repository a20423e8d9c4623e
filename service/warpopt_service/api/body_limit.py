"""Reads and unpacks a body, within the limits on its size, its time and the room for all bodies.

Starlette has a middleware for the size, but its reply is plain text, and it cannot see into gzip.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from functools import partial

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from warpopt_service.api import problems
from warpopt_service.api.budget import Budget, Claim, no_room
from warpopt_service.api.pace import Pace, Reader
from warpopt_service.workers.pool import STOPPING

CHARGE = "warpopt.charge"
"""In the scope: a function that raises the request's claim to a number of bytes."""

_UNPACK_BYTES = 256 << 10  # At a time, so that little is held before it is charged.


class BodyLimit:
    """The app gets the body in one message, as a bytearray that is its own to empty."""

    def __init__(self, app: ASGIApp, mib: int, budget: Budget, pace: Pace) -> None:
        self._app = app
        self._limit = min(mib << 20, budget.capacity)  # No later try would find room for more.
        self._flag = "--max-body-mib" if self._limit == mib << 20 else "--max-queue-mib"
        self._budget = budget
        self._pace = pace

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        is_begun = False

        async def receive_whole() -> Message:
            nonlocal is_begun
            if is_begun:
                return await receive()
            is_begun = True
            return await self._read(Headers(scope=scope), receive, claim)

        with self._budget.claim() as claim:
            scope[CHARGE] = partial(self._budget.grow, claim)
            await self._app(scope, receive_whole, send)

    async def _read(self, headers: Headers, receive: Receive, claim: Claim) -> Message:
        upload = _Upload(headers.get("content-encoding", "identity").strip().lower())
        stated = int(headers.get("content-length", 0))
        self._check(stated)
        self._budget.check_room(stated)
        try:
            async with self._pace.reading(receive) as reader:
                claim.give_way = partial(upload.give_way, reader)
                return await self._fill(upload, reader, claim)
        except TimeoutError:
            raise (no_room() if upload.gave_way else self._out_of_time()) from None
        finally:
            claim.give_way, upload.body = None, bytearray()  # A traceback may hold the upload.

    async def _fill(self, upload: _Upload, reader: Reader, claim: Claim) -> Message:
        sent, has_more = 0, True
        while has_more:
            message = await reader.receive()
            if message["type"] != "http.request":
                return message
            if upload.gave_way:
                raise no_room()
            data, has_more = message.get("body", b""), message.get("more_body", False)
            sent += len(data)
            self._check(sent)
            for piece in upload.unpack(data, has_more):
                size = len(upload.body) + len(piece)
                self._check(size)
                self._budget.grow(claim, size)
                upload.body += piece
        return {"type": "http.request", "body": upload.body}

    def _check(self, size: int) -> None:
        if size > self._limit:
            mib = self._limit >> 20
            hint = f"Bitcode is smaller than text, and {self._flag} sets the limit."
            raise HTTPException(413, f"The body is over the limit of {mib} MiB. {hint}")

    def _out_of_time(self) -> HTTPException:
        if self._pace.is_stopping:
            return HTTPException(503, STOPPING, problems.RETRY)
        detail = f"The upload stalled or trickled for {self._pace.seconds:g} s."
        hint = "--max-read-seconds sets the limit."
        return HTTPException(408, f"{detail} {hint}", {"Connection": "close"})


class _Upload:
    def __init__(self, encoding: str) -> None:
        if encoding not in ("identity", "gzip"):
            raise HTTPException(415, "The only Content-Encoding that is understood is gzip.")
        self._gzip = zlib.decompressobj(16 + zlib.MAX_WBITS) if encoding == "gzip" else None
        self.body = bytearray()
        self.gave_way = False

    def give_way(self, reader: Reader) -> None:
        self.gave_way = True
        self.body.clear()
        reader.end_within(0)

    def unpack(self, data: bytes, has_more: bool) -> Iterator[bytes]:
        if not self._gzip:
            yield data
            return
        try:
            while piece := self._gzip.decompress(data, _UNPACK_BYTES):
                yield piece
                data = self._gzip.unconsumed_tail
        except zlib.error:
            raise HTTPException(
                422, "The body is not gzip, though Content-Encoding says so."
            ) from None
        if self._gzip.unused_data or not (has_more or self._gzip.eof):
            raise HTTPException(422, "The gzip body is cut short, or has more after its end.")
