"""Does to a front end's IR what a narrower type in the source would.

An operation takes the type of its operands, so `float` literals and `int` variables narrow the
arithmetic around them too, by C's usual conversions.
"""

from __future__ import annotations

from warpopt.analysis.graphs import reachable_from
from warpopt.ir import (
    I32,
    I64,
    Alloca,
    Argument,
    Binary,
    Builder,
    Call,
    Cast,
    Compare,
    FloatType,
    Function,
    GetElementPtr,
    Instruction,
    Integer,
    IntType,
    Load,
    Store,
    Value,
    float_value,
)

_FLOAT, _DOUBLE = FloatType("float"), FloatType("double")
_REAL_ARITHMETIC = ("fadd", "fsub", "fmul", "fdiv", "fneg")
_FMULADD = "llvm.fmuladd.f64"
_WRAPPING = ("add", "sub", "mul")
_UNSIGNED = {"sdiv": "udiv", "srem": "urem", "ashr": "lshr"}
_SIGNED = {unsigned: signed for signed, unsigned in _UNSIGNED.items()}
_INDEX_ARITHMETIC = (*_WRAPPING, "shl", *_UNSIGNED, *_SIGNED)


def double_expressions(function: Function) -> list[Instruction]:
    """The last steps of the expressions that are `double` only because of a literal."""
    found = []
    for root in function.instructions():
        is_rounding = root.opcode == "fptrunc" and root.type == _FLOAT
        if not (is_rounding or root.opcode == "fcmp") or root.operands[0].type != _DOUBLE:
            continue
        leaves = [each for each in reachable_from(root.operands, _terms) if not _terms(each)]
        origins = set(map(_origin, leaves))
        if "literal" in origins and "double" not in origins and (is_rounding or "float" in origins):
            found.append(root)
    return found


def _terms(value: Value) -> tuple[Value, ...]:
    if isinstance(value, Call):
        return value.arguments if value.intrinsic == _FMULADD else ()
    is_arithmetic = isinstance(value, Instruction) and value.opcode in _REAL_ARITHMETIC
    return value.operands if isinstance(value, Instruction) and is_arithmetic else ()


def _origin(leaf: Value) -> str:
    if isinstance(leaf, Cast) and leaf.opcode in ("sitofp", "uitofp"):
        return "integer"
    if isinstance(leaf, Cast) and leaf.opcode == "fpext" and leaf.operands[0].type == _FLOAT:
        return "float"
    return "double" if float_value(leaf) is None else "literal"


def compute_in_float(root: Instruction) -> None:
    builder, done = Builder.before(root), dict[Value, Value]()

    def narrow(value: Value) -> Value:
        if value not in done:
            done[value] = _in_float(value, [narrow(term) for term in _terms(value)], builder)
        return done[value]

    if isinstance(root, Compare):
        root.set_operands([narrow(operand) for operand in root.operands])
    else:
        root.replace_with(narrow(root.operands[0]))


def _in_float(value: Value, terms: list[Value], builder: Builder) -> Value:
    if not isinstance(value, Instruction):
        return builder.cast("fptrunc", value, _FLOAT)
    if isinstance(value, Cast):
        return builder.cast(value.opcode, value.operands[0], _FLOAT)
    if isinstance(value, Call):
        call = builder.call(builder.module.declare("llvm.fmuladd.f32", _FLOAT, [_FLOAT] * 3), terms)
        call.flags = value.flags
        return call
    if isinstance(value, Binary):
        return builder.insert(Binary(value.opcode, terms[0], terms[1], value.flags))
    return builder.insert(Instruction(value.opcode, _FLOAT, terms, value.flags))


def wide_indices(function: Function) -> list[Alloca]:
    """The 64-bit variables that go into an address, and those that they are compared with."""
    instructions = function.instructions()
    counters = {at for at in instructions if isinstance(at, Alloca) and _is_counter(at)}

    def sources(value: Value) -> list[Value]:
        if isinstance(value, Load):
            return [value.pointer] if value.pointer in counters else []
        if isinstance(value, Alloca):
            return _stored(value)
        return list(value.operands) if isinstance(value, Binary) and _is_index(value) else []

    addresses = (at for at in instructions if isinstance(at, GetElementPtr))
    found = set(reachable_from([i for at in addresses for i in at.operands[1:]], sources))
    for test in (at for at in instructions if at.opcode == "icmp"):
        compared = counters.intersection(reachable_from(test.operands, sources))
        if not found.isdisjoint(compared):
            found |= compared
    return [at for at in instructions if isinstance(at, Alloca) and at in found and at in counters]


