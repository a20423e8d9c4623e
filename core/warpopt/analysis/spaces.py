"""The address space that a generic pointer is always in, where that can be proved."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from warpopt.analysis.clobbers import Clobbers
from warpopt.analysis.effects import exact_callee
from warpopt.analysis.lasting_addresses import (
    addresses_in_initializers,
    constants_named_by_asm,
    passed_on_constants,
)
from warpopt.analysis.origins import Origins, join, object_space
from warpopt.analysis.points_to import PointsTo, called_from, holds_pointer
from warpopt.ir import (
    I64,
    PTR,
    Alloca,
    Argument,
    Function,
    Instruction,
    Literal,
    Load,
    MemoryInstruction,
    MemoryIntrinsic,
    Module,
    PointerType,
    User,
    Value,
    Variable,
    space_of,
)
from warpopt.targets import Amdgpu, Space, Target


class GenericAccess(NamedTuple):
    instruction: Instruction
    position: int  # Of the pointer among the operands.

    @property
    def pointer(self) -> Value:
        return self.instruction.operands[self.position]


class Spaces:
    """Each kernel is solved apart, when it is first needed."""

    def __init__(self, module: Module, target: Target) -> None:
        self._module = module
        self._target = target
        self._solved: dict[Function | None, PointsTo] = {}
        self._clobbers: dict[Function, Clobbers] = {}

    @cached_property
    def _entrances(self) -> list[Function]:
        return [function for function in self._module.definitions if _has_unknown_callers(function)]

    @cached_property
    def _open(self) -> set[Function]:
        return set(called_from(self._entrances))

    @cached_property
    def _kernels(self) -> dict[Function, list[Function]]:
        found: dict[Function, list[Function]] = {}
        for kernel in self._module.kernels:
            for function in called_from([kernel]):
                found.setdefault(function, []).append(kernel)
        return found

    @cached_property
    def _at_launch(self) -> Origins:
        """What global memory may hold: also constant addresses that an earlier launch left."""
        initial = addresses_in_initializers(self._module, self._target)
        initial = found = join(initial, constants_named_by_asm(self._module, self._target))
        solved: dict[Function | None, PointsTo] = {}
        for variable, functions in passed_on_constants(self._module, self._target).items():
            for root in self._roots_of(functions):
                if root not in solved:
                    roots = [root] if root else self._entrances
                    solved[root] = PointsTo(roots, self._target, initial)
                if solved[root].may_outlive(variable):
                    found = join(found, {variable: None})
                    break
        return found

    def _roots_of(self, functions: Collection[Function]) -> list[Function | None]:
        """The kernels that lead to any of these, and None if unknown code may."""
        kernels = dict.fromkeys(kernel for each in functions for kernel in self.kernels_of(each))
        return [*kernels, None] if any(map(self.is_open, functions)) else [*kernels]

    def is_open(self, function: Function) -> bool:
        """Whether unknown code may lead to it."""
        return function in self._open

    def kernels_of(self, function: Function) -> list[Function]:
        """Those that are known to call it."""
        return self._kernels.get(function, [])

    def launch(self, kernel: Function) -> PointsTo:
        if kernel not in self._solved:
            solved = PointsTo([kernel], self._target, self._at_launch)
            if (solved.first_unknown or solved.first_leak) and not kernel.calls():
                clobbers = Clobbers(kernel, solved, self._target)
                loads = (i for i in kernel.instructions() if isinstance(i, Load))
                addresses = (i for i in loads if i.type == I64 or holds_pointer(i.type))
                if fresh := {load for load in addresses if not clobbers.clobber(load)}:
                    solved = PointsTo([kernel], self._target, self._at_launch, fresh)
            self._solved[kernel] = solved
        return self._solved[kernel]

    def clobbers(self, kernel: Function) -> Clobbers:
        if kernel not in self._clobbers:
            self._clobbers[kernel] = Clobbers(kernel, self.launch(kernel), self._target)
        return self._clobbers[kernel]

    def solutions(self, function: Function) -> list[PointsTo]:
        """One for each way in which the function can come to run."""
        found = [self.launch(kernel) for kernel in self.kernels_of(function)]
        if self.is_open(function):
            if None not in self._solved:
                self._solved[None] = PointsTo(self._entrances, self._target, self._at_launch)
            found.append(self._solved[None])
        return found

    def possible(self, pointer: Value, function: Function) -> set[int]:
        """The generic space among them stands for any."""
        found = {
            object_space(o)
            for solution in self.solutions(function)
            for o in solution.origins(pointer)
        }
        is_amd = isinstance(self._target, Amdgpu)  # Its constant memory is global memory.
        return {Space.GLOBAL if is_amd and space == Space.CONSTANT else space for space in found}

    def of(self, pointer: Value, function: Function) -> int | None:
        spaces = self.possible(pointer, function)
        is_proved = len(spaces) == 1 and spaces.isdisjoint((Space.GENERIC, Space.PARAM))
        return spaces.pop() if is_proved else None

    def accesses(self, function: Function) -> list[GenericAccess]:
        """Those that will be generic in the assembly, unless they are rewritten."""
        found = list(_generic_accesses(function))
        if self._target.infers_spaces:
            is_inferred = _Inference(function)
            found = [access for access in found if not is_inferred(access.pointer)]
        return found


def _has_unknown_callers(function: Function) -> bool:
    if function.is_kernel:
        return bool(function.calls())
    calls = [call for call in function.calls() if exact_callee(call)]
    return not function.is_local or len(calls) != len(function.uses)


def _generic_accesses(function: Function) -> Iterator[GenericAccess]:
    for instruction in function.instructions():
        if isinstance(instruction, MemoryInstruction):
            if instruction.pointer.type == PTR:
                yield GenericAccess(instruction, instruction.POINTER)
        elif instruction.opcode == "call" and MemoryIntrinsic.of(instruction):
            yield from (
                GenericAccess(instruction, n) for n in (0, 1) if instruction.operands[n].type == PTR
            )


def sources(pointer: Value) -> list[Value]:
    """Where a generic pointer comes from, behind all offsets, phis and selects."""
    found, seen, pending = [], {pointer}, [pointer]
    while pending:
        value = pending.pop()
        opcode = getattr(value, "opcode", "")
        if value.type != PTR or opcode not in ("getelementptr", "addrspacecast", "phi", "select"):
            found += [value] * (not isinstance(value, Literal))
            continue
        assert isinstance(value, User)
        inputs = [o for o in value.operands if isinstance(o.type, PointerType) and o not in seen]
        seen.update(inputs)
        pending += inputs
    return found


class _Inference:
    """Foresees for which pointers NVPTX's codegen finds the space by itself."""

    def __init__(self, function: Function) -> None:
        self._function = function
        self._known: dict[Value, bool] = {}  # By the value behind a pointer's offsets.

    def __call__(self, pointer: Value) -> bool:
        passed: dict[Value, None] = {}
        while pointer not in self._known and pointer not in passed:
            passed[pointer] = None
            if getattr(pointer, "opcode", "") == "getelementptr":
                assert isinstance(pointer, User)
                pointer = pointer.operands[0]
            else:
                spaces = set(map(self._space, sources(pointer)))
                self._known[pointer] = len(spaces) == 1 and None not in spaces
        answer = self._known.get(pointer, False)
        self._known |= dict.fromkeys(passed, answer)
        return answer

    def _space(self, source: Value) -> int | None:
        if source.type != PTR or isinstance(source, Alloca | Variable):
            return object_space(source) if source.type == PTR else space_of(source)
        if isinstance(source, Argument):
            return object_space(source) if self._function.is_kernel or source.byval_type else None
        if isinstance(source, Load) and self._function.is_kernel:
            holders = sources(source.pointer)
            if all(isinstance(holder, Argument) and holder.byval_type for holder in holders):
                return Space.GLOBAL
        return None
