"""Parses the body of one function."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from types import MappingProxyType

from warpopt.ir.attributes import Attributes
from warpopt.ir.constants import CAST_OPCODES, InlineAsm, Literal
from warpopt.ir.function import Block, Function
from warpopt.ir.instructions import (
    Alloca,
    Atomicity,
    AtomicUpdate,
    Binary,
    Call,
    Cast,
    Compare,
    Fence,
    GetElementPtr,
    Instruction,
    Load,
    Member,
    Opaque,
    Phi,
    Store,
    Switch,
)
from warpopt.ir.names import NAME
from warpopt.ir.scanner import ParseError, Scanner
from warpopt.ir.templates import Template, shape_of
from warpopt.ir.types import LABEL, PTR, UNKNOWN, VOID, Type, VectorType, member_type, scalar_type
from warpopt.ir.values import DebugRecord, Value

_FAST_MATH = frozenset(("fast", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"))

# A statement goes on over the lines of a switch's cases and an invoke's or landing pad's clauses.
_STATEMENT_END = re.compile(r"\n(?!    [^#]|  \])")
_LABEL = re.compile(rf"({NAME}):(.*)")
_HEAD = re.compile(rf"  (?:%({NAME}) = )?(?:((?:must|no)?tail) )?(\w+) ?")
_ATTACHMENT = re.compile(r", !([^ ]+) (!\d+|!\w+\([^)]*\))")
_ATTACHMENTS = re.compile(rf"(?:{_ATTACHMENT.pattern})*$")
_ORDERING = "unordered|monotonic|acquire|release|acq_rel|seq_cst"
_ATOMICITY = re.compile(rf' ?(?:syncscope\("([^"]*)"\) )?((?: ?(?:{_ORDERING}))+)')
_ALIGN = re.compile(r", align (\d+)")
_SPACE = re.compile(r", addrspace\((\d+)\)")
_INDEX = re.compile(r", (\d+)")
_COMMENT = re.compile(r"(/\* .*? \*/) ")
_GROUP = re.compile(r" (#\d+)")
_ASM = re.compile(r'asm [a-z ]*"[^"]*", "[^"]*"')
_STRING = re.compile(r'"[^"]*"')
_MENTION = re.compile(rf'"[^"]*"|([%@])({NAME})')
_RECORD_FILLER = re.compile(r" *#\w+\(|!DIArgList\(|\)|, ")
_OPERATION = re.compile(r"((?:volatile )?\w+) ")


def is_convention(word: str) -> bool:
    """Whether a keyword before a return type is a calling convention."""
    return word.endswith("cc") or word.startswith(("cc", "ptx_", "amdgpu_", "spir_"))


class _BeyondTheModelError(Exception):
    """A form of a known instruction that is to be carried as an opaque one."""


def parse_body(function: Function, text: str) -> None:
    """Give a function the blocks that the text between its braces describes."""
    _BodyParser(function, text).parse()


@lru_cache(maxsize=4096)
def _attachments(text: str) -> Mapping[str, str]:
    if not _ATTACHMENTS.match(text):
        raise ParseError(f"expected attachments: {text[:300]}")
    return MappingProxyType(dict(_ATTACHMENT.findall(text)))


class _BodyParser(Scanner):
    def __init__(self, function: Function, body: str) -> None:
        super().__init__(function.module)
        self.function = function
        self.body = body
        self.type_names = function.module.type_names
        self.locals: dict[str, Value] = {argument.name: argument for argument in function.arguments}

    def parse(self) -> None:
        statements = [statement for statement in _STATEMENT_END.split(self.body) if statement]
        if statements[0][0] == " ":  # The entry block has the number after the arguments'.
            statements.insert(0, f"{sum(name.isdigit() for name in self.locals)}:")
        for statement in statements:
            if statement[0] != " " and (label := _LABEL.match(statement)):
                self.locals[label[1]] = new_block = Block(self.function, label[1])
                new_block.comment = label[2]
                self.function.blocks.append(new_block)

        contents: list[list[Instruction]] = []
        records: list[DebugRecord] = []
        for statement in statements:
            if statement[0] != " ":
                contents.append([])
            elif statement[2] == " ":
                self.text, self.at = statement, 0
                records.append(self._debug_record())
            else:
                instruction = self._statement(statement)
                if name := instruction.name:
                    if stand_in := self.locals.get(name):
                        if instruction.type is UNKNOWN:
                            instruction.type = stand_in.type
                        stand_in.replace_uses(instruction)
                    self.locals[name] = instruction
                if records:
                    instruction.attach(records)
                    records = []
                instruction.text = statement
                contents[-1].append(instruction)
        for block, instructions in zip(self.function.blocks, contents, strict=True):
            block.adopt(instructions)
        self.function.names.reserve(*self.locals)

    def local(self, name: str, type_: Type) -> Value:
        value = self.locals.get(name)
        if value is None:
            value = self.locals[name] = Value(type_, name)  # Stands in until the definition.
        elif value.type is UNKNOWN:
            value.type = type_
        return value

    def _statement(self, statement: str) -> Instruction:
        head = statement.partition(", !")[0]
        shape, names = shape_of(head, self.type_names)
        if template := self.module.templates.get(shape):
            instruction, end = template.fill(names, self.local), len(head)
        else:
            self.text, self.at = statement, 0
            instruction, end = self._instruction(), self.at
            if end == len(head) and (template := Template.of(instruction, names)):
                self.module.templates[shape] = template
        if end < len(statement):
            vars(instruction)["metadata"] = _attachments(statement[end:])
        return instruction

    def _instruction(self) -> Instruction:
        """Read up to the attachments."""
        name, tail, opcode = self.take(_HEAD).groups()
        start = self.at
        try:
            instruction = _READERS.get(opcode, _BodyParser._unknown)(self, opcode)
            if tail and isinstance(instruction, Call):
                instruction.tail = tail
        except _BeyondTheModelError:
            self.at = start
            instruction = self._opaque(opcode, UNKNOWN if name else VOID, tail)
        instruction.name = name or ""
        return instruction

    def _operands(self) -> list[Value]:
        """Read typed values, up to whatever else follows a comma."""
        operands = [self.typed_value()]
        while self.sees(", ") and not self.sees((", !", ", align ")):
            self.at += 2
            operands.append(self.typed_value())
        return operands

    def _pair(self) -> tuple[Value, Value]:
        type_ = self.type()
        self.expect(" ")
        left = self.value(type_)
        self.expect(", ")
        return left, self.value(type_)

    def _atomicity(self) -> Atomicity | None:
        match = self.find(_ATOMICITY)
        return Atomicity(match[2], match[1]) if match else None

    def _binary(self, opcode: str) -> Instruction:
        flags = self.keywords()
        return Binary(opcode, *self._pair(), flags)

    def _compare(self, opcode: str) -> Instruction:
        flags = self.keywords()
        for predicate in ("true", "false"):  # These read as values, not as keywords.
            if self.accept(f"{predicate} "):
                flags = (*flags, predicate)
        return Compare(opcode, flags[-1], *self._pair(), flags[:-1])

    def _cast(self, opcode: str) -> Instruction:
        flags, value = self.keywords(), self.typed_value()
        self.expect(" to ")
        return Cast(opcode, value, self.type(), flags)

    def _plain(self, opcode: str) -> Instruction:
        if opcode == "unreachable" or self.accept("void"):
            return Instruction(opcode, VOID, ())
        flags, operands = self.keywords(), self._operands()
        type_ = operands[0].type
        if opcode in ("ret", "br"):
            type_ = VOID
        elif opcode == "select":
            type_ = operands[1].type
        elif opcode == "extractelement":
            type_ = scalar_type(type_)
        elif opcode == "shufflevector" and isinstance(mask := operands[2].type, VectorType):
            type_ = VectorType(mask.count, scalar_type(type_))
        return Instruction(opcode, type_, operands, flags)

    def _member(self, opcode: str) -> Instruction:
        operands = [self.typed_value()]
        type_ = operands[0].type
        if opcode == "insertvalue":
            self.expect(", ")
            operands.append(self.typed_value())
        indices = []
        while match := self.find(_INDEX):
            indices.append(int(match[1]))
            if opcode == "extractvalue":
                type_ = member_type(type_, indices[-1])
        return Member(opcode, type_, operands, indices)

    def _get_element_ptr(self, opcode: str) -> Instruction:
        flags, element_type = self.keywords(), self.type()
        self.expect(", ")
        base, *indices = self._operands()
        return GetElementPtr(element_type, base, indices, flags)

    def _alloca(self, opcode: str) -> Instruction:
        flags, type_ = self.keywords(), self.type()
        count = None
        if not self.sees(", align "):
            self.expect(", ")
            count = self.typed_value()
        align, space = int(self.take(_ALIGN)[1]), self.find(_SPACE)
        return Alloca(type_, align, int(space[1]) if space else 0, count, flags)

    def _load(self, opcode: str) -> Instruction:
        flags, type_ = self.keywords(), self.type()
        self.expect(", ")
        pointer, atomicity = self.typed_value(), self._atomicity()
        return Load(type_, pointer, int(self.take(_ALIGN)[1]), flags, atomicity)

    def _store(self, opcode: str) -> Instruction:
        flags, (value, pointer), atomicity = self.keywords(), self._operands(), self._atomicity()
        return Store(value, pointer, int(self.take(_ALIGN)[1]), flags, atomicity)

    def _atomic_update(self, opcode: str) -> Instruction:
        flags = self.keywords() if opcode == "cmpxchg" else self.take(_OPERATION)[1].split()
        operands, atomicity = self._operands(), self._atomicity()
        return AtomicUpdate(opcode, operands, int(self.take(_ALIGN)[1]), flags, atomicity)

    def _fence(self, opcode: str) -> Instruction:
        return Fence(self._atomicity() or self.fail("an ordering"))

    def _phi(self, opcode: str) -> Instruction:
        flags, type_ = self.keywords(), self.type()
        operands: list[Value] = []
        self.expect(" ")
        while self.accept(", [ " if operands else "[ "):
            operands.append(self.value(type_))
            self.expect(", ")
            operands.append(self.value(LABEL))
            self.expect(" ]")
        phi = Phi(type_, flags=flags)
        phi.set_operands(operands)
        return phi

    def _switch(self, opcode: str) -> Instruction:
        operands = self._operands()
        self.expect(" [")
        while self.accept("\n    "):
            operands += self._operands()
        self.expect("\n  ]")
        return Switch(operands)

    def _call(self, opcode: str) -> Instruction:
        words, type_ = self.keywords(), self.type()
        if words and words[-1].startswith("addrspace("):
            raise _BeyondTheModelError
        self.expect(" ")
        variadic_type = None
        if self.sees("("):
            variadic_type = self.function_type(type_)
            self.expect(" ")
        callee = InlineAsm(asm[0]) if (asm := self.find(_ASM)) else self.value(PTR)
        self.expect("(")
        commented = self.items(lambda: (self.find(_COMMENT), self._argument()), ")")
        arguments = [argument for _, argument in commented]
        group = self.find(_GROUP)
        bundles = self.items(self._bundle, " ]") if self.accept(" [ ") else []

        bundled = [operand for _, operands in bundles for operand in operands]
        call = Call(type_, callee, [value for value, _ in arguments] + bundled)
        call.argument_attributes = tuple(attributes for _, attributes in arguments)
        call.variadic_type = variadic_type
        if call.intrinsic:
            call.comments = {
                (position, value.reference): comment[1]
                for position, (comment, (value, _)) in enumerate(commented)
                if comment
            }
        call.bundles = tuple((tag, len(operands)) for tag, operands in bundles)
        if group:
            call.attributes = self.module.attribute_groups[group[1]]
        if words:
            call.flags = tuple(word for word in words if word in _FAST_MATH)
            rest = words[len(call.flags) :]
            if rest and is_convention(rest[0]):
                call.convention, rest = rest[0], rest[1:]
            call.return_attributes = Attributes(rest)
        return call

    def _argument(self) -> tuple[Value, Attributes]:
        if self.sees("...") or (self.sees("metadata ") and not self.sees("metadata !")):
            raise _BeyondTheModelError  # Forwarded varargs, or a value wrapped as metadata.
        type_ = self.type()
        self.expect(" ")
        attributes = self.attributes()
        return Literal(type_, self.skip_item()) if self.sees("!") else self.value(type_), attributes

    def _bundle(self) -> tuple[str, list[Value]]:
        tag = self.take(_STRING)[0]
        self.expect("(")
        return tag, self.items(lambda: self._argument()[0], ")")

    def _unknown(self, opcode: str) -> Instruction:
        raise _BeyondTheModelError

    def _opaque(self, opcode: str, type_: Type, tail: str | None) -> Instruction:
        end = (_ATTACHMENTS.search(self.text, self.at) or self.fail("the end")).start()
        start = self.text.rindex(tail or opcode, 0, self.at)
        pieces, operands = [], []
        for match in _MENTION.finditer(self.text, self.at, end):
            if match[1] == "@" or (match[1] and not self._is_type(match)):
                pieces.append(self.text[start : match.start()])
                self.at = match.start()
                operands.append(self.value(UNKNOWN))
                start = match.end()
        self.at = end
        return Opaque(opcode, type_, [*pieces, self.text[start:end]], operands)

    def _is_type(self, mention: re.Match[str]) -> bool:
        """Whether a `%name` in opaque text is a type. A local value may have a type's name."""
        if mention[0] not in self.module.type_definitions:
            return False
        if mention[2] not in self.locals and f"  {mention[0]} = " not in self.body:
            return True
        before, after = self.text[: mention.start()], self.text[mention.end() :]
        return before.endswith(("(", ", ", " x ", "{ ")) or after.startswith((" %", " @"))

    def _debug_record(self) -> DebugRecord:
        pieces, operands, start = [], [], 0
        while self.at < len(self.text):
            if self.find(_RECORD_FILLER):
                continue
            if self.sees(("!", "(null)")):
                self.skip_item()
            else:
                pieces.append(self.text[start : self.at])
                operands.append(self.typed_value())
                start = self.at
        return DebugRecord([*pieces, self.text[start:]], operands)


