"""LLVM's OpenMP device runtime, as the code from clang 19 to 22 calls it."""

from warpopt.simulator.builtins.openmp import (
    barriers,
    kernels,
    loops,
    queries,
    reductions,
    regions,
    sharing,
)

TABLES = tuple(
    part.TABLE for part in (kernels, regions, sharing, loops, barriers, reductions, queries)
)
