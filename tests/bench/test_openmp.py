import pytest

from bench import offload, openmp, tools
from bench.openmp import Counts, Pair
from bench.programs import corpus
from tests.support import need, need_program
from tests.test_openmp_link import need_openmp_toolchain
from warpopt.targets.nvptx import toolkit

PROGRAMS = {program.name: program for program in corpus()}


def test_only_definitions_and_calls_count():
    ir = """
@tile = internal unnamed_addr addrspace(3) global [8 x i8] poison
@dynamic = external addrspace(3) global [0 x i8]
@plain = global ptr addrspace(3) @tile
@a_kernel_environment = weak_odr constant %E { %C { i8 1, i8 1, i8 1, i32 1 }, ptr null }
@b_kernel_environment = weak_odr constant %E { %C { i8 0, i8 1, i8 3, i32 1 }, ptr null }
declare ptr @__kmpc_alloc_shared(i64)
declare void @__kmpc_barrier(ptr, i32)
define void @f() {
  %x = tail call align 16 dereferenceable(4) ptr @__kmpc_alloc_shared(i64 4)
  call void @__kmpc_barrier(ptr null, i32 0)
  tail call void @__kmpc_barrier_simple_spmd(ptr null, i32 0)
  call void @g(ptr @__kmpc_barrier)
  ret void
}"""
    assert openmp.count(ir) == Counts(1, 1, 1, 2)


@pytest.mark.parametrize(
    ("ours", "met"),
    [
        (Counts(2, 1, 1, 9), [True, True, True]),
        (Counts(3, 1, 1, 0), [False, True, True]),
        (Counts(0, 2, 1, 0), [True, False, True]),
        (Counts(0, 1, 2, 0), [True, True, False]),
    ],
)
def test_a_gain_elsewhere_hides_no_loss(ours, met):
    pairs = {"a": Pair(Counts(4, 1, 1, 0), ours), "b": Pair(Counts(0, 5, 5, 0), Counts(0, 0, 0, 0))}
    assert [verdict.is_met for verdict in openmp.verdicts(pairs)] == met


def test_the_corpus_meets_the_targets():
    need_program("opt-22")
    pairs = {name: openmp.compare(p) for name, p in PROGRAMS.items() if p.folder == "openmp"}
    assert [verdict for verdict in openmp.verdicts(pairs) if not verdict.is_met] == []


def test_each_build_is_linked_and_measured():
    need_openmp_toolchain()
    need(toolkit.find_program("nvdisasm"), "nvdisasm (the `bench` extra)")
    builds = openmp.link(PROGRAMS["openmp/tiled-product"])
    assert [build.modes for build in builds] == ["3", "3", "3"]
    assert all(build.registers > 0 and build.barriers >= 2 for build in builds)
    assert all(build.shared >= 2 * 8 * 8 * 4 for build in builds)  # The two tiles.


def test_a_missing_runtime_says_where_to_look(monkeypatch, tmp_path):
    monkeypatch.setattr(offload, "LIBOMP_19", tmp_path)
    with pytest.raises(tools.MissingProgramError, match=r"docs/openmp\.md"):
        offload.runtime_19("sm_90")


def test_a_program_without_an_image_is_refused():
    with pytest.raises(tools.BenchError, match="no image"):
        offload.kernel_modes(b"\x7fELF\x02\x01\x01" + bytes(57))
