import pytest

from tests.support import model, named
from warpopt.analysis.clobbers import Clobbers
from warpopt.analysis.global_writes import GlobalWrites
from warpopt.analysis.origins import GLOBAL
from warpopt.analysis.points_to import PointsTo
from warpopt.targets import Amdgpu

LOAD, STORE = "%v = load i32, ptr %a", "store i32 1, ptr %b"
BARRIER = "call void @llvm.amdgcn.s.barrier()"


def answers(*lines):
    """For `%v`, the opcodes of its clobber, of its inlets and of its writer."""
    code = "\n".join(lines)
    text = f"define amdgpu_kernel void @k(ptr %a, ptr %b, ptr noalias %own, i1 %c) {{\n{code}\n"
    module = model(text + "ret void\n}", "gfx1200")
    kernel, target = module.function("k"), Amdgpu(module.triple, "gfx1200")
    clobbers, load = (
        Clobbers(kernel, GlobalWrites(PointsTo([kernel], target, GLOBAL), target)),
        named(kernel)["v"],
    )
    clobber, writer = clobbers.clobber(load), clobbers.writer(load)
    inlets = [inlet.opcode for inlet in clobbers.exposing_acquires([load])]
    return clobber and clobber.opcode, inlets, writer and writer.opcode


def apart(writer, reader):
    return answers("br i1 %c, label %w, label %r", "w:", *writer, "ret void", "r:", *reader)


def test_a_later_write_is_a_writer_but_no_clobber():
    assert answers(STORE, LOAD) == ("store", [], "store")
    assert answers(LOAD, STORE) == (None, [], "store")


def test_a_noalias_argument_is_apart_until_it_escapes():
    assert answers("store i32 1, ptr %own", LOAD) == (None, [], None)
    assert answers("store i32 1, ptr %own", LOAD, "store ptr %own, ptr %b")[0] == "store"


@pytest.mark.parametrize(("offset", "clobber"), [(3, "store"), (4, None), (-1, None)])
def test_only_overlapping_bytes_clobber(offset, clobber):
    step = f"%at = getelementptr i8, ptr %a, i64 {offset}"
    assert answers(step, "store i8 1, ptr %at", LOAD)[0] == clobber


@pytest.mark.parametrize(
    "barrier",
    [
        BARRIER,
        "call i1 @llvm.amdgcn.s.barrier.signal.isfirst(i32 -1)",
        "call void @llvm.amdgcn.s.wait.loadcnt(i16 0)",
    ],
)
def test_a_barrier_only_lets_in_writes_that_reach_one(barrier):
    assert apart([STORE, barrier], [barrier, LOAD])[:2] == ("store", ["call"])
    assert apart([barrier, STORE], [barrier, LOAD])[:2] == (None, [])
    assert apart([STORE, barrier], [LOAD, barrier])[:2] == (None, [])


def test_a_wide_acquire_lets_in_anything():
    assert answers('fence syncscope("agent") acquire', LOAD)[:2] == ("fence", ["fence"])
    assert answers('fence syncscope("workgroup") acquire', LOAD)[:2] == (None, [])
