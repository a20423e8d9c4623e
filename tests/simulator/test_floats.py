"""Corners that random cases seldom hit, or that LLVM does not fold."""

import math
import sys
from array import array

import pytest

from tests.simulator.harness import kernel, per_thread, run
from warpopt.simulator import UnmodelledError

INF, MAX = math.inf, sys.float_info.max


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("minimum", [0.0, -0.0], -0.0),
        ("maximum", [-0.0, 0.0], 0.0),
        ("nvvm.fmin.d", [0.0, -0.0], -0.0),
        ("fma", [MAX, 2.0, -INF], -INF),
        ("fma", [MAX, 2.0, -MAX], MAX),
        ("fma", [-1e-300, 1e-300, 0.0], -0.0),
        ("nvvm.add.rm.d", [1.0, -1.0], -0.0),
        ("nvvm.mul.rm.d", [0.0, 1.0], 0.0),
        ("nvvm.mul.rz.d", [MAX, 2.0], MAX),
        ("nvvm.mul.rp.d", [MAX, 2.0], INF),
        ("nvvm.mul.rp.d", [MAX, -2.0], -MAX),
        ("nvvm.round.d", [2.5], 2.0),
        ("round", [2.5], 3.0),
        ("pow", [-0.0, -3.0], -INF),
        ("pow", [0.0, -2.0], INF),
        ("pow", [-1e300, 3.0], -INF),
        ("pow", [-2.0, 0.5], math.nan),
        ("pow", [-2.0, 2.0], 4.0),
        ("log", [0.0], -INF),
        ("log2", [8.0], 3.0),
        ("exp", [1000.0], INF),
        ("exp2", [-1.0], 0.5),
        ("sin", [INF], math.nan),
        ("cos", [0.0], 1.0),
        ("nvvm.rsqrt.approx.d", [4.0], 0.5),
    ],
)
def test_a_corner(name, arguments, expected):
    listed = ", ".join(f"double %a{n}" for n in range(len(arguments)))
    body = f"%r = call double @llvm.{name}({listed})\nstore double %r, ptr %out"
    run(kernel(body, f"ptr %out, {listed}"), out := array("d", [7]), *arguments)
    assert repr(out[0]) == repr(expected)


def test_fabs_keeps_the_payload_of_a_nan():
    body = """%x = bitcast i32 -4194299 to float
        %y = call float @llvm.fabs(float %x)
        %r = bitcast float %y to i32"""
    assert per_thread(body, 1) == [0x7FC0_0005]


def test_an_intrinsic_is_not_taken_for_another_with_the_same_stem():
    body = "%r = call i32 @llvm.amdgcn.mulhi.u24(i32 -1, i32 -1)"
    with pytest.raises(UnmodelledError, match=r"mulhi\.u24"):
        per_thread(body, 1, arch="gfx942")
