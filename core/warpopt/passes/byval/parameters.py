"""What the passes on by-value parameters share: facts about one, and the ways to lower it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from warpopt.analysis.aliasing import is_immutable_tag, may_share_object
from warpopt.analysis.calls import reached_from
from warpopt.analysis.other_units import calls_another_unit
from warpopt.analysis.pointer_uses import EscapeKind, PointerUses
from warpopt.ir import (
    PTR,
    Alloca,
    Argument,
    Builder,
    Compare,
    Function,
    Instruction,
    Literal,
    Load,
    MemoryIntrinsic,
    PointerType,
    Type,
    Value,
    space_of,
)
from warpopt.passes.fixes import call_fix
from warpopt.remarks import describe
from warpopt.targets import Nvptx, Space, Target
from warpopt.wording import parameter_named, type_named

GRID_CONSTANT = '"nvvm.grid_constant"'
PARAM_POINTER = PointerType(Space.PARAM)

_FIXES = {
    EscapeKind.STORED: (
        "Pass the address as an argument instead of storing it, or store the fields."
    ),
    EscapeKind.INTEGER: "Compute with indices, not with the address.",
    EscapeKind.COMPARED: "Compare indices or values, not addresses.",
    EscapeKind.CAST: "Do not assume an address space for a parameter.",
    EscapeKind.ASM: "Give the asm the fields as values.",
    EscapeKind.UNKNOWN_USE: "Load the fields first, and use the values.",
}


@dataclass(frozen=True)
class Parameter:
    """A pointer to an object that belongs to the function: a `byval` or a kernel's `byref`."""

    argument: Argument
    type: Type

    @property
    def function(self) -> Function:
        return self.argument.function

    @property
    def size(self) -> int:
        return self.function.module.layout.size(self.type)

    @property
    def abi_alignment(self) -> int:
        """The alignment that it has in PTX, whatever the IR claims."""
        attributes = self.argument.attributes
        natural = self.function.module.layout.alignment(self.type)
        usual = max(min(natural, Nvptx.max_parameter_alignment), attributes.number("align") or 1)
        return attributes.number("alignstack") or usual

    @property
    def alignment(self) -> int:
        """The alignment that the IR may rely on."""
        stated = self.argument.attributes.number("align")
        if self.is_constant:
            return stated or self.function.module.layout.alignment(self.type)
        if not self.function.is_kernel:  # There, codegen may ignore `alignstack`.
            stated = stated or self.function.module.layout.alignment(self.type)
        return min(stated or self.abi_alignment, self.abi_alignment)

    @property
    def is_lent(self) -> bool:
        return GRID_CONSTANT in self.argument.attributes

    @property
    def is_constant(self) -> bool:
        """Whether it is in AMDGPU's argument segment, which has an address and is never written."""
        return space_of(self.argument) == Space.CONSTANT

    def __str__(self) -> str:
        return parameter_named(self.argument, f"{type_named(self.type)}, {self.size} bytes")

    def lend(self) -> None:
        """Promise that nothing writes it, so that its address can be used with no copy."""
        self.argument.attributes = self.argument.attributes.plus(GRID_CONSTANT)

    def copy_to_stack(self, uses: PointerUses, from_param_space: bool) -> Alloca:
        """Make every use see a copy."""
        argument, builder = self.argument, Builder.at_entry(self.function)
        slot = builder.alloca(self.type, self.alignment, f"{argument.name}.copy")
        argument.replace_uses(slot)
        for load in _possible_loads(slot, uses):
            _forget_invariance(load)  # The copy is written, at least once.
        space = Space.PARAM if from_param_space else Space.GENERIC
        source = builder.to_space(argument, space, f"{argument.name}.param")
        builder.memcpy(slot, self.alignment, source, self.alignment, self.size)
        # It is read now, even if the function used only to write it.
        unread = ("writeonly", "readnone", "initializes", GRID_CONSTANT)
        argument.attributes = argument.attributes.minus(*unread)
        self.function.attributes = self.function.attributes.allowing("argmem", "read")
        return slot


def _possible_loads(slot: Alloca, uses: PointerUses) -> list[Instruction]:
    """The instructions that may read a slot, in its function and in what that reaches."""
    reads = [read.instruction for read in uses.reads]
    if uses.escape or any(read.is_call for read in uses.reads):
        layout = slot.function.module.layout
        reached = reached_from(slot.function)
        if any(calls_another_unit(at) for each in reached for at in each.instructions()):
            reached = slot.function.module.definitions  # It may call back.
        for function in reached:
            for load in (i for i in function.instructions() if isinstance(i, Load)):
                is_own = function is slot.function
                may_be_local = space_of(load.pointer) in (Space.GENERIC, Space.LOCAL)
                if may_be_local and (not is_own or may_share_object(load.pointer, slot, layout)):
                    reads.append(load)
    return reads


