"""Puts guards around what only thread 0 may run, with the barriers that they need.

barrier                 ; if the others may still be reading what the guard writes
if (thread id == 0) { the guarded instructions; store each result that is needed }
barrier
load the results
barrier                 ; if there are any: thread 0 must not store the next ones too soon
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from warpopt.analysis.attributes.pointer_info import PointerInfo
from warpopt.analysis.attributes.underlying_objects import ObjectsOf
from warpopt.analysis.callees.openmp import omp_entry
from warpopt.analysis.effects import effects_of, exact_callee, is_pure, is_removable
from warpopt.analysis.openmp import ParallelRegion
from warpopt.ir import (
    I32,
    Alloca,
    Block,
    Builder,
    Call,
    Instruction,
    Integer,
    Load,
    MemoryIntrinsic,
    Phi,
    Store,
    Value,
    Variable,
    is_lifetime_marker,
    poison,
)
from warpopt.passes.openmp.calls import barrier, thread_id
from warpopt.passes.openmp.spmd_plan import Plan, Planner
from warpopt.targets import Space


@dataclass
class Guard:
    members: list[Instruction]  # In order.
    bystanders: list[Instruction]  # They lie among the members, and are to come after them.
    waits_for_readers: bool = True


def find_guards(plan: Plan, planner: Planner) -> list[Guard]:
    blocks = dict.fromkeys(at.block for at in plan.guarded)
    guards = [guard for block in blocks for guard in _group(block, plan)]
    inside = {at for guard in guards for at in guard.members}
    for guard in guards:
        guard.waits_for_readers = any(
            _conflicts(read, member, planner)
            for read in _reads_since_barrier(guard, inside, planner)
            for member in guard.members
        )
    return guards


def _group(block: Block, plan: Plan) -> list[Guard]:
    """Going backwards, a guard takes in its neighbours and what only it uses."""
    guards: list[Guard] = []
    guard, passed = None, list[Instruction]()
    for at in reversed(list(block)):
        # A helper that only computes may be about to get guards of its own.
        is_plain = is_removable(at) and not isinstance(at, Phi | Alloca) and not exact_callee(at)
        users = set(at.users)
        if at in plan.guarded or (guard and is_plain and users and users <= set(guard.members)):
            if guard is None:
                guards.append(guard := Guard([], []))
            guard.members.insert(0, at)
            guard.bystanders[:0], passed = passed, []
        elif (
            guard
            and is_plain
            and not isinstance(at, Load | Call)
            and users.isdisjoint(guard.members)
        ):
            passed.insert(0, at)
        else:
            guard, passed = None, []
    return guards[::-1]


def _reads_since_barrier(
    guard: Guard, inside: set[Instruction], planner: Planner
) -> Iterator[Value | None]:
    """The pointers that all threads may have read through. None is any."""
    first = guard.members[0]
    seen, pending = set[Block](), [(first.block, first.previous)]
    while pending:
        block, at = pending.pop()
        while (
            at and at not in inside and not ParallelRegion.of(at) and at is not planner.kernel.init
        ):
            copy = MemoryIntrinsic.of(at)
            if isinstance(at, Load) or (copy and copy.is_copy):
                yield copy.source if copy else at.operands[0]
            elif isinstance(at, Call) and not copy and _may_read(at):
                yield None
            at = at.previous
        if at is None:
            if block is block.function.entry:
                yield None
            fresh = [each for each in block.predecessors if each not in seen]
            seen.update(fresh)
            pending += ((each, each.last) for each in fresh)


def _may_read(call: Call) -> bool:
    if exact_callee(call):
        return True
    return not (is_pure(call) or omp_entry(call) or is_lifetime_marker(call))


def _conflicts(read: Value | None, member: Instruction, planner: Planner) -> bool:
    if is_removable(member) or (read is not None and planner.is_private(read)):
        return False
    solver = planner.solver
    if read is None or not (isinstance(member, Store) or MemoryIntrinsic.of(member)):
        return True
    written = effects_of(member).writes[0].pointer
    first, second = (solver.answer(ObjectsOf, pointer) for pointer in (read, written))
    if first is not None and second is not None:
        return not first.keys().isdisjoint(second) or any(_is_alias(each) for each in first)
    # An unknown pointer can be to a known object only by way of one of that object's pointers.
    known, other = (first, written) if second is None else (second, read)
    infos = [solver.answer(PointerInfo, each) for each in known or ()]
    return known is None or any(not info.is_closed or other in info.pointers for info in infos)


def _is_alias(object_: Value) -> bool:
    return isinstance(object_, Variable) and object_.linkage == "external"


def insert_guard(guard: Guard) -> None:
    first, last = guard.members[0], guard.members[-1]
    following = last.next
    assert following
    for at in guard.bystanders:
        at.block.insert(at, before=following)
    head = first.block
    body = head.split(first, "guarded")
    assert last.next
    rest = body.split(last.next, "guard.end")
    builder = Builder.before(head.terminator)
    if guard.waits_for_readers:
        barrier(builder)
    is_first = builder.icmp("eq", thread_id(builder), Integer(I32, 0), "is.thread0")
    builder.branch_if(is_first, body, rest)
    head.terminator.erase()

    assert rest.first
    after, members = Builder.before(rest.first), set(guard.members)
    barrier(after)
    results = [at for at in guard.members if not members.issuperset(at.users)]
    for at in results:
        _broadcast(at, members, after)
    if results:
        barrier(after)
    for at in guard.members:
        for record in at.debug_users:  # Outside the guard, the value no longer exists.
            if record.owner not in members:
                record.set_operands([poison(o.type) if o is at else o for o in record.operands])


def _broadcast(at: Instruction, members: set[Instruction], after: Builder) -> None:
    module, uses = after.module, [use for use in at.uses if use.user not in members]
    cell = module.add(Variable(module.names.fresh(f"{at.name}.broadcast"), at.type, Space.SHARED))
    align = module.layout.alignment(at.type)
    cell.linkage, cell.trailer, cell.initializer = "internal", f", align {align}", poison(at.type)
    Builder.before(at.block.terminator).store(at, cell, align)
    value = after.load(at.type, cell, align, f"{at.name}.shared")
    for use in uses:
        use.set(value)
