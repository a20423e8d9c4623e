"""Keep a refusal as a `missed` remark only if the final code pays for it.

A pass cannot know that: a later step may inline the function, or remove the object or the call.
So each kind of refusal names what its cost looks like, and that is looked for in what the kernels
still reach. The other refusals become `analysis` remarks, which a build does not print.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from warpopt.analysis.calls import known_calls, reached_from
from warpopt.ir import Call, Function, Module
from warpopt.passes.base import Context, ReportPass
from warpopt.remarks import Footprint, RemarkId, footprint
from warpopt.result import Kernel
from warpopt.symbols import original_symbol


@dataclass(frozen=True)
class ConfirmCosts(ReportPass):
    """Keep a refusal as a `missed` remark only if the final code pays for it."""

    name = "confirm-costs"

    def run(self, module: Module, kernels: Sequence[Kernel], context: Context) -> None:
        code = _FinalCode(module, kernels, context.target.is_relocatable)
        for remark, subject in context.remarks.refusals():
            id_, function = RemarkId(remark.id), original_symbol(remark.function or "")
            if id_ in _UNPROVED:
                context.remarks.demote(remark, keeps_fix=True)
            elif id_ in _EVIDENCE and not _EVIDENCE[id_](code, function, subject):
                context.remarks.demote(remark, "The final code does not pay for this.")


class _FinalCode:
    """Functions go by their original symbols, so that a clone stands for its original."""

    def __init__(self, module: Module, kernels: Sequence[Kernel], is_relocatable: bool) -> None:
        self._module, self._figures = module, {kernel.name: kernel for kernel in kernels}
        self._is_library = is_relocatable or not kernels

    @cached_property
    def _roots(self) -> dict[Function, list[Function]]:
        """Each function that can run, with the kernels and exported functions that reach it."""
        roots: dict[Function, list[Function]] = {}
        for root in self._module.definitions:
            # Another unit may also get a local function's address, as OpenMP's runtime does.
            if root.is_kernel or (self._is_library and known_calls(root) is None):
                for function in reached_from(root):
                    roots.setdefault(function, []).append(root)
        return roots

    @cached_property
    def _footprints(self) -> set[Footprint]:
        return {footprint(at) for function in self._roots for at in function.instructions()}

    def _versions(self, symbol: str) -> list[Function]:
        return [each for each in self._roots if original_symbol(each.symbol) == symbol]

    def _shows(self, symbol: str, figure: Callable[[Kernel], int]) -> bool:
        """An exported function has no figures, and may cost its callers anything."""
        roots = [root.symbol for each in self._versions(symbol) for root in self._roots[each]]
        return any(root not in self._figures or figure(self._figures[root]) for root in roots)

    def has_stack(self, symbol: str, _: Footprint | None) -> bool:
        return self._shows(symbol, lambda kernel: kernel.local_bytes)

    def has_generic_accesses(self, symbol: str, _: Footprint | None) -> bool:
        return self._shows(symbol, lambda kernel: kernel.generic_accesses)

    def is_called(self, symbol: str, _: Footprint | None) -> bool:
        return any(r is not each for each in self._versions(symbol) for r in self._roots[each])

    def copies_arguments(self, symbol: str, subject: Footprint | None) -> bool:
        """The remark is at a call that copies, or else in the callee."""
        for function in self._versions(symbol):
            is_callee = not function.is_kernel and any(a.byval_type for a in function.arguments)
            if is_callee and self.is_called(symbol, subject):
                return True
            calls = (at for at in function.instructions() if isinstance(at, Call))
            if any("byval" in each for call in calls for each in call.argument_attributes):
                return True
        return False

    def has_instruction(self, _: str, subject: Footprint | None) -> bool:
        return subject in self._footprints


_EVIDENCE: dict[RemarkId, Callable[[_FinalCode, str, Footprint | None], bool]] = {
    RemarkId.PARAM_COPIED: _FinalCode.has_stack,
    RemarkId.PARAM_NOT_LOWERED: _FinalCode.has_stack,
    RemarkId.COPY_KEPT: _FinalCode.has_stack,
    RemarkId.AGGREGATE_KEPT: _FinalCode.has_stack,
    RemarkId.BYVAL_KEPT: _FinalCode.copies_arguments,
    RemarkId.PARAM_ALIGN_KEPT: _FinalCode.is_called,
    RemarkId.PARAM_ADDRESS_KEPT: _FinalCode.is_called,
    RemarkId.NOT_SPECIALIZED: _FinalCode.has_generic_accesses,
    RemarkId.HEAP_KEPT: _FinalCode.has_instruction,
    RemarkId.OMP112: _FinalCode.has_instruction,
    RemarkId.OMP113: _FinalCode.has_instruction,
    RemarkId.BYTE_LOOP_KEPT: _FinalCode.has_instruction,
    RemarkId.DIVISION_KEPT: _FinalCode.has_instruction,
}
# These block a proof, and only a trial shows whether the proof would have gained anything.
_UNPROVED = (RemarkId.NOT_INTERNALIZED, RemarkId.LOAD_NOT_INVARIANT, RemarkId.LOAD_CLOBBERED)
