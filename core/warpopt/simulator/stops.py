"""The ways in which a simulated launch can end early."""

from __future__ import annotations

from warpopt.errors import clip
from warpopt.ir import Instruction, print_instruction


class StopError(Exception):
    """`reason` is a phrase, such as "a division by zero". The interpreter adds where it was."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.instruction: Instruction | None = None
        self.thread = ""

    def at(self, instruction: Instruction, thread: object) -> StopError:
        """Note the place, unless a deeper one has been noted."""
        if self.instruction is None:
            self.instruction, self.thread = instruction, str(thread)
        return self

    def __str__(self) -> str:
        if self.instruction is None:
            return self.reason
        text = clip(print_instruction(self.instruction, attachments=False), 120)
        function = clip(self.instruction.function.reference, 120)
        return f"{self.reason}, at `{text}` in {function}, {self.thread}"


class FaultError(StopError):
    """The program did what is undefined, or what a GPU would stop it for."""


class UnmodelledError(StopError):
    """The program needs something that the simulator does not have."""


class BudgetError(StopError):
    """The program ran too long, or needed too much."""
