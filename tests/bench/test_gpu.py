"""The GPU benchmark's logic, on a fake CuPy."""

import subprocess
import sys
from collections import Counter
from functools import cache

import numpy as np
import pytest

from bench.gpu import ptx
from bench.gpu.__main__ import main
from bench.gpu.device import Gpu
from bench.gpu.measure import WARM_UP_ROUNDS, Measurement, measure
from bench.gpu.suites import CUDA, NUMBA
from bench.gpu.table import cells
from bench.launches import DESCRIPTIONS
from bench.launches.base import Description, Launch, Output
from bench.numba.compilers import compile_
from bench.numba.corpus import KERNELS
from bench.programs import launchable
from tests.bench.fake_cupy import CUDARuntimeError, FakeCupy
from tests.support import IrFile, canonical


@cache
def optimized(program):
    return IrFile(launchable()[program].path).compile(emit=["ir"]).ir


@pytest.fixture
def cupy(monkeypatch):
    monkeypatch.setitem(
        sys.modules, "cupy", FakeCupy({"stock": 3, "ours": 2, "tuned": 4, "nvcc": 1})
    )
    return sys.modules["cupy"]


@pytest.fixture
def folder(tmp_path):
    for program in CUDA.programs:
        for compiler in CUDA.compilers:
            ptx.path(tmp_path, program, compiler).write_text(optimized(program))
    ptx.stamp(tmp_path, CUDA).write_text(ptx.fingerprint(CUDA))
    return tmp_path


def run(folder, *kernels):
    main([*kernels, "--tiny", "--rounds=1", f"--ptx={folder}"])


def rows(text):
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in text.splitlines()]


def test_structs_and_pointer_tables_reach_the_device(cupy, folder, capsys, monkeypatch):
    monkeypatch.setattr("bench.gpu.measure.WARM_UP_ROUNDS", 0)  # These are slow to simulate.
    run(folder, "trsv_batched", "heat_step")
    printed = capsys.readouterr().out
    times = [f"{t}000.0 ({t}000.0-{t}000.0)" for t in (3, 2, 4, 1)]
    assert ["trsv_batched", "2", *times, "1.50", "0.50", "0.25"] in rows(printed)
    assert ["heat_step", "3", *times, "1.50", "0.50", "0.25"] in rows(printed)
    assert "Fake, CUDA 13.1" in printed


def test_a_numba_kernel_is_checked_and_timed_beside_libnvvm(cupy, tmp_path, capsys):
    cupy.durations["libnvvm"] = 5
    for program in NUMBA.programs:
        for compiler in NUMBA.compilers:
            ptx.path(tmp_path, program, compiler).touch()
    ptx.stamp(tmp_path, NUMBA).write_text(ptx.fingerprint(NUMBA))
    kernel = KERNELS["ring_difference"]
    ir = kernel.with_plain_name(compile_(kernel, "ir").ir)
    for compiler in NUMBA.compilers:
        ptx.path(tmp_path, "numba-ring_difference", compiler).write_text(ir)
    run(tmp_path, "numba/ring_difference")
    times = [f"{t}000.0 ({t}000.0-{t}000.0)" for t in (5, 2)]
    assert ["ring_difference", "9", *times, "2.50"] in rows(capsys.readouterr().out)

    ptx.path(tmp_path, "numba-ring_difference", "ours").write_text(ir.replace("fsub", "fadd"))
    with pytest.raises(SystemExit, match="differ from the reference in ring_difference"):
        run(tmp_path, "numba/ring_difference")


def test_compilers_take_turns_on_the_same_inputs(cupy, folder):
    measured = measure(Gpu(), folder, DESCRIPTIONS["axpy"], 5, seed=0, rounds=8)
    assert measured.microseconds == {name: [1e3 * ms] * 8 for name, ms in cupy.durations.items()}
    checks, timed = cupy.launches[:4], cupy.launches[4 + 4 * WARM_UP_ROUNDS :]
    assert len({memory for _, memory in checks}) == len({memory for _, memory in timed}) == 1
    places = Counter((compiler, turn % 4) for turn, (compiler, _) in enumerate(timed))
    assert list(places.values()) == [2] * 16


