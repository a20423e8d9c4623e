"""Advice comes true when it is followed, and is not given where it would not help."""

import json
import subprocess
from dataclasses import replace
from functools import cache

import pytest

import warpopt
from tests.client.command import call
from tests.support import need_program, need_ptxas, no_gpu_libraries
from warpopt import Limits
from warpopt.errors import BackendError, MissingToolError
from warpopt.job import Job
from warpopt.runner import run_trial
from warpopt.targets.nvptx import toolkit
from warpopt.trials.advice import search
from warpopt.trials.trial import Trial
from warpopt_service import wire

PRELUDE = """
#define KERNEL extern "C" __attribute__((global)) void
#define DEVICE static __attribute__((device))
#ifdef __HIP__
#define T __builtin_amdgcn_workitem_id_x()
#else
#define T __nvvm_read_ptx_sreg_tid_x()
#endif
#define R __restrict__
"""
# Each kernel is named for its advice. `[[a|b]]` is `a`, and `b` once the advice is followed.
RESTRICT = """
KERNEL restrict(float *[[|R]] out, const float *in, const int *count) {
  int n = *count;
  for (int i = 0; i < n; i++) out[T] += in[i * 999 + T]; }
"""
HELPED = f"""{RESTRICT}
KERNEL align(float *R out, const float *R in) {{
  [[|in = (const float *)__builtin_assume_aligned(in, 16);]]
  out[T] = in[4 * T] + in[4 * T + 1] + in[4 * T + 2] + in[4 * T + 3]; }}
DEVICE [[__attribute__((noinline))|]] int twice(int x) {{ return 2 * x; }}
KERNEL inline_(int *p) {{ p[T] = twice(twice(twice(T)) + 1); }}
KERNEL unroll(float *p, float x) {{
  float a[80];
  [[_Pragma("nounroll")|_Pragma("unroll")]] for (int i = 0; i < 80; i++) a[i] = x * i;
  p[T] = a[3] + a[70]; }}
KERNEL index32(float *p, [[long|int]] w, [[long|int]] h) {{
  [[long|int]] i = (int)T * h + 7;
  p[i / w + i % h] = 1; }}
KERNEL float_(float *p) {{ p[T] = p[T] * [[0.1|0.1f]] + [[0.3|0.3f]]; }}
KERNEL fast_math(float *p, float x) {{ p[T] = x / p[T] + 3 / (x + T); }}
"""
SPILLING = """
KERNEL [[|__attribute__((amdgpu_flat_work_group_size(1, 256)))]] launch_bounds(volatile V *p) {
  V a = p[0], b = p[1], c = p[2], d = p[3], e = p[4];
  p[0] = e; p[1] = d; p[2] = c; p[3] = b; p[4] = a; }
""".replace("KERNEL", "typedef int V __attribute__((vector_size(128))); KERNEL")
UNHELPED = """
KERNEL restrict(float *out, const float *in) { out[T] = in[T] + in[T + 99] + in[T + 999]; }
KERNEL restricted(float *R out, const float *R in, int n) {
  for (int i = 0; i < n; i++) out[T] += in[i * 999 + T]; }
KERNEL align(float *p) { p[T] = p[T + 64] + p[T + 128] + p[T + 192]; }
DEVICE __attribute__((noinline)) void rare(int *p) { *p = 0; }
KERNEL inline_(int *p) { if (__builtin_expect(p[T] < 0, 0)) rare(p); }
KERNEL unroll(volatile float *p) { for (int i = 0; i < 100000; i++) *p = 1; }
KERNEL index32(float *p, long n) { long i = T; if (i < n) p[i] = 1; }
KERNEL float_(float *p) { p[T] = p[T] * 2.0; }
KERNEL doubles(double *p, float x) { p[T] = x * 0.1 + p[T]; }
KERNEL fast_math(float *p) { p[T] = p[T] / 4; }
"""
SOURCES = {"sm_90": HELPED, "gfx942": RESTRICT + SPILLING}
FAST = {"contract": True, "flush_denormals": True, "approximate": True}


