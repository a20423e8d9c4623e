"""Refuses a body that is too large, before it is held in memory.

Starlette has such a middleware, but its reply is plain text and does not state the limit.
"""

from __future__ import annotations

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send


class BodyLimit:
    def __init__(self, app: ASGIApp, mib: int) -> None:
        self._app = app
        self._mib = mib

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            self._check(int(Headers(scope=scope).get("content-length", 0)))
            message = await receive()
            received += len(message.get("body", b""))
            self._check(received)
            return message

        await self._app(scope, receive_within_limit if scope["type"] == "http" else receive, send)

    def _check(self, size: int) -> None:
        if size > self._mib << 20:
            hint = "Bitcode is smaller than text, and --max-body-mib sets the limit."
            raise HTTPException(413, f"The body is over the limit of {self._mib} MiB. {hint}")
