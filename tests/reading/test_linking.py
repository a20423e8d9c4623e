"""Modules in `link`, and libdevice."""

import pytest
from cuda import pathfinder

import warpopt
from tests.support import body, need_libdevice
from warpopt.errors import InvalidIRError, MissingToolError, TargetError

MAIN = """
declare float @helper(float)
define ptx_kernel void @k(ptr %out) {
  %v = call float @helper(float 2.0)
  store float %v, ptr %out
  ret void
}"""
HELPER = "define float @helper(float %x) { ret float %x }"
NEEDS_LIBDEVICE = MAIN.replace("helper", "__nv_expf")


@pytest.fixture
def no_toolkit(monkeypatch):
    """The job's process is forked from this one, and so sees the patches."""

    def not_found(name):
        raise pathfinder.BitcodeLibNotFoundError(name)

    monkeypatch.setattr(pathfinder, "find_bitcode_lib", not_found)
    monkeypatch.setattr(pathfinder, "find_nvidia_binary_utility", lambda name: None)


@pytest.mark.parametrize("form", ["ir", "bitcode"])
def test_a_linked_function_is_inlined(form):
    helper = getattr(warpopt.compile(HELPER, arch="sm_90", emit=[form]), form)
    result = warpopt.compile(MAIN, link=[helper], arch="sm_90")
    assert body(result.ir, "k")[1].startswith("store float 2.0")


@pytest.mark.parametrize(
    ("second", "error", "complaint"),
    [
        ("\ndefine oops", InvalidIRError, r"In link\[1\]: Line 2"),
        (HELPER, InvalidIRError, r"Cannot link link\[1\]: .*helper"),
        ('target triple = "amdgcn-amd-amdhsa"', TargetError, r"In link\[1\]: .* another vendor"),
    ],
    ids=["syntax", "defined-twice", "other-vendor"],
)
def test_an_error_names_the_linked_module(second, error, complaint):
    with pytest.raises(error, match=complaint):
        warpopt.compile(MAIN, link=[HELPER, second], arch="sm_90")


def test_libdevice_gives_only_what_is_called():
    need_libdevice()
    text = warpopt.compile(NEEDS_LIBDEVICE, arch="sm_90", pipeline="verify", emit=["ir"]).ir
    assert "define internal float @__nv_expf(" in text
    assert "@__nv_sinf" not in text


@pytest.mark.usefixtures("no_toolkit")
def test_without_libdevice_the_error_says_how_to_get_it():
    with pytest.raises(MissingToolError, match=r"libdevice.*`nvidia` extra.*CUDA_HOME"):
        warpopt.compile(NEEDS_LIBDEVICE, arch="sm_90")


@pytest.mark.usefixtures("no_toolkit")
def test_a_module_that_brings_its_own_functions_needs_no_libdevice():
    own = HELPER.replace("helper", "__nv_expf")
    assert ".entry k(" in warpopt.compile(NEEDS_LIBDEVICE, link=[own], arch="sm_90").ptx


@pytest.mark.usefixtures("no_toolkit")
def test_without_ptxas_only_resources_are_refused():
    assert warpopt.compile(MAIN, arch="sm_90").kernels
    with pytest.raises(MissingToolError, match="need ptxas"):
        warpopt.compile(MAIN, arch="sm_90", emit=["resources"])
