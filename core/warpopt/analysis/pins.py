"""The calls and loops that *pin* an object to the stack.

SROA frees an object that is reached only at constant offsets, and only by its own function. A value
is *foldable* if it would be a constant once certain calls were inlined and certain loops unrolled
in full. This is a forecast: it may decide what pays, never what is legal.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from warpopt.analysis.addresses import decompose
from warpopt.analysis.calls import is_recursive
from warpopt.analysis.cold import is_cold
from warpopt.analysis.dominators import dominators
from warpopt.analysis.effects import is_pure
from warpopt.analysis.graphs import reachable_from
from warpopt.analysis.loops import Loop, loop_info
from warpopt.analysis.pointer_uses import Access, PointerAnalysis, PointerUses
from warpopt.analysis.unrolling import is_settled_by_user
from warpopt.ir import (
    Alloca,
    Argument,
    Binary,
    Block,
    Call,
    Cast,
    Compare,
    Function,
    GetElementPtr,
    Instruction,
    Load,
    MemoryIntrinsic,
    Phi,
    Value,
    Variable,
)

MAX_CALL_DEPTH = 2
_INTEGER_INTRINSICS = tuple(
    f"llvm.{name}." for name in ("smin", "smax", "umin", "umax", "abs", "fshl", "fshr", "usub.sat")
)

Path = tuple[Call, ...]
"""The calls that lead from the object's function to a callee, outermost first."""


@dataclass
class Pins:
    calls: dict[Path, None] = field(default_factory=dict)  # Each is the last of its path.
    loops: dict[tuple[Path, Loop], None] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.calls or self.loops)


class _Site(NamedTuple):
    path: Path
    value: Value


def find_pins(root: Alloca | Argument, analysis: PointerAnalysis) -> Pins | None:
    """None if the object would stay even without them."""
    pins, needed = Pins(), list[_Site]()
    pending: list[tuple[Path, Alloca | Argument]] = [((), root)]
    while pending:
        path, pointer = pending.pop()
        uses = analysis.uses_of(pointer)
        if not is_only_accessed(uses):
            return None
        for access in uses.accesses:
            at = access.instruction
            if not access.is_simple:
                return None
            if not access.is_call:
                needed += (_Site(path, value) for value in _placing(access, uses))
            elif not (is_cold(at.block) and may_get_copy(access, uses, analysis)):
                argument = _inlinable_argument(access)
                if argument is None or len(path) == MAX_CALL_DEPTH:
                    return None
                assert isinstance(at, Call)
                pins.calls[*path, at] = None
                needed.append(_Site(path, access.pointer))
                pending.append(((*path, at), argument))
    return pins if _are_foldable(needed, pins) else None


def is_only_accessed(uses: PointerUses) -> bool:
    """Whether each use of the address is an access, which includes any call that is given it."""
    if uses.comparisons and uses.escape:
        return False
    accessed = {(access.instruction, access.position) for access in uses.accesses}
    others = {*uses.offsets, *uses.markers, *uses.comparisons}
    return all(
        use in accessed or use.user in others for pointer in uses.offsets for use in pointer.uses
    )


def may_get_copy(access: Access, uses: PointerUses, analysis: PointerAnalysis) -> bool:
    """Whether a call cannot tell the object from a copy that is made for it, and taken back."""
    call = access.instruction
    assert isinstance(call, Call)
    summary = analysis.summary(call, access.position)
    if summary.is_returned or access.position >= len(call.arguments):
        return False
    if call.tail == "musttail":  # Nothing may follow it.
        return False
    neighbours = (a.instruction for a in uses.accesses if a.instruction.block is call.block)
    is_last = not any(call.comes_before(other) for other in neighbours)
    return not summary.escapes or (is_last and call.block.terminator.opcode == "unreachable")


def _placing(access: Access, uses: PointerUses) -> list[Value]:
    """The values that say which bytes it reaches, unless those are known."""
    if access.extent and not uses.merges:
        return []
    at = access.instruction
    is_sized = isinstance(at, Call) and MemoryIntrinsic.of(at)
    return [access.pointer, at.operands[2]] if is_sized else [access.pointer]


def _inlinable_argument(access: Access) -> Argument | None:
    call = access.instruction
    if not isinstance(call, Call) or not isinstance(callee := call.callee, Function):
        return None
    has_one_meaning = callee.is_exact or (callee.is_defined and callee.linkage.endswith("_odr"))
    if not has_one_meaning or callee.variadic or callee.function_type != call.function_type:
        return None
    if "noinline" in callee.attributes or "noinline" in call.attributes or call.bundles:
        return None
    return None if is_recursive(callee) else callee.arguments[access.position]


def _are_foldable(needed: list[_Site], pins: Pins) -> bool:
    """Also notes the loops that this takes."""
    seen = set(needed)
    while needed:
        path, value = needed.pop()
        inputs = _inputs(path, value)
        if inputs is None:
            return False
        if isinstance(value, Phi) and (loop := _headed_by(value.block)):
            if is_settled_by_user(loop):
                return False
            pins.loops[path, loop] = None
        fresh = [site for site in dict.fromkeys(inputs) if site not in seen]
        seen.update(fresh)
        needed += fresh
    return True


def _inputs(path: Path, value: Value) -> list[_Site] | None:
    """What must be foldable for a value to be so, or None if it cannot be."""
    if isinstance(value, Argument):
        if value.byval_type:
            return []
        return [_Site(path[:-1], path[-1].arguments[value.position])] if path else None
    if not isinstance(value, Instruction) or isinstance(value, Alloca):
        return []
    if not (isinstance(value, Phi) or _only_computes(value)):
        return None
    inputs = [*value.operands, *_deciders(value)]
    return [_Site(path, each) for each in inputs if isinstance(each, Instruction | Argument)]


def _only_computes(at: Instruction) -> bool:
    if isinstance(at, Load):
        table = decompose(at.pointer, at.function.module.layout).base
        is_known = isinstance(table, Variable) and table.is_constant and table.initializer
        return at.is_simple and bool(is_known)
    if isinstance(at, Call):
        return at.intrinsic.startswith(_INTEGER_INTRINSICS) and is_pure(at)
    is_plain = isinstance(at, Binary | Cast | Compare | GetElementPtr)
    return is_plain or at.opcode in ("select", "freeze")


def _deciders(at: Instruction) -> Iterator[Value]:
    """The conditions of the branches on which its result depends."""
    info, branching = loop_info(at.function), list[Block]()
    for operand in at.operands:  # What leaves a loop depends on the turn in which that ends.
        loop = info.loop_of(operand.block) if isinstance(operand, Instruction) else None
        if loop and at.block not in loop:
            branching += (start for start, _ in loop.exit_edges)
    if isinstance(at, Phi) and (loop := _headed_by(at.block)):
        branching += () if loop.max_trip_count() else (start for start, _ in loop.exit_edges)
        branching += loop.header.predecessors if len(at.incoming) > 2 else ()
    elif isinstance(at, Phi):
        branching += _since_dominator(at.block)
    return (block.terminator.operands[0] for block in branching if len(block.successors) > 1)


def _since_dominator(join: Block) -> list[Block]:
    tree = dominators(join.function)
    return reachable_from(
        join.predecessors,
        lambda block: () if tree.block_dominates(block, join) else block.predecessors,
    )


def _headed_by(block: Block) -> Loop | None:
    loop = loop_info(block.function).loop_of(block)
    return loop if loop and loop.header is block else None