@cache
def ir_of(source, arch="sm_90", follows=False):
    if arch.startswith("sm_"):
        need_ptxas()
    head, *choices = source.split("[[")
    for choice in choices:
        both, _, rest = choice.partition("]]")
        head += both.split("|")[follows] + rest
    command = (
        *(need_program("clang++-22"), "-x", "cuda" if arch.startswith("sm_") else "hip"),
        *("-S", "-emit-llvm", "-O3", "-Xclang", "-disable-llvm-passes", "-w", "-nogpuinc"),
        *("--offload-device-only", f"--offload-arch={arch}", *no_gpu_libraries(arch)),
        *("-gline-tables-only", "-fno-discard-value-names", "-o", "-", "-"),
    )
    done = subprocess.run(command, input=PRELUDE + head, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@cache
def advised(source, arch="sm_90"):
    return warpopt.compile(ir_of(source, arch), emit=["advice"])


@cache
def followed(arch, is_fast):
    job = Job(module=ir_of(SOURCES[arch], arch, follows=True), fp=FAST if is_fast else None)
    return run_trial(Trial(job, edits=()), Limits()).survey.profiles


@pytest.mark.parametrize(
    ("arch", "kernel", "words"),
    [
        ("sm_90", "restrict", "`__restrict__` on `out`"),
        ("sm_90", "align", "16)` on `in`"),
        ("sm_90", "inline_", "from `twice`"),
        ("sm_90", "unroll", "loop at line 22"),
        ("sm_90", "index32", "`w`, `h`, `i`"),
        ("sm_90", "float_", "line 27"),
        ("sm_90", "fast_math", "approximate`)"),
        ("gfx942", "restrict", "`__restrict__` on `out`"),
        ("gfx942", "launch_bounds", "(256)`"),
    ],
)
def test_following_advice_gives_the_promised_figures(arch, kernel, words):
    kind = kernel.strip("_").replace("_", "-")
    [advice] = [
        a for a in advised(SOURCES[arch], arch).advice if (a.kernel, a.kind) == (kernel, kind)
    ]
    assert advice.change.endswith(words)
    assert advice.before != advice.after
    profile, loop = followed(arch, kind == "fast-math")[kernel], advice.after.loop
    assert (profile.loops[loop].iteration if loop else profile.thread) == advice.after


def test_figures_are_for_one_iteration_of_the_source():
    [advice] = [each for each in advised(HELPED).advice if each.kind == "restrict"]
    assert (advice.before.loop.line, advice.before.stores, advice.after.stores) == (13, 1, 0)
    assert advice.after.loads == 1
    assert "barrier" not in advice.condition


def test_what_would_not_help_is_not_advised():
    result = advised(UNHELPED)
    assert (result.advice, result.advice_left_out) == ([], 0)


def test_the_best_comes_first_and_survives_the_wire():
    result = advised(HELPED)
    assert (result.advice[0].kind, result.advice[-1].kind) == ("unroll", "fast-math")
    assert wire.result_from_json(json.loads(json.dumps(wire.result_to_json(result)))) == result


def test_restrict_warns_of_barriers():
    source = RESTRICT.replace("int n =", "__nvvm_bar_sync(0); int n =")
    assert "across a barrier" in advised(source).advice[0].condition


def test_triton_is_told_of_assume():
    ir = ir_of(RESTRICT).replace('producer: "', 'producer: "triton", flags: "')
    [advice] = warpopt.compile(ir, emit=["advice"]).advice
    assert advice.change == "`disjoint` on argument 0, in `assume`"


@pytest.mark.parametrize("emit", [["ir"], ["asm", "ir", "remarks"]], ids=" ".join)
def test_other_outputs_stay_and_trials_are_bounded(emit, monkeypatch):
    monkeypatch.setattr(search, "_MOST_TRIALS", 0)
    plain, more = (warpopt.compile(ir_of(RESTRICT), emit=emit + x) for x in ([], ["advice"]))
    assert more.advice_left_out == 2
    assert replace(more, passes=[], advice_left_out=0) == replace(plain, passes=[])
    assert [step.name for step in more.passes] == [step.name for step in plain.passes]


def test_a_failed_trial_loses_quietly():
    def compile_(trial):
        if trial.edits:
            raise BackendError("no")
        return run_trial(trial, Limits())

    assert search.advise(Job(module=ir_of(RESTRICT), emit=("advice",)), compile_, None).advice == []


def test_ptxas_is_asked_for(monkeypatch):
    ir = ir_of(RESTRICT)
    monkeypatch.setattr(toolkit, "find_program", lambda name: None)
    with pytest.raises(MissingToolError, match="`advice`"):
        warpopt.compile(ir, emit=["advice"])


def test_the_command_names_parameters_and_lines(tmp_path, monkeypatch):
    need_program("clang++-22")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sum.hip").write_text(PRELUDE + RESTRICT.replace("[[|R]]", ""))
    printed = call("advise", "sum.hip", "--", "-nogpuinc", "-nogpulib").stdout
    assert printed.startswith("sum.hip:11:1: advice: in restrict: `__restrict__` on `out`: ")
    assert "sum.hip:11:1: condition: " in printed


def test_an_unrolled_inner_loop_is_not_taken_for_iterations_of_the_outer():
    source = """
    KERNEL k(volatile float *p, int n) {
      float a[8] = {};
      _Pragma("nounroll") for (int i = 0; i < n; i++)
        _Pragma("nounroll") for (int j = 0; j < 8; j++) a[j] = a[j] * a[j] + *p;
      *p = a[0] + a[7]; }
    """
    job = Job(module=ir_of(source.replace('"nounroll") for (int j', '"unroll") for (int j')))
    [loop] = run_trial(Trial(job, edits=()), Limits()).survey.profiles["k"].loops.values()
    assert loop.iteration.loads == 8