def _forget_invariance(read: Instruction) -> None:
    if "invariant.load" in read.metadata:
        read.set_metadata("invariant.load", None)
    if is_immutable_tag(read.function.module.metadata, read.metadata.get("tbaa")):
        read.set_metadata("tbaa", None)


def byval_parameters(function: Function) -> list[Parameter]:
    typed = ((argument, argument.byval_type) for argument in function.arguments)
    return [Parameter(a, type_) for a, type_ in typed if type_ is not None and a.type == PTR]


def readable_parameters(function: Function, target: Target) -> list[Parameter]:
    """Those that are cheaper to read than a copy on the stack. AMDGPU's `byval` is on the stack."""
    if isinstance(target, Nvptx):
        return byval_parameters(function)
    return [
        Parameter(argument, function.module.parse_type(type_))
        for argument in function.arguments
        if (type_ := argument.attributes.get("byref"))
        and function.is_kernel
        and argument.type == PointerType(Space.CONSTANT)
    ]


def can_lend(target: Target) -> bool:
    return isinstance(target, Nvptx) and target.has_grid_constants


@dataclass(frozen=True)
class Obstacle:
    """Why an object must be on the stack, and what the user can do."""

    at: Instruction
    reason: str
    fix: str  # Empty if there is nothing.


def escape_obstacle(uses: PointerUses) -> Obstacle | None:
    if uses.escape:
        at, why = uses.escape
        fix = call_fix(at) if why is EscapeKind.UNKNOWN_CALLEE else _FIXES[why]
        return Obstacle(at, f"its address {why.value} {describe(at)}", fix)
    if uses.returns:
        at = uses.returns[0]
        return Obstacle(at, f"its address is returned by {describe(at)}", "Return the value.")
    return None


def lending_obstacle(at: Instruction) -> Obstacle:
    """For an object that is only read, on a target with no grid constants."""
    return Obstacle(
        at,
        f"{describe(at)} needs its address, and a parameter has one only from sm_70 and PTX 7.7",
        "Compile for sm_70 or newer with PTX 7.7 or newer (CUDA 11.7, or +ptx77).",
    )


def move_to_space(pointers: Iterable[Value], type_: PointerType) -> None:
    """Retype pointers in place, and mend the memory intrinsics that use them."""
    pointers = list(pointers)
    for pointer in pointers:
        pointer.type = type_
    for pointer in pointers:
        for user in pointer.users:
            if intrinsic := MemoryIntrinsic.of(user):
                intrinsic.redeclare()


def remove_param_casts(kernel: Function) -> bool:
    """Make every pointer into parameter space generic again, and say whether that was possible.

    Codegen copies a parameter whose uses it dislikes, and then reads a cast of the *copy* as
    parameter space. So a cast may stay only while every use of its parameter is a plain read.
    """
    pointers = [i for i in kernel.instructions() if i.type == PARAM_POINTER]
    if not all(_is_plain_address(pointer) for pointer in pointers):
        return False
    users = [
        user for pointer in pointers for user in pointer.users if isinstance(user, Instruction)
    ]
    move_to_space(pointers, PTR)
    for instruction in dict.fromkeys((*pointers, *users)):
        for position, operand in enumerate(instruction.operands):
            if isinstance(operand, Literal) and operand.type == PARAM_POINTER:
                instruction.set_operand(position, Literal(PTR, operand.text))
        if instruction.opcode == "addrspacecast":
            instruction.replace_with(instruction.operands[0])
    return True


def _is_plain_address(pointer: Instruction) -> bool:
    def is_addressing(value: Value) -> bool:
        if not isinstance(value, Instruction) or value.type not in (PTR, PARAM_POINTER):
            return False
        if value.opcode == "addrspacecast":
            return value.operands[0].type in (PTR, PARAM_POINTER)
        return value.opcode in ("getelementptr", "phi", "select")

    sources = [operand for operand in pointer.operands if operand.type == PARAM_POINTER]
    return (
        is_addressing(pointer)
        and all(isinstance(source, Instruction | Literal) for source in sources)
        and all(
            is_addressing(user) or isinstance(user, Load | Compare) or MemoryIntrinsic.of(user)
            for user in pointer.users
        )
    )


def has_param_casts(uses: PointerUses) -> bool:
    return any(pointer.type == PARAM_POINTER for pointer in uses.offsets)


def is_read_in_place(uses: PointerUses) -> bool:
    """Whether every use is a load or a copy from it, at an address that no branch chooses."""
    needs_more = uses.escape or uses.returns or uses.merges or uses.comparisons
    return not needs_more and not any(a.is_write or a.is_call for a in uses.accesses)
