"""Keep in a register what a loop stores at one address, and store it once, after the loop.

Before:  *p = 0;  loop { if (c) *p += x; }
After:   *p = 0;  s = 0;  loop { if (c) s += x; }  *p = s;

LLVM does not, since a loop that never stores would then write, and could race with another thread.
But the write adds no race if this thread writes those bytes anyway with no synchronization in
between. That write is the *witness*: one that precedes the loop, or one that every turn makes. It
also shows that the address is valid, and how it is aligned.

The loop must not synchronize or call, and none of its other accesses may touch the bytes.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from warpopt.analysis.dominators import dominators
from warpopt.analysis.loops import Loop, loop_info
from warpopt.ir import (
    Block,
    Builder,
    FloatType,
    Function,
    Instruction,
    Integer,
    IntType,
    Literal,
    Load,
    MemoryInstruction,
    MemoryIntrinsic,
    Module,
    Phi,
    Store,
    Type,
    Value,
    common_alignment,
    scalar_type,
)
from warpopt.ir.edit import split_edge
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.fixes import restrict_fix
from warpopt.passes.loops.cells import Access, Memory, written_cells
from warpopt.remarks import RemarkId, describe

_POISONING_FACTS = ("range", "nofpclass")  # A load that breaks one does not give what memory holds.


class _Plan(NamedTuple):
    accesses: list[Access]
    type: Type
    witness: Access
    last: Access | None  # What tells the cell's value on entry.

    @property
    def offset(self) -> int:
        """Of the cell, from the witness's pointer."""
        return self.accesses[0].place.extent.start - self.witness.place.extent.start

    @property
    def align(self) -> int:
        return common_alignment(self.witness.align, self.offset)


@dataclass(frozen=True)
class SinkLoopStores(ModulePass):
    """Keep a sum in a register through its loop, where the thread writes that memory anyway."""

    name = "sink-loop-stores"
    spends_registers = True

    max_bytes: int = 48  # That one loop keeps in registers.

    def run(self, module: Module, context: Context) -> None:
        planned: list[tuple[Loop, list[_Plan]]] = []
        for function in module.definitions:
            if not function.is_frozen and may_hold(function, " = phi "):
                planned += self._plan_function(function, context)
        for loop, plans in planned:  # Outer ones first, since each rewrite adds blocks to those.
            _rewrite(loop, plans)
            context.request_cleanup(loop.header.function)

    def _plan_function(
        self, function: Function, context: Context
    ) -> list[tuple[Loop, list[_Plan]]]:
        memory, taken, planned = Memory(function, context.analyses), set[Instruction](), []
        for loop in loop_info(function).loops:
            accesses = memory.in_loop(loop) if _has_plain_edges(loop) else None
            if not accesses:
                continue
            plans, room = [], self.max_bytes
            for cell in written_cells(loop, accesses):
                size = cell[0].place.extent.size
                if cell[0].at in taken or size > room:
                    continue
                if plan := _plan(cell, loop, accesses, memory, context):
                    plans.append(plan)
                    taken.update(access.at for access in cell)
                    room -= size
            planned += [(loop, plans)] if plans else []
        return planned


def _has_plain_edges(loop: Loop) -> bool:
    entering = loop.entering_blocks
    return len(entering) == 1 and entering[0].terminator.opcode in ("br", "switch")


def _plan(
    cell: list[Access], loop: Loop, accesses: list[Access], memory: Memory, context: Context
) -> _Plan | None:
    type_, place = _number_type(cell), cell[0].place
    if type_ is None or not loop.exit_edges:
        return None
    witness = _write_of_every_turn(cell, loop) or memory.earlier_write(place, loop)
    if witness is None:
        return None
    # What the loop's own accesses say about types holds only if they run. The witness does run.
    certain = witness._replace(place=place)
    store = next(access for access in cell if access.is_write)
    for other in (other for other in accesses if other not in cell):
        ours = [*cell, certain] if other.is_write else cell
        if any(memory.may_overlap(other, own) for own in ours):
            _explain(store, other, context)
            return None
    plan = _Plan(cell, type_, witness, memory.last_access(certain, loop.entering_blocks[0]))
    if plan.align < min(access.align for access in cell):
        return None  # Codegen would take the new accesses apart.
    message = "A register holds this value through the loop, and it is stored once after it."
    context.remarks.passed(RemarkId.STORE_SUNK, store.at, message)
    return plan


