"""How `arch`, the triple, `target-cpu` and the data layout settle the target."""

import pytest

import warpopt
from tests.support import assembly
from warpopt.errors import TargetError

NVPTX = "nvptx64-nvidia-cuda"
AMDGPU = "amdgcn-amd-amdhsa"


def module(triple=None, cpu=None, features=None, layout=None):
    lines = {"triple": triple, "datalayout": layout}
    attributes = {"target-cpu": cpu, "target-features": features}
    head = "".join(f'target {key} = "{value}"\n' for key, value in lines.items() if value)
    tail = " ".join(f'"{key}"="{value}"' for key, value in attributes.items() if value)
    return f"{head}define void @f() {tail} {{ ret void }}"


@pytest.mark.parametrize(
    ("text", "arch", "expected"),
    [
        pytest.param(module(), "sm_80", ".target sm_80", id="arch-alone"),
        pytest.param(module(), " SM_90 ", ".target sm_90", id="arch-loosely-spelt"),
        pytest.param(module(cpu="sm_86"), None, ".target sm_86", id="cpu-alone"),
        pytest.param(module(NVPTX, "sm_70"), "", ".target sm_70", id="empty-arch"),
        pytest.param(module(NVPTX, "sm_70"), "sm_90a", ".target sm_90a", id="newer-arch"),
        pytest.param(
            module(NVPTX, "sm_90", "+ptx85,+sm_90"), None, ".version 8.5", id="ptx-version"
        ),
        pytest.param(module(NVPTX, "sm_90", "+ptx32"), None, ".version 7.8", id="ptx-too-old"),
        pytest.param(module(NVPTX, "sm_90", "+ptx99"), None, ".version 9.0", id="ptx-too-new"),
        pytest.param(module(AMDGPU, "gfx90a"), None, "amdhsa--gfx90a", id="amd-cpu"),
        pytest.param(module(), "gfx90a:xnack+", "gfx90a:xnack+", id="amd-setting"),
        pytest.param(module("amdgpu9.42-amd-amdhsa"), None, "amdhsa--gfx942", id="triton-triple"),
        pytest.param(
            module(NVPTX, layout="e-i64:64-v16:16-v32:32-n16:32:64"),
            "sm_90",
            ".target",
            id="old-layout",
        ),
    ],
)
def test_chosen(text, arch, expected):
    assert expected in assembly(warpopt.compile(text, arch=arch))


@pytest.mark.parametrize(
    ("text", "arch", "complaint"),
    [
        pytest.param(module(), None, "no target triple", id="nothing"),
        pytest.param(module(NVPTX), None, "names no processor", id="no-processor"),
        pytest.param(module(), "sm90", "nearest known ones: sm_90", id="misspelt"),
        pytest.param(module("x86_64-unknown-linux-gnu"), "sm_90", "not a GPU's", id="host"),
        pytest.param(module("spirv64-unknown-unknown"), None, "not a GPU's", id="spir-v"),
        pytest.param(module(NVPTX), "gfx942", "another vendor", id="other-vendor"),
        pytest.param(module(NVPTX, "gfx942"), None, "does not fit", id="other-vendor-s-cpu"),
        pytest.param(module(NVPTX, "sm_90"), "sm_80", "built for sm_90", id="older-arch"),
        pytest.param(
            module(AMDGPU, "gfx90a"), "gfx942", "built for gfx90a", id="other-amd-processor"
        ),
        pytest.param(module(AMDGPU, "gfx9999"), None, "Unknown processor", id="unknown-cpu"),
        pytest.param(module(), "gfx90a:fast", "Unknown setting", id="unknown-setting"),
        pytest.param(module(NVPTX, layout="E-i64:64"), "sm_90", "byte order", id="big-endian"),
        pytest.param(
            module(NVPTX, layout="e-i64:32"), "sm_90", "alignment of i64", id="moved-fields"
        ),
        pytest.param(
            module(AMDGPU, layout="e-i64:64"), "gfx942", "space of the stack", id="stack-space"
        ),
    ],
)
def test_refused(text, arch, complaint):
    with pytest.raises(TargetError, match=complaint):
        warpopt.compile(text, arch=arch)


def test_a_missing_layout_is_supplied_before_alignments_are_filled_in():
    text = "define i64 @f(ptr %p) {\n  %v = load i64, ptr %p\n  ret i64 %v\n}"
    assert "ptr %p, align 8" in warpopt.compile(text, arch="sm_90", pipeline="verify").ir


def test_short_pointers_are_kept_and_do_not_outlast_the_job():
    short = module(NVPTX, layout="e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-i64:64-i128:128")
    assert "-p3:32:32" in warpopt.compile(short, arch="sm_90").ir
    assert "-p3:32:32" not in warpopt.compile(module(), arch="sm_90").ir
