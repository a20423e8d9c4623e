"""Writes a memcpy, memmove or memset of a constant size out as loads and stores.

Bytes are moved as integers, never as fields, since padding may be another union member's data.
Each *batch* loads before it stores, so that its loads overlap in time and a memmove reads a byte
before losing it. Each access claims only the alignment of its own side; codegen splits one that is
wider than that.
"""

from __future__ import annotations

from warpopt.analysis.addresses import decompose, known_alignment
from warpopt.analysis.aliasing import may_share_object
from warpopt.ir import (
    I32,
    Argument,
    Builder,
    Instruction,
    Integer,
    IntType,
    MemoryIntrinsic,
    Type,
    Value,
    VectorType,
    poison,
    space_of,
)
from warpopt.passes.base import Context
from warpopt.targets import Space

_BATCH = 4  # Accesses in flight at once. More would cost registers.


def expand(intrinsic: MemoryIntrinsic, width: int, max_unrolled: int, context: Context) -> None:
    """Replace the call by accesses of up to `width` bytes: a loop, if more than `max_unrolled`."""
    expansion = _Expansion(intrinsic, width, max_unrolled)
    is_one_batch = not expansion.looped and len(expansion.rest) <= _BATCH
    expansion.replace_call(False if is_one_batch else _is_backward(intrinsic, context))


def alignments(intrinsic: MemoryIntrinsic) -> list[int]:
    """What is known of the destination and then, for a copy, of the source."""
    layout = intrinsic.call.function.module.layout
    positions = [intrinsic.DESTINATION]
    if intrinsic.is_copy:
        positions.append(intrinsic.SOURCE)
    return [
        max(intrinsic.alignment(at), known_alignment(intrinsic.call.operands[at], layout))
        for at in positions
    ]


def widest_number(intrinsic: MemoryIntrinsic, width: int) -> int:
    """The bytes of the widest integer in its expansion. A vector counts as its lanes."""
    has_pair = width == 8 or (intrinsic.size or 0) % width >= 8
    return 8 if has_pair else min(width, 4)


def _is_backward(intrinsic: MemoryIntrinsic, context: Context) -> bool | None:
    """Whether to start at the end, or None if that depends on the addresses."""
    to, from_ = intrinsic.destination, intrinsic.source
    layout = intrinsic.call.function.module.layout
    if intrinsic.kind != "memmove" or not may_share_object(to, from_, layout):
        return False
    a, b = decompose(to, layout), decompose(from_, layout)
    if a.base is b.base and a.scales == b.scales:
        return a.constant > b.constant
    # Codegen aborts on a comparison with a parameter that is only read, so none may be needed.
    if space_of(from_) == Space.PARAM:
        return False
    if isinstance(b.base, Argument) and b.base.byval_type:
        uses = context.analyses.pointer_uses.uses_of(b.base)
        if not uses.escape and to not in uses.offsets:
            return False
    return None


