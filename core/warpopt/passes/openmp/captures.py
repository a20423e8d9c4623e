"""Hand a parallel region the value of a small variable that it only reads, not the address.

Before:  store ptr %n, ptr %slot            After:  store ptr (inttoptr (load %n)), ptr %slot
         ; the body loads from its argument         ; the body keeps the value on its own stack

Nothing may write the variable while the region runs. Then no other thread needs its address, in
any mode, and it can leave shared memory.
"""

from __future__ import annotations

from typing import NamedTuple

from warpopt.analysis.addresses import decompose, known_alignment, step
from warpopt.analysis.attributes.argument_mod_ref import ArgumentModRef, ModRef
from warpopt.analysis.attributes.pointer_info import PointerInfo
from warpopt.analysis.callees.library import ALLOC_SHARED
from warpopt.analysis.calls import leading_to
from warpopt.analysis.openmp import ParallelRegion
from warpopt.analysis.runtime import runtime_name
from warpopt.analysis.solver import Solver
from warpopt.ir import (
    I32,
    I64,
    NO_ATTRIBUTES,
    PTR,
    VOID,
    Alloca,
    Argument,
    Builder,
    Call,
    Function,
    Instruction,
    Integer,
    IntType,
    Literal,
    Module,
    Store,
    Value,
    is_lifetime_marker,
)
from warpopt.ir.edit import clear_body
from warpopt.passes.base import Context
from warpopt.passes.openmp.calls import call_runtime
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Space


class _Capture(NamedTuple):
    region: ParallelRegion
    store: Store  # Of the variable's address, into its slot.
    size: int


def pass_captures_by_value(module: Module, solver: Solver, context: Context) -> None:
    bodies: dict[Function, list[ParallelRegion]] = {}
    for region in ParallelRegion.all_in(module):
        if region.body:
            bodies.setdefault(region.body, []).append(region)
    plans = {
        body: {
            argument: captures
            for argument in body.arguments[ParallelRegion.FIRST_CAPTURE :]
            if (captures := _captures(argument, regions, solver))
        }
        for body, regions in bodies.items()
        if _is_self_contained(body, regions)
    }
    stale = {
        region.wrapper: body
        for body, plan in plans.items()
        for region in bodies[body]
        if plan and isinstance(region.wrapper, Function)
    }
    for body, plan in plans.items():
        for argument, captures in plan.items():
            _receive_value(argument)
            for capture in captures:
                _send_value(capture)
        if plan:
            message = (
                f"A region takes by value {counted(len(plan), 'variable')} that it only reads."
            )
            context.remarks.passed(RemarkId.CAPTURE_BY_VALUE, bodies[body][0].call, message)
    for wrapper, body in stale.items():  # Last: one may hold an inlined copy of a nested region.
        _rewrite_wrapper(wrapper, body)


def _is_self_contained(body: Function, regions: list[ParallelRegion]) -> bool:
    """Whether only these regions run the body, by themselves or through one wrapper."""
    calls, wrappers = {region.call for region in regions}, {region.wrapper for region in regions}
    functions = [wrapper for wrapper in wrappers if not isinstance(wrapper, Literal)]
    for wrapper in functions:
        if not isinstance(wrapper, Function) or wrapper.function_type.text != "void (i16, i32)":
            return False
        if not wrapper.is_local or any(
            u not in calls or at != ParallelRegion.WRAPPER for u, at in wrapper.uses
        ):
            return False
    is_plain = (
        body.is_local and not body.is_frozen and all(a.type == PTR for a in body.arguments[:2])
    )
    return (
        is_plain
        and len(functions) <= 1
        and not any(a.byval_type for a in body.arguments)
        and all(
            (user in calls and position == ParallelRegion.BODY)
            or (isinstance(user, Call) and user.function in functions)
            for user, position in body.uses
        )
    )


def _captures(argument: Argument, regions: list[ParallelRegion], solver: Solver) -> list[_Capture]:
    """One for each region, or none."""
    if argument.type != PTR or solver.answer(ArgumentModRef, argument) & ~ModRef.READ:
        return []
    found = []
    for region in regions:
        store = _slot_store(region, argument.position - ParallelRegion.FIRST_CAPTURE)
        address = store and decompose(store.value, solver.layout)
        if (
            not store
            or not address
            or address.constant
            or address.scales
            or region.call.function.is_frozen
        ):
            return []
        size, info = _size_of(address.base), solver.answer(PointerInfo, address.base)
        writers = {access.instruction.function for access in info.accesses if access.is_write}
        if (
            not size
            or not info.is_closed
            # From other memory, another thread or an indirect call could get the address and write.
            or not all(isinstance(holder, Alloca) for holder in info.holders)
            or any(argument.function in leading_to(w) for w in writers)
        ):
            return []
        found.append(_Capture(region, store, size))
    return found


