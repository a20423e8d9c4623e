"""A real `warpopt serve`, on a free port."""

import json
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families

from warpopt_service.api import examples

COMMAND = str(Path(sys.executable).with_name("warpopt"))
FUNCTOR = examples.REQUESTS["functor"]["value"]["ir"]

# Legalizing this multiplication takes LLVM minutes and gigabytes.
ENDLESS = """
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k(ptr %p) "target-cpu"="sm_90" {
  %a = load i65536, ptr %p
  %b = mul i65536 %a, %a
  store i65536 %b, ptr %p
  ret void
}
"""
SLOW = ENDLESS.replace("i65536", "i2048")  # It ends, but lasts long enough to be caught running.
ABORTING = FUNCTOR.replace("load float, ptr %entry", "call float @llvm.sin.f32(float undef)")


@dataclass
class Server:
    process: psutil.Popen
    client: httpx.Client

    def compile(self, ir=FUNCTOR, **fields):
        return self.client.post("/v1/compile", json={"ir": ir, "cache": False} | fields)

    def workers(self):
        return descendants(self.process, 2)  # The server forks them through a fork server.

    def jobs(self):
        return [job for worker in self.workers() for job in worker.children()]

    def hold(self, start):
        """Start a request, and suspend its job. Gives what `start` gave, and the job."""
        earlier = wait_for(lambda: [self.jobs()])[0]
        started = start()
        (job,) = wait_for(lambda: [job for job in self.jobs() if job not in earlier])
        job.suspend()
        return started, job

    def send(self, ir, **fields):
        """A request whose client leaves when the returned connection is closed."""
        connection = HTTPConnection("127.0.0.1", self.client.base_url.port)
        body = json.dumps({"ir": ir, "cache": False} | fields)
        connection.request("POST", "/v1/compile", body, {"Content-Type": "application/json"})
        return connection

    def samples(self):
        families = text_string_to_metric_families(self.client.get("/metrics").text)
        return [sample for family in families for sample in family.samples]

    def metric(self, name, **labels):
        named = (each for each in self.samples() if each.name == f"warpopt_{name}")
        return sum(each.value for each in named if labels.items() <= each.labels.items())

    def wait_for_load(self, waiting, running):
        load = [waiting, running]
        wait_for(lambda: [self.metric("queue_length"), self.metric("jobs_running")] == load)


def descendants(process, depth):
    generation = [process]
    for _ in range(depth):
        generation = [child for parent in generation for child in parent.children()]
    return generation


def family(process):
    return [process, *process.children(recursive=True)]


def kill_family(process):
    with suppress(psutil.NoSuchProcess):
        for each in family(process):
            with suppress(psutil.NoSuchProcess):
                each.kill()
    process.wait()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def named(name):
    """A module of its own, whose reply `kernel_of` tells from any other."""
    return FUNCTOR.replace("for_each", name)


def kernel_of(response):
    assert response.status_code == 200, response.text
    return response.json()["kernels"][0]["name"]


def log_lines(path):
    return [json.loads(line) for line in path.read_text().split("\n")[:-1]]


def wait_for(condition):
    """The condition's first true value."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError, psutil.NoSuchProcess):
            if value := condition():
                return value
        time.sleep(0.02)
    raise TimeoutError("the condition never came true")


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def serving(*flags, log=None):
    port = free_port()
    cache = tempfile.TemporaryDirectory()  # Never the user's own.
    command = [COMMAND, "serve", "--port", str(port), "--cache-dir", cache.name, *flags]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=log)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=90, trust_env=False) as http:
            wait_for(lambda: http.get("/readyz").is_success)
            yield Server(process, http)
    finally:
        kill_family(process)
        cache.cleanup()


def problem(response, status, name):
    """The body of a reply that must be this problem."""
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    body = response.json()
    assert (body["type"], body["status"]) == (f"urn:warpopt:problem:{name}", status)
    assert ("retry-after" in response.headers) == (status in (429, 503))
    return body
