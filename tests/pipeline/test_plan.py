"""Which steps a request runs."""

import re

import pytest

import warpopt
from tests.support import assembly
from warpopt.errors import PipelineError
from warpopt.llvm import catalog
from warpopt.pipeline.registry import NAMES, describe_all
from warpopt.pipeline.stages import PRESETS

KERNEL = """
define ptx_kernel void @k(ptr byval([32 x i32]) align 4 %s, i64 %i, ptr %out) {
  %tmp = alloca [32 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %tmp, ptr align 4 %s, i64 128, i1 false)
  %at = getelementptr i32, ptr %tmp, i64 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}"""
AMD_KERNEL = "define amdgpu_kernel void @k() { ret void }"


def compile_(**options):
    return warpopt.compile(KERNEL, arch="sm_90", **options)


def steps(**options):
    return [step.name for step in compile_(**options).passes]


@pytest.mark.parametrize("preset", PRESETS)
def test_only_our_presets_remove_the_copy(preset):
    [kernel] = compile_(pipeline=preset).kernels
    assert kernel.local_bytes == (0 if preset.startswith("gpu") else 128)


def test_the_default_is_gpu_o3_in_any_spelling():
    assert steps() == steps(pipeline=" module( GPU<o3> ) ")
    assert "default<O3>" in steps()


def test_no_preset_holds_the_early_copy():
    assert "nvptx-copy-byval-args" not in {
        step.name for steps in PRESETS.values() for step in steps
    }


@pytest.mark.parametrize("name", catalog.PASSES)
def test_each_of_llvm_s_passes_runs_alone(name):
    assert steps(pipeline=name, emit=["ir"]) == [name]


def test_every_name_is_described():
    assert sorted(entry.name for entry in describe_all() if entry.summary) == sorted(NAMES)


def test_passes_on_assembly_run_last():
    assert steps(pipeline="nvptx-forward-params,dce") == ["dce", "nvptx-forward-params"]


@pytest.mark.parametrize(
    ("pipeline", "is_repaired"),
    [
        ("nvptx-copy-byval-args", False),
        ("nvptx-copy-byval-args,default<O3>", True),
        ("nvptx-copy-byval-args,gpu<O3>", False),
    ],
)
def test_casts_are_repaired_when_llvm_had_the_last_word(pipeline, is_repaired):
    assert ("nvptx-repair-param-casts" in steps(pipeline=pipeline)) == is_repaired


def test_skipping_our_passes():
    skipped = ["forward-param-copies", "split-param-copies"]  # Either would remove the copy.
    result = compile_(skip=skipped)
    assert [step.name for step in result.passes] == [s for s in steps() if s not in skipped]
    assert result.kernels[0].local_bytes == 128


def test_skipping_a_pass_inside_llvm_s_pipeline_lasts_for_one_job():
    text = "define i32 @f(i32 %x) {\n  %y = mul i32 %x, 8\n  ret i32 %y\n}"
    assert "mul i32" in warpopt.compile(text, arch="sm_90", skip=["instcombine"]).ir
    assert "shl i32" in warpopt.compile(text, arch="sm_90").ir


def test_stop_after_ends_at_the_first_step_of_that_name():
    name = "forward-param-copies"
    whole = steps()
    assert whole.count(name) > 1
    assert steps(stop_after=name) == whole[: whole.index(name) + 1]


def test_stopping_after_llvm_gives_the_baseline():
    assert compile_(stop_after="default<O3>").ptx == compile_(pipeline="default<O3>").ptx


def test_a_pass_for_another_target_says_that_it_does_nothing():
    result = warpopt.compile(
        AMD_KERNEL, arch="gfx942", pipeline="nvptx-lower-args,nvptx-forward-params"
    )
    assert [step.changed for step in result.passes] == [False, False]
    assert [remark.id for remark in result.remarks] == ["OtherTarget", "OtherTarget"]
    assert "s_endpgm" in assembly(result)


def test_a_preset_passes_over_other_targets_passes_in_silence():
    result = warpopt.compile(AMD_KERNEL, arch="gfx942")
    assert not [step.name for step in result.passes if step.name.startswith("nvptx")]
    assert result.remarks == []


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"pipeline": "instcombin"}, "nearest known ones: instcombine"),
        ({"pipeline": "gpu<O4>"}, "nearest known ones: gpu<O"),
        ({"pipeline": "-print-after-all"}, "Unknown pass"),
        ({"pipeline": "sroa<modify-cfg>"}, "takes no options"),
        ({"pipeline": "nvptx-lower-args<fast>"}, "It has none"),
        ({"pipeline": "expand-memory-intrinsics<limit=1>"}, "It has: max-unrolled"),
        ({"pipeline": "expand-memory-intrinsics<max-unrolled=-1>"}, "max-unrolled=N"),
        ({"options": {"scalarize": {"max-elements": 1}}}, "nearest known ones: .*scalarize-small"),
        ({"options": {"scalarize-small-arrays": {"max": 1}}}, "It has: max-elements"),
        ({"options": {"scalarize-small-arrays": {"max-bytes": -1}}}, "max-bytes=N"),
        ({"options": {"scalarize-small-arrays": {"max-bytes": True}}}, "max-bytes=N"),
        ({"options": {"sroa": {"x": 1}}}, "takes no options"),
        ({"options": {"attributor": {}}, "pipeline": "dce"}, "does not hold"),
        ({"skip": ["nvptx-lower-arg"]}, "nearest known ones: nvptx-lower-args"),
        ({"skip": ["sroa,dce"]}, "Unknown pass"),
        ({"skip": ["gpu<O3>"]}, "is a preset"),
        ({"stop_after": "sroa"}, "Cannot stop after sroa"),
    ],
    ids=str,
)
def test_refused(options, complaint):
    with pytest.raises(PipelineError, match=complaint):
        compile_(**options)


@pytest.mark.parametrize("name", ["promote-pointers", "amdgpu-promote-kernel-arguments"])
def test_llvm_s_promotion_runs_only_when_ours_is_skipped(name):
    text = """
        define amdgpu_kernel void @k(ptr addrspace(1) %table) {
          %row = load ptr, ptr addrspace(1) %table
          store i32 1, ptr %row
          ret void
        }"""

    def promoters(**options):
        passes = warpopt.compile(text, arch="gfx942", **options).passes
        added = re.compile(r"^\+ +store i32 1, ptr addrspace\(1\)", re.MULTILINE)
        return [step.name for step in passes if added.search(step.diff or "")]

    assert promoters(emit=["diffs"]) == ["promote-pointers"]
    assert promoters(emit=["diffs"], skip=[name]) == ["default<O3>"]
