"""Let stack buffers swap their contents, where a loop swaps their addresses.

Before:  %from = phi ptr [%a, %entry], [%to, %latch]
         %to = phi ptr [%b, %entry], [%from, %latch]
After:   %from is %a and %to is %b. The back edge exchanges the bytes of %a and %b.

In registers the exchange is only a renaming. Any number of buffers may rotate. From the loop on,
they must be reached through these phis alone, since any other address would see the wrong bytes.
"""

from __future__ import annotations

from collections.abc import Mapping

from warpopt.analysis.aliasing import ALIAS_FACTS
from warpopt.analysis.dominators import dominators
from warpopt.analysis.graphs import reachable_from
from warpopt.analysis.loops import loop_info
from warpopt.analysis.pointer_uses import PointerUses
from warpopt.ir import Alloca, Block, Builder, Function, Instruction, Phi, Value, is_lifetime_marker

_FACTS_OF_ADDRESS = (*ALIAS_FACTS, "invariant.group", "invariant.load")


class Rotation:
    """Phis of one header. Each starts at its own buffer, and then takes the next one's value."""

    def __init__(self, buffers: dict[Phi, Alloca], latch: Block) -> None:
        self.buffers = buffers
        self._latch = latch
        self._header = next(iter(buffers)).block

    def is_only_way_in(self, slots: Mapping[Alloca, PointerUses]) -> bool:
        uses = [slots[slot] for slot in self.buffers.values()]
        pointers = {pointer for each in uses for pointer in each.offsets}
        if any(phi in pointers and phi not in self.buffers for phi in self._header.phis):
            return False  # It would keep an address from before the exchange.
        rebirth = _rebirth(uses, self._header)
        later = set(reachable_from([self._header], lambda b: set(b.successors) - {rebirth}))
        earlier = (p for p in pointers if isinstance(p, Instruction) and p.block not in later)
        return all(later.isdisjoint(_blocks_that_use(pointer)) for pointer in earlier)

    def exchange_contents(self, uses: Mapping[Alloca, PointerUses]) -> None:
        builder, slots = self._on_back_edge(), list(self.buffers.values())
        first = slots[0]
        spare = Builder.before(first).alloca(first.allocated_type, first.align, "spare")
        for to, from_ in zip([spare, *slots], [*slots, spare], strict=True):
            builder.memcpy(to, to.align, from_, from_.align, first.size or 0)
        for phi, slot in self.buffers.items():
            phi.replace_with(slot)
            for at in (access.instruction for access in uses[slot].accesses):
                at.metadata = {k: v for k, v in at.metadata.items() if k not in _FACTS_OF_ADDRESS}
            for marker in filter(is_lifetime_marker, slot.users):  # They would name the wrong one.
                assert isinstance(marker, Instruction)
                marker.erase()

    def _on_back_edge(self) -> Builder:
        latch, header, branch = self._latch, self._header, self._latch.terminator
        edge = latch.function.add_block(f"{latch.name}.swap", after=latch)
        branch.set_operands([edge if o is header else o for o in branch.operands])
        for phi in header.phis:
            phi.set_operands([edge if o is latch else o for o in phi.operands])
        jump = Builder.before(branch).at_end(edge).branch(header)
        jump.set_metadata("llvm.loop", branch.metadata.get("llvm.loop"))
        branch.set_metadata("llvm.loop", None)
        return Builder.before(jump)


def find_rotation(function: Function, slots: Mapping[Alloca, PointerUses]) -> Rotation | None:
    """Some of these objects that can exchange their contents."""
    for loop in loop_info(function).loops:
        latch = loop.latches[0]
        for phi in loop.header.phis if latch.terminator.opcode == "br" else ():
            buffers = _cycle(phi, latch, slots)
            if buffers and (rotation := Rotation(buffers, latch)).is_only_way_in(slots):
                return rotation
    return None


def _cycle(first: Phi, latch: Block, slots: Mapping[Alloca, PointerUses]) -> dict[Phi, Alloca]:
    buffers: dict[Phi, Alloca] = {}
    phi: Value = first
    while isinstance(phi, Phi) and phi.block is first.block and phi not in buffers:
        starts = [value for value, block in phi.incoming if block is not latch]
        if len(phi.incoming) != 2 or not isinstance(starts[0], Alloca) or starts[0] not in slots:
            return {}
        buffers[phi] = starts[0]
        phi = next(value for value, block in phi.incoming if block is latch)
    shapes = {(slot.size, slot.align) for slot in buffers.values()}
    are_distinct = len(set(buffers.values())) == len(buffers) > 1
    return buffers if phi is first and are_distinct and len(shapes) == 1 else {}


def _rebirth(uses: list[PointerUses], header: Block) -> Block | None:
    """The block in which an outer loop begins all the buffers anew, and keeps no older address."""
    starts = [[m for m in each.markers if ".start" in m.intrinsic] for each in uses]
    if any(len(each) != 1 or each[0].block is not starts[0][0].block for each in starts):
        return None
    block, tree = starts[0][0].block, dominators(header.function)
    merges = [merge.block for each in uses for merge in each.merges]
    accesses = [access.instruction for each in uses for access in each.accesses]
    is_first = all(tree.dominates(start, access) for (start,) in starts for access in accesses)
    is_above = all(other is not block and tree.block_dominates(block, other) for other in merges)
    return block if is_first and is_above else None


def _blocks_that_use(pointer: Value) -> list[Block]:
    """A phi uses its input at the end of the block that it comes from."""
    blocks: list[Block] = []
    for user in pointer.users:
        if isinstance(user, Phi):
            blocks += (block for value, block in user.incoming if value is pointer)
        elif isinstance(user, Instruction) and not is_lifetime_marker(user):
            blocks.append(user.block)
    return blocks
