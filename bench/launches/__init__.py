"""How to launch each kernel of the CUDA corpus, and what it must compute. Needs only NumPy."""

from bench.launches import (
    accesses,
    batched_blas,
    block_reduce,
    csr_solver,
    fast_math,
    heat_stencil,
    loops,
    monte_carlo,
    multi_tensor_adam,
    portable_forall,
    ray_tracer,
    strided_tensor,
    tiled_gemm,
)
from bench.launches.base import Description

DESCRIPTIONS: dict[str, Description] = {
    description.kernel: description
    for program in (
        accesses,
        batched_blas,
        block_reduce,
        csr_solver,
        fast_math,
        heat_stencil,
        loops,
        monte_carlo,
        multi_tensor_adam,
        portable_forall,
        ray_tracer,
        strided_tensor,
        tiled_gemm,
    )
    for description in vars(program).values()
    if isinstance(description, Description)
}
