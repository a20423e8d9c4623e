"""Write a job's `fp` into every function, libdevice's included."""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.facts import FloatMode
from warpopt.ir import Module
from warpopt.passes.base import Context, ModulePass


@dataclass(frozen=True)
class ApplyFloatMode(ModulePass):
    name = "fp"

    mode: FloatMode

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions if self.mode.contract else ():
            for instruction in function.instructions():
                is_fusible = instruction.opcode in ("fadd", "fsub", "fmul")
                if is_fusible and {"contract", "fast"}.isdisjoint(instruction.flags):
                    instruction.flags = (*instruction.flags, "contract")