def _number_type(cell: list[Access]) -> Type | None:
    """The type of all its accesses, if they share one, and it is made of whole bytes."""
    types = {each.at.accessed_type for each in cell if isinstance(each.at, MemoryInstruction)}
    type_ = types.pop()
    scalar = scalar_type(type_)
    is_number = isinstance(scalar, IntType | FloatType) and scalar.bits % 8 == 0
    return type_ if is_number and not types else None


def _explain(store: Access, other: Access, context: Context) -> None:
    if other.place.base is not store.place.base:
        message = f"A store stays in its loop, because {describe(other.at)} may overlap it."
        fix = restrict_fix(store.at, other.at) or "Keep the value in a local variable."
        context.remarks.analysis(RemarkId.STORE_KEPT_IN_LOOP, store.at, message, fix)


def _write_of_every_turn(cell: list[Access], loop: Loop) -> Access | None:
    tree = dominators(loop.header.function)
    edges = ((start, end) for start in loop.blocks for end in start.successors if end in loop)
    if any(
        tree.number(end) <= tree.number(start) and end is not loop.header for start, end in edges
    ):
        return None  # An inner cycle may never end.
    ends = [*loop.latches, *(start for start, _ in loop.exit_edges)]
    for access in cell:
        is_always = all(tree.block_dominates(access.at.block, end) for end in ends)
        if access.is_write and is_always and loop.is_invariant(access.pointer):
            return access
    return None


def _rewrite(loop: Loop, plans: list[_Plan]) -> None:
    """Put a stack slot in each cell's place. SROA makes a register of it."""
    function = loop.header.function
    entry = Builder.before(split_edge(loop.entering_blocks[0], loop.header).terminator)
    exits = [Builder.before(split_edge(*edge).terminator) for edge in loop.exit_edges]
    for plan in plans:
        align = function.module.layout.alignment(plan.type)
        slot = Builder.at_entry(function).alloca(plan.type, align, "cell")
        pointer = entry.offset(plan.witness.pointer, plan.offset, "cell.at")
        first = _value_on_entry(plan) or entry.load(plan.type, pointer, plan.align, "cell.first")
        entry.store(first, slot, align)
        for phi in _mirrors(loop, plan, first):
            phi.replace_uses(Builder.after(phi).load(plan.type, slot, align, "cell.now"))
        for at in (access.at for access in plan.accesses):
            if isinstance(at, Store):
                Builder.before(at).store(at.value, slot, align)
                at.erase()
            else:
                at.replace_with(Builder.before(at).load(plan.type, slot, align, "cell.now"))
        for exit_ in exits:
            exit_.store(exit_.load(plan.type, slot, align, "cell.last"), pointer, plan.align)


def _value_on_entry(plan: _Plan) -> Value | None:
    place, last = plan.accesses[0].place, plan.last
    if last is None or last.at.parent is None or not last.place.extent.covers(place.extent):
        return None
    if any(fact in last.at.metadata for fact in _POISONING_FACTS):
        return None
    if isinstance(last.at, Load | Store) and last.at.accessed_type == plan.type:
        return last.at.value if isinstance(last.at, Store) else last.at
    fill = MemoryIntrinsic.of(last.at)
    written = fill.source if fill and not fill.is_copy else last.at.operands[0]
    if (fill or isinstance(last.at, Store)) and isinstance(written, Integer) and written.is_zero:
        return _zero(plan.type)
    return None


def _zero(type_: Type) -> Literal:
    """As LLVM spells it, so that it matches a phi's."""
    if isinstance(type_, IntType):
        return Integer(type_, 0)
    return Literal(
        type_, "0.000000e+00" if str(type_) in ("float", "double") else "zeroinitializer"
    )


def _mirrors(loop: Loop, plan: _Plan, first: Value) -> list[Phi]:
    """The phis that hold what the cell holds. GVN makes them in place of its loads.

    Each block starts out holding every value, and loses those that some path does not bring.
    """
    touches = {access.at for access in plan.accesses}
    at_end: dict[Block, set[str]] = {loop.entering_blocks[0]: {first.reference}}
    while True:
        before, found = dict(at_end), []
        for block in loop.blocks:
            held = set.intersection(*(at_end[p] for p in block.predecessors if p in at_end))
            for phi in (phi for phi in block.phis if phi.type == plan.type):
                if all(v.reference in at_end[p] for v, p in phi.incoming if p in at_end):
                    found.append(phi)
                    held.add(phi.reference)
            for at in (at for at in block if at in touches):
                held = {at.value.reference} if isinstance(at, Store) else held | {at.reference}
            at_end[block] = held
        if at_end == before:
            return found
