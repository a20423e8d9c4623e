"""Constants. Only those that can hold the address of a global keep a use list."""

from __future__ import annotations

import struct
from collections.abc import Iterable

from warpopt.ir.types import PTR, ArrayType, IntType, StructType, Type, VectorType
from warpopt.ir.values import User, Value


class Literal(Value):
    """A constant with no operands, kept as its text: a float, a string, `null`, `poison`..."""

    keeps_uses = False

    def __init__(self, type_: Type, text: str) -> None:
        super().__init__(type_)
        self.text = text

    @property
    def reference(self) -> str:
        return self.text

    @property
    def is_zero(self) -> bool:
        return self.text in ("0", "false", "null", "zeroinitializer")

    @property
    def is_undefined(self) -> bool:
        return self.text in ("undef", "poison")


class Integer(Literal):
    """An integer constant. `value` is its signed reading and `unsigned` the other one."""

    def __init__(self, type_: IntType, value: int) -> None:
        self.unsigned = value % (1 << type_.bits)
        self.value = self.unsigned - (self.unsigned >> (type_.bits - 1) << type_.bits)
        text = str(self.value) if type_.bits > 1 else str(self.unsigned != 0).lower()
        super().__init__(type_, text)


class InlineAsm(Literal):
    """The callee of an `asm` call."""

    def __init__(self, text: str) -> None:
        super().__init__(PTR, text)

    @property
    def has_side_effects(self) -> bool:
        return self.text.startswith("asm sideeffect")


def poison(type_: Type) -> Literal:
    return Literal(type_, "poison")


def float_value(value: Value) -> float | None:
    """The number, if it is a `float` or `double` constant. LLVM prints both as doubles."""
    if not isinstance(value, Literal) or str(value.type) not in ("float", "double"):
        return None
    if value.text.startswith("0x"):
        return float(struct.unpack(">d", bytes.fromhex(value.text[2:].zfill(16)))[0])
    return None if value.is_undefined else float(value.text)


class Composite(User):
    """A constant that is made of other constants."""

    def edited(self) -> None:
        for user, _ in self._uses:
            user.edited()

    def _listed(self) -> str:
        return ", ".join(repr(operand) for operand in self.operands)


class Aggregate(Composite):
    """A struct, array or vector, spelt out member by member."""

    @property
    def reference(self) -> str:
        if isinstance(self.type, ArrayType):
            return f"[{self._listed()}]"
        if isinstance(self.type, VectorType):
            return f"<{self._listed()}>"
        body = f"{{ {self._listed()} }}" if self.operands else "{}"
        return f"<{body}>" if isinstance(self.type, StructType) and self.type.packed else body


class Expression(Composite):
    """`opcode flags (operands)`: a constant cast, address or sum, or a `splat`."""

    def __init__(
        self,
        type_: Type,
        opcode: str,
        operands: Iterable[Value],
        flags: tuple[str, ...] = (),
        element_type: Type | None = None,
    ) -> None:
        super().__init__(type_, operands)
        self.opcode = opcode
        self.flags = flags
        self.element_type = element_type  # Of a getelementptr.

    @property
    def reference(self) -> str:
        first = "" if self.element_type is None else f"{self.element_type}, "
        last = f" to {self.type}" if self.opcode in CAST_OPCODES else ""
        return f"{' '.join((self.opcode, *self.flags))} ({first}{self._listed()}{last})"


class OpaqueConstant(Composite):
    """A constant that the model does not look into, such as a `blockaddress`.

    Its operands are the globals that it mentions, so that they count as used.
    """

    def __init__(self, type_: Type, text: str, mentioned: Iterable[Value]) -> None:
        super().__init__(type_, mentioned)
        self._text = text

    @property
    def reference(self) -> str:
        return self._text

    def set_operand(self, position: int, value: Value) -> None:
        raise NotImplementedError(f"cannot edit the constant {self._text}")


CAST_OPCODES = frozenset(
    {"trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp"}
    | {"ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "addrspacecast"}
)
