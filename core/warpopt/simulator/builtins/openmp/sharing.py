"""Memory that the threads of a team share: globalized variables, and a region's arguments."""

from __future__ import annotations

from warpopt.ir import align_to
from warpopt.simulator.builtins.general import HEAP_ALIGNMENT
from warpopt.simulator.builtins.openmp.state import team_state
from warpopt.simulator.builtins.openmp.steps import POINTER_BYTES, store
from warpopt.simulator.builtins.table import Invocation, Table
from warpopt.simulator.objects import Object
from warpopt.simulator.stops import FaultError
from warpopt.targets import Space

TABLE = Table("__kmpc_")


def _blocks(it: Invocation) -> list[Object]:
    """Those that this thread has yet to free."""
    blocks: list[Object] = it.frame.launch.state.setdefault((_blocks, it.thread), [])
    return blocks


@TABLE("alloc_shared")
def _allocate(it: Invocation) -> int:
    """From the heap, since no program may count on getting shared memory."""
    name = f"a block from {it.name}"
    block = it.frame.memory.allocate(name, Space.GLOBAL, it.arguments[0], HEAP_ALIGNMENT)
    _blocks(it).append(block)
    return block.address


@TABLE("free_shared")
def _free(it: Invocation) -> None:
    blocks = _blocks(it)
    if not blocks or blocks[-1].address != it.generic(0):
        raise FaultError("freeing what is not the thread's last block from __kmpc_alloc_shared")
    block = blocks.pop()
    if align_to(it.arguments[1], HEAP_ALIGNMENT) != align_to(len(block.extent), HEAP_ALIGNMENT):
        raise FaultError(f"freeing {block.name} with the wrong size")
    block.is_freed = True


@TABLE("get_shared_variables")
def _shared_variables(it: Invocation) -> None:
    region = team_state(it).region
    store(it, 0, POINTER_BYTES, region.variables if region else 0)
