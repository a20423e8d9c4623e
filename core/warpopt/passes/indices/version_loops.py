"""Choose at run time a copy of a loop in which no index is negative.

Before:  loop:  %k = phi i64 [ %first, %entry ], ...
                %is_negative = icmp slt i64 %k, 0
After:   br i1 (icmp ult i64 %first, 2^31), label %loop, label %loop.general

The general copy is the loop as it was, and is not unrolled, so that it needs no more registers.
The pass only *guesses* which inputs of the loop must be small. It removes no test itself:
`prove-index-signs` does that, from the new branch.

The threads of a warp may take different copies, so they must do nothing together in the loop.
Nor may one wait for another: where a warp runs one copy after the other, it would wait for ever.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial, reduce

from warpopt.analysis.cold import is_cold
from warpopt.analysis.dominators import dominators
from warpopt.analysis.effects import is_pure, may_cross_lanes, promises
from warpopt.analysis.graphs import reachable_from
from warpopt.analysis.loops import Loop, loop_info
from warpopt.analysis.ranges import Range, range_at, ranges_if
from warpopt.analysis.unrolling import UNROLL, back_branches, is_remainder
from warpopt.ir import (
    I32,
    I64,
    VOID,
    Alloca,
    Binary,
    Block,
    Builder,
    Call,
    Cast,
    Fence,
    Function,
    Instruction,
    MemoryInstruction,
    Module,
    Opaque,
    Phi,
    Type,
    Use,
    Value,
)
from warpopt.ir.constants import Literal
from warpopt.ir.edit import split_edge
from warpopt.ir.loop_hints import hint, hint_nodes, set_hints
from warpopt.passes.arithmetic.operations import integer_like
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.indices.signs import is_sign_test, may_test_signs
from warpopt.remarks import RemarkId, counted

_SMALL: dict[Type, Range] = {
    I64: Range(0, (1 << 31) - 1),  # A start plus a count times a step does not wrap.
    I32: Range(0, (1 << 30) - 1),  # A start plus a count does not.
}
_MAX_INPUTS, _MAX_LOOPS = 6, 16
_LIKELY = '!{!"branch_weights", i32 2000, i32 1}'


@dataclass(frozen=True)
class VersionIndexLoops(ModulePass):
    """Copy a loop for the case that its indices start small, and so never become negative."""

    name = "version-index-loops"
    spends_registers = True

    max_size: int = 300  # Instructions of the loop.

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if function.is_frozen or not may_test_signs(function) or _is_to_be_small(function):
                continue
            headers = [loop.header for loop in loop_info(function).loops if _open_tests(loop)]
            for header in headers[:_MAX_LOOPS]:
                loop = loop_info(function).loop_of(header)
                if loop and self._may_copy(loop) and (inputs := _inputs_to_test(loop)):
                    message = (
                        "The loop has a copy with no test for a negative index, chosen by a check "
                        f"of {counted(len(inputs), 'value')} before it."
                    )
                    context.remarks.passed(RemarkId.LOOP_VERSIONED, back_branches(loop)[0], message)
                    _version(loop, inputs)

    def _may_copy(self, loop: Loop) -> bool:
        body, entries = loop.instructions(), loop.entering_blocks
        if len(body) > self.max_size or is_cold(loop.header) or is_remainder(loop):
            return False
        if len(entries) != 1 or entries[0].terminator.opcode != "br":
            return False
        exits = [start.terminator.opcode for start, _ in loop.exit_edges]
        return all(map(_is_solitary, body)) and (exits == ["br"] or not _escapes(loop))


def _is_to_be_small(function: Function) -> bool:
    return "optsize" in function.attributes or "minsize" in function.attributes


def _is_solitary(instruction: Instruction) -> bool:
    """Whether it is sure not to matter which other threads run it at the same time."""
    if isinstance(instruction, MemoryInstruction):
        is_tally = instruction.opcode == "atomicrmw" and not instruction.uses
        return instruction.is_simple or is_tally
    if not isinstance(instruction, Call):
        return not isinstance(instruction, Opaque | Alloca | Fence)
    # Not all of NVIDIA's functions are math: `__nv_cluster_barrier_wait_impl` is a barrier.
    may_wait = any("convergent" in each for each in promises(instruction))
    is_math = instruction.callee.name.startswith("__nv_") and (is_pure(instruction) or not may_wait)
    is_plain = is_math or (bool(instruction.intrinsic) and is_pure(instruction))
    return is_plain and not may_cross_lanes(instruction)


def _open_tests(loop: Loop) -> list[Instruction]:
    """The sign tests of an innermost loop that cannot be decided as it is."""
    tests = filter(is_sign_test, [] if loop.children else loop.instructions())
    return [
        test
        for test in tests
        if not loop.is_invariant(test.operands[0])
        if range_at(test.operands[0], test.block).low < 0
    ]


def _inputs_to_test(loop: Loop) -> list[Value]:
    """As few as decide all the tests that any could."""
    tests = _open_tests(loop)

    def decided(inputs: list[Value]) -> int:
        range_of = ranges_if(loop.header.function, {each: _SMALL[each.type] for each in inputs})
        return sum(range_of(test.operands[0], test.block).low >= 0 for test in tests)

    inputs = _candidates(loop, tests)
    most = decided(inputs) if 0 < len(inputs) <= _MAX_INPUTS else 0
    if not most:
        return []
    for candidate in reversed(inputs):
        if decided(fewer := [each for each in inputs if each is not candidate]) == most:
            inputs = fewer
    return inputs


def _candidates(loop: Loop, tests: list[Instruction]) -> list[Value]:
    """The values from outside that the tested ones and the loop's counters are computed from."""

    def sources(value: Value) -> list[Value]:
        if not isinstance(value, Binary | Cast | Phi) or loop.is_invariant(value):
            return []
        return [operand for operand in value.operands if operand.type in _SMALL]

    roots = [test.operands[0] for test in tests]
    roots += [each.phi for each in loop.induction_variables() if each.phi.type in _SMALL]
    outside = filter(loop.is_invariant, reachable_from(roots, sources))
    known = {each: range_at(each, loop.header) for each in outside if not isinstance(each, Literal)}
    return [
        each
        for each, found in known.items()
        if found.high >= 0 and not _SMALL[each.type].covers(found)
    ]


