"""A user's function from another file. It may start a region, which no simulation can show."""

import re

_NAME = "@omp_elsewhere"
_USES_RUNTIME_WORKERS = re.compile(r"%Configuration \{ i8 1,")


def call(w):
    w.unit.declare(f"declare void {_NAME}(i32)")
    w.add(f"call void {_NAME}(i32 {w.number()})")


def lost_workers(_, result):
    has_own_workers = "@__kmpc_kernel_parallel(" in result.ir
    if _NAME in result.ir and not (has_own_workers or _USES_RUNTIME_WORKERS.search(result.ir)):
        return f"{_NAME} may start a region, and no state machine is left to run it."
    return None
