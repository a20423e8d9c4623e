"""Parses a JSON body so that it is held once, and is charged for what it then takes.

FastAPI would keep the bytes beside the parsed values. And those can be far larger: `[],` grows
twentyfold, and one emoji makes each character of its string take four bytes.
"""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable, Coroutine
from itertools import islice
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException

from warpopt_service.api.body_limit import CHARGE

_MAX_TOKENS = 100_000
_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[,\[{]', re.DOTALL)
_VALUE_BYTES = 256  # About what a value takes, with its share of the models that are made of it.
_FREE_BYTES = 64 << 10  # So that an ordinary request counts as its length.


class JsonRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_json(request: Request) -> Response:
            if CHARGE in request.scope:  # Only `BodyLimit` hands over a body whole.
                request = _JsonRequest(request.scope, request.receive)
            return await handle(request)

        return handle_json if self.body_field else handle


class _JsonRequest(Request):
    async def body(self) -> Any:
        self._unparsed: bytearray = (await self.receive())["body"]
        return self._unparsed

    async def json(self) -> Any:
        text = self._unparsed.decode(json.detect_encoding(self._unparsed), "surrogatepass")
        self._unparsed.clear()
        if len(text) > _MAX_TOKENS and any(islice(_TOKEN.finditer(text), _MAX_TOKENS, None)):
            detail = f"The JSON has over {_MAX_TOKENS:,} strings, commas and opening brackets."
            raise HTTPException(413, detail)
        parsed = json.loads(text)
        self.scope[CHARGE](_size_of(parsed) - _FREE_BYTES)
        return parsed


def _size_of(parsed: object) -> int:
    size, pending = 0, [parsed]
    while pending:
        value = pending.pop()
        size += sys.getsizeof(value) + _VALUE_BYTES
        if isinstance(value, dict):
            pending += [*value, *value.values()]
        elif isinstance(value, list):
            pending += value
    return size
