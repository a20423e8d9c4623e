"""Gives each kind of a mixed pointer (`analysis.merges`) an access of its own.

Before:  %p = phi ptr [%a, %left], [%b, %right]
         %v = load i32, ptr %p
After:   %p.kind = phi i32 [0, %left], [1, %right]
         %p.0 = phi ptr [%a, %left], [poison, %right]
         %p.1 = phi ptr [poison, %left], [%b, %right]
         %v = if %p.kind == 0: load i32, ptr %p.0, else: load i32, ptr %p.1

The *tag* says of which kind the pointer is at run time. The *twin* for a kind equals the pointer
whenever it is of that kind.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic

from warpopt.analysis.addresses import step
from warpopt.analysis.effects import is_removable
from warpopt.analysis.graphs import reachable_from
from warpopt.analysis.merges import K, Kinds, is_merge, pointer_inputs
from warpopt.ir import (
    I32,
    VOID,
    Block,
    Builder,
    Call,
    GetElementPtr,
    Instruction,
    Integer,
    Load,
    MemoryInstruction,
    MemoryIntrinsic,
    PointerType,
    Store,
    Use,
    Value,
    erase_unused_addresses,
    poison,
)


@dataclass
class Run:
    """Accesses that share one branch, so that codegen can still join them into a wide one."""

    base: Value
    position: int  # Of the pointer among the operands of each.
    offsets: dict[Instruction, int] = field(default_factory=dict)  # From the base, in order.


def find_runs(block: Block, positions: Mapping[Instruction, int]) -> list[Run]:
    """Group those of a block's instructions that have the position of a pointer."""
    runs, growing = list[Run](), dict[tuple[str, Value], Run]()
    for instruction in block:
        key, run = None, None
        if (position := positions.get(instruction)) is not None:
            base, offset = _without_constant_offset(instruction.operands[position])
            key = instruction.opcode, base
            is_plain = isinstance(instruction, Load | Store) and instruction.is_simple
            if not (run := growing.get(key) if is_plain else None):
                runs.append(run := Run(base, position))
            run.offsets[instruction] = offset
            run = run if is_plain else None
        if not is_removable(instruction):
            growing = {}
        elif isinstance(instruction, MemoryInstruction | Call):  # No store may pass a read.
            growing = {each: other for each, other in growing.items() if each[0] == "load"}
        if key and run:
            growing[key] = run
    return runs


def _without_constant_offset(pointer: Value) -> tuple[Value, int]:
    offset = 0
    while isinstance(pointer, GetElementPtr):
        link = step(pointer, pointer.function.module.layout)
        if link is None or link.scales:
            break
        pointer, offset = link.base, offset + link.constant
    return pointer, offset


class Splitter(Generic[K]):
    def __init__(self, kinds: Kinds[K]) -> None:
        self._kinds = kinds
        self._numbers: dict[K, int] = {}
        self._tags: dict[Value, Instruction] = {}
        self._twins: dict[tuple[Value, K], Instruction] = {}

    def prepare(self, pointers: Iterable[Value]) -> None:
        """Make the tags and twins of these mixed pointers, before any access is replaced."""
        # Their operands come afterwards, since a phi may lead back to itself.
        for pointer in reachable_from(pointers, self._mixed_inputs):
            assert isinstance(pointer, Instruction)
            if is_merge(pointer):
                self._tags[pointer] = _copy(pointer, f"{pointer.name}.kind")
                self._tags[pointer].type = I32
            for kind in self._kinds.of(pointer):
                self._twins[pointer, kind] = _copy(pointer, f"{pointer.name}.{self._number(kind)}")
        for tag in self._tags.values():
            tag.set_operands([self._tag(o) if _is_pointer(o) else o for o in tag.operands])
        for (_, kind), twin in self._twins.items():
            twin.set_operands([self._twin(o, kind) if _is_pointer(o) else o for o in twin.operands])

    def is_of_kind(self, builder: Builder, pointer: Value, kind: K) -> Value:
        tag = self._tag(pointer)
        return builder.icmp("eq", tag, Integer(I32, self._number(kind)), f"{tag.name}.is")

    def branch(self, run: Run) -> list[tuple[Use, K]]:
        """Replace a run by a copy for each kind. Returns the pointer operands of the copies."""
        accesses, kinds = list(run.offsets), self._kinds.of(run.base)
        place = accesses[0] if isinstance(accesses[0], Load) else accesses[-1]
        arms = self._fork(place, run.base, kinds)
        made = []
        for access, offset in run.offsets.items():
            copies = []
            for kind, arm in zip(kinds, arms, strict=True):
                builder, copy = Builder.before(arm.terminator), access.clone()
                pointer = builder.offset(self._twin(run.base, kind), offset, inbounds=False)
                copy.set_operand(run.position, pointer)
                copies.append((builder.insert(copy), arm))
                made.append((Use(copy, run.position), kind))
            if access.type != VOID:
                access.replace_uses(Builder.before(place).phi(access.type, copies, access.name))
        for access in accesses:
            access.erase()
        return made

    def finish(self) -> None:
        """Erase the addresses that nothing uses."""
        made = [*self._twins.values(), *self._tags.values()]
        erase_unused_addresses([*self._kinds.derived, *made])

    def _fork(self, place: Instruction, pointer: Value, kinds: list[K]) -> list[Block]:
        """An empty block for each kind. They join right before `place`."""
        test, at_place = place.block, Builder.before(place)
        function, name = test.function, test.name
        join = test.split(place, f"{name}.join")
        test.terminator.erase()
        arms: list[Block] = []
        for kind in kinds[:-1]:
            arm = function.add_block(f"{name}.then", after=test)
            other = function.add_block(f"{name}.else", after=arm)
            builder = at_place.at_end(test)
            is_taken = self.is_of_kind(builder, pointer, kind)
            if (copy := MemoryIntrinsic.of(place)) and not copy.size:
                # With no bytes to touch, the pointer may be poison.
                is_taken = builder.insert(Instruction("freeze", is_taken.type, (is_taken,)))
            builder.branch_if(is_taken, arm, other)
            arms.append(arm)
            test = other
        for arm in (*arms, test):
            at_place.at_end(arm).branch(join)
        return [*arms, test]

    def _mixed_inputs(self, pointer: Value) -> list[Value]:
        assert isinstance(pointer, Instruction)
        return list(filter(self._kinds.is_mixed, pointer_inputs(pointer)))

    def _number(self, kind: K) -> int:
        return self._numbers.setdefault(kind, len(self._numbers))

    def _tag(self, pointer: Value) -> Value:
        if self._kinds.is_mixed(pointer):
            return self._tags[self._kinds.last_merge(pointer)]
        kinds = self._kinds.of(pointer)
        return Integer(I32, self._number(kinds[0]) if kinds else 0)

    def _twin(self, pointer: Value, kind: K) -> Value:
        if kind not in self._kinds.of(pointer):
            return poison(pointer.type)
        return self._twins.get((pointer, kind), pointer)


def _copy(pointer: Instruction, name: str) -> Instruction:
    return Builder.before(pointer).insert(pointer.clone(), name)


def _is_pointer(value: Value) -> bool:
    return isinstance(value.type, PointerType)
