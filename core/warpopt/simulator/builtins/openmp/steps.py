"""What the runtime's functions are made of: accesses through arguments, calls back, and waits."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from warpopt.ir import Function
from warpopt.simulator.builtins.table import Invocation
from warpopt.simulator.encoding import Datum
from warpopt.simulator.stops import BudgetError, FaultError, UnmodelledError
from warpopt.simulator.threads import Meeting, Quorum, Running

POINTER_BYTES = 8


def load(it: Invocation, position: int, size: int) -> int:
    access = it.access(position)._replace(align=size)
    data = it.frame.memory.read(it.arguments[position], size, access, it.thread)
    return int.from_bytes(data, "little")


def store(it: Invocation, position: int, size: int, value: int) -> None:
    access = it.access(position)._replace(align=size)
    data = (value % (1 << 8 * size)).to_bytes(size, "little")
    it.frame.memory.write(it.arguments[position], data, access, it.thread)


def callback(it: Invocation, address: int, arguments: int) -> Function:
    function = it.frame.launch.function_at(address)
    if not function.is_defined:
        raise UnmodelledError(f"a call by the runtime of {function.reference}, which has no body")
    if len(function.arguments) != arguments:
        raise FaultError(f"a call by the runtime that does not match {function.reference}")
    return function


def call_back(it: Invocation, address: int, arguments: Sequence[Datum]) -> Running:
    function = callback(it, address, len(arguments))
    it.thread.calls.append(it.call)
    yield from it.frame.launch.call(function, arguments, it.thread)
    it.thread.calls.pop()


def generic_barrier(it: Invocation) -> Meeting:
    """Threads may come to it from anywhere, and those that have ended count as there."""
    return it.meeting("generic barrier", it.thread.team.threads, Quorum.ALL_LEFT)


def spin_until(it: Invocation, is_done: Callable[[], bool]) -> Running:
    budget = it.frame.launch.budget
    while not is_done():
        budget.steps -= 1
        if budget.steps < 0:
            raise BudgetError("the step budget ran out")
        yield None
    it.thread.synchronize(beyond_team=False)  # It has heard from whoever ended the wait.
