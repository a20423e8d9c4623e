"""The API's memory while many clients send large bodies at once, and after they leave."""

from __future__ import annotations

import gzip
import json
import re
import select
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import NamedTuple

import psutil

from bench.report import Verdict, print_table
from bench.service import Service, serve
from warpopt_service.settings import Settings

CLIENTS, BODY_BYTES = 100, 50_000_000
_BUDGET_MIB: int = Settings.model_fields["max_queue_mib"].default
_PATIENCE_SECONDS, _SETTLE_SECONDS = 10, 3
_WAITED = "waited"


class Flood(NamedTuple):
    name: str
    route: str
    is_packed: bool
    comment: str = ""


class Figures(NamedTuple):
    rest: int  # All three in MiB.
    peak: int
    after: int
    outcomes: Counter[str]


FLOODS = (
    Flood("JSON", "/v1/compile", is_packed=False),
    Flood("JSON, gzip", "/v1/compile", is_packed=True),
    Flood("JSON with an emoji, gzip", "/v1/compile", is_packed=True, comment="\N{ROCKET}"),
    Flood("raw", "/v1/compile/raw", is_packed=False),
    Flood("the page's, gzip", "/report", is_packed=True),
)


def run() -> list[Verdict]:
    if not psutil.LINUX:
        print("`uploads` is left out: it reads the peak from Linux's /proc.\n")
        return []
    measured = {flood.name: _measure(flood) for flood in FLOODS}
    rows = [
        (name, str(rest), str(peak), str(after), _tally(outcomes))
        for name, (rest, peak, after, outcomes) in measured.items()
    ]
    note = f"{CLIENTS} clients send {BODY_BYTES // 10**6} MB each. The API's resident MiB."
    print_table("Uploads", ("body", "at rest", "peak", "after", "clients"), rows, note)
    peak = max(each.peak for each in measured.values()) / _BUDGET_MIB
    kept = max(each.after - each.rest for each in measured.values())
    is_orderly = all(set(each.outcomes) == {_WAITED, "429"} for each in measured.values())
    return [
        Verdict("the API's peak memory over the budget: under 3", f"{peak:.2f}", peak < 3),
        Verdict("MiB that the API keeps afterwards: at most 100", str(kept), kept <= 100),
        Verdict("some uploads get in, and all others read a 429", str(is_orderly), is_orderly),
    ]


def _measure(flood: Flood) -> Figures:
    """The worker is suspended, so that each body that gets in stays until its client leaves."""
    ir = f"; {flood.comment}\n".ljust(BODY_BYTES)
    body = (ir if flood.route.endswith("raw") else json.dumps({"ir": ir, "cache": False})).encode()
    if flood.is_packed:
        body = gzip.compress(body, 1)
    with serve() as service:
        rest = _mib(service, "VmRSS")
        with ExitStack() as suspended, ThreadPoolExecutor(CLIENTS) as clients:
            for process in psutil.Process(service.pid).children(recursive=True):
                process.suspend()
                suspended.callback(_resume, process)
            sent = [clients.submit(_send, service, flood, body) for _ in range(CLIENTS)]
            outcomes = Counter(each.result() for each in sent)
        time.sleep(_SETTLE_SECONDS)
        return Figures(rest, _mib(service, "VmHWM"), _mib(service, "VmRSS"), outcomes)


def _resume(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):  # The worker goes with the job whose client left.
        process.resume()


def _send(service: Service, flood: Flood, body: bytes) -> str:
    headers = {"Content-Type": "application/json"}
    if flood.is_packed:
        headers["Content-Encoding"] = "gzip"
    with closing(HTTPConnection("127.0.0.1", service.port, timeout=120)) as connection:
        try:
            connection.request("POST", flood.route, body, headers)
            if not select.select([connection.sock], [], [], _PATIENCE_SECONDS)[0]:
                return _WAITED
            return str(connection.getresponse().status)
        except (OSError, HTTPException) as error:
            return type(error).__name__


def _mib(service: Service, field: str) -> int:
    status = Path(f"/proc/{service.pid}/status").read_text()
    return int(re.findall(rf"{field}:\s*(\d+) kB", status)[0]) >> 10


def _tally(outcomes: Counter[str]) -> str:
    return ", ".join(f"{outcome}: {count}" for outcome, count in sorted(outcomes.items()))
