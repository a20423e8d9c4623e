"""`attributor`, and the edits that it shares with `openmp-opt`."""
