"""Reads the parts that all IR syntax shares: types, attributes and constants.

The input is always what LLVM printed, so each space and comma is where LLVM puts it.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, NoReturn, TypeVar

from warpopt.ir.attributes import NO_ATTRIBUTES, Attributes
from warpopt.ir.constants import (
    CAST_OPCODES,
    Aggregate,
    Expression,
    Integer,
    Literal,
    OpaqueConstant,
)
from warpopt.ir.names import NAME
from warpopt.ir.types import (
    FLOAT_BITS,
    ArrayType,
    FloatType,
    FunctionType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
)
from warpopt.ir.values import Value

if TYPE_CHECKING:
    from warpopt.ir.module import Module

T = TypeVar("T")

_TYPE_WORDS = "|".join(["void|ptr|label|token|metadata|target|x86_amx", r"i\d+", *FLOAT_BITS])
_EXPRESSIONS = CAST_OPCODES | {"getelementptr", "add", "sub", "xor", "splat"}
_EXPRESSIONS |= {"extractelement", "insertelement", "shufflevector"}
_VALUE_WORDS = "|".join(
    [
        "true|false|null|undef|poison|zeroinitializer|none|c|asm",
        "blockaddress|dso_local_equivalent|no_cfi|ptrauth",
        *sorted(_EXPRESSIONS),
    ]
)
_LEAF_TYPE = re.compile(rf"ptr(?: addrspace\((\d+)\))?|%{NAME}|\w+")
_LENGTH = re.compile(r"(vscale x )?(\d+) x ")
_KEYWORD = re.compile(
    rf'(?:align |cc )\d+|"[^"]*"(?:="[^"]*")?'
    rf"|(?!(?:{_TYPE_WORDS}|{_VALUE_WORDS})\b)[a-z]\w*(?:=\d+)?"
)
_ATOM = re.compile(rf'[%@]{NAME}|c"[^"]*"|[-+.\w]+')
_BRACKET = re.compile(r'"[^"]*"|[(\[{<)\]}>]')
_BRACKET_OR_COMMA = re.compile(r'"[^"]*"|[(\[{<)\]}>,]')
_GLOBAL = re.compile(rf'"[^"]*"|@({NAME})')

_attributes = lru_cache(maxsize=4096)(Attributes)
_integer = lru_cache(maxsize=4096)(Integer)


class ParseError(ValueError):
    """Text that the model cannot read. LLVM printed it, so the fault is the model's."""


