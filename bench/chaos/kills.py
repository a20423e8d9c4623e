"""The kinds of kill, their seeded order, and how each is made to hit."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from random import Random

import psutil

from bench.chaos.cluster import NODES, WORKERS, Cluster, kill, resume, stop_compile
from bench.chaos.verdicts import RECOVERY_SECONDS

_REDIS_DOWN_SECONDS = 4
_NODE_DOWN_SECONDS = 1
_NUDGE_SECONDS = 0.25
_KILLED_JOB = '"outcome": "job-killed"'


class Kind(StrEnum):
    CHILD = "a compile's child"
    BUSY_WORKER = "a worker, in a compile"
    WORKER = "a worker, as found"
    NODE = "a node, when full"
    REDIS = "Redis, as found"
    FULL_REDIS = "Redis, with a node full"


class WedgedError(Exception):
    """A node did not begin the compiles that a healthy one would have."""


def plan(count: int, seed: int) -> list[tuple[Kind, str]]:
    """Each kill's kind and node. All kinds come up before any comes again."""
    random = Random(seed)
    kills: list[tuple[Kind, str]] = []
    while len(kills) < count:
        kills += [(kind, random.choice(NODES)) for kind in random.sample(list(Kind), len(Kind))]
    return kills[:count]


@dataclass(frozen=True)
class Killer:
    cluster: Cluster
    send_fresh: Callable[[], None]

    def strike(self, kind: Kind, node: str) -> float | None:
        """When it hit, or None if it missed. What a supervisor would start again is started."""
        if kind is Kind.CHILD:
            return self._kill_child(node)
        if kind in (Kind.WORKER, Kind.BUSY_WORKER):
            with self._holding(node, 1 if kind is Kind.BUSY_WORKER else 0) as held:
                if not (workers := list(held) or self.cluster.workers(node)):
                    raise WedgedError
                kill(workers[0])
                return time.monotonic()
        if kind is Kind.NODE:
            # A restart would cure a wedged worker unseen, so all must first show that they work.
            return self._restart(node, _NODE_DOWN_SECONDS, node, WORKERS)
        busy = WORKERS if kind is Kind.FULL_REDIS else 0
        return self._restart("redis", _REDIS_DOWN_SECONDS, node, busy)

    def takes_jobs(self, node: str) -> bool:
        """Whether all its workers can be in a compile at once."""
        try:
            with self._holding(node, WORKERS):
                return True
        except WedgedError:
            return False

    def _kill_child(self, node: str) -> float | None:
        for _ in range(3):  # A child can be caught between its answer and its exit.
            before = self.cluster.count(node, _KILLED_JOB)
            with self._holding(node, 1) as held:
                kill(next(iter(held.values())))
                at = time.monotonic()
            time.sleep(1)
            if self.cluster.count(node, _KILLED_JOB) > before:
                return at
        return None

    def _restart(self, part: str, pause: float, node: str, busy: int) -> float:
        with self._holding(node, busy):
            self.cluster.kill(part)
            at = time.monotonic()
        time.sleep(pause)  # Compiles that were held end during the outage.
        self.cluster.start(part)
        return at

    @contextmanager
    def _holding(self, node: str, count: int) -> Iterator[dict[psutil.Process, psutil.Process]]:
        """Keeps this many of the node's workers in a compile. Yields each one's stopped child."""
        held: dict[psutil.Process, psutil.Process] = {}
        deadline = time.monotonic() + RECOVERY_SECONDS
        try:
            while len(held) < count:
                if time.monotonic() > deadline:
                    raise WedgedError
                workers, until = self.cluster.workers(node), time.monotonic() + _NUDGE_SECONDS
                self.send_fresh()
                while len(held) < count and time.monotonic() < until:
                    for worker in workers:
                        if worker not in held and (child := stop_compile(worker)):
                            held[worker] = child
                    time.sleep(0.01)
            yield held
        finally:
            for child in held.values():
                resume(child)
