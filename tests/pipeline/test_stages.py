"""The presets keep their ordering rules, and their steps are told what follows them."""

import pytest

import warpopt
from tests.support import assembly, case_files
from warpopt.job import Job
from warpopt.passes.base import Later, ModulePass
from warpopt.pipeline.order import RULES, broken_rules
from warpopt.pipeline.plan import make_plan
from warpopt.pipeline.registry import describe_all
from warpopt.pipeline.stages import PRESETS, gpu_stages

LEVELS = (1, 2, 3)
LISTED = {entry.name: entry.steps for entry in describe_all() if entry.steps}


def later(pipeline, **fields):
    steps = make_plan(Job(module="", pipeline=pipeline, **fields)).ir_steps
    return steps[0].later


@pytest.mark.parametrize("level", LEVELS)
def test_a_preset_keeps_every_rule(level):
    assert broken_rules([step.name for step in PRESETS[f"gpu<O{level}>"]]) == []


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: f"{rule.before},{rule.after}")
def test_each_rule_can_be_broken(rule):
    assert rule not in broken_rules([rule.before, rule.after])
    assert rule in broken_rules([rule.after, rule.before])


@pytest.mark.parametrize("level", LEVELS)
def test_each_stage_says_what_follows_its_passes(level):
    planned = make_plan(Job(module="", pipeline=f"gpu<O{level}>")).ir_steps
    told = [entry.later for entry in planned if isinstance(entry.step, ModulePass)]
    stated = [
        stage.later
        for stage in gpu_stages(level)
        for step in stage.steps
        if isinstance(step, ModulePass)
    ]
    assert told == stated


def test_what_follows_a_typed_step():
    assert later("attributor") == Later.NOTHING
    assert later("attributor,cleanup") == Later.RESHAPING
    assert later("attributor,always-inline") == Later.RESHAPING | Later.INLINING
    assert later("attributor,default<O1>", skip=("default<O1>",)) == Later.NOTHING
    assert Later.LINK in later("attributor,dce,outside-link", stop_after="attributor")


def test_reoptimize_repeats_the_last_level():
    plan = make_plan(Job(module="", pipeline="default<O1>,reoptimize"))
    assert [entry.step.level for entry in plan.ir_steps] == [1, 1]


@pytest.mark.parametrize("preset", ["gpu<O1>", "gpu<O3>"])
@pytest.mark.parametrize("folder", ["amdgpu", "byval-calls", "openmp"])
def test_the_listed_steps_give_the_preset_s_code(preset, folder):
    for case in [case for case in case_files() if case.folder == folder][:3]:
        typed, whole = (case.compile(pipeline=p) for p in (",".join(LISTED[preset]), preset))
        assert (typed.ir, assembly(typed)) == (whole.ir, assembly(whole))


@pytest.mark.parametrize("name", ["scalarize-small-arrays", " Scalarize-Small-Arrays "])
def test_options_reach_a_pass_inside_a_preset(name):
    text = """
        define ptx_kernel void @k(ptr %p, i32 %i, i32 %j) {
          %a = alloca [16 x i32]
          call void @llvm.memcpy.p0.p0.i64(ptr align 4 %a, ptr align 4 %p, i64 64, i1 false)
          %x = getelementptr inbounds i32, ptr %a, i32 %i
          store i32 7, ptr %x
          %y = getelementptr inbounds i32, ptr %a, i32 %j
          %v = load i32, ptr %y
          store i32 %v, ptr %p
          ret void
        }"""

    def stack(limit):
        options = {name: {"max-elements": limit}}
        return warpopt.compile(text, arch="sm_90", options=options).kernels[0].local_bytes

    assert (stack(15), stack(16)) == (64, 0)
