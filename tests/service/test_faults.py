"""Faults of the local pool, and of the API itself."""

import asyncio
import signal
import subprocess
import sys

import httpx
import pytest

from tests.service.server import COMMAND, ENDLESS, FUNCTOR, is_gone, problem, wait_for
from warpopt import InternalError, Limits
from warpopt_service.api.app import create_app
from warpopt_service.settings import Settings
from warpopt_service.workers.local import LocalPool


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the job runs on to its time limit")
@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM])
def test_a_killed_worker_takes_its_job_along_and_is_replaced(server, background, number):
    stuck, job = server.hold(lambda: background(server.compile, ENDLESS))
    job.parent().send_signal(number)
    problem(stuck.result(), 503, "job-killed")
    assert server.compile().is_success
    wait_for(lambda: is_gone(job))


def test_workers_killed_while_idle_cost_no_request(server):
    for worker in server.workers():
        worker.kill()
        wait_for(lambda worker=worker: is_gone(worker))
    assert server.compile().is_success


def test_a_killed_fork_server_is_replaced(server):
    workers = server.workers()
    workers[0].parent().kill()
    wait_for(lambda: server.compile().is_success and server.workers())
    assert wait_for(lambda: all(map(is_gone, workers)))


def test_more_requests_than_workers_each_get_their_own_answer(server, background):
    names = [f"kernel{n}" for n in range(8)]
    replies = [background(server.compile, FUNCTOR.replace("for_each", name)) for name in names]
    assert [reply.result().json()["kernels"][0]["name"] for reply in replies] == names


def ask(pool, method, route):
    """One request to an app on this pool, which is never started."""
    transport = httpx.ASGITransport(create_app(pool, Settings()), raise_app_exceptions=False)
    client = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")
    return asyncio.run(client.request(method, route, json={"ir": FUNCTOR}))


def test_a_pool_that_has_not_started_is_not_ready():
    pool = LocalPool(1, 0, 1, Limits())
    problem(ask(pool, "GET", "/readyz"), 503, "no-worker")
    problem(ask(pool, "POST", "/v1/compile"), 503, "no-worker")


@pytest.mark.parametrize("fault", [InternalError("sroa failed"), KeyError("secret")])
def test_only_a_fault_of_ours_is_a_500(fault):
    class Broken:
        async def run(self, job):
            raise fault

    response = ask(Broken(), "POST", "/v1/compile")
    assert "secret" not in problem(response, 500, "internal-error")["detail"]


def test_a_bad_setting_is_named():
    done = subprocess.run([COMMAND, "serve"], env={"WARPOPT_WORKERS": "0"}, capture_output=True)
    assert done.returncode == 2
    assert b"--workers or WARPOPT_WORKERS" in done.stderr
