"""What `/metrics` shows. No label holds a client's text."""

from __future__ import annotations

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from warpopt import Result, WarpoptError
from warpopt.errors import BackendError, InternalError, JobKilledError

_SECONDS = (0.005, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300)


class Metrics:
    def __init__(self) -> None:
        self.registry = at = CollectorRegistry()
        ProcessCollector(registry=at)
        self.latency = Histogram(
            "warpopt_request_seconds",
            "Time to answer.",
            ["route", "status"],
            registry=at,
            buckets=_SECONDS,
        )
        self.waiting = Gauge("warpopt_queue_length", "Jobs that wait for a worker.", registry=at)
        self.running = Gauge("warpopt_jobs_running", "Jobs that a worker has.", registry=at)
        self.body_bytes = Gauge("warpopt_queue_bytes", "What all bodies take.", registry=at)
        self.cache = Counter(
            "warpopt_cache", "Look-ups, as hit, shared or miss.", ["result"], registry=at
        )
        self._jobs = Counter("warpopt_jobs", "Jobs, by how they ended.", ["outcome"], registry=at)
        self._crashes = Counter(
            "warpopt_crashes", "Jobs that were killed, or that LLVM or we gave up on.", registry=at
        )
        self._passes = Counter("warpopt_pass_seconds", "Time in each step.", ["pass"], registry=at)

    def note_result(self, result: Result) -> None:
        self._jobs.labels("ok").inc()
        for step in result.passes:
            self._passes.labels(step.name).inc(step.ms / 1000)

    def note_error(self, error: WarpoptError) -> None:
        self._jobs.labels(error.slug).inc()
        self._crashes.inc(isinstance(error, BackendError | JobKilledError | InternalError))
