"""What the API needs of its workers."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from warpopt import Result, WarpoptError
from warpopt.job import Job

GRACE_SECONDS = 10  # A job ends itself at its limit. After this much more, its worker is stuck.
STOPPING = "The service is starting or stopping."


class QueueFullError(WarpoptError):
    slug, title = "queue-full", "Too many requests are waiting"


class NoWorkerError(WarpoptError):
    slug, title = "no-worker", "No worker can take the request"


def waited_too_long(seconds: float) -> NoWorkerError:
    return NoWorkerError(f"No worker became free in {seconds:g} s.")


class Load(NamedTuple):
    waiting: int
    running: int


class Pool(Protocol):
    async def start(self) -> None: ...

    def close(self) -> None:
        """Start no more jobs. Those that are waiting fail, and those that are running go on."""

    async def stop(self) -> None: ...

    @property
    def load(self) -> Load: ...

    async def check(self) -> None:
        """Raises NoWorkerError unless a job would be compiled, perhaps after a wait."""

    async def run(self, job: Job) -> Result:
        """Raises a WarpoptError however the job fails. Cancelling it ends the job."""
