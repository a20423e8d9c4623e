import pytest

pytest.register_assert_rewrite("tests.service.server")


@pytest.fixture(scope="session")
def server():
    from tests.service.server import serving

    with serving("--workers", "2", "--max-body-mib", "1") as running:
        yield running
