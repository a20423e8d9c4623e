"""A cluster recovers by itself from the loss of any part."""

import base64
import json
import os
import shutil
import time
from pathlib import Path

import pytest

import warpopt
from tests.service.cluster import clustering
from tests.service.server import (
    ABORTING,
    ENDLESS,
    FUNCTOR,
    SLOW,
    family,
    is_gone,
    kernel_of,
    kill_family,
    log_lines,
    named,
    problem,
    wait_for,
)
from warpopt.job import Job
from warpopt.runner import run_job


@pytest.fixture(scope="module")
def shared():
    with clustering() as cluster:
        cluster.add_node()
        with cluster.serving() as api:
            yield api


@pytest.fixture
def api(shared):
    """With one node, which has one worker."""
    for node in shared.cluster.nodes[:-1]:
        kill_family(node)
    if is_gone(shared.cluster.nodes[-1]):
        shared.cluster.add_node()
    wait_for(lambda: shared.client.get("/readyz").is_success)
    return shared


def outcomes(api, request_id):
    lines = log_lines(api.cluster.log)
    return [line["outcome"] for line in lines if line.get("request_id") == request_id]


def test_a_crash_in_llvm_is_not_tried_again(api):
    reply = api.compile(ABORTING, pipeline="verify")
    problem(reply, 422, "backend-error")
    assert outcomes(api, reply.headers["x-request-id"]) == ["backend-error"]
    assert "for_each" not in api.cluster.log.read_text()


def test_messages_are_json(api, background):
    redis = api.cluster.redis
    client, _ = api.hold(lambda: api.send(ENDLESS))
    queued = background(api.compile)
    (queue,) = wait_for(lambda: redis.keys("warpopt.*"))
    message = json.loads(redis.lindex(queue, 0))
    orders = [json.loads(redis.get(key)) for key in redis.keys("warpopt:ticket:*:job")]
    client.close()
    assert message["content-type"] == "application/json"
    assert json.loads(base64.b64decode(message["body"]))[0] == []
    assert ENDLESS in [order["job"]["ir"] for order in orders]
    assert kernel_of(queued.result()) == "for_each"


def test_a_job_whose_worker_is_killed_is_tried_only_once_more(api, background):
    doomed, job = api.hold(lambda: background(api.compile, ENDLESS))

    def kill_worker(of):
        of.parent().kill()
        wait_for(lambda: is_gone(of))
        api.cluster.expire_beats()

    _, again = api.hold(lambda: kill_worker(job))
    kill_worker(again)
    assert kernel_of(api.compile()) == "for_each"
    assert "twice" in problem(doomed.result(), 503, "job-killed")["detail"]


def test_a_job_on_a_killed_node_moves_to_another(api, background):
    node = api.cluster.nodes[-1]
    moved, _ = api.hold(lambda: background(api.compile, SLOW))
    api.cluster.add_node()
    processes = family(node)
    node.kill()
    assert kernel_of(api.compile()) == "for_each"
    assert kernel_of(moved.result()) == "k"
    wait_for(lambda: all(map(is_gone, processes)))


def test_requests_outlive_a_restart_of_redis(api, background):
    running, _ = api.hold(lambda: background(api.compile, SLOW))
    queued = background(api.compile, named("queued"))
    api.wait_for_load(1, 1)
    kill_family(api.cluster.broker)
    problem(api.compile(cache=True), 503, "no-worker")
    problem(api.client.get("/readyz"), 503, "no-worker")
    assert api.client.get("/healthz").is_success
    api.cluster.start_redis()
    assert [kernel_of(running.result()), kernel_of(queued.result())] == ["k", "queued"]
    assert kernel_of(api.compile(cache=True)) == "for_each"


def serves_again(api):
    start = time.monotonic()
    wait_for(lambda: api.client.get("/readyz").is_success)
    assert api.client.post(
        "/v1/compile", json={"ir": FUNCTOR, "cache": False}, timeout=30
    ).is_success
    assert time.monotonic() - start < 30


@pytest.mark.parametrize("fate", ["ends", "loses its worker"])
def test_a_full_node_resumes_after_an_outage_in_which_its_job(api, background, fate):
    running, job = api.hold(lambda: background(api.compile, SLOW))
    kill_family(api.cluster.broker)
    if fate == "ends":
        job.resume()
    else:
        job.parent().kill()
    wait_for(lambda: is_gone(job))
    time.sleep(1)  # For the node to find that it cannot say so.
    api.cluster.start_redis()
    serves_again(api)
    assert kernel_of(running.result()) == "k"


def test_requests_outlive_two_restarts_of_redis_with_old_data(api, background):
    running, _ = api.hold(lambda: background(api.compile, SLOW))
    api.cluster.redis.save()  # It knows of the first job alone.
    queued = background(api.compile, named("queued"))
    api.wait_for_load(1, 1)
    for _ in range(2):
        kill_family(api.cluster.broker)
        api.cluster.start_redis()
        time.sleep(1.5)
    api.cluster.forget_data()
    for job in api.jobs():
        job.resume()
    assert [kernel_of(running.result()), kernel_of(queued.result())] == ["k", "queued"]


