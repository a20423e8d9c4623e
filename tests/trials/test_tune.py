"""`tune` chooses for each kernel, and never leaves one behind stock."""

from dataclasses import replace

import pytest

import warpopt
from tests.support import case_files, need_ptxas
from warpopt import Limits, PassReport, Result
from warpopt.errors import BackendError, MissingToolError
from warpopt.job import Job
from warpopt.runner import run_trial
from warpopt.targets.nvptx import toolkit
from warpopt.trials.candidates import FRUGAL, STOCK
from warpopt.trials.costs import Cost
from warpopt.trials.trial import Outcome, Trial
from warpopt.trials.tune import tune

HELPER = """
define linkonce_odr void @count{size}(ptr %p, i32 %n) {{
entry:
  %a = alloca [{size} x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %a, ptr align 4 %p, i64 {bytes}, i1 false)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i32, ptr %p, i32 %i
  %key = load volatile i32, ptr %from
  %bin = urem i32 %key, {size}
  %at = getelementptr inbounds i32, ptr %a, i32 %bin
  %old = load i32, ptr %at
  %new = add i32 %old, %i
  store i32 %new, ptr %at
  store volatile i32 %old, ptr %from
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret void
}}"""
KERNEL = """
define ptx_kernel void @{name}(ptr %p, i32 %n) {attributes} {{
  %few = and i32 %n, 7
  call void @count{size}(ptr %p, i32 %few)
  ret void
}}"""
REST = """
define ptx_kernel void @plain(ptr %p) {
  store i32 1, ptr %p
  ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
"""


def module(size, **kernels):
    """Each kernel counts in a stack array of this size, through one helper."""
    callers = (KERNEL.format(name=n, attributes=a, size=size) for n, a in kernels.items())
    return HELPER.format(size=size, bytes=4 * size) + "".join(callers) + REST


def tuned(text, **fields):
    need_ptxas()
    emit = ["ir", "asm", "remarks", "resources"]
    return warpopt.compile(text, **{"arch": "sm_90", "tune": True, "emit": emit} | fields)


def choices(result):
    return {r.function: r.message.split("`")[1] for r in result.remarks if r.id == "Tuned"}


def test_kernels_that_share_a_helper_choose_apart():
    text = module(32, roomy="", tight='"nvvm.maxnreg"="24"')
    result = tuned(text, verify=True)
    assert choices(result)["roomy"] == "bold"
    assert choices(result).keys() == {"roomy", "tight"}
    figures = {k.name: (k.local_bytes, k.spill_bytes) for k in result.kernels}
    assert figures == {"roomy": (0, 0), "tight": (128, 0), "plain": (0, 0)}
    assert "different" not in [step.verdict for step in result.passes]
    assert tuned(text).ptx == result.ptx


def test_a_pass_that_causes_spills_is_left_out():
    text = module(32, tight='"nvvm.maxnreg"="24"')
    options = {"scalarize-small-arrays": {"max-elements": 32}}
    assert tuned(text, options=options, tune=False).kernels[0].spill_bytes > 0
    result = tuned(text, options=options)
    assert result.kernels[0].spill_bytes == 0
    [remark] = [remark for remark in result.remarks if remark.id == "Tuned"]
    assert remark.kind == "passed"
    assert "The others had `default`: " in remark.message


def test_a_module_with_nothing_to_gain_has_no_trials():
    result = tuned(module(4, small=""))
    assert choices(result) == {}
    assert result.ptx == tuned(module(4, small=""), tune=False).ptx


def test_the_ir_alone_is_tuned_too():
    assert tuned(module(32, roomy=""), emit=["ir"]).ir == tuned(module(32, roomy="")).ir


def test_only_nvidia_needs_ptxas(monkeypatch):
    monkeypatch.setattr(toolkit, "find_program", lambda name: None)
    with pytest.raises(MissingToolError, match="ptxas"):
        warpopt.compile(REST, arch="sm_90", tune=True)
    for case in [case for case in case_files() if case.folder == "amdgpu"][:3]:
        assert case.compile(tune=True).gcn


def test_a_helpers_copy_takes_no_name_that_a_program_may_use():
    text = module(8, one="", other="") + "declare void @count8__warpopt_stock()"
    job = Job(module=text, arch="sm_90", pipeline="pass-values", emit=("ir",))
    ir = run_trial(Trial(job, variants={"one": STOCK}), Limits()).result.ir
    assert "define linkonce_odr void @count8__warpopt_stock_(" in ir


