"""Measures warpopt against stock LLVM and nvcc. Run it as `python -m bench` in a checkout."""
