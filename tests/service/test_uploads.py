"""Uploads that are many, slow or stalled, and the memory that they take."""

import asyncio
import gzip
import json
import select
import socket
import sys
import tracemalloc
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse

import httpx
import pytest

from tests.service.server import ENDLESS, FUNCTOR, problem, serving, wait_for
from warpopt.errors import InvalidIRError
from warpopt_service.api.app import create_app
from warpopt_service.settings import Settings

KIB, MIB = 1 << 10, 1 << 20
JSON = {"content-type": "application/json"}
GZIP = JSON | {"content-encoding": "gzip"}
ROUTES = ["/v1/compile", "/v1/compile/raw", "/report"]


def body_of(size, start=""):
    return json.dumps({"ir": start.ljust(size), "cache": False}).encode()


class Held:
    """An app whose jobs wait until `go` is set, and are then refused with 422."""

    def __init__(self, **settings):
        self.go, self.arrived = asyncio.Event(), asyncio.Event()
        transport = httpx.ASGITransport(create_app(self, Settings(**settings)))
        self.client = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")

    async def run(self, job):
        self.arrived.set()
        await self.go.wait()
        raise InvalidIRError("It arrived.")

    async def post(self, body, route=ROUTES[0], headers=JSON):
        return await asyncio.wait_for(self.client.post(route, content=body, headers=headers), 20)

    async def hold(self, *request):
        self.arrived.clear()
        reply = asyncio.create_task(self.post(*request))
        await asyncio.wait_for(self.arrived.wait(), 20)
        return reply


async def pieces(body, size, pause=0):
    for start in range(0, len(body), size):
        yield body[start : start + size]
        await asyncio.sleep(pause)


@pytest.fixture
def traced():
    tracemalloc.start()
    yield tracemalloc
    tracemalloc.stop()


@pytest.mark.parametrize("route", ROUTES)
def test_the_budget_counts_waiting_bodies_as_unpacked(route):
    async def scenario():
        app, request = Held(max_queue_mib=1), (gzip.compress(body_of(600 * KIB)), route, GZIP)
        first = await app.hold(*request)
        problem(await app.post(*request), 429, "queue-full")
        small = await app.hold(body_of(KIB), route)
        app.go.set()
        for reply in (await first, await small, await app.post(*request)):
            problem(reply, 422, "invalid-ir")

    asyncio.run(scenario())


def test_a_body_that_the_budget_could_never_hold_is_too_large():
    reply = asyncio.run(Held(max_queue_mib=1).post(body_of(MIB)))
    assert "--max-queue-mib" in problem(reply, 413, "too-large")["detail"]


def test_the_oldest_of_many_uploads_finishes():
    async def scenario():
        app = Held(max_queue_mib=1)
        app.go.set()
        uploads = [app.post(pieces(body_of(900 * KIB), 64 * KIB)) for _ in range(8)]
        return [reply.status_code for reply in await asyncio.gather(*uploads)]

    assert asyncio.run(scenario()) == [422] + [429] * 7


def test_text_that_widens_when_parsed_counts_at_that_size():
    async def scenario():
        app, body = Held(max_queue_mib=1), body_of(200 * KIB, "\N{ROCKET}")
        await app.hold(body)
        problem(await app.post(body), 429, "queue-full")

    asyncio.run(scenario())


def test_a_waiting_body_is_held_once(traced):
    async def scenario():
        app = Held()
        await app.hold(body_of(KIB))
        body, before = body_of(4 * MIB), traced.get_traced_memory()[0]
        await app.hold(pieces(body, 64 * KIB))
        assert traced.get_traced_memory()[0] - before < 5 * MIB

    asyncio.run(scenario())


@pytest.mark.parametrize(
    ("route", "fields", "status"),
    [
        ("/v1/compile", {"ir": "", "fp": [[]] * 500_000}, 413),
        ("/v1/compile", {"bitcode": "AA " * 700_001}, 422),
        ("/report", {"ir": "", "assume_text": "[" + "[]," * 700_000}, 422),
    ],
    ids=["values", "base64", "assume"],
)
def test_a_body_does_not_inflate_when_parsed(route, fields, status):
    async def scenario():
        app, body = Held(), json.dumps(fields).encode()
        await app.post(b"{}", route)
        tracemalloc.start()
        try:
            return (await app.post(body, route)).status_code, tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    answered, peak = asyncio.run(scenario())
    assert (answered, peak < 12 * MIB) == (status, True)


