"""Real numba-cuda and Triton, each in one process of its own: this one holds our LLVM, and forks."""

import os
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

import pytest

import warpopt.numba
import warpopt.triton
from tests.support import TESTS, need, need_nvdisasm, output_of


@pytest.mark.parametrize(("extra", "package"), [("numba", "numba-cuda"), ("triton", "triton")])
def test_in_a_host(extra, package, tmp_path):
    need(any(distributions(name=package)), f"the `{extra}` extra")
    need_nvdisasm()
    settings = ("WARPOPT_", "NUMBA_", "TRITON_", "PYTEST_")
    environment = {k: v for k, v in os.environ.items() if not k.startswith(settings)} | {
        f"{extra.upper()}_CACHE_DIR": str(tmp_path / "cache"),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    tests = Path(__file__).with_name(f"in_{extra}.py")
    flags = "--noconftest", "-p", "no:cacheprovider", f"--basetemp={tmp_path / 'tests'}"
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *flags, tests],
        cwd=TESTS.parent,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stdout


def test_the_public_names():
    assert warpopt.numba.__all__ == ["FallbackWarning", "assume", "install", "uninstall"]
    assert warpopt.triton.__all__ == ["FallbackWarning", "install", "uninstall"]


def test_importing_loads_no_library_no_llvm_and_no_service():
    script = (
        "import sys, warpopt.numba, warpopt.triton; warpopt.numba.uninstall(); print(*sys.modules)"
    )
    loaded = output_of(sys.executable, "-c", script).split()
    assert "warpopt.triton" in loaded
    assert {"numba", "triton", "llvmlite", "warpopt_service"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    ("promises", "message"),
    [
        ({"arguments": {"ot": {}}}, "`ot` of kernel: there is no such parameter.* out"),
        ({"arguments": {"out": {"disjiont": True}}}, "unknown promise 'disjiont'.* disjoint"),
        ({"arguments": {"out": "disjoint"}}, "`out` of kernel: write a dict"),
        ({"arguments": ["out"]}, "takes promises by name"),
        ({"arguments": {"out": {"align": 3}}}, "`out` of kernel: `align` must be a power of two"),
        ({"arguments": {"out": {"max_size": 1e6}}}, "`max_size` must be an integer"),
        ({"arguments": {"out": {"contiguous": "C"}}}, "`contiguous` must be True or False"),
        ({"arguments": {"n": {"range": (4, 1)}}}, "`n` of kernel: `range` is empty"),
        ({"block": (64, 64)}, "'kernel': `block` must have at most 1024 threads"),
    ],
)
def test_a_malformed_promise_is_refused_where_it_is_made(promises, message):
    def kernel(out, n):
        pass

    with pytest.raises(warpopt.InputError, match=message):
        warpopt.numba.assume(**promises)(kernel)
