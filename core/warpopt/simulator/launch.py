"""One launch of a kernel: its threads, its memory, and the loop that runs a function."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from warpopt.ir import Argument, Block, Function, PointerType
from warpopt.simulator.encoding import Datum
from warpopt.simulator.events import Events
from warpopt.simulator.frames import Frame
from warpopt.simulator.inputs import Inputs
from warpopt.simulator.memory import Memory
from warpopt.simulator.stops import BudgetError, FaultError, StopError, UnmodelledError
from warpopt.simulator.threads import Order, Running, Shape, Thread, make_teams, schedule
from warpopt.simulator.translate import Translator
from warpopt.targets import Space

_MAX_DEPTH = 100
_TRANSLATION_STEPS = 10  # What it costs to translate an instruction.


@dataclass
class Budget:
    """Instructions that may still run. Counting them, not seconds, keeps results repeatable."""

    steps: int


class Launch:
    def __init__(
        self,
        translator: Translator,
        inputs: Inputs,
        shape: Shape,
        budget: Budget,
        is_trusted: bool = True,
        stacks_overlap: bool = False,
    ) -> None:
        self.image = translator.image
        self.shape = shape
        self.memory = Memory(self.image, inputs, shape, is_trusted, stacks_overlap)
        self.events = Events(self.memory)
        self.teams = make_teams(shape)
        self.visited: set[Block] = set()
        self.state: dict[object, Datum] = {}  # For built-in functions, each under its own key.
        self.has_asked_mode = False  # Or anything else that differs between OpenMP's modes.
        self.overflow: FaultError | None = None  # Of a stack. The host may have asked for more.
        self._translator = translator
        self.budget = budget

    def run(
        self, entry: Function, argument_for: Callable[[Argument, Thread], Datum], order: Order
    ) -> dict[Thread, Datum]:
        """Returns what each thread returned. Raises a StopError if one could not go on."""
        if (bits := self.image.layout.bits(PointerType(Space.GENERIC))) != 64:
            raise UnmodelledError(f"generic pointers of {bits} bits")
        work = {
            thread: self.call(entry, [argument_for(a, thread) for a in entry.arguments], thread)
            for team in self.teams
            for thread in team.threads
        }
        return schedule(work, order)

    def function_at(self, address: int) -> Function:
        function = self.image.global_at(address)
        if isinstance(function, Function) and self.image.address_of(function) == address:
            return function
        if self.memory.inputs.buffer_at(address):
            raise UnmodelledError("a call through a pointer that is an input")
        raise FaultError("a call of what is no function")

    def call(self, function: Function, arguments: Sequence[Datum], thread: Thread) -> Running:
        """Run a function that has a body."""
        if thread.depth >= _MAX_DEPTH:
            raise BudgetError(f"calls nested over {_MAX_DEPTH} deep")
        thread.depth += 1
        callers_bytes = thread.array_bytes
        frame, codes, budget = Frame(self, thread), self._translator.codes, self.budget
        frame.update(zip(function.arguments, arguments, strict=False))
        previous = block = function.entry
        while True:
            if (code := codes.get(block)) is None:
                code = self._translator.translate(block)
                budget.steps -= _TRANSLATION_STEPS * len(code.ops)
            self.visited.add(block)
            budget.steps -= len(code.ops) + 1
            if budget.steps < 0:
                raise BudgetError("the step budget ran out").at(block.terminator, thread)
            frame.update(code.constants)
            if code.phis:
                frame.update([(phi, frame[value]) for phi, value in code.phis[previous]])
            for instruction, op in code.ops:
                try:
                    if rest := op(frame):
                        yield from rest
                except StopError as stop:
                    raise stop.at(instruction, thread) from None
                except (ArithmeticError, LookupError, TypeError, ValueError) as error:
                    # Such as a call of `malloc` with two arguments.
                    raise UnmodelledError("this form of an operation").at(
                        instruction, thread
                    ) from error
            successor = code.successor(frame)
            if not isinstance(successor, Block):
                break
            previous, block = block, successor

        for slot in frame.stack:
            slot.is_freed = True
        thread.depth -= 1
        thread.array_bytes = callers_bytes
        returned = block.terminator.operands
        return frame[returned[0]] if returned else None
