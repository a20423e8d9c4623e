"""Say, for each access that is still generic, where its pointer came from and what is unproved."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from warpopt.analysis.calls import reached_from
from warpopt.analysis.spaces import GenericAccess, sources
from warpopt.errors import clip
from warpopt.ir import Argument, Call, InlineAsm, Instruction, Load, Module, Value
from warpopt.ir.names import readable
from warpopt.passes.base import Context, ReportPass
from warpopt.passes.spaces.conversion import space_obstacle
from warpopt.remarks import RemarkId, describe
from warpopt.result import Kernel
from warpopt.targets import Space
from warpopt.targets.nvptx.metrics import count_generic

_INLINE = "Let the function be inlined."


@dataclass(frozen=True)
class ExplainGenericAccesses(ReportPass):
    """Say, for each access that is still generic, where its pointer came from and why."""

    name = "explain-generic-accesses"

    def run(self, module: Module, kernels: Sequence[Kernel], context: Context) -> None:
        affected = {kernel.name for kernel in kernels if kernel.generic_accesses}
        roots = [kernel for kernel in module.kernels if kernel.symbol in affected]
        functions = dict.fromkeys(function for kernel in roots for function in reached_from(kernel))
        spaces = context.analyses.spaces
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
            if statements := [i for i in function.instructions() if _is_generic_asm(i)]:
                message = (
                    f"{len(statements)} asm statements access memory through generic pointers."
                )
                fix = "Name the space in the asm, as in `ld.global`."
                context.remarks.missed(RemarkId.GENERIC_ACCESS, statements[0], message, fix)


def _is_generic_asm(instruction: Instruction) -> bool:
    if not isinstance(instruction, Call) or not isinstance(instruction.callee, InlineAsm):
        return False
    text = readable(instruction.callee.text.split('"')[1])
    return count_generic(f" {text}") > 0


def _origin(source: Value) -> str:
    if isinstance(source, Argument):
        return f"is parameter {source.position + 1} ({clip(source.reference, 80)})"
    if isinstance(source, Instruction):
        return f"{'is loaded by' if isinstance(source, Load) else 'comes from'} {describe(source)}"
    return f"comes from `{clip(source.reference, 80)}`"


def _why(access: GenericAccess, source: Value, context: Context) -> tuple[str, str | None]:
    function, spaces = access.instruction.function, context.analyses.spaces
    if space := spaces.of_access(access):
        return space_obstacle(access, space, spaces) or "no step has promoted it", None
    possible = spaces.possible(access.pointer, function)
    if possible == {Space.PARAM}:
        return (
            "it points into a kernel's parameter, which only a generic address can reach",
            _INLINE,
        )
    if spaces.is_open(function) and isinstance(source, Argument | Load):
        return (
            "unknown code may call the function",
            "Make the function `static`, and call it directly.",
        )
    solutions, is_indirect = spaces.solutions(function), isinstance(source, Load)
    if Space.GENERIC in possible or not possible:
        unknown = next((s.first_unknown for s in solutions if s.first_unknown), None)
        if unknown and (is_indirect or isinstance(source, Argument)):
            fix = "Define the callee in this file, or load the pointer before the call."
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
