"""The prebuilt PTX: when it is built, and that the descriptions fit it."""

import re
import shutil

import numpy as np
import pytest

from bench.gpu import GpuError, ptx
from bench.gpu.suites import CUDA
from bench.launches import DESCRIPTIONS
from tests.support import need, need_program
from warpopt.targets.nvptx import toolkit


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    for program in ("opt-22", "llc-22", "g++"):
        need_program(program)
    need(toolkit.find_program("nvcc"), "nvcc (the `bench` extra)")
    ptx.refresh(folder := tmp_path_factory.mktemp("ptx"), CUDA)
    return folder


@pytest.fixture
def without_llvm(built, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    return shutil.copytree(built, tmp_path / "copy")


@pytest.mark.parametrize("compiler", CUDA.compilers)
def test_arguments_have_the_sizes_of_the_parameters(built, compiler):
    for kernel, description in DESCRIPTIONS.items():
        text = ptx.path(built, description.program, compiler).read_text()
        parameters = re.search(rf"\.entry {kernel}\((.*?)\)", text, re.S)[1]
        declared = re.findall(r"\.[bfsu](\d+) .*?_param_\d+(?:\[(\d+)\])?", parameters)
        arguments = description.build(description.tiny, 0, id).arguments
        sizes = [8 if isinstance(a, np.ndarray) else a.nbytes for a in arguments]
        assert sizes == [int(bits) // 8 * int(count or 1) for bits, count in declared], kernel


def test_fresh_ptx_needs_no_compiler(without_llvm, capsys):
    ptx.refresh(without_llvm, CUDA)
    assert capsys.readouterr().err == ""


def test_stale_ptx_that_cannot_be_rebuilt_gets_a_warning(without_llvm, capsys):
    ptx.stamp(without_llvm, CUDA).write_text("other")
    ptx.refresh(without_llvm, CUDA)
    assert "cannot be rebuilt here: opt-22 is not on the PATH" in capsys.readouterr().err


def test_missing_ptx_that_cannot_be_built_is_an_error(without_llvm):
    ptx.path(without_llvm, "ray_tracer", "nvcc").unlink()
    with pytest.raises(GpuError, match="make bench-gpu-ptx"):
        ptx.refresh(without_llvm, CUDA)


def test_an_edit_to_the_compiler_makes_it_stale(tmp_path, monkeypatch):
    monkeypatch.setattr(ptx, "ROOT", tmp_path)
    source = tmp_path / "core" / "warpopt" / "passes" / "new.py"
    source.parent.mkdir(parents=True)
    before = ptx.fingerprint(CUDA)
    source.write_text("pass")
    assert ptx.fingerprint(CUDA) != before
