"""A cluster recovers by itself from the loss of any part."""

import base64
import json
import os
import shutil
from pathlib import Path

import pytest

import warpopt
from tests.service.cluster import clustering
from tests.service.server import (
    ABORTING,
    ENDLESS,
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
    assert len(json.loads(base64.b64decode(message["body"]))[0]) == 1
    assert ENDLESS in [order["job"]["ir"] for order in orders]
    assert kernel_of(queued.result()) == "for_each"


def test_a_job_whose_worker_is_killed_is_tried_only_once_more(api, background):
    doomed, job = api.hold(lambda: background(api.compile, ENDLESS))
    _, again = api.hold(job.parent().kill)
    again.parent().kill()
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
    ours, redis = api.cluster.nodes[-1], api.cluster.redis
    (presence,) = redis.keys("warpopt:present:*")
    api.cluster.add_node(env=os.environ | {"PYTHONPATH": path})
    kill_family(ours)
    redis.set(presence, 1)
    queued = background(api.compile)
    api.wait_for_load(1, 0)
    redis.delete(presence)  # As when it expires.
    for reply in (api.compile(), queued.result()):
        assert "this version" in problem(reply, 503, "no-worker")["detail"]
