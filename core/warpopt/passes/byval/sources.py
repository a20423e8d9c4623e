"""Which writes to a stack object are copies of a parameter, and of which of its bytes."""

from __future__ import annotations

from warpopt.analysis.addresses import decompose
from warpopt.analysis.extents import Extent
from warpopt.analysis.pointer_uses import Access, PointerAnalysis
from warpopt.ir import Alloca, Function, Load, MemoryIntrinsic, Store, Value, common_alignment
from warpopt.passes.base import Context
from warpopt.passes.byval.parameters import (
    Obstacle,
    Parameter,
    can_lend,
    escape_obstacle,
    readable_parameters,
)
from warpopt.passes.byval.rebase import Origin
from warpopt.remarks import describe


class Sources:
    """The function's parameters that nothing writes, and the pointers into them."""

    def __init__(self, function: Function, analysis: PointerAnalysis, context: Context) -> None:
        self.layout = function.module.layout
        self.unusable: dict[Value, Obstacle] = {}  # By argument.
        self._parameters: dict[Value, Parameter] = {}  # By any base of an address in one.
        for parameter in readable_parameters(function, context.target):
            uses = analysis.uses_of(parameter.argument)
            is_promised = parameter.is_lent and function.is_kernel and can_lend(context.target)
            is_promised |= parameter.is_constant
            writes = [w for w in uses.writes if not (is_promised and w.is_call)]
            if writes:
                at = writes[0].instruction
                reason = f"the parameter may be written by {describe(at)}"
                self.unusable[parameter.argument] = Obstacle(at, reason, "Leave it const.")
            elif not is_promised and (obstacle := escape_obstacle(uses)):
                reason = obstacle.reason.replace("its", "the parameter's", 1)
                self.unusable[parameter.argument] = Obstacle(obstacle.at, reason, obstacle.fix)
            else:
                bases = [parameter.argument, *(() if uses.mixed_at else uses.merges)]
                self._parameters |= dict.fromkeys(bases, parameter)

    def origin(self, write: Access) -> Origin | None:
        """Where a write's bytes come from, if it is a copy."""
        source = copied_from(write)
        if source is None:
            return None
        from_, to = decompose(source, self.layout), decompose(write.pointer, self.layout)
        parameter = self._parameters.get(from_.base)
        if parameter is None:
            return None
        if (
            from_.base is parameter.argument
            and isinstance(to.base, Alloca)
            and from_.scales == to.scales
        ):
            delta = from_.constant - to.constant
            alignment = common_alignment(parameter.alignment, delta)
            valid = Extent(0, parameter.size).shifted(-delta)
            return Origin(parameter, parameter.argument, delta, alignment, valid)
        intrinsic = MemoryIntrinsic.of(write.instruction)
        if intrinsic is None or write.extent is None or source.type != parameter.argument.type:
            return None
        alignment = intrinsic.alignment(intrinsic.SOURCE)
        if from_.base is parameter.argument:
            known = common_alignment(parameter.alignment, from_.constant, *from_.scales.values())
            alignment = max(alignment, known)
        delta = -write.extent.start
        alignment = common_alignment(alignment, delta)
        return Origin(parameter, source, delta, alignment, write.extent, write.instruction)


def copied_from(write: Access) -> Value | None:
    """The pointer whose bytes a write stores unchanged."""
    instruction = write.instruction
    if not write.is_simple:
        return None
    if (intrinsic := MemoryIntrinsic.of(instruction)) and intrinsic.is_copy:
        return intrinsic.source
    if isinstance(instruction, Store) and isinstance(load := instruction.value, Load):
        whole_bytes = instruction.function.module.layout.bits(load.type) % 8 == 0
        return load.pointer if load.is_simple and whole_bytes else None
    return None
