"""An API, two nodes and a Redis of the benchmark's own. It signals only them and their children."""

from __future__ import annotations

import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from bench.service import Service
from bench.tools import BenchError, find

NODES = ("node-1", "node-2")
WORKERS = 2  # Of each node.
_HOST = "127.0.0.1"
_START_SECONDS = 60


class Cluster:
    """Its parts are `api`, `redis` and the nodes. Each has a log of that name in the folder."""

    def __init__(self, folder: Path) -> None:
        with socket.create_server((_HOST, 0)) as one, socket.create_server((_HOST, 0)) as other:
            self._port, redis_port = one.getsockname()[1], other.getsockname()[1]
        password = secrets.token_hex()  # While our Redis is down, another could get its port.
        warpopt = str(Path(sys.executable).with_name("warpopt"))
        broker = f"--broker=redis://:{password}@{_HOST}:{redis_port}/0"
        redis = [
            str(find("redis-server")),
            "--bind",
            _HOST,
            "--port",
            str(redis_port),
            "--save",
            "",
        ]
        redis += ["--maxmemory", "2gb", "--maxmemory-policy", "volatile-lru"]
        self._commands = {
            "redis": [*redis, "--requirepass", password, "--dir", str(folder)],
            "api": [warpopt, "serve", broker, f"--host={_HOST}", f"--port={self._port}"],
            **{node: [warpopt, "worker", broker, f"--workers={WORKERS}"] for node in NODES},
        }
        self._folder = folder
        self._parts: dict[str, psutil.Popen] = {}

    @contextmanager
    def running(self, timeout: float) -> Iterator[Service]:
        """Yields a client that waits this long for an answer."""
        try:
            for part in self._commands:
                self.start(part)
            service = Service(self._port, self._parts["api"].pid, timeout)
            deadline = time.monotonic() + _START_SECONDS
            while not (
                all(self.count(n, '"event": "ready"') for n in NODES) and service.is_ready()
            ):
                has_ended = any(part.poll() is not None for part in self._parts.values())
                if has_ended or time.monotonic() > deadline:
                    raise BenchError("The cluster did not start.")
                time.sleep(0.2)
            yield service
        finally:
            for part in list(self._parts):
                self.kill(part)

    def start(self, part: str) -> None:
        # The user's settings could name another broker.
        env = {k: v for k, v in os.environ.items() if not k.startswith(("WARPOPT_", "CELERY_"))}
        command = ["setpriv", "--pdeathsig=KILL", *self._commands[part]]  # Even if we get SIGKILL.
        with self._log(part).open("a") as log:
            self._parts[part] = psutil.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=env
            )

    def kill(self, part: str) -> None:
        """With all its descendants, as when a machine is lost."""
        root = self._parts[part]
        for process in (root, *_children(root, recursive=True)):
            kill(process)
        self._parts.pop(part).wait()

    def count(self, part: str, text: str) -> int:
        """How often the part has logged this."""
        return self._log(part).read_text(errors="replace").count(text)

    def workers(self, node: str) -> list[psutil.Process]:
        return _children(self._parts[node])

    def _log(self, part: str) -> Path:
        return self._folder / f"{part}.log"


def kill(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):  # psutil also raises this if the pid has been reused.
        process.kill()


def stop_compile(worker: psutil.Process) -> psutil.Process | None:
    """Stop the worker's child, if it has one that has not begun to exit."""
    for child in _children(worker):
        with suppress(psutil.NoSuchProcess):
            child.suspend()
            while (status := child.status()) not in (psutil.STATUS_STOPPED, psutil.STATUS_ZOMBIE):
                time.sleep(0.002)
            if status == psutil.STATUS_STOPPED:
                return child
    return None


def resume(child: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        child.resume()


def _children(parent: psutil.Process, recursive: bool = False) -> list[psutil.Process]:
    try:
        return list(parent.children(recursive))
    except psutil.NoSuchProcess:
        return []
