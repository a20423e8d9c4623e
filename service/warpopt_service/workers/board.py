"""What the API and the workers of a cluster tell each other through Redis.

Celery carries only a ticket's name. The rest is in keys that expire unless they are renewed, so
that nothing outlives whoever wanted it, and silence shows that a node is lost:

    job      the job, as JSON. The API renews it while it waits; without it, a worker drops the job.
    taken    a worker has begun. No second one can.
    alive    renewed by that worker.
    reply    a list, onto which it pushes the result or the error.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import redis
from celery import Celery
from redis.backoff import NoBackoff
from redis.retry import Retry

from warpopt_service.fingerprint import fingerprint

TASK = "warpopt.compile"
BEAT_SECONDS = 1
SILENCE_SECONDS = 10  # After this long without a beat, the other side is taken to be gone.
TIMEOUTS: dict[str, Any] = {"socket_connect_timeout": 2, "socket_timeout": 5}


@dataclass(frozen=True)
class Ticket:
    """One attempt at one job."""

    name: str

    def key(self, part: str) -> str:
        return f"warpopt:ticket:{self.name}:{part}"


def queue_name() -> str:
    """Each build of the software has a queue of its own, so that all give the same bytes."""
    return f"warpopt.{fingerprint()}"


def presence_key() -> str:
    """It exists while some node serves the queue."""
    return f"warpopt:present:{fingerprint()}"


def connect(url: str) -> redis.Redis:
    return redis.Redis.from_url(url, retry=Retry(NoBackoff(), 1), **TIMEOUTS)


def make_celery(url: str) -> Celery:
    app = Celery("warpopt", broker=url, set_as_current=False)
    app.conf.update(
        accept_content=["json"],
        task_serializer="json",
        task_ignore_result=True,
        task_default_queue=queue_name(),
        task_acks_late=True,  # With no prefetching, a node then holds no more than it runs.
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_proc_alive_timeout=60,
        broker_connection_max_retries=None,
        broker_transport_options=dict(TIMEOUTS),
    )
    return app
