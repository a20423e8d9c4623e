"""Follows addresses through values, memory and calls, for all that one launch runs.

The answers hold for every thread and at every time. Addresses are followed through integers too,
and through any bytes that are loaded and stored, so one that was disguised is never taken for a
global pointer. As the targets' ABIs do, this assumes that memory holds no shared, stack or
parameter address when the launch begins.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache

from warpopt.analysis.addresses import step
from warpopt.analysis.callees import Trait, has_trait
from warpopt.analysis.calls import called_from
from warpopt.analysis.contents import Contents
from warpopt.analysis.disjoint_members import disjoint_members, is_in_memory, stand_in
from warpopt.analysis.dominators import dominators
from warpopt.analysis.effects import effects_of, exact_callee, may_cross_lanes
from warpopt.analysis.origins import (
    GLOBAL,
    NOWHERE,
    UNKNOWN,
    Origins,
    Unnamed,
    join,
    moved,
    object_space,
)
from warpopt.ir import (
    PTR,
    VOID,
    Alloca,
    Argument,
    ArrayType,
    Call,
    Compare,
    Expression,
    Function,
    Instruction,
    Integer,
    Literal,
    Load,
    Member,
    MemoryInstruction,
    MemoryIntrinsic,
    Opaque,
    PointerType,
    StructType,
    Type,
    User,
    Value,
    Variable,
    VectorType,
    scalar_type,
    space_of,
)
from warpopt.ir.constants import Composite
from warpopt.targets import Amdgpu, Space, Target

_MAX_ROUNDS = 40
_KNOWN_SPACES = frozenset(Space)


class PointsTo:
    """`roots` is the kernels of a `Launch`, or functions that unknown code may call.

    `at_launch` is what global memory may hold at first.
    The loads in `fresh` are known to see global memory as it was at the launch.
    """

    def __init__(
        self,
        roots: Sequence[Function],
        target: Target,
        at_launch: Origins,
        fresh: Collection[Load] = (),
    ) -> None:
        self.functions = called_from(roots)
        self.contents = Contents(at_launch)
        self.first_unknown: Instruction | None = None  # It may write any address anywhere.
        self.first_leak: Instruction | None = None  # It stores an address that is not global.
        self._roots = roots
        self._target = target
        self._layout = roots[0].module.layout
        self._fresh = fresh
        self._values: dict[Value, Origins] = {}
        self._results: dict[Function, Origins] = {}
        self._members: dict[Value, dict[tuple[int, ...], Origins]] = {}  # Those that are disjoint.
        self._between_lanes = NOWHERE  # All that any lane offers to a shuffle or a vote.
        self._has_changed = True
        for root in roots:
            self._enter(root)
        self._is_settled = self._solve()

    def origins(self, value: Value) -> Origins:
        return self._of(value) if self._is_settled else UNKNOWN

    def may_outlive(self, variable: Variable) -> bool:
        """Whether its address may stay in memory, or go to unknown code."""
        results = (self._results.get(root, NOWHERE) for root in self._roots)
        is_returned = any(variable in result for result in results)
        is_left = variable in self.contents.escaped or self.contents.is_in_global_memory(variable)
        return not self._is_settled or is_returned or is_left

    def _enter(self, root: Function) -> None:
        is_launch = root.is_kernel and not root.calls()
        if not is_launch:
            self.contents.write(UNKNOWN, None, UNKNOWN)
        for argument in root.arguments:
            if is_launch and len(self._roots) == 1 and disjoint_members(argument):
                self._enter_disjoint(argument)
            elif argument.byval_type:
                self._set(argument, {argument: 0})
                self.contents.write({argument: 0}, None, GLOBAL if is_launch else UNKNOWN)
            elif not is_launch:
                self._set(argument, UNKNOWN)
            elif isinstance(argument.type, PointerType):
                # Else a callee of n kernels would have n objects for each of its pointers.
                is_merged = len(self._roots) > 1 and object_space(argument) == Space.GLOBAL
                self._set(argument, GLOBAL if is_merged else {argument: 0})
            elif holds_pointer(argument.type):
                self._set(argument, GLOBAL)

    def _enter_disjoint(self, argument: Argument) -> None:
        """Each such member points at an object of its own, as a `noalias` argument does."""
        in_memory = is_in_memory(argument)
        if in_memory:
            self._set(argument, {argument: 0})
        elif not isinstance(argument.type, PointerType):
            self._set(argument, GLOBAL)
        for member in disjoint_members(argument):
            origins: Origins = {stand_in(argument, member): 0}
            if in_memory:
                self.contents.give(argument, member.offset, self._layout.size(member.type), origins)
            else:
                self._set(argument, origins)
                self._members.setdefault(argument, {})[member.indices] = origins

    def _extracted(self, extraction: Member) -> Origins:
        if members := self._members.get(extraction.operands[0]):
            if extraction.indices in members:
                return members[extraction.indices]
            if not holds_pointer(extraction.type):
                return GLOBAL
        return self._of(_inserted(extraction))

    def _solve(self) -> bool:
        code = [each for f in self.functions for each in f.cached(_code, f.revision)]
        values = self._values
        for _ in range(_MAX_ROUNDS):
            self._has_changed = self.contents.has_changed = False
            for instruction, only_computes in code:
                if not only_computes or not values.keys().isdisjoint(instruction.operands):
                    self._visit(instruction)
            self.contents.propagate_escapes()
            if not (self._has_changed or self.contents.has_changed):
                return True
        return False

    def _set(self, value: Value, origins: Origins) -> None:
        old = self._values.get(value, NOWHERE)
        if (new := join(old, self._typed(value.type, origins))) is not old:
            self._values[value], self._has_changed = new, True

    def _typed(self, type_: Type, origins: Origins) -> Origins:
        """Origins as a value of this type can have them."""
        if not isinstance(type_ := scalar_type(type_), PointerType):
            if holds_pointer(type_) or Unnamed.GLOBAL not in origins:
                return origins
            return {each: at for each, at in origins.items() if each is not Unnamed.GLOBAL}
        space = type_.space
        if space not in _KNOWN_SPACES:  # Such as a buffer descriptor: a view of other memory.
            self.contents.escape(origins)
            return UNKNOWN
        if space == Space.GENERIC or all(object_space(each) == space for each in origins):
            return origins
        if space == Space.PARAM or self._is_on_device(space, origins):
            return origins
        self.contents.escape(origins)
        if isinstance(self._target, Amdgpu) and space == Space.CONSTANT:
            return GLOBAL
        return {Unnamed(space): None}

    def _is_on_device(self, space: int, origins: Origins) -> bool:
        """AMDGPU's constant space is its global one, under a promise."""
        spaces = {space, *map(object_space, origins)}
        return isinstance(self._target, Amdgpu) and spaces <= {Space.GLOBAL, Space.CONSTANT}

    def _of(self, value: Value) -> Origins:
        if (known := self._values.get(value)) is not None:
            return known
        if isinstance(value, Literal):
            return _of_literal(value)
        if isinstance(value, Instruction | Argument) or value.type.text == "label":
            return NOWHERE
        if isinstance(value, Variable):
            return {value: 0} if space_of(value) in _KNOWN_SPACES else UNKNOWN
        if isinstance(value, Composite):
            return self._typed(value.type, self._computed(value))
        return GLOBAL if isinstance(value, Function) else UNKNOWN

    def _all(self, values: Sequence[Value]) -> Origins:
        found = NOWHERE
        for value in values:
            found = join(found, self._of(value))
        return found

    def _visit(self, instruction: Instruction) -> None:
        if isinstance(instruction, MemoryInstruction):
            self._access(instruction)
        elif isinstance(instruction, Call | Opaque):
            self._call(instruction)
        elif isinstance(instruction, Alloca):
            self._set(instruction, {instruction: 0})
        elif instruction.opcode == "ret":
            old = self._results.get(instruction.function, NOWHERE)
            self._results[instruction.function] = new = join(old, self._all(instruction.operands))
            self._has_changed |= new is not old
        elif instruction.type != VOID and not isinstance(instruction, Compare):
            self._set(instruction, self._computed(instruction))

    def _computed(self, value: User) -> Origins:
        opcode = value.opcode if isinstance(value, Instruction | Expression) else ""
        first = value.operands[0] if value.operands else None
        link = step(value, self._layout)
        is_moved = link.scales or link.constant if link else opcode == "getelementptr"
        if is_moved and isinstance(first, Literal):
            self.contents.escape(self._all(value.operands))
            return UNKNOWN  # An offset from null is an address in disguise.
        if link:
            return moved(self._of(link.base), None if link.scales else link.constant)
        if opcode in ("phi", "select", "freeze", "insertvalue", "ptrtoint"):
            return self._all(value.operands[1:] if opcode == "select" else value.operands)
        if isinstance(value, Member):
            return self._extracted(value)
        if opcode == "inttoptr" and first:
            return self._from_integer(first)
        return moved(self._all(value.operands), None)

    def _from_integer(self, number: Value) -> Origins:
        rest, is_moved = number, False
        while isinstance(rest, Instruction | Expression) and (inner := self._without_offset(rest)):
            rest, is_moved = inner, True
        if isinstance(rest, Instruction | Expression) and rest.opcode == "ptrtoint":
            pointer = rest.operands[0]
            is_whole = self._layout.bits(rest.type) == self._layout.bits(PTR)
            if is_whole and pointer.type in (PTR, PointerType(Space.GLOBAL)):
                origins = self._of(pointer)
                if not is_moved:
                    return origins
                if all(object_space(each) != Space.GLOBAL for each in origins):
                    return moved(origins, None)
        origins = moved(self._of(number), None)
        if isinstance(rest, Integer):
            return join(origins, UNKNOWN)
        return join(origins, GLOBAL)

    def _without_offset(self, number: Instruction | Expression) -> Value | None:
        """The operand that is an address, if the other only moves it a little."""
        if number.opcode not in ("add", "sub", "and", "or") or number in number.operands:
            return None
        left, right = number.operands
        if number.opcode == "add" and self._of(right) and not self._of(left):
            return right
        if number.opcode in ("add", "sub"):
            return None if self._of(right) else left
        mask = right.value if isinstance(right, Integer) else 1 << 16
        is_low = 0 <= (~mask if number.opcode == "and" else mask) < 1 << 16
        return left if is_low else None

    def _access(self, access: MemoryInstruction) -> None:
        pointer, size = self._of(access.pointer), self._layout.store_size(access.accessed_type)
        if access.type != VOID:
            is_fresh = access in self._fresh and all(
                object_space(each) == Space.GLOBAL for each in pointer
            )
            found = self.contents.at_launch if is_fresh else self.contents.read(pointer, size)
            self._set(access, found)
        if not isinstance(access, Load):
            value = access.operands[0 if access.opcode == "store" else -1]
            origins = self._of(value)
            if access.opcode == "atomicrmw" and access.flags[-1] != "xchg":
                origins = moved(join(origins, self._of(access)), None)
            if not isinstance(value.type, PointerType):
                origins = join(origins, GLOBAL)
            self.contents.write(pointer, size, origins)
            if self.first_leak is None and any(
                object_space(each) != Space.GLOBAL for each in origins
            ):
                self.first_leak = access

    def _call(self, call: Call | Opaque) -> None:
        if isinstance(call, Call) and (callee := exact_callee(call)):
            self._pass_arguments(call, callee)
            self._set(call, self._results.get(callee, NOWHERE))
        elif copy := MemoryIntrinsic.of(call):
            if copy.is_copy:
                self.contents.copy(self._of(copy.destination), self._of(copy.source), copy.size)
            else:
                value = join(self._of(copy.source), GLOBAL)
                self.contents.write(self._of(copy.destination), copy.size, value)
        elif (effects := effects_of(call)).is_understood:
            assert isinstance(call, Call)
            result = self._result_of_known(call)  # Even with none, it may offer to other lanes.
            if call.type != VOID:
                self._set(call, result)
        else:
            if not isinstance(call, Call) or may_cross_lanes(call):
                self.contents.escape(self._exchange(UNKNOWN))
            self.contents.escape(self._all(call.operands))
            for write in effects.writes:
                self.contents.write(self._of(write.pointer), None, UNKNOWN)
            if effects.writes_anything:
                self.contents.write(UNKNOWN, None, UNKNOWN)
            if effects.writes or effects.writes_anything:
                self.first_unknown = self.first_unknown or call
            if call.type != VOID:
                self._set(call, UNKNOWN)

    def _result_of_known(self, call: Call) -> Origins:
        if has_trait(call, Trait.ALLOCATES):
            return GLOBAL
        given = moved(self._all(call.arguments), None)
        if has_trait(call, Trait.ANY_CALL_SITE):
            given = self._exchange(given)
        if holds_pointer(call.type) and not has_trait(call, Trait.RETURNS_ARGUMENT):
            self.contents.escape(given)
            return UNKNOWN
        return given

    def _exchange(self, offered: Origins) -> Origins:
        old, self._between_lanes = self._between_lanes, join(self._between_lanes, offered)
        self._has_changed |= self._between_lanes is not old
        return self._between_lanes

    def _pass_arguments(self, call: Call, callee: Function) -> None:
        self.contents.escape(self._all(call.operands[len(callee.arguments) : -1]))
        for argument, actual in zip(callee.arguments, call.arguments, strict=False):
            if type_ := argument.byval_type:
                self._set(argument, {argument: 0})
                self.contents.copy({argument: 0}, self._of(actual), self._layout.size(type_))
            else:
                self._set(argument, self._of(actual))


