import gc
from importlib import import_module

import pytest
from hypothesis import settings

from warpopt.runner import warm_up

pytest.register_assert_rewrite("tests.support")

# The same examples on every run, and no deadline: a busy machine must not fail a test.
settings.register_profile("repeatable", derandomize=True, database=None, deadline=None)
settings.load_profile("repeatable")

# Each file runs whole in one worker. These start first, so that no worker ends long after the rest.
# The service's tests mostly wait, and so go well beside the others.
_LONGEST_FILES = (
    "tests/test_cases.py",
    "tests/test_corpus.py",
    "tests/service/test_pools.py",
    "tests/service/test_cluster.py",
    "tests/passes/test_passes.py",
    "tests/test_openmp.py",
    "tests/client/test_launch_nvcc.py",
    "tests/client/test_launch.py",
    "tests/fuzz/test_generated.py",
    "tests/bench/test_gpu_ptx.py",
    "tests/hosts/test_libraries.py",
    "tests/page/test_browser.py",
    "tests/simulator/test_corpus_kernels.py",
    "tests/test_openmp_link.py",
    "tests/verification/test_broken_passes.py",
    "tests/simulator/test_openmp_verdicts.py",
)


def pytest_collection_modifyitems(items):
    ranks = {name: rank for rank, name in enumerate(_LONGEST_FILES)}
    items.sort(key=lambda item: ranks.get(item.nodeid.partition("::")[0], len(ranks)))


@pytest.fixture(scope="session", autouse=True)
def _warm_process():
    """Each compile is a fork of this process, which would otherwise start cold every time."""
    warm_up()
    import_module("cuda.pathfinder")
    gc.freeze()  # Else each full collection walks all that the tests have imported.
    gc.set_threshold(50_000)  # The simulator makes many objects, and few cycles.
