"""Gives each request an id, a line in the log and a time in the metrics."""

from __future__ import annotations

import re
import time
import uuid

import structlog
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from warpopt_service.api import problems
from warpopt_service.metrics import Metrics

_HEADER = "X-Request-ID"
_CLIENT_LEFT = 499
_PROBES = ("/healthz", "/readyz")
_log = structlog.get_logger()


class Observe:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        given = Headers(scope=scope).get(_HEADER, "")
        request_id = given if re.fullmatch(r"[A-Za-z0-9._-]{1,64}", given) else uuid.uuid4().hex
        status, start = _CLIENT_LEFT, time.perf_counter()

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                MutableHeaders(scope=message)[_HEADER] = request_id
            await send(message)

        with structlog.contextvars.bound_contextvars(request_id=request_id):
            try:
                await self._app(scope, receive, send_with_id)
            except Exception as error:
                _log.error("fault", exc_info=error)
                if status == _CLIENT_LEFT:
                    await problems.fault()(scope, receive, send_with_id)
            seconds, route = (
                time.perf_counter() - start,
                getattr(scope.get("route"), "path", "other"),
            )
            self._metrics.latency.labels(route, str(status)).observe(seconds)
            if route not in _PROBES or status != 200:
                _log.info("request", route=route, status=status, ms=round(1e3 * seconds, 1))
