"""A node of a cluster: a Celery worker that compiles what `cluster.ClusterPool` sends."""

from __future__ import annotations

import gc
import json
import socket
import time
import uuid
from contextlib import suppress
from typing import Any

import redis
import structlog
from celery import bootsteps, signals
from celery.utils.log import get_multiprocessing_logger
from celery.worker import state
from celery.worker.consumer import Consumer

from warpopt import InternalError, Limits, WarpoptError
from warpopt.runner import run_job, warm_up
from warpopt_service import wire
from warpopt_service.workers import board, broker
from warpopt_service.workers.board import BEAT_SECONDS, Ticket
from warpopt_service.workers.pool import NoWorkerError

_log = structlog.get_logger()


class _UnwantedError(Exception):
    """Nobody waits for the job any more."""


def serve(url: str, workers: int) -> int:
    """Returns after SIGTERM, once what is running has finished."""
    app, connection = broker.make_celery(url), broker.connect(url)
    try:
        with suppress(*broker.OUTAGES), broker.connect(url) as first:  # Celery waits for Redis.
            broker.check_version(first.info())
    except NoWorkerError as error:
        _log.error("broker unusable", cause=error.message)
        return 1
    warm_up()
    gc.freeze()
    node = f"{uuid.uuid4().hex[:8]}@{socket.gethostname()}"

    def take_a_job() -> None:
        with suppress(redis.RedisError, _UnwantedError):  # The API takes silence for a loss.
            if name := board.take(connection, node):
                _run(Ticket(name.decode()), node, connection)

    def on_ready(**_: object) -> None:
        _log.info("ready", queue=broker.queue_name(), workers=workers)

    app.task(name=broker.TASK)(take_a_job)
    app.steps["consumer"].add(_Presence)
    signals.setup_logging.connect(_keep_our_logging)
    signals.worker_ready.connect(on_ready, weak=False)
    worker = app.Worker(
        hostname=node,
        concurrency=workers,
        consumer_cls=_EagerConsumer,
        board_url=url,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    worker.start()
    return int(worker.exitcode or 0)


class _EagerConsumer(Consumer):
    def ensure_connected(self, conn: Any) -> Any:
        """Celery's own pauses grow to 30 s, and it has no setting for them."""

        def complain(outage: Exception, _: float) -> None:
            _log.warning("broker unusable", cause=str(outage))

        return conn.ensure_connection(
            complain, interval_start=BEAT_SECONDS, interval_step=0, callback=state.maybe_shutdown
        )


class _Presence(bootsteps.StartStopStep):
    """Announces the node from the loop that takes its messages, so only while that loop runs.

    It speaks for the free workers. A busy one shows by its job's beat that it will be free again.
    """

    requires = ("celery.worker.consumer.tasks:Tasks",)

    def __init__(self, parent: Any, board_url: str, **options: Any) -> None:
        super().__init__(parent, **options)
        self._redis = broker.connect(board_url, retries=False)
        self._timer: Any = None

    def start(self, parent: Any) -> None:
        def announce_if_free() -> None:
            # A failure makes Celery connect anew. It would not notice by itself that Redis has
            # vanished without closing its sockets.
            if len(state.reserved_requests) < parent.pool.num_processes:
                board.announce(self._redis, parent.hostname)

        board.announce(self._redis, parent.hostname)
        self._timer = parent.timer.call_repeatedly(BEAT_SECONDS, announce_if_free)

    def stop(self, parent: Any) -> None:
        if self._timer:
            self._timer.cancel()
        if state.should_stop is not None:
            with suppress(redis.RedisError):
                board.leave(self._redis, parent.hostname)

    shutdown = stop


def _keep_our_logging(**_: object) -> None:
    """With this receiver, Celery sets up none of its own."""
    if pool_log := get_multiprocessing_logger():
        pool_log.propagate = True  # Or it would tell of a dead worker in plain text.


def _run(ticket: Ticket, node: str, connection: redis.Redis) -> None:
    payload = connection.get(ticket.key("job"))
    if not isinstance(payload, bytes):
        return
    last_beat = time.monotonic()

    def beat() -> None:
        nonlocal last_beat
        if time.monotonic() - last_beat < BEAT_SECONDS / 2:
            return
        with suppress(redis.RedisError):  # The broker may be back by the time that the job ends.
            if not board.beat(connection, ticket.name, node):
                raise _UnwantedError
        last_beat = time.monotonic()

    order = json.loads(payload)
    log = _log.bind(request_id=order["request_id"])
    try:
        result = run_job(wire.job_from_json(order["job"]), Limits(**order["limits"]), beat)
        answer = {"result": wire.result_to_json(result)}
        log.info("job", outcome="ok")
    except WarpoptError as error:
        answer = {"error": wire.error_to_json(error)}
        log.info("job", outcome=error.slug, exc_info=isinstance(error, InternalError) and error)
    board.reply(connection, ticket.name, json.dumps(answer))
