"""Metrics and logs."""

import json
import subprocess
import sys

import pytest

from tests.service.server import ABORTING, log_lines, named, wait_for

# A service whose compiler fails with a message that quotes the module.
FAULTY = """
import asyncio, sys, warnings, httpx
from warpopt import Limits
from warpopt.runner import run_job
from warpopt_service import logs
from warpopt_service.api.app import create_app
from warpopt_service.settings import Settings

def fail(job, *_):
    raise KeyError(job.module)

class Pool:
    async def run(self, job):
        return run_job(job, Limits()) if sys.argv[1] == "compiler" else fail(job)

sys.modules["warpopt.runner"].compile_job = fail
logs.configure()
warnings.warn("a library's warning")
client = httpx.AsyncClient(transport=httpx.ASGITransport(create_app(Pool(), Settings())))
body, headers = {"ir": sys.stdin.read()}, {"x-request-id": "mine"}
asyncio.run(client.post("http://127.0.0.1/v1/compile", json=body, headers=headers))
"""


def test_metrics_count_latency_the_cache_and_time_by_pass(server):
    def figures():
        return [
            server.metric("request_seconds_count", route="/v1/compile", status="200"),
            server.metric("cache_total", result="miss"),
            server.metric("cache_total", result="hit"),
            server.metric("jobs_total", outcome="ok"),
            server.metric("pass_seconds_total", **{"pass": "default<O3>"}),
        ]

    before = figures()
    replies = [server.compile(named("counted"), cache=True).json() for _ in range(3)]
    ms = sum(step["ms"] for step in replies[0]["passes"] if step["name"] == "default<O3>")
    assert ms > 0
    gains = [now - then for now, then in zip(figures(), before, strict=True)]
    assert gains == pytest.approx([3, 1, 2, 1, ms / 1000])


def test_no_label_holds_a_clients_text(server):
    step = next(each for each in server.client.get("/v1/passes").json() if each["options"])
    assert server.compile(pipeline=f"{step['name']}<{min(step['options'])}=7331>").is_success
    server.client.get("/7331")
    assert [each.labels for each in server.samples() if "7331" in str(each.labels)] == []


def test_logs_are_json_with_the_request_id_and_no_ir(server, server_log):
    modules = [named("private"), ABORTING.replace("for_each", "private"), "define @private"]
    for reply in [server.compile(ir, pipeline="verify") for ir in modules]:
        request_id = reply.headers["x-request-id"]
        wait_for(lambda wanted=request_id: wanted in server_log.read_text())
        (line,) = [each for each in log_lines(server_log) if each.get("request_id") == request_id]
        assert (line["route"], line["status"]) == ("/v1/compile", reply.status_code)
    assert "private" not in server_log.read_text()


@pytest.mark.parametrize(("given", "is_kept"), [("build-7.a", True), ('a "b"', False)])
def test_a_client_may_choose_a_plain_request_id(server, given, is_kept):
    reply = server.client.get("/healthz", headers={"x-request-id": given})
    assert (reply.headers["x-request-id"] == given) == is_kept


@pytest.mark.parametrize("where", ["compiler", "service"])
def test_an_internal_error_is_logged_with_its_traceback_and_no_ir(where):
    command = [sys.executable, "-c", FAULTY, where]
    log = subprocess.run(
        command, input="@private", capture_output=True, text=True, check=True
    ).stderr
    (fault,) = [line for line in map(json.loads, log.splitlines()) if line["level"] == "error"]
    assert fault["request_id"] == "mine"
    assert "in fail" in fault["traceback"]
    assert "private" not in log
