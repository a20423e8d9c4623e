"""What the local pool and a cluster must both do. Each has two workers."""

import sys
from contextlib import contextmanager
from functools import partial

import pytest

from tests.service.cluster import clustering
from tests.service.server import (
    ABORTING,
    ENDLESS,
    FUNCTOR,
    SLOW,
    family,
    is_gone,
    kernel_of,
    named,
    problem,
    serving,
    wait_for,
)


@pytest.fixture(scope="module", params=["local", "cluster"])
def start(request):
    if request.param == "local":
        yield partial(serving, "--workers", "2")
    else:
        with clustering() as cluster:
            cluster.add_node(workers=2)
            yield cluster.serving


@pytest.fixture(scope="module")
def api(start):
    with start("--max-queue", "1") as running:
        yield running


@contextmanager
def all_busy(api):
    held = [api.hold(lambda: api.send(ENDLESS)) for _ in range(2)]
    try:
        api.wait_for_load(0, 2)
        yield
    finally:
        for client, _ in held:
            client.close()
    wait_for(lambda: all(is_gone(job) for _, job in held))


def test_an_input_that_crashes_llvm_is_tried_once(api):
    crashes = api.metric("crashes_total")
    body = problem(api.compile(ABORTING, pipeline="verify"), 422, "backend-error")
    assert body["pass"] == "codegen"
    assert api.metric("crashes_total") == crashes + 1
    assert kernel_of(api.compile()) == "for_each"


def test_a_killed_job_costs_that_request_alone(api, background):
    doomed, job = api.hold(lambda: background(api.compile, ENDLESS))
    other, other_job = api.hold(lambda: background(api.compile, SLOW))
    job.kill()
    problem(doomed.result(), 503, "job-killed")
    other_job.resume()
    assert kernel_of(other.result()) == "k"


def test_a_hang_ends_and_is_not_stored(start, background):
    with start("--max-seconds", "2") as api:
        stuck, job = api.hold(lambda: background(api.compile, ENDLESS, cache=True))
        job.resume()
        assert kernel_of(api.compile()) == "for_each"
        assert "2 s" in problem(stuck.result(), 422, "time-limit")["detail"]
        problem(api.compile(ENDLESS, cache=True), 422, "time-limit")
        assert api.metric("jobs_total", outcome="time-limit") == 2


def test_a_full_queue_sheds_while_health_and_the_cache_answer(api, background):
    api.compile(cache=True)
    with all_busy(api):
        queued = background(api.compile, named("queued"))
        api.wait_for_load(1, 2)
        problem(api.compile(), 429, "queue-full")
        assert api.client.get("/healthz").is_success
        assert api.client.get("/readyz").is_success
        assert api.compile(cache=True).json()["cached"]
    assert kernel_of(queued.result()) == "queued"


def test_a_client_that_leaves_the_queue_frees_its_place(api, background):
    with all_busy(api):
        left = api.metric("request_seconds_count", status="499")
        client = api.send(ENDLESS)
        api.wait_for_load(1, 2)
        client.close()
        wait_for(lambda: api.metric("request_seconds_count", status="499") > left)
        queued = background(api.compile, named("next"))
        wait_for(lambda: queued.done() or api.metric("queue_length"))
    assert kernel_of(queued.result()) == "next"
    wait_for(lambda: not api.jobs())


def test_identical_requests_share_a_compile_that_outlives_the_first(api, background):
    shared, done = api.metric("cache_total", result="shared"), api.metric("jobs_total")
    first, job = api.hold(lambda: api.send(SLOW, cache=True))
    others = [background(api.compile, SLOW, cache=True) for _ in range(3)]
    wait_for(lambda: api.metric("cache_total", result="shared") == shared + 3)
    left = api.metric("request_seconds_count", status="499")
    first.close()
    wait_for(lambda: api.metric("request_seconds_count", status="499") > left)
    job.resume()
    assert [kernel_of(other.result()) for other in others] == ["k"] * 3
    assert api.metric("jobs_total") == done + 1


def test_a_hit_equals_the_miss(api):
    emit = ["ir", "asm", "diffs", "remarks", "bitcode", "llvm_remarks"]
    miss, hit = (api.compile(cache=True, emit=emit, verify=True).json() for _ in range(2))
    assert not miss["cached"]
    assert hit == miss | {"cached": True}


def test_every_pool_gives_the_same_bytes(api, server):
    def replies(each):
        def raw(body, **query):
            return each.client.post("/v1/compile/raw", content=body, params=query).content

        whole = each.compile(verify=True, link=[{"ir": "define void @f() { ret void }"}]).json()
        whole["passes"] = [step | {"ms": 0} for step in whole["passes"]]
        bitcode = raw(FUNCTOR, output="bitcode")
        odd = [FUNCTOR.encode("utf-8-sig"), FUNCTOR.encode("utf-16"), b"", b"\0", b"define \xff"]
        return [whole, bitcode, raw(bitcode), *map(raw, odd)]

    assert replies(api) == replies(server)


def test_sigterm_finishes_the_running_and_sends_the_waiting_away(start, background):
    with start() as api:
        running = [api.hold(lambda: background(api.compile, SLOW)) for _ in range(2)]
        waiting = [background(api.compile) for _ in range(3)]
        api.wait_for_load(3, 2)
        processes = family(api.process)
        api.process.terminate()
        for reply in waiting:
            problem(reply.result(), 503, "no-worker")
        for _, job in running:
            job.resume()
        assert [kernel_of(reply.result()) for reply, _ in running] == ["k", "k"]
        assert api.process.wait(60) == 0
        wait_for(lambda: all(map(is_gone, processes)))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces either")
def test_a_job_ends_at_the_memory_limit_or_with_a_killed_api(start):
    """One API serves both, since starting it is most of the cost."""
    with start("--max-memory-mib", "64") as api:
        assert "64 MiB" in problem(api.compile(ENDLESS), 422, "memory-limit")["detail"]
        assert kernel_of(api.compile()) == "for_each"

        client, job = api.hold(lambda: api.send(SLOW))  # Suspended, it cannot end by itself.
        processes = [job, *family(api.process)]
        api.process.kill()
        client.close()
        try:
            assert wait_for(lambda: all(map(is_gone, processes)))
        finally:
            for process in processes:
                if not is_gone(process):
                    process.kill()
