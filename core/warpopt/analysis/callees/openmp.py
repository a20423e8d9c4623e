"""The functions of OpenMP's device runtime, from LLVM 19 to 22.

A function is known by its exact name and its number of arguments. Any other may do anything, even
if it is named like these.
"""

from __future__ import annotations

from enum import Flag, auto
from typing import NamedTuple

from warpopt.analysis.runtime import runtime_calls, runtime_name
from warpopt.ir import Call, Module, Value

INIT, DEINIT = "__kmpc_target_init", "__kmpc_target_deinit"
THREAD_ID = "__kmpc_get_hardware_thread_id_in_block"
ALIGNED_BARRIER = "__kmpc_barrier_simple_spmd"
MAX_SLOTS = 64
"""The runtime traps if it is to call a region's body with more. A wrapper can fetch any number."""


class OmpTrait(Flag):
    NONE = 0

    # What a pass may rely on.
    QUIET = auto()  # It touches none of the program's memory, and orders none.
    STABLE = auto()  # It has no effect, and one answer throughout a call of its caller.
    REPEATABLE = auto()  # Outside a region, all threads may call it for one, with the same result.
    GUARDABLE = auto()  # Outside a region, thread 0 may call it for the main thread.
    SETS_BOUNDS = auto()  # It reads and writes a loop's bounds, and keeps no address.
    BARRIER = auto()  # In SPMD mode it is one barrier for the whole block, at any level.
    ALIGNED = auto()  # All threads must reach it at the same call.
    REGION = auto()  # It has the arguments that `ParallelRegion` describes.

    # What a pass must allow for.
    MEETS = auto()  # It may wait for other threads.
    FORKS = auto()  # It may start a parallel region.
    SERIALIZES = auto()  # Once it is called in a region, the team's later ones may run serially.
    ASKS_IF_ACTIVE = auto()  # It calls a region of one thread active, but only in SPMD mode.
    HIDES_LEVEL = auto()  # With it, the calls no longer show how deep in regions code runs.

    UNKNOWN_CODE = MEETS | FORKS | SERIALIZES | ASKS_IF_ACTIVE


class Entry(NamedTuple):
    traits: OmpTrait = OmpTrait.NONE
    callbacks: tuple[int, ...] = ()  # The arguments that it calls, at its caller's level.


def _named(entry: Entry | OmpTrait, **arities: int) -> dict[tuple[str, int], Entry]:
    return dict.fromkeys(arities.items(), entry if isinstance(entry, Entry) else Entry(entry))


def _sized(entry: Entry | OmpTrait, **arities: int) -> dict[tuple[str, int], Entry]:
    """For each of the four types that a loop can count in."""
    sizes = ("4", "4u", "8", "8u")
    return _named(entry, **{f"{stem}_{size}": n for stem, n in arities.items() for size in sizes})


_QUERY = OmpTrait.QUIET | OmpTrait.STABLE | OmpTrait.REPEATABLE
_BARRIER = OmpTrait.BARRIER | OmpTrait.MEETS
_LOOP = Entry(callbacks=(1,))

