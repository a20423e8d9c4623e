"""`warpopt serve`: the API, with workers on this machine or in a cluster."""

from __future__ import annotations

import signal
import socket
from collections.abc import Sequence

import uvicorn

from warpopt_service import logs
from warpopt_service.api import sweeper
from warpopt_service.api.app import create_app
from warpopt_service.api.connections import with_header_limit
from warpopt_service.api.pace import Pace
from warpopt_service.cache.disk import DiskStore
from warpopt_service.cache.results import Store
from warpopt_service.fingerprint import fingerprint
from warpopt_service.settings import Settings, read_settings
from warpopt_service.workers.local import LocalPool
from warpopt_service.workers.pool import GRACE_SECONDS, Pool


def main(arguments: Sequence[str]) -> int:
    settings = read_settings(Settings, "serve", arguments)
    logs.configure()
    fingerprint()  # Now, while the files are those of the running code.
    pool, store = _backends(settings)
    app = create_app(pool, settings, None if settings.no_cache else store)
    config = uvicorn.Config(
        app,
        http=with_header_limit(settings.max_read_seconds),
        host=settings.host,
        port=settings.port,
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=round(settings.max_seconds + 3 * GRACE_SECONDS),
    )
    server = _Server(config, pool, app.state.pace)
    sweeper.prepare_process()
    # For a signal before uvicorn listens for it, and the one that it raises after a clean stop.
    signal.signal(signal.SIGTERM, server.handle_exit)
    server.run()
    return 0


def _backends(settings: Settings) -> tuple[Pool, Store]:
    queue = settings.max_queue, settings.max_wait_seconds, settings.limits
    if not settings.broker:
        store = DiskStore(settings.cache_dir.expanduser(), settings.cache_mib << 20)
        return LocalPool(settings.workers, *queue), store
    from warpopt_service.cache.redis import RedisStore  # Late: these need the `cluster` extra.
    from warpopt_service.workers.cluster import ClusterPool

    return ClusterPool(settings.broker, *queue), RedisStore(settings.broker)


class _Server(uvicorn.Server):
    """When told to stop, it finishes the running compiles, and sends all other requests away."""

    def __init__(self, config: uvicorn.Config, pool: Pool, pace: Pace) -> None:
        super().__init__(config)
        self._pool = pool
        self._pace = pace

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._pool.close()
        self._pace.stop()
        await super().shutdown(sockets)
