"""A crash, a hang or an overrun costs that request alone."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.service.server import COMMAND, ENDLESS, FUNCTOR, is_gone, problem, serving, wait_for
from warpopt import InternalError, Limits
from warpopt_service.api.app import create_app
from warpopt_service.settings import Settings
from warpopt_service.workers.local import LocalPool


@pytest.fixture
def background():
    with ThreadPoolExecutor() as threads:
        yield threads.submit


def test_an_abort_in_llvm(server):
    sine = FUNCTOR.replace("load float, ptr %entry", "call float @llvm.sin.f32(float undef)")
    body = problem(server.compile(sine, pipeline="verify"), 422, "backend-error")
    assert body["pass"] == "codegen"
    assert server.compile().is_success


def test_a_hang():
    with serving("--workers", "1", "--max-seconds", "2") as server:
        assert "2 s" in problem(server.compile(ENDLESS), 422, "time-limit")["detail"]
        assert server.compile().is_success


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory limit")
def test_too_much_memory():
    with serving("--workers", "1", "--max-memory-mib", "64") as server:
        assert "64 MiB" in problem(server.compile(ENDLESS), 422, "memory-limit")["detail"]
        assert server.compile().is_success


def test_a_killed_job(server, background):
    stuck = background(server.compile, ENDLESS)
    (job,) = wait_for(server.jobs)
    assert server.compile().is_success
    job.kill()
    problem(stuck.result(), 503, "job-killed")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the job runs on to its time limit")
def test_a_killed_worker_takes_its_job_along_and_is_replaced(server, background):
    stuck = background(server.compile, ENDLESS)
    (job,) = wait_for(server.jobs)
    job.parent().kill()
    problem(stuck.result(), 503, "job-killed")
    assert server.compile().is_success
    wait_for(lambda: is_gone(job))


def test_workers_killed_while_idle_cost_no_request(server):
    for worker in server.workers():
        worker.kill()
        wait_for(lambda worker=worker: is_gone(worker))
    assert server.compile().is_success


def test_a_full_queue_sheds_and_health_still_answers(background):
    with serving("--workers", "1", "--max-queue", "0") as server:
        stuck = background(server.compile, ENDLESS)
        (job,) = wait_for(server.jobs)
        problem(server.compile(), 429, "queue-full")
        assert server.client.get("/healthz").is_success
        job.kill()
        stuck.result()
        assert server.compile().is_success


def test_more_requests_than_workers_each_get_their_own_answer(server, background):
    names = [f"kernel{n}" for n in range(8)]
    replies = [background(server.compile, FUNCTOR.replace("for_each", name)) for name in names]
    assert [reply.result().json()["kernels"][0]["name"] for reply in replies] == names


def test_sigterm_leaves_no_process():
    with serving("--workers", "2") as server:
        family = [server.process, *server.process.children(recursive=True)]
        assert len(family) > 3
        server.process.terminate()
        wait_for(lambda: all(map(is_gone, family)))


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
