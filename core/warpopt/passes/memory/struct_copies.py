"""Move a small aligned struct between a local variable and memory 128 bits at a time.

Before:  call void @llvm.memcpy(ptr align 16 %local, ptr align 16 %p, i64 16, i1 false)
After:   %v = load <4 x float>, ptr %p, align 16
         store i32 (%v[0]), ptr %local              ; and so for each field

SROA would cut the copy up by the fields that the code touches, and later passes would move the
parts where codegen cannot join them. So the side in memory is one vector, while the variable is
reached by fields, which SROA makes plain values of.

Only a struct of numbers is taken, so that no pointer becomes an integer. No lane holds two fields,
since poison in one would spread to the other.

Other copies stay whole for LLVM and for the passes on by-value parameters, which can often remove
them. `nvptx-free-copy-temporaries` and `expand-memory-intrinsics` take what is left.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from warpopt.analysis.addresses import decompose
from warpopt.analysis.pointer_uses import PointerAnalysis, PointerUses
from warpopt.ir import (
    I8,
    I32,
    Alloca,
    Argument,
    ArrayType,
    Builder,
    Call,
    FloatType,
    GetElementPtr,
    Instruction,
    Integer,
    IntType,
    Load,
    MemoryIntrinsic,
    Module,
    Store,
    StructType,
    Type,
    Value,
    Variable,
    VectorType,
    common_alignment,
    member_type,
    poison,
)
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.memory.grain import grain
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx

_WIDTH = Nvptx.widest_access
_ALIGNED = [f" align {_WIDTH << shift} " for shift in range(4)]
_LANE_BITS = (16, 32, 64)
_MAX_TABLE = 32  # Bytes. A larger array may be indexed at run time, and is best read where it is.

Number = IntType | FloatType


@dataclass(frozen=True)
class WidenStructCopies(ModulePass):
    """Load and store small aligned structs of numbers as vectors, before SROA cuts them up."""

    name = "nvptx-widen-struct-copies"
    target = Nvptx
    is_local = True
    spends_registers = True  # A field that is needed late is loaded with the others.

    max_bytes: int = 64

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if function.is_frozen or not may_hold(function, "@llvm.memcpy."):
                continue
            if not may_hold(function, *_ALIGNED):
                continue
            uses_of = cache(PointerAnalysis(context.target).uses_of)
            copies = (MemoryIntrinsic.of(instruction) for instruction in function.instructions())
            plans = [_plan(copy, uses_of) for copy in copies if copy and self._is_candidate(copy)]
            for rewrite in filter(None, plans):
                rewrite.run(context)

    def _is_candidate(self, copy: MemoryIntrinsic) -> bool:
        if copy.kind != "memcpy" or copy.is_volatile or copy.call.bundles or not copy.size:
            return False
        return copy.size % _WIDTH == 0 and copy.size <= self.max_bytes


def _plan(copy: MemoryIntrinsic, uses_of: Callable[[Alloca], PointerUses]) -> _Rewrite | None:
    layout = copy.call.function.module.layout
    bases = [decompose(pointer, layout).base for pointer in (copy.destination, copy.source)]
    local, far = (0, 1) if isinstance(bases[0], Alloca) else (1, 0)
    slot = bases[local]
    if not isinstance(slot, Alloca) or _is_passed_by_value(slot) or _may_be_forwarded(bases[far]):
        return None
    size = copy.size or 0
    type_ = _copied_type(copy.call.operands[local], slot, size)
    lane = _lane_type(type_)
    if lane is None or copy.alignment(far) < _WIDTH or (size > _MAX_TABLE and _holds_array(type_)):
        return None
    # The type may hide a field: a last array of bytes looks just like padding.
    accesses = uses_of(slot).accesses
    own = (access for access in accesses if access.instruction is copy.call)
    if any(grain(access, accesses) < lane.bits // 8 for access in own):
        return None
    return _Rewrite(copy, lane, is_load=local == copy.DESTINATION)


def _is_passed_by_value(slot: Alloca) -> bool:
    calls = (user for user in slot.users if isinstance(user, Call))
    return any("byval" in stated for call in calls for stated in call.argument_attributes)


def _may_be_forwarded(base: Value) -> bool:
    """Whether a later pass may let one object stand for the other, and so drop the copy."""
    if isinstance(base, Argument):
        return "byval" in base.attributes
    if isinstance(base, Load) and isinstance(base.pointer, Alloca):  # As after `T *p = local;`.
        stores = (user for user in base.pointer.users if isinstance(user, Store))
        layout = base.function.module.layout
        return any(isinstance(decompose(store.value, layout).base, Alloca) for store in stores)
    return isinstance(base, Alloca) or (isinstance(base, Variable) and base.is_constant)


def _copied_type(pointer: Value, slot: Alloca, size: int) -> Type:
    """That of the member which a pointer names, or else that of the whole variable."""
    if isinstance(pointer, GetElementPtr):
        member = pointer.element_type
        for index in pointer.operands[2:]:
            member = member_type(member, index.value if isinstance(index, Integer) else 0)
        if slot.function.module.layout.size(member) >= size:
            return member
    return slot.allocated_type


def _lane_type(type_: Type) -> Number | None:
    """That of its fields or, if they differ, an integer that holds no parts of two."""
    fields = _field_types(type_)
    numbers = [field for field in fields if isinstance(field, Number) and field.bits in _LANE_BITS]
    if not numbers or len(numbers) != len(fields):
        return None
    if len(numbers) == 1:
        return numbers[0]
    least, most = min(n.bits for n in numbers), max(n.bits for n in numbers)
    return IntType(least) if least == most or least >= I32.bits else None  # Whole registers.


def _holds_array(type_: Type) -> bool:
    if isinstance(type_, StructType):
        return any(map(_holds_array, type_.fields))
    return isinstance(type_, ArrayType) and not _is_tail_padding(type_)


def _field_types(type_: Type) -> set[Type]:
    """A union counts as one field, since its type shows only one of its members."""
    if isinstance(type_, ArrayType):
        return _field_types(type_.element)
    if not isinstance(type_, StructType) or type_.text.lstrip('%"').startswith("union."):
        return {type_}
    fields = type_.fields
    if len(fields) > 1 and _is_tail_padding(fields[-1]):
        fields = fields[:-1]
    return {leaf for field in fields for leaf in _field_types(field)}


def _is_tail_padding(field: Type) -> bool:
    return isinstance(field, ArrayType) and field.element == I8 and field.count < _WIDTH


class _Rewrite:
    def __init__(self, copy: MemoryIntrinsic, lane: Number, is_load: bool) -> None:
        self.copy, self.builder, self.is_load = copy, Builder.before(copy.call), is_load
        self.offsets = range(0, _WIDTH, lane.bits // 8)
        self.vector = VectorType(len(self.offsets), lane)
        # SROA cannot split a `float` that the code reads as two halves, but it can an integer.
        self.bits = IntType(lane.bits)

    def run(self, context: Context) -> None:
        message = f"A struct of {self.copy.size} bytes moves {_WIDTH} at a time."
        context.remarks.passed(RemarkId.COPY_WIDENED, self.copy.call, message)
        move_piece = self._load_piece if self.is_load else self._store_piece
        for start in range(0, self.copy.size or 0, _WIDTH):
            move_piece(start)
        self.copy.call.erase()

    def _load_piece(self, start: int) -> None:
        builder, copy = self.builder, self.copy
        whole = builder.load(self.vector, builder.offset(copy.source, start), _WIDTH, "struct")
        self._keep_alias_facts(whole)
        for lane, offset in enumerate(self.offsets):
            field = Instruction("extractelement", self.vector.element, (whole, Integer(I32, lane)))
            bits = builder.cast("bitcast", builder.insert(field, "field"), self.bits, "bits")
            builder.store(bits, *self._field(copy.DESTINATION, start + offset))

    def _store_piece(self, start: int) -> None:
        builder, copy = self.builder, self.copy
        whole: Value = poison(self.vector)
        for lane, offset in enumerate(self.offsets):
            bits = builder.load(self.bits, *self._field(copy.SOURCE, start + offset), "bits")
            field = builder.cast("bitcast", bits, self.vector.element, "field")
            operands = (whole, field, Integer(I32, lane))
            whole = builder.insert(Instruction("insertelement", self.vector, operands), "struct")
        store = builder.store(whole, builder.offset(copy.destination, start), _WIDTH)
        self._keep_alias_facts(store)

    def _field(self, side: int, offset: int) -> tuple[Value, int]:
        """Its address and alignment."""
        address = self.builder.offset(self.copy.call.operands[side], offset, "field.at")
        return address, common_alignment(self.copy.alignment(side), offset)

    def _keep_alias_facts(self, access: Instruction) -> None:
        stated = self.copy.call.metadata
        for kind in ("tbaa", "alias.scope", "noalias"):
            access.set_metadata(kind, stated.get(kind))
        if "tbaa.struct" in stated:  # An offset, a size and a tag for each field.
            tags = set(self.builder.module.metadata.node(stated["tbaa.struct"]).elements[2::3])
            if len(tags) == 1:
                access.set_metadata("tbaa", tags.pop())
