"""Sizes, alignments and offsets, with LLVM's constant folder as the oracle."""

import re

import pytest

import warpopt
from warpopt import ir

TYPES = [
    *("i1", "i8", "i24", "i64", "i65", "i128", "i256", "i300", "half", "bfloat", "double", "fp128"),
    *("ptr", "ptr addrspace(3)", "ptr addrspace(5)", "ptr addrspace(7)", "ptr addrspace(101)"),
    *("<2 x i8>", "<3 x float>", "<5 x i16>", "<9 x i1>", "<64 x i32>", "<2 x ptr addrspace(3)>"),
    *("[0 x i64]", "[3 x i24]", "{}", "{ i64, i8 }", "<{ i8, i64 }>", "[2 x { i8, <3 x half> }]"),
]


@pytest.mark.parametrize("arch", ["sm_90", "gfx942"])
def test_the_layout_agrees_with_llvm(arch):
    """Each function returns a size or an alignment, as the address that follows null."""
    probes = [
        p
        for t in TYPES
        for p in (f"{t}, ptr null, i32 1", f"{{ i8, {t} }}, ptr null, i32 0, i32 1")
    ]
    text = "".join(
        f"define i64 @f{n}() {{ ret i64 ptrtoint (ptr getelementptr ({probe}) to i64) }}\n"
        for n, probe in enumerate(probes)
    )
    folded = warpopt.compile(text, arch=arch, pipeline="instcombine", emit=["ir"]).ir
    numbers = [int(number) for number in re.findall(r"ret i64 (\d+)", folded)]
    expected = dict(zip(TYPES, zip(numbers[::2], numbers[1::2], strict=True), strict=True))

    module = ir.parse_module(folded)
    types = {text: module.parse_type(text) for text in TYPES}
    layout = module.layout
    assert {text: (layout.size(t), layout.alignment(t)) for text, t in types.items()} == expected


@pytest.mark.parametrize(("packed", "offsets"), [(False, [0, 8, 16]), (True, [0, 1, 9])])
def test_field_offsets(packed, offsets):
    struct = ir.StructType([ir.I8, ir.I64, ir.I16], packed)
    assert [ir.DataLayout("e-i64:64").offset(struct, i) for i in range(3)] == offsets


def test_a_store_touches_no_padding():
    layout, vector = ir.DataLayout("e"), ir.VectorType(3, ir.I32)
    assert (layout.store_size(vector), layout.size(vector)) == (12, 16)


def test_the_index_type_may_be_narrower_than_the_pointer():
    layout = ir.DataLayout("e-p7:160:256:256:32")
    assert (layout.index_type(7), layout.index_type(0)) == (ir.I32, ir.I64)


def test_void_has_no_size():
    with pytest.raises(ir.UnsizedTypeError):
        ir.DataLayout("e").size(ir.VOID)


@pytest.mark.parametrize(
    ("offsets", "left"), [((), 16), ((0,), 16), ((48,), 16), ((-4,), 4), ((8, 6), 2)]
)
def test_common_alignment(offsets, left):
    assert ir.common_alignment(16, *offsets) == left
