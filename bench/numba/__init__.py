"""The Numba corpus under libNVVM, which is Numba's own compiler, and under warpopt."""
