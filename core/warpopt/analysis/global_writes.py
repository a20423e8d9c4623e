"""What an instruction, with all that it calls, may write in global memory during one launch."""

from __future__ import annotations

from typing import NamedTuple

from warpopt.analysis.calls import exact_callees
from warpopt.analysis.effects import NOTHING, Sync, effects_of, exact_callee
from warpopt.analysis.graphs import strongly_connected
from warpopt.analysis.origins import NOWHERE, UNKNOWN, Origins, join, moved, object_space
from warpopt.analysis.points_to import PointsTo
from warpopt.ir import Function, Instruction, MemoryInstruction
from warpopt.targets import Amdgpu, Space, Target

_ON_DEVICE = (Space.GLOBAL, Space.CONSTANT, Space.GENERIC)


class MemoryDef(NamedTuple):
    """As in LLVM, what only orders memory counts as a definition too."""

    written: Origins = NOWHERE
    size: int | None = None
    sync: Sync = Sync.NONE


class GlobalWrites:
    def __init__(self, points_to: PointsTo, target: Target) -> None:
        self.points_to = points_to
        self._target = target
        self._summaries: dict[Function, MemoryDef] = {}

    def of(self, instruction: Instruction) -> MemoryDef | None:
        callee = exact_callee(instruction)
        found = self._summary(callee) if callee else self._own(instruction)
        return found if found and (found.written or found.sync) else None

    def _own(self, instruction: Instruction) -> MemoryDef | None:
        effects = effects_of(instruction)
        if effects == NOTHING:
            return None
        written = UNKNOWN if effects.writes_anything else NOWHERE
        for write in effects.writes:
            origins = self.points_to.origins(write.pointer).items()
            written = join(written, {o: at for o, at in origins if object_space(o) in _ON_DEVICE})
        size = effects.writes[0].size if len(effects.writes) == 1 else None
        sync = effects.sync
        if Sync.WIDE in sync and self._is_within_block(instruction):
            sync &= ~Sync.WIDE
        return MemoryDef(written, size, sync)

    def _is_within_block(self, atomic: Instruction) -> bool:
        """On AMDGPU, only the block itself can release to its shared memory."""
        if not isinstance(atomic, MemoryInstruction) or not isinstance(self._target, Amdgpu):
            return False
        return set(map(object_space, self.points_to.origins(atomic.pointer))) == {Space.SHARED}

    def _summary(self, callee: Function) -> MemoryDef:
        if callee not in self._summaries:
            for component in reversed(strongly_connected([callee], self._pending_callees)):
                self._summarize(component)
        return self._summaries[callee]

    def _pending_callees(self, function: Function) -> list[Function]:
        return [callee for callee in exact_callees(function) if callee not in self._summaries]

    def _summarize(self, component: list[Function]) -> None:
        """Functions that call each other share a summary. Their other callees have one by now."""
        written, sync = NOWHERE, Sync.NONE
        for function in component:
            for instruction in function.instructions():
                callee = exact_callee(instruction)
                if inner := self._summaries.get(callee) if callee else self._own(instruction):
                    written, sync = join(written, moved(inner.written, None)), sync | inner.sync
        self._summaries |= dict.fromkeys(component, MemoryDef(written, None, sync))
