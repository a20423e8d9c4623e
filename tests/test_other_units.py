"""Modules that are linked with other units. Each trap is a gain in a whole program."""

import re

import pytest

import warpopt
from tests.support import body, need_ptxas

VARIABLE = """
@elsewhere = external addrspace({0}) global [4 x i32]
define ptr addrspace({0}) @user() {{ ret ptr addrspace({0}) @elsewhere }}"""
IMPORTS = {
    "function": "declare void @elsewhere()\n@user = addrspace(1) global ptr @elsewhere",
    "variable": VARIABLE.format(1),
    "constant": VARIABLE.format(4),
    "shared": VARIABLE.format(3),
}
NO_IMPORTS = """
@dynamic = external addrspace(3) global [0 x i32]
@threadIdx = extern_weak addrspace(1) global i8
declare i32 @vprintf(ptr, ptr)
declare void @unused()
define void @user() {
  call i32 @vprintf(
    ptr addrspacecast (ptr addrspace(3) @dynamic to ptr),
    ptr addrspacecast (ptr addrspace(1) @threadIdx to ptr))
  call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ret void
}
"""
TABLE = """
define ptx_kernel void @k(ptr %table, ptr noalias %out) {
  %row = load ptr, ptr %table
  %v = load i32, ptr %row
  store i32 %v, ptr %out
  ret void
}"""
HEAP = """
declare ptr @malloc(i64)
declare void @free(ptr)
define LINKAGE i32 @scratch(i64 %i) {
  %block = call ptr @malloc(i64 256)
  %at = getelementptr i32, ptr %block, i64 %i
  store i32 1, ptr %at
  %v = load i32, ptr %block
  call void @free(ptr %block)
  ret i32 %v
}
define ptx_kernel void @k(ptr %out, i64 %i) {
  %v = call i32 @scratch(i64 %i)
  store i32 %v, ptr %out
  ; MORE
  ret void
}"""
TILE = """
@tile = internal addrspace(3) global [8 x i32] poison, align 4
define KIND void @k(i32 %v) {
  store i32 %v, ptr addrspace(3) @tile
  store i32 %v, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @tile, i64 4)
  ; MORE
  ret void
}"""
CALL = "call void @elsewhere()"


def compile_(text, pipeline="gpu<O3>", **options):
    return warpopt.compile(text, arch="sm_80", pipeline=pipeline, **options)


def generic_accesses(*arguments, **options):
    return compile_(*arguments, **options).kernels[0].generic_accesses


@pytest.mark.parametrize("declaration", IMPORTS.values(), ids=IMPORTS)
def test_another_unit_may_have_left_a_constant_address(declaration):
    assert generic_accesses(f"{declaration}\n{TABLE}") == 1


def test_what_the_toolchain_defines_shows_no_other_unit():
    assert generic_accesses(NO_IMPORTS + TABLE) == 0


@pytest.mark.parametrize(
    "options",
    [
        {"pipeline": "gpu<O3>,outside-units"},
        {"pipeline": "gpu<O3>,outside-units", "stop_after": "promote-pointers"},
        {"pipeline": "gpu<O3>,outside-link"},
        {"options": {"outside-units": {}}},
    ],
    ids=str,
)
def test_the_caller_may_say_that_there_are_other_units(options):
    assert generic_accesses(TABLE, **options) == 1


def test_what_is_stored_to_is_not_constant():
    text = TABLE.replace("%v, ptr %out", "1, ptr %row").replace("i32, ptr %row", "i32, ptr %out")
    assert generic_accesses(text, "gpu<O3>,outside-units") == 0
    both = TABLE.replace("ptr %out\n", "ptr %out\n  store i32 1, ptr %row\n")
    ptx = compile_(both, "gpu<O3>,outside-units").ptx
    assert "ld.b32" in ptx
    assert "st.b32" not in ptx


def test_pointers_from_the_host_stay_global():
    by_value = TABLE.replace("ptr %table,", "ptr byval([4 x ptr]) align 8 %table,")
    assert generic_accesses(by_value, "gpu<O3>,outside-units") == 0


def test_an_exported_function_may_be_given_any_address():
    ptx = compile_(TABLE.replace("ptx_kernel ", ""), "gpu<O3>,outside-units").ptx
    assert not re.search(r"(ld|st)\.(global|shared|local|const)", ptx)