def test_commas_in_a_module_are_not_values():
    async def scenario():
        await Held().hold(body_of(0, '\\",[{' * 110_000))

    asyncio.run(scenario())


def test_a_trickle_is_cut_off_but_not_a_slow_link_or_a_long_compile():
    async def scenario():
        app, body = Held(max_read_seconds=1), body_of(12 * KIB)
        trickle = asyncio.create_task(app.post(pieces(body, 1, 0.05)))
        slow = await app.hold(pieces(body, KIB, 0.1))
        await asyncio.sleep(1.1)
        app.go.set()
        problem(await slow, 422, "invalid-ir")
        problem(await trickle, 408, "upload-timeout")

    asyncio.run(scenario())


@pytest.fixture(scope="module")
def small():
    with serving("--workers=1", "--max-queue-mib=64", "--max-read-seconds=1") as server:
        yield server


def begin(server, text):
    connection = socket.create_connection(("127.0.0.1", server.client.base_url.port), 10)
    connection.sendall(text.encode())
    return connection


def head(length):
    return f"POST /v1/compile/raw HTTP/1.1\r\nHost: a\r\nContent-Length: {length}\r\n\r\n"


def status_of(connection):
    with closing(HTTPResponse(connection)) as response:
        response.begin()
        response.read()
        return response.status


def test_stalled_connections_are_closed(small):
    with ExitStack() as stack:
        texts = "", head(9)[:-4], head(9) + "half"
        silent, in_headers, in_body = (stack.enter_context(begin(small, text)) for text in texts)
        assert status_of(in_body) == 408
        assert [each.recv(1) for each in (silent, in_headers, in_body)] == [b""] * 3


def test_a_refusal_comes_early_and_reaches_a_client_that_sends_on(small):
    port = small.client.base_url.port
    running, _ = small.hold(lambda: small.send(ENDLESS))
    with closing(running), closing(small.send(" " * (50 * MIB))):
        small.wait_for_load(1, 1)
        with begin(small, head(20 * MIB)) as early:
            assert status_of(early) == 429
        with closing(HTTPConnection("127.0.0.1", port, timeout=10)) as client:
            client.request("POST", ROUTES[1], bytes(20 * MIB), {"Connection": "close"})
            assert client.getresponse().status == 429
    small.wait_for_load(0, 0)
    assert small.metric("queue_bytes") == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other allocators keep what they will")
def test_memory_is_given_back(small):
    assert small.compile().is_success
    rest = small.process.memory_info().rss
    running, _ = small.hold(lambda: small.send(ENDLESS))
    with closing(running), ExitStack() as waiting:
        for _ in range(6):
            waiting.enter_context(closing(small.send(" " * (8 * MIB))))
        small.wait_for_load(6, 1)
    problem(small.compile(" " * (24 * MIB), emit=["nothing"]), 422, "invalid-request")
    problem(small.compile(FUNCTOR + " " * (24 * MIB), pipeline="no"), 422, "invalid-pipeline")
    wait_for(lambda: small.process.memory_info().rss < rest + 16 * MIB)


def test_uploads_do_not_hold_up_sigterm():
    with serving("--workers=1") as server, ExitStack() as stack:
        texts = head(9)[:-4], head(1 << 30), head(9) + "half"
        _, refused, stalled = (stack.enter_context(begin(server, text)) for text in texts)
        assert status_of(refused) == 413
        assert server.client.get("/healthz").is_success
        assert not select.select([stalled], [], [], 0)[0]
        server.process.terminate()
        assert status_of(stalled) == 503
        assert server.process.wait(10) == 0


def test_the_default_budget_has_room_for_the_largest_body():
    assert Settings(max_body_mib=1024).max_queue_mib == 1024
    assert Settings(max_body_mib=1024, max_queue_mib=8).max_queue_mib == 8
