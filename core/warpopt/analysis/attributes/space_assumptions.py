"""Whether code may take a generic address, of unknown origin, to be in one particular space."""

from __future__ import annotations

from typing import Any

from warpopt.analysis.effects import exact_callee
from warpopt.analysis.solver import Attribute
from warpopt.ir import PTR, Call, Function, InlineAsm, Instruction, scalar_type


class AssumesSpace(Attribute[Function, bool]):
    best, worst = False, True

    def update(self) -> bool:
        return any(assumes_space(self, at) for at in self.position.instructions())


def assumes_space(asker: Attribute[Any, Any], at: Instruction) -> bool:
    if callee := exact_callee(at):
        return asker.ask(AssumesSpace, callee)
    if isinstance(at, Call):
        is_special = at.intrinsic.startswith(asker.solver.target.intrinsic_prefix)
        takes_generic = any(argument.type == PTR for argument in at.arguments)
        return isinstance(at.callee, InlineAsm) or (is_special and takes_generic)
    return at.opcode in ("addrspacecast", "inttoptr") and scalar_type(at.type) != PTR
