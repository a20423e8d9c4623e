"""Say, for each object that is still on a kernel's stack, what keeps it there.

This runs after codegen, so a kernel whose objects all ended up in registers gets no remark.
Spills get one of their own: those of ptxas show in neither the IR nor the PTX.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from warpopt.analysis.calls import reached_from
from warpopt.analysis.cold import is_cold, is_rarely_called
from warpopt.analysis.pointer_uses import PointerAnalysis, PointerUses
from warpopt.errors import clip
from warpopt.ir import (
    Alloca,
    Argument,
    Call,
    Function,
    Instruction,
    Literal,
    MemoryIntrinsic,
    Module,
    Store,
    Type,
)
from warpopt.ir.debug_info import location_in_user_file, source_name, source_variable
from warpopt.passes.base import Context, ReportPass
from warpopt.passes.byval.parameters import (
    Obstacle,
    escape_obstacle,
    is_read_in_place,
)
from warpopt.passes.fixes import call_fix, inlining_fix
from warpopt.passes.index_fixes import index_fix
from warpopt.remarks import RemarkId, describe
from warpopt.result import Kernel, Location
from warpopt.symbols import short_name
from warpopt.wording import named, type_named

_MOST_REGISTERS = 255
_LIMITS = ('"nvvm.maxntid"', '"nvvm.reqntid"', '"nvvm.maxnreg"', '"amdgpu-flat-work-group-size"')
_TRIG_TABLE, _TRIG_SLOW_PATH = "__cudart_i2opi_f", "__internal_trig_reduction"
_REPORTERS = ("vprintf", "__assertfail")
_KEEP_FEWER = "Keep fewer values live."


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
                callees = reached_from(kernel)[1:]
                fix = next(filter(None, map(inlining_fix, callees)), _spill_fix(kernel, context))
                context.remarks.missed(RemarkId.STACK_OBJECT, kernel, message, fix)
        for figures in (kernel for kernel in kernels if kernel.spill_bytes):
            message = (
                f"The kernel's {figures.registers} registers do not hold all that is live, "
                f"so {figures.spill_bytes} bytes are spilled to the stack."
            )
            at = next((k for k in module.kernels if k.symbol == figures.name), figures.name)
            is_limited = (figures.registers or 0) < _MOST_REGISTERS
            fix = (
                _spill_fix(at, context) if isinstance(at, Function) and is_limited else _KEEP_FEWER
            )
            context.remarks.missed(RemarkId.STACK_OBJECT, at, message, fix)


def _spill_fix(kernel: Function, context: Context) -> str:
    if context.target.max_registers or any(limit in kernel.attributes for limit in _LIMITS):
        return "Keep fewer values live, or relax the launch bounds or the limit on registers."
    return _KEEP_FEWER


@dataclass(frozen=True)
class _Object:
    value: Alloca | Argument
    type: Type
    size: int | None
    name: str | None  # In the source.
    declaration: Location | None
    obstacle: Obstacle

    @property
    def location(self) -> Location | None:
        at = self.obstacle.at
        own = location_in_user_file(at.function.module.metadata, at.metadata.get("dbg"))
        return self.declaration or own

    @property
    def identity(self) -> object:
        """Inlining, unrolling and SROA make several objects of one variable."""
        place = self.declaration if self.name else self.location
        return self.name, place, self.type, self.size, place is None and self.obstacle.fix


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
            declaration = source_variable(value)[1]
            for marker in uses.markers:
                node = marker.metadata.get("dbg")
                declaration = declaration or location_in_user_file(function.module.metadata, node)
            name = source_name(value) if "dbg" in function.metadata else None
            yield _Object(value, type_, size, name, declaration, obstacle)


def _keeper(value: Alloca | Argument, uses: PointerUses) -> Obstacle | None:
    if isinstance(value, Alloca) and value.size is None:
        return Obstacle(value, f"{describe(value)} sizes it at run time", "Give it a fixed size.")
    obstacle, indexing = _address_taker(uses), _indexing(value, uses)
    if obstacle and indexing and obstacle.fix:  # Mending only one would gain nothing.
        reason = f"{obstacle.reason}, and {indexing.reason}"
        return Obstacle(obstacle.at, reason, f"{obstacle.fix} {indexing.fix}")
    if obstacle or indexing:
        return obstacle or indexing
    at: Instruction
    for at in (*uses.merges, *uses.comparisons):
        return Obstacle(
            at, f"{describe(at)} needs its address", "Choose between values, not addresses."
        )
    for access in uses.accesses:
        at = access.instruction
        if at.function.is_frozen:
            fix = "Optimize at -O3, without `optnone`."
        else:
            fix = "Copy it field by field." if MemoryIntrinsic.of(at) else ""
        return Obstacle(at, f"{describe(at)} was not taken apart", fix)
    return None


def _address_taker(uses: PointerUses) -> Obstacle | None:
    if obstacle := escape_obstacle(uses):
        return obstacle
    for access in sorted(uses.accesses, key=lambda access: not access.is_call):
        at = access.instruction
        if access.is_call:
            return Obstacle(at, f"its address is passed to {describe(at)}", call_fix(at))
        if not access.is_simple:
            return Obstacle(at, f"{describe(at)} is volatile or atomic", "Drop `volatile`.")
    return None


def _indexing(value: Alloca | Argument, uses: PointerUses) -> Obstacle | None:
    # Reads first: a loop that only fills the object could be unrolled, and is often our own.
    indexed = [a for a in (*uses.reads, *uses.writes) if not a.extent and not a.is_call]
    if not indexed:
        return None
    if isinstance(value, Alloca) and _is_constant_table(uses):
        at = indexed[0].instruction
        reason = f"each thread fills it with constants, and {describe(at)} indexes it at run time"
        fix = "Declare it `static const` or `static constexpr`, so that all threads share it."
        return Obstacle(at, reason, fix)
    access, fix = index_fix(indexed, value.size if isinstance(value, Alloca) else None)
    return Obstacle(
        access.instruction, f"{describe(access.instruction)} indexes it at run time", fix
    )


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


def _why_harmless(found: _Object) -> str | None:
    """Say why the object is not worth a change to the source."""
    at, function = found.obstacle.at, found.value.function
    callee = at.callee.name if isinstance(at, Call) else ""
    if callee.startswith("__kmpc_"):
        return "The link with the OpenMP runtime can inline that."
    is_quotient = found.value.name.startswith("result.") and found.type.text == "[7 x i32]"
    has_table = any(variable.name == _TRIG_TABLE for variable in function.module.variables)
    if (is_quotient and has_table) or _TRIG_SLOW_PATH in callee or _TRIG_SLOW_PATH in function.name:
        return "It is libdevice's, which uses it only for the sine or cosine of a huge angle."
    is_fatal = "noreturn" in function.attributes or at.block.terminator.opcode == "unreachable"
    if callee in _REPORTERS and (is_fatal or is_cold(at.block) or is_rarely_called(function)):
        return "Only the report of an error uses it."
    return None


def _report(kernel: Function, group: list[_Object], stack: int, context: Context) -> None:
    first = group[0]
    name, what = named(first.value), type_named(first.type)
    what += f", line {first.location.line}" if first.location else ""
    what += (
        f", in `{clip(short_name(owner.symbol), 120)}`"
        if (owner := first.value.function) is not kernel
        else ""
    )
    size = f"{first.size} bytes" if first.size else "a run-time amount"
    size += " of the stack"
    if len(group) > 1:
        size += f" in each of {len(group)} places"
    reason = f", because {first.obstacle.reason}"
    whole = f"The kernel's whole stack is {stack} bytes a thread."
    message = f"{name} ({what}) takes {size}{reason}."
    if excuse := _why_harmless(first):
        context.remarks.analysis(RemarkId.STACK_OBJECT, first.obstacle.at, f"{message} {excuse}")
        return
    context.remarks.stack_object(
        kernel,
        [each.value for each in group],
        first.location,
        f"{name} {first.type.text}",
        f"{message} {whole}",
        reason,
        first.obstacle.fix,
        cost=(first.size or stack) * len(group),
    )
