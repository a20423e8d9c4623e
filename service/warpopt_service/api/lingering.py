"""After an early answer, reads the rest of the body and drops it.

Many clients send the whole body before they read. To close on one of those resets the connection,
and it sees a broken pipe where it should see the refusal.
"""

from __future__ import annotations

from contextlib import suppress

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from warpopt_service.api.pace import LAST_SECONDS, Pace


class Linger:
    def __init__(self, app: ASGIApp, pace: Pace) -> None:
        self._app = app
        self._pace = pace

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not _has_body(Headers(scope=scope)):
            await self._app(scope, receive, send)
            return
        has_more, is_end_held, is_too_slow = True, False, False

        async def receive_and_note() -> Message:
            nonlocal has_more
            message = await receive()
            has_more = message.get("more_body", False)
            return message

        async def send_but_the_end(message: Message) -> None:
            nonlocal is_end_held, is_too_slow
            if message["type"] == "http.response.start":
                is_too_slow = message["status"] == 408
            elif has_more and not message.get("more_body"):
                is_end_held = True  # By Content-Length, the client has the whole answer even so.
                message = {**message, "more_body": True}
            await send(message)

        await self._app(scope, receive_and_note, send_but_the_end)
        if is_end_held:
            with suppress(TimeoutError):
                async with self._pace.reading(receive_and_note) as reader:
                    if is_too_slow:
                        reader.end_within(LAST_SECONDS)
                    while has_more:
                        await reader.receive()
            await send({"type": "http.response.body"})


def _has_body(headers: Headers) -> bool:
    return "transfer-encoding" in headers or headers.get("content-length", "0") != "0"
