"""What Numba and Triton write, and LLVM 22 cannot read."""

import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

import warpopt
from tests.support import body, canonical
from warpopt.errors import InvalidIRError
from warpopt.reading.spellings import respell

SHUFFLE = """
declare {{ i32, i1 }} @llvm.nvvm.shfl.sync.i32(i32, i32, i32, i32, i32)
define {{ i32, i1 }} @f(i32 %mode, i32 %v) {{
  %r = call {{ i32, i1 }} @llvm.nvvm.shfl.sync.i32(i32 -1, i32 {mode}, i32 %v, i32 1, i32 31)
  ret {{ i32, i1 }} %r
}}"""
VOTE = """
declare {{ i32, i1 }} @llvm.nvvm.vote.sync(i32, i32, i1)
define {{ i32, i1 }} @f(i1 %p) {{
  %r = call {{ i32, i1 }} @llvm.nvvm.vote.sync(i32 -1, i32 {mode}, i1 %p)
  ret {{ i32, i1 }} %r
}}"""
SHUFFLES = ["idx", "up", "down", "bfly"]


WAITS = """
declare void @llvm.nvvm.barrier0()
declare void @elsewhere()
define void @wait() noinline {{
  call void @llvm.nvvm.barrier0()
  ret void
}}
define ptx_kernel void @k(ptr %p, i1 %c) {{
  br i1 %c, label %before, label %middle
before:
  store volatile i32 1, ptr %p
  br label %middle
middle:
  call void {callee}()
  br i1 %c, label %after, label %end
after:
  store volatile i32 2, ptr %p
  br label %end
end:
  ret void
}}
!nvvmir.version = !{{!0}}
!0 = !{{i32 2, i32 0}}"""


class TestNumba:
    @pytest.mark.parametrize("callee", ["@wait", "@elsewhere", 'asm sideeffect "bar.sync 0;", ""'])
    def test_a_call_that_may_wait_is_not_copied_into_a_branch(self, callee):
        result = warpopt.compile(WAITS.format(callee=callee), arch="sm_90", emit=["ir"])
        assert result.ir.count(f"call void {callee}") == 1  # The callee may be a clone.

    @pytest.mark.parametrize(("mode", "kind"), list(enumerate(SHUFFLES)))
    def test_a_shuffle(self, mode, kind):
        result = warpopt.compile(SHUFFLE.format(mode=mode), arch="sm_90")
        assert f"@llvm.nvvm.shfl.sync.{kind}.i32p(i32 -1, i32 %v, i32 1, i32 31)" in result.ir
        assert f"shfl.sync.{kind}.b32" in result.ptx

    def test_a_mode_that_is_not_constant_becomes_a_switch(self):
        text = canonical(SHUFFLE.format(mode="%mode"))
        assert "switch i32 %mode" in text
        for mode, kind in enumerate(SHUFFLES):
            folded = warpopt.compile(
                text.replace("switch i32 %mode", f"switch i32 {mode}"), arch="sm_90"
            )
            assert [k for k in SHUFFLES if f"shfl.sync.{k}." in folded.ptx] == [kind]

    @pytest.mark.parametrize(
        ("mode", "kind", "field"), [(0, "all", 1), (1, "any", 1), (2, "uni", 1), (3, "ballot", 0)]
    )
    def test_a_vote_fills_one_field(self, mode, kind, field):
        _, call, insert, _ = body(canonical(VOTE.format(mode=mode)), "f")
        assert call.endswith(f"@llvm.nvvm.vote.{kind}.sync(i32 -1, i1 %p)")
        assert insert.endswith(f", {field}")

    def test_a_mode_that_nvvm_lacks_is_refused(self):
        with pytest.raises(InvalidIRError, match=r"no such intrinsic: llvm\.nvvm\.shfl\.sync\.i32"):
            canonical(SHUFFLE.format(mode=4))


class TestTriton:
    @pytest.mark.parametrize(
        ("written", "read"),
        [
            ("float f0x3FB8AA3B", "float 0x3FF7154760000000"),
            ("float 0.1", "float 0x3FB99999A0000000"),
            ("float -inf", "float 0xFFF0000000000000"),
            ("float +qnan", "float 0x7FF8000000000000"),
            ("half f0x3C00", "half 0xH3C00"),
            ("half 0.1", "half 0xH2E66"),
            ("bfloat 0.1", "bfloat 0xR3DCD"),
            ("double f0x3FF0000000000001", "double 0x3FF0000000000001"),
            ("<2 x float> splat (float 0.1)", "<2 x float> splat (float 0x3FB99999A0000000)"),
        ],
    )
    def test_a_float(self, written, read):
        assert f"@x = global {read}\n" in canonical(f"@x = global {written}")

    @given(st.floats(width=32, allow_nan=False, allow_infinity=False))
    def test_nine_digits_give_back_any_float(self, value):
        assert respell(f"float {value:.8e}") == f"float 0x{struct.pack('>d', value).hex().upper()}"

    def test_a_decimal_is_rounded_once(self):
        just_above_a_tie = "1.00000005960464477539062500000001"
        assert respell(f"float {just_above_a_tie}") == "float 0x3FF0000020000000"

    def test_names_and_strings_are_left_alone(self):
        text = canonical('@f0x3F800000 = global float 0.1\n@s = global [3 x i8] c"0.1"')
        assert "@f0x3F800000 = " in text
        assert 'c"0.1"' in text

    def test_an_error_after_a_new_spelling_has_its_own_line(self):
        with pytest.raises(InvalidIRError) as caught:
            canonical("@x = global float 0.1\n@y = oops")
        assert caught.value.line == 2
