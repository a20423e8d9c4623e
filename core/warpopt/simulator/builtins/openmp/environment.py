"""The kernel environment: what the compiler tells the runtime and the host about one kernel."""

from __future__ import annotations

import struct
from typing import NamedTuple

from warpopt.analysis.addresses import decompose
from warpopt.analysis.calls import reached_from
from warpopt.ir import Call, Function, Variable
from warpopt.simulator.image import Image
from warpopt.simulator.stops import StopError

LAYOUT = struct.Struct("<??Bx6i")
GENERIC, SPMD, SPMDIZED = 1, 2, 3


class Environment(NamedTuple):
    has_worker_loop: bool  # Whether the runtime's own is used.
    may_nest: bool
    mode: int
    min_threads: int
    max_threads: int
    min_teams: int
    max_teams: int
    record_size: int  # Of a teams reduction.
    records: int

    @property
    def is_spmd(self) -> bool:
        return bool(self.mode & SPMD)

    @property
    def was_generic(self) -> bool:
        return bool(self.mode & GENERIC)


def kernel_start(function: Function) -> Call | None:
    """The call that starts the runtime, if this is a kernel that has one."""
    if not function.is_kernel or "__kmpc_target_init" not in function.module.globals:
        return None
    calls = (i for f in reached_from(function) for i in f.instructions() if isinstance(i, Call))
    return next((call for call in calls if call.callee.name == "__kmpc_target_init"), None)


def environment_of(image: Image, kernel: str) -> Environment | None:
    """What the host reads before it launches a kernel."""
    start = kernel_start(image.module.function(kernel))
    if start is None or not start.arguments:
        return None
    variable = decompose(start.arguments[0], image.layout).base
    try:
        source = image.initial_bytes(variable) if isinstance(variable, Variable) else None
    except StopError:  # The launch will stop there too, and say why.
        return None
    if source is None:
        return None
    return Environment(*LAYOUT.unpack(bytes(source.decided.get(n, 0) for n in range(LAYOUT.size))))
