"""Whatever ends a job, the caller gets a typed error and can go on."""

import errno
import os
import signal
import sys
import tempfile
from pathlib import Path

import pytest

import warpopt
from tests.support import need_ptxas, output_of
from warpopt import Limits
from warpopt.errors import (
    BackendError,
    InputError,
    JobKilledError,
    MemoryLimitError,
    TimeLimitError,
)
from warpopt.passes.byval.lower_args import LowerArgs
from warpopt.targets.nvptx import toolkit

KERNEL = "define ptx_kernel void @k() { ret void }"

enforces_memory_limits = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux enforces the limit"
)


@pytest.fixture
def compile_with_a_pass_that(monkeypatch):
    """The job's process is forked from this one, and so sees the patch."""

    def compile_(action, **limits):
        monkeypatch.setattr(LowerArgs, "run", lambda *_: action())
        return warpopt.compile(
            KERNEL, arch="sm_90", pipeline="nvptx-lower-args", limits=Limits(**limits)
        )

    return compile_


def calling(intrinsic):
    return f"define float @f(float %x) {{\n  %y = call float @llvm.{intrinsic}.f32(float %x)\n  ret float %y\n}}"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [(calling("sin"), "Cannot select.*fsin"), (calling("exp"), "no libcall available for fexp")],
    ids=["abort", "exit"],
)
def test_llvm_giving_up_is_quoted_and_costs_only_that_job(text, complaint, capfd):
    with pytest.raises(BackendError, match=complaint) as caught:
        warpopt.compile(text, arch="sm_90")
    assert caught.value.pass_name == "codegen"
    assert capfd.readouterr().err == ""
    assert ".entry k(" in warpopt.compile(KERNEL, arch="sm_90").ptx


def test_a_crash_names_its_step(compile_with_a_pass_that):
    with pytest.raises(BackendError, match="crashed") as caught:
        compile_with_a_pass_that(lambda: signal.raise_signal(signal.SIGSEGV))
    assert caught.value.pass_name == "nvptx-lower-args"


def test_a_job_that_is_killed_is_not_the_input_s_fault(compile_with_a_pass_that):
    with pytest.raises(JobKilledError, match="SIGKILL") as caught:
        compile_with_a_pass_that(lambda: signal.raise_signal(signal.SIGKILL))
    assert not isinstance(caught.value, InputError)


def test_a_hang_in_a_pass_meets_the_time_limit(compile_with_a_pass_that):
    with pytest.raises(TimeLimitError, match=r"limit of 0\.2 s"):
        compile_with_a_pass_that(signal.pause, seconds=0.2)


def test_a_hang_in_llvm_meets_the_time_limit():
    text = """
        define void @f(ptr %p) {
          %v = load i65536, ptr %p
          %square = mul i65536 %v, %v
          store i65536 %square, ptr %p
          ret void
        }"""
    with pytest.raises(TimeLimitError):
        warpopt.compile(text, arch="sm_90", limits=Limits(seconds=0.5))


@enforces_memory_limits
def test_a_pass_meets_the_memory_limit(compile_with_a_pass_that):
    with pytest.raises(MemoryLimitError, match="256 MiB ran out in nvptx-lower-args"):
        compile_with_a_pass_that(lambda: bytearray(1 << 30), memory_bytes=256 << 20)


@enforces_memory_limits
def test_llvm_meets_the_memory_limit():
    text = "@huge = global <1000000000 x i64> splat (i64 1)"
    with pytest.raises(MemoryLimitError):
        warpopt.compile(text, arch="sm_90", limits=Limits(memory_bytes=256 << 20))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(f"!named = !{{!0}}\n!0 = {'!{' * 200_000}{'}' * 200_000}", id="metadata"),
        pytest.param(f"@g = external global {'{' * 400_000}i8{'}' * 400_000}", id="types"),
    ],
)
def test_nesting_that_overflows_the_stack_is_the_input_s_fault(text):
    with pytest.raises(InputError):
        warpopt.compile(text, arch="sm_90")


def test_a_long_chain_of_callees_is_followed_to_its_end():
    callees = "".join(
        f"define internal void @f{n}(ptr %p) {{\n  call void @f{n + 1}(ptr %p)\n  ret void\n}}\n"
        for n in range(1000)
    )
    text = f"""{callees}
        define internal void @f1000(ptr %p) {{ ret void }}
        define ptx_kernel void @k(ptr byval(i32) %s) {{
          call void @f0(ptr %s)
          ret void
        }}"""
    result = warpopt.compile(text, arch="sm_90", pipeline="nvptx-lower-args", emit=["ir"])
    assert "nvvm.grid_constant" in result.ir


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has files in memory")
@pytest.mark.parametrize(
    "options",
    [{"emit": ["resources"]}, {"tune": True}, {"emit": ["advice", "llvm_remarks"]}],
    ids=str,
)
def test_a_job_needs_no_tmpdir(monkeypatch, tmp_path, options):
    need_ptxas()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    monkeypatch.setenv("TMPDIR", tempfile.tempdir)
    assert warpopt.compile(KERNEL, arch="sm_90", **options).kernels[0].name == "k"


@pytest.mark.parametrize("call", ["os.fork", "os.pipe", "subprocess.run"])
def test_a_machine_that_has_run_out_is_not_the_input_s_fault(monkeypatch, call):
    def refuse(*_, **__):
        raise OSError(errno.ENFILE, os.strerror(errno.ENFILE))

    need_ptxas()
    monkeypatch.setattr(call, refuse)
    with pytest.raises(JobKilledError, match="Too many open files"):
        warpopt.compile(KERNEL, arch="sm_90", emit=["resources"])


def test_a_ptxas_that_is_killed_is_not_the_input_s_fault(monkeypatch, tmp_path):
    ptxas = tmp_path / "ptxas"
    ptxas.write_text("#!/bin/sh\nkill -9 $$\n")
    ptxas.chmod(0o755)
    monkeypatch.setattr(toolkit, "find_program", lambda _: ptxas)
    with pytest.raises(JobKilledError, match="ptxas was ended by SIGKILL"):
        warpopt.compile(KERNEL, arch="sm_90", emit=["resources"])


def test_a_job_leaves_no_file_open():
    def open_files():
        warpopt.compile(KERNEL, arch="sm_90")
        with pytest.raises(BackendError):
            warpopt.compile(calling("sin"), arch="sm_90")
        return len(list(Path("/dev/fd").iterdir()))

    assert open_files() == open_files()


def test_a_module_in_a_garbage_cycle_does_not_crash_its_process():
    """A worker warms up in its own process, where the collector runs."""
    script = """
import gc
from warpopt.llvm.native import NativeModule
cycle = [NativeModule("")]
cycle.append(cycle)
del cycle
print(gc.collect() > 0)"""
    assert output_of(sys.executable, "-c", script) == "True\n"
