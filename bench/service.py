"""A `warpopt serve` of the benchmarks' own, and its client."""

from __future__ import annotations

import json
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path

import psutil

from bench.tools import BenchError
from warpopt.job import DEFAULT_PIPELINE

MAX_SECONDS = 1200  # For one compile. The tenfold module may need more than the default.
_HOST = "127.0.0.1"
_START_SECONDS = 60


@dataclass(frozen=True)
class Service:
    port: int
    pid: int
    timeout: float = 2 * MAX_SECONDS

    def post(self, body: str) -> tuple[int, bytes]:
        return self._send("POST", "/v1/compile", body)

    def time(self, ir: str, arch: str, pipeline: str = DEFAULT_PIPELINE) -> float:
        """Seconds from connecting to the last byte of an uncached reply with the default output."""
        body = json.dumps({"ir": ir, "arch": arch, "pipeline": pipeline, "cache": False})
        start = time.perf_counter()
        status, reply = self.post(body)
        if status != HTTPStatus.OK:
            raise BenchError(f"The service answered {status}: {reply.decode()}")
        return time.perf_counter() - start

    def idle_memory(self) -> int:
        """The resident bytes of all its processes, once the last job has had time to exit."""
        time.sleep(1)
        root, total = psutil.Process(self.pid), 0
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total

    def is_ready(self) -> bool:
        try:
            return self._send("GET", "/readyz")[0] == HTTPStatus.OK
        except ConnectionError:
            return False

    def _send(self, method: str, path: str, body: str | None = None) -> tuple[int, bytes]:
        with closing(HTTPConnection(_HOST, self.port, timeout=self.timeout)) as connection:
            connection.request(method, path, body, {"Content-Type": "application/json"})
            response = connection.getresponse()
            return response.status, response.read()


@contextmanager
def serve(*flags: str) -> Iterator[Service]:
    """Run the service for the length of a `with` block. By default it has one worker."""
    with socket.create_server((_HOST, 0)) as free:
        port = free.getsockname()[1]
    command = [str(Path(sys.executable).with_name("warpopt")), "serve", "--workers=1"]
    command += [f"--host={_HOST}", f"--port={port}", f"--max-seconds={MAX_SECONDS}"]
    with (
        tempfile.TemporaryDirectory() as cache,
        tempfile.TemporaryFile("a+") as log,
        subprocess.Popen(
            [*command, f"--cache-dir={cache}", *flags], stdout=log, stderr=log
        ) as server,
    ):
        service = Service(port, server.pid)
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not service.is_ready():
                if server.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise BenchError(f"The service did not start:\n{log.read()}")
                time.sleep(0.1)
            yield service
        finally:
            server.terminate()
