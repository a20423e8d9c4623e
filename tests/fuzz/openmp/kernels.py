"""Modules with one OpenMP offload kernel, generic or SPMD, that neither races nor faults."""

from tests.fuzz.openmp import elsewhere, regions, teams
from tests.fuzz.openmp.functions import Function, Place
from tests.fuzz.shapes import ROW, View
from tests.fuzz.statements import control, objects

_PRELUDE = """
%Configuration = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%Environment = type { %Configuration, ptr, ptr }
@ident = private unnamed_addr constant { i32, i32, i32, i32, ptr } zeroinitializer, align 8
declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare void @__kmpc_get_shared_variables(ptr)
declare noalias ptr @__kmpc_alloc_shared(i64) nosync nounwind allocsize(0)
declare void @__kmpc_free_shared(ptr allocptr captures(none), i64) nosync nounwind
declare void @__kmpc_barrier(ptr, i32) convergent nounwind
declare void @__kmpc_distribute_static_loop_4u(ptr, ptr, ptr, i32, i32, i8)
declare void @__kmpc_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i8)
declare i32 @omp_get_thread_num()
declare i32 @omp_get_team_num()
declare i32 @omp_get_num_threads()
declare i32 @omp_in_parallel()
declare i32 @omp_get_level()
declare i32 @omp_get_active_level()
!llvm.module.flags = !{!0, !1}
!0 = !{i32 7, !"openmp", i32 51}
!1 = !{i32 7, !"openmp-device", i32 51}
"""
_ANYWHERE = [objects.read, objects.write, objects.copy, teams.query, teams.query, control.branch]
_SEQUENTIAL = [*[regions.parallel] * 7, regions.call, regions.loop_callback]
_OUTER = [*[regions.parallel] * 2, teams.barrier, teams.read_neighbour, teams.meet_from_two_calls]
_OUTER += [teams.meet_from_two_calls, regions.call, regions.loop_callback]
_NESTED = [teams.barrier, teams.read_neighbour] * 2


# Each fact that an optimization rests on, with nothing else in the kernel to hold it back.
_PLOTS = [
    (regions.one_thread, teams.query),
    (regions.whole_team, teams.meet_from_two_calls),
]
_GENERIC_PLOTS = [
    *_PLOTS,
    (regions.many_captures,),
    (elsewhere.call,),
    (regions.whole_team, regions.nest_in_some, teams.barrier),
    (regions.loop_callback, regions.whole_team),
    (regions.call, regions.whole_team),
]


def _menu(place):
    if place.plot:
        return _ANYWHERE
    return _ANYWHERE + (_SEQUENTIAL, _OUTER, _NESTED)[place.level]


def _user_code(unit, is_generic, threads):
    random = unit.random
    plot = random.choice(_GENERIC_PLOTS if is_generic else _PLOTS) if random.random() < 0.7 else ()
    w = Function(unit, random.random(), _menu, Place(is_generic, plot=plot))
    first = w.value(f"mul i32 {w.value('call i32 @omp_get_team_num()')}, {threads}")
    rows = View(w.value(f"getelementptr {ROW}, ptr %out, i32 {first}"), ROW, True, True)
    if is_generic:
        w.fill_in(rows, 1, 4)
    else:  # All threads run this, and it is no more than the start of a region.
        w.row, w.numbers = rows, ["%n"]
        (plot[0] if plot else regions.parallel)(w)
        w.add("ret void")
    w.define("internal void @user_code(i32 %n, ptr %input, ptr %out) alwaysinline #0")


def write(unit):
    random, dialect = unit.random, unit.dialect
    is_generic, team_count = random.random() < 0.8, random.choice([1, 1, 1, 2])
    threads = dialect.warp * (random.choice([2, 2, 3]) if is_generic else 2)
    unit.declare(_PRELUDE)
    _user_code(unit, is_generic, threads)
    mode = "i8 1, i8 1, i8 1" if is_generic else "i8 0, i8 1, i8 2"
    limits = f"i32 1, i32 {threads}, i32 1, i32 {team_count}, i32 0, i32 0"
    unit.declare(f"""
@kernel_kernel_environment = weak_odr protected constant %Environment {{
  %Configuration {{ {mode}, {limits} }}, ptr @ident, ptr null }}
define weak_odr protected {dialect.kernel} void @kernel(
    ptr noalias %launch, i32 %n, ptr noalias %input, ptr noalias %out) #0 "kernel" {{
entry:
  %id = call i32 @__kmpc_target_init(ptr @kernel_kernel_environment, ptr %launch)
  %is_user = icmp eq i32 %id, -1
  br i1 %is_user, label %user, label %exit
user:
  call void @user_code(i32 %n, ptr %input, ptr %out)
  call void @__kmpc_target_deinit()
  ret void
exit:
  ret void
}}""")
