"""The OpenMP runtime's behaviour, in each mode and on both targets."""

from functools import partial
from pathlib import Path

import numpy as np
import pytest

from tests.simulator.harness import ints, target
from tests.simulator.openmp import ARCHS, configured, device_ir, edited, launch, spmdized
from warpopt.simulator import FaultError, Order, UnmodelledError

SOURCE = Path(__file__).with_name("openmp_kernels.c").read_text()
BOTH_MODES = pytest.mark.parametrize("mode", [1, 3])


@pytest.fixture(params=ARCHS)
def arch(request):
    return request.param


@pytest.fixture
def warp(arch):
    return target(arch).warp_size


@pytest.fixture
def run(arch):
    """Launches a kernel, and returns what it wrote to `out`."""

    def run(name, threads, size=0, mode=None, edit=str, **arguments):
        text, out = edit(device_ir(SOURCE, arch)), ints(size or 1)
        text = spmdized(text, name) if mode == 3 else text
        launch(text, arch, name, threads, **{"out": out} | arguments)
        return list(out)

    return run


def answers(threads, level=1, is_active=1):
    return [n for thread in range(threads) for n in (level, is_active, thread, threads, level)]


@BOTH_MODES
def test_outside_a_region_every_thread_is_alone(run, warp, mode):
    assert run("outside", warp, 5, mode) == answers(1, level=0, is_active=0)


@BOTH_MODES
@pytest.mark.parametrize(("warps", "more", "given"), [(1, 0, 1), (1, 5, 1), (3, 0, 2), (0, 0, 2)])
def test_a_region_has_whole_warps(run, warp, mode, warps, more, given):
    out = run("inside", 2 * warp, 5 * given * warp, mode, wanted=warps * warp + more, condition=1)
    assert out == answers(given * warp)


@BOTH_MODES
@pytest.mark.parametrize(("wanted", "condition"), [(31, 1), (64, 0)])
def test_a_region_of_one_thread_is_not_active(run, warp, mode, wanted, condition):
    out = run("inside", warp, 5, mode, wanted=wanted, condition=condition)
    assert out == answers(1, is_active=0)


@BOTH_MODES
def test_a_region_that_asks_for_one_thread_is_active_in_spmd_mode_alone(run, warp, mode):
    assert run("inside", warp, 5, mode, wanted=1, condition=1) == answers(1, is_active=mode == 3)


def test_only_a_wrapper_takes_over_64_captures(run, warp):
    assert run("full", warp, mode=3) == [63]
    assert run("overfull", warp) == [64]
    for threads, mode in ((warp, 3), (1, 1)):
        with pytest.raises(FaultError, match="64 values at most"):
            run("overfull", threads, mode=mode)


def test_a_kernel_born_spmd_takes_any_number_of_threads(run):
    assert run("born", 7, 5 * 5) == answers(5)


def test_clang_19_s_entry_point_is_the_same(run, warp):
    def older(text):
        return edited(text, r"_parallel_60(\(.*), i32( 0)?\)", r"_parallel_51\1)")

    assert run("inside", warp, 5 * warp, edit=older, wanted=warp, condition=1) == answers(warp)


@BOTH_MODES
def test_a_nested_region_is_serialized_and_so_are_all_after_it(run, warp, mode):
    nested, later = [*answers(1, level=2), 3, warp], answers(1, is_active=0)
    assert run("nested", warp, 12, mode) == nested + later


@BOTH_MODES
def test_a_nested_region_must_be_announced(run, warp, mode):
    with pytest.raises(FaultError, match="promises none"):
        run("nested", warp, 12, mode, edit=partial(configured, name="nested", nests=0))


def test_the_main_thread_leads_the_last_warp(run, warp):
    assert run("hardware", warp, 7, teams=3) == [0, 1, warp, 2 * warp, warp, warp, 3]
    assert run("hardware", warp, 7, mode=3, teams=3) == [1, 0, 0, warp, warp, warp, 3]