class Scanner:
    """A cursor over one line."""

    def __init__(self, module: Module, text: str = "") -> None:
        self.module = module
        self.text = text
        self.at = 0

    def fail(self, wanted: str) -> NoReturn:
        raise ParseError(f"expected {wanted} at column {self.at + 1} of: {self.text[:300]}")

    def sees(self, text: str | tuple[str, ...]) -> bool:
        return self.text.startswith(text, self.at)

    def accept(self, text: str) -> bool:
        if self.text.startswith(text, self.at):
            self.at += len(text)
            return True
        return False

    def expect(self, text: str) -> None:
        if not self.accept(text):
            self.fail(repr(text))

    def find(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Step over the pattern, if it is next."""
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match

    def take(self, pattern: re.Pattern[str]) -> re.Match[str]:
        return self.find(pattern) or self.fail(pattern.pattern)

    def items(self, read: Callable[[], T], close: str) -> list[T]:
        """Read a list with commas, and its closing bracket."""
        items: list[T] = []
        while not self.accept(close):
            if items:
                self.expect(", ")
            items.append(read())
        return items

    def skip_brackets(self) -> None:
        """Step past the next opening bracket's partner."""
        depth = 0
        for match in _BRACKET.finditer(self.text, self.at):
            depth += (match[0] in "([{<") - (match[0] in ")]}>")
            if depth == 0 and match[0][0] != '"':
                self.at = match.end()
                return
        self.fail("a closing bracket")

    def skip_item(self) -> str:
        """Step to the end of one item of a list, and return its text."""
        start = self.at
        while (match := _BRACKET_OR_COMMA.search(self.text, self.at)) and match[0] not in ",)]}>":
            self.at = match.end()
            if match[0] in "([{<":
                self.at = match.start()
                self.skip_brackets()
        self.at = match.start() if match else len(self.text)
        return self.text[start : self.at]

    def type(self) -> Type:
        start = self.at
        if match := self.find(_LEAF_TYPE):
            if match[0] == "target":
                self.skip_brackets()
                return Type(self.text[start : self.at])
            if match[0] not in self.module.parsed:
                self.module.parsed[match[0]] = self._leaf_type(match[0], match[1])
            return self.module.parsed[match[0]]
        if self.sees(("{", "<{")):
            packed = self.accept("<")
            fields = self._members(self.type)
            self.at += packed
            return StructType(fields, packed)
        is_vector = self.accept("<")
        if not is_vector:
            self.expect("[")
        length = self.take(_LENGTH)
        element = self.type()
        self.expect(">" if is_vector else "]")
        if length[1]:
            return Type(self.text[start : self.at])  # Scalable, which no GPU has.
        return (VectorType if is_vector else ArrayType)(int(length[2]), element)

    def _members(self, read: Callable[[], T]) -> list[T]:
        if self.accept("{}"):
            return []
        self.expect("{ ")
        return self.items(read, " }")

    def _leaf_type(self, text: str, space: str | None) -> Type:
        if text[0] == "%":
            body = Scanner(self.module, self.module.type_definitions[text]).type()
            if isinstance(body, StructType):
                return StructType(body.fields, body.packed, name=text)
        elif text.startswith("ptr"):
            return PointerType(int(space or 0))
        elif text in FLOAT_BITS:
            return FloatType(text)
        elif text[0] == "i":
            return IntType(int(text[1:]))
        return Type(text)

    def function_type(self, result: Type) -> FunctionType:
        """Read the `(ptr, ...)` of a variadic call."""
        self.expect("(")
        listed = self.items(lambda: None if self.accept("...") else self.type(), ")")
        return FunctionType(result, [type_ for type_ in listed if type_], variadic=None in listed)

    def keywords(self) -> tuple[str, ...]:
        """Read flags or attributes up to a type or a value, with the spaces between and after."""
        words = []
        while match := self.find(_KEYWORD):
            if self.sees("("):
                self.skip_brackets()
            words.append(self.text[match.start() : self.at])
            if not self.accept(" "):
                break
        return tuple(words)

    def attributes(self) -> Attributes:
        words = self.keywords()
        return _attributes(words) if words else NO_ATTRIBUTES

    def typed_value(self) -> Value:
        type_ = self.type()
        self.expect(" ")
        return self.value(type_)

    def value(self, type_: Type) -> Value:
        start = self.at
        match = self.find(_ATOM)
        if match is None:
            return self._aggregate(type_)
        atom = match[0]
        if atom[0] == "%":
            return self.local(atom[1:], type_)
        if atom[0] == "@":
            return self.module.globals[atom[1:]]
        if isinstance(type_, IntType):
            if atom[-1].isdigit():
                return _integer(type_, int(atom))
            if atom in ("true", "false"):
                return _integer(type_, int(atom == "true"))
        if atom in _EXPRESSIONS:
            return self._expression(type_, atom)
        if atom in ("blockaddress", "ptrauth"):
            self.skip_brackets()
        elif atom in ("dso_local_equivalent", "no_cfi"):
            self.expect(" ")
            self.take(_ATOM)
        else:
            return Literal(type_, atom)
        text = self.text[start : self.at]
        return OpaqueConstant(type_, text, self.globals_in(text)[1])

    def local(self, name: str, type_: Type) -> Value:
        """The local value of this name. Only a function's body has any."""
        self.fail("a constant")

    def globals_in(self, text: str) -> tuple[list[str], list[Value]]:
        """Split text into the globals that it mentions and the pieces around them."""
        pieces, mentioned, start = [], list[Value](), 0
        for match in _GLOBAL.finditer(text):
            if match[1]:
                pieces.append(text[start : match.start()])
                mentioned.append(self.module.globals[match[1]])
                start = match.end()
        return [*pieces, text[start:]], mentioned

    def _aggregate(self, type_: Type) -> Value:
        if isinstance(type_, StructType):
            self.at += type_.packed
            members = self._members(self.typed_value)
            self.at += type_.packed
            return Aggregate(type_, members)
        opening, closing = "<>" if isinstance(type_, VectorType) else "[]"
        self.expect(opening)
        return Aggregate(type_, self.items(self.typed_value, closing))

    def _expression(self, type_: Type, opcode: str) -> Value:
        self.expect(" ")
        flags = self.keywords()
        self.expect("(")
        element_type = None
        if opcode == "getelementptr":
            element_type = self.type()
            self.expect(", ")
        closing = f" to {type_})" if opcode in CAST_OPCODES else ")"
        return Expression(type_, opcode, self.items(self.typed_value, closing), flags, element_type)
