"""The stores of which one is the last to write a load's bytes, where every path has such a store.

`StoredValues` takes no heed of order. This walks back from the load instead. Another thread's
write with no synchronization in between would be a race, and needs no answer.
"""

from __future__ import annotations

from typing import Any

from warpopt.analysis.addresses import decompose
from warpopt.analysis.attributes import function_effects, pointer_info
from warpopt.analysis.attributes.places import Place, Span
from warpopt.analysis.dominators import is_in_cycle
from warpopt.analysis.effects import effects_of, exact_callee
from warpopt.analysis.solver import Attribute
from warpopt.ir import Alloca, Block, Instruction, Load, Store, Variable

_MAX_INSTRUCTIONS = 200  # To pass on the way back from one load.


def last_stores(asker: Attribute[Any, Any], load: Load) -> list[Store] | None:
    layout = asker.solver.layout
    address = decompose(load.pointer, layout)
    object_ = address.base
    is_single = isinstance(object_, Alloca) and not is_in_cycle(object_.block)
    if address.scales or not (is_single or isinstance(object_, Variable)):
        return None
    info = asker.ask(pointer_info.PointerInfo, object_)
    if not info.is_closed:
        return None
    span = Span(Place.at(address.constant), layout.store_size(load.type))
    writes = {write.instruction for write in info.interfering(span, writes=True)}
    # No callee and no other thread can write a slot that is only written by name.
    is_private = is_single and all(
        isinstance(write, Store) and decompose(write.pointer, layout).base is object_
        for write in writes
    )

    found: list[Store] = []
    entered, pending, passed = set[Block](), [(load.block, load.previous)], 0
    while pending and writes:
        block, at = pending.pop()
        while at is not None and at not in writes:
            passed += 1
            if passed > _MAX_INSTRUCTIONS or not (is_private or _leaves_memory(asker, at)):
                return None
            at = at.previous
        if at is not None:
            is_whole = isinstance(at, Store) and at.is_simple and at.value.type == load.type
            if not (
                isinstance(at, Store) and is_whole and decompose(at.pointer, layout) == address
            ):
                return None
            found.append(at)
        elif block is load.function.entry:
            return None
        else:
            fresh = [each for each in dict.fromkeys(block.predecessors) if each not in entered]
            entered.update(fresh)
            pending += ((each, each.last) for each in fresh)
    return found or None


def _leaves_memory(asker: Attribute[Any, Any], at: Instruction) -> bool:
    """Whether it neither runs code that writes, nor lets in other threads' writes."""
    if callee := exact_callee(at):
        effect = function_effects.Behavior
        found = asker.ask(function_effects.FunctionEffects, callee)
        return not found & (effect.WRITES | effect.SYNCHRONIZES)
    effects = effects_of(at)
    return not (effects.sync or effects.writes_anything)
