"""The key of a job, and the bytes of its result."""

from __future__ import annotations

import hashlib
import json
import zlib
from dataclasses import fields
from typing import Protocol

import structlog

from warpopt import Result
from warpopt.job import Job, Source
from warpopt_service import wire
from warpopt_service.fingerprint import fingerprint

_FORMAT = 1  # It is part of the key, so another release never reads what it cannot.
_log = structlog.get_logger()


class Store(Protocol):
    """Its methods may block, and may raise anything."""

    def get(self, key: str) -> bytes | None: ...

    def put(self, key: str, value: bytes) -> None: ...


def key_of(job: Job) -> str:
    options = {field.name: getattr(job, field.name) for field in fields(job)}
    options |= {"module": _digest(job.module), "link": list(map(_digest, job.link))}
    identity = json.dumps([_FORMAT, fingerprint(), options], sort_keys=True)
    return hashlib.sha256(identity.encode()).hexdigest()


def _digest(source: Source) -> str:
    data = source if isinstance(source, bytes) else source.encode(errors="surrogatepass")
    return f"{type(source).__name__}:{hashlib.sha256(data).hexdigest()}"


def load(store: Store, key: str) -> Result | None:
    try:
        if (packed := store.get(key)) is None:
            return None
        stated_key, reply = json.loads(zlib.decompress(packed))  # zlib has a checksum.
        return wire.result_from_json(reply) if stated_key == key else None
    except Exception as error:
        _log.warning("cache unreadable", error=type(error).__name__)
        return None


def save(store: Store, key: str, result: Result) -> None:
    try:
        store.put(key, zlib.compress(json.dumps([key, wire.result_to_json(result)]).encode(), 1))
    except Exception as error:
        _log.warning("cache unwritable", error=type(error).__name__)
