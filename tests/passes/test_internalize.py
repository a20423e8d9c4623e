"""`internalize-templates` with `reoptimize`, on a function too long for a `.ll` file."""

import warpopt

PADDING = "  store volatile float %v, ptr %out\n" * 2000  # Far over the inliner's threshold.
MODULE = f"""
define linkonce_odr void @finish(ptr %refs, ptr %out) {{
  %p = load ptr, ptr %refs
  %v = load float, ptr %p
{PADDING}  ret void
}}

define ptx_kernel void @k(ptr byval([24 x float]) align 4 %s, float %x, ptr %out) {{
  %refs = alloca ptr
  %at = getelementptr inbounds float, ptr %s, i64 3
  store float %x, ptr %at
  store ptr %at, ptr %refs
  call void @finish(ptr %refs, ptr %out)
  ret void
}}"""


def stack(**options):
    return warpopt.compile(MODULE, arch="sm_90", **options).kernels[0].local_bytes


def test_the_one_call_of_a_long_template_is_inlined_to_free_the_stack():
    assert stack(skip=["inline-and-unroll", "pass-values", "reoptimize"]) >= 96
    assert stack(skip=["inline-and-unroll", "pass-values"]) == 0
