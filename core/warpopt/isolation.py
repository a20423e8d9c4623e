"""Runs a function in a forked child under limits, and tells how it ended.

This contains faults: an abort, a hang, a leak, a changed LLVM option. It is not a sandbox.
"""

from __future__ import annotations

import contextlib
import ctypes
import faulthandler
import gc
import mmap
import os
import pickle
import resource
import select
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Generic, NoReturn, TypeVar

from warpopt.errors import JobKilledError
from warpopt.job import Limits

T = TypeVar("T")

_PR_SET_PDEATHSIG = 1
_STAGE_BYTES = 256
_STDERR_BYTES = 1 << 16


class Channel:
    """What the child shares with its parent while it runs."""

    def __init__(self, stderr: int, stage: mmap.mmap) -> None:
        self.stderr = stderr
        self._stage = stage
        self.enter("")

    def enter(self, stage: str) -> None:
        """Say what runs next, so that a crash can be blamed on it."""
        self._stage[:] = stage.encode()[:_STAGE_BYTES].ljust(_STAGE_BYTES)

    @property
    def stage(self) -> str:
        return self._stage[:].decode(errors="replace").rstrip()

    def drain_stderr(self, limit: int) -> str:
        """The start of what has been written to file descriptor 2, which is then emptied."""
        text = os.pread(self.stderr, limit, 0).decode(errors="replace")
        os.ftruncate(self.stderr, 0)
        os.lseek(self.stderr, 0, os.SEEK_SET)
        return text

    def stderr_tail(self) -> str:
        start = max(os.fstat(self.stderr).st_size - _STDERR_BYTES, 0)
        return os.pread(self.stderr, _STDERR_BYTES, start).decode(errors="replace")


def scratch_file() -> IO[bytes]:
    """A file with no name. On Linux it is in memory, so that no job depends on TMPDIR."""
    if sys.platform == "linux":
        return os.fdopen(os.memfd_create("warpopt"), "w+b")
    return tempfile.TemporaryFile()


@contextlib.contextmanager
def blaming_the_machine(action: str) -> Iterator[None]:
    """Running out of processes, descriptors or space is no fault of the input, nor of ours."""
    try:
        yield
    except OSError as error:
        if error.errno is None:  # Not the system's: the caller's own TimeoutError, say.
            raise
        raise JobKilledError(f"The machine could not {action}: {error.strerror}.") from None


@contextlib.contextmanager
def open_channel() -> Iterator[Channel]:
    with scratch_file() as stderr, mmap.mmap(-1, _STAGE_BYTES) as stage:
        yield Channel(stderr.fileno(), stage)


@dataclass(frozen=True)
class Death:
    """A child that ended without an answer."""

    status: int  # The exit status, or minus the signal.
    stage: str
    stderr: str


@dataclass(frozen=True)
class Answer(Generic[T]):
    value: T


# Unmapping LLVM takes a child a tenth of a small job's time, so the answer does not wait for it.
_reapers: list[threading.Thread] = []


def run_isolated(
    work: Callable[[Channel], T], limits: Limits, tick: Callable[[], None] | None = None
) -> Answer[T] | Death:
    """`tick` is called each second while the child works. If it raises, the child is ended."""
    with contextlib.suppress(IndexError):
        _reapers.pop().join()  # A fork is safest with no other thread about.
    with blaming_the_machine("run the compile"), open_channel() as channel:
        reading, writing = os.pipe()
        with os.fdopen(reading, "rb") as answers:
            with os.fdopen(writing, "wb") as answer:
                if (child := os.fork()) == 0:
                    _child(lambda: work(channel), limits, answer, channel.stderr)
            try:
                while tick and not select.select([answers], [], [], 1)[0]:
                    tick()
                value = pickle.load(answers)
            except (EOFError, pickle.UnpicklingError):
                return Death(_reap(child), channel.stage, channel.stderr_tail())
            except BaseException:  # Interrupted: nobody wants the answer any more.
                os.kill(child, signal.SIGKILL)
                _reap(child)
                raise
    reaper = threading.Thread(target=_reap, args=(child,), daemon=True)
    reaper.start()
    _reapers.append(reaper)
    return Answer(value)


def _reap(child: int) -> int:
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(child, signal.SIGKILL)  # A ptxas that the child left behind.
    return status


def _child(work: Callable[[], object], limits: Limits, answer: IO[bytes], stderr: int) -> NoReturn:
    status = 70  # EX_SOFTWARE
    try:
        gc.disable()  # The process is short-lived, and collecting would copy the parent's pages.
        os.setpgid(0, 0)
        os.dup2(stderr, 2)
        faulthandler.disable()
        signal.set_wakeup_fd(-1)
        # Python's handlers would wait for LLVM to return. The kernel's act at once.
        for number in (signal.SIGALRM, signal.SIGTERM, signal.SIGINT):
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
        signal.setitimer(signal.ITIMER_REAL, limits.seconds)
        sys.set_int_max_str_digits(0)  # IR has wider integers, and the timer bounds their cost.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if sys.platform == "linux":  # macOS has no such signal, and does not enforce the limit.
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)  # End with the parent.
            _limit_memory(limits.memory_bytes)
        pickle.dump(work(), answer)
        answer.flush()
        status = 0
    except MemoryError:
        os.write(2, b"out of memory\n")
    except BaseException as error:
        os.write(2, f"{error!r}\n".encode(errors="replace"))
    finally:
        os._exit(status)


def _limit_memory(allowance: int) -> None:
    """Let the process grow by this much: what the parent had mapped is not the job's doing."""
    mapped = int(Path("/proc/self/statm").read_bytes().split()[0]) * mmap.PAGESIZE
    _, ceiling = resource.getrlimit(resource.RLIMIT_AS)
    if ceiling == resource.RLIM_INFINITY or mapped + allowance < ceiling:
        resource.setrlimit(resource.RLIMIT_AS, (mapped + allowance, ceiling))