def _escapes(loop: Loop) -> list[Use]:
    """The uses of the loop's values outside it, other than by a phi on an edge that leaves it."""
    tree = dominators(loop.header.function)

    def is_outside(use: Use) -> bool:
        user = use.user
        assert isinstance(user, Instruction)
        place = user.incoming[use.position // 2][1] if isinstance(user, Phi) else user.block
        return place not in loop and tree.is_reachable(place)

    return [use for value in loop.instructions() for use in value.uses if is_outside(use)]


def _version(loop: Loop, inputs: list[Value]) -> None:
    if _escapes(loop):
        _close(loop)
    fork = split_edge(loop.entering_blocks[0], loop.header)
    twins = _copy(loop)
    metadata = fork.function.module.metadata
    branches = [twins[latch].terminator for latch in loop.latches]
    kept = hint_nodes(branches[0], without=UNROLL)
    set_hints(branches, [*kept, metadata.add(hint(f"{UNROLL}disable"))])

    builder, tests = Builder.before(fork.terminator), list[Value]()
    for value in inputs:  # The loop may never have branched on one, so it may be poison.
        frozen = builder.insert(Instruction("freeze", value.type, (value,)), f"{value.name}.frozen")
        for use in value.uses:
            if isinstance(use.user, Instruction) and use.user.block in loop:
                use.set(frozen)
        limit = integer_like(value, _SMALL[value.type].high + 1)
        tests.append(builder.icmp("ult", frozen, limit, "is_small"))
    are_small = reduce(partial(builder.binary, "and"), tests)
    old = fork.terminator
    branch = builder.branch_if(are_small, loop.header, twins[loop.header])
    branch.set_metadata("prof", metadata.add(_LIKELY))
    old.erase()
    split_edge(fork, loop.header)  # A block in which the tests are known to hold.


def _close(loop: Loop) -> None:
    """Lead every value that leaves the loop through a phi on its only exit."""
    [(last, after)] = loop.exit_edges
    builder = Builder.before(split_edge(last, after).terminator)
    phis: dict[Value, Phi] = {}
    for use in _escapes(loop):
        value = use.user.operands[use.position]
        if value not in phis:
            phis[value] = builder.phi(value.type, [(value, last)], f"{value.name}.out")
        use.set(phis[value])


def _copy(loop: Loop) -> dict[Block, Block]:
    """A twin for each block. The twins leave for the same blocks, but nothing enters them yet."""
    function, exits = loop.header.function, dict.fromkeys(end for _, end in loop.exit_edges)
    blocks = {block: function.add_block(f"{block.name}.general") for block in loop.blocks}
    twins: dict[Value, Value] = dict(blocks.items())
    for instruction in loop.instructions():
        twins[instruction] = twin = instruction.clone()
        if twin.type != VOID:
            twin.name, twin.named_in = f"{instruction.name}.general", None
        blocks[instruction.block].insert(twin)
    for block in blocks.values():
        for twin in block:
            twin.set_operands([twins.get(operand, operand) for operand in twin.operands])
    for phi in (phi for end in exits for phi in end.phis):
        for value, block in phi.incoming:
            if block in loop:
                phi.add_incoming(twins.get(value, value), blocks[block])
    return blocks
