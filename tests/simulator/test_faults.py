"""Each report, in a kernel where it fires and in a near twin where it must not."""

from typing import NamedTuple

import pytest

from tests.simulator.harness import AMD, NVIDIA, ints, kernel, run
from warpopt.simulator import FaultError

REST = """
@shared = internal addrspace(3) global [2 x i64] undef, align 8
@dynamic = external addrspace(3) global [0 x i8], align 4
@fixed = addrspace(1) constant i32 1
@free_to_set = addrspace(1) global i32 1
@bank = addrspace(4) global i32 1
declare ptr @malloc(i64)
declare void @free(ptr)
define ptr @pick(ptr %given, i1 %own) {
    %slot = alloca i32, addrspace(STACK)
    %generic = CAST ptr addrspace(STACK) %slot to ptr
    %r = select i1 %own, ptr %generic, ptr %given
    ret ptr %r
}
!0 = !{}
!1 = !{i32 1, i32 3}"""


class Twins(NamedTuple):
    """The `$` in the body is `bad` in one and `good` in the other. The last line is at fault."""

    reason: str
    body: str
    bad: object
    good: object
    parameters: str = "ptr %out"
    arch: str = NVIDIA
    threads: int = 1

    def run(self, choice):
        stack, cast = ("0", "bitcast") if self.arch == NVIDIA else ("5", "addrspacecast")
        rest = REST.replace("STACK", stack).replace("CAST", cast)
        body, parameters = (t.replace("$", str(choice)) for t in (self.body, self.parameters))
        run(
            kernel(body, parameters, rest, self.arch), ints(2), arch=self.arch, threads=self.threads
        )


def through(pointer):
    return f"%p = addrspacecast ptr {pointer} to ptr addrspace($)\nstore i32 1, ptr addrspace($) %p"


def at(base, access="store i32 1, ptr %p"):
    return f"%p = getelementptr i8, ptr {base}, i32 $\n{access}"


SHARED = "addrspacecast (ptr addrspace(3) @shared to ptr)"
DYNAMIC = "addrspacecast (ptr addrspace(3) @dynamic to ptr)"
HEAP = "%h = call ptr @malloc(i64 8)\n%g = call ptr @malloc(i64 8)\n"
SECOND = "%second = getelementptr i32, ptr %out, i32 1\n"
BARRIER = "call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)"
SPACE, BOUNDS, ALIGN = "wrong address space", "out of bounds", "misaligned"

