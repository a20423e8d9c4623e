"""Asks the solver about just those values, branches and stores for which it may have news.

The questions start where LLVM's own passes stop: at arguments, results and tracked objects. Each
answer that is better than the worst leads on to its neighbours.
"""

from __future__ import annotations

from collections.abc import Iterator

from warpopt.analysis.attributes.constants import FOLDED, replacement
from warpopt.analysis.attributes.pointer_info import PointerInfo, is_private
from warpopt.analysis.attributes.potential_values import PotentialValues
from warpopt.analysis.attributes.reachability import IsReachable, IsTaken
from warpopt.analysis.attributes.underlying_objects import is_object
from warpopt.analysis.attributes.usefulness import IsUseful
from warpopt.analysis.calls import known_calls
from warpopt.analysis.dominators import dominators
from warpopt.analysis.effects import exact_callee, is_removable
from warpopt.analysis.solver import Solver
from warpopt.ir import VOID, Argument, Function, Instruction, Module, Value

_FOLLOWED = FOLDED | {"phi", "select"}
_LOCAL = Instruction | Argument


def explore(module: Module, solver: Solver) -> None:
    explorer = _Explorer(solver)
    for at in _tracked_accesses(module, solver):
        if at.type != VOID:
            explorer.values.append(at)
        explorer.suspects.append(at)
    for function in module.definitions:
        explorer.seed(function)
    explorer.follow_constants()
    explorer.follow_branches()
    explorer.follow_useless()


class _Explorer:
    """Its lists grow as they are walked."""

    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self.values: list[Instruction | Argument] = []
        self.suspects: list[Instruction] = []  # Of being useless.
        self.branching: dict[Function, None] = {}

    def seed(self, function: Function) -> None:
        if has_known_calls := known_calls(function) is not None:
            self.values += function.arguments
        if has_known_calls or len(dominators(function).order) < len(function.blocks):
            self.branching[function] = None
        for at in function.instructions():
            is_closed = not any(isinstance(operand, _LOCAL) for operand in at.operands)
            if is_closed and at.opcode in ("br", "switch") and at.operands[1:]:
                self.branching[function] = None
            elif at.type != VOID:
                if exact_callee(at) or (is_closed and at.opcode in (*_FOLLOWED, "load")):
                    self.values.append(at)
                if not at.is_used and is_removable(at):
                    self.suspects.append(at)

    def follow_constants(self) -> None:
        seen = set(self.values)
        for value in self.values:
            constants = self.solver.answer(PotentialValues, value)
            if isinstance(value, Instruction) and replacement(value, constants):
                self.suspects.append(value)
            for user in value.users if constants else ():
                assert isinstance(user, Instruction)
                if user.is_terminator:
                    self.branching[user.function] = None
                elif user.opcode in _FOLLOWED and user not in seen:
                    seen.add(user)
                    self.values.append(user)

    def follow_branches(self) -> None:
        for block in (block for function in self.branching for block in function.blocks):
            self.solver.answer(IsReachable, block)
            for successor in block.successors:
                self.solver.answer(IsTaken, (block, successor))

    def follow_useless(self) -> None:
        seen = set(self.suspects)
        for at in self.suspects:
            for operand in () if self.solver.answer(IsUseful, at) else at.operands:
                if isinstance(operand, Instruction) and operand not in seen:
                    seen.add(operand)
                    self.suspects.append(operand)


def _tracked_accesses(module: Module, solver: Solver) -> Iterator[Instruction]:
    objects: list[Value] = [variable for variable in module.variables if is_private(variable)]
    for function in module.definitions:
        objects += (
            at
            for at in function.instructions()
            if at.opcode in ("alloca", "call") and is_object(at)
        )
    for object_ in objects:
        if (info := solver.answer(PointerInfo, object_)).is_closed:
            yield from (access.instruction for access in info.accesses)
