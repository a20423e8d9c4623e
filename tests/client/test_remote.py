"""The commands against a service that is busy, down or not warpopt."""

import gzip
import json
import signal
import socket
import ssl
import subprocess
import sys
import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.client.command import call, environment, run
from tests.service.server import COMMAND, FUNCTOR, wait_for
from tests.support import need_program, output_of

pytestmark = pytest.mark.usefixtures("folder")

COMPILED = (200, {}, {"ptx": "from the mock", "versions": {}, "a_newer_field": 1})
SILENCE = None


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mock = self.server
        mock.path = self.path
        mock.requests.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        reply = mock.replies.pop(0) if mock.replies[1:] else mock.replies[0]
        if reply is SILENCE:
            mock.ended.wait()
            return
        status, headers, body = reply
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())


@pytest.fixture
def mock():
    """It gives its `replies` in turn, and then the last one again."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.replies, server.ended = [], [COMPILED], threading.Event()
        server.flag = f"--url=http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.ended.set()
        server.shutdown()


def test_the_flags_and_the_token_reach_the_service(mock):
    flags = ["--arch=sm_80", "--skip=sroa", "--no-cache"]
    done = call("compile", "k.ll", mock.flag, *flags, WARPOPT_TOKEN="s3cret\n")
    ((headers, body),) = mock.requests
    assert (done.stdout, headers["Authorization"]) == ("from the mock", "Bearer s3cret")
    wanted = {"ir": FUNCTOR, "arch": "sm_80", "skip": ["sroa"], "cache": False}
    assert wanted.items() <= json.loads(body).items()


def test_a_large_body_is_packed_and_the_service_unpacks_it(mock, url):
    large = FUNCTOR + "; padding\n" * 10_000
    call("compile", mock.flag, stdin=large)
    ((headers, body),) = mock.requests
    assert (headers["Content-Encoding"], json.loads(gzip.decompress(body))["ir"]) == ("gzip", large)
    assert ".entry for_each" in call("compile", "--url", url, stdin=large).stdout
    assert "over the limit" in call("compile", "--url", url, stdin=large * 11, status=1).stderr


def test_a_packed_answer_is_unpacked(mock):
    packed = gzip.compress(json.dumps(COMPILED[2]).encode())
    mock.replies = [(200, {"Content-Encoding": "gzip"}, packed)]
    assert call("compile", "k.ll", mock.flag).stdout == "from the mock"


@pytest.mark.parametrize("variable", ["http_proxy", "ALL_PROXY"])
def test_it_goes_through_a_proxy_unless_told_not_to(mock, url, variable):
    proxy = {variable: f"http://me:p%40ss@127.0.0.1:{mock.server_port}"}
    assert call("compile", "k.ll", "--url", url, **proxy).stdout == "from the mock"
    assert mock.path == f"{url.rstrip('/')}/v1/compile"
    assert mock.requests[0][0]["Proxy-Authorization"] == "Basic bWU6cEBzcw=="
    assert ".entry" in call("compile", "k.ll", "--url", url, no_proxy="127.0.0.1", **proxy).stdout


def test_tls_needs_a_certificate_that_is_trusted(mock):
    output_of(
        *(
            need_program("openssl"),
            "req",
            "-x509",
            "-newkey",
            "ed25519",
            "-nodes",
            "-subj",
            "/CN=a",
        ),
        *("-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "key.pem", "-out", "cert.pem"),
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert.pem", "key.pem")
    mock.get_request = lambda: (context.wrap_socket(mock.socket.accept()[0], True), ("", 0))
    flags = "k.ll", mock.flag.replace("http://", "https://me:pass@"), "--retries=0"
    assert "certificate verify failed" in call("compile", *flags, status=69).stderr
    assert call("compile", *flags, SSL_CERT_FILE="cert.pem").stdout == "from the mock"
    assert mock.requests[0][0]["Authorization"] == "Basic bWU6cGFzcw=="


def test_it_pauses_as_a_busy_service_asks(mock, folder):
    (folder / "pauses.py").write_text(
        "import sys, time\n"
        "from warpopt_service.cli import main\n"
        "time.sleep = lambda seconds: print(seconds, file=sys.stderr)\n"
        "sys.exit(main())\n"
    )
    asked = ["30", formatdate(time.time() + 86400, usegmt=True), "soon"]
    mock.replies[:0] = [(s, {"Retry-After": a}, {}) for s, a in zip((429, 503, 503), asked, strict=True)]  # fmt: skip
    command = [sys.executable, "pauses.py", "compile", "k.ll", mock.flag]
    done = subprocess.run(command, capture_output=True, text=True, env=environment())
    assert done.stdout == "from the mock"
    assert [int(float(pause)) for pause in done.stderr.split()] == [30, 120, 0]


@pytest.mark.parametrize(
    ("reply", "status", "tries", "said"),
    [
        ((429, {}, {}), 69, 2, "429 Too Many Requests"),
        ((408, {}, {}), 69, 2, "408 Request Timeout"),
        ((401, {}, {}), 77, 1, "wants a token. Set WARPOPT_TOKEN"),
        ((422, {}, {"type": "urn:warpopt:problem:newer", "detail": "No\x1b."}), 1, 1, "No\\x1b."),
        ((500, {}, {"type": "urn:warpopt:problem:internal-error", "detail": "Oh."}), 70, 1, "Oh."),
        ((307, {"Location": "/elsewhere"}, {}), 69, 1, "status 307"),
        ((200, {}, "<html>"), 69, 1, "is not warpopt's"),
        (SILENCE, 69, 1, "no answer in 1 s"),
    ],
)
def test_each_failure_has_its_exit_status(mock, reply, status, tries, said):
    mock.replies = [reply]
    timeout = 1 if reply is SILENCE else 60
    done = call("compile", "k.ll", mock.flag, "--retries=1", f"--timeout={timeout}", status=status)
    assert (said in done.stderr, len(mock.requests)) == (True, tries)


def test_an_outage_fails_or_compiles_here():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        flags = ["k.ll", f"--url=http://me:s3cret@127.0.0.1:{deaf.getsockname()[1]}", "--retries=0"]
        failed = call("compile", *flags, status=69)
        done = call("compile", *flags, WARPOPT_ON_OUTAGE="local")
    assert "s3cret" not in failed.stderr
    assert ".entry for_each" in done.stdout
    assert "warning: The service at" in done.stderr


def test_a_wrong_token_is_told_from_a_missing_one(mock):
    mock.replies = [(401, {}, {})]
    said = call("compile", "k.ll", mock.flag, WARPOPT_TOKEN="s3cret", status=77).stderr
    assert ("refused the token" in said, "s3cret" in said) == (True, False)


def test_a_refused_token_is_no_outage(mock):
    mock.replies = [(401, {}, {})]
    assert call("compile", "k.ll", mock.flag, "--on-outage=local", status=77).stdout == ""


def test_an_interrupt_does_not_wait_for_the_service(mock, folder):
    mock.replies = [SILENCE]
    (folder / "l.ll").write_text(FUNCTOR)
    process = subprocess.Popen(
        [COMMAND, "compile", "k.ll", "l.ll", mock.flag],
        env=environment(),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for(lambda: len(mock.requests) == 2)
    process.send_signal(signal.SIGINT)
    assert process.wait(20) == 130


@pytest.mark.parametrize("command", ["compile --html k.html", "check --baseline b.json --update"])
def test_with_a_url_it_loads_neither_llvm_nor_fastapi(mock, command):
    done = run(*command.split(), "k.ll", mock.flag, PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "urllib3" in loaded
    assert not loaded & {"llvmlite", "fastapi", "pydantic", "rich", "httpx"}
