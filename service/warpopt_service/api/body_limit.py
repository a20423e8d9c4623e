"""Unpacks a gzip body, and refuses one that is too large before it is held in memory.

Starlette has a middleware for the limit, but its reply is plain text, and it cannot see into gzip.
"""

from __future__ import annotations

import zlib

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send


class BodyLimit:
    def __init__(self, app: ASGIApp, mib: int) -> None:
        self._app = app
        self._mib = mib

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            receive = _Body(receive, Headers(scope=scope), self._mib).receive
        await self._app(scope, receive, send)


class _Body:
    def __init__(self, receive: Receive, headers: Headers, mib: int) -> None:
        self._receive = receive
        self._headers = headers
        self._mib = mib
        self._sent = self._unpacked = 0
        self._gzip = zlib.decompressobj(16 + zlib.MAX_WBITS)

    async def receive(self) -> Message:
        encoding = self._headers.get("content-encoding", "identity").strip().lower()
        if encoding not in ("identity", "gzip"):
            raise HTTPException(415, "The only Content-Encoding that is understood is gzip.")
        self._check(int(self._headers.get("content-length", 0)))
        message = await self._receive()
        self._sent += len(message.get("body", b""))
        self._check(self._sent)
        if encoding == "gzip" and message["type"] == "http.request":
            message["body"] = self._unpack(
                message.get("body", b""), message.get("more_body", False)
            )
        return message

    def _unpack(self, data: bytes, has_more: bool) -> bytes:
        try:
            unpacked = self._gzip.decompress(data, (self._mib << 20) - self._unpacked + 1)
        except zlib.error:
            raise HTTPException(
                422, "The body is not gzip, though Content-Encoding says so."
            ) from None
        self._unpacked += len(unpacked)
        self._check(self._unpacked)
        if self._gzip.unused_data or not (has_more or self._gzip.eof):
            raise HTTPException(422, "The gzip body is cut short, or has more after its end.")
        return unpacked

    def _check(self, size: int) -> None:
        if size > self._mib << 20:
            hint = "Bitcode is smaller than text, and --max-body-mib sets the limit."
            raise HTTPException(413, f"The body is over the limit of {self._mib} MiB. {hint}")
