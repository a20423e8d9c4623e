"""Verification compares an OpenMP kernel with its other forms."""

import pytest

from tests.simulator.harness import checked, target
from tests.simulator.openmp import (
    ARCHS,
    configured,
    device_ir,
    edited,
    spmdized,
    with_state_machine,
)
from tests.support import case_files, corpus_files
from warpopt.verification import verdicts, verify

NOT_EQUAL = {
    "read-before-guarded-write-is-ordered": "different",
    "sequential-memmove-runs-once": "different",
    "mode-query-folds-when-all-kernels-agree": "inconclusive",
}
TOO_LONG = "array-too-large-for-shared-memory"  # Its loops are beyond the budget of a launch.
FILES = [
    file
    for file in (*case_files(), *corpus_files())
    if file.folder == "openmp" and file.path.stem != TOO_LONG
]

RECORDING = """
#pragma omp begin declare target
int omp_get_thread_num(void), record(int), __kmpc_get_hardware_thread_id_in_block(void);
void show(int *);
#pragma omp end declare target
void k(int *a, int n, double x, float y) {{
#pragma omp target
  {{
    {sequential}
#pragma omp parallel firstprivate(a, n, x, y)
    {{ {parallel} }}
  }}
}}
"""


@pytest.fixture(autouse=True)
def fewer_seeds(monkeypatch):
    """Each seed is still run in two orders."""
    monkeypatch.setattr(verdicts, "_STEPS", 40_000)
    monkeypatch.setattr(verdicts, "SEEDS", 2)


def kernel(sequential="", parallel="record(omp_get_thread_num());", arch="sm_90"):
    return device_ir(RECORDING.format(sequential=sequential, parallel=parallel), arch)


def verdict(before, after, arch="sm_90"):
    return verify(before, checked(after, arch), target(arch))[0]


def guarded(text, call):
    """SPMDized, with the one call that the pattern matches left to thread 0."""
    guard = r"""%id = call i32 @__kmpc_get_hardware_thread_id_in_block()
      %first = icmp eq i32 %id, 0
      br i1 %first, label %guarded, label %joined
    guarded:
      \g<0>
      br label %joined
    joined:"""
    declaration = "declare i32 @__kmpc_get_hardware_thread_id_in_block()"
    return edited(spmdized(text, "k"), call, guard) + declaration


@pytest.mark.parametrize("file", FILES, ids=str)
def test_stock_s_output_is_equal_unless_it_is_wrong(file):
    before, after = (file.compile(pipeline=p, emit=["ir"]).ir for p in ("verify", "default<O3>"))
    found, grounds = verify(before, after, target(file.arch or "sm_90"))
    assert found == NOT_EQUAL.get(file.path.stem, "equal"), grounds.message


@pytest.mark.parametrize("arch", ARCHS)
def test_a_sequential_call_is_the_same_event_in_any_main_thread(arch):
    before = kernel("show(a);", arch=arch)
    assert verdict(before, guarded(before, r"call void @show.*"), arch) == "equal"
    assert verdict(before, spmdized(before, "k"), arch) == "different"


@pytest.mark.parametrize("arch", ARCHS)
def test_a_custom_state_machine_is_the_runtime_s_loop(arch):
    before = kernel("show(a);", arch=arch)
    assert verdict(before, with_state_machine(before, "k", arch), arch) == "equal"
    assert verdict(before, with_state_machine(before, "k", arch, bound=9), arch) == "different"
    assert verdict(before, configured(before, "k", worker_loop=0), arch) == "different"


def test_on_amdgpu_the_main_thread_s_wave_must_stay_out_of_a_state_machine():
    before = kernel("show(a);", arch="gfx90a")
    after = with_state_machine(before, "k", "gfx90a", bound="%block")
    assert "idle lane" in verify(before, after, target("gfx90a"))[1].message


def test_asking_for_the_main_thread_s_id_is_asking_for_the_mode():
    before = kernel("n = __kmpc_get_hardware_thread_id_in_block();", "record(n);")
    assert verdict(before, spmdized(before, "k")) == "inconclusive"


@pytest.mark.parametrize(
    "place", ["alloca i32, align 16", "addrspacecast ptr addrspace(3) @v to ptr"]
)
def test_a_shared_block_may_move(place):
    before = kernel("int v = n; show(&v); n = v;", "record(n);")
    after = edited(before, r"%v = call .*@__kmpc_alloc_shared.*", f"%v = {place}")
    after = edited(after, r"call void @__kmpc_free_shared\(ptr %v,.*", "")
    after += "@v = internal addrspace(3) global i32 poison, align 16"
    assert verdict(before, after) == "equal"


@pytest.mark.parametrize("condition", ["n > 1 && n < 9", "x > 0.1 && x < 9", "y > 0.1f && y < 9"])
def test_scalars_are_invented_as_what_they_are(condition):
    before = kernel(parallel=f"if ({condition}) record(77);")
    assert verdict(before, edited(before, "i32 noundef 77", "i32 noundef 78")) == "different"
