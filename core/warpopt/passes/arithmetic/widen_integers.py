"""Compute 8-bit and 16-bit integers in 32 bits, which is all that NVIDIA's registers have.

Before:  %a = load i8, ptr %p
         %b = select i1 %c, i8 %a, i8 -1
         store i8 %b, ptr %q
After:   %a.wide = zext i8 %a to i32
         %b.wide = select i1 %c, i32 %a.wide, i32 255
         store i8 (trunc %b.wide), ptr %q

PTX has 16-bit registers, so LLVM narrows what it can to them, and ptxas then spends an instruction
on each merge and each extension. A *web* is a set of narrow operations that feed each other. Each
gets a wide twin with the same low bits. A twin is *extended* if its high bits are known to be the
web's kind of extension, signed or not. Any other is extended anew where its high bits would show.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from warpopt.analysis.dominators import dominators
from warpopt.analysis.graphs import reachable_from
from warpopt.ir import (
    I1,
    I32,
    Argument,
    Binary,
    Builder,
    Call,
    Cast,
    Compare,
    Function,
    Instruction,
    Integer,
    IntType,
    Literal,
    Load,
    Module,
    Phi,
    Store,
    Value,
    poison,
)
from warpopt.ir.search import may_hold
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx

_WRAPPING = ("add", "sub", "mul", "shl")
_BITWISE = ("and", "or", "xor", "select", "phi")
_IS_SIGNED = {  # Of the operations and casts whose result depends on their operand's high bits.
    **dict.fromkeys(("lshr", "umin", "umax", "zext", "uitofp"), False),
    **dict.fromkeys(("ashr", "smin", "smax", "sext", "sitofp"), True),
}
_IS_SIGNED_RESULT = {"zext": False, "fptoui": False, "sext": True, "fptosi": True}
_OPERATIONS = frozenset((*_WRAPPING, *_BITWISE, "lshr", "ashr", "umin", "umax", "smin", "smax"))
_CONVERSIONS = frozenset(("trunc", "zext", "sext", "fptoui", "fptosi", "uitofp", "sitofp"))
_SPELLINGS = [
    f"{before} i{bits} "
    for bits in (8, 16)
    for before in (*_OPERATIONS, "nuw", "nsw", "exact", "disjoint", ",", "call", ")", "noundef")
]


@dataclass(frozen=True)
class WidenIntegers(ModulePass):
    """Compute 8-bit and 16-bit integers in 32 bits, which is all that NVIDIA's registers have."""

    name = "nvptx-widen-integers"
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        for function in module.definitions:
            if function.is_frozen or not may_hold(function, "@llvm.abs.i32", *_SPELLINGS):
                continue
            widened = _widen_differences(function)
            webs = [web for web in _webs(function) if all(map(_has_plain_neighbours, web))]
            widened += chain(*webs)
            if widened:
                message = f"Computes {counted(len(widened), 'narrow operation')} in 32 bits."
                context.remarks.passed(RemarkId.INTEGERS_WIDENED, widened[0], message)
            for web in webs:
                _Widener(web).rewrite()


def _operation(instruction: Value) -> str:
    """The opcode, or the stem of an intrinsic's name."""
    if isinstance(instruction, Call) and instruction.intrinsic and not instruction.bundles:
        return instruction.intrinsic.split(".")[1]
    return instruction.opcode if isinstance(instruction, Instruction) else ""


def _is_narrow(value: Value) -> bool:
    return isinstance(value.type, IntType) and value.type.bits in (8, 16)


def _is_member(value: Value) -> bool:
    return _is_narrow(value) and _operation(value) in _OPERATIONS


def _inputs(member: Instruction) -> list[Value]:
    return [operand for operand in member.operands if operand.type == member.type]


def _webs(function: Function) -> Iterator[list[Instruction]]:
    """In each, only a phi comes before one of its operands."""
    members = [i for block in dominators(function).order for i in block if _is_member(i)]
    order = {member: position for position, member in enumerate(members)}
    if len(order) != sum(map(_is_member, function.instructions())):
        return  # Unreachable code may use a value before it is defined.

    def neighbours(member: Instruction) -> list[Instruction]:
        around = (*_inputs(member), *member.users)
        return [value for value in around if isinstance(value, Instruction) and value in order]

    seen: set[Instruction] = set()
    for member in members:
        if member not in seen:
            web = reachable_from([member], neighbours)
            seen.update(web)
            yield sorted(web, key=order.__getitem__)


def _has_plain_neighbours(member: Instruction) -> bool:
    """Half floats, packed vectors and asm do want 16-bit registers."""

    def is_plain(value: Value) -> bool:
        if isinstance(value, Literal | Argument | Load | Store | Compare) or _is_member(value):
            return True
        return isinstance(value, Cast) and value.opcode in _CONVERSIONS

    return all(map(is_plain, (*_inputs(member), *member.users)))


def _wanted_sign(user: Value) -> bool | None:
    """Whether it reads its operand as signed, or None if that makes no difference to it."""
    if isinstance(user, Compare):
        return {"s": True, "u": False}.get(user.predicate[0])
    return _IS_SIGNED.get(_operation(user))


