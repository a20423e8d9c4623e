"""Where a module meets the other units of its program, as under `-fgpu-rdc`.

Any module's exported functions are taken to have unknown callers, and its undefined ones to do
anything. `Target.is_relocatable` adds what other units can do unseen: leave constant addresses in
memory, and share a kernel's stack, registers and shared memory.
"""

from __future__ import annotations

from warpopt.analysis.callees.library import LIBRARY
from warpopt.analysis.callees.openmp import is_runtime, omp_entry
from warpopt.ir import Call, Function, Instruction, Module, Variable, space_of
from warpopt.targets import Space

# LLVM's intrinsics, and what the toolkits' libraries and the driver define.
_OF_THE_TOOLCHAIN = ("llvm.", "__nv_", "__nvvm_", "__ocml_", "__ockl_", "__oclc_", "__cxa_")


def names_another_unit(module: Module) -> bool:
    """Whether it uses something that only another unit can define."""
    items: list[Function | Variable] = [*module.functions, *module.variables]
    return any(_is_imported(item) and item.uses for item in items)


def calls_another_unit(instruction: Instruction) -> bool:
    callee = instruction.callee if isinstance(instruction, Call) else None
    if not isinstance(callee, Function):
        return False
    return _is_imported(callee) or callee.linkage in ("weak", "linkonce", "extern_weak")


def is_offered(function: Function) -> bool:
    """Whether another unit could call this definition, by its name or by its address."""
    return not function.is_kernel and (not function.is_local or is_handed_out(function))


def is_handed_out(function: Function) -> bool:
    """Whether its address goes anywhere but to OpenMP's runtime, which calls it in that launch."""
    return not function.is_kernel and not all(
        isinstance(user, Call) and (position == len(user.operands) - 1 or omp_entry(user))
        for user, position in function.uses
    )


def _is_imported(item: Function | Variable) -> bool:
    if item.name.startswith(_OF_THE_TOOLCHAIN):
        return False
    if isinstance(item, Function):
        return not (item.is_defined or item.name in LIBRARY or is_runtime(item.name))
    # clang declares `threadIdx` and its kin `extern_weak`, and nothing defines them.
    is_dynamic = space_of(item) == Space.SHARED and item.value_type.text.startswith("[0 x ")
    return item.linkage == "external" and not is_dynamic
