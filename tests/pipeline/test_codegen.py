"""A reply holds PTX that ptxas accepts, and says what it left undone."""

import re

import pytest

import warpopt
from tests.support import need_ptxas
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


def reading(declaration, type_="i8", space=1):
    access = f"%v = load volatile {type_}, ptr addrspace({space}) {declaration.split()[0]}"
    return declaration + "\n" + EMPTY.replace("ret void", f"{access}\n  ret void")


def with_array(space, size):
    return reading(f"@x = addrspace({space}) global [{size} x i8] undef", space=space)


REFUSED = {
    "32768 bytes of parameters": with_parameters(32768),
    "49153 bytes of shared": with_array(3, 49153),
    "65537 bytes of constant": with_array(4, 65537),
    "returns a value": "define ptx_kernel i32 @k() {\n  ret i32 0\n}",
    "kernel name a.b": EMPTY.replace("@k", "@a.b"),
    "x is not of 8": reading("@x = external addrspace(1) global i2", "i2"),
    "needs sm_90": reading("@x = external addrspace(1) global i8").replace(
        "(1) @x", "(7) inttoptr (i64 8 to ptr addrspace(7))"
    ),
    "no instruction for this": ELECT,
}


@pytest.mark.parametrize("reason", REFUSED)
def test_what_no_version_allows_is_refused(reason):
    with pytest.raises(BackendError, match=reason):
        version(REFUSED[reason], arch="sm_80")


@pytest.mark.parametrize(
    ("ir", "arch"),
    [
        (with_parameters(32764), "sm_80"),
        (with_array(3, 49152), "sm_80"),
        (with_array(3, 227 << 10), "sm_90a"),
        (with_array(4, 65536), "sm_80"),
        (reading("@.c.d = addrspace(1) global i8 0"), "sm_80"),
    ],
    ids=["parameters", "shared", "shared on sm_90a", "constant", "name"],
)
def test_ptxas_takes_what_is_just_within_the_limits(ir, arch):
    need_ptxas()
    assert warpopt.compile(ir, arch=arch, emit=["resources"]).kernels[0].registers


@pytest.mark.parametrize("kind", ["internal global", "constant", "private constant"])
def test_a_table_of_shared_addresses_that_must_stay_is_refused(kind):
    options = {"arch": "sm_90", "pipeline": "nvptx-localize-shared-tables"}
    with pytest.raises(BackendError, match="initializer of table"):
        warpopt.compile(TABLE % kind, **options)


def test_an_exported_name_is_respelt():
    ir = reading("@c.d = addrspace(1) global i8 0") + "\ndefine void @e-f() {\n  ret void\n}"
    ptx = warpopt.compile(ir, arch="sm_90").ptx
    assert "[c$2e$d]" in ptx
    assert ".func e$2d$f()" in ptx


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