def _size_of(variable: Value) -> int | None:
    size = variable.size if isinstance(variable, Alloca) else None
    if isinstance(variable, Call) and runtime_name(variable) == ALLOC_SHARED:
        size = number.value if isinstance(number := variable.arguments[0], Integer) else None
    return size if size in (1, 2, 4, 8) else None


def _slot_store(region: ParallelRegion, number: int) -> Store | None:
    """The store that fills a slot just before the call, if the slots serve for nothing else."""
    layout = region.call.function.module.layout
    slots = decompose(region.slots, layout)
    if not isinstance(slots.base, Alloca) or not _only_feeds(slots.base, region):
        return None
    wanted, at = slots.constant + number * ParallelRegion.SLOT_BYTES, region.call.previous
    while at and not ParallelRegion.of(at):
        if isinstance(at, Store) and decompose(at.pointer, layout)[:2] == (slots.base, wanted):
            return at if at.value.type == PTR else None
        at = at.previous
    return None


def _only_feeds(pointer: Instruction, region: ParallelRegion) -> bool:
    """Whether it is only filled, a whole slot at a time, and given to regions with this body."""
    layout = pointer.function.module.layout
    for user, position in pointer.uses:
        link = step(user, layout)
        if link and isinstance(user, Instruction):
            is_plain = (
                not link.scales
                and link.constant % ParallelRegion.SLOT_BYTES == 0
                and _only_feeds(user, region)
            )
        elif isinstance(user, Store):
            is_plain = (
                position == user.POINTER
                and layout.store_size(user.value.type) == ParallelRegion.SLOT_BYTES
            )
        else:
            other = ParallelRegion.of(user) if position == ParallelRegion.SLOTS else None
            is_plain = is_lifetime_marker(user) or bool(other and other.body is region.body)
        if not is_plain:
            return False
    return True


def _send_value(capture: _Capture) -> None:
    builder, store = Builder.before(capture.region.call), capture.store
    type_ = PTR if capture.size == ParallelRegion.SLOT_BYTES else IntType(8 * capture.size)
    align = min(capture.size, known_alignment(store.value, builder.module.layout))
    value: Value = builder.load(type_, store.value, align, "captured")
    if type_ != PTR:
        value = builder.cast("inttoptr", builder.cast("zext", value, I64), PTR, "captured")
    builder.store(value, store.pointer, store.align)
    store.erase()


def _receive_value(argument: Argument) -> None:
    body, builder = argument.function, Builder.at_entry(argument.function)
    slot = builder.alloca(PTR, 16, f"{argument.name}.value")  # As aligned as the variable may be.
    argument.replace_uses(builder.to_space(slot, Space.GENERIC, f"{slot.name}.flat"))
    builder.store(argument, slot, 16)
    argument.attributes, body.attributes = NO_ATTRIBUTES, body.attributes.minus("memory")
    for call in body.instructions():
        if isinstance(call, Call) and call.tail == "tail":
            call.tail = ""


def _rewrite_wrapper(wrapper: Function, body: Function) -> None:
    """LLVM may have inlined the old body into it."""
    builder = clear_body(wrapper)
    slots = [builder.alloca(type_, 8) for type_ in (I32, I32, PTR)]
    thread, zero, shared = (builder.to_space(slot, Space.GENERIC) for slot in slots)
    builder.store(wrapper.arguments[1], thread, 4)
    builder.store(Integer(I32, 0), zero, 4)
    call_runtime(builder, "__kmpc_get_shared_variables", VOID, shared)
    first = builder.load(PTR, shared, 8, "slots")
    captures = [
        builder.load(argument.type, builder.offset(first, n * ParallelRegion.SLOT_BYTES, "slot"), 8)
        for n, argument in enumerate(body.arguments[ParallelRegion.FIRST_CAPTURE :])
    ]
    builder.call(body, [thread, zero, *captures])
    builder.insert(Instruction("ret", VOID, ()))
