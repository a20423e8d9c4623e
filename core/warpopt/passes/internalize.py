"""Give the module's calls a private version of a function that other modules may define too.

Before:  define linkonce_odr float @sample(ptr %curve)
After:   define internal float @sample(ptr %curve)

The linker may swap a template or an inline function for another build of the same source, so
nothing can be proved from its body. But any of those builds is a right one to call, ours too. If
the original is exported or its address is taken, it stays, and the calls go to a clone. A `weak` or
`linkonce` function may be replaced by a different one, and is left alone.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.analysis.addresses import decompose
from warpopt.analysis.callees.library import LIBRARY
from warpopt.analysis.callees.openmp import is_runtime
from warpopt.ir import Alloca, Call, Function, Module, Opaque, PointerType, clone_function
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId

_ONE_DEFINITION = ("linkonce_odr", "weak_odr")


@dataclass(frozen=True)
class InternalizeTemplates(ModulePass):
    """Call private versions of templates and inline functions, whose bodies can be trusted."""

    name = "internalize-templates"

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            takes_pointer = any(isinstance(a.type, PointerType) for a in function.arguments)
            if function.linkage not in _ONE_DEFINITION or not takes_pointer or function.is_kernel:
                continue
            if not matching_calls(function):
                continue
            if reason := internalization_obstacle(function):
                message = f"Nothing can be proved about the function, because {reason}."
                context.remarks.missed(RemarkId.NOT_INTERNALIZED, function, message, fix=None)
            else:
                message = "Calls go to a private version of the function."
                context.remarks.passed(RemarkId.INTERNALIZED, function, message)
                if _is_worth_inlining(internalize(function)):
                    context.request_reoptimization()


def _is_worth_inlining(private: Function) -> bool:
    """LLVM inlines the one call of a private function. That pays if it frees a stack object."""
    call, *others = private.calls()
    bases = (decompose(argument, private.module.layout).base for argument in call.arguments)
    is_alone = not others and "noinline" not in private.attributes
    return is_alone and any(isinstance(base, Alloca) for base in bases)


def matching_calls(function: Function) -> list[Call]:
    return [call for call in function.calls() if call.function_type == function.function_type]


def internalization_obstacle(function: Function) -> str | None:
    """Say why a definition can have no private version, or return None if it can."""
    if not (function.is_exact or function.linkage in _ONE_DEFINITION):
        return "the linker may replace it with another"
    if function.name in LIBRARY or is_runtime(function.name):
        return "later steps know it by its name"
    if function.is_held:
        return "its kernel does better without that"
    for name in ("optnone", "noduplicate", "naked"):
        if name in function.attributes:
            return f"it is marked {name}"
    for instruction in function.instructions():
        if isinstance(instruction, Opaque) and instruction.is_terminator:
            return f"`{instruction.opcode}` is not understood"
        if isinstance(instruction, Call) and "noduplicate" in instruction.attributes:
            return "it makes a call that must not be duplicated"
    return None


def internalize(function: Function) -> Function:
    """Return the version that all matching calls now go to, and that has no other use."""
    calls = matching_calls(function)
    if len(calls) == len(function.uses) and _is_ours_alone(function):
        if not function.is_local:  # A local one stays in its comdat, which may be another's.
            function.linkage, function.qualifiers = "internal", ()
            function.trailer = function.trailer.replace(" comdat", "")
        return function
    clone = clone_function(function, f"{function.name}.local")
    for call in matching_calls(function):  # The clone's own calls too.
        call.set_operand(len(call.operands) - 1, clone)
    return clone


def internalize_called(module: Module) -> dict[Function, str | None]:
    """Do so for all that kernels and local functions call, at any remove.

    An original that stays goes on calling originals, so that other modules' arguments never reach a
    private version. Returns each function that was considered, with its obstacle if it has one.
    """
    outcomes: dict[Function, str | None] = {}
    if all(function.is_local or function.is_kernel for function in module.definitions):
        return outcomes
    versions: dict[Function, Function] = {}
    callers = [f for f in module.definitions if f.is_local or f.is_kernel]
    for caller in callers:  # The list grows as it is walked.
        for call in (at for at in caller.instructions() if isinstance(at, Call)):
            callee = call.callee
            if not isinstance(callee, Function) or callee.function_type != call.function_type:
                continue
            if callee.is_defined and not (
                callee.is_local or callee.is_kernel or callee in outcomes
            ):
                outcomes[callee] = internalization_obstacle(callee)
                if outcomes[callee] is None:
                    versions[callee] = clone_function(callee, f"{callee.name}.local")
                    callers.append(versions[callee])
            if callee in versions:
                call.set_operand(len(call.operands) - 1, versions[callee])
    return outcomes


def _is_ours_alone(function: Function) -> bool:
    """Whether no other module can need this definition. A comdat is kept or dropped as a whole."""
    if function.is_local:
        return True
    own_group = f"comdat(${function.name})"
    trailers = [f.trailer for f in function.module.functions]
    trailers += (variable.trailer for variable in function.module.variables)
    is_grouped = "comdat(" in function.trailer or any(own_group in each for each in trailers)
    return function.linkage == "linkonce_odr" and not is_grouped
