"""Write a job's `assume` into its kernels, in forms that LLVM and our analyses read.

Before:  define ptx_kernel void @k(i32 %n, i64 %m, ptr %p, { ptr, ptr } %s)
After:   define ptx_kernel void @k(i32 %n, i64 range(i64 0, 100) %m, ptr noalias align 16 %p, ...)
           call void @llvm.assume(i1 true) [ "separate_storage"(ptr %s.0, ptr %s.1) ]
           4096 in place of %n

No argument is added, dropped or moved. The facts are about launches, so a kernel that is also
called as a function leaves those callers a copy without them.

LLVM takes `noalias` to mean that no other thread writes the memory, and moves its accesses across
barriers. So in a kernel that may synchronize, a disjoint pointer is treated as a member is.
"""

from __future__ import annotations

import struct
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from warpopt.analysis.calls import reached_from
from warpopt.analysis.disjoint_members import (
    PointerMember,
    disjoint_members,
    is_in_memory,
    pointer_members,
    promise_disjoint,
    value_type,
)
from warpopt.analysis.effects import Sync, effects_of, is_pure
from warpopt.errors import RequestError, clip
from warpopt.facts import ArgumentFacts, KernelFacts, place
from warpopt.ir import (
    I1,
    VOID,
    Argument,
    Attributes,
    Builder,
    Call,
    FloatType,
    Function,
    Instruction,
    Integer,
    IntType,
    Literal,
    Member,
    Module,
    PointerType,
    Value,
    clone_function,
    common_alignment,
)
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.facts.block_size import conflict, require_block
from warpopt.passes.facts.kernel_names import find_kernel, require_kernels
from warpopt.remarks import counted

# The least magnitude that rounds to infinity.
_OVERFLOWS = {
    "half": 2**16 - 2**4,
    "bfloat": 2**128 - 2**119,
    "float": 2**128 - 2**103,
    "double": 2**1024 - 2**970,
}
_MOST_PAIRS = 512  # That LLVM is told of. Each of its questions about aliasing looks through them.


@dataclass(frozen=True)
class ApplyAssumptions(ModulePass):
    """Write a job's `assume` into its kernels."""

    name = "assume"

    kernels: Mapping[str, KernelFacts]

    def run(self, module: Module, context: Context) -> None:
        require_kernels(module, self.kernels)
        names: dict[Function, str] = {}
        for name, facts in self.kernels.items():
            kernel = find_kernel(module, name)
            if (other := names.setdefault(kernel, name)) != name:
                raise RequestError(
                    f"In `assume`: '{clip(other)}' and '{clip(name)}' are one kernel."
                )
            _check(kernel, name, facts)
        for kernel in names:  # For all of them first: a copy must get no other kernel's facts.
            _spare_callers(kernel)
        for kernel, name in names.items():
            facts = self.kernels[name]
            if facts.block:
                require_block(kernel, facts.block, context.target)
            synchronizes = may_synchronize(kernel)
            for position, promised in sorted(facts.arguments.items()):
                _apply(kernel.arguments[position], promised, synchronizes)
            _separate_members(kernel)


def _check(kernel: Function, name: str, facts: KernelFacts) -> None:
    if facts.block and (reason := conflict(kernel, facts.block)):
        raise RequestError(f"In {place(name)}: `block` is {list(facts.block)}, but {reason}.")
    for position, promised in facts.arguments.items():
        where = place(name, position)
        if position >= len(kernel.arguments):
            count = counted(len(kernel.arguments), "argument")
            raise RequestError(f"In {where}: the kernel has {count}, counted from 0.")
        if reason := _misfit(kernel.arguments[position], promised):
            raise RequestError(f"In {where}: {reason}.")


def _misfit(argument: Argument, facts: ArgumentFacts) -> str | None:
    type_, in_memory = value_type(argument), is_in_memory(argument)
    scalar = None if in_memory else type_
    but = f"but this is `{clip(type_.text, 80)}`{', passed by value' if in_memory else ''}"
    if facts.align and not isinstance(scalar, PointerType):
        return f"`align` is for a pointer, {but}"
    if facts.disjoint and not (isinstance(scalar, PointerType) or pointer_members(argument)):
        return f"`disjoint` is for a pointer or a struct that holds one, {but}"
    if facts.range and not isinstance(scalar, IntType):
        return f"`range` is for an integer, {but}"
    if facts.range and isinstance(scalar, IntType) and not _holds(scalar, *facts.range):
        return f"the `range` {clip(str(list(facts.range)))} does not fit in `{scalar}`"
    if (value := facts.value) is None:
        return None
    if isinstance(scalar, IntType):
        fits = isinstance(value, int) and _holds(scalar, value, value)
    elif isinstance(scalar, FloatType) and scalar.text in _OVERFLOWS:
        fits = not isinstance(value, bool) and abs(value) < _OVERFLOWS[scalar.text]
    else:
        return f"`value` is for an integer, a boolean or a float, {but}"
    return None if fits else f"the `value` {clip(str(value).lower())} does not fit in `{scalar}`"


