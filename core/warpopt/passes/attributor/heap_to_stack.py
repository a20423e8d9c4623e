"""Put a small heap block on the stack.

Before:  %t = call ptr @malloc(i64 64)            After:  %t = alloca [64 x i8], align 16
         call void @free(ptr %t)

The block must be of no use once the function returns, and no other thread may see it. That holds
if its address goes only where this call of the function can reach; or if the function surely frees
it, and meets no other thread meanwhile, not even in a shuffle: every lane's stack has the same
addresses. No two blocks from one call may be live at once, and the driver must be able to size the
kernel's stack.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from warpopt.analysis.addresses import decompose
from warpopt.analysis.attributes.constants import single
from warpopt.analysis.attributes.function_effects import Behavior, FunctionEffects, synchronizes
from warpopt.analysis.attributes.pointer_info import Info, PointerInfo
from warpopt.analysis.attributes.potential_values import values_of
from warpopt.analysis.attributes.space_assumptions import assumes_space
from warpopt.analysis.attributes.underlying_objects import objects_of
from warpopt.analysis.callees import Trait, has_trait
from warpopt.analysis.callees.library import ALLOC_SHARED
from warpopt.analysis.calls import leading_to
from warpopt.analysis.dominators import is_in_cycle
from warpopt.analysis.effects import exact_callee, may_free
from warpopt.analysis.openmp import ParallelRegion
from warpopt.analysis.other_units import is_offered
from warpopt.analysis.runtime import is_allocation, is_free, runtime_name
from warpopt.analysis.solver import Attribute
from warpopt.ir import (
    I1,
    I8,
    I64,
    Alloca,
    Argument,
    ArrayType,
    Block,
    Builder,
    Call,
    Instruction,
    Integer,
    MemoryInstruction,
    User,
    Value,
    space_of,
)
from warpopt.ir.intrinsics import declare_memory_intrinsic
from warpopt.remarks import describe
from warpopt.targets import Space

_ALIGNMENT = 16
_MAX_ALIGNMENT = 256


class Verdict(NamedTuple):
    size: int = 0
    align: int = _ALIGNMENT
    frees: tuple[Call, ...] = ()
    regions: tuple[ParallelRegion, ...] = ()  # Those that are given its address.
    obstacle: str | None = None
    at: User | None = None


class HeapToStack(Attribute[Call, Verdict]):
    best, worst = Verdict(), Verdict(obstacle="the analysis ran out of iterations")

    def update(self) -> Verdict:
        call = self.position
        sets = [values_of(self, argument) for argument in call.arguments]
        if any(each is not None and not each for each in sets):
            return self.state
        numbers = [v.unsigned for v in map(single, sets) if isinstance(v, Integer)]
        if len(numbers) < len(sets):
            return Verdict(obstacle="its size is known only at run time")
        name, align = runtime_name(call), call.return_attributes.number("align") or 1
        size = numbers[0] * numbers[1] if name == "calloc" else numbers[-1]
        align = max(align, _ALIGNMENT, numbers[0] if name == "aligned_alloc" else 1)
        info = self.ask(PointerInfo, call)
        verdict = Verdict(size, align, info.frees, tuple(self._regions(info)))
        if (
            not size
            or align > _MAX_ALIGNMENT
            or (name == "aligned_alloc" and numbers[0].bit_count() != 1)
        ):
            return verdict._replace(obstacle="its size or alignment does not suit a stack")
        obstacle, at = next(self._obstacles(info), (None, None))
        return verdict._replace(obstacle=obstacle, at=at)

    def _regions(self, info: Info) -> Iterator[ParallelRegion]:
        holders = list(info.holders)
        for holder in holders:  # The list grows as it is walked.
            outer = self.ask(PointerInfo, holder)
            holders += (each for each in outer.holders if each not in holders)
            yield from filter(
                None, (ParallelRegion.of(access.instruction) for access in outer.accesses)
            )

    def _obstacles(self, info: Info) -> Iterator[tuple[str, User | None]]:
        call = self.position
        if not info.is_complete:
            yield "its uses could not all be followed", None
        if call.function.is_frozen:
            yield "the function is marked optnone", None
        # OpenMP's blocks are the source's local variables, for which its author expects a stack.
        is_heap = runtime_name(call) != ALLOC_SHARED
        if is_heap and call.function in self.solver.call_graph.beside_other_units:
            yield "it may run beside recursion in another unit, with a stack of 1 KiB", None
        if call.function in self.solver.call_graph.on_default_stack:
            yield "recursion, or a call or frame of unknown size, limits the stack to 1 KiB", None
        yield from self._obstacles_in_uses(info)
        meanwhile = until_freed(call)
        if meanwhile is not None and not any(map(self._synchronizes, meanwhile)):
            for at in meanwhile if info.escape else ():
                if assumes_space(self, at):
                    yield f"{describe(at)} may take it for global memory", at
            return
        if info.escape:
            yield f"its address may be kept by {describe(info.escape)}", info.escape
        for at in (access.instruction for access in info.accesses):
            if (
                isinstance(at, Call)
                and not exact_callee(at)
                and not ParallelRegion.of(at)
                and may_free(at)
            ):
                yield f"it may be freed by {describe(at)}", at
        if meanwhile is None and not self._dies_with_frame(info):
            yield "its address may outlive the function, or reach another thread", None
        elif meanwhile is not None and not all(map(self._is_in_frame, info.holders)):
            yield "another thread may find its address in memory", None
        is_carried = info.holders or any(getattr(p, "opcode", "") == "phi" for p in info.pointers)
        if meanwhile is None and is_in_cycle(call.block) and is_carried:
            yield "the blocks of two rounds of a loop may be live at once", None

    def _obstacles_in_uses(self, info: Info) -> Iterator[tuple[str, User | None]]:
        for at in (access.instruction for access in info.accesses):
            if isinstance(at, MemoryInstruction) and not at.is_simple:
                yield f"the stack cannot take {describe(at)}", at
        for pointer in info.pointers:
            if space_of(pointer) != Space.GENERIC:
                yield "its address is cast to another space", None
        for free in info.frees:
            objects = objects_of(self, free.arguments[0])
            if objects is None or objects.keys() - {self.position}:
                yield f"{describe(free)} may free it or another block", free
        for at in self.position.function.instructions():
            if isinstance(at, Call) and at.tail == "musttail":
                yield f"{describe(at)} ends the frame early", at

    def _synchronizes(self, at: Instruction) -> bool:
        if callee := exact_callee(at):
            return Behavior.SYNCHRONIZES in self.ask(FunctionEffects, callee)
        return not (is_allocation(at) or is_free(at)) and synchronizes(at)

    def _dies_with_frame(self, info: Info) -> bool:
        function = self.position.function
        users = (user for pointer in info.pointers for user in pointer.users)
        is_returned = any(
            isinstance(u, Instruction) and u.opcode == "ret" and u.function is function
            for u in users
        )
        return not is_returned and all(map(self._is_in_frame, info.holders))

    def _is_in_frame(self, holder: Value) -> bool:
        """Whether an object is this thread's own, and ends no later than the function."""
        function = self.position.function
        if isinstance(holder, Alloca | Argument):
            callers = leading_to(function)
            # By way of another unit, any function may be a caller.
            is_open = self.solver.target.is_relocatable and any(map(is_offered, callers))
            return holder.function is function or not (is_open or holder.function in callers)
        is_beside = isinstance(holder, Call) and holder.function is function
        return (
            is_beside
            and isinstance(holder, Call)
            and self.ask(HeapToStack, holder).obstacle is None
        )


