import pytest

import warpopt
from tests.support import need_ptxas
from warpopt import Kernel
from warpopt.errors import BackendError
from warpopt.targets import Nvptx

MODULE = """
@bytes = internal addrspace(3) global [3 x i8] undef, align 1
@words = internal addrspace(3) global [10 x i32] undef, align 4
@dynamic = external addrspace(3) global [0 x i32]

define void @deep(ptr %p) noinline {
  %frame = alloca [6 x i64], align 8
  store volatile ptr %frame, ptr %p
  store volatile i32 1, ptr addrspace(3) @words
  ret void
}

define void @shallow(ptr %p) noinline {
  %frame = alloca i64, align 8
  store volatile ptr %frame, ptr %p
  ret void
}

define void @unreached(ptr %p) {
  store i32 1, ptr %p
  ret void
}

define ptx_kernel void @_Z6callerPi(ptr %p) {
  %frame = alloca [2 x i64], align 8
  store volatile i8 1, ptr addrspace(3) @bytes
  store volatile i32 1, ptr addrspace(3) @dynamic
  call void @deep(ptr %frame)
  call void @shallow(ptr %frame)
  ret void
}

define ptx_kernel void @plain(ptr %p) {
  store i32 1, ptr %p
  ret void
}"""


def kernels(text, arch="sm_90", **options):
    return warpopt.compile(text, arch=arch, pipeline="verify", **options).kernels


def test_a_kernel_counts_with_all_that_it_reaches():
    assert kernels(MODULE) == [
        Kernel(
            name="_Z6callerPi",
            demangled="caller(int*)",
            local_bytes=16 + 48,
            shared_bytes=4 + 40,
            generic_accesses=2,
        ),
        Kernel(name="plain", demangled="plain", local_bytes=0, shared_bytes=0, generic_accesses=0),
    ]


def test_recursion_and_tables_of_functions_are_followed():
    [kernel] = kernels("""
        @table = addrspace(1) global [1 x ptr] [ptr @again]
        define void @again(ptr %p) {
          store i32 1, ptr %p
          call void @again(ptr %p)
          ret void
        }
        define ptx_kernel void @k(ptr %p) {
          %callee = load ptr, ptr addrspace(1) @table
          call void %callee(ptr %p)
          ret void
        }""")
    assert kernel.generic_accesses == 1


def test_a_brace_in_inline_asm_does_not_end_the_function():
    [kernel] = kernels(r"""
        define ptx_kernel void @k(ptr %table) {
          call void asm sideeffect "{\0A// ld.u32 in a comment\0A}\0A", ""()
          %p = load ptr, ptr %table
          %old = atomicrmw add ptr %p, i32 1 monotonic
          ret void
        }""")
    assert kernel.generic_accesses == 1


@pytest.mark.parametrize("arch", ["sm_60", "sm_90"])
def test_resources_come_from_ptxas(arch):
    need_ptxas()
    caller, plain = kernels(MODULE, arch, emit=["resources"])
    assert caller.registers >= plain.registers > 0
    assert caller.spill_bytes == plain.spill_bytes == 0


def test_spills_are_reported():
    need_ptxas()
    loads = "".join(f"%v{n} = load volatile i64, ptr %p\n" for n in range(40))
    stores = "".join(f"store volatile i64 %v{n}, ptr %p\n" for n in range(40))
    text = f'define ptx_kernel void @k(ptr %p) "nvvm.maxnreg"="32" {{\n{loads}{stores}ret void\n}}'
    [kernel] = kernels(text, emit=["resources"])
    assert kernel.registers == 32
    assert kernel.spill_bytes >= 4 * (80 - 32)


def test_a_module_with_external_callees_has_resources_too():
    need_ptxas()
    text = "declare void @elsewhere()\ndefine ptx_kernel void @k() {\n  call void @elsewhere()\n  ret void\n}"
    assert kernels(text, emit=["resources"])[0].registers > 0


def test_ptxas_s_complaint_is_passed_on():
    need_ptxas()
    text = (
        'define ptx_kernel void @k() {\n  call void asm sideeffect "nonsense;", ""()\n  ret void\n}'
    )
    with pytest.raises(BackendError, match=r"ptxas refused.*nonsense"):
        kernels(text, emit=["resources"])


@pytest.mark.parametrize("arch", Nvptx.processors)
def test_every_processor_gets_a_ptx_version_that_it_supports(arch):
    assert (
        f".target {arch}\n"
        in warpopt.compile("declare void @f()", arch=arch, pipeline="verify").ptx
    )


@pytest.mark.parametrize(
    ("arch", "features", "has"),
    [
        ("sm_62", ["+ptx88"], False),
        ("sm_70", ["+ptx76"], False),
        ("sm_70", ["+ptx77"], True),
        ("sm_90", [], True),
    ],
)
def test_grid_constants_need_sm_70_and_ptx_77(arch, features, has):
    assert Nvptx.choose(Nvptx.default_triple, arch, [], features).has_grid_constants == has
