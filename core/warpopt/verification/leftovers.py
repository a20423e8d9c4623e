"""The addresses of `__constant__` variables that a launch leaves in memory for later ones."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from warpopt.analysis.addresses import step
from warpopt.analysis.calls import leading_to, using_instructions
from warpopt.ir import I64, DataLayout, Function, Load, Module, UnsizedTypeError, Value, space_of
from warpopt.simulator.addresses import space_at
from warpopt.simulator.arguments import invent_argument
from warpopt.simulator.inputs import Inputs
from warpopt.simulator.launch import Budget, Launch
from warpopt.simulator.objects import Object
from warpopt.simulator.stops import StopError
from warpopt.simulator.threads import Order
from warpopt.simulator.translate import Translator
from warpopt.targets import Space
from warpopt.verification.setups import Setup

_STEPS = 30_000  # For each kernel.


def find_leftovers(translator: Translator) -> dict[int, str]:
    """Each address with its variable's name. The kernels that may leave one are run to see."""
    image = translator.image
    if image.spaces.home(Space.CONSTANT) == Space.GLOBAL:  # Then it is like any other address.
        return {}
    leftovers: dict[int, str] = {}
    for kernel in _suspects(image.module):
        for lasting in _written_by(kernel, translator):
            for address in _words(lasting, image.layout):
                if space_at(address) == Space.CONSTANT and (variable := image.global_at(address)):
                    leftovers[address] = variable.name
    return leftovers


def _suspects(module: Module) -> list[Function]:
    leading: set[Function] = set()
    for variable in module.variables:
        if space_of(variable) == Space.CONSTANT and not _is_only_loaded(variable, module.layout):
            for function in {user.function for user in using_instructions(variable)}:
                leading.update(leading_to(function))
    return [each for each in module.definitions if each.is_kernel and each in leading]


def _is_only_loaded(pointer: Value, layout: DataLayout) -> bool:
    return all(
        isinstance(user, Load) or (step(user, layout) and _is_only_loaded(user, layout))
        for user in pointer.users
    )


def _written_by(kernel: Function, translator: Translator) -> list[Object]:
    image = translator.image
    inputs = Inputs(0, image.layout, image.spaces, may_alias=False)
    launch = Launch(translator, inputs, Setup(kernel).shape(0), Budget(_STEPS))
    with suppress(StopError, UnsizedTypeError):  # What it wrote until then counts.
        launch.run(kernel, lambda a, thread: invent_argument(a, launch, thread), Order.FORWARD)
    return launch.memory.lasting


def _words(lasting: Object, layout: DataLayout) -> Iterator[int]:
    """The aligned 64-bit values that were written."""
    size = layout.store_size(I64)
    for start in (offset for offset in lasting.writers if offset % size == 0):
        cells = (lasting.cells.get(offset) for offset in range(start, start + size))
        data = [cell for cell in cells if isinstance(cell, int)]
        if len(data) == size:
            yield int.from_bytes(data, "little")