def _is_counter(variable: Alloca) -> bool:
    """Not if it holds data, such as a hash, nor if its address is taken."""
    if variable.allocated_type != I64:
        return False
    for user in variable.users:
        is_access = isinstance(user, Load | Store) and user.pointer is variable
        if not (is_access or (isinstance(user, Call) and "lifetime" in user.intrinsic)):
            return False
    return all(map(_is_index, _stored(variable)))


def _stored(variable: Alloca) -> list[Value]:
    return [user.value for user in variable.users if isinstance(user, Store)]


def _is_index(value: Value) -> bool:
    if isinstance(value, Integer):
        return _fits(value)
    if isinstance(value, Binary):
        return value.opcode in _INDEX_ARITHMETIC and all(map(_is_index, value.operands))
    if isinstance(value, Load):
        return isinstance(value.pointer, Alloca)
    return isinstance(value, Argument) or _extension(value) is not None


def _fits(constant: Integer) -> bool:
    return abs(constant.value) < 1 << 31


def _extension(value: Value) -> Cast | None:
    if not isinstance(value, Cast) or value.opcode not in ("sext", "zext"):
        return None
    source = value.operands[0].type
    return value if isinstance(source, IntType) and source.bits <= 32 else None


def is_unsigned(variable: Alloca) -> bool:
    """The IR shows it only in what is done with the value."""
    loads = (user for user in variable.users if isinstance(user, Load))
    return any(_is_unsigned_use(user) for load in loads for user in load.users)


def _is_unsigned_use(user: Value) -> bool:
    if isinstance(user, Compare):
        return user.predicate.startswith("u")
    if isinstance(user, Binary):
        return user.opcode in _SIGNED or (user.opcode in _WRAPPING and "nsw" not in user.flags)
    return isinstance(user, GetElementPtr) and "nuw" in user.flags


def index_in_32_bits(function: Function) -> None:
    narrowed: set[Value] = set()  # The extensions of what has become a 32-bit value.
    original = set(function.instructions())
    opcodes = {each: "zext" if is_unsigned(each) else "sext" for each in wide_indices(function)}
    for variable, opcode in opcodes.items():
        variable.allocated_type = I32
        for user in variable.users:
            if isinstance(user, Store):
                if _is_plain_parameter(user.value):
                    user.value.type = I32
                user.set_operand(0, Builder.before(user).cast("trunc", user.value, I32))
            elif isinstance(user, Load):
                builder = Builder.before(user)
                narrowed.add(wide := builder.cast(opcode, builder.load(I32, variable, 4), I64))
                user.replace_with(wide)
    for at in function.instructions():
        is_arithmetic = at.opcode in (*_INDEX_ARITHMETIC, "and", "or", "xor", "icmp")
        if is_arithmetic and not narrowed.isdisjoint(at.operands) and (new := _in_32_bits(at)):
            narrowed.add(new)
            at.replace_with(new)
    _tidy([at for at in function.instructions() if at not in original])


def _tidy(made: list[Instruction]) -> None:
    """Leave only the extensions that clang would emit: LLVM may prefer an earlier, stray one."""
    for number, at in reversed(list(enumerate(made))):
        wide = _extension(at.operands[0]) if at.opcode == "trunc" else None
        if wide and wide.operands[0].type == I32:
            at.replace_with(wide.operands[0])
        elif not at.is_used:
            at.erase()
        else:
            at.name = f"narrow{number}_"  # A name such as `v.3` would pass for an unrolled copy.


def _is_plain_parameter(value: Value) -> bool:
    """Whether nothing but its own variable depends on its type."""
    if not isinstance(value, Argument):
        return False
    return len(value.uses) == 1 and "range" not in value.attributes and not value.function.calls()


def _in_32_bits(at: Instruction) -> Value | None:
    """What takes the operation's place, unless an operand is still wide."""
    builder, operands, is_signed = Builder.before(at), list[Value](), True
    for operand in at.operands:
        if isinstance(operand, Integer) and _fits(operand):
            operands.append(Integer(I32, operand.value))
        elif cast := _extension(operand):
            operands.append(builder.cast(cast.opcode, cast.operands[0], I32))
            is_signed &= cast.opcode == "sext" or cast.operands[0].type != I32
        else:
            return None
    left, right = operands
    if isinstance(at, Compare):
        sign = "" if at.predicate in ("eq", "ne") else "s" if is_signed else "u"
        return builder.icmp(sign + at.predicate[-2:], left, right)
    opcode = (_SIGNED if is_signed else _UNSIGNED).get(at.opcode, at.opcode)
    flags = ["nsw"] if is_signed and opcode in _WRAPPING else []
    result = builder.insert(Binary(opcode, left, right, flags))
    return builder.cast("sext" if is_signed else "zext", result, I64)
