"""A reply holds PTX that ptxas accepts, and says what it left undone."""

import re

import pytest

import warpopt
from warpopt.errors import BackendError, TargetError

EMPTY = "define ptx_kernel void @k() {\n  ret void\n}"
ELECT = """
define ptx_kernel void @k(ptr %out) {
  %pair = call { i32, i1 } @llvm.nvvm.elect.sync(i32 -1)
  store { i32, i1 } %pair, ptr %out
  ret void
}"""
TABLE = """
@buffer = internal addrspace(3) global i32 undef
@table = %s ptr addrspacecast (ptr addrspace(3) @buffer to ptr)
define ptx_kernel void @k(ptr %%out) {
  store ptr @table, ptr %%out
  ret void
}"""


def with_asm(text):
    return EMPTY.replace("ret void", f'call void asm sideeffect "{text}", ""()\n  ret void')


def with_parameters(size):
    return EMPTY.replace("()", f"(ptr byval([{size} x i8]) align 4 %p)")


def version(ir, **options):
    ptx = warpopt.compile(ir, **{"arch": "sm_90"} | options).ptx
    return re.search(r"^\.version (.*)", ptx, re.MULTILINE)[1]


@pytest.mark.parametrize(
    ("ir", "lowest"),
    [
        (EMPTY, "7.8"),
        (ELECT, "8.0"),
        (with_asm("fence.proxy.async;"), "8.0"),
        (with_asm("// fence.proxy.async;"), "7.8"),
        (with_parameters(4352), "7.8"),
        (with_parameters(4356), "8.1"),
    ],
    ids=["nothing", "intrinsic", "asm", "comment", "small parameters", "large parameters"],
)
def test_the_version_rises_as_far_as_needed(ir, lowest):
    assert version(ir) == lowest


def test_a_version_that_is_asked_for_is_given():
    assert version(ELECT, ptx_version=" 8.7") == "8.7"


@pytest.mark.parametrize(
    ("ir", "arch", "asked", "complaint"),
    [
        (ELECT, "sm_90", "7.8", "needs 8.0"),
        (with_parameters(8192), "sm_90", "8.0", "8192 bytes of parameters of k, which needs 8.1"),
        (EMPTY, "sm_90", "7.0", "too low for sm_90"),
        (EMPTY, "sm_90", "8.9", "Unknown PTX version"),
        (EMPTY.replace("ptx_", "amdgpu_"), "gfx942", "8.0", "is for NVIDIA"),
    ],
    ids=["instruction", "parameters", "processor", "unknown", "amd"],
)
def test_a_version_that_does_not_fit_is_refused(ir, arch, asked, complaint):
    with pytest.raises(TargetError, match=complaint):
        version(ir, arch=arch, ptx_version=asked)


def test_too_many_parameters_are_refused():
    with pytest.raises(BackendError, match="32768 bytes of parameters"):
        version(with_parameters(32768))


@pytest.mark.parametrize("kind", ["internal global", "constant", "private constant"])
def test_a_table_of_shared_addresses_that_must_stay_is_refused(kind):
    options = {"arch": "sm_90", "pipeline": "nvptx-localize-shared-tables"}
    result = warpopt.compile(TABLE % kind, emit=["ir"], **options)
    assert "@table =" in result.ir
    with pytest.raises(BackendError, match="initializer of table"):
        warpopt.compile(TABLE % kind, **options)


def remark(id_, ir, **options):
    remarks = warpopt.compile(ir, arch="sm_90", **options).remarks
    return next((each.message for each in remarks if each.id == id_), None)


def test_a_module_with_no_definition_gets_a_remark():
    assert "defines no function" in remark("NoDefinition", "; ModuleID " + EMPTY.replace("\n", ""))
    assert remark("NoDefinition", "@x = global i32 0") is None


def test_what_was_not_verified_is_named():
    dead = EMPTY.replace("ret void", "%x = add i32 1, 2\n  ret void")
    message = remark("NotVerified", dead, pipeline="default<O3>", verify=True, emit=["asm"])
    assert re.fullmatch(r"Nothing was verified\. .* changed the code: default<O3>\.", message)
    assert "No step changed" in remark("NotVerified", EMPTY, pipeline="verify", verify=True)
    assert remark("NotVerified", dead) is None
