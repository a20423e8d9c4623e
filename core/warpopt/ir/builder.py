"""Makes instructions at a position, each with a unique name and a source location."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from warpopt.ir.attributes import NO_ATTRIBUTES, Attributes
from warpopt.ir.constants import Integer
from warpopt.ir.function import Block, Function
from warpopt.ir.instructions import (
    Alloca,
    Binary,
    Call,
    Cast,
    Compare,
    GetElementPtr,
    Instruction,
    Load,
    Phi,
    Store,
)
from warpopt.ir.intrinsics import declare_memory_intrinsic
from warpopt.ir.types import I1, I8, I64, VOID, PointerType, Type
from warpopt.ir.values import Value

N = TypeVar("N", bound=Instruction)


def space_of(pointer: Value) -> int:
    """The address space of a pointer."""
    if not isinstance(pointer.type, PointerType):
        raise TypeError(f"{pointer!r} is not a pointer")
    return pointer.type.space


class Builder:
    """New instructions take the location of the one that the builder was placed by."""

    def __init__(self, block: Block, before: Instruction | None, location: str | None) -> None:
        self.block = block
        self.module = block.function.module
        self.location = location or _function_location(block.function)
        self._before = before

    @classmethod
    def before(cls, instruction: Instruction) -> Builder:
        return cls(instruction.block, instruction, instruction.metadata.get("dbg"))

    @classmethod
    def after(cls, instruction: Instruction) -> Builder:
        """Right after an instruction or, for a phi, after the last phi of its block."""
        last = instruction.block.phis[-1] if isinstance(instruction, Phi) else instruction
        return cls(instruction.block, last.next, instruction.metadata.get("dbg"))

    @classmethod
    def at_entry(cls, function: Function) -> Builder:
        return cls(function.entry, function.entry.first, None)

    def at_end(self, block: Block) -> Builder:
        """A builder for the end of another block, with this one's location."""
        return Builder(block, None, self.location)

    def insert(self, instruction: N, name: str = "") -> N:
        instruction.name = name or instruction.name
        if self.location and "dbg" not in instruction.metadata:
            instruction.set_metadata("dbg", self.location)
        self.block.insert(instruction, self._before)
        return instruction

    def alloca(self, type_: Type, align: int, name: str = "") -> Alloca:
        return self.insert(Alloca(type_, align, self.module.layout.stack_space), name)

    def load(self, type_: Type, pointer: Value, align: int, name: str = "") -> Load:
        return self.insert(Load(type_, pointer, align), name)

    def store(self, value: Value, pointer: Value, align: int) -> Store:
        return self.insert(Store(value, pointer, align))

    def binary(self, opcode: str, left: Value, right: Value, name: str = "") -> Binary:
        return self.insert(Binary(opcode, left, right), name)

    def icmp(self, predicate: str, left: Value, right: Value, name: str = "") -> Compare:
        return self.insert(Compare("icmp", predicate, left, right), name)

    def select(self, condition: Value, yes: Value, no: Value, name: str = "") -> Instruction:
        return self.insert(Instruction("select", yes.type, (condition, yes, no)), name)

    def cast(self, opcode: str, value: Value, to: Type, name: str = "") -> Value:
        """A cast, or the value itself if it has the type already."""
        return value if value.type == to else self.insert(Cast(opcode, value, to), name)

    def to_space(self, pointer: Value, space: int, name: str = "") -> Value:
        return self.cast("addrspacecast", pointer, PointerType(space), name)

    def offset(
        self, pointer: Value, bytes_: Value | int, name: str = "", inbounds: bool = True
    ) -> Value:
        """A pointer some bytes further on."""
        if isinstance(bytes_, int):
            if bytes_ == 0:
                return pointer
            bytes_ = Integer(self.module.layout.index_type(space_of(pointer)), bytes_)
        flags = ["inbounds"] if inbounds else []
        return self.insert(GetElementPtr(I8, pointer, [bytes_], flags), name)

    def phi(self, type_: Type, incoming: Sequence[tuple[Value, Block]], name: str = "") -> Phi:
        return self.insert(Phi(type_, incoming), name)

    def call(self, callee: Function, arguments: Sequence[Value], name: str = "") -> Call:
        call = Call(callee.return_type, callee, arguments)
        call.convention = callee.convention
        if callee.variadic:
            call.variadic_type = callee.function_type
        return self.insert(call, name)

    def memcpy(
        self,
        destination: Value,
        destination_align: int,
        source: Value,
        source_align: int,
        size: int,
    ) -> Call:
        arguments = (destination, source, Integer(I64, size), Integer(I1, 0))
        call = self.call(declare_memory_intrinsic(self.module, "memcpy", arguments), arguments)
        aligned = (Attributes([f"align {align}"]) for align in (destination_align, source_align))
        call.argument_attributes = (*aligned, NO_ATTRIBUTES, NO_ATTRIBUTES)
        return call

    def branch(self, target: Block) -> Instruction:
        return self.insert(Instruction("br", VOID, (target,)))

    def branch_if(self, condition: Value, yes: Block, no: Block) -> Instruction:
        return self.insert(Instruction("br", VOID, (condition, yes, no)))


def _function_location(function: Function) -> str | None:
    """A location at the function's own line, if it has debug info."""
    subprogram = function.metadata.get("dbg")
    if subprogram is None:
        return None
    metadata = function.module.metadata
    line = metadata.node(subprogram).fields.get("line", "0")
    return metadata.add(f"!DILocation(line: {line}, scope: {subprogram})")