class _Widener:
    def __init__(self, web: list[Instruction]) -> None:
        self._web, self._members = web, set[Value](web)
        votes = [_wanted_sign(reader) for member in web for reader in (member, *member.users)]
        self._is_signed = votes.count(True) > votes.count(False)
        self._twins: dict[Value, Value] = {}
        self._dirty: set[Value] = set()  # The members whose twins may not be extended.
        pending = list(web)
        while pending:
            if (member := pending.pop()) not in self._dirty and not self._is_extended(member):
                self._dirty.add(member)
                pending += (u for u in member.users if isinstance(u, Instruction) and _is_member(u))

    def _is_extended(self, value: Value) -> bool:
        """For a member: as far as the dirty ones found so far can tell."""
        if not isinstance(value, Instruction) or value not in self._members:
            return (
                not _is_made_wide(value)
                or _IS_SIGNED_RESULT.get(_operation(value)) == self._is_signed
            )
        operation = _operation(value)
        if operation in _IS_SIGNED:
            return _IS_SIGNED[operation] == self._is_signed
        if operation in _WRAPPING and ("nsw" if self._is_signed else "nuw") not in value.flags:
            return False
        inputs = map(self._has_extended_twin, _inputs(value))
        return any(inputs) if operation == "and" and not self._is_signed else all(inputs)

    def _has_extended_twin(self, value: Value) -> bool:
        return value not in self._dirty if value in self._members else self._is_extended(value)

    def rewrite(self) -> None:
        for member in self._web:
            self._twins[member] = self._make_twin(member)
        for phi in (member for member in self._web if isinstance(member, Phi)):
            twin = self._twins[phi]
            assert isinstance(twin, Phi)
            for value, block in phi.incoming:
                twin.add_incoming(self._twin(value), block)
        for user in dict.fromkeys(u for m in self._web for u in m.users if u not in self._members):
            assert isinstance(user, Instruction)
            self._rewrite_user(user)
        for member in self._web:
            member.replace_with(poison(member.type))

    def _make_twin(self, member: Instruction) -> Value:
        builder, name, operation = Builder.before(member), f"{member.name}.wide", _operation(member)
        if isinstance(member, Phi):
            return builder.phi(I32, [], name)
        left, right = _inputs(member)
        if operation == "select":
            return builder.select(member.operands[0], self._twin(left), self._twin(right), name)
        is_signed = _IS_SIGNED.get(operation)
        is_shift = operation in ("shl", "lshr", "ashr")
        first = self._extended(left, is_signed, builder)
        # A count that is not poison is small, and so reads the same with either sign.
        second = self._extended(right, self._is_signed if is_shift else is_signed, builder)
        if isinstance(member, Call):
            callee = builder.module.declare(f"llvm.{operation}.i32", I32, (I32, I32))
            return builder.call(callee, (first, second), name)
        return builder.binary(operation, first, second, name)

    def _rewrite_user(self, user: Instruction) -> None:
        builder, is_signed = Builder.before(user), _wanted_sign(user)
        if isinstance(user, Compare):
            is_signed = self._is_signed if is_signed is None else is_signed
            left, right = (self._extended(each, is_signed, builder) for each in user.operands)
            user.replace_with(builder.icmp(user.predicate, left, right, user.name))
        elif is_signed is not None and not _is_narrow(user):
            wide = self._extended(user.operands[0], is_signed, builder)
            is_cut = isinstance(user.type, IntType) and user.type.bits < I32.bits
            opcode = "trunc" if is_cut else user.opcode
            user.replace_with(builder.cast(opcode, wide, user.type, user.name))
        else:
            for position, operand in enumerate(user.operands):
                if operand in self._members:
                    cut = builder.cast("trunc", self._twins[operand], operand.type, operand.name)
                    user.set_operand(position, cut)

    def _extended(self, value: Value, is_signed: bool | None, builder: Builder) -> Value:
        """Its twin, with the high bits that the reader wants, if it wants any."""
        if is_signed is None or (is_signed == self._is_signed and self._has_extended_twin(value)):
            return self._twin(value)
        if value in self._members:
            value = builder.cast("trunc", self._twins[value], value.type, value.name)
        return _extension(value, is_signed, builder)

    def _twin(self, value: Value) -> Value:
        if value not in self._twins:
            if isinstance(value, Instruction):
                builder = Builder.after(value)
            else:
                builder = Builder.at_entry(self._web[0].function)
            if _is_made_wide(value) and isinstance(value, Cast):
                twin = builder.cast(value.opcode, value.operands[0], I32, f"{value.name}.wide")
            else:
                twin = _extension(value, self._is_signed, builder)
            self._twins[value] = twin
        return self._twins[value]


def _is_made_wide(value: Value) -> bool:
    """Whether it is a conversion that can give 32 bits as well, which is then its twin."""
    if not isinstance(value, Cast):
        return False
    source = value.operands[0].type
    if value.opcode == "trunc":
        return isinstance(source, IntType) and source.bits >= I32.bits
    return value.opcode in ("fptoui", "fptosi") or source == I1


def _widen_differences(function: Function) -> list[Instruction]:
    """Codegen itself narrows `abs(a - b)` of extended values. As `sad` it is one instruction."""
    made: list[Instruction] = []
    for call in function.instructions():
        if not isinstance(call, Call) or call.intrinsic != "llvm.abs.i32":
            continue
        difference = call.arguments[0]
        if not isinstance(difference, Binary) or difference.opcode != "sub":
            continue
        if "nsw" in difference.flags and len(difference.uses) == 1:
            sad = function.module.declare("llvm.nvvm.sad.i", I32, (I32, I32, I32))
            arguments = (*difference.operands, Integer(I32, 0))
            made.append(Builder.before(call).call(sad, arguments, call.name))
            call.replace_with(made[-1])
    return made


def _extension(value: Value, is_signed: bool, builder: Builder) -> Value:
    if isinstance(value, Integer):
        return Integer(I32, value.value if is_signed else value.unsigned)
    if isinstance(value, Literal):  # It is undefined, and so may be anything.
        return Integer(I32, 0)
    return builder.cast("sext" if is_signed else "zext", value, I32, f"{value.name}.wide")
