"""What a result holds, and who is blamed when a step goes wrong."""

import os
import subprocess
import sys

import pytest

import warpopt
from tests.support import TESTS, canonical, corpus_files
from warpopt.errors import InternalError, RequestError
from warpopt.passes.byval.lower_args import LowerArgs

MODULE = TESTS / "cases" / "byval" / "functor-copy-reads-the-parameter.ll"


def compile_(**options):
    return warpopt.compile(MODULE.read_text(), arch="sm_90", **options)


def outputs(result):
    found = {
        "ir": result.ir,
        "asm": result.ptx,
        "bitcode": result.bitcode,
        "remarks": result.remarks,
        "diffs": any(step.diff for step in result.passes),
    }
    return {name for name, output in found.items() if output}


def test_the_default_outputs():
    result = compile_()
    assert outputs(result) == {"ir", "asm", "diffs", "remarks"}
    assert result.gcn is None
    assert result.versions["warpopt"] == warpopt.__version__
    assert result.versions["llvm"].startswith("22.")


@pytest.mark.parametrize("output", ["ir", "asm", "bitcode", "remarks", "diffs"])
def test_only_what_is_asked_for_is_given(output):
    assert outputs(compile_(emit=[output])) == {output}


def test_an_unknown_output_is_refused():
    with pytest.raises(RequestError, match="nearest known ones: diffs"):
        compile_(emit=["diff"])


def test_the_bitcode_is_the_ir():
    result = compile_(emit=["ir", "bitcode"])
    assert canonical(result.bitcode) == result.ir


def test_other_outputs_do_not_sway_the_assembly():
    assert (
        compile_(emit=["asm"]).ptx == compile_(emit=["asm", "diffs", "bitcode", "llvm_remarks"]).ptx
    )


def test_the_ir_that_is_returned_gives_the_assembly_that_is_returned():
    [file] = [file for file in corpus_files() if file.path.stem == "portable_forall"]
    result = file.compile()
    assert warpopt.compile(result.ir, pipeline="nvptx-forward-params").ptx == result.ptx


def test_every_process_gives_the_same_bytes():
    script = (
        "import sys, warpopt; r = warpopt.compile(sys.stdin.read()); print(r.ir, r.ptx, r.remarks)"
    )
    [file] = [file for file in corpus_files() if file.path.stem == "portable_forall"]
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            input=file.text,
            text=True,
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in ("1", "2")
    )
    assert first == second


def test_a_pass_that_makes_invalid_ir_is_blamed(monkeypatch):
    monkeypatch.setattr(
        LowerArgs, "run", lambda self, module, context: module.kernels[0].entry.terminator.erase()
    )
    with pytest.raises(InternalError, match="made invalid IR") as caught:
        compile_()
    assert caught.value.pass_name == "nvptx-lower-args"


def test_a_pass_that_raises_is_blamed(monkeypatch):
    monkeypatch.setattr(LowerArgs, "run", lambda self, module, context: 1 / 0)
    with pytest.raises(InternalError, match="ZeroDivisionError") as caught:
        compile_()
    assert caught.value.pass_name == "nvptx-lower-args"
