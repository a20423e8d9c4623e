"""Closes a connection whose next request's headers do not arrive in time.

uvicorn has no setting for it: its one timer starts only after an answer, and any byte stops it.
"""

from __future__ import annotations

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol


def with_header_limit(seconds: float) -> type[asyncio.Protocol]:
    class Connection(H11Protocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._header_timer = self.loop.call_later(seconds, self._close_unless_busy)

        def on_response_complete(self) -> None:
            self._header_timer.cancel()
            self._header_timer = self.loop.call_later(seconds, self._close_unless_busy)
            super().on_response_complete()

        def connection_lost(self, exc: Exception | None) -> None:
            self._header_timer.cancel()
            super().connection_lost(exc)

        def _close_unless_busy(self) -> None:
            if not self.cycle or self.cycle.response_complete:
                self.transport.close()  # What is left of an answer is still sent.

    return Connection
