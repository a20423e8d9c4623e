"""An instruction that only computes, as a function of its source operands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from warpopt.simulator.arithmetic import Operation
from warpopt.simulator.ptx.forms import PRED, Form, PtxType
from warpopt.simulator.ptx.registers import CARRY, Registers, Step


class Computation(NamedTuple):
    result: PtxType
    sources: Sequence[PtxType]
    operation: Operation  # It returns a pair if there is a second result, which is a predicate.


def computing_step(form: Form, computation: Computation) -> Step:
    """The carry is one more source of the instructions that read it, and a second result."""
    destination, *sources = form.operands or ("",)
    first, _, second = destination.partition("|")
    if form.opcode in ("addc", "subc", "madc"):
        sources.append(CARRY)
    if "cc" in form.options:
        second = CARRY
    if len(sources) != len(computation.sources):
        raise form.unmodelled()
    typed = list(zip(sources, computation.sources, strict=True))

    def compute(registers: Registers) -> None:
        value = computation.operation(*(registers.read(*source) for source in typed))
        if isinstance(value, tuple):
            value, flag = value
            registers.write(second or "_", flag, PRED)
        registers.write(first, value, computation.result)

    return compute
