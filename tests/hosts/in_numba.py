"""Run by test_libraries.py, in a process that has Numba and no LLVM of ours.

Numba, libNVVM and nvJitLink are real. Only the GPU is not: a stand-in names its processor, and
takes the cubin that would be loaded.
"""

import math
import os
import re
import sys
from unittest.mock import MagicMock

import pytest
from numba import cuda
from numba.cuda import codegen, compiler, dispatcher, types
from numba.cuda.cudadrv import devices

import warpopt.numba
from bench import sass
from warpopt.hosts.session import Session, is_ours
from warpopt.numba import FallbackWarning, assume
from warpopt.targets.nvptx import toolkit

pytestmark = pytest.mark.filterwarnings("error::warpopt.numba.FallbackWarning")
CC = (9, 0, "a")
ONE = "void(float32[::1])"
OWNERS = (codegen.CUDACodeLibrary, compiler.CreateLibrary, dispatcher.CUDACache)
PRISTINE = [dict(vars(owner)) for owner in OWNERS]


@pytest.fixture(scope="module", autouse=True)
def _installed():
    context = MagicMock()
    context.device.compute_capability = CC[:2]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(devices, "get_context", lambda *_: context)
        patch.setattr(dispatcher, "get_current_device", lambda: context.device)
        patch.setattr(cuda.api, "get_current_device", lambda: context.device)
        patch.setattr(cuda, "get_current_device", lambda: context.device)
        patch.setattr(os, "fork", None)
        warpopt.numba.install()
        warpopt.numba.install(remarks="all")
        yield
        warpopt.numba.uninstall()


def library(kernel):
    (overload,) = kernel.overloads.values()
    return overload.library


def ptx_of(kernel):
    return library(kernel).get_asm_str()


def sass_of(kernel):
    return sass.disassemble(library(kernel).get_cubin().code)


def curve(x):
    i = cuda.grid(1)
    x[i] = x[i] * x[i + 1] + math.sqrt(x[i + 2]) / x[i + 3]


def test_the_linker_gets_our_ptx_though_numba_asks_for_lto(monkeypatch):
    monkeypatch.setattr(cuda.cudadrv.nvvm, "compile_ir", None)
    kernel = cuda.jit(ONE, launch_bounds=(128, 2))(curve)
    ptx = ptx_of(kernel)
    assert library(kernel)._lto
    assert is_ours(ptx)
    assert library(kernel).get_lto_ptx() == ptx
    for text in (".target sm_90a", ".maxntid 128", ".minnctapersm 2", "fma.rn.f32", "div.rn.f32"):
        assert text in ptx
    assert float(re.search(r"\.version (.*)", ptx)[1]) <= 8.0  # Any CUDA 12 takes it.
    assert "FFMA" in sass_of(kernel)
    assert "warpopt.llvm.native" not in sys.modules


def test_fastmath_and_compile_ptx():
    ptx, _ = cuda.compile_ptx(curve, ONE, fastmath=True, cc=(8, 0))
    assert is_ours(ptx)
    assert re.search(r"sqrt\.approx\.ftz", ptx)
    assert re.search(r"(div|rcp)\.approx\.ftz", ptx)
    assert toolkit.assemble(ptx, "sm_80").cubin


def test_max_registers_reaches_the_linker():
    def crowded(x):
        held = cuda.local.array(40, types.float32)
        for i in range(40):
            held[i] = x[i]
        cuda.syncthreads()
        for i in range(40):
            x[i + 40] = held[i]

    def registers(**options):
        kernel = cuda.jit(ONE, **options)(crowded)
        return max(map(int, re.findall(r"\bR(\d+)", sass_of(kernel))))

    assert registers(max_registers=32) < 32 < registers()


def test_remarks_stand_at_the_python_line(capsys):
    def lookup(x):
        table = cuda.local.array(600, types.float32)
        for i in range(x.size):
            table[i] = x[i]
        x[0] = table[cuda.threadIdx.x]

    ptx = ptx_of(cuda.jit(ONE, lineinfo=True)(lookup))
    assert ".loc" in ptx
    assert not re.search(r"\.target.*debug", ptx)
    shown = capsys.readouterr().err
    lines = re.findall(rf"^{re.escape(__file__)}:(\d+): remark: in lookup", shown, re.M)
    assert {int(line) - lookup.__code__.co_firstlineno for line in lines} & {1, 2, 3, 4}, shown


def test_device_functions_atomics_and_linked_code():
    source = cuda.CUSource('extern "C" __device__ float twice(float x) { return 2 * x; }')
    twice = cuda.declare_device("twice", "float32(float32)", link=[source], abi="c")
    inner = cuda.jit(device=True)(lambda v: twice(v) + 1)
    outer = cuda.jit(device=True)(lambda v: inner(v) * inner(-v))

    @cuda.jit(ONE)
    def kernel(x):
        cuda.atomic.max(x, 0, inner(x[1]) + outer(x[2]))

    assert is_ours(ptx_of(kernel))
    assert re.findall(r"^\.extern \.func .*?(\w+)$", ptx_of(kernel), re.M) == ["twice"]
    assert "twice" in sass_of(kernel)


