"""A real `warpopt serve`, on a free port."""

import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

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


@dataclass
class Server:
    process: psutil.Popen
    client: httpx.Client

    def compile(self, ir=FUNCTOR, **fields):
        return self.client.post("/v1/compile", json={"ir": ir, "cache": False} | fields)

    def _descendants(self, depth):
        generation = [self.process]
        for _ in range(depth):
            generation = [child for parent in generation for child in parent.children()]
        return generation

    def workers(self):
        return self._descendants(2)  # The server forks them through a fork server.

    def jobs(self):
        return self._descendants(3)


def wait_for(condition):
    """The condition's first true value."""
    for _ in range(3000):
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
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    cache = tempfile.TemporaryDirectory()  # Never the user's own.
    command = [COMMAND, "serve", "--port", str(port), "--cache-dir", cache.name, *flags]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=log)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=90, trust_env=False) as http:
            wait_for(lambda: http.get("/readyz").is_success)
            yield Server(process, http)
    finally:
        with suppress(psutil.NoSuchProcess):
            for each in (process, *process.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    each.kill()
        process.wait()
        cache.cleanup()


def problem(response, status, name):
    """The body of a reply that must be this problem."""
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    body = response.json()
    assert (body["type"], body["status"]) == (f"urn:warpopt:problem:{name}", status)
    assert ("retry-after" in response.headers) == (status in (429, 503))
    return body
