"""Barriers and atomics."""

from tests.fuzz.shapes import ROW, View


def exchange(w):
    """Read the first thread's row of the tile or of a buffer, between barriers."""
    if w.is_converged:
        w.barrier()
        w.read(View(w.choose(["%tile", "%rows"]), ROW, is_writable=False))
        w.barrier()


def count(w):
    ordering = w.choose(["monotonic", "monotonic", "acq_rel"])
    w.value(f"atomicrmw add ptr addrspace(1) @counter, i32 {w.number()} {ordering}")


STATEMENTS = [exchange, exchange, count]
