"""What must hold on real programs."""

import re
import subprocess
from functools import cache

import pytest

import warpopt
from bench.programs import THRUST
from tests.support import (
    IrFile,
    assembly,
    assert_keeps_results,
    case_files,
    corpus_files,
    need_cuda_home,
    need_program,
    need_ptxas,
    reprint,
)
from warpopt.pipeline.registry import OUR_PASSES

CORPUS = corpus_files()
CUDA = [file for file in CORPUS if file.folder == "cuda"]
FRONT_ENDS = [file for file in CORPUS if file.folder == "frontends"]
# Invented inputs run the others' hot loops too long. They are checked against NumPy instead.
VERIFIED = [file for file in CORPUS if file.folder != "ordinary"]
SCALE = """\
define ptx_kernel void @scale(ptr %x, i64 %i) {
  %at = getelementptr float, ptr %x, i64 %i
  %old = load float, ptr %at
  %new = fmul float %old, 3.0
  store float %new, ptr %at
  ret void
}
"""


@cache
def as_read(file):
    return file.compile(pipeline="verify", emit=["ir"]).ir


@cache
def baseline(file):
    return file.compile(pipeline="default<O3>", emit=["ir", "asm"])


@cache
def ours(file):
    return file.compile(verify=file in VERIFIED)


def instructions(text):
    """Assembly without comments, blank lines, and AMD's metadata, which lists value names."""
    code = text.partition(".amdgpu_metadata")[0]
    comment = "//" if ".address_size" in code else ";"
    lines = (line.partition(comment)[0].strip() for line in code.splitlines())
    return [line for line in lines if line]


def run(*command, stdin):
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("file", [*CORPUS, *case_files()], ids=str)
def test_the_model_reprints_what_llvm_prints(file):
    optimized = (
        baseline(file) if file in CORPUS else file.compile(pipeline="default<O3>", emit=["ir"])
    )
    for text in (as_read(file), optimized.ir):
        assert reprint(text) == text


@pytest.mark.parametrize("file", CORPUS, ids=str)
def test_the_baseline_is_stock_llvm(file):
    opt, llc = need_program("opt-22"), need_program("llc-22")
    expected = assembly(baseline(file))
    flags = [f"-mcpu={file.arch or re.search(r'target-cpu.=.([a-z_0-9]+)', file.text)[1]}"]
    text = file.text
    if file.calls_libdevice or file in FRONT_ENDS:
        # Stock cannot read these as they are: it gets them linked and translated.
        text = as_read(file)
        flags += ["-nvptx-short-ptr"] * ("-p3:32:" in text and "nvptx64" in text)
    if version := re.search(r"^\.version (\d)\.(\d)", expected, re.MULTILINE):
        flags.append(f"-mattr=+ptx{version[1]}{version[2]}")
        assert file in FRONT_ENDS or f"+ptx{version[1]}{version[2]}" in file.text

    stock = run(llc, "-O3", *flags, stdin=run(opt, "-O3", "-S", *flags, stdin=text))
    stock = re.sub(r"(?m)^(\.target .*), debug$", r"\1", stock)  # Set there for mere line tables.
    assert instructions(expected) == instructions(stock)


def test_a_module_that_our_passes_leave_alone_gets_the_baseline_s_assembly():
    def compile_(**fields):
        return warpopt.compile(SCALE, arch="sm_90", **fields)

    result = compile_()
    assert not any(step.changed for step in result.passes if step.name in OUR_PASSES)
    assert result.ptx == compile_(pipeline="default<O3>").ptx


@pytest.mark.parametrize("file", CUDA, ids=str)
def test_a_preset_without_our_passes_is_the_baseline(file):
    assert file.compile(skip=list(OUR_PASSES), emit=["asm"]).ptx == baseline(file).ptx


@pytest.mark.parametrize("file", [*CUDA, *FRONT_ENDS], ids=str)
def test_the_assembler_accepts_every_kernel(file):
    if not (file.arch or "").startswith("gfx"):
        need_ptxas()
    kernels = file.compile(emit=["resources"]).kernels
    assert kernels
    assert all(kernel.registers > 0 for kernel in kernels)


@pytest.mark.parametrize("file", CORPUS, ids=str)
def test_no_kernel_has_more_stack_than_under_the_baseline(file):
    results = baseline(file), ours(file)
    if file.folder == "openmp":  # Each thread's own copy of an array takes the place of spills.
        need_ptxas()
        results = (file.compile(pipeline=p, emit=["resources"]) for p in ("default<O3>", "gpu<O3>"))
    before, after = (
        {k.name: k.local_bytes + (k.spill_bytes or 0) for k in each.kernels} for each in results
    )
    assert after.keys() == before.keys()
    assert {name: size for name, size in after.items() if size > before[name]} == {}


@pytest.mark.parametrize("file", VERIFIED, ids=str)
def test_every_step_keeps_results(file):
    assert_keeps_results(ours(file))


def test_thrust_keeps_results(tmp_path):
    need_program("clang++-22")
    need_cuda_home()  # ptxas alone does not bring Thrust's headers.
    (path := tmp_path / "thrust.ll").write_text(THRUST.ir)
    steps = (
        IrFile(path).compile(emit=["ir"], verify=True, limits=warpopt.Limits(seconds=600)).passes
    )
    verdicts = [(s.verdict, s.name, s.verification.message) for s in steps if s.verdict]
    assert {verdict for verdict, *_ in verdicts} == {"equal"}, verdicts


def test_fir_loses_its_stack():
    [file] = [file for file in CUDA if file.path.stem == "portable_forall"]

    def stack(result):
        return [k.local_bytes for k in result.kernels if re.search(r"\bfir\b", k.demangled)]

    assert (stack(baseline(file)), stack(ours(file))) == ([168], [0])
