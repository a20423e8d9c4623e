"""Runs kernels on arguments that the caller gives, such as NumPy arrays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from warpopt.ir import Argument, FloatType, Module, PointerType, Variable
from warpopt.simulator.arguments import object_type, pass_object
from warpopt.simulator.encoding import Datum
from warpopt.simulator.floats import format_of
from warpopt.simulator.image import Image, Symbols
from warpopt.simulator.inputs import Inputs, Source
from warpopt.simulator.launch import Budget, Launch
from warpopt.simulator.threads import Order, Shape, Thread
from warpopt.simulator.translate import Translator
from warpopt.targets import Target

Array = Any
"""Anything with the buffer protocol, whose bytes are contiguous."""


class Device:
    """A module on a simulated GPU. Its variables keep their values from launch to launch."""

    def __init__(self, module: Module, target: Target) -> None:
        self._image = Image(module, target, Symbols())
        self._image.is_fresh = True
        self._translator = Translator(self._image)
        self._inputs = Inputs(0, module.layout, self._image.spaces, may_alias=False)
        self._arrays: dict[int, tuple[Array, Source, int]] = {}  # By id, each with its address.

    def address(self, array: Array) -> int:
        """Where kernels see an array, for a struct or a table. They read and write it in place."""
        if id(array) not in self._arrays:
            buffer = self._inputs.given(f"array {len(self._arrays) + 1}", len(_bytes_of(array)))
            self._arrays[id(array)] = array, buffer.source, buffer.address
        return self._arrays[id(array)][2]

    def set_variable(self, name: str, content: Array) -> None:
        variable = self._image.module.globals.get(name)
        source = self._image.initial_bytes(variable) if isinstance(variable, Variable) else None
        if source is None:
            raise ValueError(f"@{name} is not a variable that the module defines")
        assert isinstance(variable, Variable)
        given, size = _bytes_of(content), self._image.size_of(variable)
        if len(given) > size:
            raise ValueError(f"@{name} has {size} bytes, not {len(given)}")
        source.decided.update(enumerate(given))

    def launch(
        self,
        kernel: str,
        shape: Shape,
        arguments: Sequence[int | float | Array],
        order: Order = Order.FORWARD,
        steps: int = 50_000_000,
    ) -> None:
        """An argument is a number, an array for a pointer, or the bytes of a struct.

        A struct or a NumPy number must have the parameter's size, as on a real device.
        Raises a StopError at a fault or a race, and at what the simulator does not model.
        """
        entry = self._image.module.function(kernel)
        given = dict(zip(entry.arguments, arguments, strict=True))
        for argument, value in given.items():
            self._check_size(argument, value)
        values = {a: self._value(a, given[a]) for a in given if object_type(a) is None}
        for array, source, _ in self._arrays.values():
            source.decided = dict(enumerate(_bytes_of(array)))
        launch = Launch(self._translator, self._inputs, shape, Budget(steps))
        sources = {
            a: Source(a.reference, decided=dict(enumerate(_bytes_of(given[a]))), filler=0)
            for a in given
            if a not in values
        }

        def argument_for(argument: Argument, thread: Thread) -> Datum:
            if argument in values:
                return values[argument]
            return pass_object(argument, sources[argument], launch, thread)

        launch.run(entry, argument_for, order)
        if launch.memory.race:
            raise launch.memory.race
        self._keep_results(launch)

    def _check_size(self, argument: Argument, given: int | float | Array) -> None:
        type_ = object_type(argument) or argument.type
        if type(given) in (bool, int, float) or isinstance(type_, PointerType):
            return
        size, wanted = len(_bytes_of(given)), self._image.layout.size(type_)
        if size != wanted:
            raise ValueError(f"argument {argument.position + 1} takes {wanted} bytes, not {size}")

    def _value(self, argument: Argument, given: int | float | Array) -> Datum:
        type_, image = argument.type, self._image
        if isinstance(type_, FloatType):
            return format_of(type_).bits(float(given))
        if isinstance(given, int):
            return given % (1 << image.layout.bits(type_))
        if isinstance(type_, PointerType):
            return image.spaces.from_generic(self.address(given), type_.space)
        return image.encoding.decode(bytes(_bytes_of(given)), type_)

    def _keep_results(self, launch: Launch) -> None:
        arrays = {source: _bytes_of(array) for array, source, _ in self._arrays.values()}
        for lasting in launch.memory.lasting:
            assert lasting.source
            kept = arrays.get(lasting.source, lasting.source.decided)
            for offset in lasting.writers:
                kept[offset] = launch.memory.decide([lasting.cells[offset]], list)[0]


def _bytes_of(array: Array) -> memoryview:
    return memoryview(array).cast("B")
