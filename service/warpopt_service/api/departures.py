"""Cancels the work on a request once its client has left."""

from __future__ import annotations

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send


class CancelOnDeparture:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] != "POST":
            await self._app(scope, receive, send)
            return
        watchers: list[asyncio.Task[Message]] = []
        is_answering = False

        async def watch() -> Message:
            message = await receive()  # After the body, only the client's leaving can come.
            if not is_answering:
                work.cancel()
            return message

        async def receive_and_watch() -> Message:
            if watchers:
                return await asyncio.shield(watchers[0])
            message = await receive()
            if message["type"] == "http.disconnect":
                raise asyncio.CancelledError
            if not message.get("more_body"):
                watchers.append(asyncio.create_task(watch()))
            return message

        async def send_answer(message: Message) -> None:
            nonlocal is_answering
            is_answering = True
            await send(message)

        work = asyncio.ensure_future(self._app(scope, receive_and_watch, send_answer))
        try:
            await asyncio.wait([work])
            if not work.cancelled():
                work.result()
        finally:
            for task in (work, *watchers):
                task.cancel()
