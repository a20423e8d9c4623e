"""Each kernel of the CUDA corpus computes what its source says, under stock's passes and ours."""

import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import warpopt
from bench.launches import DESCRIPTIONS
from bench.programs import launchable
from warpopt.ir import parse_module
from warpopt.simulator import Device, Order, Shape

PROGRAMS = launchable()


@cache
def optimized(name, pipeline):
    return warpopt.compile(PROGRAMS[name].ir, pipeline=pipeline, emit=["ir"]).ir


def mismatches(description, ir, order=Order.FORWARD):
    device = Device(parse_module(ir), PROGRAMS[description.program].target)
    launch = description.build(description.tiny, 0, device.address)
    for name, content in launch.variables.items():
        device.set_variable(name, content)
    shape = Shape(launch.grid, launch.block, launch.shared_bytes)
    device.launch(description.kernel, shape, launch.arguments, order)
    return launch.mismatches(np.asarray)


def test_each_kernel_has_a_description():
    kernels = {
        (name, kernel)
        for name, program in PROGRAMS.items()
        for kernel in re.findall(r"^define .*ptx_kernel void @(\w+)", program.ir, re.M)
    }
    assert kernels == {(d.program, d.kernel) for d in DESCRIPTIONS.values()}


@pytest.mark.parametrize(
    ("pipeline", "order"),
    [("default<O3>", Order.FORWARD), ("gpu<O3>", Order.BACKWARD)],
    ids=["stock", "ours"],
)
@pytest.mark.parametrize("kernel", DESCRIPTIONS)
def test_a_kernel_agrees_with_its_reference(kernel, pipeline, order):
    description = DESCRIPTIONS[kernel]
    assert mismatches(description, optimized(description.program, pipeline), order) == []


@pytest.mark.parametrize(
    ("kernel", "right", "wrong"),
    [
        ("fir", "fadd", "fsub"),
        ("row_argmax", "contract oeq", "contract false"),  # Ties are not broken.
        ("price_barrier", "6364136223846793005", "6364136223846793001"),
        ("render", "0x3FA99999A0000000", "0x3FAA000000000000"),  # Ambient light, by 0.0008.
    ],
)
def test_a_miscompiled_kernel_does_not(kernel, right, wrong):
    description = DESCRIPTIONS[kernel]
    ir = optimized(description.program, "gpu<O3>")
    assert right in ir
    assert mismatches(description, ir.replace(right, wrong))


@pytest.mark.parametrize(("kernel", "size"), [("adam", 150), ("spmv_warp", 4)])
def test_unoptimized_ir_runs_with_short_pointers(kernel, size):
    description = replace(DESCRIPTIONS[kernel], tiny=size)
    linked = optimized(description.program, "verify")
    assert "llvm.lifetime.start" in linked
    short = re.sub(r'(datalayout = "[^"]*)', r"\1-p3:32:32-p4:32:32-p5:32:32", linked)
    assert mismatches(description, short) == []
