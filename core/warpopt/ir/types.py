"""LLVM types. They are immutable, and two are equal when they print alike."""

from __future__ import annotations

from collections.abc import Iterable


class Type:
    """A type. Those with no structure (void, label, token, target(...)) are of this class."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Type) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return self.text


class IntType(Type):
    __slots__ = ("bits",)

    def __init__(self, bits: int) -> None:
        super().__init__(f"i{bits}")
        self.bits = bits


FLOAT_BITS = {
    "half": 16,
    "bfloat": 16,
    "float": 32,
    "double": 64,
    "x86_fp80": 80,
    "fp128": 128,
    "ppc_fp128": 128,
}


class FloatType(Type):
    __slots__ = ("bits",)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.bits = FLOAT_BITS[name]


class PointerType(Type):
    __slots__ = ("space",)

    def __init__(self, space: int = 0) -> None:
        super().__init__(f"ptr addrspace({space})" if space else "ptr")
        self.space = space


class VectorType(Type):
    __slots__ = ("count", "element")

    def __init__(self, count: int, element: Type) -> None:
        super().__init__(f"<{count} x {element}>")
        self.count = count
        self.element = element


class ArrayType(Type):
    __slots__ = ("count", "element")

    def __init__(self, count: int, element: Type) -> None:
        super().__init__(f"[{count} x {element}]")
        self.count = count
        self.element = element


class StructType(Type):
    """A literal struct, or with `name` (as printed, `%struct.S`) an identified one."""

    __slots__ = ("fields", "packed")

    def __init__(self, fields: Iterable[Type], packed: bool = False, name: str = "") -> None:
        self.fields = tuple(fields)
        self.packed = packed
        body = f"{{ {', '.join(field.text for field in self.fields)} }}" if self.fields else "{}"
        super().__init__(name or (f"<{body}>" if packed else body))


class FunctionType(Type):
    __slots__ = ("parameters", "result", "variadic")

    def __init__(self, result: Type, parameters: Iterable[Type], variadic: bool = False) -> None:
        self.result = result
        self.parameters = tuple(parameters)
        self.variadic = variadic
        listed = [parameter.text for parameter in self.parameters]
        if variadic:
            listed.append("...")
        super().__init__(f"{result} ({', '.join(listed)})")


VOID = Type("void")
LABEL = Type("label")
UNKNOWN = Type("<unknown>")
"""The result type of an opaque instruction that nothing uses."""

I1, I8, I16, I32, I64 = (IntType(bits) for bits in (1, 8, 16, 32, 64))
PTR = PointerType()


def member_type(aggregate: Type, index: int) -> Type:
    """The type of a struct's field, or of an array's or vector's element."""
    if isinstance(aggregate, StructType):
        return aggregate.fields[index]
    if isinstance(aggregate, ArrayType | VectorType):
        return aggregate.element
    raise TypeError(f"{aggregate} has no members")


def scalar_type(type_: Type) -> Type:
    """The element type of a vector, or the type itself."""
    return type_.element if isinstance(type_, VectorType) else type_
