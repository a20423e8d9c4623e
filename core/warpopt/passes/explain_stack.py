"""Say, for each object that is still on a kernel's stack, what keeps it there.

This runs after codegen, so a kernel whose objects all ended up in registers gets no remark.
Spills get one of their own: those of ptxas show in neither the IR nor the PTX.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from warpopt.analysis.calls import reached_from
from warpopt.analysis.pointer_uses import PointerAnalysis, PointerUses
from warpopt.errors import clip
from warpopt.ir import Alloca, Argument, Function, Instruction, Literal, Module, Store, Type
from warpopt.ir.debug_info import source_variable
from warpopt.passes.base import Context, ReportPass
from warpopt.passes.byval.parameters import (
    Obstacle,
    escape_obstacle,
    fix_without_inlining,
    is_read_in_place,
)
from warpopt.remarks import RemarkId, describe
from warpopt.result import Kernel, Location
from warpopt.symbols import demangle


@dataclass(frozen=True)
class ExplainStack(ReportPass):
    """Say, for each object that is still on a kernel's stack, what keeps it there."""

    name = "explain-stack"

    def run(self, module: Module, kernels: Sequence[Kernel], context: Context) -> None:
        analysis = context.analyses.pointer_uses
        stacks = {kernel.name: kernel.local_bytes for kernel in kernels}
        objects: dict[Function, list[_Object]] = {}
        for kernel in (kernel for kernel in module.kernels if stacks.get(kernel.symbol)):
            groups: dict[object, list[_Object]] = {}
            for function in reached_from(kernel):
                if function not in objects:
                    objects[function] = list(_objects(function, analysis))
                for found in (
                    objects[function] if function is kernel or not function.is_kernel else ()
                ):
                    groups.setdefault(found.identity, []).append(found)
            for group in groups.values():
                _report(kernel, group, stacks[kernel.symbol], context)
            if not groups:
                message = f"The stack's {stacks[kernel.symbol]} bytes are spills and call frames."
                fix = "Let callees be inlined, keep fewer values live, or lower the launch bounds."
                context.remarks.missed(RemarkId.STACK_OBJECT, kernel, message, fix)
        for figures in (kernel for kernel in kernels if kernel.spill_bytes):
            message = (
                f"The kernel's {figures.registers} registers do not hold all that is live, "
                f"so {figures.spill_bytes} bytes are spilled to the stack."
            )
            fix = "Keep fewer values live, or allow more registers: lower the launch bounds."
            at = next((k for k in module.kernels if k.symbol == figures.name), figures.name)
            context.remarks.missed(RemarkId.STACK_OBJECT, at, message, fix)


@dataclass(frozen=True)
class _Object:
    value: Alloca | Argument
    type: Type
    size: int | None
    name: str | None  # In the source.
    location: Location | None
    obstacle: Obstacle

    @property
    def identity(self) -> object:
        """Inlining and unrolling make several objects of one variable."""
        is_anonymous = self.location is None
        return self.name, self.location, self.type, self.size, is_anonymous and self.obstacle.fix


def _objects(function: Function, analysis: PointerAnalysis) -> Iterator[_Object]:
    layout = function.module.layout
    slots = [i for i in function.instructions() if isinstance(i, Alloca) and i.size != 0]
    parameters = [a for a in function.arguments if a.byval_type and not function.is_kernel]
    values: list[Alloca | Argument] = [*slots, *parameters]
    for value in values:
        uses = analysis.uses_of(value)
        if isinstance(value, Alloca):
            type_, size = value.allocated_type, value.size
        elif is_read_in_place(uses) and all(read.extent for read in uses.reads):
            continue
        else:
            assert value.byval_type
            type_, size = value.byval_type, layout.size(value.byval_type)
        if obstacle := _keeper(value, uses):
            name, location = source_variable(value)
            for instruction in (*uses.markers, obstacle.at):
                location = location or function.module.metadata.location(
                    instruction.metadata.get("dbg")
                )
            yield _Object(value, type_, size, name, location, obstacle)


def _keeper(value: Alloca | Argument, uses: PointerUses) -> Obstacle | None:
    if isinstance(value, Alloca) and value.size is None:
        return Obstacle(value, f"{describe(value)} sizes it at run time", "Give it a fixed size.")
    if obstacle := escape_obstacle(uses):
        return obstacle
    at: Instruction
    # Reads first: a loop that only fills the object could be unrolled, and is often our own.
    for access in sorted(uses.accesses, key=lambda access: (not access.is_call, access.is_write)):
        at = access.instruction
        if access.is_call:
            fix = "Let the callee be inlined, or pass and return the values instead."
            return Obstacle(
                at, f"its address is passed to {describe(at)}", fix_without_inlining(at) or fix
            )
        if not access.is_simple:
            return Obstacle(at, f"{describe(at)} is volatile or atomic", "Drop `volatile`.")
        if not access.extent and isinstance(value, Alloca) and _is_constant_table(uses):
            reason = f"each thread fills it with constants, and {describe(at)} indexes it"
            fix = "Declare it `static const` or `static constexpr`, so that all threads share it."
            return Obstacle(at, f"{reason} at run time", fix)
        if not access.extent:
            fix = "Index it with constants (unroll the loop), or keep it in shared memory."
            return Obstacle(at, f"{describe(at)} indexes it at run time", fix)
    for at in (*uses.merges, *uses.comparisons):
        return Obstacle(
            at, f"{describe(at)} needs its address", "Choose between values, not addresses."
        )
    for access in uses.accesses:
        at = access.instruction
        return Obstacle(
            at, f"{describe(at)} was not taken apart", "Optimize at -O3, without `optnone`."
        )
    return None


def _is_constant_table(uses: PointerUses) -> bool:
    """Whether each byte that is written always gets the same constant."""
    entries = set()
    for write in uses.writes:
        store, extent = write.instruction, write.extent
        if not (isinstance(store, Store) and isinstance(store.value, Literal) and extent):
            return False
        entries.add((extent.start, extent.end, store.value.text))
    is_disjoint = all(end <= start for (_, end, _), (start, _, _) in pairwise(sorted(entries)))
    return bool(entries) and is_disjoint and not uses.mixed_at


def _report(kernel: Function, group: list[_Object], stack: int, context: Context) -> None:
    first = group[0]
    name = f"`{clip(first.name, 80)}`" if first.name else clip(first.value.reference, 80)
    what = clip(first.type.text.replace('"', ""), 80)
    what += f", line {first.location.line}" if first.location else ""
    what += (
        f", in `{clip(demangle(owner.symbol), 120)}`"
        if (owner := first.value.function) is not kernel
        else ""
    )
    size = f"{first.size} bytes" if first.size else "a run-time amount"
    size += " of the stack"
    if len(group) > 1:
        size += f" in each of {len(group)} places"
    reason = f", because {first.obstacle.reason}"
    whole = f"The kernel's whole stack is {stack} bytes a thread."
    context.remarks.stack_object(
        kernel,
        [each.value for each in group],
        first.location,
        f"{name} ({what}) takes {size}{reason}. {whole}",
        reason,
        first.obstacle.fix,
        cost=(first.size or stack) * len(group),
    )
