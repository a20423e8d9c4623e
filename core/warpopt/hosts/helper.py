"""The host's end of a warm process that compiles for it.

A job forks and sets LLVM's options. The host has threads, a CUDA context and, with Numba, the very
LLVM that we use, so it may do neither. The helper is a new program, in a session of its own so that
the terminal's Ctrl-C does not reach it. It ends when the host's end of their socket closes.
"""

from __future__ import annotations

import atexit
import os
import subprocess
import sys
import threading
from collections.abc import Mapping
from multiprocessing.connection import Connection, Pipe
from weakref import WeakSet

from warpopt.job import Job
from warpopt.result import Result

_PROGRAM = "warpopt_service.client.helper"  # Only run, never imported: it knows the service.


class NotServedError(Exception):
    """The kernel must go back to its own compiler. The message says why."""


class Helper:
    """Several threads may use one. They take turns."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = {**environment, "PYTHONPATH": os.pathsep.join(map(str, sys.path))}
        self._lock = threading.Lock()
        self._running: tuple[subprocess.Popen[bytes], Connection] | None = None
        _helpers.add(self)

    def compile(self, job: Job) -> Result:
        with self._lock:
            try:
                answer = self._ask(job)
            except (EOFError, OSError):  # It may have died long before this job.
                try:
                    answer = self._ask(job)
                except (EOFError, OSError) as error:
                    cause = str(error) or "it ended"
                    raise NotServedError(f"The helper process gave no answer: {cause}.") from None
        if isinstance(answer, str):
            raise NotServedError(answer)
        return answer

    def close(self) -> None:
        with self._lock:
            self._end()

    def _ask(self, job: Job) -> Result | str:
        try:
            self._running = self._running or self._start()
            _, connection = self._running
            connection.send(job)
            answer: Result | str = connection.recv()
        except BaseException:  # After Ctrl-C too, or the next job would get this one's answer.
            self._end()
            raise
        return answer

    def _start(self) -> tuple[subprocess.Popen[bytes], Connection]:
        ours, theirs = Pipe()
        with theirs:
            process = subprocess.Popen(  # With these arguments it uses vfork, and copies nothing.
                [sys.executable, "-P", "-m", _PROGRAM],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                env=self._environment,
                start_new_session=True,
            )
        return process, ours

    def _end(self) -> None:
        if running := self._running:
            self._running = None
            process, connection = running
            process.kill()
            process.wait()
            connection.close()

    def _disown(self) -> None:
        """In a fork of the host, which starts a helper of its own when it needs one."""
        self._lock = threading.Lock()
        if running := self._running:
            self._running = None
            process, connection = running
            process.returncode = 0  # It is not this process's to wait for.
            connection.close()


_helpers: WeakSet[Helper] = WeakSet()


@atexit.register
def _end_all() -> None:
    for helper in _helpers:
        helper._end()  # Without the lock, which a daemon thread may hold for a whole job.


def _disown_all() -> None:
    for helper in _helpers:
        helper._disown()


os.register_at_fork(after_in_child=_disown_all)
