"""How many 32-bit registers code needs, and may have. Both are estimates: ptxas decides."""

from __future__ import annotations

import re
from math import prod

from warpopt.analysis.calls import leading_to
from warpopt.analysis.dominators import dominators
from warpopt.analysis.other_units import is_offered
from warpopt.ir import I1, VOID, Alloca, Block, Function, Opaque, Phi, Value, align_to
from warpopt.targets import Target

REGISTER_BYTES = 4
_MOST_REGISTERS = 255
_REGISTERS_OF_A_MULTIPROCESSOR = 1 << 16
_LARGEST_BLOCK = 1024
_UNIT_OF_THREADS = 128  # A warp for each of four schedulers.


def register_limit(function: Function, target: Target) -> int:
    """The fewest that the launch bounds of a kernel which runs it leave an NVIDIA thread.

    nvlink refuses a function that needs more than the kernel of another unit allows.
    """
    unbounded = target.max_registers or _MOST_REGISTERS
    callers = [function] if function.is_kernel else leading_to(function)
    limits = [_limit(each, unbounded) for each in callers if each.is_kernel]
    if target.is_relocatable and any(map(is_offered, callers)):
        limits.append(min(unbounded, _REGISTERS_OF_A_MULTIPROCESSOR // _LARGEST_BLOCK))
    return min(limits, default=unbounded)


def _limit(kernel: Function, unbounded: int) -> int:
    def stated(name: str) -> int:
        numbers = re.findall(r"\d{1,9}", kernel.attributes.get(f'"nvvm.{name}"') or "")
        return prod(map(int, numbers)) if numbers else 0

    if not any(map(stated, ("reqntid", "maxntid", "maxnreg"))):
        return unbounded
    threads = (stated("reqntid") or stated("maxntid") or 1) * (stated("minctasm") or 1)
    share = _REGISTERS_OF_A_MULTIPROCESSOR // align_to(threads, _UNIT_OF_THREADS)
    return min(share, stated("maxnreg") or _MOST_REGISTERS, _MOST_REGISTERS)


def pressure(function: Function) -> dict[Block, int]:
    """For each reachable block, the most registers that its live values fill."""
    return function.cached(_pressure, function.revision)


def _pressure(function: Function) -> dict[Block, int]:
    masks, blocks = _masks(function), dominators(function).order[::-1]
    live_in, peaks = dict.fromkeys(blocks, 0), dict.fromkeys(blocks, 0)
    is_changed = True
    while is_changed:
        is_changed = False
        for block in blocks:
            live = 0
            for successor in block.successors:
                live |= live_in[successor] | _passed_on(block, successor, masks)
            for instruction in reversed(list(block)):
                peaks[block] = max(peaks[block], live.bit_count())
                live &= ~masks.get(instruction, 0)
                for operand in () if isinstance(instruction, Phi) else instruction.operands:
                    live |= masks.get(operand, 0)
            is_changed |= live != live_in[block]
            live_in[block] = live
    return peaks


def _passed_on(block: Block, successor: Block, masks: dict[Value, int]) -> int:
    values = {value for phi in successor.phis for value, start in phi.incoming if start is block}
    return sum(masks.get(value, 0) for value in values)


def _masks(function: Function) -> dict[Value, int]:
    """A bit for each register of each value. A kernel's parameters are read in place."""
    values: list[Value] = [*(() if function.is_kernel else function.arguments)]
    values += (i for i in function.instructions() if not isinstance(i, Alloca | Opaque))
    masks, taken = {}, 0
    for value in values:
        if value.type not in (VOID, I1) and value.type.text not in ("token", "metadata"):
            count = -(-function.module.layout.store_size(value.type) // REGISTER_BYTES)
            count = min(count, _MOST_REGISTERS)
            masks[value], taken = (1 << count) - 1 << taken, taken + count
    return masks
