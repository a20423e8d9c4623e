"""Give a callee that is not inlined a clone for each set of address spaces that it is called with.

Before:  call @fetch(ptr %global)            After:  call @fetch(ptr %global)
         call @fetch(ptr %shared)                    call @fetch.local(ptr %shared)

A *signature* is the space of each pointer argument, where that is proved. Once all calls of a
function are in sight and agree, `promote-pointers` can rewrite its accesses. An exported function
stays as it is for other modules. Each round goes one call deeper.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from warpopt.analysis.calls import called_from
from warpopt.analysis.effects import exact_callee
from warpopt.analysis.spaces import Spaces
from warpopt.ir import PTR, Call, Function, Module, clone_function
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.fixes import is_users
from warpopt.passes.internalize import internalization_obstacle
from warpopt.remarks import RemarkId
from warpopt.targets import Space

Signature = tuple[int | None, ...]
_MAX_ROUNDS = 8


@dataclass(frozen=True)
class SpecializeCallees(ModulePass):
    """Clone callees by the address spaces of their arguments."""

    name = "specialize-callees"

    max_size: int = 2000  # The most instructions to add for one function, in all its clones.

    def run(self, module: Module, context: Context) -> None:
        specializer = _Specializer(module, context, self.max_size)
        for _ in range(_MAX_ROUNDS):
            if not specializer.run_round():
                break
        originals = [function for function in specializer.added if function.is_local]
        while unused := [f for f in originals if set(f.users) <= set(f.instructions())]:
            for function in unused:
                originals.remove(function)
                module.erase(function)


class _Specializer:
    def __init__(self, module: Module, context: Context, max_size: int) -> None:
        self.module, self.context, self.max_size = module, context, max_size
        self.added = Counter[Function]()  # Instructions, by original.
        self._recursive = context.analyses.call_graph.recursive
        self._originals: dict[Function, Function] = {}
        self._versions: dict[tuple[Function, Signature], Function] = {}

    def run_round(self) -> bool:
        spaces = self.context.analyses.spaces
        wanted = self._wanted(spaces)
        moves: list[tuple[Call, Function]] = []
        for callee, groups in wanted.items():
            # The original stays with unknown callers or, if it has none, with the first group.
            first = 0 if spaces.is_open(callee) else 1
            for signature, calls in list(groups.items())[first:]:
                # A caller that is about to be split does not know its own arguments yet.
                ready = [c for c in calls if c.function is callee or c.function not in wanted]
                if ready and (version := self._version(callee, signature)):
                    moves += ((call, version) for call in ready if call.callee is not version)
        for call, version in moves:
            call.set_operand(len(call.operands) - 1, version)
        return bool(moves)

    def _wanted(self, spaces: Spaces) -> dict[Function, dict[Signature, list[Call]]]:
        """The callees whose calls disagree, and that lead to a generic access."""
        wanted = {}
        for callee in self.module.definitions:
            if not callee.is_kernel and spaces.launches_of(callee):
                groups = self._groups(callee, spaces)
                is_mixed = spaces.is_open(callee) or len(groups) > 1
                if is_mixed and groups and any(map(spaces.accesses, called_from([callee]))):
                    wanted[callee] = groups
        return wanted

    def _groups(self, callee: Function, spaces: Spaces) -> dict[Signature, list[Call]]:
        """The calls that only kernels lead to, by signature. The least known comes first."""
        groups: dict[Signature, list[Call]] = {}
        for call in filter(exact_callee, callee.calls()):
            caller = call.function
            if spaces.launches_of(caller) and not spaces.is_open(caller):
                pointers = [
                    actual
                    for argument, actual in zip(callee.arguments, call.arguments, strict=False)
                    if argument.type == PTR and not argument.byval_type
                ]
                signature = tuple(spaces.of(pointer, caller) for pointer in pointers)
                groups.setdefault(signature, []).append(call)
        return dict(sorted(groups.items(), key=lambda group: -group[0].count(None)))

    def _version(self, callee: Function, signature: Signature) -> Function | None:
        original = self._originals.get(callee, callee)
        if (original, signature) not in self._versions:
            size, remarks = len(original.instructions()), self.context.remarks
            listed = ", ".join(
                Space(space).name.lower() if space else "generic" for space in signature
            )
            reason = internalization_obstacle(original)
            if self.added[original] + size > self.max_size:
                reason = reason or f"its clones would exceed {self.max_size} instructions"
            if original in self._recursive and may_hold(original, " = alloca "):
                reason = reason or "it is recursive, and each version would add its stack frame"
            if reason:
                message = f"Has no clone for pointers that are ({listed}), because {reason}."
                kind = "template" if original.is_local else "`static` template"
                fix = f"Make it a {kind} with one instance for each kind of memory."
                remarks.missed(
                    RemarkId.NOT_SPECIALIZED, original, message, fix if is_users(original) else None
                )
                return None
            remarks.passed(
                RemarkId.SPECIALIZED, original, f"Cloned for pointers that are ({listed})."
            )
            clone = clone_function(original, f"{original.name}.local")
            self.added[original] += size
            self._originals[clone], self._versions[original, signature] = original, clone
        return self._versions[original, signature]
