"""A difference is excused only where a step has used an `afn` call's permission."""

import pytest

from tests.simulator.harness import kernel, target
from warpopt.verification import verify

_HARDWARE = "call float @llvm.nvvm.ex2.approx.f32(float %x)"


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("call afn float @llvm.exp2.f32(float %x)", _HARDWARE, "equal"),
        ("call afn float @llvm.exp.f32(float %x)", _HARDWARE, "inconclusive"),
        ("call nnan float @llvm.exp.f32(float %x)", _HARDWARE, "different"),
        ("call afn float @llvm.exp.f32(float %x)", "fadd float %x, 1.0", "different"),
    ],
)
def test_verdict(old, new, verdict):
    before, after = (
        kernel(f"%y = {each}\nstore float %y, ptr %out", "ptr %out, float %x")
        for each in (old, new)
    )
    assert verify(before, after, target())[0] == verdict
