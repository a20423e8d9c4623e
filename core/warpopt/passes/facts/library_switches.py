"""The switches by which the vendors' math libraries learn the options of a compile.

libdevice calls `__nvvm_reflect` with a switch's name. AMD's library loads a variable of that name.
"""

from __future__ import annotations

from collections.abc import Collection

from warpopt.analysis.addresses import decompose
from warpopt.ir import Call, Instruction, Integer, IntType, Load, Module, PointerType, Variable

FLUSHES = ("__CUDA_FTZ", "__oclc_daz_opt")
ROUNDS_CORRECTLY = ("__CUDA_PREC_SQRT", "__CUDA_PREC_DIV", "__oclc_correctly_rounded_sqrt32")
APPROXIMATES = ("__oclc_unsafe_math_opt",)
_REFLECT = ("__nvvm_reflect", "__nvvm_reflect_ocl", "llvm.nvvm.reflect")


def reads_of(module: Module, switches: Collection[str]) -> list[Instruction]:
    reads: list[Instruction] = []
    strings = {f'c"{name}\\00"' for name in switches}
    for function in (function for function in module.functions if function.name in _REFLECT):
        reads += (call for call in function.calls() if _question(call) in strings)
    for variable in (variable for variable in module.variables if variable.name in switches):
        reads += (user for user in variable.users if isinstance(user, Load))
    return reads


def set_switches(module: Module, switches: Collection[str], is_on: bool) -> None:
    for read in reads_of(module, switches):
        if isinstance(read.type, IntType):
            read.replace_with(Integer(read.type, is_on))


def _question(call: Call) -> str | None:
    """The constant that it is given, as LLVM spells it."""
    if len(call.arguments) != 1 or not isinstance(call.arguments[0].type, PointerType):
        return None
    string = decompose(call.arguments[0], call.function.module.layout).base
    if not isinstance(string, Variable) or string.initializer is None:
        return None
    return string.initializer.reference
