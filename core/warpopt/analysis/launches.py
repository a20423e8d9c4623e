"""Which kernels are analysed alone, and which together.

A kernel is analysed with all that it calls, so a shared callee is walked once for each of its
kernels. That is precise, but quadratic if many kernels share much code. So repeated walks have a
budget. Once it is spent, the remaining kernels that make calls are *pooled*: one answer holds for
them all. It still has the address spaces on which they agree, but cannot tell buffers apart.
"""

from __future__ import annotations

from collections.abc import Sequence

from warpopt.analysis.calls import called_from, exact_callees
from warpopt.ir import Function, Module

_FREE_REVISITS = 10_000  # Instructions.
_REVISITS_PER_INSTRUCTION = 4  # What each instruction adds to the budget, when first walked.


class Launch:
    """A run of any one of some kernels."""

    def __init__(self, kernels: Sequence[Function]) -> None:
        self.kernels = kernels
        self.functions = called_from(kernels)

    @property
    def is_pooled(self) -> bool:
        return len(self.kernels) > 1


def launches(module: Module) -> list[Launch]:
    """Each kernel is in just one."""
    found, pooled = [], []
    budget, seen = _FREE_REVISITS, set[Function]()
    for kernel in module.kernels:
        if budget < 0 and exact_callees(kernel):
            pooled.append(kernel)
            continue
        found.append(launch := Launch([kernel]))
        for function in launch.functions:
            size = len(function.instructions())
            budget += -size if function in seen else _REVISITS_PER_INSTRUCTION * size
        seen.update(launch.functions)
    return [*found, Launch(pooled)] if pooled else found
