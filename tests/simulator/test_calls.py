"""Control flow, calls, and the ways in which arguments and variables reach a kernel."""

import ctypes
import struct
from array import array

import pytest

from tests.simulator.harness import AMD, device, ints, kernel, per_thread, run
from warpopt.simulator import BudgetError, FaultError, Shape, UnmodelledError

FACTORIAL = """define i32 @factorial(i32 %n) {
    %kept = alloca i32
    store i32 %n, ptr %kept
    switch i32 %n, label %more [i32 0, label %base]
    base: ret i32 1
    more: %less = sub i32 %n, 1
    %part = call i32 @factorial(i32 %less)
    %again = load i32, ptr %kept
    %whole = mul i32 %part, %again
    ret i32 %whole
}"""


def test_each_level_of_a_recursion_has_its_own_stack():
    assert per_thread("%r = call i32 @factorial(i32 %tid)", 6, FACTORIAL) == [1, 1, 2, 6, 24, 120]


def test_a_recursion_may_not_go_on_for_ever():
    with pytest.raises(BudgetError, match="nested"):
        per_thread("%r = call i32 @factorial(i32 -1)", 1, FACTORIAL)


def test_phis_take_their_values_together():
    body = """br label %loop
        loop: %r = phi i32 [1, %entry], [%b, %loop]
        %b = phi i32 [2, %entry], [%r, %loop]
        %n = phi i32 [0, %entry], [%next, %loop]
        %next = add i32 %n, 1
        %more = icmp ult i32 %n, %tid
        br i1 %more, label %loop, label %done
        done:"""
    assert per_thread(body, 4) == [1, 2, 1, 2]


def test_calls_through_a_table():
    rest = """@table = addrspace(4) constant [4 x ptr] [ptr @factorial, ptr @same, ptr @same, ptr null]
        define i32 @same(i32 %n) { ret i32 %n }"""
    body = """%entry.p = getelementptr ptr, ptr addrspace(4) @table, i32 %tid
        %f = load ptr, ptr addrspace(4) %entry.p
        %r = call i32 %f(i32 4)"""
    assert per_thread(body, 3, rest + FACTORIAL) == [24, 4, 4]
    with pytest.raises(FaultError, match=r"no function.*thread 3"):
        per_thread(body, 4, rest + FACTORIAL)


def test_a_call_must_match_its_callee():
    with pytest.raises(FaultError, match="does not match the type of @factorial"):
        per_thread("%r = call i32 @factorial(i64 1)", 1, FACTORIAL)


@pytest.mark.parametrize(("passing", "expected"), [("byval(i32)", 5), ("", 9)])
def test_byval_gives_the_callee_a_copy(passing, expected):
    rest = f"define void @set(ptr {passing} %p) {{\nstore i32 9, ptr %p\nret void\n}}"
    body = f"%a = alloca i32\nstore i32 5, ptr %a\ncall void @set(ptr {passing} %a)\n%r = load i32, ptr %a"
    assert per_thread(body, 1, rest) == [expected]


def test_each_thread_has_its_own_copy_of_a_kernels_byval():
    body = """%old = load i32, ptr %s
        %new = add i32 %old, %tid
        store i32 %new, ptr %s
        call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
        %v = load i32, ptr %s
        %slot = getelementptr i32, ptr %out, i32 %tid
        store i32 %v, ptr %slot"""
    run(kernel(body, "ptr %out, ptr byval(i32) %s"), out := ints(3), array("i", [10]), threads=3)
    assert list(out) == [10, 11, 12]


@pytest.mark.parametrize(
    ("arch", "parameter", "cast", "space"),
    [
        ("sm_90", "ptr byval({ptr, i32}) %s", "addrspacecast ptr", 101),
        (AMD, "ptr addrspace(4) byref({ptr, i32}) %s", "bitcast ptr addrspace(4)", 4),
    ],
)
def test_a_struct_that_holds_a_pointer(arch, parameter, cast, space):
    body = f"""%p = {cast} %s to ptr addrspace({space})
        %both = load {{ptr, i32}}, ptr addrspace({space}) %p
        %to = extractvalue {{ptr, i32}} %both, 0
        %v = extractvalue {{ptr, i32}} %both, 1
        store i32 %v, ptr %to"""
    gpu, out = device(kernel(body, parameter, arch=arch), arch), ints(1)
    gpu.launch("k", Shape(), [struct.pack("<Qi4x", gpu.address(out), -7)])
    assert out[0] == -7


def test_variables_keep_their_values_and_can_be_set():
    rest = "@step = addrspace(4) global i32 0\n@total = addrspace(1) global i32 100"
    body = """%step = load i32, ptr addrspace(4) @step
        %old = atomicrmw add ptr addrspace(1) @total, i32 %step monotonic
        store i32 %old, ptr %out"""
    gpu, out = device(kernel(body, rest=rest)), ints(1)
    gpu.set_variable("step", array("i", [5]))
    for expected in (100, 105):
        gpu.launch("k", Shape(), [out])
        assert out[0] == expected


def test_an_array_of_two_dimensions_is_written_in_place():
    body = "%p = getelementptr [3 x float], ptr %out, i32 1, i32 %n\nstore float %x, ptr %p"
    run(kernel(body, "ptr %out, float %x, i32 %n"), out := (ctypes.c_float * 3 * 2)(), 1.5, -1)
    assert [list(row) for row in out] == [[0, 0, 1.5], [0, 0, 0]]


def test_memory_intrinsics():
    body = """%second = getelementptr i8, ptr %out, i32 1
        call void @llvm.memmove.p0.p0.i32(ptr %second, ptr %out, i32 4, i1 false)
        call void @llvm.memset.p0.i32(ptr %out, i8 46, i32 1, i1 false)
        call void @llvm.memcpy.p0.p0.i32(ptr null, ptr null, i32 0, i1 false)"""
    run(kernel(body), out := bytearray(b"abcdef"))
    assert out == b".abcdf"


def test_inline_asm_is_unmodelled_only_where_it_runs():
    body = """switch i32 %tid, label %end [i32 1, label %asm]
        asm: call void asm sideeffect "exit;", ""()
        br label %end
        end: call void asm sideeffect "", "~{memory}"()
        %r = add i32 1, 2"""
    assert per_thread(body, 1) == [3]
    with pytest.raises(UnmodelledError, match=r"inline asm.*thread 1"):
        per_thread(body, 2)
