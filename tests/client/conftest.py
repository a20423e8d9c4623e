import pytest

from tests.service.server import FUNCTOR, serving

pytest.register_assert_rewrite("tests.client.command")


@pytest.fixture(scope="session")
def url():
    with serving("--workers", "2", "--max-body-mib", "1") as server:
        yield str(server.client.base_url)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, which holds k.ll."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "k.ll").write_text(FUNCTOR)
    return tmp_path
