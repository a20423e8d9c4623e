"""Turns a basic block into Python closures, once, when a thread first enters it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from warpopt.ir import (
    Alloca,
    Argument,
    Block,
    Call,
    Fence,
    Function,
    InlineAsm,
    Instruction,
    Load,
    MemoryInstruction,
    Phi,
    Store,
    Switch,
    UnsizedTypeError,
    Value,
)
from warpopt.simulator import accesses
from warpopt.simulator.calls import translate_call
from warpopt.simulator.encoding import Datum
from warpopt.simulator.frames import Frame, Op, computing
from warpopt.simulator.image import Image
from warpopt.simulator.stops import FaultError, StopError, UnmodelledError


@dataclass
class Code:
    """One block."""

    constants: dict[Value, Datum] = field(default_factory=dict)
    phis: dict[Block, list[tuple[Phi, Value]]] = field(default_factory=dict)  # By predecessor.
    ops: list[tuple[Instruction, Op]] = field(default_factory=list)
    successor: Callable[[Frame], Value | None] = lambda _: None  # None after `ret`.


class Translator:
    def __init__(self, image: Image) -> None:
        self.image = image
        self.codes: dict[Block, Code] = {}

    def translate(self, block: Block) -> Code:
        self.codes[block] = code = Code()
        for instruction in block:
            try:
                self._add(instruction, code)
            except (StopError, UnsizedTypeError) as error:  # It counts only if it is reached.
                stop = error if isinstance(error, StopError) else UnmodelledError(str(error))
                code.ops.append((instruction, _raises(type(stop), stop.reason)))
                break
        return code

    def _add(self, instruction: Instruction, code: Code) -> None:
        for operand in instruction.operands:
            is_local = isinstance(operand, Instruction | Argument | Block)
            is_callee = isinstance(instruction, Call) and operand is instruction.callee
            if not is_local and (not is_callee or _is_address(instruction, operand)):
                code.constants[operand] = self.image.constant(operand)
        if isinstance(instruction, Phi):
            for value, predecessor in instruction.incoming:
                code.phis.setdefault(predecessor, []).append((instruction, value))
        elif isinstance(instruction, Switch):
            cases = {case.unsigned: target for case, target in instruction.cases}
            chooser, default = instruction.operands[:2]
            code.successor = lambda frame: cases.get(frame[chooser], default)
        elif instruction.opcode == "br" and len(instruction.operands) == 1:
            code.successor = lambda _: instruction.operands[0]
        elif instruction.opcode == "br":
            condition, yes, no = instruction.operands
            code.successor = lambda frame: yes if frame[condition] else no
        elif instruction.opcode != "ret":
            code.ops.append((instruction, self._op(instruction)))

    def _op(self, instruction: Instruction) -> Op:
        match instruction:
            case Load():
                return accesses.load(instruction, self.image)
            case Store():
                return accesses.store(instruction, self.image)
            case MemoryInstruction():
                return accesses.atomic_update(instruction, self.image)
            case Alloca():
                return accesses.alloca(instruction, self.image)
            case Fence():
                return lambda frame: frame.thread.synchronize(beyond_team=True)
            case Call():
                return translate_call(instruction, self.image)
        if instruction.opcode == "unreachable":
            raise FaultError("code that is marked unreachable")
        operation = self.image.arithmetic.operation(instruction)
        if operation is None:
            raise UnmodelledError(f"the instruction `{instruction.opcode}`")
        return computing(instruction, operation, instruction.operands)


def _is_address(call: Instruction, callee: Value) -> bool:
    """Whether a call needs its callee as a value."""
    return call.operands.count(callee) > 1 or not isinstance(callee, Function | InlineAsm)


def _raises(kind: type[StopError], reason: str) -> Op:
    def stop(_: Frame) -> None:
        raise kind(reason)

    return stop
