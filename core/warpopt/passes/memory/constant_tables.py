"""Let all threads share a table that each of them would fill with the same constants.

Before:  %days = alloca [12 x i32]
         store i32 31, ptr %days
         store i32 28, ptr (%days + 4)
         %n = load i32, ptr (%days + 4 * %month)
After:   @table = private addrspace(1) constant [48 x i8] c"\\1F\\00\\00\\00\\1C..."
         %n = load i32, ptr (@table + 4 * %month)

A byte is only ever given one value. So a read finds that value, or nothing that is defined, and the
order of stores and reads does not matter. Equal tables become one, so nothing may look at their
addresses. They go to global memory, since constant memory serves a warp one address at a time.
"""

from __future__ import annotations

import math
import struct
from dataclasses import dataclass
from typing import NamedTuple

from warpopt.analysis.addresses import bases, decompose
from warpopt.analysis.pointer_uses import Access, PointerUses
from warpopt.ir import (
    I8,
    PTR,
    Aggregate,
    Alloca,
    ArrayType,
    Builder,
    Expression,
    Function,
    Integer,
    IntType,
    Literal,
    MemoryIntrinsic,
    Module,
    Store,
    Value,
    Variable,
    VectorType,
    float_value,
)
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx, Space
from warpopt.wording import named

_MAX_BYTES = 1 << 14  # The assembly spells out each byte.


class _Table(NamedTuple):
    uses: PointerUses
    contents: bytes


@dataclass(frozen=True)
class ShareConstantTables(ModulePass):
    """Move a stack array that only ever holds the same constants into global memory."""

    name = "share-constant-tables"
    target = Nvptx  # AMDGPU's stack pointers have a space of their own.

    def run(self, module: Module, context: Context) -> None:
        tables: dict[Alloca, _Table] = {}
        for function in module.definitions:
            if not function.is_frozen and may_hold(function, " = alloca "):
                tables |= _tables_of(function, context)
        variables: dict[bytes, Variable] = {}
        for slot, table in tables.items():
            if table.contents not in variables:
                variables[table.contents] = _define(module, table.contents)
            _replace(slot, table.uses, variables[table.contents], context)


def _tables_of(function: Function, context: Context) -> dict[Alloca, _Table]:
    tables: dict[Alloca, _Table] = {}
    for slot in function.entry:
        if isinstance(slot, Alloca) and slot.type == PTR and 0 < (slot.size or 0) <= _MAX_BYTES:
            uses = context.analyses.pointer_uses.uses_of(slot)
            if _is_looked_up(uses) and (contents := _contents(slot, uses)):
                tables[slot] = _Table(uses, contents)

    # A read that may reach a table or another object would become generic.
    layout = function.module.layout
    reached = {
        slot: {base for read in table.uses.reads for base in bases(read.pointer, layout)}
        for slot, table in tables.items()
    }
    while mixed := [slot for slot in tables if not reached[slot].issubset(tables)]:
        for slot in mixed:
            del tables[slot]
    return tables


def _is_looked_up(uses: PointerUses) -> bool:
    """Whether its address serves only plain accesses, and SROA cannot free it."""
    if uses.escape or uses.returns or uses.comparisons:
        return False
    if any(a.is_call or a.assumes_space or not a.is_simple for a in uses.accesses):
        return False
    return any(not read.extent for read in uses.reads)


def _contents(slot: Alloca, uses: PointerUses) -> bytes | None:
    """None unless the writes agree on every byte. What none of them reaches is zero."""
    size, known = slot.size or 0, dict[int, int]()
    for write in uses.writes:
        extent, base = write.extent, decompose(write.pointer, slot.function.module.layout).base
        if base is not slot or not extent or extent.start < 0 or extent.end > size:
            return None
        if (written := _written(write)) is None or len(written) != extent.size:
            return None
        for offset, byte in enumerate(written, extent.start):
            if known.setdefault(offset, byte) != byte:
                return None
    return bytes(known.get(offset, 0) for offset in range(size)) if known else None


def _written(write: Access) -> bytes | None:
    if isinstance(write.instruction, Store):
        value = write.instruction.value
        is_zero = isinstance(value, Literal) and value.is_zero
        return bytes(write.span.size) if is_zero else _bytes_of(value)
    fill = MemoryIntrinsic.of(write.instruction)
    byte = _bytes_of(fill.source) if fill and not fill.is_copy else None
    return byte and byte * write.span.size


def _bytes_of(value: Value) -> bytes | None:
    """Of a number, or a vector of them. A NaN's bits would not survive Python's floats."""
    type_ = value.type
    if isinstance(value, Integer) and isinstance(type_, IntType) and type_.bits % 8 == 0:
        return value.unsigned.to_bytes(type_.bits // 8, "little")
    if (number := float_value(value)) is not None and not math.isnan(number):
        return struct.pack("<f" if type_.text == "float" else "<d", number)
    if not isinstance(type_, VectorType):
        return None
    if isinstance(value, Expression) and value.opcode == "splat":
        lane = _bytes_of(value.operands[0])
        return lane and lane * type_.count
    lanes = [_bytes_of(lane) for lane in value.operands] if isinstance(value, Aggregate) else []
    return b"".join(filter(None, lanes)) if lanes and all(lanes) else None


def _define(module: Module, contents: bytes) -> Variable:
    type_ = ArrayType(len(contents), I8)
    variable = module.add(Variable(module.names.fresh("constant_table"), type_, Space.GLOBAL))
    variable.linkage, variable.is_constant = "private", True
    escaped = "".join(f"\\{byte:02X}" for byte in contents)
    variable.initializer = Literal(type_, f'c"{escaped}"')
    return variable


def _replace(slot: Alloca, uses: PointerUses, variable: Variable, context: Context) -> None:
    message = f"{named(slot)} ({slot.size} bytes) holds only constants, so all threads share it."
    context.remarks.passed(RemarkId.TABLE_SHARED, uses.reads[0].instruction, message)
    context.request_cleanup(slot.function)
    for instruction in (*uses.markers, *(write.instruction for write in uses.writes)):
        instruction.erase()
    variable.align = max(variable.align, slot.align)
    slot.replace_with(Builder.before(slot).to_space(variable, Space.GENERIC, slot.name))
