"""The part of CuPy that `bench.gpu` calls, on the simulator. Its module files hold IR."""

import ctypes
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from bench.programs import corpus
from warpopt.ir import parse_module
from warpopt.simulator import Device, Shape, StopError

TARGET = next(program.target for program in corpus() if program.folder == "cuda")


class CUDARuntimeError(RuntimeError):
    pass


class Pointer:
    def __init__(self, content, ptr):
        self.content, self.ptr = content, ptr

    def copy_from_host(self, source, size):
        memoryview(self.content)[:size] = ctypes.string_at(source, size)

    def copy_to_host(self, target, size):
        ctypes.memmove(target, bytes(self.content), size)

    def copy_from_device_async(self, source, size):
        memoryview(self.content)[:size] = source.content[:size]

    def memset_async(self, value, size):
        memoryview(self.content)[:size] = bytes([value]) * size


class FakeCupy:
    """A launch takes as many milliseconds as `durations` gives for its file's compiler."""

    def __init__(self, durations):
        self.durations = durations
        self.now = 0.0
        self.allocations = []
        self.launches = []  # The compiler of each, and all memory as it found it.
        self.properties = {"name": b"Fake", "major": 9, "l2CacheSize": 4}
        self._allocator = Device(parse_module(""), TARGET)
        runtime = SimpleNamespace(
            CUDARuntimeError=CUDARuntimeError,
            getDevice=lambda: 0,
            getDeviceProperties=lambda device: self.properties,
            driverGetVersion=lambda: 13010,
        )
        self.cuda = SimpleNamespace(
            runtime=runtime,
            alloc=self._alloc,
            Event=lambda: Event(self),
            get_elapsed_time=lambda start, end: end.reached - start.recorded,
        )
        self.RawModule = lambda *, path: RawModule(self, Path(path))

    def _alloc(self, size):
        self.allocations.append(content := bytearray(b"\xee" * size))
        return Pointer(content, self._allocator.address(content))


class Event:
    def __init__(self, cupy):
        self._cupy = cupy

    def record(self):
        self.recorded = self._cupy.now

    def synchronize(self):
        self.reached = self.recorded


class RawModule:
    def __init__(self, cupy, path):
        self._cupy, self._compiler = cupy, path.suffixes[0][1:]
        self._device = Device(parse_module(path.read_text()), TARGET)

    def get_global(self, name):
        def copy_from_host(source, size):
            self._device.set_variable(name, ctypes.string_at(source, size))

        return SimpleNamespace(copy_from_host=copy_from_host)

    def get_function(self, name):
        def launch(grid, block, arguments, *, shared_mem=0):
            cupy = self._cupy
            for content in cupy.allocations:  # In the same order, so at the same addresses.
                self._device.address(content)
            cupy.launches.append((self._compiler, b"".join(cupy.allocations)))
            cupy.now += cupy.durations[self._compiler]
            values = [_by_value(argument) for argument in arguments]
            try:
                self._device.launch(name, Shape(grid, block, shared_mem), values)
            except StopError as stop:
                raise CUDARuntimeError(str(stop)) from stop

        return launch


def _by_value(argument):
    if isinstance(argument, np.ndarray) and argument.size == 1:
        return argument.tobytes()
    if not isinstance(argument, np.number):
        raise TypeError(f"CuPy does not pass {type(argument)}")
    return int(argument) if isinstance(argument, np.uint64) else argument