def _piece_type(width: int) -> Type:
    return IntType(8 * width) if width <= 8 else VectorType(width // 4, I32)


class _Expansion:
    def __init__(self, intrinsic: MemoryIntrinsic, width: int, max_unrolled: int) -> None:
        self.intrinsic, self.width = intrinsic, width
        self.call = intrinsic.call
        self.alignments = alignments(intrinsic)
        self.layout = self.call.function.module.layout
        size = intrinsic.size or 0
        self.stride = _BATCH * width
        self.looped = size - size % self.stride if size // width > max_unrolled else 0
        self.rest: list[tuple[int, int]] = []  # Each access outside the loop: offset and width.
        offset = self.looped
        while offset < size:
            piece = min(width, 1 << ((size - offset).bit_length() - 1))
            self.rest.append((offset, piece))
            offset += piece
        self.fills: dict[int, Value] = {}

    def replace_call(self, is_backward: bool | None) -> None:
        call = self.call
        if not self.intrinsic.is_copy:
            widths = dict.fromkeys([self.width, *(width for _, width in self.rest)])
            self.fills = {width: self._fill(Builder.before(call), width) for width in widths}
        if is_backward is None:
            self._emit_both_directions()
        else:
            self._emit(call, is_backward)
        call.erase()

    def _emit_both_directions(self) -> None:
        builder, head = Builder.before(self.call), self.call.block
        pointers = [self.intrinsic.destination, self.intrinsic.source]
        if space_of(pointers[0]) != space_of(pointers[1]):
            pointers = [
                builder.to_space(pointer, Space.GENERIC, "move.generic") for pointer in pointers
            ]
        is_above = builder.icmp("ugt", pointers[0], pointers[1], "move.is_above")
        done = head.split(self.call, "move.done")
        head.terminator.erase()
        forward, backward = (head.function.add_block(f"move.{way}", head) for way in ("up", "down"))
        builder.at_end(head).branch_if(is_above, backward, forward)
        for block in (forward, backward):
            self._emit(builder.at_end(block).branch(done), is_backward=block is backward)

    def _emit(self, before: Instruction, is_backward: bool) -> None:
        to, from_ = self.intrinsic.destination, self.intrinsic.source
        rest = self.rest[::-1] if is_backward else self.rest
        if self.looped and not is_backward:
            self._emit_loop(before, first=0, end=self.looped, step=self.stride)
        for start in range(0, len(rest), _BATCH):
            self._emit_batch(Builder.before(before), to, from_, rest[start : start + _BATCH])
        if self.looped and is_backward:
            self._emit_loop(before, self.looped - self.stride, -self.stride, -self.stride)

    def _emit_loop(self, before: Instruction, first: int, end: int, step: int) -> None:
        head, counter = before.block, self.layout.index_type(space_of(self.intrinsic.destination))
        done = head.split(before, "wide.done")
        body = head.function.add_block("wide.loop", after=head)
        head.terminator.set_operand(0, body)
        builder = Builder.before(before).at_end(body)
        offset = builder.phi(counter, [(Integer(counter, first), head)], "wide.offset")
        to = builder.offset(self.intrinsic.destination, offset, "wide.to")
        from_ = self.intrinsic.source
        if self.intrinsic.is_copy:
            from_ = builder.offset(from_, offset, "wide.from")
        self._emit_batch(builder, to, from_, [(i * self.width, self.width) for i in range(_BATCH)])
        following = builder.binary("add", offset, Integer(counter, step), "wide.next")
        offset.add_incoming(following, body)
        builder.branch_if(
            builder.icmp("ne", following, Integer(counter, end), "wide.more"), body, done
        )

    def _emit_batch(
        self, builder: Builder, to: Value, from_: Value, pieces: list[tuple[int, int]]
    ) -> None:
        values = [
            self.fills.get(width)
            or builder.load(
                _piece_type(width),
                builder.offset(from_, offset, "wide.from"),
                min(width, self.alignments[MemoryIntrinsic.SOURCE]),
                "wide",
            )
            for offset, width in pieces
        ]
        for (offset, width), value in zip(pieces, values, strict=True):
            align = min(width, self.alignments[MemoryIntrinsic.DESTINATION])
            builder.store(value, builder.offset(to, offset, "wide.to"), align)

    def _fill(self, builder: Builder, width: int) -> Value:
        """A memset's byte, repeated to this width."""
        byte, type_ = self.intrinsic.source, _piece_type(width)
        if isinstance(type_, VectorType):
            word = self._fill(builder, 4)
            filled: Value = poison(type_)
            for lane in range(type_.count):
                operands = (filled, word, Integer(I32, lane))
                filled = builder.insert(Instruction("insertelement", type_, operands), "wide.fill")
            return filled
        assert isinstance(type_, IntType)
        ones = int.from_bytes(b"\x01" * width)
        if isinstance(byte, Integer):
            return Integer(type_, byte.unsigned * ones)
        widened = builder.cast("zext", byte, type_, "wide.byte")
        return builder.binary("mul", widened, Integer(type_, ones), "wide.fill")
