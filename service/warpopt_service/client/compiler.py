"""Where a command's compiles run, as its flags and the environment choose."""

from __future__ import annotations

import argparse
import os
import re
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from typing import TypeVar
from urllib.parse import urlsplit

from warpopt import Limits, Result
from warpopt.errors import JobKilledError
from warpopt.job import Job
from warpopt_service.client import printing
from warpopt_service.client.exits import OutageError

T = TypeVar("T")
R = TypeVar("R")
_REQUESTS = 8  # At once, unless the user says otherwise.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "where to compile (each is also a variable, as in WARPOPT_URL)"
    )

    def add(flag: str, default: str, help_: str, **more: object) -> None:
        stated = os.environ.get(f"WARPOPT_{flag.upper().replace('-', '_')}", "").strip()
        group.add_argument(f"--{flag}", default=stated or default, help=help_, **more)  # type: ignore[arg-type]

    add("url", "", "the service; default: compile on this machine", type=_url)
    add("token", "", "its bearer token; prefer the variable", type=_token)
    add(
        "on-outage",
        "fail",
        "`fail` (default), or compile `local`ly",
        type=_policy,
        metavar="fail|local",
    )
    add("retries", "8", "tries again on a busy service; default: 8", type=count, metavar="N")
    add(
        "timeout", "900", "seconds to wait for one answer; default: 900", type=_seconds, metavar="S"
    )
    group.add_argument("--no-cache", action="store_true", help="have the service compile afresh")


def _url(text: str) -> str:
    form = r"https?://([^\s/]*@)?([\w-]{1,63}(\.[\w-]{1,63})*\.?|\[[\da-f:.]+\])(:\d{1,5})?(/\S*)?"
    if (text := text.strip()) and not re.fullmatch(form, text, re.IGNORECASE):
        raise argparse.ArgumentTypeError("write it as http://host:port")
    try:
        _ = urlsplit(text).port
    except ValueError:
        raise argparse.ArgumentTypeError("its host or port is not valid") from None
    return text


def _token(text: str) -> str:
    if not re.fullmatch(r"[!-~]*", text := text.strip()):
        raise argparse.ArgumentTypeError("a token is printable ASCII, with no spaces")
    return text


def _policy(text: str) -> str:
    if (text := text.strip().lower()) not in ("fail", "local"):
        raise argparse.ArgumentTypeError("choose `fail` or `local`")
    return text


def count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", text.strip()):
        raise argparse.ArgumentTypeError("it must be a whole number")
    return int(text)


def _seconds(text: str) -> int:
    if not (seconds := count(text)):
        raise argparse.ArgumentTypeError("it must be at least 1")
    return seconds


def usable_cpus() -> int:
    """Within this process's affinity and its container's quota."""
    from loky import cpu_count  # Late: it is slow to load, and one input does not need it.

    return int(cpu_count())


class Compiler:
    """Made from a namespace that has the flags of `add_arguments`."""

    def __init__(self, options: argparse.Namespace) -> None:
        self._limits = Limits(seconds=options.timeout)
        self._falls_back = options.on_outage == "local"
        self._processes: Executor | None = None
        self._lock = threading.Lock()
        self._remote = None
        if options.url:
            from warpopt_service.client.remote import Remote  # Late: HTTP is slow to load.

            self._remote = Remote(
                options.url, options.token, options.retries, options.timeout, not options.no_cache
            )

    def compile(self, job: Job) -> Result:
        """Raises a WarpoptError for every way in which it can fail."""
        if self._remote:
            try:
                return self._remote.compile(job)
            except OutageError as outage:
                if not self._falls_back:
                    raise
                printing.note("warpopt", "warning", f"{outage} Compiling on this machine instead.")
        if threading.current_thread() is threading.main_thread():
            return _compile_here(job, self._limits)
        try:
            return self._local_processes().submit(_compile_here, job, self._limits).result()
        except BrokenExecutor:
            raise JobKilledError("The compiling process was ended from outside.") from None

    def _local_processes(self) -> Executor:
        """A job forks, which a process with threads must not do."""
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        with self._lock:
            self._processes = self._processes or ProcessPoolExecutor(
                usable_cpus(),
                mp_context=multiprocessing.get_context("spawn"),
                initializer=signal.signal,  # So that Ctrl-C ends them with no traceback.
                initargs=(signal.SIGINT, signal.SIG_DFL),
            )
            return self._processes

    def map(self, work: Callable[[T], R], items: Sequence[T], at_once: int = 0) -> Iterator[R]:
        """Do work that may compile, on several items at once. The results are in order."""
        if len(items) < 2:
            yield from map(work, items)
            return
        from multiprocessing.pool import ThreadPool  # An executor would make Ctrl-C wait for it.

        try:
            with ThreadPool(at_once or (_REQUESTS if self._remote else usable_cpus())) as threads:
                yield from threads.imap(work, items)
        finally:
            self._end_local_processes()

    def _end_local_processes(self) -> None:
        """Left to the collector, the pool would close a pipe while Python's exit writes to it."""
        with self._lock:
            processes, self._processes = self._processes, None
        if processes:
            processes.shutdown(cancel_futures=True)


def _compile_here(job: Job, limits: Limits) -> Result:
    from warpopt.runner import run_job  # Late: it loads LLVM.

    return run_job(job, limits)
