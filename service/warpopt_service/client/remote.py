"""Compiles through a service."""

from __future__ import annotations

import base64
import gzip
import io
import json
import random
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cached_property
from urllib.parse import unquote_to_bytes
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3 import BaseHTTPResponse
from urllib3.exceptions import HTTPError, ReadTimeoutError
from urllib3.util import Url, parse_url

from warpopt import InternalError, Result, WarpoptError
from warpopt.errors import RequestError
from warpopt.job import Job
from warpopt_service import wire
from warpopt_service.client.exits import AccessError, OutageError

_COMPRESS_ABOVE = 64 << 10
_CONNECTIONS, _CONNECT_SECONDS = 64, 10
_TRY_AGAIN = (408, 429, 502, 503, 504)
_TRIES_UNREACHED = 3  # A service that is down seldom comes back in seconds. A busy one does.
_FIRST_PAUSE, _LONGEST_PAUSE, _LONGEST_ASKED_PAUSE = 0.25, 8, 120
_NO_TOKEN = "The service wants a token. Set WARPOPT_TOKEN."
_WRONG_TOKEN = "The service refused the token that was sent. Check WARPOPT_TOKEN."


class Remote:
    """Several threads may use one."""

    def __init__(self, url: str, token: str, retries: int, timeout: float, cache: bool) -> None:
        self._url = parse_url(url.rstrip("/") + "/v1/compile")
        self._headers = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}
        self._headers |= {"Authorization": f"Bearer {token}"} if token else {}
        self._retries, self._timeout, self._cache = retries, timeout, cache

    @cached_property
    def _http(self) -> urllib3.PoolManager:
        proxies = getproxies()
        address = proxies.get(self._url.scheme or "") or proxies.get("all")
        if not address or proxy_bypass(self._url.netloc or ""):
            return urllib3.PoolManager(maxsize=_CONNECTIONS)
        try:
            proxy = parse_url(address if "://" in address else f"http://{address}")
            return urllib3.ProxyManager(
                proxy._replace(auth=None).url,
                proxy_headers=_credentials("Proxy-Authorization", proxy),
                maxsize=_CONNECTIONS,
            )
        except HTTPError:  # Its message would show the password.
            raise RequestError("Write the proxy's address as http://host:port.") from None

    def _post(self, body: bytes, headers: dict[str, str]) -> BaseHTTPResponse:
        length = {"Content-Length": str(len(body))}
        return self._http.urlopen(
            "POST",
            self._url._replace(auth=None).url,
            body=io.BytesIO(body),  # Sent in blocks, so that a slow link is no timeout.
            headers=headers | length | _credentials("Authorization", self._url),
            timeout=urllib3.Timeout(connect=_CONNECT_SECONDS, read=self._timeout),
            retries=False,
            redirect=False,
        )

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
                response = self._post(body, headers)
            except ReadTimeoutError:
                raise self._outage(f"it gave no answer in {self._timeout:g} s") from None
            except HTTPError as error:
                reason, unreached = _cause(error), unreached + 1
            else:
                if response.status not in _TRY_AGAIN:
                    return self._read(response)
                reason, asked = (
                    f"it answers {response.status} {response.reason}",
                    _retry_after(response),
                )
            if attempt == self._retries or unreached == _TRIES_UNREACHED:
                break
            pause = min(_FIRST_PAUSE * 2**attempt, _LONGEST_PAUSE)
            time.sleep(min(asked, _LONGEST_ASKED_PAUSE) + pause * random.uniform(0.5, 1))
        raise self._outage(reason)

    def _outage(self, reason: str) -> OutageError:
        where = self._url._replace(auth=None, path="/").url
        return OutageError(f"The service at {where} is not available: {reason.rstrip('.')}.")

    def _read(self, response: BaseHTTPResponse) -> Result:
        status = response.status
        if status in (401, 403):
            raise AccessError(_WRONG_TOKEN if "Authorization" in self._headers else _NO_TOKEN)
        error: WarpoptError = self._outage(f"its answer, with status {status}, is not warpopt's")
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            if status == 200 and "versions" in (reply := response.json()):
                return wire.result_from_json(reply)
            if status in (413, 415, 422, 500):
                error = wire.error_from_json(
                    response.json(), InternalError if status == 500 else RequestError
                )
        raise error


def _credentials(header: str, url: Url) -> dict[str, str]:
    """The user and password in a URL, as a header."""
    if not url.auth:
        return {}
    user, _, password = url.auth.partition(":")
    pair = unquote_to_bytes(f"{user}:{password}")
    return {header: f"Basic {base64.b64encode(pair).decode()}"}


def _cause(error: BaseException) -> str:
    """The innermost one, in the system's own words."""
    inner = error.__cause__ or next((a for a in error.args if isinstance(a, Exception)), None)
    return _cause(inner) if inner else str(error) or type(error).__name__


def _retry_after(response: BaseHTTPResponse) -> float:
    """In seconds. The header holds those, or a date."""
    stated = response.headers.get("Retry-After", "").strip()
    if stated.isdecimal():
        return float(stated)
    with suppress(ValueError):
        return max(parsedate_to_datetime(stated).timestamp() - time.time(), 0)
    return 0
