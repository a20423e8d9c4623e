"""Align stack and shared arrays, so that codegen can join neighbouring accesses to them.

Before:  %a = alloca [64 x i32], align 4        store i32 %x, ptr (%a + 16), align 4
After:   %a = alloca [64 x i32], align 16       store i32 %x, ptr (%a + 16), align 16

Where such an array lies is the compiler's to choose. But padding is not free: a frame below
`round_from` gets none, and a block must not take more shared memory, as the hardware counts it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from types import MappingProxyType

from warpopt.analysis.addresses import Address
from warpopt.analysis.calls import leading_to, using_instructions
from warpopt.analysis.low_bits import Walks, summed_alignment
from warpopt.ir import (
    Alloca,
    Call,
    Function,
    Instruction,
    MemoryInstruction,
    MemoryIntrinsic,
    Module,
    Value,
    Variable,
    align_to,
    common_alignment,
    space_of,
)
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.memory.frame_packing import pack
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx, Space
from warpopt.wording import named

_WIDEST = Nvptx.widest_access
_MAX_REORDERED = 64  # Slots. The search is quadratic.
_SHARED_UNIT = 128  # A block gets its shared memory in multiples of this many bytes, or of more.

Accesses = dict[Value, list[tuple[Instruction, Address]]]
"""For each base, what reads or writes at an offset from it, and where."""


@dataclass(frozen=True)
class AlignArrays(ModulePass):
    """Align stack and shared arrays to 16 bytes, where that takes no more memory."""

    name = "nvptx-align-arrays"
    target = Nvptx
    spends_registers = True  # A wide access needs four in a row.
    bold_options = MappingProxyType({"round-from": 256})

    round_from: int = 1 << 20  # A frame of this many bytes may be rounded up to a multiple of 16.

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if not function.is_frozen and may_hold(function, " = alloca "):
                _align_frame(function, self.round_from, context)
        _align_shared(module, context)


def _align_frame(function: Function, round_from: int, context: Context) -> None:
    slots = [each for each in function.instructions() if isinstance(each, Alloca)]
    if not slots or any(slot.size is None or slot.block is not function.entry for slot in slots):
        return
    # Codegen rounds the frame up to its largest alignment, after it has let slots share bytes.
    unpadded = common_alignment(_WIDEST, *(slot.size or 0 for slot in slots))
    total = sum(slot.size or 0 for slot in slots)
    if total < round_from and any(map(_calls_one_with_a_frame, function.instructions())):
        return  # ptxas rounds the sum of the frames up too.
    frame = max(_WIDEST if total >= round_from else unpadded, *(slot.align for slot in slots))
    accesses = _accesses(function)
    is_round = total >= round_from or total % _WIDEST == 0
    if is_round and _reorder(slots, accesses, context):
        return
    for slot in slots:
        alignment = common_alignment(min(frame, _WIDEST), slot.size or 0)
        if not _gains(accesses.get(slot, []), slot.align, alignment):
            continue
        if alignment > unpadded:
            if alignment < frame or slot.operands:
                continue
            # Slots are laid out in order. At the start, it moves no other off its alignment.
            if slot is not function.entry.first:
                function.entry.insert(slot, before=function.entry.first)
        _raise(slot, alignment, accesses[slot], context)


def _calls_one_with_a_frame(at: Instruction) -> bool:
    callee = at.callee if isinstance(at, Call) else None
    return isinstance(callee, Function) and callee.is_defined and _may_have_frame(callee)


def _may_have_frame(function: Function) -> bool:
    callees = (at.callee for at in function.instructions() if isinstance(at, Call))
    is_leaf = not any(isinstance(callee, Function) and callee.is_defined for callee in callees)
    return may_hold(function, " = alloca ") or not is_leaf


def _reorder(slots: Sequence[Alloca], accesses: Accesses, context: Context) -> bool:
    """Align arrays of odd sizes too, if some order of the slots needs no padding."""
    arrays = (slot for slot in slots if (slot.size or 0) >= _WIDEST)
    wanted = [slot for slot in arrays if _gains(accesses.get(slot, []), slot.align, _WIDEST)]
    if len(slots) > _MAX_REORDERED or not any((slot.size or 0) % _WIDEST for slot in wanted):
        return False
    offsets = pack(slots, sorted(wanted, key=lambda slot: -len(accesses[slot])), _WIDEST)
    aligned = [slot for slot in wanted if offsets.get(slot, 1) % _WIDEST == 0]
    for slot in reversed(offsets) if aligned else ():
        if slot is not slot.block.first:
            slot.block.insert(slot, before=slot.block.first)
    for slot in aligned:
        _raise(slot, _WIDEST, accesses[slot], context)
    return bool(aligned)


def _align_shared(module: Module, context: Context) -> None:
    shared = [each for each in module.variables if space_of(each) == Space.SHARED]
    wanted = [each for each in shared if each.align < _WIDEST and _is_ours_to_place(each)]
    if not wanted:
        return
    users = {v: dict.fromkeys(at.function for at in using_instructions(v)) for v in shared}
    reached_from = {v: {f for user in users[v] for f in leading_to(user)} for v in shared}
    held: dict[Function, list[Variable]] = {}
    for variable in shared:
        for function in reached_from[variable]:
            held.setdefault(function, []).append(variable)
    mixed = context.analyses.call_graph.beside_other_units if context.target.is_relocatable else ()
    # How much shared memory another unit's code adds to a kernel, and in what sizes, is not known.
    has_room = {f: f not in mixed and _has_room(variables) for f, variables in held.items()}
    by_function: dict[Function, Accesses] = {}
    for variable in wanted:
        if not _is_dynamic(variable) and not all(has_room[f] for f in reached_from[variable]):
            continue
        functions = [function for function in users[variable] if not function.is_frozen]
        by_function |= {f: _accesses(f) for f in functions if f not in by_function}
        accesses = [access for f in functions for access in by_function[f].get(variable, [])]
        if _gains(accesses, variable.align, _WIDEST):
            _raise(variable, _WIDEST, accesses, context)


def _size(variable: Variable) -> int:
    return variable.module.layout.size(variable.value_type)


def _is_dynamic(variable: Variable) -> bool:
    """Whether it is `extern __shared__`, which ptxas puts at a multiple of 16 in any case."""
    return variable.linkage == "external" and variable.value_type.text.startswith("[0 x ")


def _is_ours_to_place(variable: Variable) -> bool:
    return _is_dynamic(variable) or (variable.is_local and _size(variable) >= _WIDEST)


def _has_room(variables: Sequence[Variable]) -> bool:
    """Whether any of one kernel's variables may be aligned, in whichever order ptxas puts them."""
    sizes = [_size(variable) for variable in variables]
    grain = common_alignment(_WIDEST, *sizes)
    if grain == _WIDEST:
        return True
    if any(map(_is_dynamic, variables)):
        return False  # The launch may ask for every byte that is left.
    alignments = (max(v.align, _WIDEST if _is_ours_to_place(v) else 1) for v in variables)
    padding = sum(max(alignment - grain, 0) for alignment in alignments)
    return sum(sizes) + padding <= align_to(sum(sizes), _SHARED_UNIT)