_TABLE = {
    # Kernels and regions.
    **_named(OmpTrait.QUIET | OmpTrait.MEETS | OmpTrait.ALIGNED, __kmpc_target_init=2),
    **_named(OmpTrait.QUIET | OmpTrait.REPEATABLE, __kmpc_target_deinit=0),
    **_named(
        OmpTrait.REGION | OmpTrait.FORKS | OmpTrait.SERIALIZES,
        __kmpc_parallel_51=9,
        __kmpc_parallel_60=10,
    ),
    **_named(OmpTrait.UNKNOWN_CODE, __kmpc_parallel_spmd=5),
    **_named(OmpTrait.UNKNOWN_CODE | OmpTrait.HIDES_LEVEL, __kmpc_serialized_parallel=2),
    **_named(OmpTrait.HIDES_LEVEL, __kmpc_kernel_parallel=1),
    **_named(
        OmpTrait.NONE,
        __kmpc_kernel_end_parallel=0,
        __kmpc_push_num_teams=4,
        __kmpc_push_proc_bind=3,
        __kmpc_cancel=3,
        __kmpc_cancellationpoint=3,
    ),
    # Memory. The heap's section knows what the first two do to it.
    **_named(
        OmpTrait.NONE,
        __kmpc_alloc_shared=1,
        __kmpc_free_shared=2,
        __kmpc_begin_sharing_variables=2,
        __kmpc_end_sharing_variables=0,
        __kmpc_get_shared_variables=1,
        __kmpc_get_dynamic_shared=0,
        __kmpc_reduction_get_fixed_buffer=0,
        __llvm_omp_indirect_call_lookup=1,
        __llvm_omp_vprintf=3,
        llvm_omp_get_dynamic_shared=0,
        llvm_omp_target_dynamic_shared_alloc=0,
        omp_alloc=2,
        omp_free=2,
    ),
    # Queries.
    **_named(
        _QUERY,
        __kmpc_get_hardware_num_blocks=0,
        __kmpc_get_hardware_num_threads_in_block=0,
        __kmpc_get_warp_size=0,
        __kmpc_global_thread_num=1,
        __kmpc_is_spmd_exec_mode=0,
        __kmpc_parallel_level=2,
        omp_get_device_num=0,
        omp_get_level=0,
        omp_get_num_devices=0,
        omp_get_num_procs=0,
        omp_get_num_teams=0,
        omp_get_num_threads=0,
        omp_get_team_num=0,
        omp_get_thread_limit=0,
        omp_get_thread_num=0,
        omp_is_initial_device=0,
    ),
    **_named(_QUERY | OmpTrait.ASKS_IF_ACTIVE, omp_get_active_level=0, omp_in_parallel=0),
    **_named(
        OmpTrait.QUIET | OmpTrait.STABLE | OmpTrait.GUARDABLE,
        __kmpc_get_hardware_thread_id_in_block=0,
    ),
    **_named(OmpTrait.QUIET | OmpTrait.REPEATABLE, omp_get_max_threads=0),
    **_named(OmpTrait.GUARDABLE, omp_get_wtime=0),  # Not quiet: a barrier is part of what it times.
    **_named(
        OmpTrait.NONE,
        __kmpc_is_generic_main_thread_id=1,
        omp_get_ancestor_thread_num=1,
        omp_get_cancellation=0,
        omp_get_default_device=0,
        omp_get_dynamic=0,
        omp_get_initial_device=0,
        omp_get_max_active_levels=0,
        omp_get_max_task_priority=0,
        omp_get_nested=0,
        omp_get_num_places=0,
        omp_get_partition_num_places=0,
        omp_get_partition_place_nums=1,
        omp_get_place_num=0,
        omp_get_place_num_procs=1,
        omp_get_place_proc_ids=2,
        omp_get_proc_bind=0,
        omp_get_schedule=2,
        omp_get_team_size=1,
        omp_get_wtick=0,
        omp_in_final=0,
        ompx_block_dim=1,
        ompx_block_id=1,
        ompx_grid_dim=1,
        ompx_thread_id=1,
    ),
    # Control variables. The runtime ignores the last three.
    **_named(
        OmpTrait.SERIALIZES, omp_set_max_active_levels=1, omp_set_num_threads=1, omp_set_schedule=2
    ),
    **_named(OmpTrait.NONE, omp_set_default_device=1, omp_set_dynamic=1, omp_set_nested=1),
    # Loops. Those with a callback gained an argument after LLVM 19.
    **_sized(OmpTrait.SETS_BOUNDS, __kmpc_for_static_init=9, __kmpc_distribute_static_init=9),
    **_named(
        OmpTrait.QUIET | OmpTrait.REPEATABLE,
        __kmpc_for_static_fini=2,
        __kmpc_distribute_static_fini=2,
    ),
    **_sized(_LOOP, __kmpc_distribute_static_loop=5, __kmpc_for_static_loop=6),
    **_sized(_LOOP, __kmpc_distribute_static_loop=6, __kmpc_for_static_loop=7),
    **_sized(_LOOP, __kmpc_distribute_for_static_loop=7),
    **_sized(_LOOP, __kmpc_distribute_for_static_loop=8),
    **_sized(OmpTrait.MEETS, __kmpc_dispatch_init=7),
    **_sized(OmpTrait.NONE, __kmpc_dispatch_next=6, __kmpc_dispatch_fini=2),
    **_named(OmpTrait.NONE, __kmpc_dispatch_deinit=2, __kmpc_ordered=2, __kmpc_end_ordered=2),
    # Barriers, and the constructs that let one thread in.
    **_named(_BARRIER | OmpTrait.REPEATABLE, __kmpc_barrier=2),
    **_named(_BARRIER | OmpTrait.ALIGNED, __kmpc_barrier_simple_spmd=2),
    **_named(
        OmpTrait.MEETS,
        __kmpc_barrier_simple_generic=2,
        __kmpc_cancel_barrier=2,
        ompx_sync_block=1,
        ompx_sync_block_acq_rel=0,
        ompx_sync_block_divergent=1,
    ),
    **_named(OmpTrait.GUARDABLE, __kmpc_flush=1),
    **_named(
        OmpTrait.QUIET | OmpTrait.REPEATABLE,
        __kmpc_masked=3,
        __kmpc_end_masked=2,
        __kmpc_master=2,
        __kmpc_end_master=2,
        __kmpc_single=2,
        __kmpc_end_single=2,
    ),
    **_named(
        OmpTrait.NONE,
        __kmpc_critical=3,
        __kmpc_end_critical=3,
        omp_destroy_lock=1,
        omp_init_lock=1,
        omp_set_lock=1,
        omp_test_lock=1,
        omp_unset_lock=1,
    ),
    # Between the lanes of a warp, which do not wait for the block.
    **_named(
        OmpTrait.NONE,
        __kmpc_shuffle_int32=3,
        __kmpc_shuffle_int64=3,
        __kmpc_syncwarp=1,
        __kmpc_warp_active_thread_mask=0,
        ompx_ballot_sync=2,
        ompx_shfl_down_sync_d=4,
        ompx_shfl_down_sync_f=4,
        ompx_shfl_down_sync_i=4,
        ompx_shfl_down_sync_l=4,
    ),
    # Reductions. Their callbacks hold the user's combiner.
    **_named(Entry(OmpTrait.MEETS, (3, 4)), __kmpc_nvptx_parallel_reduce_nowait_v2=5),
    **_named(Entry(OmpTrait.MEETS, (5, 6, 7, 8, 9, 10)), __kmpc_nvptx_teams_reduce_nowait_v2=11),
    # Tasks, which run at once, in the thread that makes them.
    **_named(
        OmpTrait.UNKNOWN_CODE, __kmpc_omp_task=3, __kmpc_omp_task_with_deps=7, __kmpc_taskloop=11
    ),
    **_named(OmpTrait.SERIALIZES | OmpTrait.HIDES_LEVEL, __kmpc_omp_task_begin_if0=3),
    **_named(
        OmpTrait.NONE,
        __kmpc_omp_task_alloc=6,
        __kmpc_omp_task_complete_if0=3,
        __kmpc_omp_taskwait=2,
        __kmpc_omp_taskyield=3,
        __kmpc_omp_wait_deps=6,
        __kmpc_taskgroup=2,
        __kmpc_end_taskgroup=2,
    ),
}
_NAMES = frozenset(name for name, _ in _TABLE)


def is_runtime(name: str) -> bool:
    return name in _NAMES


def omp_entry(value: Value) -> Entry | None:
    """None unless it is a call of one of the runtime's functions."""
    if not isinstance(value, Call):
        return None
    return _TABLE.get((runtime_name(value), len(value.arguments)))


def has_omp_trait(value: Value, trait: OmpTrait) -> bool:
    entry = omp_entry(value)
    return entry is not None and trait in entry.traits


def omp_names(trait: OmpTrait) -> list[str]:
    return list(dict.fromkeys(name for (name, _), each in _TABLE.items() if trait in each.traits))


def omp_calls(module: Module, trait: OmpTrait) -> list[Call]:
    return [call for call in runtime_calls(module, *omp_names(trait)) if has_omp_trait(call, trait)]
