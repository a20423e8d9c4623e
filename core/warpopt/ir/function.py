"""Functions, their arguments and their basic blocks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar, cast

from warpopt.ir.attributes import NO_ATTRIBUTES, Attributes
from warpopt.ir.constants import poison
from warpopt.ir.globals import Global
from warpopt.ir.instructions import NO_METADATA, Alloca, Call, Instruction, Phi
from warpopt.ir.names import NameTable
from warpopt.ir.types import LABEL, VOID, FunctionType, Type
from warpopt.ir.values import Tracked, Value

T = TypeVar("T")

_GAP = 1 << 64  # Between the positions of neighbours, so that an insertion seldom renumbers.
_STEP = 1 << 32


class Argument(Value):
    attributes = Tracked[Attributes]()
    parent: Function | None = None
    position = -1

    def __init__(self, type_: Type, name: str = "", attributes: Attributes = NO_ATTRIBUTES) -> None:
        super().__init__(type_, name)
        self.attributes = attributes

    @property
    def function(self) -> Function:
        if self.parent is None:
            raise ValueError(f"{self.reference} belongs to no function")
        return self.parent

    @property
    def byval_type(self) -> Type | None:
        """The type of the object, if this is a pointer to the function's own copy of one."""
        text = self.attributes.get("byval")
        return None if text is None else self.function.module.parse_type(text)

    def load_users(self) -> None:
        if self.parent is not None:
            self.parent.load()

    def edited(self) -> None:
        if self.parent is not None:
            self.parent.edited()


