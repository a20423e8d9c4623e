"""The local pool replaces its workers, whatever has become of the machine."""

import asyncio
import errno
import shutil

import psutil
import pytest
from pebble import ProcessPool

from tests.service.server import ENDLESS, FUNCTOR, is_gone, kernel_of, serving, wait_for
from warpopt import Limits
from warpopt.job import Job
from warpopt_service.workers import local
from warpopt_service.workers.pool import NoWorkerError


def test_a_worker_is_replaced_after_tmpdir_is_removed(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("t")  # Short, since it holds a socket.
    monkeypatch.setenv("TMPDIR", str(folder))
    with serving("--workers", "1") as api:
        client, job = api.hold(lambda: api.send(ENDLESS))
        shutil.rmtree(folder)
        client.close()
        wait_for(lambda: is_gone(job))
        assert kernel_of(api.compile()) == "for_each"
        assert api.client.get("/readyz").is_success


def test_the_pool_is_ready_while_any_worker_can_start(monkeypatch):
    def no_room(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    async def is_ready():
        try:
            await pool.check()
        except NoWorkerError:
            return False
        return True

    async def until_ready_is(wanted):
        async with asyncio.timeout(20):
            while await is_ready() != wanted:
                await asyncio.sleep(0.02)

    async def compile_several():
        results = await asyncio.gather(*(pool.run(Job(module=FUNCTOR)) for _ in range(3)))
        assert [result.kernels[0].name for result in results] == ["for_each"] * 3

    async def story():
        await pool.start()
        try:
            children = psutil.Process().children()
            live = (each for each in children if not is_gone(each))
            (server,) = (each for each in live if "forkserver" in " ".join(each.cmdline()))
            first, second = server.children()
            monkeypatch.setattr(local, "ProcessPool", no_room)
            first.kill()
            await compile_several()
            assert await is_ready()

            second.kill()
            await until_ready_is(False)  # With no request to find it out.
            with pytest.raises(NoWorkerError, match="No space left"):
                await pool.run(Job(module=FUNCTOR))

            monkeypatch.setattr(local, "ProcessPool", ProcessPool)
            await until_ready_is(True)
            await compile_several()
            assert pool.load == (0, 0)
        finally:
            await pool.stop()

    pool = local.LocalPool(2, 8, 60, Limits())
    asyncio.run(story())