def test_code_with_a_link_ahead_is_not_tuned():
    result = warpopt.compile(REST, arch="sm_90", tune=True, pipeline="gpu<O3>,outside-link")
    assert [remark.id for remark in result.remarks] == ["NotTuned"]


BASE = Cost(
    registers=40, stack_bytes=0, spill_bytes=0, occupancy=0.75, local_accesses=0, instructions=100
)
STEPS = [PassReport(name=name, changed=True, ms=0) for name in (FRUGAL.skip[0], "attributor")]


def choose(mixed=None, **candidates):
    """What tuning chooses when each candidate's kernels have these costs."""

    def compile_(trial):
        named = {(): "default", FRUGAL.skip: "frugal", STOCK.skip: "stock"}[trial.job.skip]
        costs = mixed if trial.variants else candidates.get(named)
        if costs is None or trial.job.options:
            raise BackendError("refused")
        changes = {kernel: replace(BASE, **change) for kernel, change in costs.items()}
        return Outcome(Result(passes=STEPS), changes)

    return choices(tune(Job(module="", tune=True), compile_))


@pytest.mark.parametrize(
    ("default", "stock", "chosen"),
    [
        ({}, {}, "default"),
        ({}, {"instructions": 96}, "default"),
        ({}, {"instructions": 90}, "stock"),
        ({}, {"instructions": 90, "generic_accesses": 8}, "default"),
        ({"instructions": 50}, {"occupancy": 1}, "stock"),
        ({}, {"occupancy": 1, "stack_bytes": 8, "local_accesses": 64}, "default"),
        ({"stack_bytes": 16}, {"stack_bytes": 8, "local_accesses": 64}, "stock"),
        ({"spill_bytes": 4}, {"occupancy": 0.5}, "stock"),
    ],
    ids=str,
)
def test_ranking(default, stock, chosen):
    assert choose(default={"k": default}, stock={"k": stock}) == {"k": chosen}


def test_a_mix_that_does_harm_gives_way_to_one_candidate_for_all():
    costs = {
        "default": {"a": {"instructions": 50}, "b": {"spill_bytes": 8}},
        "frugal": {"a": {"instructions": 70}, "b": {}},
        "stock": {"a": {}, "b": {}},
    }
    assert choose(**costs, mixed={"a": {}, "b": {}}) == {"a": "default", "b": "frugal"}
    harmful = {"a": {"stack_bytes": 8}, "b": {}}
    assert choose(**costs, mixed=harmful) == {"a": "frugal", "b": "frugal"}


SUNK = """
define ptx_kernel void @k(ptr %p, float %a, float %b, i1 %c) {
entry:
  %product = fmul float %a, %b
  br i1 %c, label %use, label %done
use:
  store float %product, ptr %p
  br label %done
done:
  ret void
}"""


@pytest.mark.parametrize("is_kept", [False, True])
def test_codegen_can_be_made_to_leave_work_in_its_block(is_kept):
    job = Job(module=SUNK, arch="sm_90", pipeline="default<O0>", emit=("asm",))
    ptx = run_trial(Trial(job, keeps_placement=is_kept), Limits()).result.ptx
    assert (ptx.index("mul.") < ptx.index("bra")) == is_kept


@pytest.mark.parametrize(
    ("spills", "neighbour", "is_taken"),
    [
        (4, {}, True),
        (8, {}, False),
        (4, {"occupancy": 0.5}, False),
        (4, {"instructions": 120}, False),
    ],
    ids=str,
)
def test_placement_is_kept_if_that_saves_spills_and_no_kernel_loses(spills, neighbour, is_taken):
    def compile_(trial):
        costs = {"k": replace(BASE, spill_bytes=8), "neighbour": BASE}
        if trial.keeps_placement:
            costs = {
                "k": replace(BASE, spill_bytes=spills),
                "neighbour": replace(BASE, **neighbour),
            }
        return Outcome(Result(passes=STEPS, ptx=str(trial.keeps_placement)), costs)

    result = tune(Job(module="", tune=True), compile_)
    assert result.ptx == str(is_taken)
    assert result.passes[-1].changed == is_taken
    assert ("code motion" in result.remarks[0].message) == is_taken
