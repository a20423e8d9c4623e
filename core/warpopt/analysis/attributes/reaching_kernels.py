"""The OpenMP kernels that a function can run in, and how many parallel regions deep."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from warpopt.analysis.effects import exact_callee
from warpopt.analysis.openmp import ParallelRegion, omp_kernel
from warpopt.analysis.solver import Attribute
from warpopt.ir import Function, Instruction

NESTED = 2  # Or deeper.


class Setting(NamedTuple):
    kernel: Function
    depth: int

    @property
    def is_generic(self) -> bool:
        kernel = omp_kernel(self.kernel)
        return kernel is None or kernel.is_generic


Settings = frozenset[Setting] | None
"""None if unknown code may lead to the function."""


class ReachingKernels(Attribute[Function, Settings]):
    best, worst = frozenset(), None

    def update(self) -> Settings:
        found = self.state or frozenset()
        for settings in self._sets():
            if settings is None:
                return None
            found |= settings
        return found

    def _sets(self) -> Iterator[Settings]:
        function = self.position
        if function.is_kernel or not function.is_local:
            yield frozenset([Setting(function, 0)]) if omp_kernel(function) else None
            return
        for user, position in function.uses:
            outer = (
                self.ask(ReachingKernels, user.function) if isinstance(user, Instruction) else None
            )
            is_region = ParallelRegion.of(user) and position in (
                ParallelRegion.BODY,
                ParallelRegion.WRAPPER,
            )
            if outer is not None and is_region:
                yield frozenset(
                    Setting(kernel, min(depth + 1, NESTED))
                    for kernel, depth in outer
                    if position == ParallelRegion.BODY or depth == 0
                )
            else:
                is_call = isinstance(user, Instruction) and position == len(user.operands) - 1
                yield (
                    outer
                    if is_call and isinstance(user, Instruction) and exact_callee(user)
                    else None
                )
