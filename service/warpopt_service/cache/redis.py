"""A store in the cluster's Redis. Its size is bounded by Redis's own `maxmemory`."""

from __future__ import annotations

from typing import cast

from warpopt_service.workers.broker import connect

_KEPT_SECONDS = 7 * 24 * 3600  # After the last use. Only what has a TTL can be evicted.


class RedisStore:
    def __init__(self, url: str) -> None:
        self._redis = connect(url)

    def get(self, key: str) -> bytes | None:
        return cast("bytes | None", self._redis.getex(f"warpopt:cache:{key}", ex=_KEPT_SECONDS))

    def put(self, key: str, value: bytes) -> None:
        self._redis.set(f"warpopt:cache:{key}", value, ex=_KEPT_SECONDS)
