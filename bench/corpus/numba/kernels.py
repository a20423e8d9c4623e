"""Everyday numba-cuda kernels. `bench/numba/corpus.py` gives the types of their arguments."""

import math

from numba import cuda, float32, int32, uint64

TILE = 16
BLOCK = 128
CLASSES = 10


@cuda.jit
def saxpy(a, x, y):
    i = cuda.grid(1)
    if i < y.size:
        y[i] = a * x[i] + y[i]


@cuda.jit
def jacobi(old, new):
    j, i = cuda.grid(2)
    if 0 < i < old.shape[0] - 1 and 0 < j < old.shape[1] - 1:
        new[i, j] = 0.25 * (old[i - 1, j] + old[i + 1, j] + old[i, j - 1] + old[i, j + 1])


@cuda.jit
def diffuse_3d(u, out, rate):
    k, j, i = cuda.grid(3)
    nx, ny, nz = u.shape
    if i < 1 or j < 1 or k < 1 or i >= nx - 1 or j >= ny - 1 or k >= nz - 1:
        return
    around = u[i - 1, j, k] + u[i + 1, j, k] + u[i, j - 1, k] + u[i, j + 1, k]
    around += u[i, j, k - 1] + u[i, j, k + 1]
    out[i, j, k] = u[i, j, k] + rate * (around - 6 * u[i, j, k])


@cuda.jit
def matmul(a, b, c):
    col, row = cuda.grid(2)
    if row < c.shape[0] and col < c.shape[1]:
        total = float32(0)
        for k in range(a.shape[1]):
            total += a[row, k] * b[k, col]
        c[row, col] = total


@cuda.jit
def tiled_matmul(a, b, c):
    tile_a = cuda.shared.array((TILE, TILE), float32)
    tile_b = cuda.shared.array((TILE, TILE), float32)
    col, row = cuda.grid(2)
    tx, ty = cuda.threadIdx.x, cuda.threadIdx.y
    depth = a.shape[1]

    total = float32(0)
    for start in range(0, depth, TILE):
        tile_a[ty, tx] = 0
        tile_b[ty, tx] = 0
        if row < a.shape[0] and start + tx < depth:
            tile_a[ty, tx] = a[row, start + tx]
        if col < b.shape[1] and start + ty < depth:
            tile_b[ty, tx] = b[start + ty, col]
        cuda.syncthreads()
        for k in range(TILE):
            total += tile_a[ty, k] * tile_b[k, tx]
        cuda.syncthreads()

    if row < c.shape[0] and col < c.shape[1]:
        c[row, col] = total


@cuda.jit
def dot(x, y, result):
    partial = cuda.shared.array(BLOCK, float32)
    t = cuda.threadIdx.x
    total = float32(0)
    for i in range(cuda.grid(1), x.size, cuda.gridsize(1)):
        total += x[i] * y[i]
    partial[t] = total
    cuda.syncthreads()

    half = cuda.blockDim.x // 2
    while half > 0:
        if t < half:
            partial[t] += partial[t + half]
        cuda.syncthreads()
        half //= 2
    if t == 0:
        cuda.atomic.add(result, 0, partial[0])


@cuda.jit
def histogram(samples, low, high, counts):
    scale = counts.size / (high - low)
    for i in range(cuda.grid(1), samples.size, cuda.gridsize(1)):
        slot = int(math.floor((samples[i] - low) * scale))  # noqa: RUF046 (a float in Numba)
        if 0 <= slot < counts.size:
            cuda.atomic.add(counts, slot, 1)


@cuda.jit(device=True, inline="always")
def next_uniform(states, i):
    states[i] = states[i] * uint64(6364136223846793005) + uint64(1442695040888963407)
    return float32(states[i] >> uint64(40)) * float32(2.0**-24)


@cuda.jit
def monte_carlo_pi(states, darts, hits):
    i = cuda.grid(1)
    if i >= states.size:
        return
    inside = 0
    for _ in range(darts):
        x = next_uniform(states, i)
        y = next_uniform(states, i)
        if x * x + y * y <= 1:
            inside += 1
    hits[i] = inside


@cuda.jit
def nbody(position, mass, softening, acceleration):
    i = cuda.grid(1)
    if i >= position.shape[0]:
        return
    ax = ay = az = float32(0)
    for j in range(position.shape[0]):
        dx = position[j, 0] - position[i, 0]
        dy = position[j, 1] - position[i, 1]
        dz = position[j, 2] - position[i, 2]
        squared = dx * dx + dy * dy + dz * dz + softening
        pull = mass[j] / (squared * math.sqrt(squared))
        ax += pull * dx
        ay += pull * dy
        az += pull * dz
    acceleration[i, 0] = ax
    acceleration[i, 1] = ay
    acceleration[i, 2] = az


@cuda.jit
def majority_vote(votes, winners):
    i = cuda.grid(1)
    if i >= votes.shape[0]:
        return
    tally = cuda.local.array(CLASSES, int32)
    for c in range(CLASSES):
        tally[c] = 0
    for j in range(votes.shape[1]):
        tally[votes[i, j]] += 1
    best = 0
    for c in range(1, CLASSES):
        if tally[c] > tally[best]:
            best = c
    winners[i] = best


@cuda.jit
def column_norms(view, norms):
    j = cuda.grid(1)
    if j < view.shape[1]:
        total = 0.0
        for i in range(view.shape[0]):
            total += view[i, j] * view[i, j]
        norms[j] = math.sqrt(total)


@cuda.jit
def spmv(starts, columns, values, x, y):
    row = cuda.grid(1)
    if row < y.size:
        total = 0.0
        for k in range(starts[row], starts[row + 1]):
            total += values[k] * x[columns[k]]
        y[row] = total


@cuda.jit
def scale_rows(matrix, factors, offsets):
    n = cuda.grid(1)
    if n < matrix.size:
        row = n // matrix.shape[1]
        col = n % matrix.shape[1]
        matrix[row, col] = matrix[row, col] * factors[row] + offsets[col]


@cuda.jit(fastmath=True)
def kernel_density(samples, points, width, density):
    i = cuda.grid(1)
    if i < points.size:
        total = float32(0)
        for j in range(samples.size):
            z = (points[i] - samples[j]) / width
            total += math.exp(float32(-0.5) * z * z)
        density[i] = total / (float32(samples.size) * width * float32(math.sqrt(2 * math.pi)))


@cuda.jit
def ring_difference(u, partners, out):
    """Element 0 follows the last one, and a partner may be counted from the end."""
    i = cuda.grid(1)
    if i < u.size:
        out[-1 - i] = u[i] - u[i - 1] + u[partners[i]]
