"""Calls: of the module's functions, of those that the simulator has, and of unknown ones."""

from __future__ import annotations

from collections.abc import Generator

from warpopt.ir import Attributes, Call, Function, InlineAsm, PointerType, space_of
from warpopt.simulator.builtins import Invocation, builtin_for, numeric_for
from warpopt.simulator.encoding import Datum
from warpopt.simulator.frames import Frame, Op, computing
from warpopt.simulator.image import Image
from warpopt.simulator.memory import Claims
from warpopt.simulator.ptx import translate_asm
from warpopt.simulator.stops import FaultError
from warpopt.simulator.threads import Running
from warpopt.targets import Space


def translate_call(call: Call, image: Image) -> Op:
    callee = call.callee
    if isinstance(callee, InlineAsm):
        return translate_asm(call, callee, image)
    if call.intrinsic and (operation := numeric_for(call)):
        return computing(call, operation, call.arguments)
    if isinstance(callee, Function):
        _check_type(call, callee)
    return lambda frame: _call(call, frame)


def _check_type(call: Call, callee: Function) -> None:
    if callee.function_type != call.function_type:
        raise FaultError(f"a call that does not match the type of {callee.reference}")


def _call(call: Call, frame: Frame) -> Running:
    launch, callee = frame.launch, call.callee
    if not isinstance(callee, Function):
        callee = launch.function_at(frame[callee])
        _check_type(call, callee)
    arguments = [frame[argument] for argument in call.arguments]
    if not callee.is_defined and (builtin := builtin_for(callee.name)):
        result = builtin(Invocation(call, callee.name, arguments, frame))
        frame[call] = (yield from result) if isinstance(result, Generator) else result
        return

    depth = len(frame.stack)
    for position, attributes in enumerate(call.argument_attributes):
        stated = [attributes, *(a.attributes for a in callee.arguments[position : position + 1])]
        if isinstance(call.operands[position].type, PointerType):
            arguments[position] = _pass_pointer(call, position, stated, frame)
    if callee.is_defined:
        frame.thread.calls.append(call)
        frame[call] = yield from launch.call(callee, arguments, frame.thread)
        frame.thread.calls.pop()
    else:
        frame[call] = launch.events.call(Invocation(call, callee.name, arguments, frame), callee)
    while len(frame.stack) > depth:
        frame.stack.pop().is_freed = True


def _pass_pointer(call: Call, position: int, stated: list[Attributes], frame: Frame) -> Datum:
    """`stated` holds the attributes of the call's argument, and then of the callee's."""
    memory, thread = frame.memory, frame.thread
    argument = call.operands[position]
    pointer, space, image = frame[argument], space_of(argument), memory.image
    copied = stated[-1].get("byval")
    if ("byval" in stated[0]) != ("byval" in stated[-1]):
        raise FaultError("a call and its callee that disagree on `byval`")
    if copied is None:
        align = max(attributes.number("align") or 1 for attributes in stated)
        if align > 1:
            memory.assume_aligned(image.spaces.to_generic(pointer, space), align, thread)
        return pointer
    type_ = image.module.parse_type(copied)
    size, natural = image.layout.size(type_), image.layout.alignment(type_)
    # Codegen reads the source with all the alignment that the call states.
    assumed = max(stated[0].number(name) or 1 for name in ("align", "alignstack"))
    align = max(stated[-1].number(name) or natural for name in ("align", "alignstack"))
    copy = memory.allocate(f"a copy of {argument.reference}", Space.LOCAL, size, align, thread)
    frame.stack.append(copy)
    if size:
        cells = memory.read_cells(pointer, size, Claims(call, space, assumed), thread)
        copy.cells.update(enumerate(cells))
    return image.spaces.from_generic(copy.address, space)
