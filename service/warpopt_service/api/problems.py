"""Turns every failure into `application/problem+json` (RFC 9457)."""

from __future__ import annotations

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import structlog
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from warpopt.errors import (
    InputError,
    InternalError,
    JobKilledError,
    RequestError,
    WarpoptError,
    clip,
)
from warpopt_service.wire import PROBLEM_PREFIX
from warpopt_service.workers.pool import NoWorkerError, QueueFullError

MEDIA_TYPE = "application/problem+json"
RETRY = {"Retry-After": "1"}
_STATUSES = {InputError: 422, QueueFullError: 429, NoWorkerError: 503, JobKilledError: 503}
_HTTP_SLUGS = {
    404: "not-found",
    405: "method-not-allowed",
    408: "upload-timeout",
    413: "too-large",
    415: "unknown-encoding",
    422: RequestError.slug,
    429: QueueFullError.slug,
    503: NoWorkerError.slug,
}
_NOT_JSON = (
    "The body must be a JSON object, sent with Content-Type: application/json. "
    "To send a file as it is, use /v1/compile/raw."
)

_log = structlog.get_logger()


class Problem(BaseModel):
    type: str = Field(description="Stable: `urn:warpopt:problem:` and a name.")
    title: str
    status: int
    detail: str = Field(description="The cause, for a person.")
    line: int | None = None
    column: int | None = None
    pass_name: str | None = Field(None, serialization_alias="pass")


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a route that can fail in these ways."""
    content = {MEDIA_TYPE: {"schema": Problem.model_json_schema(mode="serialization")}}
    return {status: {"content": content} for status in statuses}


def install(app: FastAPI) -> None:
    app.exception_handler(WarpoptError)(_on_error)
    app.exception_handler(RequestValidationError)(_on_invalid_request)
    app.exception_handler(HTTPException)(_on_http_error)


def _respond(
    status: int,
    slug: str,
    title: str,
    detail: str,
    headers: Mapping[str, str] | None = None,
    **place: Any,
) -> Response:
    detail = detail.encode(errors="replace").decode()  # It may quote half a surrogate pair.
    problem = Problem(
        type=PROBLEM_PREFIX + slug, title=title, status=status, detail=detail, **place
    )
    body = problem.model_dump_json(by_alias=True, exclude_none=True)
    return Response(body, status, headers, MEDIA_TYPE)


async def _on_error(request: Request, error: WarpoptError) -> Response:
    status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 500)
    if status == 500:
        _log.error("compile failed", step=error.pass_name, exc_info=error)
    return _respond(
        status,
        error.slug,
        error.title,
        error.message,
        RETRY if status in (429, 503) else None,
        line=error.line,
        column=error.column,
        pass_name=error.pass_name,
    )


async def _on_invalid_request(request: Request, invalid: RequestValidationError) -> Response:
    """FastAPI's own reply would echo the input, which may be a whole module."""
    reasons = []
    for error in invalid.errors()[:5]:
        field = clip(".".join(map(str, error["loc"][1:])), 80)
        reason = error["msg"].removeprefix("Value error, ")
        if error["type"] == "json_invalid":
            reasons.append(f"{error['ctx']['error']} at character {field}. {_NOT_JSON}")
        elif field:
            reasons.append(f"`{field}`: {reason.rstrip('.')}.")
        else:
            reasons.append(reason if error["type"] == "value_error" else _NOT_JSON)
    return await _on_error(request, RequestError(" ".join(reasons)))


async def _on_http_error(request: Request, error: HTTPException) -> Response:
    status = error.status_code
    if status == 400:  # FastAPI could not decode the body.
        return await _on_error(request, RequestError(_NOT_JSON))
    slug = _HTTP_SLUGS.get(status, f"http-{status}")
    return _respond(status, slug, HTTPStatus(status).phrase, error.detail, error.headers)


def unauthorized(has_token: bool) -> Response:
    if has_token:
        title, detail = "The token is wrong", "A token was sent, but it is none of this service's."
    else:
        title, detail = "A token is needed", "Send one, as in `Authorization: Bearer TOKEN`."
    return _respond(401, "unauthorized", title, detail, {"WWW-Authenticate": "Bearer"})


def fault() -> Response:
    return _respond(500, InternalError.slug, InternalError.title, "The server's log has the cause.")