def test_lto_ir_is_still_given_and_linked():
    def triple(v):
        return 3 * v

    options = {"cc": (9, 0), "abi_info": {"abi_name": "triple"}}
    assert is_ours(cuda.compile(triple, "int32(int32)", **options)[0])
    code, _ = cuda.compile(triple, "int32(int32)", output="ltoir", **options)
    outside = cuda.declare_device("triple", "int32(int32)", abi="c")

    @cuda.jit("void(int32[::1])", link=[cuda.LTOIR(code)])
    def kernel(x):
        x[0] = outside(x[1])

    assert is_ours(ptx_of(kernel))
    assert "triple" in sass_of(kernel)


def test_a_fault_in_the_user_s_link_is_raised_with_no_warning():
    missing = cuda.declare_device("missing", "int32()", abi="c")

    def kernel(x):
        x[0] = missing()

    with pytest.raises(Exception, match="missing"):
        cuda.jit(ONE)(kernel)


def test_a_kernel_goes_back_if_the_linker_refuses_our_ptx(monkeypatch):
    """As a linker would that is older than the PTX."""
    compile_ = Session.compile
    monkeypatch.setattr(
        Session, "compile", lambda *given: compile_(*given).replace(".version 8", ".version 80")
    )
    with pytest.warns(FallbackWarning, match="The link failed"):
        kernel = cuda.jit(ONE)(unoptimized)
    assert not is_ours(ptx_of(kernel))
    assert "STG" in sass_of(kernel)


def unoptimized(x):
    x[0] = 1


def halves(x):
    x[0] = cuda.fp16.hsin(x[1])


@pytest.mark.parametrize(
    ("function", "signature", "options", "reason"),
    [
        (unoptimized, ONE, {"debug": True, "opt": False}, "debug=True"),
        (halves, "void(float16[::1])", {}, "float16"),
    ],
)
def test_a_kernel_that_we_cannot_serve_goes_back(function, signature, options, reason):
    with pytest.warns(FallbackWarning, match=f"{function.__name__} to libNVVM.*{reason}") as caught:
        kernel = cuda.jit(signature, **options)(function)
    (warning,) = (each for each in caught if each.category is FallbackWarning)
    assert (warning.filename, warning.lineno) == (__file__, function.__code__.co_firstlineno)
    assert "NVIDIA NVVM Compiler" in ptx_of(kernel)


def test_promises_reach_the_flattened_parameters():
    def compiled(promise):
        def kernel(pair, out, x, strided, n, flag):
            for i in range(n):
                out[0, cuda.threadIdx.x] += x[i]
            if flag or x.size > 100 or x.shape[0] > 100 or strided.strides[1] != 8:
                pair[1][0] = 12345

        pair = types.Tuple((types.int8, types.int32[::1]))
        arrays = types.float32[:, ::1], types.float32[::1], types.float64[:, :]
        signature = pair, *arrays, types.int32, types.boolean
        return cuda.compile_ptx(promise(kernel), signature, cc=(9, 0))[0]

    promises = {
        "out": {"disjoint": True},
        "x": {"disjoint": True, "align": 16, "max_size": 100},
        "strided": {"contiguous": True},
        "n": {"value": 4},
        "flag": {"value": False},
    }
    plain, promised = compiled(lambda kernel: kernel), compiled(assume(promises, block=64))
    assert "12345" in plain
    assert "12345" not in promised
    assert ".reqntid 64" in promised
    assert promised.count("st.global") == 1
    assert re.search(r"ld\.global\S*\.v[24]", promised)


@pytest.mark.parametrize(
    ("promises", "message"),
    [
        ({"x": {"value": 1}}, "`x` of kernel: `value` does not fit the type .* takes `disjoint`"),
        ({"n": {"range": (0, 300)}}, "`n` of kernel: 300 is no value of the type uint8"),
    ],
)
def test_a_promise_that_does_not_fit_its_type_is_an_error(promises, message):
    @cuda.jit
    def kernel(x, n):
        pass

    with pytest.raises(warpopt.InputError, match=message):
        assume(promises)(kernel).compile("void(float32[::1], uint8)")


def test_a_promise_after_the_compile_is_an_error():
    with pytest.raises(warpopt.InputError, match="already compiled"):
        assume(block=32)(cuda.jit(ONE)(unoptimized))


def test_the_disk_cache_keeps_compilers_and_promises_apart_and_uninstall_restores():
    def cached(promise=lambda function: function):
        def kernel(x):
            x[0] = cuda.blockDim.x

        compiled = cuda.jit(ONE, cache=True)(promise(kernel))
        ptx = ptx_of(compiled)
        return bool(compiled.stats.cache_hits), is_ours(ptx), "%ntid" in ptx

    assert cached(assume(block=32)) == (False, True, False)
    assert cached() == (False, True, True)
    assert cached(assume(block=32)) == (True, True, False)
    warpopt.numba.uninstall()
    warpopt.numba.uninstall()
    assert [dict(vars(owner)) for owner in OWNERS] == PRISTINE
    assert cached(assume(block=32)) == (False, False, True)
