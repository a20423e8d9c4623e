"""The only code that calls CuPy. It uses no array operation, so CuPy compiles nothing itself."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from bench.gpu import GpuError
from bench.launches.base import Argument, Array, Launch

_MIN_CAPABILITY = 9  # The corpus is built for sm_90.
_MIN_DRIVER = 13000  # For the PTX of nvcc 13.0.


class Gpu:
    """The current CUDA device. All work goes to its default stream, in order."""

    def __init__(self) -> None:
        try:
            import cupy
        except ImportError as error:
            advice = f"{sys.executable} -m pip install cupy-cuda13x"
            raise GpuError(f"CuPy cannot be imported ({error}). Install it: {advice}") from error
        runtime = cupy.cuda.runtime
        try:
            properties = runtime.getDeviceProperties(runtime.getDevice())
        except runtime.CUDARuntimeError as error:
            raise GpuError(f"No NVIDIA GPU with a driver for CUDA 13 was found: {error}") from error
        driver = runtime.driverGetVersion()
        self.name = f"{properties['name'].decode()}, CUDA {driver // 1000}.{driver % 1000 // 10}"
        if properties["major"] < _MIN_CAPABILITY or driver < _MIN_DRIVER:
            raise GpuError(f"The PTX needs sm_90 or newer and CUDA 13, but this is {self.name}.")
        self.cupy = cupy
        self._scratch_bytes = 8 * properties["l2CacheSize"]
        self._scratch = cupy.cuda.alloc(self._scratch_bytes)

    def load(self, path: Path, kernel: str, launch: Launch, memory: Memory) -> Callable[[], None]:
        """A function that queues the launch. The driver compiles the PTX now."""
        module = self.cupy.RawModule(path=str(path))
        function = module.get_function(kernel)
        arguments = tuple(memory.argument(argument) for argument in launch.arguments)
        for name, content in launch.variables.items():
            module.get_global(name).copy_from_host(content.ctypes.data, content.nbytes)
        return lambda: function(
            launch.grid, launch.block, arguments, shared_mem=launch.shared_bytes
        )

    def time(self, queue: Callable[[], None]) -> float:
        """Microseconds between two events around one launch."""
        cuda = self.cupy.cuda
        start, end = cuda.Event(), cuda.Event()
        # This empties the cache, and keeps the GPU busy while Python queues the rest.
        self._scratch.memset_async(0, self._scratch_bytes)
        start.record()
        queue()
        end.record()
        end.synchronize()
        return 1e3 * float(cuda.get_elapsed_time(start, end))


class _Buffer(NamedTuple):
    host: Array
    device: Any  # A `cupy.cuda.MemoryPointer`, which frees its memory when it is dropped.


class Memory:
    """The device's copies of one launch's arrays. The host's arrays are never written."""

    def __init__(self, gpu: Gpu) -> None:
        self._alloc = gpu.cupy.cuda.alloc
        self._buffers: dict[int, _Buffer] = {}  # By the id of the host's array.

    def address(self, array: Array) -> int:
        if not array.flags.c_contiguous:
            raise ValueError("an array for the device must be contiguous")
        if id(array) not in self._buffers:
            self._buffers[id(array)] = _Buffer(array, self._alloc(array.nbytes))
        return int(self._buffers[id(array)].device.ptr)

    def argument(self, argument: Argument) -> Argument:
        """CuPy passes NumPy numbers by value, and so too a NumPy array of one element."""
        if isinstance(argument, np.ndarray):
            return np.uint64(self.address(argument))
        return np.array([argument]) if isinstance(argument, np.void) else argument

    def upload(self) -> None:
        for host, device in self._buffers.values():
            device.copy_from_host(host.ctypes.data, host.nbytes)

    def read(self, array: Array) -> Array:
        """Waits for the launches that have been queued."""
        result = np.empty_like(array)
        self._buffers[id(array)].device.copy_to_host(result.ctypes.data, result.nbytes)
        return result

    def restorer(self, arrays: Iterable[Array]) -> Callable[[], None]:
        """A function that resets these to the host's content, from copies on the device."""
        spares = [_Buffer(array, self._alloc(array.nbytes)) for array in arrays]
        for host, spare in spares:
            spare.copy_from_host(host.ctypes.data, host.nbytes)

        def restore() -> None:
            for host, spare in spares:
                self._buffers[id(host)].device.copy_from_device_async(spare, host.nbytes)

        return restore