CASES = {
    "global as shared": Twins(SPACE, through("%out"), 3, 1),
    "global as private": Twins(SPACE, through("%out"), 5, 1, arch=AMD),
    "shared as global": Twins(SPACE, through(SHARED), 1, 3),
    "shared as global on AMD": Twins(SPACE, through(SHARED), 1, 3, arch=AMD),
    "stack as global": Twins(SPACE, "%a = alloca i32\n" + through("%a"), 1, 5),
    "past a buffer": Twins(BOUNDS, at("%out"), 8, 4),
    "before a buffer": Twins(BOUNDS, at("%out"), -4, 0),
    "past a slot": Twins(BOUNDS, "%a = alloca [7 x i8], align 4\n" + at("%a"), 4, 0),
    "past shared": Twins(BOUNDS, at(SHARED), 16, 12),
    "past dynamic shared": Twins(BOUNDS, at(DYNAMIC), 48 << 10, (48 << 10) - 4),
    "past a block": Twins(BOUNDS, HEAP + at("%h"), 8, 4),
    "past a byval": Twins(BOUNDS, at("%s", "%v = load i32, ptr %p"), 8, 4, "ptr byval(i64) %s"),
    "null": Twins(BOUNDS, "store i32 1, ptr $", "null", "%out"),
    "long fill": Twins(BOUNDS, "call void @llvm.memset.p0.i32(ptr %out, i8 0, i32 $, i1 false)", 9, 8),
    "odd offset": Twins(ALIGN, at("%out"), 2, 4),
    "overaligned slot": Twins(ALIGN, "%a = alloca i64, align $\nstore i64 1, ptr %a, align 8", 4, 8),
    "overaligned variable": Twins(ALIGN, "store i64 1, ptr addrspace(3) @shared, align $", 16, 8),
    "overaligned byval": Twins(ALIGN, "%v = load i64, ptr %s, align 8", 4, 8, "ptr byval([2 x i32]) align $ %s"),
    "constant": Twins("read-only", "store i32 2, ptr addrspace(1) $", "@fixed", "@free_to_set"),
    "constant bank": Twins("read-only", "store i32 2, ptr addrspacecast (ptr $ to ptr)", "addrspace(4) @bank", "addrspace(1) @free_to_set"),
    "grid constant": Twins("read-only", "store i32 2, ptr %s", '"nvvm.grid_constant"', "", "ptr byval(i64) $ %s"),
    "byref": Twins("read-only", "%p = addrspacecast ptr addrspace(4) %s to ptr\n$, ptr %p", "store i32 1", "%v = load i32", "ptr addrspace(4) byref(i64) %s", AMD),
    "freed block": Twins("has been freed", HEAP + "call void @free(ptr $)\nstore i32 1, ptr %h", "%h", "%g"),
    "freed twice": Twins("twice", HEAP + "call void @free(ptr $)\ncall void @free(ptr %h)", "%h", "null"),
    "freed in the middle": Twins("not a heap block", HEAP + at("%h", "call void @free(ptr %p)"), 4, 0),
    "ended frame": Twins("has been freed", "%p = call ptr @pick(ptr %out, i1 $)\nstore i32 1, ptr %p", 1, 0, arch=AMD),
    "ended lifetime": Twins("outside its lifetime", "%a = alloca i32\ncall void @llvm.lifetime.$.p0(ptr %a)\nstore i32 1, ptr %a", "end", "start"),
    "another's stack": Twins(
        "another thread's stack",
        f"""%a = alloca i32
        %mine = getelementptr ptr, ptr addrspace(3) @shared, i32 %tid
        store ptr %a, ptr addrspace(3) %mine
        {BARRIER}
        %other = xor i32 %tid, $
        %slot = getelementptr ptr, ptr addrspace(3) @shared, i32 %other
        %p = load ptr, ptr addrspace(3) %slot
        store i32 1, ptr %p""",
        1, 0, threads=2,
    ),
    "invariant after a write": Twins("marked invariant", SECOND + "store i32 1, ptr $\n%v = load i32, ptr %out, !invariant.load !0", "%out", "%second"),
    "write after invariant": Twins("marked invariant", SECOND + "%v = load i32, ptr %out, !invariant.load !0\nstore i32 1, ptr $", "%out", "%second"),
    "clobbered": Twins("marked no-clobber", SECOND + "store i32 1, ptr $\n%v = load i32, ptr %out, !amdgpu.noclobber !0", "%out", "%second", arch=AMD),
    "range": Twins("promised range", "store i32 $, ptr %out\n%v = load i32, ptr %out, !range !1, !noundef !0", 3, 2),
    "range of a poison load": Twins("promised range", "%v = load i32, ptr %out, !range !1 $", ", !noundef !0", ""),
    "overlap": Twins("overlap", at("%out", "call void @llvm.memcpy.p0.p0.i32(ptr %p, ptr %out, i32 4, i1 false)"), 3, 4),
    "division": Twins("by zero", "%v = urem i32 1, $", 0, 1),
    "overflow": Twins("overflows", "%v = srem i8 $, -1", -128, -127),
    "assumption": Twins("assumption", "call void @llvm.assume(i1 $)", 0, 1),
}  # fmt: skip


@pytest.mark.parametrize("twins", CASES.values(), ids=CASES)
def test_only_the_bad_twin_is_reported(twins):
    twins.run(twins.good)
    with pytest.raises(FaultError, match=twins.reason) as caught:
        twins.run(twins.bad)
    assert caught.value.instruction is list(caught.value.instruction.block)[-2]
    assert str(caught.value).endswith("` in @k, thread 0 of block 0")


def test_a_report_names_the_innermost_instruction_and_the_thread():
    rest = "define void @set(ptr %p) {\nstore i32 1, ptr %p\nret void\n}"
    body = (
        "%n = mul i32 %tid, %bid\n%p = getelementptr i32, ptr %out, i32 %n\ncall void @set(ptr %p)"
    )
    with pytest.raises(FaultError) as caught:
        run(kernel(body, rest=rest), ints(2), blocks=2, threads=3)
    assert str(caught.value) == (
        "an access out of bounds: 4 bytes at offset 8 of array 1, which has 8, "
        "at `store i32 1, ptr %p, align 4` in @set, thread 2 of block 1"
    )


@pytest.mark.parametrize(
    ("barrier", "reason"), [("", "a race"), ("call void @llvm.amdgcn.s.barrier()", "no-clobber")]
)
def test_another_threads_write_clobbers_only_if_it_is_sure_to_come_first(barrier, reason):
    body = f"""%mine = getelementptr i32, ptr %out, i32 %tid
        store i32 1, ptr %mine
        {barrier}
        %other = xor i32 %tid, 1
        %theirs = getelementptr i32, ptr %out, i32 %other
        %v = load i32, ptr %theirs, !amdgpu.noclobber !{{}}"""
    with pytest.raises(FaultError, match=reason):
        run(kernel(body, arch=AMD), ints(2), arch=AMD, threads=2)
