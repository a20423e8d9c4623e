"""`openmp-opt` on clang's output for both targets, with LLVM's optimizer before and after it."""

import re
import textwrap

import pytest

import warpopt
from tests.simulator.harness import target
from tests.simulator.openmp import ARCHS, device_ir
from tests.support import canonical, case_files, corpus_files, need_libdevice, pass_files
from warpopt.passes.openmp import guards, spmdize
from warpopt.verification import verdicts, verify

ASKS_FOR_ITS_MODE = "mode-query-folds-when-all-kernels-agree"
LONG_LOOP = "i < 16384; i++"  # Its case's own test runs all the rounds.
PROGRAMS = [
    file
    for file in (*case_files(), *corpus_files())
    if file.folder == "openmp" and file.path.stem != ASKS_FOR_ITS_MODE
]
FILES = {str(file): file for file in (*case_files(), *pass_files())}
GUARDS = FILES["openmp-opt/guards"]


@pytest.fixture(autouse=True)
def fewer_steps(monkeypatch):
    """A function in which no changed code has run still gets more."""
    monkeypatch.setattr(verdicts, "_STEPS", 20_000)


def source_of(file):
    """A program's C file, or what a case quotes in its header."""
    if (path := file.path.with_suffix(".c")).exists():
        return path.read_text()
    quoted = "".join(re.findall(r"^;(   .*\n)", file.text, re.MULTILINE))
    return f"#include <omp.h>\n{textwrap.dedent(quoted)}"


def ir_of(file, arch):
    source = source_of(file)
    if (file.arch or "sm_90") == arch and LONG_LOOP not in source:
        return canonical(file.text, arch)
    return device_ir(source.replace(LONG_LOOP, "i < 16384; i += 127"), arch)


def optimized(text, arch="sm_90", **options):
    return warpopt.compile(text, arch=arch, emit=["ir"], **options).ir


@pytest.mark.parametrize("arch", ARCHS)
@pytest.mark.parametrize("file", PROGRAMS, ids=str)
def test_the_final_output_equals_the_input(file, arch, monkeypatch):
    if file.path.stem in ("heat-plate", "sparse-rows"):  # Their reductions need further seeds.
        monkeypatch.setattr(verdicts, "_STEPS", 60_000)
    before = ir_of(file, arch)
    verdict, grounds = verify(before, optimized(before, arch), target(arch))
    assert verdict == "equal", grounds.message


@pytest.mark.parametrize("file", PROGRAMS, ids=str)
def test_the_pass_keeps_results_on_amdgpu(file, monkeypatch):
    if file.path.stem == "sparse-rows":  # Only the second seed reduces between waves.
        monkeypatch.undo()
    result = warpopt.compile(
        ir_of(file, "gfx90a"), arch="gfx90a", pipeline="openmp-opt", emit=["ir"], verify=True
    )
    assert result.passes[0].verdict == "equal", result.passes[0].verification


@pytest.mark.parametrize("name", ["guards", "state-machine", "shared-memory"])
def test_a_second_run_keeps_results(name):
    before = canonical(FILES[f"openmp-opt/{name}"].text)
    after = optimized(before, pipeline="gpu<O3>,gpu<O3>")
    assert verify(before, after, target("sm_90"))[0] == "equal"


@pytest.mark.parametrize("arch", ARCHS)
def test_debug_info_does_not_keep_a_kernel_generic(arch):
    source = source_of(FILES["openmp/helper-used-inside-and-outside-region"])
    before = device_ir(source, arch, "-g")
    for pipeline in ("always-inline,openmp-opt", "gpu<O3>"):
        after = optimized(before, arch, pipeline=pipeline)
        assert "{ i8 0, i8 0, i8 3," in after
        assert verify(before, after, target(arch))[0] == "equal"


NESTED = """
#include <omp.h>
void nest(int *a, int n) {
#pragma omp target teams map(a[:6]) num_teams(1)
  for (int k = 0; k < 2; k++) {
#pragma omp parallel for
    for (int i = 0; i < 3; i++) {
#pragma omp parallel for
      for (int j = 0; j < 2; j++) a[i * 2 + j] += n + omp_get_level();
    }
  }
}
"""


def test_captures_go_by_value_where_a_wrapper_holds_a_nested_region():
    result = warpopt.compile(device_ir(NESTED, "sm_90"), emit=["ir", "remarks"], verify=True)
    assert "CaptureByValue" in {remark.id for remark in result.remarks}
    (step,) = (step for step in result.passes if step.name == "openmp-opt")
    # All runs agreed. The runtime serializes a nested region, and so never calls its wrapper.
    assert step.verdict == "inconclusive"
    assert re.fullmatch(
        r"No changed code in @\w+(_omp_outlined){3}_wrapper .*: no input led to it\.",
        step.verification.message,
    )


SINE = """
double __nv_sin(double);
void wave(double *a, double x) {
#pragma omp target teams map(a[:4]) num_teams(1)
  {
    double height = __nv_sin(x);
#pragma omp parallel for
    for (int i = 0; i < 4; i++) a[i] *= height;
  }
}
"""


def test_the_asm_in_libdevice_s_sine_does_not_keep_a_kernel_generic():
    need_libdevice()
    after = optimized(device_ir(SINE, "sm_90"))
    assert " asm " in after
    assert "{ i8 0, i8 0, i8 3," in after


def test_llvm_s_own_pass_is_off_in_the_preset():
    """It would SPMDize this kernel before ours saw it, with no barrier before the guard."""
    file = FILES["openmp/read-before-guarded-write-is-ordered"]
    stock, ours = (
        file.compile(pipeline=pipeline, emit=["ir", "remarks", "llvm_remarks"]).remarks
        for pipeline in ("default<O3>", "gpu<O3>")
    )
    assert any("SPMD-mode" in remark.message for remark in stock)
    assert not any("SPMD-mode" in remark.message for remark in ours)
    assert "OMP120" in {remark.id for remark in ours}


def without_waiting(guard):
    guard.waits_for_readers = False
    guards.insert_guard(guard)


BREAKS = {
    "no barrier before a guard": (spmdize, "insert_guard", without_waiting),
    "no guard": (spmdize, "insert_guard", lambda _: None),
    "no barrier at all": (guards, "barrier", lambda _: None),
}


@pytest.mark.parametrize("fault", BREAKS)
def test_a_broken_pass_is_found_out(fault, monkeypatch):
    monkeypatch.setattr(*BREAKS[fault])
    assert GUARDS.compile(emit=["ir"], verify=True).passes[0].verdict == "different"