def _accesses(function: Function) -> Accesses:
    found: Accesses = {}
    walks = Walks(function.module.layout)
    for instruction in function.instructions():
        pointers = []
        if isinstance(instruction, MemoryInstruction) and instruction.is_simple:
            pointers = [instruction.pointer]
        elif copy := MemoryIntrinsic.of(instruction):
            pointers = [copy.destination, copy.source] if copy.is_copy else [copy.destination]
        for address in map(walks.address, pointers):
            found.setdefault(address.base, []).append((instruction, address))
    return found


def _gains(accesses: Sequence[tuple[Instruction, Address]], old: int, new: int) -> bool:
    """Whether an access would be better aligned that is wide itself, or may have a neighbour."""
    alike = Counter((at.block, at.opcode) for at, _ in accesses)
    for at, address in accesses:
        layout = at.function.module.layout
        alignment = summed_alignment(address, new)
        if alignment <= old:
            continue
        if not isinstance(at, MemoryInstruction):
            return True
        size = layout.store_size(at.accessed_type)
        if at.align < min(size, alignment) or (size < alignment and alike[at.block, at.opcode] > 1):
            return True
    return False


def _raise(
    array: Alloca | Variable,
    alignment: int,
    accesses: Sequence[tuple[Instruction, Address]],
    context: Context,
) -> None:
    array.align = alignment
    for at, address in accesses:
        known = summed_alignment(address, alignment)
        if isinstance(at, MemoryInstruction) and known > at.align:
            at.align = known
    message = f"Aligned {named(array)} to {alignment} bytes, for wider accesses."
    context.remarks.passed(RemarkId.ARRAY_ALIGNED, accesses[0][0], message)
