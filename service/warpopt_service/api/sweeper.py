"""Gives the memory of dropped bodies back to the system.

Two things would keep it. An exception's traceback and frames form a cycle that holds the body, and
Python's collector counts objects, not bytes. And glibc keeps freed blocks for later.
"""

from __future__ import annotations

import asyncio
import ctypes
import gc
import platform

_SWEEP_AFTER_BYTES = 4 << 20
_SETTLE_SECONDS = 1
_M_MMAP_THRESHOLD = -3
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def prepare_process() -> None:
    """Call it once, when the modules are loaded."""
    gc.freeze()  # A sweep then looks only at what requests made.
    if _GLIBC:  # Left alone, the threshold rises to 32 MiB, and bodies fragment the heap.
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 1 << 20)


class Sweeper:
    def __init__(self) -> None:
        self._dropped = 0
        self._later: asyncio.TimerHandle | None = None

    def note_dropped(self, size: int) -> None:
        self._dropped += size
        if self._dropped < _SWEEP_AFTER_BYTES:
            return
        self._dropped = 0
        loop = asyncio.get_running_loop()
        loop.call_soon(_sweep)
        if self._later:
            self._later.cancel()
        self._later = loop.call_later(_SETTLE_SECONDS, _sweep)  # A cancelled job takes time to end.


def _sweep() -> None:
    gc.collect()
    if _GLIBC:
        _GLIBC.malloc_trim(0)