def test_a_lost_message_is_replaced(api, background):
    client, _ = api.hold(lambda: api.send(ENDLESS))
    queued = background(api.compile)
    api.cluster.redis.delete(*wait_for(lambda: api.cluster.redis.keys("warpopt.*")))
    client.close()
    assert kernel_of(queued.result(8)) == "for_each"


def test_a_node_whose_workers_are_stuck_is_not_announced(api, background):
    (worker,) = api.workers()
    worker.suspend()
    queued = background(api.compile)
    api.wait_for_load(1, 0)
    time.sleep(0.5)  # For the node to hand it the message.
    api.cluster.expire_nodes()
    time.sleep(1.5)
    status = api.client.get("/readyz").status_code
    worker.resume()
    assert status == 503
    assert kernel_of(queued.result()) == "for_each"
    serves_again(api)


@pytest.fixture
def small_redis(api):
    redis = api.cluster.redis
    redis.config_set("maxmemory-policy", "volatile-lru")
    redis.config_set("maxmemory", "16mb")
    yield redis
    redis.config_set("maxmemory", 0)
    redis.delete("foreign")


def padded(name, size):
    return f"{named(name)}\n;{'x' * size}"


def test_a_small_redis_sheds_jobs_and_evicts_only_the_cache(api, background, small_redis):
    running, job = api.hold(lambda: background(api.compile, SLOW))
    for number in range(20):
        small_redis.set(f"warpopt:cache:{number}", bytes(1 << 20), ex=600)
    flood = [background(api.compile, padded(f"k{n}", 3 << 20)) for n in range(7)]
    wait_for(lambda: sum(reply.done() for reply in flood) >= 5)
    assert api.client.get("/readyz").is_success
    job.resume()
    assert kernel_of(running.result()) == "k"
    replies = sorted((reply.result() for reply in flood), key=lambda reply: reply.status_code)
    assert [reply.status_code for reply in replies] == [200] * 2 + [429] * 5
    assert "memory" in problem(replies[-1], 429, "queue-full")["detail"]


def test_a_job_that_can_never_fit_is_refused(api, small_redis):
    reply = api.compile(padded("k", 17 << 20))
    assert "room for 8.0 MiB" in problem(reply, 422, "invalid-request")["detail"]


def test_a_reply_gets_through_a_full_redis(api, background, small_redis):
    running, job = api.hold(lambda: background(api.compile, SLOW))
    small_redis.setrange("foreign", 17 << 20, "x")
    problem(api.compile(), 429, "queue-full")
    job.resume()
    assert kernel_of(running.result()) == "k"
    assert "full" in problem(api.client.get("/readyz"), 503, "no-worker")["detail"]


def test_a_job_can_beat_however_short_its_trials_are():
    beats = []
    run_job(Job(module=FUNCTOR), warpopt.Limits(), lambda: beats.append(1))
    assert beats


def test_a_damaged_entry_in_redis_is_a_miss(api):
    api.compile(cache=True)
    for key in api.cluster.redis.keys("warpopt:cache:*"):
        api.cluster.redis.set(key, b"damaged")
    assert [api.compile(cache=True).json()["cached"] for _ in range(2)] == [False, True]


def test_on_sigterm_a_node_finishes_its_job_and_leaves_the_queue_to_others(api, background):
    node = api.cluster.nodes[-1]
    running, job = api.hold(lambda: background(api.compile, SLOW))
    queued = background(api.compile, named("queued"))
    api.wait_for_load(1, 1)
    processes = family(node)
    node.terminate()
    wait_for(lambda: api.client.get("/readyz").status_code == 503)
    api.cluster.add_node()
    assert kernel_of(queued.result()) == "queued"
    job.resume()
    assert kernel_of(running.result()) == "k"
    assert node.wait(60) == 0
    wait_for(lambda: all(map(is_gone, processes)))
    assert all("event" in line for line in log_lines(api.cluster.log))


def test_a_node_of_another_version_takes_no_job(api, background, tmp_path):
    copy = shutil.copytree(Path(warpopt.__file__).parent, tmp_path / "warpopt")
    (copy / "newer.py").write_text("")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    ours = api.cluster.nodes[-1]
    api.cluster.add_node(env=os.environ | {"PYTHONPATH": path})
    kill_family(ours)
    queued = background(api.compile)
    api.wait_for_load(1, 0)
    api.cluster.expire_nodes()
    for reply in (api.compile(), queued.result()):
        assert "this version" in problem(reply, 503, "no-worker")["detail"]
    wait_for(lambda: not api.cluster.redis.keys("warpopt:ticket:*"))