class Block(Value):
    """A basic block: a linked list of instructions, so that any edit takes constant time."""

    def __init__(self, function: Function, name: str) -> None:
        super().__init__(LABEL, name)
        self.function = function
        self.first: Instruction | None = None
        self.last: Instruction | None = None
        self.comment = ""  # LLVM's list of predecessors.
        self._positions: dict[Instruction, int] = {}

    def __iter__(self) -> Iterator[Instruction]:
        """Walk a snapshot of the instructions, so the loop may edit the block."""
        instructions = []
        instruction = self.first
        while instruction is not None:
            instructions.append(instruction)
            instruction = instruction.next
        return iter(instructions)

    @property
    def terminator(self) -> Instruction:
        if self.last is None or not self.last.is_terminator:
            raise ValueError(f"the block {self.reference} has no terminator")
        return self.last

    @property
    def successors(self) -> list[Block]:
        return list(dict.fromkeys(o for o in self.terminator.operands if isinstance(o, Block)))

    @property
    def predecessors(self) -> list[Block]:
        return [u.block for u in self.users if isinstance(u, Instruction) and u.is_terminator]

    @property
    def phis(self) -> list[Phi]:
        phis = []
        instruction = self.first
        while isinstance(instruction, Phi):
            phis.append(instruction)
            instruction = instruction.next
        return phis

    def position(self, instruction: Instruction) -> int:
        """A number that grows along the block, valid until the next insertion."""
        if not self._positions:
            self._positions = {member: position * _GAP for position, member in enumerate(self)}
        return self._positions[instruction]

    def insert(self, instruction: Instruction, before: Instruction | None = None) -> None:
        """Put an instruction before another, or at the end. A result gets a unique name."""
        if instruction.parent is not None:
            instruction.parent.remove(instruction)
        if instruction.named_in is not self.function and instruction.type != VOID:
            instruction.name = self.function.names.fresh(instruction.name or instruction.opcode)
        after = self.last if before is None else before.previous
        instruction.parent, instruction.named_in = self, self.function
        self._join(after, instruction)
        self._join(instruction, before)
        self._number(instruction)
        instruction.edited()

    def _number(self, new: Instruction) -> None:
        """Give it a position between its neighbours', or else have the block numbered again."""
        low = self._positions.get(new.previous) if new.previous else None
        high = self._positions.get(new.next) if new.next else None
        if low is None or high is None or high - low < 2:
            self._positions.clear()
        else:
            self._positions[new] = low + min(_STEP, (high - low) // 2)

    def adopt(self, instructions: list[Instruction]) -> None:
        """Fill an empty block, without naming anything or noting an edit. For the parser."""
        previous, function = None, self.function
        for instruction in instructions:
            instruction.parent, instruction.named_in = self, function
            if previous is not None:
                instruction.previous, previous.next = previous, instruction
            previous = instruction
        self.first, self.last = instructions[0], previous

    def remove(self, instruction: Instruction) -> None:
        """Take an instruction out, to put it elsewhere. Its debug records stay in the block."""
        instruction.edited()
        if instruction.debug_records and (heir := instruction.next):
            heir.attach(instruction.debug_records + heir.debug_records)
            instruction.debug_records = ()
        self._join(instruction.previous, instruction.next)
        instruction.parent = instruction.previous = instruction.next = None

    def _join(self, left: Instruction | None, right: Instruction | None) -> None:
        if left is None:
            self.first = right
        else:
            left.next = right
        if right is None:
            self.last = left
        else:
            right.previous = left

    def split(self, at: Instruction, name: str = "") -> Block:
        """Move `at` and all after it to a new block, which this one then branches to.

        Fixed stack slots stay in the entry block: anywhere else they would be dynamic.
        """
        if self is self.function.entry:
            slots = [i for i in self if isinstance(i, Alloca) and i.size is not None]
            for slot in [slot for slot in slots if at.comes_before(slot)]:
                self.insert(slot, before=at)
        rest = self.function.add_block(name or f"{self.name}.rest", after=self)
        for phi, position in self.uses:
            if isinstance(phi, Phi):
                phi.set_operand(position, rest)
        rest.first, rest.last = at, self.last
        self._join(at.previous, None)
        at.previous = None
        for instruction in rest:
            instruction.parent = rest
        branch = Instruction("br", VOID, (rest,))
        branch.set_metadata("dbg", at.metadata.get("dbg"))
        self.insert(branch)
        return rest

    def erase(self) -> None:
        """Delete a block that no other block branches to."""
        if any(block is not self for block in self.predecessors):
            raise ValueError(f"cannot erase {self.reference}, which is still branched to")
        for phi in self.users:
            if isinstance(phi, Phi):
                phi.set_operands([o for pair in phi.incoming if pair[1] is not self for o in pair])
        for instruction in self:
            instruction.replace_with(poison(instruction.type))
        self.function.blocks.remove(self)
        self.function.body_edited(control_flow=True)


def _all_instructions(function: Function) -> list[Instruction]:
    return [instruction for block in function.blocks for instruction in block]


class Function(Global):
    """A function. Its body stays text until something asks for it."""

    convention = Tracked[str]()
    return_type = Tracked[Type]()
    return_attributes = Tracked[Attributes]()
    attributes = Tracked[Attributes]()
    placement = Tracked[str]()  # What stands before the attributes: `unnamed_addr`...
    trailer = Tracked[str]()  # What stands after them: `comdat`, `align 2`...
    metadata = Tracked[Mapping[str, str]]()

    is_unknown_intrinsic = False  # Its name starts with "llvm.", but LLVM does not know it.
    is_held = False  # Whether the running pass is to leave it alone, though others need not.
    revision = 0  # Grows with each edit.
    control_flow_revision = 0  # Grows with each edit that may change the graph of blocks.

    def __init__(
        self,
        name: str,
        return_type: Type,
        arguments: Iterable[Argument] = (),
        variadic: bool = False,
        space: int = 0,
    ) -> None:
        super().__init__(name, space)
        self.convention = self.placement = self.trailer = ""
        self.return_type = return_type
        self.return_attributes = self.attributes = NO_ATTRIBUTES
        self.metadata = NO_METADATA
        self.variadic = variadic
        self.body_text: str | None = None  # How the body prints. An edit forgets this.
        self._names = NameTable()
        self._blocks: list[Block] = []
        self._analyses: dict[object, tuple[int, object]] = {}
        self.arguments: tuple[Argument, ...] = ()
        self.set_arguments(arguments)

    @property
    def blocks(self) -> list[Block]:
        self.load()
        return self._blocks

    @property
    def names(self) -> NameTable:
        self.load()
        return self._names

    @property
    def entry(self) -> Block:
        return self.blocks[0]

    @property
    def is_defined(self) -> bool:
        return self.loader is not None or bool(self._blocks)

    @property
    def is_exact(self) -> bool:
        """Whether this very body is what a call runs: the linker cannot pick another."""
        return self.is_defined and (self.is_local or not self.linkage)

    @property
    def may_be_copied(self) -> bool:
        """Whether a call may go to a copy of it instead."""
        has_one_meaning = self.is_exact or self.linkage.endswith("_odr")
        return has_one_meaning and not self.is_kernel and "noduplicate" not in self.attributes

    @property
    def is_frozen(self) -> bool:
        """Whether its body is to stay as it is."""
        return self.is_held or "optnone" in self.attributes

    @property
    def is_kernel(self) -> bool:
        return self.convention in ("ptx_kernel", "amdgpu_kernel")

    @property
    def function_type(self) -> FunctionType:
        return FunctionType(self.return_type, (a.type for a in self.arguments), self.variadic)

    def instructions(self) -> list[Instruction]:
        """A snapshot of all instructions."""
        self.load()
        return list(self.cached(_all_instructions, self.revision))

    def calls(self) -> list[Call]:
        """The calls that name this function as their callee."""
        return [u for u, at in self.uses if isinstance(u, Call) and at == len(u.operands) - 1]

    def set_arguments(self, arguments: Iterable[Argument]) -> None:
        """Replace the argument list. `change_signature` does this and mends the calls too."""
        self.load()
        self.arguments = tuple(arguments)
        for position, argument in enumerate(self.arguments):
            if argument.parent is not self and self._blocks:
                argument.name = self._names.fresh(argument.name or "arg")
            self._names.reserve(argument.name)
            argument.parent, argument.position = self, position
        self.body_edited()

    def add_block(self, name: str, after: Block | None = None) -> Block:
        block = Block(self, self.names.fresh(name))
        self._blocks.insert(self._blocks.index(after) + 1 if after else len(self._blocks), block)
        self.body_edited(control_flow=True)
        return block

    def cached(self, analysis: Callable[[Function], T], revision: int) -> T:
        """The result of an analysis, kept for as long as it is asked for at the same revision."""
        if analysis not in self._analyses or self._analyses[analysis][0] != revision:
            self._analyses[analysis] = revision, analysis(self)
        return cast("T", self._analyses[analysis][1])

    def load(self) -> None:
        if self.loader is not None:
            unedited = self.body_text, self.revision, self.control_flow_revision
            super().load()
            self.body_text, self.revision, self.control_flow_revision = unedited

    def edited(self) -> None:
        super().edited()
        self.revision += 1

    def body_edited(self, control_flow: bool = False) -> None:
        self.edited()
        self.body_text = None
        self.control_flow_revision += control_flow
