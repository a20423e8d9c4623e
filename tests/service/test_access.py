"""Tokens, and where the service may listen without one."""

import pytest

from tests.service.server import FUNCTOR, kernel_of, problem, serving
from warpopt_service.settings import Settings, read_settings

PRIVATE = [
    "POST /v1/compile",
    "POST /v1/compile/raw",
    "GET /v1/passes",
    "GET /v1/targets",
    "GET /metrics",
]


@pytest.fixture(scope="module")
def client():
    with serving("--workers", "1", "--token", "first, second") as server:
        yield server.client


@pytest.mark.parametrize("given", ["Bearer first", "Bearer second", "bearer  first"])
def test_each_token_admits(client, given):
    reply = client.post("/v1/compile", json={"ir": FUNCTOR}, headers={"authorization": given})
    assert kernel_of(reply) == "for_each"


@pytest.mark.parametrize(
    "given",
    [None, "Bearer", "Bearer firs", "Bearer first, second", "Basic first", "first", b"Bearer \xff"],
)
def test_a_wrong_or_missing_token_is_refused(client, given):
    for route in PRIVATE:
        reply = client.request(*route.split(), headers={"authorization": given} if given else {})
        title = problem(reply, 401, "unauthorized")["title"]
        is_missing = given in (None, "Bearer", "Basic first", "first")
        assert title == ("A token is needed" if is_missing else "The token is wrong")
        assert reply.headers["www-authenticate"] == "Bearer"


@pytest.mark.parametrize("route", ["/healthz", "/readyz", "/docs", "/openapi.json"])
def test_open_routes(client, route):
    assert client.get(route).status_code == 200


def test_swagger_asks_for_a_token_exactly_where_one_is_needed(client):
    schema = client.get("/openapi.json").json()
    ((name, scheme),) = schema["components"]["securitySchemes"].items()
    assert scheme == {"type": "http", "scheme": "bearer"}
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            is_refused = client.request(method, path).status_code == 401
            assert operation.get("security") == ([{name: []}] if is_refused else None), path


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_beyond_loopback_needs_a_token_or_no_auth(host, capsys, monkeypatch):
    def read(*flags):
        return read_settings(Settings, "serve", ["--host", host, *flags])

    monkeypatch.delenv("WARPOPT_TOKEN", raising=False)
    for flags in ([], ["--token", " "], ["--token", ","]):
        with pytest.raises(SystemExit):
            read(*flags)
        assert "WARPOPT_TOKEN" in capsys.readouterr().err
    assert read("--no-auth").tokens == []
    monkeypatch.setenv("WARPOPT_TOKEN", "a,b")
    assert read().tokens == ["a", "b"]


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "localhost"])
def test_loopback_needs_neither(host):
    assert read_settings(Settings, "serve", ["--host", host]).host == host