def until_freed(allocation: Call) -> list[Instruction] | None:
    """What may run while the block is live, if it is freed before a return or a next round."""
    layout, found = allocation.function.module.layout, []
    seen, pending = set[Block](), [allocation.next]
    while pending:
        at = pending.pop()
        while at and not (is_free(at) and decompose(at.operands[0], layout).base is allocation):
            if at is allocation or at.opcode in ("ret", "resume"):
                return None
            found.append(at)
            if at.is_terminator:
                fresh = [block for block in at.block.successors if block not in seen]
                seen.update(fresh)
                pending += (block.first for block in fresh)
            at = at.next
    return found


def move_to_stack(allocation: Call, verdict: Verdict) -> None:
    function, entry = allocation.function, Builder.at_entry(allocation.function)
    slot = entry.alloca(ArrayType(verdict.size, I8), verdict.align, f"{allocation.name}.stack")
    if has_trait(allocation, Trait.ZEROES):
        arguments = slot, Integer(I8, 0), Integer(I64, verdict.size), Integer(I1, 0)
        Builder.before(allocation).call(
            declare_memory_intrinsic(function.module, "memset", arguments), arguments
        )
    allocation.replace_with(entry.to_space(slot, space_of(allocation), f"{slot.name}.flat"))
    for free in verdict.frees:
        if free.parent:
            free.erase()
    for call in function.instructions():
        if isinstance(call, Call) and call.tail == "tail":
            call.tail = ""  # That would promise that the callee leaves this stack alone.
