"""The library's surface, which is a promise to its users."""

import subprocess
import sys

import pytest

import warpopt
from warpopt import errors


def test_the_public_names():
    assert warpopt.__all__ == [
        "InputError",
        "InternalError",
        "Kernel",
        "Limits",
        "Location",
        "PassReport",
        "Remark",
        "Result",
        "Verification",
        "WarpoptError",
        "__version__",
        "compile",
    ]
    assert all(hasattr(warpopt, name) for name in warpopt.__all__)


def test_importing_loads_neither_llvm_nor_the_service():
    script = "import sys, warpopt; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "warpopt" in loaded
    assert {"llvmlite", "warpopt_service", "fastapi"}.isdisjoint(loaded)


def test_error_slugs_are_stable():
    ours = (e for e in errors.InputError.__subclasses__() if e.__module__ == errors.__name__)
    assert {error.slug for error in ours} == {
        "backend-error",
        "invalid-ir",
        "invalid-pipeline",
        "invalid-request",
        "invalid-target",
        "memory-limit",
        "missing-tool",
        "time-limit",
    }


@pytest.mark.parametrize("modules", [{}, {"ir": "", "bitcode": b""}], ids=["neither", "both"])
def test_compile_takes_exactly_one_module(modules):
    with pytest.raises(errors.RequestError, match="exactly one"):
        warpopt.compile(**modules)


@pytest.mark.parametrize("option", ["link", "skip", "emit"])
def test_a_string_is_not_taken_for_a_list_of_its_letters(option):
    with pytest.raises(TypeError, match="take a list"):
        warpopt.compile("", **{option: "ir"})
