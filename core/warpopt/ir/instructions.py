"""Instructions: one class for each shape that passes reason about.

Assigning to a field is an edit, and is noticed. Fields hold immutable values, so there is no
way to edit one unnoticed.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, Self, cast

from warpopt.ir.attributes import NO_ATTRIBUTES, Attributes
from warpopt.ir.constants import Integer, poison
from warpopt.ir.types import (
    I1,
    VOID,
    FunctionType,
    PointerType,
    StructType,
    Type,
    VectorType,
)
from warpopt.ir.values import DebugRecord, Tracked, User, Value

if TYPE_CHECKING:
    from warpopt.ir.function import Block, Function

TERMINATORS = frozenset(
    {"ret", "br", "switch", "unreachable", "indirectbr", "invoke", "callbr", "resume"}
    | {"catchswitch", "catchret", "cleanupret"}
)
NO_METADATA: Mapping[str, str] = MappingProxyType({})
PLACEMENT = ("parent", "previous", "next", "named_in", "text")
"""The fields of an instruction that are None until it is in a block."""


class Instruction(User):
    """An instruction. Those that are only an opcode and operands are of this very class:
    `ret`, `br`, `unreachable`, `select`, `freeze`, `fneg` and the vector element ones.
    """

    flags = Tracked[tuple[str, ...]]()  # Such as `inbounds`, `nsw`, `volatile`.
    metadata = Tracked[Mapping[str, str]]()  # By kind, as in {"dbg": "!12"}.
    debug_records: tuple[DebugRecord, ...] = ()
    previous: Instruction | None = None
    next: Instruction | None = None
    parent: Block | None = None
    named_in: Function | None = None  # The function in which the name is known to be unique.
    text: str | None = None  # The line that it was read from. An edit forgets this.

    def __init__(
        self, opcode: str, type_: Type, operands: Iterable[Value], flags: Iterable[str] = ()
    ) -> None:
        super().__init__(type_, operands)
        self.opcode = opcode
        self.__dict__.update(flags=tuple(flags), metadata=NO_METADATA)

    @property
    def block(self) -> Block:
        if self.parent is None:
            raise ValueError(f"the {self.opcode} is in no block")
        return self.parent

    @property
    def function(self) -> Function:
        return self.block.function

    @property
    def is_terminator(self) -> bool:
        return self.opcode in TERMINATORS

    def edited(self) -> None:
        self.text = None
        if self.parent is not None:
            self.parent.function.body_edited(control_flow=self.opcode in TERMINATORS)

    def set_metadata(self, kind: str, node: str | None) -> None:
        """Attach a node, or with None take the attachment off."""
        attachments = {**self.metadata, kind: node}
        self.metadata = {kind: node for kind, node in attachments.items() if node is not None}

    def attach(self, records: Iterable[DebugRecord]) -> None:
        """Make these the debug records that stand before the instruction."""
        self.debug_records = tuple(records)
        for record in self.debug_records:
            record.owner = self
        self.edited()

    def comes_before(self, other: Instruction) -> bool:
        """Whether this is earlier than another instruction of the same block."""
        return self.block.position(self) < self.block.position(other)

    def erase(self) -> None:
        """Delete the instruction, which must have no uses. Debug records see poison instead."""
        if any(user is not self for user in self.users):
            raise ValueError(f"cannot erase {self.reference}, which is still used")
        self.replace_uses(poison(self.type))
        self.block.remove(self)
        self.set_operands(())

    def replace_with(self, replacement: Value) -> None:
        self.replace_uses(replacement)
        self.erase()

    def clone(self) -> Self:
        """A copy that is in no block, with the same operands and metadata."""
        fields = vars(self) | dict.fromkeys(PLACEMENT) | {"debug_records": ()}
        return self.from_fields(fields, self.operands)

    @classmethod
    def from_fields(cls, fields: dict[str, Any], operands: Iterable[Value]) -> Self:
        """An instruction like the one that had these `vars`, which was in no block."""
        twin = cls.__new__(cls)
        twin.__dict__ = fields.copy()
        twin._uses = {}
        twin._link(operands)
        return twin


class Binary(Instruction):
    """Integer or float arithmetic on two operands."""

    def __init__(self, opcode: str, left: Value, right: Value, flags: Iterable[str] = ()) -> None:
        super().__init__(opcode, left.type, (left, right), flags)


class Compare(Instruction):
    predicate = Tracked[str]()

    def __init__(
        self, opcode: str, predicate: str, left: Value, right: Value, flags: Iterable[str] = ()
    ) -> None:
        type_ = VectorType(left.type.count, I1) if isinstance(left.type, VectorType) else I1
        super().__init__(opcode, type_, (left, right), flags)
        self.predicate = predicate


class Cast(Instruction):
    def __init__(self, opcode: str, value: Value, to: Type, flags: Iterable[str] = ()) -> None:
        super().__init__(opcode, to, (value,), flags)


class Member(Instruction):
    """`extractvalue` or `insertvalue`."""

    def __init__(
        self, opcode: str, type_: Type, operands: Iterable[Value], indices: Iterable[int]
    ) -> None:
        super().__init__(opcode, type_, operands)
        self.indices = tuple(indices)


class GetElementPtr(Instruction):
    def __init__(
        self, element_type: Type, base: Value, indices: Sequence[Value], flags: Iterable[str] = ()
    ) -> None:
        type_ = base.type
        for index in indices:
            if isinstance(index.type, VectorType) and isinstance(type_, PointerType):
                type_ = VectorType(index.type.count, type_)
        super().__init__("getelementptr", type_, (base, *indices), flags)
        self.element_type = element_type

    @property
    def base(self) -> Value:
        return self.operands[0]


class Alloca(Instruction):
    allocated_type = Tracked[Type]()
    align = Tracked[int]()

    def __init__(
        self,
        allocated_type: Type,
        align: int,
        space: int = 0,
        count: Value | None = None,
        flags: Iterable[str] = (),
    ) -> None:
        super().__init__("alloca", PointerType(space), () if count is None else (count,), flags)
        self.allocated_type = allocated_type
        self.align = align

    @property
    def size(self) -> int | None:
        """In bytes, or None if that is known only at run time."""
        each = self.function.module.layout.size(self.allocated_type)
        if not self.operands:
            return each
        count = self.operands[0]
        return each * count.unsigned if isinstance(count, Integer) else None


class Atomicity(NamedTuple):
    ordering: str  # For a cmpxchg, both orderings: "acquire monotonic".
    scope: str | None = None  # None is the whole system.


class MemoryInstruction(Instruction):
    """An instruction that reads or writes one value through one pointer."""

    POINTER = 0  # The position of the pointer among the operands.
    align = Tracked[int]()

    def __init__(
        self,
        opcode: str,
        type_: Type,
        operands: Iterable[Value],
        align: int,
        flags: Iterable[str] = (),
        atomicity: Atomicity | None = None,
    ) -> None:
        super().__init__(opcode, type_, operands, flags)
        self.align = align
        self.atomicity = atomicity

    @property
    def pointer(self) -> Value:
        return self.operands[self.POINTER]

    @property
    def accessed_type(self) -> Type:
        return self.type

    @property
    def is_simple(self) -> bool:
        """Neither volatile nor atomic."""
        return self.atomicity is None and "volatile" not in self.flags


class Load(MemoryInstruction):
    def __init__(
        self,
        type_: Type,
        pointer: Value,
        align: int,
        flags: Iterable[str] = (),
        atomicity: Atomicity | None = None,
    ) -> None:
        super().__init__("load", type_, (pointer,), align, flags, atomicity)


class Store(MemoryInstruction):
    POINTER = 1

    def __init__(
        self,
        value: Value,
        pointer: Value,
        align: int,
        flags: Iterable[str] = (),
        atomicity: Atomicity | None = None,
    ) -> None:
        super().__init__("store", VOID, (value, pointer), align, flags, atomicity)

    @property
    def value(self) -> Value:
        return self.operands[0]

    @property
    def accessed_type(self) -> Type:
        return self.value.type


class AtomicUpdate(MemoryInstruction):
    """`atomicrmw` or `cmpxchg`. The operation of the first is its last flag."""

    def __init__(
        self,
        opcode: str,
        operands: Sequence[Value],
        align: int,
        flags: Iterable[str],
        atomicity: Atomicity | None,
    ) -> None:
        old = operands[1].type
        type_ = StructType((old, I1)) if opcode == "cmpxchg" else old
        super().__init__(opcode, type_, operands, align, flags, atomicity)

    @property
    def accessed_type(self) -> Type:
        return self.operands[1].type


class Fence(Instruction):
    def __init__(self, atomicity: Atomicity) -> None:
        super().__init__("fence", VOID, ())
        self.atomicity = atomicity


class Phi(Instruction):
    """Its operands alternate: a value, then the block that the value comes from."""

    def __init__(
        self, type_: Type, incoming: Iterable[tuple[Value, Block]] = (), flags: Iterable[str] = ()
    ) -> None:
        super().__init__("phi", type_, [operand for pair in incoming for operand in pair], flags)

    @property
    def incoming(self) -> list[tuple[Value, Block]]:
        blocks = cast("tuple[Block, ...]", self.operands[1::2])
        return list(zip(self.operands[::2], blocks, strict=True))

    def add_incoming(self, value: Value, block: Block) -> None:
        self.set_operands((*self.operands, value, block))


class Switch(Instruction):
    """Its operands are the value, the default block, and then a constant and a block a case."""

    def __init__(self, operands: Iterable[Value]) -> None:
        super().__init__("switch", VOID, operands)

    @property
    def cases(self) -> list[tuple[Integer, Block]]:
        pairs = zip(self.operands[2::2], self.operands[3::2], strict=True)
        return cast("list[tuple[Integer, Block]]", list(pairs))


class Call(Instruction):
    """Its operands are the arguments, then those of the bundles, and last the callee."""

    tail = Tracked[str]()  # "", "tail", "musttail" or "notail".
    convention = Tracked[str]()
    attributes = Tracked[Attributes]()
    return_attributes = Tracked[Attributes]()
    argument_attributes = Tracked[tuple[Attributes, ...]]()
    variadic_type: FunctionType | None = None
    bundles: tuple[tuple[str, int], ...] = ()  # Each one's tag and number of operands.
    comments: Mapping[tuple[int, str], str] = MappingProxyType({})
    """LLVM's `/* ... */` on an intrinsic's constant argument, by its position and spelling."""

    def __init__(self, type_: Type, callee: Value, arguments: Sequence[Value]) -> None:
        super().__init__("call", type_, (*arguments, callee))
        self.__dict__.update(
            tail="",
            convention="",
            attributes=NO_ATTRIBUTES,
            return_attributes=NO_ATTRIBUTES,
            argument_attributes=(NO_ATTRIBUTES,) * len(arguments),
        )

    @property
    def callee(self) -> Value:
        return self.operands[-1]

    @property
    def arguments(self) -> tuple[Value, ...]:
        return self.operands[: len(self.argument_attributes)]

    @property
    def function_type(self) -> FunctionType:
        return self.variadic_type or FunctionType(self.type, (a.type for a in self.arguments))

    @property
    def intrinsic(self) -> str:
        """The callee's name if it is an intrinsic, or else ""."""
        name = self.callee.name
        return name if name.startswith("llvm.") and self.callee.reference[0] == "@" else ""

    def set_arguments(self, arguments: Iterable[tuple[Value, Attributes]]) -> None:
        pairs = list(arguments)
        rest = self.operands[len(self.argument_attributes) :]
        self.argument_attributes = tuple(attributes for _, attributes in pairs)
        self.set_operands((*(value for value, _ in pairs), *rest))

    def set_argument_attributes(self, position: int, attributes: Attributes) -> None:
        old = self.argument_attributes
        self.argument_attributes = (*old[:position], attributes, *old[position + 1 :])


class Opaque(Instruction):
    """An instruction that the model only carries, such as `invoke` or `va_arg`.

    It is text with holes for the values that it mentions. A pass must assume that it may do
    anything with them.
    """

    def __init__(
        self, opcode: str, type_: Type, pieces: Iterable[str], operands: Iterable[Value]
    ) -> None:
        super().__init__(opcode, type_, operands)
        self.pieces = tuple(pieces)