@pytest.mark.parametrize(
    ("name", "owners"),
    [
        ("even", "0000111222"),
        ("pairs", "0011220011"),
        ("marked", "0001112220"),
        ("vectors", "0000111122"),
        ("shares", "0000111222"),
        ("chunks", "0011220011"),
    ],
)
def test_a_static_loop_is_shared_out(run, name, owners):
    teams, kept = 3 if name in ("shares", "chunks") else 1, ints(1)
    assert run(name, 3, 10, teams=teams, n=10, last=kept) == [int(owner) for owner in owners]
    assert kept[0] == 9


def test_a_dynamic_loop_is_not_modelled(run):
    with pytest.raises(UnmodelledError, match="__kmpc_dispatch_init"):
        run("dynamic", 3, 10, n=10, last=ints(1))


@BOTH_MODES
@pytest.mark.parametrize("order", [Order.FORWARD, Order.BACKWARD])
def test_a_barrier_orders_a_region(run, warp, mode, order):
    out = run("exchange", warp, 2 * warp, mode, order=order, wanted=warp)
    assert out == [*range(warp), *reversed(range(warp))]


def test_only_a_generic_barrier_leaves_out_idle_threads(run, warp):
    assert run("exchange", 2 * warp, 2 * warp, wanted=warp)[warp] == warp - 1
    with pytest.raises(FaultError, match="not all reach"):
        run("exchange", 2 * warp, 2 * warp, mode=3, wanted=warp)


def test_only_a_generic_barrier_knows_of_nesting(run, warp):
    assert run("nested_barrier", warp) == [1]
    with pytest.raises(FaultError, match="not all reach"):
        run("nested_barrier", warp, mode=3)


@pytest.mark.parametrize("order", [Order.FORWARD, Order.BACKWARD])
def test_threads_may_reach_a_barrier_from_two_calls(run, warp, order):
    assert run("two_calls", 2 * warp, 2, order=order) == [5, 5]


@pytest.mark.parametrize(
    ("which", "counts"), [(0, [1, 1, 1, 1, 1, 0]), (1, [2, 2, 2, 2, 2, 0]), (2, [1, 1, 1, 1, 0, 0])]
)
def test_the_runtime_calls_a_loop_s_body(run, warp, which, counts):
    assert run("called_back", warp, 6, teams=2, which=which) == counts


def test_an_aligned_barrier_is_one_instruction(run):
    with pytest.raises(FaultError, match="not all reach"):
        run("parted", 2)


@pytest.mark.parametrize("order", Order)
def test_master_masked_single_and_critical(run, order):
    assert run("chosen", 4, 4, order=order) == [1, 3, 1, 10]


def test_a_float_reduction_has_the_same_bits_in_both_modes(run, warp):
    values = np.random.default_rng(0).random(2 * warp, np.float32)
    lanes = values.reshape(2, warp)
    while lanes.shape[1] > 1:
        lanes = np.add(*np.hsplit(lanes, 2))
    for mode, order in ((1, Order.FORWARD), (3, Order.BACKWARD)):
        out = np.zeros(1, np.float32)
        run("summed", 2 * warp, mode=mode, order=order, out=out, **{"in": values})
        assert out[0] == lanes.sum()


@BOTH_MODES
@pytest.mark.parametrize("records", [1024, 2])
def test_a_teams_reduction_counts_each_team_once(run, mode, records):
    def edit(text):
        return edited(text, r"(teams_reduce_nowait_v2\(.*) i32 1024", rf"\1 i32 {records}")

    values, total = np.array([1, 2, 4, 8, 16], np.int32), np.array([32], np.int32)
    options = {"teams": 5, "order": Order.BACKWARD, "in": values}
    run("totalled", 2, mode=mode, edit=edit, sum=total, **options)
    assert total[0] == 63


@pytest.mark.parametrize(("which", "size", "fault"), [(0, 4, "last block"), (1, 40, "wrong size")])
def test_shared_blocks_form_a_stack(which, size, fault, arch):
    with pytest.raises(FaultError, match=fault):
        launch(device_ir(SOURCE, arch), arch, "freed", 1, which=which, size=size)
