import pytest

from tests.support import model, need_libdevice
from warpopt.analysis.callees import Trait, traits_of
from warpopt.analysis.effects import ANYTHING, NOTHING, Sync, effects_of, is_pure


def call(line, declarations="", arch="sm_90"):
    text = f"{declarations}\ndefine void @f(ptr %p, i32 %n, i64 %a) {{\n{line}\nret void\n}}"
    return model(text, arch).function("f").entry.first


def asm(template, arch="sm_90", constraints="=r,r,l"):
    return call(
        f'call i32 asm "{template}", "{constraints}"(i32 %n, i64 %a) memory(none)', arch=arch
    )


@pytest.mark.parametrize(
    ("template", "traits"),
    [
        ("", Trait.NONE),
        (
            "{ .reg .b32 t; .reg .pred p; setp.eq.u32 p, $1, 0x1F; @p mov.b32 t, 0f3F800000; }",
            Trait.NONE,
        ),
        ("mov.u32 $0, %tid.x;", Trait.PER_THREAD),
        ("shfl.sync.idx.b32 $0, $1, 0, 31, -1;", Trait.CROSS_LANE | Trait.ANY_CALL_SITE),
        ("ld.global.nc.u32 $0, [$2];", Trait.LOADS),
        ("ld.acquire.gpu.u32 $0, [$2];", Trait.LOADS | Trait.FENCE),
        ("cvta.shared.u64 $2, $2;", Trait.CONVERTS_ADDRESS),
    ],
)
def test_ptx_is_judged_by_its_text(template, traits):
    assert traits_of(asm(template)) == traits


@pytest.mark.parametrize(
    "template",
    [
        "atom.add.u32 $0, [$2], $1;",
        "add.u32 $0, $1, 1; st.u32 [$2], $0;",
        "mov.u32 $0, tile;",  # A variable's address.
        "mov.u32 $0, %r7;",  # One of LLVM's registers.
        ".reg .b32 kept; mov.b32 kept, $1;",  # Later asm could read it.
        "bar.sync 0;",
        "frobnicate.u32 $0, $1;",
        "add.u32 $0, $1",
    ],
)
def test_other_ptx_may_do_anything_whatever_its_attributes(template):
    assert effects_of(asm(template)) == ANYTHING
    assert not is_pure(asm(template))


def test_a_builtin_of_nvcc_is_not_taken_for_math():
    need_libdevice()
    declaration = "declare void @__nv_cluster_barrier_wait_impl() convergent"
    assert traits_of(call("call void @__nv_cluster_barrier_wait_impl()", declaration)) is None


def test_only_vector_arithmetic_is_known_of_gcn():
    assert effects_of(asm("v_add_u32 $0, $1, $1", "gfx90a", "=v,v,v")) == NOTHING
    assert (
        effects_of(asm(r"v_mov_b32 $0, $1\0Aflat_store_dword $2, $1", "gfx90a", "=v,v,v"))
        == ANYTHING
    )


@pytest.mark.parametrize(
    "template",
    [
        r"v_add_f32 $0, $0, $1\0A" * 40 + "s_nop 0",  # Takes years, if the reader backtracks.
        r"v_mov_b32 $0, $1\0Dflat_store_dword $2, $1",
        "v_mov_b32 $0, v7",
        "v_cmp_eq_u32 exec, $1, $1",
    ],
    ids=["long", "carriage return", "fixed register", "exec"],
)
def test_other_gcn_may_do_anything(template):
    assert effects_of(asm(template, "gfx90a", "=v,v,v")) == ANYTHING


def test_free_writes_its_block():
    free = call("call void @free(ptr %p)", "declare void @free(ptr)")
    assert [write.pointer for write in effects_of(free).writes] == [free.arguments[0]]


def test_a_namesake_of_another_shape_is_not_known():
    assert (
        effects_of(call("call void @free(ptr %p, i32 %n)", "declare void @free(ptr, i32)"))
        == ANYTHING
    )


@pytest.mark.parametrize(
    ("line", "arch"),
    [
        ("call void @llvm.amdgcn.ds.gws.barrier(i32 %n, i32 0)", "gfx90a"),
        ("call void @llvm.nvvm.tcgen05.wait.ld()", "sm_100a"),
    ],
)
def test_an_intrinsic_that_waits_synchronizes_though_it_names_no_memory(line, arch):
    assert effects_of(call(line, arch=arch)).sync == Sync.ANY
