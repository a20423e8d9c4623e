"""Rewrites generic accesses, and the addresses that lead to them, for a space that is known."""

from __future__ import annotations

from collections.abc import Sequence

from warpopt.analysis.spaces import GenericAccess, Spaces, matrix_spaces
from warpopt.ir import (
    Argument,
    Builder,
    Call,
    Cast,
    Compare,
    Expression,
    Function,
    Instruction,
    Literal,
    Load,
    MemoryInstruction,
    MemoryIntrinsic,
    PointerType,
    User,
    Value,
    erase_unused_addresses,
    space_of,
)
from warpopt.targets import Space


def space_obstacle(access: GenericAccess, space: int, spaces: Spaces) -> str | None:
    """Say why an access must stay generic though its space is known."""
    instruction, copy = access.instruction, MemoryIntrinsic.of(access.instruction)
    if copy and copy.kind == "memmove":
        ends = (copy.destination, copy.source)
        if any((space_of(end) or spaces.of(end, instruction.function)) != space for end in ends):
            return "codegen mishandles a memmove between address spaces"
    if (offered := matrix_spaces(instruction)) and space not in offered:
        return f"the matrix instruction has no form for {Space(space).name.lower()} memory"
    is_simple = instruction.is_simple if isinstance(instruction, MemoryInstruction) else True
    if space == Space.LOCAL and not is_simple:
        return "the stack has no atomic or volatile access"
    is_read = isinstance(instruction, Load) or (
        copy and copy.kind != "memmove" and access.position == copy.SOURCE
    )
    if space == Space.CONSTANT and not (is_read and is_simple):
        return "constant memory has only plain loads"
    return None


def _stay_in_one_object(pointers: Sequence[Value]) -> bool:
    """Only then do they compare alike in a narrower space, where an object may start at 0."""
    roots, seen, pending = set[Value](), set(pointers), list(pointers)
    while pending:
        value = pending.pop()
        if isinstance(value, Instruction) and value.opcode in ("phi", "select"):
            inputs = {operand for operand in value.operands if operand.type == value.type}
        elif isinstance(value, Instruction | Expression) and "inbounds" in value.flags:
            inputs = {value.operands[0]}
        else:
            is_cast = isinstance(value, Cast | Expression) and value.opcode == "addrspacecast"
            roots.add(value.operands[0] if isinstance(value, User) and is_cast else value)
            continue
        pending += inputs - seen
        seen |= inputs
    return len(roots) == 1


def convert(function: Function, plan: list[tuple[GenericAccess, int]]) -> None:
    """Have each access name the space beside it."""
    _Converter(function).convert(plan)


class _Converter:
    def __init__(self, function: Function) -> None:
        self._function = function
        self._twins: dict[tuple[Value, int], Value] = {}

    def convert(self, plan: list[tuple[GenericAccess, int]]) -> None:
        for access, space in plan:
            access.instruction.set_operand(access.position, self._in(access.pointer, space))
            if isinstance(access.instruction, Call):
                self._redeclare(access.instruction, access.position, space)
        for pointer, space in self._twins:
            if isinstance(pointer, Instruction) and space != Space.GLOBAL:
                self._convert_comparisons(pointer, space)
        erase_unused_addresses(pointer for pointer, _ in self._twins)

    def _redeclare(self, call: Call, position: int, space: int) -> None:
        """Call the overload for the pointer that is now at this position."""
        if copy := MemoryIntrinsic.of(call):
            if copy.kind == "memmove":  # Codegen would infer the other end too late.
                call.set_operand(1 - position, self._in(call.operands[1 - position], space))
            copy.redeclare()
        else:
            name = f"{call.intrinsic.removesuffix('.p0')}.p{space}"
            types = (argument.type for argument in call.arguments)
            callee = self._function.module.declare(name, call.type, types)
            call.set_operand(len(call.operands) - 1, callee)
        for number, stated in enumerate(call.argument_attributes):
            call.set_argument_attributes(number, stated.minus("nonnull"))  # 0 is a real place.

    def _convert_comparisons(self, pointer: Instruction, space: int) -> None:
        """Else a loop that walks a pointer would have to walk it in both spaces."""
        for user in pointer.users:
            if not isinstance(user, Compare):
                continue
            has_twins = all((operand, space) in self._twins for operand in user.operands)
            if has_twins and _stay_in_one_object(user.operands):
                user.set_operands([self._twins[operand, space] for operand in user.operands])

    def _in(self, pointer: Value, space: int) -> Value:
        if space_of(pointer) == space:
            return pointer
        if (pointer, space) not in self._twins:
            self._twins[pointer, space] = self._make(pointer, space)
        return self._twins[pointer, space]

    def _make(self, pointer: Value, space: int) -> Value:
        type_, name = PointerType(space), f"{pointer.name}.{Space(space).name.lower()}"
        if isinstance(pointer, Cast | Expression) and pointer.operands[0].type == type_:
            return pointer.operands[0]
        if isinstance(pointer, Argument):
            return Builder.at_entry(self._function).to_space(pointer, space, name)
        if isinstance(pointer, Literal) and pointer.is_undefined:
            return Literal(type_, pointer.text)
        if not isinstance(pointer, Instruction):
            return Expression(type_, "addrspacecast", [pointer])
        # A cast to global is free, so there a merged pointer need not be merged twice.
        is_merge = pointer.opcode in ("phi", "select") and space != Space.GLOBAL
        if not is_merge and pointer.opcode != "getelementptr":
            return Builder.after(pointer).to_space(pointer, space, name)
        twin = self._twins[pointer, space] = pointer.clone()  # First, as a phi may lead back here.
        twin.type = type_
        if space != Space.GLOBAL and "inbounds" not in twin.flags:
            twin.flags = ()  # Outside its object, a narrower address may wrap.
        twin.set_operands(
            [self._in(o, space) if o.type == pointer.type else o for o in pointer.operands]
        )
        return Builder.before(pointer).insert(twin, name)
