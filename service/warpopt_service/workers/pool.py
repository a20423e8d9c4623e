"""What the API needs of its workers."""

from __future__ import annotations

from typing import Protocol

from warpopt import Result, WarpoptError
from warpopt.job import Job


class QueueFullError(WarpoptError):
    slug, title = "queue-full", "Too many requests are waiting"


class NoWorkerError(WarpoptError):
    slug, title = "no-worker", "No worker can take the request"


class Pool(Protocol):
    async def start(self) -> None: ...

    async def stop(self) -> None: ...

    @property
    def is_ready(self) -> bool:
        """Whether a request would be compiled, perhaps after a wait."""

    async def run(self, job: Job) -> Result:
        """Raises a WarpoptError for every way in which the job can fail."""
