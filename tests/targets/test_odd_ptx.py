"""Inline asm can put any text into the PTX, even the comment that marks its own end."""

import pytest

import warpopt

HUGE = "9" * 5000
MODULE = r"""
define ptx_kernel void @k(ptr byval([8 x i32]) align 4 %s, ptr %out) {{
  call void asm sideeffect "// end inline asm\0A\09mov.b64 \09%a, k_param_0;\0A\09{line}", ""()
  ret void
}}
"""
LINES = {
    "too-few-operands": "add.s64 \t%b, %a;",
    "one-operand": "mov.b64 \tk_param_0;",
    "no-operand": "ret \t; // %a",
    "load-of-no-bytes": "ld.param.v0.b0 \t%b, [%a];",
    "huge-offset": f"ld.param.b32 \t%b, [%a+{HUGE}];",
    "huge-addend": f"add.s64 \t%b, %a, {HUGE};",
    "huge-frame": f".local .align 4 .b8 __local_depot0[{HUGE}];",
    "huge-array": f".shared .align 4 .b8 tile[{HUGE}];",
    "no-alignment": ".shared .align 0 .b8 tile[4];",
    "huge-parameter": f"\n}}\n.entry other(.param .align 4 .b8 p[{HUGE}])\n{{",
}


@pytest.mark.parametrize("line", LINES.values(), ids=LINES)
def test_a_line_that_is_not_ptx_is_left_alone(line):
    result = warpopt.compile(MODULE.format(line=line), arch="sm_90", emit=["asm"])
    assert line in result.ptx
    assert (result.kernels[0].name, result.kernels[0].shared_bytes) == ("k", 0)