def test_a_wrong_result_is_reported_and_not_timed(cupy, folder, capsys):
    ptx.path(folder, "csr_solver", "ours").write_text(
        optimized("csr_solver").replace("fadd", "fsub")
    )
    with pytest.raises(SystemExit, match="differ from the reference in axpy"):
        run(folder, "axpy")
    times, wrong = (row for row in rows(capsys.readouterr().out) if row[:1] == ["axpy"])
    assert (times[3], times[6:]) == ("WRONG", ["-", "-", "0.25"])
    assert wrong[1] == "ours"
    assert wrong[2].startswith("300 of 300 elements are wrong; y[0] is")
    assert [compiler for compiler, _ in cupy.launches].count("ours") == 1


def test_a_fault_names_the_compiler_and_keeps_earlier_figures(cupy, folder, capsys):
    unguarded = optimized("csr_solver").replace("icmp slt", "icmp ne")
    ptx.path(folder, "csr_solver", "nvcc").write_text(unguarded)
    with pytest.raises(SystemExit, match=r"axpy from nvcc failed: .*out of bounds"):
        run(folder, "set_pointers", "axpy")
    assert "| set_pointers" in capsys.readouterr().out


def test_variables_are_set(cupy, tmp_path):
    def copy(size, random, address):
        content, out = random.random(size), np.zeros(1)
        outputs = [Output("out", out, content[1:])]
        return Launch((1, 1, 1), (1, 1, 1), [out], outputs, variables={"table": content})

    ir = canonical("""
        target triple = "nvptx64-nvidia-cuda"
        @table = addrspace(4) externally_initialized global [2 x double] zeroinitializer, align 8
        define ptx_kernel void @copy(ptr %out) {
          %v = load double, ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @table, i64 8)
          store double %v, ptr %out
          ret void
        }""")
    description = Description(copy, tiny=2, full=2)
    for compiler in CUDA.compilers:
        ptx.path(tmp_path, description.program, compiler).write_text(ir)
    assert measure(Gpu(), tmp_path, description, 2, seed=0, rounds=1).mismatches == {}
    with pytest.raises(ValueError, match="@table has 16 bytes, not 24"):
        measure(Gpu(), tmp_path, description, 3, seed=0, rounds=1)


def test_a_ratio_within_the_spread_is_marked():
    times = {"stock": [9, 10, 11, 12, 90], "ours": [8, 9, 10, 11, 12], "nvcc": [5] * 5}
    times["tuned"] = [4] * 5
    assert cells(CUDA, Measurement("k", 7, times, {}))[2:] == [
        *("11.0 (10.0-12.0)", "10.0 (9.0-11.0)", "4.0 (4.0-4.0)", "5.0 (5.0-5.0)"),
        *("~1.10", "0.50", "1.25"),
    ]


def test_without_a_gpu(cupy):
    def fail():
        raise CUDARuntimeError("cudaErrorNoDevice")

    cupy.cuda.runtime.getDevice = fail
    with pytest.raises(SystemExit, match=r"No NVIDIA GPU .*cudaErrorNoDevice"):
        main([])


def test_with_an_old_gpu(cupy):
    cupy.properties["major"] = 8
    with pytest.raises(SystemExit, match="needs sm_90 or newer"):
        main([])


def test_it_starts_without_the_compiler_and_asks_for_cupy():
    script = (
        "import runpy, sys; sys.modules.update(cupy=None, llvmlite=None, warpopt=None); "
        "runpy.run_module('bench.gpu', run_name='__main__')"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ptx.ROOT, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr.startswith("bench.gpu: CuPy cannot be imported")
