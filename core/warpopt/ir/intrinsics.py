"""Views of the target-independent intrinsics that touch memory."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from warpopt.ir.constants import Integer, Literal
from warpopt.ir.function import Function
from warpopt.ir.instructions import Call
from warpopt.ir.module import Module
from warpopt.ir.types import VOID, PointerType
from warpopt.ir.values import Value

_KINDS = ("memcpy", "memmove", "memset", "memcpy.inline", "memset.inline")


@dataclass(frozen=True)
class MemoryIntrinsic:
    """A call of memcpy, memmove or memset."""

    DESTINATION = 0
    SOURCE = 1

    call: Call
    kind: str

    @classmethod
    def of(cls, value: Value) -> MemoryIntrinsic | None:
        if isinstance(value, Call) and value.intrinsic.startswith("llvm.mem"):
            kind, _, overloads = value.intrinsic.removeprefix("llvm.").partition(".p")
            if kind in _KINDS and overloads[:1].isdigit():
                return cls(value, kind)
        return None

    @property
    def is_copy(self) -> bool:
        return not self.kind.startswith("memset")

    @property
    def destination(self) -> Value:
        return self.call.operands[self.DESTINATION]

    @property
    def source(self) -> Value:
        """The pointer that a copy reads, or the byte that a memset writes."""
        return self.call.operands[self.SOURCE]

    @property
    def size(self) -> int | None:
        length = self.call.operands[2]
        return length.unsigned if isinstance(length, Integer) else None

    @property
    def is_volatile(self) -> bool:
        flag = self.call.operands[3]
        return not (isinstance(flag, Literal) and flag.is_zero)

    def alignment(self, position: int) -> int:
        """The alignment that the call claims for its destination or source."""
        return self.call.argument_attributes[position].number("align") or 1

    def redeclare(self, kind: str = "") -> None:
        """Call the overload that fits the operands as they are now."""
        module = self.call.function.module
        callee = declare_memory_intrinsic(module, kind or self.kind, self.call.arguments)
        self.call.set_operand(len(self.call.operands) - 1, callee)


def declare_memory_intrinsic(module: Module, kind: str, arguments: Sequence[Value]) -> Function:
    types = [argument.type for argument in arguments]
    spaces = [f"p{type_.space}" for type_ in types if isinstance(type_, PointerType)]
    return module.declare(".".join(["llvm", kind, *spaces, types[2].text]), VOID, types)


def memory_intrinsics(module: Module) -> list[MemoryIntrinsic]:
    """All calls of memcpy, memmove and memset. Only the functions that hold one are parsed."""
    declared = [function for function in module.functions if function.name.startswith("llvm.mem")]
    views = (MemoryIntrinsic.of(call) for function in declared for call in function.calls())
    return [view for view in views if view]


def is_lifetime_marker(value: Value) -> bool:
    return isinstance(value, Call) and value.intrinsic.startswith("llvm.lifetime.")
