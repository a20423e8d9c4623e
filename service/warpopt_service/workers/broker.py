"""Connections to the cluster's Redis. The queue's, the board's and the cache's are made alike."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

import redis
import redis.asyncio
from celery import Celery
from kombu.exceptions import OperationalError
from redis.asyncio.retry import Retry as AsyncRetry
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry

from warpopt_service.fingerprint import fingerprint
from warpopt_service.workers.pool import NoWorkerError

TASK = "warpopt.take"
OUTAGES = (redis.RedisError, OperationalError, OSError)
_TIMEOUTS: dict[str, Any] = {"socket_connect_timeout": 2, "socket_timeout": 5}
_OPTIONS: dict[str, Any] = _TIMEOUTS | {"protocol": 2}  # So that an old Redis can tell its age.
_ONCE_MORE = NoBackoff(), 1, (redis.ConnectionError,)  # For a connection from before a restart.


def queue_name() -> str:
    """Each build of the software has a queue of its own, so that all give the same bytes."""
    return f"warpopt.{fingerprint()}"


def connect(url: str, retries: bool = True) -> redis.Redis:
    retry = Retry(*_ONCE_MORE) if retries else Retry(NoBackoff(), 0)
    return redis.Redis.from_url(url, retry=retry, **_OPTIONS, **_tls(url))


def connect_async(url: str) -> redis.asyncio.Redis:
    return redis.asyncio.Redis.from_url(
        url, retry=AsyncRetry(*_ONCE_MORE), max_connections=1 << 16, **_OPTIONS, **_tls(url)
    )


def make_celery(url: str) -> Celery:
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        del os.environ[name]  # Celery puts these above its settings, and no setting stops that.
    app = Celery("warpopt", broker=urlsplit(url)._replace(query="").geturl(), set_as_current=False)
    app.conf.update(
        accept_content=["json"],
        task_serializer="json",
        task_ignore_result=True,
        task_default_queue=queue_name(),
        worker_disable_prefetch=True,
        worker_enable_prefetch_count_reduction=False,
        worker_enable_remote_control=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_proc_alive_timeout=60,
        broker_channel_error_retry=True,
        broker_connection_max_retries=None,
        broker_use_ssl=_tls(url),
        # An ack that Redis misses would cost a worker for good. The API replaces a lost message.
        broker_transport_options=_TIMEOUTS | {"ack_emulation": False},
    )
    return app


def _tls(url: str) -> dict[str, Any]:
    """Left to itself, Celery verifies nothing."""
    if urlsplit(url).scheme != "rediss":
        return {}
    options: dict[str, Any] = parse_url(url)  # type: ignore[no-untyped-call]
    stated = {name: value for name, value in options.items() if name.startswith("ssl_")}
    return {"ssl_cert_reqs": "required", "ssl_check_hostname": True} | stated


def check_version(info: Mapping[str, Any]) -> None:
    version = str(info["redis_version"])
    if tuple(map(int, version.split(".")[:2])) < (6, 2):  # For GETEX.
        raise NoWorkerError(f"The broker is Redis {version}, and warpopt needs 6.2 or later.")


def explain(outage: Exception) -> str:
    """For clients too, so it names no address."""
    if "CERTIFICATE_VERIFY_FAILED" in str(outage):
        return "The broker's certificate is not from a trusted CA, or not valid for its host."
    if isinstance(outage, redis.AuthenticationError):
        return "The broker refuses the user name or password."
    if isinstance(outage, redis.ResponseError):
        return "The broker refuses commands. It may be read-only, or unable to save."
    return "The broker cannot be reached."
