from concurrent.futures import ThreadPoolExecutor

import pytest

pytest.register_assert_rewrite("tests.service.server")


@pytest.fixture(scope="session")
def server_log(tmp_path_factory):
    return tmp_path_factory.mktemp("server") / "log"


@pytest.fixture(scope="session")
def server(server_log):
    from tests.service.server import serving

    flags = "--workers", "2", "--max-body-mib", "1"
    with server_log.open("a") as log, serving(*flags, log=log) as running:
        yield running


@pytest.fixture
def background():
    threads = ThreadPoolExecutor(8)
    yield threads.submit
    threads.shutdown(wait=False)
