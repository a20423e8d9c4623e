"""A node of a cluster: a Celery worker that compiles what `cluster.ClusterPool` sends."""

from __future__ import annotations

import gc
import json
import socket
import threading
import uuid
from contextlib import suppress

import redis
import structlog
from celery import signals
from celery.utils.log import get_multiprocessing_logger

from warpopt import InternalError, Limits, WarpoptError
from warpopt.runner import run_job, warm_up
from warpopt_service import wire
from warpopt_service.workers import board
from warpopt_service.workers.board import BEAT_SECONDS, SILENCE_SECONDS, Ticket

_KEPT_SECONDS = 24 * 3600  # A `taken` key must outlast any job.
_log = structlog.get_logger()


class _UnwantedError(Exception):
    """Nobody waits for the job any more."""


def serve(url: str, workers: int) -> int:
    """Returns after SIGTERM, once what is running has finished."""
    app, connection, leaving = board.make_celery(url), board.connect(url), threading.Event()
    warm_up()
    gc.freeze()

    def compile_ticket(name: str) -> None:
        with suppress(redis.RedisError, _UnwantedError):  # The API takes silence for a loss.
            _run(Ticket(name), connection)

    def be_present() -> None:
        while not leaving.is_set():
            with suppress(redis.RedisError):
                connection.set(board.presence_key(), 1, ex=SILENCE_SECONDS)
            leaving.wait(BEAT_SECONDS)

    def on_ready(**_: object) -> None:
        _log.info("ready", queue=board.queue_name(), workers=workers)
        threading.Thread(target=be_present, daemon=True).start()

    app.task(name=board.TASK)(compile_ticket)
    signals.setup_logging.connect(_keep_our_logging)
    signals.worker_ready.connect(on_ready, weak=False)
    signals.worker_shutting_down.connect(lambda **_: leaving.set(), weak=False)
    worker = app.Worker(
        hostname=f"{uuid.uuid4().hex[:8]}@{socket.gethostname()}",
        concurrency=workers,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    worker.start()
    return int(worker.exitcode or 0)


def _keep_our_logging(**_: object) -> None:
    """With this receiver, Celery sets up none of its own."""
    if pool_log := get_multiprocessing_logger():
        pool_log.propagate = True  # Or it would tell of a dead worker in plain text.


def _run(ticket: Ticket, connection: redis.Redis) -> None:
    payload = connection.get(ticket.key("job"))
    if not isinstance(payload, bytes):
        return
    connection.set(ticket.key("alive"), 1, ex=SILENCE_SECONDS)
    if not connection.set(ticket.key("taken"), 1, ex=_KEPT_SECONDS, nx=True):
        return

    def beat() -> None:
        with suppress(redis.RedisError):  # The broker may be back by the time that the job ends.
            connection.set(ticket.key("alive"), 1, ex=SILENCE_SECONDS)
            if not connection.exists(ticket.key("job")):
                raise _UnwantedError

    order = json.loads(payload)
    log = _log.bind(request_id=order["request_id"])
    try:
        result = run_job(wire.job_from_json(order["job"]), Limits(**order["limits"]), beat)
        answer = {"result": wire.result_to_json(result)}
        log.info("job", outcome="ok")
    except WarpoptError as error:
        answer = {"error": wire.error_to_json(error)}
        log.info("job", outcome=error.slug, exc_info=isinstance(error, InternalError) and error)
    reply = connection.pipeline()
    reply.rpush(ticket.key("reply"), json.dumps(answer))
    for part in ("reply", "taken"):
        reply.expire(ticket.key(part), 6 * SILENCE_SECONDS)
    reply.execute()
