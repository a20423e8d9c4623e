"""`openmp-opt`, one stage to a file."""
