"""Say, for each access that is still generic, where its pointer came from and what is unproved."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from warpopt.analysis.calls import reached_from
from warpopt.analysis.spaces import GenericAccess, sources
from warpopt.ir import (
    Alloca,
    Argument,
    Call,
    Function,
    InlineAsm,
    Instruction,
    Load,
    MemoryInstruction,
    Module,
    Value,
)
from warpopt.ir.debug_info import is_from_system_header
from warpopt.ir.names import readable
from warpopt.passes.base import Context, ReportPass
from warpopt.passes.fixes import inlining_fix, is_users
from warpopt.passes.spaces.conversion import space_obstacle
from warpopt.remarks import RemarkId, counted, describe
from warpopt.result import Kernel
from warpopt.targets import Space
from warpopt.targets.nvptx.metrics import count_generic
from warpopt.wording import named, parameter_named


@dataclass(frozen=True)
class ExplainGenericAccesses(ReportPass):
    """Say, for each access that is still generic, where its pointer came from and why."""

    name = "explain-generic-accesses"

    def run(self, module: Module, kernels: Sequence[Kernel], context: Context) -> None:
        affected = {k.name: k.generic_accesses for k in kernels if k.generic_accesses}
        roots = [kernel for kernel in module.kernels if kernel.symbol in affected]
        functions = dict.fromkeys(function for kernel in roots for function in reached_from(kernel))
        spaces, explained = context.analyses.spaces, set[Function]()
        for function in functions:
            groups: dict[tuple[str, str | None], list[tuple[GenericAccess, Value]]] = {}
            for access in spaces.accesses(function):
                if found := sources(access.pointer):
                    source = next((s for s in found if not spaces.of(s, function)), found[0])
                    groups.setdefault(_why(access, source, context), []).append((access, source))
            for (reason, fix), group in groups.items():
                first, source = group[0]
                others = len({source for _, source in group}) - 1
                count = "An access is" if len(group) == 1 else f"{len(group)} accesses are"
                origin = _origin(source)
                if others:
                    origin += f" (and {others} more like it)"
                message = f"{count} generic. The pointer {origin}, and {reason}."
                context.remarks.missed(RemarkId.GENERIC_ACCESS, first.instruction, message, fix)
            statements = [i for i in function.instructions() if _is_generic_asm(i)]
            _explain_asm(statements, context)
            if groups or statements:
                explained.add(function)
        for kernel in (root for root in roots if explained.isdisjoint(reached_from(root))):
            _explain_lost_spaces(kernel, affected[kernel.symbol], context)


def _explain_asm(statements: list[Instruction], context: Context) -> None:
    if own := [each for each in statements if not is_from_system_header(each)]:
        message = f"{len(own)} asm statements access memory through generic pointers."
        fix = "Name the space in the asm, as in `ld.global`."
        context.remarks.missed(RemarkId.GENERIC_ACCESS, own[0], message, fix)
    if others := list(filter(is_from_system_header, statements)):
        message = (
            f"A system header has generic pointers in {counted(len(others), 'asm statement')}."
        )
        context.remarks.analysis(RemarkId.GENERIC_ACCESS, others[0], message)


def _explain_lost_spaces(kernel: Function, count: int, context: Context) -> None:
    """Codegen was expected to find each space by itself, and the figures show that it did not."""
    message = f"{'An access is' if count == 1 else f'{count} accesses are'} generic"
    for at in (at for function in reached_from(kernel) for at in function.instructions()):
        if isinstance(at, MemoryInstruction) and len(found := sources(at.pointer)) > 1:
            message += (
                f". The pointer {_origin(found[0])}, and codegen loses its space "
                "where branches choose among addresses."
            )
            fix = "Choose between values or indices, not addresses."
            context.remarks.missed(RemarkId.GENERIC_ACCESS, at, message, fix)
            return
    message += " in code that codegen made."
    context.remarks.missed(RemarkId.GENERIC_ACCESS, kernel, message, fix=None)


def _is_generic_asm(instruction: Instruction) -> bool:
    if not isinstance(instruction, Call) or not isinstance(instruction.callee, InlineAsm):
        return False
    text = readable(instruction.callee.text.split('"')[1])
    return count_generic(f" {text}") > 0


def _origin(source: Value) -> str:
    if isinstance(source, Argument):
        return f"is {parameter_named(source)}"
    if isinstance(source, Alloca):
        return f"points into {named(source)}"
    if isinstance(source, Instruction):
        return f"{'is loaded by' if isinstance(source, Load) else 'comes from'} {describe(source)}"
    return f"comes from {named(source)}"


def _why(access: GenericAccess, source: Value, context: Context) -> tuple[str, str | None]:
    function, spaces = access.instruction.function, context.analyses.spaces
    if space := spaces.of_access(access):
        return space_obstacle(access, space, spaces) or "no step has promoted it", None
    possible = spaces.possible(access.pointer, function)
    if possible == {Space.PARAM}:
        return (
            "it points into a kernel's parameter, which only a generic address can reach",
            inlining_fix(function),
        )
    if spaces.is_open(function) and isinstance(source, Argument | Load):
        fix = "Call it directly, not through a pointer."
        if not function.is_local:
            fix = "If no other file calls it, make the function `static`."
        return "unknown code may call the function", fix if is_users(function) else None
    solutions, is_indirect = spaces.solutions(function), isinstance(source, Load)
    if Space.GENERIC in possible or not possible:
        unknown = next((s.first_unknown for s in solutions if s.first_unknown), None)
        if unknown and (is_indirect or isinstance(source, Argument)):
            fix = "Load the pointer before the call." if is_indirect else ""
            if isinstance(unknown, Call) and isinstance(callee := unknown.callee, Function):
                fix = (inlining_fix(callee) or fix) if is_users(callee) else ""
            return f"{describe(unknown)} may store or return any address", fix
        return (
            "nothing is known of its space",
            "Compute it from a pointer, or state its space with a cast.",
        )
    if is_indirect and context.target.is_relocatable and possible == {Space.GLOBAL, Space.CONSTANT}:
        fix = "Pass the pointer as a kernel's argument, or build this file without `-fgpu-rdc`."
        return "another unit may have left the address of a `__constant__` variable there", fix
    listed = " or ".join(sorted(Space(space).name.lower() for space in possible))
    leak = next((s.first_leak for s in solutions if s.first_leak), None)
    if leak and is_indirect:
        fix = "Keep shared and stack addresses out of memory: store an index instead."
        return f"it may be {listed}, since {describe(leak)} stores such an address", fix
    return f"it may be {listed}", "Give each kind of memory its own pointer and its own access."
