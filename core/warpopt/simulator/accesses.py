"""The instructions that allocate, read and write memory."""

from __future__ import annotations

from functools import cache

from warpopt.analysis.aliasing import is_immutable_tag
from warpopt.ir import (
    Alloca,
    ArrayType,
    FloatType,
    IntType,
    Load,
    MemoryInstruction,
    Store,
    Type,
    VectorType,
    space_of,
)
from warpopt.simulator.arithmetic import Operation, float_operation, integer_operation
from warpopt.simulator.builtins.numeric import maxnum, minnum
from warpopt.simulator.encoding import signed
from warpopt.simulator.floats import format_of
from warpopt.simulator.frames import Frame, Op
from warpopt.simulator.image import Image
from warpopt.simulator.memory import Claims
from warpopt.simulator.stops import FaultError, UnmodelledError
from warpopt.simulator.threads import Running
from warpopt.simulator.wishes import Wish, is_only_copied, promised_range, wishes_for
from warpopt.targets import Nvptx, Space

_DEFAULT_STACK_BYTES = 1024  # What NVIDIA's driver gives if recursion hides how much is needed.


def alloca(slot: Alloca, image: Image) -> Op:
    each, space = image.layout.size(slot.allocated_type), space_of(slot)
    is_array = isinstance(slot.allocated_type, ArrayType)  # Others may end in registers.
    is_limited = is_array and isinstance(image.target, Nvptx) and not slot.function.is_kernel

    def allocate(frame: Frame) -> None:
        size = each * (frame[slot.operands[0]] if slot.operands else 1)
        new = frame.memory.allocate(slot.reference, Space.LOCAL, size, slot.align, frame.thread)
        frame.stack.append(new)
        frame[slot] = image.spaces.from_generic(new.address, space)
        if is_limited:
            frame.thread.array_bytes += size
            _note_overflow(slot, frame)

    return allocate


def _note_overflow(slot: Alloca, frame: Frame) -> None:
    launch, thread = frame.launch, frame.thread
    if launch.overflow or thread.array_bytes <= _DEFAULT_STACK_BYTES:
        return
    functions = [instruction.function for instruction in (*thread.calls, slot)]
    if len(set(functions)) < len(functions):
        launch.overflow = FaultError(f"over {_DEFAULT_STACK_BYTES} bytes of stack in a recursion")
        launch.overflow.at(slot, thread)


def _access(instruction: MemoryInstruction, image: Image) -> Claims:
    space, facts = space_of(instruction.pointer), instruction.metadata
    image.spaces.home(space)
    is_immutable = is_immutable_tag(image.module.metadata, facts.get("tbaa"))
    return Claims(
        instruction,
        space,
        instruction.align,
        is_atomic=not instruction.is_simple,
        is_invariant=isinstance(instruction, Load) and ("invariant.load" in facts or is_immutable),
        is_unclobbered="amdgpu.noclobber" in facts,
    )


def _synchronizing(op: Op, instruction: MemoryInstruction) -> Op:
    """Others may be waiting for an atomic or volatile access, so they run after it."""

    def synchronize(frame: Frame) -> Running:
        op(frame)
        frame.thread.communicate()
        yield None

    return op if instruction.is_simple else synchronize


def load(instruction: Load, image: Image) -> Op:
    access, pointer, type_ = _access(instruction, image), instruction.pointer, instruction.type
    size, decode = image.layout.store_size(type_), image.encoding.decoder(type_)
    bounds, padding = promised_range(instruction), image.encoding.padding(type_)
    modulus = 1 << type_.bits if isinstance(type_, IntType) else 0

    @cache
    def wishes() -> list[Wish]:
        return wishes_for(instruction, image.encoding)

    def move(frame: Frame) -> None:
        cells = frame.memory.read_cells(frame[pointer], size, access, frame.thread)
        for offset in padding:
            cells[offset] = image.encoding.fill
        frame[instruction] = cells

    def read(frame: Frame) -> None:
        data = frame.memory.read(frame[pointer], size, access, frame.thread, wishes)
        frame[instruction] = value = decode(data)
        if bounds and value not in bounds and value + modulus not in bounds:
            if "noundef" in instruction.metadata:
                raise FaultError("a loaded value outside its promised range")
            frame[instruction] = image.encoding.undefined(type_)

    return _synchronizing(move if is_only_copied(instruction) else read, instruction)


def store(instruction: Store, image: Image) -> Op:
    access, pointer, value = _access(instruction, image), instruction.pointer, instruction.value
    encode = image.encoding.encoder(value.type)

    def write(frame: Frame) -> None:
        datum = frame[value]
        cells = datum if isinstance(datum, list) else encode(datum)
        frame.memory.write(frame[pointer], cells, access, frame.thread)

    return _synchronizing(write, instruction)


def atomic_update(instruction: MemoryInstruction, image: Image) -> Op:
    access, type_ = _access(instruction, image), instruction.accessed_type
    size, encoding = image.layout.store_size(type_), image.encoding
    is_exchange = instruction.opcode == "cmpxchg"
    update = update_operation("xchg" if is_exchange else instruction.flags[-1], type_, size)
    wishes = [Wish(*scalar) for scalar in encoding.scalars(type_)]

    def run(frame: Frame) -> None:
        pointer, *operands = map(frame.__getitem__, instruction.operands)
        memory, thread = frame.memory, frame.thread
        data = memory.read(pointer, size, access, thread, lambda: wishes)
        old = encoding.decode(data, type_)
        if not is_exchange or old == operands[0]:
            memory.write(pointer, encoding.encode(update(old, operands[-1]), type_), access, thread)
        frame[instruction] = (old, int(old == operands[0])) if is_exchange else old

    return _synchronizing(run, instruction)


def update_operation(name: str, type_: Type, size: int) -> Operation:
    if isinstance(type_, VectorType):
        lane = update_operation(name, type_.element, size // type_.count)
        return lambda old, operand: tuple(map(lane, old, operand))
    bits, mask = 8 * size, (1 << 8 * size) - 1
    on_floats = {"fadd": float.__add__, "fsub": float.__sub__, "fmax": maxnum, "fmin": minnum}
    if isinstance(type_, FloatType) and name in on_floats:
        return float_operation(on_floats[name], format_of(type_))
    others: dict[str, Operation] = {
        "xchg": lambda _, new: new,
        "nand": lambda a, b: ~(a & b) & mask,
        "umax": max,
        "umin": min,
        "max": lambda a, b: max(signed(a, bits), signed(b, bits)) & mask,
        "min": lambda a, b: min(signed(a, bits), signed(b, bits)) & mask,
        "uinc_wrap": lambda a, b: 0 if a >= b else a + 1,
        "udec_wrap": lambda a, b: b if a == 0 or a > b else a - 1,
        "usub_cond": lambda a, b: a - b if a >= b else a,
        "usub_sat": lambda a, b: max(a - b, 0),
    }
    if operation := others.get(name) or integer_operation(name, bits, 0):
        return operation
    raise UnmodelledError(f"the atomic operation `{name}`")
