"""The C library, as CUDA, HIP and OpenMP offer it on the device."""

from __future__ import annotations

from typing import NamedTuple

from warpopt.analysis.callees.traits import Trait
from warpopt.ir import Function

ALLOC_SHARED = "__kmpc_alloc_shared"
FREE_SHARED = "__kmpc_free_shared"


class LibraryFunction(NamedTuple):
    arity: int
    traits: Trait


LIBRARY = {
    "malloc": LibraryFunction(1, Trait.ALLOCATES),
    "calloc": LibraryFunction(2, Trait.ALLOCATES | Trait.ZEROES),
    "aligned_alloc": LibraryFunction(2, Trait.ALLOCATES),
    "free": LibraryFunction(1, Trait.FREES),
    # Their blocks are in shared or in global memory, as the runtime sees fit.
    ALLOC_SHARED: LibraryFunction(1, Trait.ALLOCATES | Trait.BY_ATTRIBUTES),
    FREE_SHARED: LibraryFunction(2, Trait.FREES | Trait.BY_ATTRIBUTES),
    "vprintf": LibraryFunction(2, Trait.PRINTS),  # CUDA's has no `%n`.
    "__assertfail": LibraryFunction(5, Trait.PRINTS),
    "printf": LibraryFunction(1, Trait.BY_ATTRIBUTES),
    "__assert_fail": LibraryFunction(4, Trait.BY_ATTRIBUTES),
}

MATH_PREFIX = "__ocml_"
"""Of AMD's math library. libdevice is linked on input, so an `__nv_` function with no body
is one of nvcc's builtins, such as a cluster's barrier."""


def is_libdevice(function: Function) -> bool:
    return function.name.startswith(("__nv_", "__internal_"))
