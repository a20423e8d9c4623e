"""Bodies that are packed, broken or too large. The server's limit is 1 MiB."""

import asyncio
import gzip
import json
import tracemalloc
from contextlib import closing
from http.client import HTTPConnection

import pytest
from starlette.exceptions import HTTPException

from tests.service.server import FUNCTOR, kernel_of, problem
from warpopt_service.api.body_limit import BodyLimit
from warpopt_service.api.budget import Budget
from warpopt_service.api.pace import Pace

BODY = json.dumps({"ir": FUNCTOR}).encode()
PACKED = gzip.compress(BODY, mtime=0)
ROUTES = ["/v1/compile", "/v1/compile/raw"]


def post(server, body, route="/v1/compile", encoding="gzip"):
    headers = {"content-type": "application/json", "content-encoding": encoding}
    return server.client.post(route, content=body, headers=headers)


def test_gzip_is_unpacked_up_to_the_limit(server):
    assert kernel_of(post(server, iter([PACKED[:5], PACKED[5:]]))) == "for_each"
    assert kernel_of(post(server, gzip.compress(BODY.ljust(1 << 20)))) == "for_each"
    problem(post(server, gzip.compress(BODY.ljust((1 << 20) + 1))), 413, "too-large")


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    "body",
    [BODY, b"", PACKED[:-4], PACKED + b"x", PACKED[:-8] + bytes(8)],
    ids=["plain", "empty", "cut", "trailing", "checksum"],
)
def test_bad_gzip(server, route, body):
    assert "gzip" in problem(post(server, body, route), 422, "invalid-request")["detail"]


def test_another_encoding(server):
    problem(post(server, BODY, encoding="br"), 415, "unknown-encoding")


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("is_chunked", [False, True])
def test_the_refusal_does_not_wait_for_the_end_of_the_body(server, route, is_chunked):
    with closing(HTTPConnection("127.0.0.1", server.client.base_url.port, timeout=60)) as client:
        client.putrequest("POST", route)
        if is_chunked:
            client.putheader("Transfer-Encoding", "chunked")
            client.endheaders(b"40000000\r\n" + bytes((1 << 20) + 1))
        else:
            client.putheader("Content-Length", 1 << 30)
            client.endheaders()
        assert client.getresponse().status == 413


def test_no_more_than_the_limit_is_ever_unpacked():
    packed = gzip.compress(bytes(64 << 20))

    async def receive():
        return {"type": "http.request", "body": packed}

    app = BodyLimit(lambda scope, receive, send: receive(), 1, Budget(512), Pace(30))
    scope = {"type": "http", "headers": [(b"content-encoding", b"gzip")]}
    tracemalloc.start()
    try:
        with pytest.raises(HTTPException, match="413"):
            asyncio.run(app(scope, receive, None))
        assert tracemalloc.get_traced_memory()[1] < 8 << 20
    finally:
        tracemalloc.stop()
