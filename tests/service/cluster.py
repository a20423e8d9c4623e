"""A real Redis, real nodes, and an API before them."""

import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import psutil

from tests.service.server import COMMAND, Server, free_port, is_gone, kill_family, serving, wait_for
from tests.support import need, need_program


class Cluster:
    def __init__(self, folder, cleanup):
        import redis

        self._folder, self._cleanup, self._port = folder, cleanup, free_port()
        self.url = f"redis://127.0.0.1:{self._port}/0"
        self.redis = cleanup.enter_context(redis.Redis.from_url(self.url))
        self.nodes = []
        self.log = folder / "nodes.log"
        self.log.touch()
        self.start_redis()

    def _start(self, *command, **options):
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, cwd=self._folder, **options)
        self._cleanup.callback(kill_family, process)
        return process

    def start_redis(self):
        import redis

        def answers():
            with suppress(redis.ConnectionError):
                return self.redis.ping()

        flags = "--bind", "127.0.0.1", "--port", str(self._port), "--save", ""
        self.broker = self._start("redis-server", *flags)
        wait_for(answers)

    def forget_data(self):
        (self._folder / "dump.rdb").unlink()

    def expire_beats(self):
        """As after 10 s of silence from every worker."""
        for key in self.redis.keys("warpopt:ticket:*:state"):
            self.redis.hset(key, "alive", 0)

    def expire_nodes(self):
        """As after 10 s. Those that live announce themselves again."""
        self.redis.delete("warpopt:nodes")

    def add_node(self, workers=1, env=None):
        def ready():
            return self.log.read_text().count('"event": "ready"')

        before, flags = ready(), ("--broker", self.url, "--workers", str(workers))
        with self.log.open("a") as log:
            self.nodes.append(self._start(COMMAND, "worker", *flags, stderr=log, env=env))
        wait_for(lambda: ready() > before)
        return self.nodes[-1]

    @contextmanager
    def serving(self, *flags):
        with serving("--broker", self.url, *flags) as api:
            yield ClusterServer(api.process, api.client, self)


@dataclass
class ClusterServer(Server):
    cluster: Cluster

    def workers(self):
        nodes = (node for node in self.cluster.nodes if not is_gone(node))
        return [worker for node in nodes for worker in node.children()]


@contextmanager
def clustering():
    need_program("redis-server")
    need(find_spec("celery"), "Celery (the `cluster` extra)")
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
        yield Cluster(Path(folder), cleanup)
