"""The helper process, through all that can happen to it and to its host."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import psutil
import pytest

from warpopt.hosts.helper import Helper, NotServedError
from warpopt.hosts.session import Session
from warpopt.job import Job


class Echo(BaseHTTPRequestHandler):
    """A service whose PTX is the token and the module. It spares each helper the start of LLVM."""

    def do_POST(self):
        job = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if job["ir"] == "interrupt":
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        elif job["ir"] == "kill":
            os.kill(self.server.victim(), signal.SIGKILL)
        if job["ir"] in ("interrupt", "kill"):
            self.rfile.read()  # Until the helper is gone.
            return
        ptx = f"{self.headers['Authorization']}: {job['ir']}"
        reply = {"ptx": ptx, "versions": {}, "passes": [], "remarks": [], "kernels": []}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def service():
    with HTTPServer(("127.0.0.1", 0), Echo) as server:
        server.environment = os.environ | {
            "WARPOPT_URL": f"http://127.0.0.1:{server.server_port}",
            "WARPOPT_TOKEN": "sesame",
            "no_proxy": "*",
        }
        thread = threading.Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        yield server
        server.shutdown()
        thread.join()


@pytest.fixture(scope="module")
def helper(service):
    with closing(Helper(service.environment)) as helper:
        yield helper


def echo(helper, text):
    return helper.compile(Job(module=text)).ptx.removeprefix("Bearer sesame: ")


def pid(helper):
    return helper._running[0].pid


def test_threads_get_their_own_answers_from_one_process(helper):
    assert helper.compile(Job(module="first")).ptx == "Bearer sesame: first"
    before, texts = pid(helper), [str(number) for number in range(16)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda text: echo(helper, text), texts)) == texts
    assert pid(helper) == before
    assert os.getsid(before) != os.getsid(0)  # Out of reach of the terminal's Ctrl-C.


def test_a_dead_helper_is_replaced(helper):
    echo(helper, "start")
    os.kill(pid(helper), signal.SIGKILL)
    assert echo(helper, "again") == "again"


def test_an_interrupted_job_does_not_answer_the_next(helper):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            echo(helper, "interrupt")
    finally:
        signal.signal(signal.SIGINT, before)
    assert echo(helper, "next") == "next"


def test_a_job_that_always_kills_the_helper_is_not_served(helper, service):
    service.victim = lambda: pid(helper)
    with pytest.raises(NotServedError, match="gave no answer"):
        echo(helper, "kill")


HOST = """
import os, sys
from warpopt.hosts.helper import Helper
from warpopt.job import Job

def report():
    helper.compile(Job(module="hello"))
    print(helper._running[0].pid, flush=True)

helper = Helper(os.environ)
report()
reported, reporting = os.pipe()
if os.fork() == 0:
    report()
    os.write(reporting, b".")
    sys.stdin.read()
else:
    os.read(reported, 1)
    helper.compile(Job(module="kill"))
"""


def has_ended(process):
    """An orphan stays a zombie in a container that has no init."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_fork_has_its_own_helper_and_each_ends_with_its_host(service):
    command, pipe = [sys.executable, "-c", HOST], subprocess.PIPE
    may_kill = threading.Event()
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=service.environment) as host:
        service.victim = lambda: may_kill.wait() and host.pid
        try:
            first, second = (psutil.Process(int(host.stdout.readline())) for _ in range(2))
        finally:
            may_kill.set()
        assert host.wait() == -signal.SIGKILL  # In the middle of a job, while its fork lives on.
        deadline = time.monotonic() + 30
        while not has_ended(first):
            assert time.monotonic() < deadline
            time.sleep(0.01)
        assert not has_ended(second)
        host.stdin.close()
        host.stdout.read()
        assert has_ended(second)


def test_a_malformed_url_is_named():
    helper = Helper(os.environ | {"WARPOPT_URL": "localhost"})
    with closing(helper), pytest.raises(NotServedError, match=r"WARPOPT_URL .* http://host:port"):
        echo(helper, "")


def test_the_cache_key_holds_the_url_and_the_remarks(monkeypatch):
    monkeypatch.delenv("WARPOPT_URL", raising=False)
    keys = [Session("none").key, Session("none").key, Session("all").key]
    monkeypatch.setenv("WARPOPT_URL", "http://127.0.0.1:1")
    assert keys[0] == keys[1]
    assert len({*keys, Session("none").key}) == 3
