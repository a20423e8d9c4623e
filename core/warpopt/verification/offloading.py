"""How an OpenMP kernel is launched before and after a step, which may have changed its mode."""

from __future__ import annotations

from warpopt.ir import Module
from warpopt.simulator.builtins.openmp.environment import Environment
from warpopt.simulator.threads import Shape
from warpopt.targets import Target

# By seed, in turn: whole warps, and further threads. With less than a warp, a kernel that was born
# generic runs its regions on one thread, which is quick and still tries its sequential code.
_THREADS = ((1, 0), (0, 3), (0, 2), (1, 0), (2, 0), (0, 4))
_RECORDS = 2  # So that a third team must add to a record, as the 1025th does on a GPU.


def offload_shapes(
    module: Module, old: Environment, new: Environment | None, target: Target, seed: int
) -> tuple[Shape, Shape]:
    """Both have the same teams, and the same number of threads to offer a region."""
    warp = target.warp_size
    warps, more = _THREADS[seed % len(_THREADS)]
    if seed < 2 and "__kmpc_nvptx_parallel_reduce_nowait_v2" in module.globals:
        warps, more = (2, 0) if old.was_generic else (1, 2)  # Part of it runs only between warps.
    threads = warps * warp + more
    if old.max_threads > 0:
        threads = max(min(threads, old.max_threads - warp * old.was_generic), 1)

    teams = 1 if seed % 2 else _RECORDS + 1 if old.record_size else 2
    if old.max_teams:  # It is -1 if there is no `teams` construct.
        teams = max(min(teams, old.max_teams), 1)

    def shape(environment: Environment | None) -> Shape:
        main_warp = 0 if environment is None or environment.is_spmd else warp
        return Shape((teams, 1, 1), (threads + main_warp, 1, 1), reduction_records=_RECORDS)

    return shape(old), shape(new)
