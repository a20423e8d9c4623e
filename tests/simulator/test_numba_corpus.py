"""Each kernel of the Numba corpus agrees with NumPy after `gpu<O3>`. Numba is not needed."""

import re
from functools import cache

import numpy as np
import pytest

from bench.launches.numba_kernels import DESCRIPTIONS
from bench.numba.compilers import compile_
from bench.numba.corpus import FOLDER, KERNELS, PROCESSOR
from bench.programs import Program
from tests.support import need_libdevice
from warpopt.ir import parse_module
from warpopt.simulator import Device, Order, Shape, StopError


@cache
def optimized(name):
    if '@"__nv_' in KERNELS[name].ir:
        need_libdevice()
    return compile_(KERNELS[name], "ir").ir


def mismatches(name, ir):
    kernel, description = KERNELS[name], DESCRIPTIONS[name]
    device = Device(parse_module(ir), Program(kernel.path, PROCESSOR).target)
    launch = description.build(description.tiny, 0, device.address)
    arguments = [int(a) if isinstance(a, np.uint64) else a for a in launch.arguments]  # Pointers.
    device.launch(kernel.symbol, Shape(launch.grid, launch.block), arguments, Order.BACKWARD)
    return launch.mismatches(np.asarray)


def test_each_kernel_has_types_a_module_and_a_description():
    source = (FOLDER / "kernels.py").read_text()
    defined = set(re.findall(r"^@cuda.jit(?!\(device).*\ndef (\w+)", source, re.MULTILINE))
    modules = {path.stem for path in FOLDER.glob("ir/*.ll")}
    assert defined == modules == set(KERNELS) == set(DESCRIPTIONS)


@pytest.mark.parametrize("name", KERNELS)
def test_a_kernel_agrees_with_numpy(name):
    assert mismatches(name, optimized(name)) == []


@pytest.mark.parametrize("name", ["ring_difference", "majority_vote", "spmv"])
def test_it_does_not_without_the_wrap_around_of_negative_indices(name, monkeypatch):
    kernel = KERNELS[name]
    unwrapped, count = re.subn(r"icmp slt i64 \S+, 0$", "or i1 0, 0", kernel.ir, flags=re.MULTILINE)
    assert count
    monkeypatch.setattr(type(kernel), "ir", unwrapped)
    ir = optimized.__wrapped__(name)
    if name == "majority_vote":  # Its array is in registers, so nothing faults.
        assert mismatches(name, ir)
    else:
        with pytest.raises(StopError, match="out of bounds"):
            mismatches(name, ir)
