"""What the service keeps, and when it uses it."""

import asyncio
import sys
import threading
from dataclasses import fields, replace
from types import SimpleNamespace

import psutil
import pytest

import warpopt
from tests.service.server import ABORTING, FUNCTOR, kernel_of, named, problem, serving
from warpopt.job import Job
from warpopt_service import dispatcher
from warpopt_service.cache import results


def is_hit(server, ir=FUNCTOR, **options):
    return server.compile(ir, **{"cache": True} | options).json()["cached"]


def test_the_key_is_the_content_every_option_and_the_software(monkeypatch):
    changes = {
        "module": "b",
        "link": ("a",),
        "arch": "sm_80",
        "pipeline": "sroa",
        "skip": ("sroa",),
        "stop_after": "sroa",
        "emit": ("ir",),
        "verify": True,
        "tune": True,
        "ptx_version": "8.5",
        "options": {"scalarize-small-arrays": {"max-elements": 16}},
        "fp": {"contract": True},
        "assume": {"k": {"block": [32, 1, 1]}},
    }
    assert set(changes) == {field.name for field in fields(Job)}
    job = Job(module="a")
    jobs = [job, *(replace(job, **{name: value}) for name, value in changes.items())]
    keys = set(map(results.key_of, [*jobs, replace(job, link=("b",))]))
    assert len(keys) == len(jobs) + 1
    assert results.key_of(Job(module="a")) in keys
    monkeypatch.setattr(results, "fingerprint", lambda: "another")
    assert results.key_of(job) not in keys


def test_cache_false_neither_reads_nor_writes(server):
    hits = [is_hit(server, named("afresh"), cache=cache) for cache in (False, True, False, True)]
    assert hits == [False, False, False, True]
    assert not is_hit(server, named("afresh"), arch="sm_100")


def test_the_raw_route_tells_a_hit_in_a_header(server):
    miss, hit = (server.client.post("/v1/compile/raw", content=named("raw")) for _ in range(2))
    assert (miss.headers["x-cache"], hit.headers["x-cache"]) == ("miss", "hit")
    assert hit.content == miss.content


def test_a_crash_is_not_stored(server):
    crashes = server.metric("crashes_total")
    for _ in range(2):
        problem(server.compile(ABORTING, pipeline="verify", cache=True), 422, "backend-error")
    assert server.metric("crashes_total") == crashes + 2


def test_a_stalled_store_is_a_miss(monkeypatch):
    result, released = warpopt.compile(FUNCTOR), threading.Event()
    store = SimpleNamespace(get=lambda _: released.wait(), put=lambda *_: released.wait())
    pool = SimpleNamespace(run=lambda _: asyncio.to_thread(lambda: result))
    monkeypatch.setattr(dispatcher, "_STORE_SECONDS", 0.1)

    async def fetch_many():
        fetch = dispatcher.Dispatcher(pool, store).fetch
        try:
            async with asyncio.timeout(60):
                return await asyncio.gather(*(fetch(Job(module=str(n))) for n in range(50)))
        finally:
            released.set()

    assert asyncio.run(fetch_many()) == [(result, False)] * 50


def test_no_cache_keeps_nothing(tmp_path):
    with serving("--workers", "1", "--cache-dir", tmp_path, "--no-cache") as server:
        assert [is_hit(server), is_hit(server)] == [False, False]
    assert list(tmp_path.iterdir()) == []


def test_it_survives_a_restart(tmp_path):
    for expected in (False, True):
        with serving("--workers", "1", "--cache-dir", tmp_path) as server:
            assert is_hit(server) == expected


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux sets another process's limits")
def test_a_disk_too_full_for_the_cache_and_the_log_costs_no_request(tmp_path):
    with (tmp_path / "log").open("w") as log, serving("--workers", "1", log=log) as server:
        is_hit(server, named("earlier"))
        limits = server.process.rlimit(psutil.RLIMIT_FSIZE)
        server.process.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
        assert kernel_of(server.compile(cache=True)) == "for_each"
        assert not is_hit(server)
        server.process.rlimit(psutil.RLIMIT_FSIZE, limits)
        assert [is_hit(server), is_hit(server)] == [False, True]
