"""The host passes a kernel the same bytes, with `aggregate-args-in-memory` and without."""

import re

import pytest

import warpopt
from tests.support import assembly

KERNEL = """
define {convention} void @k(i8 %before, {type} %s, i8 %after, i32 %i, ptr addrspace(1) %out) {{
  %tmp = alloca {type}, addrspace({stack})
  store {type} %s, ptr addrspace({stack}) %tmp
  %at = getelementptr inbounds i8, ptr addrspace({stack}) %tmp, i32 %i
  %v = load i8, ptr addrspace({stack}) %at
  store i8 %v, ptr addrspace(1) %out
  ret void
}}"""
LAYOUT = re.compile(r"^\s*(?:- )?(\.param .*|\.offset:.*|\.size:.*|\.kernarg_segment_.*)$", re.M)


@pytest.mark.parametrize(
    ("arch", "convention", "stack"), [("sm_90", "ptx_kernel", 0), ("gfx942", "amdgpu_kernel", 5)]
)
@pytest.mark.parametrize(
    "type_",
    ["[3 x i8]", "{ i64, i8 }", "<{ i8, i64 }>", "{ i8, <4 x float> }", "[2 x { ptr, i1 }]"],
)
def test_the_parameter_layout_is_unchanged(arch, convention, stack, type_):
    text = KERNEL.format(convention=convention, type=type_, stack=stack)
    before = warpopt.compile(text, arch=arch, pipeline="verify")
    after = warpopt.compile(text, arch=arch, pipeline="aggregate-args-in-memory")
    assert after.passes[0].changed
    assert LAYOUT.findall(assembly(after)) == LAYOUT.findall(assembly(before)) != []
