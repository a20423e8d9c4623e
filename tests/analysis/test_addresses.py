import pytest

from tests.support import model, named
from warpopt.analysis.addresses import Address, decompose, known_alignment


@pytest.fixture(scope="module")
def function():
    return model("""
        %S = type { i8, [4 x i64] }
        @tile = addrspace(3) global [8 x i32] undef, align 32
        declare ptr @allocate()

        define void @f(ptr align 16 %p, ptr %plain, i64 %i) {
          %slot = alloca %S, align 64
          %field = getelementptr %S, ptr %p, i64 1, i32 1, i64 %i
          %cast = addrspacecast ptr %field to ptr addrspace(1)
          %again = getelementptr [2 x i16], ptr addrspace(1) %cast, i64 %i, i64 -1
          %constant = getelementptr i8, ptr addrspacecast (ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @tile, i32 12) to ptr), i64 4
          %loaded = load ptr, ptr %p
          %heap = call align 8 ptr @allocate()
          ret void
        dead:
          %cycle = getelementptr i8, ptr %cycle, i64 1
          ret void
        }""").function("f")


def test_offsets_and_scales_add_up_through_casts(function):
    v, layout = named(function), function.module.layout
    assert decompose(v["field"], layout) == Address(v["p"], 48, {v["i"]: 8})
    assert decompose(v["again"], layout) == Address(v["p"], 46, {v["i"]: 12})


def test_constant_expressions_are_looked_through(function):
    module = function.module
    assert decompose(named(function)["constant"], module.layout) == Address(
        module.globals["tile"], 16, {}
    )


@pytest.mark.parametrize("name", ["loaded", "cycle"])
def test_the_walk_stops(function, name):
    pointer = named(function)[name]
    assert decompose(pointer, function.module.layout).base is pointer


@pytest.mark.parametrize(
    ("name", "alignment"),
    [
        ("p", 16),
        ("plain", 1),
        ("slot", 64),
        ("field", 8),
        ("again", 2),
        ("constant", 16),
        ("loaded", 1),
        ("heap", 8),
    ],
)
def test_known_alignment(function, name, alignment):
    assert known_alignment(named(function)[name], function.module.layout) == alignment
