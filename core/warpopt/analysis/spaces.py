"""The address space that a generic pointer is always in, where that can be proved."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from warpopt.analysis.calls import called_from
from warpopt.analysis.clobbers import Clobbers
from warpopt.analysis.effects import exact_callee
from warpopt.analysis.global_writes import GlobalWrites
from warpopt.analysis.lasting_addresses import (
    addresses_in_initializers,
    constants_named_by_asm,
    constants_of_other_units,
    passed_on_constants,
)
from warpopt.analysis.launches import Launch, launches
from warpopt.analysis.origins import Origins, join, object_space
from warpopt.analysis.points_to import PointsTo, holds_pointer
from warpopt.ir import (
    I64,
    PTR,
    Alloca,
    Argument,
    Call,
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

_MATRIX_SPACES = {
    re.compile(r"llvm\.nvvm\.wmma\.\w+\.(load|store)\."): (Space.GLOBAL, Space.SHARED),
    re.compile(r"llvm\.nvvm\.(ld|st)matrix\."): (Space.SHARED,),
}


class GenericAccess(NamedTuple):
    instruction: Instruction
    position: int  # Of the pointer among the operands.

    @property
    def pointer(self) -> Value:
        return self.instruction.operands[self.position]


class Spaces:
    """Each launch is solved apart, when it is first needed."""

    def __init__(self, module: Module, target: Target) -> None:
        self._module = module
        self._target = target
        self._solved: dict[Launch | None, PointsTo] = {}
        self._writes: dict[Launch, GlobalWrites] = {}
        self._clobbers: dict[Function, Clobbers] = {}

    @cached_property
    def _entrances(self) -> list[Function]:
        return [function for function in self._module.definitions if _has_unknown_callers(function)]

    @cached_property
    def _open(self) -> set[Function]:
        return set(called_from(self._entrances))

    @cached_property
    def launches(self) -> list[Launch]:
        return launches(self._module)

    @cached_property
    def _launch_of(self) -> dict[Function, Launch]:
        return {kernel: launch for launch in self.launches for kernel in launch.kernels}

    @cached_property
    def _reaching(self) -> dict[Function, list[Launch]]:
        found: dict[Function, list[Launch]] = {}
        for launch in self.launches:
            for function in launch.functions:
                found.setdefault(function, []).append(launch)
        return found

    @cached_property
    def _at_launch(self) -> Origins:
        """What global memory may hold: also constant addresses that an earlier launch left."""
        initial = addresses_in_initializers(self._module, self._target)
        initial = join(initial, constants_of_other_units(self._target))
        initial = found = join(initial, constants_named_by_asm(self._module, self._target))
        solved: dict[Launch | None, PointsTo] = {}
        for variable, functions in passed_on_constants(self._module, self._target).items():
            for launch in self._leading_to(functions):
                if launch not in solved:
                    roots = launch.kernels if launch else self._entrances
                    solved[launch] = PointsTo(roots, self._target, initial)
                if solved[launch].may_outlive(variable):
                    found = join(found, {variable: None})
                    break
        return found

    def _leading_to(self, functions: Collection[Function]) -> list[Launch | None]:
        """The launches that lead to any of these, and None if unknown code may."""
        found = dict.fromkeys(launch for each in functions for launch in self.launches_of(each))
        return [*found, None] if any(map(self.is_open, functions)) else [*found]

    def is_open(self, function: Function) -> bool:
        """Whether unknown code may lead to it."""
        return function in self._open

    def launches_of(self, function: Function) -> list[Launch]:
        """Those that are known to run it."""
        return self._reaching.get(function, [])

    def is_pooled(self, kernel: Function) -> bool:
        """Whether its pointer arguments are one unnamed object, as `launches` explains."""
        return self._launch_of[kernel].is_pooled

    def points_to(self, kernel: Function) -> PointsTo:
        launch = self._launch_of[kernel]
        if launch not in self._solved:
            solved = PointsTo(launch.kernels, self._target, self._at_launch)
            if not launch.is_pooled and (fresh := self._unclobbered_addresses(kernel, solved)):
                solved = PointsTo([kernel], self._target, self._at_launch, fresh)
            self._solved[launch] = solved
        return self._solved[launch]

    def _unclobbered_addresses(self, kernel: Function, solved: PointsTo) -> set[Load]:
        """The loads that come before the kernel can have stored any other kind of address."""
        if not (solved.first_unknown or solved.first_leak) or kernel.calls():
            return set()
        clobbers = Clobbers(kernel, GlobalWrites(solved, self._target))
        loads = (i for i in kernel.instructions() if isinstance(i, Load))
        addresses = (i for i in loads if i.type == I64 or holds_pointer(i.type))
        return {load for load in addresses if not clobbers.clobber(load)}

    def clobbers(self, kernel: Function) -> Clobbers:
        launch = self._launch_of[kernel]
        if launch not in self._writes:
            self._writes[launch] = GlobalWrites(self.points_to(kernel), self._target)
        if kernel not in self._clobbers:
            self._clobbers[kernel] = Clobbers(kernel, self._writes[launch])
        return self._clobbers[kernel]

    def solutions(self, function: Function) -> list[PointsTo]:
        """One for each way in which the function can come to run."""
        found = [self.points_to(launch.kernels[0]) for launch in self.launches_of(function)]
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

    def of_access(self, access: GenericAccess) -> int | None:
        """As `of`, but what is stored to is not constant memory."""
        pointer, function = access.pointer, access.instruction.function
        is_store = access.instruction.opcode in ("store", "atomicrmw", "cmpxchg")
        if is_store and self.possible(pointer, function) == {Space.GLOBAL, Space.CONSTANT}:
            return Space.GLOBAL
        return self.of(pointer, function)

    def accesses(self, function: Function) -> list[GenericAccess]:
        """Those that will be generic in the assembly, unless they are rewritten."""
        found = list(_generic_accesses(function))
        if self._target.infers_spaces:
            is_inferred = _Inference(function)
            found = [a for a in found if matrix_spaces(a.instruction) or not is_inferred(a.pointer)]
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
        elif matrix_spaces(instruction) and instruction.operands[0].type == PTR:
            yield GenericAccess(instruction, 0)


def matrix_spaces(instruction: Instruction) -> tuple[Space, ...]:
    """For a load or store of a matrix fragment, the spaces that it can name."""
    name = instruction.intrinsic if isinstance(instruction, Call) else ""
    rows = _MATRIX_SPACES.items() if name else ()
    return next((spaces for pattern, spaces in rows if pattern.match(name)), ())


def sources(pointer: Value) -> list[Value]:
    """Where a generic pointer comes from, behind all offsets, phis and selects."""
    found, seen, pending = [], {pointer}, [pointer]
    while pending:
        value = pending.pop()
        opcode = getattr(value, "opcode", "")
        if value.type != PTR or opcode not in ("getelementptr", "addrspacecast", "phi", "select"):
            if not isinstance(value, Literal):
                found.append(value)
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