def _holds(type_: IntType, least: int, greatest: int) -> bool:
    """The IR does not say whether an integer is signed, so either reading will do."""
    half = 1 << type_.bits - 1
    return (least >= -half and greatest < half) or (least >= 0 and greatest < 2 * half)


def _spare_callers(kernel: Function) -> None:
    if not kernel.calls():
        return
    plain = clone_function(kernel, f"{kernel.name}.called")
    plain.convention = ""
    holders: list[Function | Argument] = [plain, *plain.arguments]
    for holder in holders:
        holder.attributes = Attributes(a for a in holder.attributes if not a.startswith('"nvvm.'))
    for call in kernel.calls():
        call.set_operand(len(call.operands) - 1, plain)
        call.convention = ""


def may_synchronize(kernel: Function) -> bool:
    """Whether it may come to see what another thread wrote with a plain store."""
    return any(_synchronizes(at) for each in reached_from(kernel) for at in each.instructions())


def _synchronizes(instruction: Instruction) -> bool:
    """By itself: a callee's body is looked at in its turn."""
    sync = effects_of(instruction).sync
    if not isinstance(instruction, Call):
        return sync not in (Sync.NONE, Sync.SIGNAL)  # A relaxed atomic orders nothing else.
    has_body = isinstance(instruction.callee, Function) and instruction.callee.may_be_copied
    return sync != Sync.NONE and not (has_body or is_pure(instruction))


def _apply(argument: Argument, facts: ArgumentFacts, synchronizes: bool) -> None:
    type_, stated = argument.type, argument.attributes
    if isinstance(type_, IntType):
        bounds = facts.range
        if facts.value is not None:
            bounds = int(facts.value), int(facts.value)
            argument.replace_uses(Integer(type_, bounds[0]))
        if bounds and bounds[1] - bounds[0] + 1 < 1 << type_.bits:  # LLVM has no full range.
            start, stop = Integer(type_, bounds[0]), Integer(type_, bounds[1] + 1)
            stated = stated.plus("noundef", f"range({type_} {start.value}, {stop.value})")
    elif facts.value is not None:
        double = Literal(FloatType("double"), f"0x{struct.pack('>d', facts.value).hex().upper()}")
        builder = Builder.at_entry(argument.function)
        argument.replace_uses(builder.cast("fptrunc", double, type_, f"{argument.name}.value"))
    if facts.align:
        stated = stated.plus(f"align {max(facts.align, stated.number('align') or 1)}")
    if facts.disjoint and _is_plain_pointer(argument) and not synchronizes:
        stated = stated.plus("noalias")
    elif facts.disjoint:
        promise_disjoint(argument, pointer_members(argument))
    argument.attributes = stated


def _is_plain_pointer(argument: Argument) -> bool:
    return isinstance(argument.type, PointerType) and not is_in_memory(argument)


def _separate_members(kernel: Function) -> None:
    """Tell LLVM of the pairs of pointers that cannot alias, where `noalias` does not say so.

    It merges these reads of the members with the kernel's own.
    """
    disjoint = {(a, member) for a in kernel.arguments for member in disjoint_members(a)}
    if not disjoint:
        return
    pointers = [(a, member) for a in kernel.arguments for member in pointer_members(a)]
    pairs = [pair for pair in combinations(pointers, 2) if not disjoint.isdisjoint(pair)]
    builder, assume = Builder.at_entry(kernel), kernel.module.declare("llvm.assume", VOID, [I1])
    values: dict[tuple[Argument, PointerMember], Value] = {}
    for pair in pairs[:_MOST_PAIRS]:
        values |= {each: _read(builder, *each) for each in pair if each not in values}
        call = builder.call(assume, [Integer(I1, 1)])
        call.bundles = (('"separate_storage"', 2),)
        call.set_operands((*call.arguments, *(values[each] for each in pair), assume))


def _read(builder: Builder, argument: Argument, member: PointerMember) -> Value:
    name = f"{argument.name}.member"
    if is_in_memory(argument):
        align = common_alignment(argument.attributes.number("align") or 1, member.offset)
        return builder.load(member.type, builder.offset(argument, member.offset), align, name)
    if not member.indices:
        return argument
    return builder.insert(Member("extractvalue", member.type, [argument], member.indices), name)
