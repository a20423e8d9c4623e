"""The arguments of the function that a launch starts in."""

from __future__ import annotations

from warpopt.analysis.disjoint_members import disjoint_members
from warpopt.ir import I64, Argument, PointerType, Type, space_of
from warpopt.simulator.builtins.openmp.environment import kernel_start
from warpopt.simulator.captures import capture_wish
from warpopt.simulator.encoding import Datum
from warpopt.simulator.inputs import Source
from warpopt.simulator.launch import Launch
from warpopt.simulator.objects import unread
from warpopt.simulator.threads import Thread
from warpopt.simulator.wishes import is_only_copied
from warpopt.targets import Space

_ALIGNMENTS = ("align", "alignstack")
_GRID_CONSTANT = '"nvvm.grid_constant"'
_ALL_THREADS = "all threads"  # In a launch's state: of an argument that they all get alike.


def object_type(argument: Argument) -> Type | None:
    """The type of the object, if the argument is one that is passed in memory."""
    text = argument.attributes.get("byval") or argument.attributes.get("byref")
    return None if text is None else argument.function.module.parse_type(text)


def pass_object(argument: Argument, source: Source, launch: Launch, thread: Thread) -> int:
    """A `byval` is the thread's own. A `byref` and a grid constant are shared, and read-only."""
    layout, stated, type_ = launch.image.layout, argument.attributes, object_type(argument)
    assert type_
    is_kernel, is_byref = argument.function.is_kernel, "byref" in stated
    owner = None if is_byref or (is_kernel and _GRID_CONSTANT in stated) else thread
    if (argument, owner) not in launch.state:
        space = Space.PARAM if is_kernel else Space.LOCAL
        if is_byref:
            space = Space(launch.image.spaces.home(space_of(argument)))
        elif is_kernel and owner and space_of(argument) == Space.GENERIC:
            space = launch.image.byval_space
        align = max(layout.alignment(type_), *(stated.number(n) or 1 for n in _ALIGNMENTS))
        new = launch.memory.allocate(argument.reference, space, layout.size(type_), align, owner)
        new.source, new.is_read_only = source, owner is None and is_kernel
        launch.state[argument, owner] = new.address
    return launch.image.spaces.from_generic(launch.state[argument, owner], space_of(argument))


def _invent_value(argument: Argument, source: Source, launch: Launch) -> Datum:
    """A struct may be passed as 64-bit words. What they are shows when their copy is read."""
    is_free = argument.type == I64 and "range" not in argument.attributes
    if is_free and not source.decided and kernel_start(argument.function):
        wish = capture_wish(argument, launch.memory.inputs.seed)
        launch.memory.decide(unread(source, range(8)), lambda: [wish])
    scalars = launch.image.encoding.scalars(argument.type)
    if is_only_copied(argument) and all(scalar.type == I64 for scalar in scalars):
        return unread(source, range(launch.image.layout.store_size(argument.type)))
    return launch.memory.invent(source, argument)


def invent_argument(argument: Argument, launch: Launch, thread: Thread) -> Datum:
    inputs, stated = launch.memory.inputs, argument.attributes
    if (argument, _ALL_THREADS) in launch.state:
        return launch.state[argument, _ALL_THREADS]
    name = f"argument {argument.position + 1}"
    source = inputs.source(name, object_type(argument))
    source.exclusive = [member.offset for member in disjoint_members(argument)]
    if object_type(argument):
        return pass_object(argument, source, launch, thread)
    if not isinstance(argument.type, PointerType):
        launch.state[argument, _ALL_THREADS] = _invent_value(argument, source, launch)
        return launch.state[argument, _ALL_THREADS]

    space = argument.type.space
    home = launch.image.spaces.home(space)
    if space == Space.GENERIC and not argument.function.is_kernel:  # A caller may give anything.
        home = inputs.random(name).choice([Space.GLOBAL, Space.SHARED, Space.LOCAL])
    is_exclusive = "noalias" in stated or bool(source.exclusive)
    pointer = inputs.pointer(source, space, home, is_exclusive=is_exclusive)
    address = launch.image.spaces.to_generic(pointer, space)
    launch.memory.assume_aligned(address, stated.number("align") or 1, thread)
    if home == Space.GLOBAL:
        launch.state[argument, _ALL_THREADS] = pointer
    return pointer
