"""Every connection goes to the Redis that was named, and to no other."""

import asyncio
import socketserver
import subprocess
import threading
from importlib.util import find_spec

import psutil
import pytest

from tests.service.server import COMMAND, free_port, kill_family, wait_for
from tests.support import need, need_program
from warpopt import Limits
from warpopt_service.workers.pool import NoWorkerError


@pytest.fixture(autouse=True)
def broker():
    need(find_spec("celery"), "Celery (the `cluster` extra)")
    from warpopt_service.workers import broker

    return broker


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    """The port of a Redis whose certificate is for localhost alone, and the file of its CA."""
    need_program("redis-server")
    need_program("openssl")
    folder, port = tmp_path_factory.mktemp("tls"), free_port()
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out ca "
        "-subj /CN=test -addext subjectAltName=DNS:localhost"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    serve = (
        f"redis-server --bind 127.0.0.1 --port 0 --tls-port {port} --tls-cert-file ca "
        "--tls-key-file key --tls-auth-clients no --logfile log"
    )
    (folder / "log").touch()
    process = psutil.Popen(serve.split(), cwd=folder)
    try:
        wait_for(lambda: "Ready to accept" in (folder / "log").read_text())
        yield port, folder / "ca"
    finally:
        kill_family(process)


def why_unready(url):
    from warpopt_service.workers.cluster import ClusterPool

    async def check():
        pool = ClusterPool(url, 1, 1, Limits())
        await pool.start()
        try:
            await pool.check()
        finally:
            await pool.stop()

    with pytest.raises(NoWorkerError) as raised:
        asyncio.run(check())
    return raised.value.message


def count_messages(broker, url):
    with broker.make_celery(url).connection_for_write() as connection:
        return connection.channel().queue_declare("some").message_count


def test_tls_works_with_a_named_ca(broker, tls):
    url = "rediss://localhost:{}/0?ssl_ca_certs={}".format(*tls)
    assert count_messages(broker, url) == 0
    assert broker.connect(url).ping()
    assert "No worker" in why_unready(url)


@pytest.mark.parametrize("form", ["localhost:{}/0", "127.0.0.1:{}/0?ssl_ca_certs={}"])
def test_tls_refuses_an_unknown_ca_or_another_host(broker, tls, form):
    from warpopt_service.cache.redis import RedisStore

    url = "rediss://" + form.format(*tls)
    with pytest.raises(Exception, match="CERTIFICATE_VERIFY_FAILED"):
        count_messages(broker, url)
    with pytest.raises(Exception, match="CERTIFICATE_VERIFY_FAILED"):
        RedisStore(url).get("key")
    assert "certificate" in why_unready(url)


@pytest.mark.parametrize("name", ["URL", "READ_URL", "WRITE_URL"])
def test_no_variable_overrides_the_broker(broker, monkeypatch, name):
    port = free_port()
    monkeypatch.setenv(f"CELERY_BROKER_{name}", f"redis://127.0.0.1:{port}/1")
    app = broker.make_celery(f"redis://127.0.0.1:{port}/0")
    assert app.connection_for_read().virtual_host == app.connection_for_write().virtual_host == "0"


class OldRedis(socketserver.StreamRequestHandler):
    def handle(self):
        while header := self.rfile.readline():
            command = [self.rfile.readline().strip() for _ in range(2 * int(header[1:]))][1]
            is_info = command == b"INFO"
            self.wfile.write(b"+redis_version:6.0.16\r\n" if is_info else b"-ERR unknown\r\n")


def test_an_old_redis_is_named():
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), OldRedis) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"redis://127.0.0.1:{server.server_address[1]}/0"
        try:
            detail = why_unready(url)
            command = [COMMAND, "worker", "--broker", url]
            node = subprocess.run(command, capture_output=True, text=True, timeout=60)
        finally:
            server.shutdown()
    assert detail == "The broker is Redis 6.0.16, and warpopt needs 6.2 or later."
    assert node.returncode == 1
    assert detail in node.stderr
