"""Bearer tokens. A request is refused before its body is read."""

from __future__ import annotations

import hmac
from collections.abc import Collection

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from warpopt_service.api import problems

_PRIVATE = ("/v1/", "/metrics")  # Other pages hold nothing of any user's.


class RequireToken:
    def __init__(self, app: ASGIApp, tokens: Collection[str]) -> None:
        self._app = app
        self._tokens = [token.encode() for token in tokens]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and self._tokens and not self._admits(scope):
            await problems.unauthorized(has_token=bool(_token(scope)))(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _admits(self, scope: Scope) -> bool:
        if scope["method"] in ("GET", "HEAD") and not scope["path"].startswith(_PRIVATE):
            return True
        given = _token(scope).encode()
        matches = [hmac.compare_digest(given, token) for token in self._tokens]
        return bool(given) and any(matches)


def _token(scope: Scope) -> str:
    """Empty if the request bears none."""
    scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
    return given.strip() if scheme.lower() == "bearer" else ""
