import pytest

import warpopt
from warpopt import Kernel
from warpopt.targets import Amdgpu

MODULE = """
@tile = internal addrspace(3) global [10 x i32] undef, align 4

define void @callee(ptr %p) noinline {
  store volatile i32 1, ptr %p
  store volatile i32 2, ptr %p
  ret void
}

define void @unreached(ptr %p) {
  store i32 1, ptr %p
  ret void
}

define amdgpu_kernel void @_Z6callerPi(ptr addrspace(1) %table, i32 %i) {
  %frame = alloca [64 x i32], align 4, addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %frame, i32 %i
  store volatile i32 1, ptr addrspace(5) %at
  store volatile i32 1, ptr addrspace(3) @tile
  %p = load ptr, ptr addrspace(1) %table
  call void @callee(ptr %p)
  ret void
}

define amdgpu_kernel void @plain(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  ret void
}"""


def kernels(text, arch="gfx942", **options):
    return warpopt.compile(text, arch=arch, pipeline="verify", **options).kernels


@pytest.mark.parametrize("arch", ["gfx90a", "gfx942", "gfx1100"])
def test_a_kernel_counts_with_all_that_it_reaches(arch):
    caller, plain = kernels(MODULE, arch)
    assert (caller.demangled, caller.shared_bytes, caller.generic_accesses) == (
        "caller(int*)",
        40,
        2,
    )
    assert 256 <= caller.local_bytes <= 256 + 16  # The frame is padded.
    assert plain == Kernel(
        name="plain", demangled="plain", local_bytes=0, shared_bytes=0, generic_accesses=0
    )


def test_resources_include_callees():
    caller, plain = kernels(MODULE, emit=["resources"])
    assert caller.registers > plain.registers > 0
    assert caller.spill_bytes == plain.spill_bytes == 0


def test_spills_are_reported():
    loads = "".join(f"%v{n} = load volatile i32, ptr addrspace(1) %p\n" for n in range(48))
    stores = "".join(f"store volatile i32 %v{n}, ptr addrspace(1) %p\n" for n in range(48))
    text = f'define amdgpu_kernel void @k(ptr addrspace(1) %p) "amdgpu-num-vgpr"="32" {{\n{loads}{stores}ret void\n}}'
    [kernel] = kernels(text, "gfx906", emit=["resources"])
    assert kernel.registers == 32
    assert kernel.spill_bytes >= 4 * (48 - 32)


@pytest.mark.parametrize("arch", Amdgpu.processors)
def test_llvm_knows_every_processor(arch):
    result = warpopt.compile(
        "define amdgpu_kernel void @k() { ret void }", arch=arch, pipeline="verify"
    )
    assert f'--{arch}"' in result.gcn
    assert result.ptx is None
    assert [kernel.name for kernel in result.kernels] == ["k"]
