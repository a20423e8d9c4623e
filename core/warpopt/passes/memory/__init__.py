"""Passes on memory accesses: their copies, alignment, width and addresses."""