@pytest.mark.parametrize(
    ("linkage", "more", "declarations", "pipeline", "stays"),
    [
        ("", "", "", "attributor", False),
        ("", "", "", "attributor,outside-units", True),
        ("", "", IMPORTS["variable"], "attributor", True),
        ("internal", "", "", "attributor,outside-units", False),
        ("internal", "store ptr @scratch, ptr %out", "", "attributor,outside-units", True),
        ("internal", CALL, IMPORTS["function"], "attributor", True),
        (
            "internal",
            CALL,
            "define weak void @elsewhere() { ret void }",
            "attributor,outside-units",
            True,
        ),
    ],
)
def test_another_unit_may_be_recursive(linkage, more, declarations, pipeline, stays):
    text = HEAP.replace("LINKAGE", linkage).replace("; MORE", more)
    ir = compile_(f"{text}\n{declarations}", pipeline, emit=["ir"]).ir
    assert any("@malloc" in line for line in body(ir, "scratch")) == stays


@pytest.mark.parametrize(
    ("kind", "more", "setting", "alignment"),
    [
        ("", "", "", 16),
        ("", "", ",outside-units", 4),
        ("ptx_kernel", "", ",outside-units", 16),
        ("ptx_kernel", CALL, "", 4),
    ],
)
def test_another_unit_may_leave_no_room_for_padding(kind, more, setting, alignment):
    text = TILE.replace("KIND", kind).replace("; MORE", more)
    text += f"\n{IMPORTS['function']}" if more else ""
    ir = compile_(text, f"nvptx-align-arrays{setting}", emit=["ir"]).ir
    assert f"poison, align {alignment}\n" in ir


def test_another_unit_may_call_back_and_write():
    text = """
    @count = internal addrspace(1) global i32 0
    declare void @elsewhere()
    define void @bump() {
      store i32 2, ptr addrspace(1) @count
      ret void
    }
    define ptx_kernel void @k(ptr %out) {
      store i32 1, ptr addrspace(1) @count
      call void @elsewhere()
      %v = load i32, ptr addrspace(1) @count
      store i32 %v, ptr %out
      ret void
    }"""
    assert re.search(r"call\.uni.*ld\.global\.b32[^;]*count", compile_(text).ptx, re.S)


def test_another_unit_may_write_an_exported_variable():
    text = """
    @mode = addrspace(1) global i32 7
    define ptx_kernel void @k(ptr %out) {
      %v = load i32, ptr addrspace(1) @mode
      store i32 %v, ptr %out
      ret void
    }"""
    assert "[mode]" in compile_(text, "gpu<O3>,outside-units").ptx


def test_what_other_units_can_call_keeps_its_interface():
    text = """
    define weak_odr { i32, i32 } @pair(ptr byval([8 x i32]) align 4 %s, i64 %i) noinline {
      %at = getelementptr i32, ptr %s, i64 %i
      %v = load i32, ptr %at
      %r = insertvalue { i32, i32 } zeroinitializer, i32 %v, 1
      ret { i32, i32 } %r
    }
    define ptx_kernel void @k(ptr %p, i64 %i) {
      %r = call { i32, i32 } @pair(ptr byval([8 x i32]) align 4 %p, i64 %i)
      store { i32, i32 } %r, ptr %p
      ret void
    }"""
    ours, stock = (
        re.search(r"\.weak \.func[^{;]* pair\([^{;]*\{", compile_(text, pipeline).ptx)[0]
        for pipeline in ("gpu<O3>,outside-units", "default<O3>")
    )
    assert ours == stock


def test_an_exported_function_leaves_registers_for_any_block():
    text = """
    define float @sum(ptr addrspace(1) %p, i64 %n) {
    entry:
      br label %loop
    loop:
      %i = phi i64 [ 0, %entry ], [ %next, %loop ]
      %s = phi <8 x float> [ zeroinitializer, %entry ], [ %t, %loop ]
      %at = getelementptr inbounds <8 x float>, ptr addrspace(1) %p, i64 %i
      %v = load <8 x float>, ptr addrspace(1) %at
      %t = fadd <8 x float> %s, %v
      %next = add nuw nsw i64 %i, 1
      %more = icmp slt i64 %next, %n
      br i1 %more, label %loop, label %done
    done:
      %r = extractelement <8 x float> %t, i64 %n
      ret float %r
    }"""

    def is_unrolled(setting):
        return compile_(text, f"unroll-for-loads{setting}").passes[0].changed

    assert is_unrolled("")
    assert not is_unrolled(",outside-units")
    assert not is_unrolled(",ptxas<maxrregcount=64>")


def test_ptxas_measures_a_unit_alone():
    need_ptxas()
    text = f"{IMPORTS['constant']}\n{TABLE}".replace("ptr %row\n", "ptr addrspace(4) @elsewhere\n")
    result = compile_(text, "gpu<O3>,outside-units", emit=["resources", "remarks"], tune=True)
    assert result.kernels[0].registers
    assert "NotTuned" not in [remark.id for remark in result.remarks]