_ARITHMETIC = ("add", "sub", "mul", "udiv", "sdiv", "urem", "srem")
_BITWISE = ("shl", "lshr", "ashr", "and", "or", "xor")
_FLOAT = ("fadd", "fsub", "fmul", "fdiv", "frem")
_PLAIN = ("ret", "br", "unreachable", "select", "freeze", "fneg")
_VECTOR = ("extractelement", "insertelement", "shufflevector")
_READERS: dict[str, Callable[[_BodyParser, str], Instruction]] = {
    **dict.fromkeys(_ARITHMETIC + _BITWISE + _FLOAT, _BodyParser._binary),
    **dict.fromkeys(CAST_OPCODES, _BodyParser._cast),
    **dict.fromkeys(_PLAIN + _VECTOR, _BodyParser._plain),
    **dict.fromkeys(("icmp", "fcmp"), _BodyParser._compare),
    **dict.fromkeys(("extractvalue", "insertvalue"), _BodyParser._member),
    **dict.fromkeys(("atomicrmw", "cmpxchg"), _BodyParser._atomic_update),
    "getelementptr": _BodyParser._get_element_ptr,
    "alloca": _BodyParser._alloca,
    "load": _BodyParser._load,
    "store": _BodyParser._store,
    "fence": _BodyParser._fence,
    "phi": _BodyParser._phi,
    "switch": _BodyParser._switch,
    "call": _BodyParser._call,
}