@cache
def holds_pointer(type_: Type) -> bool:
    if isinstance(type_, StructType):
        return any(map(holds_pointer, type_.fields))
    if isinstance(type_, ArrayType | VectorType):
        return holds_pointer(type_.element)
    return isinstance(type_, PointerType)


def _of_literal(literal: Literal) -> Origins:
    """In shared memory and on the stack, null is a real place."""
    type_ = scalar_type(literal.type)
    if isinstance(type_, PointerType) and type_.space in (Space.SHARED, Space.LOCAL):
        return {Unnamed(type_.space): None} if literal.is_zero else NOWHERE
    return NOWHERE


def _code(function: Function) -> list[tuple[Instruction, bool]]:
    """The reachable instructions, each with whether it `_only_computes`."""
    return [(at, _only_computes(at)) for block in dominators(function).order for at in block]


def _only_computes(instruction: Instruction) -> bool:
    """Whether it can hold an address only if an operand that is an instruction or argument does."""
    if isinstance(instruction, MemoryInstruction | Call | Opaque | Alloca):
        return False
    has_constant = any(
        isinstance(o, User) and not isinstance(o, Instruction) for o in instruction.operands
    )
    return (
        not has_constant
        and not isinstance(scalar_type(instruction.type), PointerType)
        and instruction.opcode != "inttoptr"
    )


def _inserted(extraction: Member) -> Value:
    """The member that an `extractvalue` gives, if that is plain to see, or what it is a part of."""
    whole, seen = extraction.operands[0], set[Value]()
    while isinstance(whole, Member) and whole.opcode == "insertvalue" and whole not in seen:
        seen.add(whole)
        if all(a == b for a, b in zip(whole.indices, extraction.indices, strict=False)):
            return whole.operands[1] if len(whole.indices) <= len(extraction.indices) else whole
        whole = whole.operands[0]
    return whole
