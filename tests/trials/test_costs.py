"""Code counts once for each trip of its loops, for each iteration of the source."""

import pytest

from tests.support import need_ptxas
from warpopt import Limits
from warpopt.job import Job
from warpopt.runner import run_trial
from warpopt.targets import Amdgpu, Nvptx
from warpopt.trials.trial import Trial

LOOP = """
define {convention} void @k(ptr addrspace(1) %p, i32 %n, i32 %m) {{
entry:
  br label %outer
outer:
  %j = phi i32 [ 0, %entry ], [ %j.next, %latch ]
  br label %inner
inner:
  %i = phi i32 [ 0, %outer ], [ %i.next, %inner ]
  {work}
  %i.next = add nuw nsw i32 %i, 1
  %again = icmp ne i32 %i.next, {bound}
  br i1 %again, label %inner, label %latch, !llvm.loop !0
latch:
  %j.next = add i32 %j, 1
  %more = icmp ne i32 %j.next, %m
  br i1 %more, label %outer, label %done
done:
  ret void
}}
!0 = distinct !{{!0, !1}}
!1 = !{{!"llvm.loop.unroll.count", i32 {unroll}}}
"""
WORK = 40  # Instructions in one iteration of the inner loop.


def instructions(arch, bound, unroll):
    if arch.startswith("sm"):
        need_ptxas()
    text = LOOP.format(
        convention="ptx_kernel" if arch.startswith("sm") else "amdgpu_kernel",
        work="\n".join(["store volatile i32 %j, ptr addrspace(1) %p"] * WORK),
        bound=bound,
        unroll=unroll,
    )
    job = Job(module=text, arch=arch, pipeline="default<O2>")
    return run_trial(Trial(job, is_measured=True), Limits()).costs["k"].instructions


@pytest.mark.parametrize(("bound", "iterations"), [("%n", 32), (200, 200)])
@pytest.mark.parametrize("unroll", [1, 4])
def test_unrolling_does_not_count_against_a_loop(bound, iterations, unroll):
    assert instructions("sm_90", bound, unroll) == pytest.approx(32 * iterations * WORK, rel=0.15)


def test_gcn_s_loops_are_weighed_alike():
    assert instructions("gfx942", 200, 4) == pytest.approx(2 * instructions("gfx942", 100, 1), 0.1)


@pytest.mark.parametrize(
    ("target", "registers", "occupancy"),
    [
        (Nvptx("", "sm_90"), 32, 1),
        (Nvptx("", "sm_90"), 33, 0.75),
        (Nvptx("", "sm_90"), 255, 0.125),
        (Nvptx("", "sm_86"), 40, 1),
        (Amdgpu("", "gfx942"), 64, 1),
        (Amdgpu("", "gfx942"), 128, 0.5),
        (Amdgpu("", "gfx906"), 32, 0.8),
    ],
)
def test_occupancy(target, registers, occupancy):
    assert target.occupancy(registers) == occupancy


CALLER = """
define {convention} void @k(ptr addrspace(1) %p) {{
  {calls}
  ret void
}}
define internal void @{name}(ptr addrspace(1) %p) noinline {{
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr addrspace(1) %p
  %next = add nuw nsw i32 %i, 1
  %again = icmp ne i32 %next, 1000
  br i1 %again, label %loop, label %done
done:
  ret void
}}"""


def cost_of_calls(arch, convention, name, count):
    calls = f"call void @{name}(ptr addrspace(1) %p)\n" * count
    text = CALLER.format(convention=convention, name=name, calls=calls)
    job = Job(module=text, arch=arch, pipeline="default<O0>")
    return run_trial(Trial(job, is_measured=True), Limits()).costs["k"].instructions


def test_each_call_counts_whatever_the_callee_s_name():
    need_ptxas()
    once = cost_of_calls("sm_90", "ptx_kernel", "work", 1)
    assert cost_of_calls("sm_90", "ptx_kernel", "work.clone", 3) == pytest.approx(3 * once, 0.01)


def test_a_call_counts_once_in_gcn():
    assert 4000 <= cost_of_calls("gfx942", "amdgpu_kernel", "work", 1) < 8000


def test_a_division_counts_as_what_ptxas_makes_of_it_and_generic_accesses_count():
    need_ptxas()

    def cost(operation):
        text = f"""
define ptx_kernel void @k(ptr addrspace(1) %table, i32 %n, i32 %m) {{
  %to = load ptr, ptr addrspace(1) %table
  %value = {operation} i32 %n, %m
  store i32 %value, ptr %to
  ret void
}}"""
        job = Job(module=text, arch="sm_90", pipeline="default<O2>")
        return run_trial(Trial(job, is_measured=True), Limits()).costs["k"]

    divided, multiplied = cost("udiv"), cost("mul")
    assert divided.instructions - multiplied.instructions == 19
    assert divided.generic_accesses == 1
