"""The edits of `split-param-copies`, which describes pieces and patches."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

from warpopt.analysis.extents import Extent
from warpopt.analysis.pointer_uses import Access, PointerUses
from warpopt.ir import (
    I8,
    I64,
    Alloca,
    ArrayType,
    Builder,
    Integer,
    Load,
    MemoryIntrinsic,
    Value,
    common_alignment,
    erase_unused_addresses,
    space_of,
)
from warpopt.passes.byval.comparisons import Offsets
from warpopt.passes.byval.rebase import Origin


@dataclass(eq=False)
class Overlay:
    writes: list[Access]
    extent: Extent | None  # None for a patch.

    def is_seen_in(self, writes: list[Access]) -> bool:
        return any(write in writes for write in self.writes)


class Splitter:
    def __init__(
        self,
        slot: Alloca,
        uses: PointerUses,
        origin: Origin,
        copies: list[Access],
        overlays: list[Overlay],
    ) -> None:
        self._slot, self._uses, self._origin, self._copies = slot, uses, origin, copies
        self._overlays = overlays
        self._whole = Extent(0, slot.size or 0)
        self._offsets = Offsets(uses)
        self._starts: dict[Overlay, int] = {}  # The offset in the slot of each piece's first byte.
        self._homes: dict[Overlay, Alloca] = {}
        self._landings: dict[Overlay, Alloca] = {}  # Where each patch keeps its offset.
        self._moves: list[tuple[Access, Value]] = []

    def rewrite(self, seen: dict[Access, list[Access]]) -> None:
        for overlay in self._overlays:
            self._create(overlay)
        for read, writes in seen.items():
            self._read(read, [overlay for overlay in self._overlays if overlay.is_seen_in(writes)])
        for access, pointer in self._moves:  # Last: until now, each access has needed its old one.
            access.instruction.set_operand(access.position, pointer)
            if intrinsic := MemoryIntrinsic.of(access.instruction):
                intrinsic.redeclare()
        erase_unused_addresses(self._uses.offsets)

    def _create(self, overlay: Overlay) -> None:
        entry, name = Builder.before(self._slot), f"{self._slot.name}.written"
        if overlay.extent is None:
            [write] = overlay.writes
            self._homes[overlay] = entry.alloca(
                ArrayType(write.span.size, I8), self._slot.align, name
            )
            self._landings[overlay] = landing = entry.alloca(I64, 8, f"{name}.at")
            entry.store(Integer(I64, -1), landing, 8)
            Builder.before(write.instruction).store(self._offsets.of(write.pointer), landing, 8)
            self._moves.append((write, self._homes[overlay]))
            return

        # Each byte keeps the alignment that any access to it assumes.
        inside = (
            a
            for a in self._uses.accesses
            if a not in self._copies and a.reach.overlaps(overlay.extent)
        )
        align = min(max(access.align for access in inside), self._slot.align)
        self._starts[overlay] = start = overlay.extent.start - overlay.extent.start % align
        self._homes[overlay] = entry.alloca(ArrayType(overlay.extent.end - start, I8), align, name)
        self._moves += [(write, self._into(overlay, write)) for write in overlay.writes]
        for copy in self._copies:
            if copy.reach.overlaps(overlay.extent):
                self._copy_in(
                    overlay, copy.reach.within(overlay.extent), Builder.before(copy.instruction)
                )

    def _copy_in(self, piece: Overlay, part: Extent, builder: Builder) -> None:
        origin, home, offset = self._origin, self._homes[piece], part.start - self._starts[piece]
        source = builder.offset(origin.base, part.start + origin.delta, f"{origin.base.name}.at")
        to = builder.offset(home, offset, f"{home.name}.at")
        aligns = (
            common_alignment(home.align, offset),
            common_alignment(origin.alignment, part.start),
        )
        builder.memcpy(to, aligns[0], source, aligns[1], part.size)

    def _into(self, piece: Overlay, access: Access) -> Value:
        """The pointer for an access that lies within a piece."""
        builder = Builder.before(access.instruction)
        pointer = self._at(
            self._homes[piece], self._offsets.of(access.pointer), self._starts[piece], builder
        )
        return builder.to_space(pointer, space_of(access.pointer)) if access.is_call else pointer

    def _at(self, home: Alloca, offset: Value, start: int, builder: Builder) -> Value:
        if isinstance(offset, Integer):
            return builder.offset(home, offset.value - start, f"{home.name}.at", inbounds=False)
        if start:
            offset = builder.binary("sub", offset, Integer(I64, start), f"{home.name}.offset")
        return builder.offset(home, offset, f"{home.name}.at", inbounds=False)

    def _read(self, read: Access, overlays: list[Overlay]) -> None:
        reach = read.reach.within(self._whole)
        if piece := next((o for o in overlays if o.extent and o.extent.covers(reach)), None):
            self._moves.append((read, self._into(piece, read)))
        elif isinstance(read.instruction, Load):
            self._select(read, read.instruction, overlays)
        elif (
            read.extent and not read.is_call and (overlays or not self._origin.valid.covers(reach))
        ):
            self._divide(read, read.extent, overlays)

    def _select(self, read: Access, load: Load, overlays: list[Overlay]) -> None:
        valid = self._origin.valid.within(self._whole)
        overlays = [o for o in overlays if o.extent is None or _places(read, o.extent)]
        must_clamp = not valid.covers(read.reach.within(self._whole)) and _places(read, valid)
        if not (must_clamp or overlays):
            return
        offset = self._offsets.of(read.pointer)
        # Any of its places may stand in for the load's own.
        anywhere = common_alignment(load.align, read.offset.constant, read.span.size)
        if must_clamp:
            builder = Builder.before(load)
            self._moves.append((read, self._clamped(self._slot, 0, valid, read, builder)[0]))
            load.align = min(anywhere, self._slot.align)
        # What the load promises of its value need not hold of one that is not selected.
        load.metadata = {kind: node for kind, node in load.metadata.items() if kind == "dbg"}
        users, builder = load.uses, Builder.after(load)
        value: Value = load
        for overlay in overlays:
            home = self._homes[overlay]
            if overlay.extent:
                pointer, is_hit = self._clamped(
                    home, self._starts[overlay], overlay.extent, read, builder
                )
            else:
                landing = builder.load(I64, self._landings[overlay], 8, f"{home.name}.offset")
                pointer, is_hit = (
                    home,
                    builder.icmp("eq", offset, landing, f"{load.name}.is_written"),
                )
            written = builder.load(
                load.type, pointer, min(anywhere, home.align), f"{load.name}.written"
            )
            value = builder.select(is_hit, written, value, f"{load.name}.newest")
        for use in users:
            use.set(value)
        for record in load.debug_users:
            record.set_operands([value if o is load else o for o in record.operands])

    def _clamped(
        self, home: Alloca, start: int, extent: Extent, read: Access, builder: Builder
    ) -> tuple[Value, Value]:
        """A pointer into an extent, and whether it is the read's own."""
        places, name = _places(read, extent), f"{read.instruction.name}.within"
        first, last = places[0], Integer(I64, places[-1] - places[0])
        distance = builder.binary("sub", self._offsets.of(read.pointer), Integer(I64, first), name)
        is_hit = builder.icmp("ule", distance, last, f"{name}.is")
        clamped = builder.select(is_hit, distance, Integer(I64, 0), name) if last.value else 0
        pointer = builder.offset(home, first - start, f"{home.name}.at")
        return builder.offset(pointer, clamped, f"{home.name}.at"), is_hit

    def _divide(self, read: Access, extent: Extent, overlays: list[Overlay]) -> None:
        """Replace a copy out of the slot with one for each place that holds some of its bytes."""
        copy, builder = MemoryIntrinsic.of(read.instruction), Builder.before(read.instruction)
        assert copy
        valid = self._origin.valid
        edges = {*extent, *valid, *(edge for o in overlays if o.extent for edge in o.extent)}
        for part in map(
            Extent._make, pairwise(sorted(e for e in edges if extent.start <= e <= extent.end))
        ):
            piece = next((o for o in overlays if o.extent and o.extent.covers(part)), None)
            if piece or valid.covers(part):  # The other bytes are undefined.
                home, offset = (
                    self._homes[piece] if piece else self._slot,
                    part.start - (self._starts[piece] if piece else 0),
                )
                to = builder.offset(copy.destination, part.start - extent.start, "part")
                to_align = common_alignment(
                    copy.alignment(copy.DESTINATION), part.start - extent.start
                )
                source = builder.offset(home, offset, f"{home.name}.at")
                builder.memcpy(
                    to, to_align, source, common_alignment(home.align, offset), part.size
                )
        copy.call.erase()


def _places(read: Access, extent: Extent) -> range:
    """The offsets at which a load fits into an extent, of those a multiple of its size apart."""
    size = read.span.size
    first = extent.start + (read.offset.constant - extent.start) % size
    return range(first, extent.end - size + 1, size)
