"""LLVM's limits and ptxas's, as options of a request."""

import pytest

import warpopt
from tests.support import need_ptxas
from warpopt.errors import PipelineError
from warpopt.pipeline.options import options_of
from warpopt.pipeline.registry import describe_all
from warpopt.pipeline.settings import LlvmOptions

LOOP = """
define ptx_kernel void @k(ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr %out
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 401
  br i1 %more, label %loop, label %done
done:
  ret void
}"""
CALL = """
define void @f(ptr %p) {
  STORES
  ret void
}
define ptx_kernel void @k(ptr %p) {
  call void @f(ptr %p)
  ret void
}""".replace("STORES", "store volatile i32 1, ptr %p\n" * 40)


def compile_(text, **options):
    return warpopt.compile(text, arch="sm_80", **options)


@pytest.mark.parametrize("pipeline", ["gpu<O3>", "default<O2>", "loop-unroll"])
def test_a_threshold_holds_in_each_of_llvms_steps(pipeline):
    options = {"llvm": {"unroll-threshold": 5000}}
    assert "br i1" in compile_(LOOP, pipeline=pipeline, emit=["ir"]).ir
    assert "br i1" not in compile_(LOOP, pipeline=pipeline, options=options, emit=["ir"]).ir


def test_options_win_over_the_pipeline():
    pipeline = "default<O3>,llvm<inline-threshold=0>"
    assert "call" in compile_(CALL, pipeline=pipeline).ptx
    options = {"llvm": {"inline-threshold": 500}}
    assert "call" not in compile_(CALL, pipeline=pipeline, options=options).ptx


def test_llvm_has_each_option_that_is_listed():
    [listed] = (entry.options for entry in describe_all() if entry.name == "llvm")
    assert listed == options_of(LlvmOptions())
    assert ".entry" in compile_(CALL, options={"llvm": dict.fromkeys(listed, 1)}).ptx


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"options": {"llvm": {"print-after-all": 1}}}, "no option 'print-after-all'"),
        ({"options": {"llvm": {"inline-threshold": -1}}}, "from 0 to 10000000"),
        ({"options": {"llvm": {"inline-threshold": 10**8}}}, "from 0 to 10000000"),
        ({"pipeline": "llvm<unroll-threshold=1 -debug>"}, "as unroll-threshold=N"),
        ({"options": {"ptxas": {"maxrregcount": 0}}}, "from 1 to 255"),
    ],
)
def test_anything_else_is_refused(request_, message):
    with pytest.raises(PipelineError, match=message):
        compile_(CALL, **request_)


def test_ptxas_gets_the_builds_register_limit():
    need_ptxas()
    lines = [f"%v{n} = load volatile i32, ptr %p" for n in range(70)]
    lines += (f"store volatile i32 %v{n}, ptr %p" for n in range(70))
    text = "\n".join(["define ptx_kernel void @k(ptr %p) {", *lines, "ret void", "}"])
    [free] = compile_(text, emit=["resources"]).kernels
    options = {"ptxas": {"maxrregcount": 32}}
    [held] = compile_(text, emit=["resources"], options=options, tune=True).kernels
    assert (free.registers > 64, free.spill_bytes) == (True, 0)
    assert (held.registers, held.spill_bytes > 0) == (32, True)
