"""The short layout is codegen's own, and the IR that carries it gives the same assembly."""

from pathlib import Path

import warpopt
from warpopt.llvm import native

TEXT = Path(__file__).with_name("short.ll").read_text()


def test_the_returned_ir_compiles_to_the_returned_assembly():
    result = warpopt.compile(TEXT, arch="sm_90", emit=["ir", "asm"])
    assert native.data_layout("nvptx64-nvidia-cuda", has_short_pointers=True) in result.ir
    assert warpopt.compile(result.ir, pipeline="verify", arch="sm_90").ptx == result.ptx


def test_skip_and_stock_llvm_keep_the_layout():
    for settings in ({"skip": ["nvptx-short-pointers"]}, {"pipeline": "default<O3>"}):
        result = warpopt.compile(TEXT, arch="sm_90", emit=["ir", "asm"], **settings)
        assert "p3:32" not in result.ir


def test_ir_for_another_code_generator_keeps_the_layout():
    assert "p3:32" not in warpopt.compile(TEXT, arch="sm_90", emit=["ir", "remarks"]).ir
