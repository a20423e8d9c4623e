"""What a program may ask about its threads, its teams and its mode."""

from __future__ import annotations

from warpopt.simulator.builtins.openmp.state import team_state, warp_size
from warpopt.simulator.builtins.table import Invocation, Table
from warpopt.simulator.encoding import signed

TABLE = Table()
_NO_SUCH_LEVEL = 0xFFFF_FFFF


@TABLE("__kmpc_get_hardware_thread_id_in_block")
def _hardware_thread(it: Invocation) -> int:
    return it.thread.position[0]


@TABLE("__kmpc_get_hardware_num_threads_in_block")
def _hardware_threads(it: Invocation) -> int:
    return it.frame.launch.shape.block[0]


TABLE("__kmpc_get_warp_size")(warp_size)


@TABLE("omp_get_team_num")
def _team(it: Invocation) -> int:
    return it.thread.team.position[0]


@TABLE("omp_get_num_teams|__kmpc_get_hardware_num_blocks")
def _teams(it: Invocation) -> int:
    return it.frame.launch.shape.grid[0]


@TABLE("__kmpc_is_spmd_exec_mode")
def _is_spmd(it: Invocation) -> int:
    return int(team_state(it).environment.is_spmd)


@TABLE("__kmpc_is_generic_main_thread_id")
def _is_generic_main(it: Invocation) -> int:
    state = team_state(it)
    return int(not state.environment.is_spmd and it.arguments[0] == state.main.number)


@TABLE("omp_get_level|__kmpc_parallel_level")
def _level(it: Invocation) -> int:
    return team_state(it).level(it.thread)


@TABLE("omp_in_parallel|omp_get_active_level")
def _is_active(it: Invocation) -> int:
    return int(team_state(it).is_active)


@TABLE("omp_get_thread_num|__kmpc_global_thread_num")
def _thread(it: Invocation) -> int:
    return team_state(it).number(it.thread)


@TABLE("omp_get_num_threads")
def _threads(it: Invocation) -> int:
    return len(team_state(it).peers(it.thread))


@TABLE("omp_get_(max_threads|thread_limit)")
def _capacity(it: Invocation) -> int:
    return team_state(it).capacity


@TABLE("omp_get_(ancestor_thread_num|team_size)")
def _at_level(it: Invocation) -> int:
    state, level, is_size = team_state(it), signed(it.arguments[0], 32), it.name.endswith("size")
    if not 0 <= level <= state.level(it.thread):
        return _NO_SUCH_LEVEL
    if level == 1 and state.region and state.is_active:
        return len(state.region.threads) if is_size else it.thread.number
    return int(is_size)


@TABLE("omp_is_initial_device|omp_get_(dynamic|nested|cancellation|proc_bind|num_places|place_num)")
def _zero(_: Invocation) -> int:
    return 0


@TABLE("omp_get_max_active_levels")
def _one(_: Invocation) -> int:
    return 1
