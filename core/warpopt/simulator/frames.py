"""The state of one call of a function, and the closures that work on it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from warpopt.ir import Instruction, Value
from warpopt.simulator.arithmetic import Operation
from warpopt.simulator.encoding import Datum
from warpopt.simulator.objects import Object
from warpopt.simulator.threads import Running, Thread

if TYPE_CHECKING:
    from warpopt.simulator.launch import Launch


class Frame(dict[Value, Datum]):
    """What each argument, constant and instruction holds."""

    def __init__(self, launch: Launch, thread: Thread) -> None:
        self.launch = launch
        self.memory = launch.memory
        self.thread = thread
        self.stack: list[Object] = []


Op = Callable[[Frame], Running | None]
"""One instruction. If it calls or waits, it returns the rest of its work."""


def computing(result: Instruction, operation: Operation, operands: Sequence[Value]) -> Op:
    if len(operands) == 2:  # The common case is worth spelling out.
        left, right = operands

        def binary(frame: Frame) -> None:
            frame[result] = operation(frame[left], frame[right])

        return binary

    def general(frame: Frame) -> None:
        frame[result] = operation(*map(frame.__getitem__, operands))

    return general
