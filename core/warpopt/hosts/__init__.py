"""What `warpopt.numba` and `warpopt.triton` share. It runs in the user's process, the host."""
