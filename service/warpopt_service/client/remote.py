"""Compiles through a service."""

from __future__ import annotations

import gzip
import json
import random
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cached_property

import httpx

from warpopt import InternalError, Result, WarpoptError
from warpopt.errors import RequestError
from warpopt.job import Job
from warpopt_service import wire
from warpopt_service.client.exits import AccessError, OutageError

_COMPRESS_ABOVE = 64 << 10
_TRY_AGAIN = (429, 502, 503, 504)
_TRIES_UNREACHED = 3  # A service that is down seldom comes back in seconds. A busy one does.
_FIRST_PAUSE, _LONGEST_PAUSE, _LONGEST_ASKED_PAUSE = 0.25, 8, 120


class Remote:
    """Several threads may use one."""

    def __init__(self, url: str, token: str, retries: int, timeout: float, cache: bool) -> None:
        self._url = httpx.URL(url.rstrip("/") + "/v1/compile")
        self._headers = {"Content-Type": "application/json"}
        self._headers |= {"Authorization": f"Bearer {token}"} if token else {}
        self._retries, self._timeout, self._cache = retries, timeout, cache

    @cached_property
    def _http(self) -> httpx.Client:
        # Loading the certificates would take most of the command's start-up time.
        needs_tls = self._url.scheme == "https"
        return httpx.Client(timeout=httpx.Timeout(self._timeout, connect=10), verify=needs_tls)

    def compile(self, job: Job) -> Result:
        body, headers = (
            json.dumps(wire.job_to_json(job) | {"cache": self._cache}).encode(),
            self._headers,
        )
        if len(body) > _COMPRESS_ABOVE:
            body, headers = gzip.compress(body, 1), headers | {"Content-Encoding": "gzip"}
        unreached = 0
        for attempt in range(self._retries + 1):
            asked = 0.0
            try:
                response = self._http.post(self._url, content=body, headers=headers)
            except httpx.ReadTimeout:
                raise self._outage(f"it gave no answer in {self._timeout:g} s") from None
            except httpx.HTTPError as error:
                reason, unreached = str(error) or type(error).__name__, unreached + 1
            else:
                if response.status_code not in _TRY_AGAIN:
                    return self._read(response)
                reason, asked = (
                    f"it answers {response.status_code} {response.reason_phrase}",
                    _retry_after(response),
                )
            if attempt == self._retries or unreached == _TRIES_UNREACHED:
                break
            pause = min(_FIRST_PAUSE * 2**attempt, _LONGEST_PAUSE)
            time.sleep(min(asked, _LONGEST_ASKED_PAUSE) + pause * random.uniform(0.5, 1))
        raise self._outage(reason)

    def _outage(self, reason: str) -> OutageError:
        where = self._url.copy_with(userinfo=b"", path="/")
        return OutageError(f"The service at {where} is not available: {reason.rstrip('.')}.")

    def _read(self, response: httpx.Response) -> Result:
        status = response.status_code
        if status in (401, 403):
            raise AccessError("The service wants a valid token. Set WARPOPT_TOKEN.")
        error: WarpoptError = self._outage(f"its answer, with status {status}, is not warpopt's")
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            if status == 200 and "versions" in (reply := response.json()):
                return wire.result_from_json(reply)
            if status in (413, 415, 422, 500):
                error = wire.error_from_json(
                    response.json(), InternalError if status == 500 else RequestError
                )
        raise error


def _retry_after(response: httpx.Response) -> float:
    """In seconds. The header holds those, or a date."""
    stated = response.headers.get("Retry-After", "").strip()
    if stated.isdecimal():
        return float(stated)
    with suppress(ValueError):
        return max(parsedate_to_datetime(stated).timestamp() - time.time(), 0)
    return 0
