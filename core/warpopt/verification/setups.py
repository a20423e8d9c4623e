"""How a function may be launched, judged by what it asks about its launch and promises of it."""

from __future__ import annotations

import math
import re

from warpopt.analysis.calls import reached_from
from warpopt.analysis.openmp import is_amenable
from warpopt.ir import Call, Function, InlineAsm, Value
from warpopt.simulator.inputs import LARGE_SEEDS, LONE_SEEDS
from warpopt.simulator.threads import Shape, Triple

# By seed, in turn. Most kernels take any size, and a small one is quick and stays in bounds.
_THREADS = (4, 2, 8, 3, 4, 32, 2, 8, 64, 4, 256, 2)
_LARGE_SIDE = 4
_THREAD_ID = re.compile(r"(?:sreg\.tid|%tid|workitem\.id)\.([xyz])|laneid|lanemask|mbcnt")
_TEAM_ID = re.compile(r"(?:sreg\.ctaid|%ctaid|workgroup\.id)\.([xyz])")


class Setup:
    def __init__(self, entry: Function) -> None:
        functions = reached_from(entry)
        instructions = [i for function in functions for i in function.instructions()]
        callees = " ".join({_name(i.callee) for i in instructions if isinstance(i, Call)})
        self._thread_axes = {axis or "x" for axis in _THREAD_ID.findall(callees)}
        self._team_axes = {axis or "x" for axis in _TEAM_ID.findall(callees)}
        self._required, self._allowed = _block_sizes(entry)
        self.may_repeat_calls = any(isinstance(i, Call) and is_amenable(i) for i in instructions)
        # A helper's `restrict` says that some inputs do not overlap, but not which.
        self.may_alias = not any("alias.scope" in i.metadata for i in instructions) and not any(
            "noalias" in a.attributes and "sret" not in a.attributes
            for function in functions[1:]
            for a in function.arguments
        )

    def shape(self, seed: int) -> Shape:
        """Threads that cannot tell each other apart would only race, so an axis that the code
        does not ask about has just one."""
        if seed in LONE_SEEDS:
            return Shape((1, 1, 1), self._required or (self._allowed[0], 1, 1))
        x, y, z = (2 if axis in self._thread_axes else 1 for axis in "xyz")
        if "x" in self._thread_axes:
            x = _THREADS[seed % len(_THREADS)] // (y * z) or 1
        if seed in LARGE_SEEDS:
            x, y, z = (_LARGE_SIDE if axis in self._thread_axes else 1 for axis in "xyz")
        block = (x, y, z)
        if math.prod(block) not in self._allowed:
            block = (min(max(x * y * z, self._allowed[0]), self._allowed[-1]), 1, 1)
        axes = sorted(self._team_axes)
        wide = axes[seed // 2 % len(axes)] if axes and seed % 2 == 0 else None
        x, y, z = (2 if axis == wide else 1 for axis in "xyz")
        if seed in LARGE_SEEDS:
            lone = self._team_axes - self._thread_axes
            x, y, z = (_LARGE_SIDE if axis in lone else 1 for axis in "xyz")
        return Shape((x, y, z), self._required or block)


def _name(callee: Value) -> str:
    return callee.text if isinstance(callee, InlineAsm) else callee.name


def _block_sizes(entry: Function) -> tuple[Triple | None, range]:
    """The block that a kernel requires, if any, and the numbers of threads that it allows."""

    def numbers(text: str | None) -> list[int]:
        return [min(max(int(n), 1), 1024) for n in re.findall(r"\b\d{1,9}\b", text or "")]

    required = numbers(entry.attributes.get('"nvvm.reqntid"'))
    if node := entry.metadata.get("reqd_work_group_size"):
        required = numbers(" ".join(entry.module.metadata.node(node).elements))
    x, y, z, *_ = (*required, 1, 1, 1)
    bounds = sorted(numbers(entry.attributes.get('"amdgpu-flat-work-group-size"')))
    bounds = bounds or [1, math.prod(numbers(entry.attributes.get('"nvvm.maxntid"')) or [1024])]
    return (x, y, z) if required and x * y * z <= 1024 else None, range(bounds[0], bounds[-1] + 1)
