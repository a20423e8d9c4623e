"""Each program of the OpenMP corpus computes what its source says, on both targets."""

from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from tests.simulator.harness import checked, target
from tests.simulator.openmp import ARCHS, device_ir, launch
from tests.support import CORPUS
from warpopt.simulator import Order


@pytest.fixture(params=ARCHS)
def arch(request):
    return request.param


@pytest.fixture
def random():
    return np.random.default_rng(0)


def program(name, arch):
    path = CORPUS / "openmp" / name
    if arch == "sm_90":
        text = checked(path.with_suffix(".ll").read_text(), arch)
    else:
        text = device_ir(path.with_suffix(".c").read_text(), arch)
    return partial(launch, text, arch, threads=target(arch).warp_size, order=Order.SHUFFLED)


def test_conjugate_gradient(arch, random):
    run, n = program("conjugate-gradient", arch), 70
    x, y, total = random.random(n), random.random(n), np.ones(1)
    run("dot", threads=target(arch).warp_size + 3, teams=2, n=n, sum=total, x=x, y=y)
    assert_allclose(total, 1 + x @ y)

    expected = 0.5 * x - 3 * y
    run("axpby", threads=8, teams=3, n=n, x=x, y=y, a=np.float64(0.5), b=np.float64(-3))
    assert_allclose(y, expected)

    run("apply", threads=8, teams=3, n=n, x=x, y=y)
    assert_allclose(y, np.convolve(x, [-1, 2.5, -1], "same"))


def test_heat_plate(arch, random):
    run = program("heat-plate", arch)
    old, new = random.random((5, 6), np.float32), np.zeros((5, 6), np.float32)
    plate = np.array([5, 6, np.float32(0.25).view(np.int32)], np.int32)
    run("step", threads=5, teams=2, plate=plate, to=new, **{"from": old})
    around = old[:-2, 1:-1] + old[2:, 1:-1] + old[1:-1, :-2] + old[1:-1, 2:]
    assert_allclose(new, np.pad(around / 4, 1), rtol=1e-5)

    field, history = np.arange(8, dtype=np.float32), np.zeros(3, np.float32)
    run("heat_and_probe", field=field, source=2, history=history, when=1)
    assert (field[2], list(history)) == (12, [0, 5, 0])


def stopping_layer(tables, seed):
    def uniform():
        nonlocal seed
        seed = (seed * 1664525 + 1013904223) % 2**32
        return (seed >> 8) / 2**24

    energy = 1 + 60 * uniform()
    for layer, table in enumerate(tables):
        absorb, scatter = (np.interp(energy, table[:, 0], table[:, n]) for n in (1, 2))
        if (draw := uniform()) < absorb:
            return layer
        if draw < absorb + scatter:
            energy *= 0.5 + 0.5 * uniform()
    return len(tables)


def test_photon_slab(arch, random):
    tables, stopped = random.random((4, 64, 3), np.float32) / 2, np.zeros(5, np.int32)
    tables[:, :, 0] = np.arange(64)
    run = program("photon-slab", arch)
    run("main", threads=4, teams=2, photons=12, tables=tables, stopped=stopped)
    layers = [stopping_layer(tables, 2654435761 * (n + 1)) for n in range(12)]
    assert_array_equal(stopped, np.bincount(layers, minlength=5))


def test_sparse_rows(arch, random):
    start, column = np.array([0, 70, 70, 73], np.int32), random.integers(9, size=73, dtype=np.int32)
    value, x, y = random.random(73), random.random(9), np.ones(3)
    run = program("sparse-rows", arch)
    run("multiply", teams=2, rows=3, start=start, column=column, value=value, x=x, y=y)
    assert_allclose(y, [row.sum() for row in np.split(value * x[column], start[1:-1])])


def test_table_interpolation(arch, random):
    table, where, out = random.random((6, 6, 3)), random.random((3, 2)), np.zeros((3, 3))
    run = program("table-interpolation", arch)
    run("interpolate", teams=2, probes=3, where=where, size=6, channels=3, table=table, out=out)
    spline = np.array([[1, 4, 1, 0], [-3, 0, 3, 0], [3, -6, 3, 0], [-1, 3, -3, 1]]) / 6
    for position, result in zip(3 * where, out, strict=True):
        (x, y), (wx, wy) = position.astype(int), np.vander(position % 1, 4, True) @ spline
        assert_allclose(result, np.einsum("j,i,jic", wy, wx, table[y : y + 4, x : x + 4]))


def test_tiled_product(arch, random):
    a, b, c = (random.integers(9, size=(8, 8)).astype(np.float32) for _ in range(3))
    expected = c + a @ b
    program("tiled-product", arch)("product", teams=2, across=1, n=8, a=a, b=b, c=c)
    assert_array_equal(c, expected)
