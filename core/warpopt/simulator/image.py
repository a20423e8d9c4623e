"""A module as it is loaded on the simulated device: the addresses of its globals, its constants."""

from __future__ import annotations

from functools import cached_property

from warpopt.ir import (
    Aggregate,
    Alias,
    ArrayType,
    Expression,
    FloatType,
    Function,
    Global,
    Integer,
    Literal,
    Module,
    PointerType,
    StructType,
    Value,
    Variable,
    VectorType,
    space_of,
)
from warpopt.ir.names import unescape
from warpopt.simulator.addresses import AddressAllocator, Spaces, reach, region_of, space_at
from warpopt.simulator.arithmetic import Arithmetic
from warpopt.simulator.encoding import Datum, Encoding
from warpopt.simulator.floats import parse_float
from warpopt.simulator.inputs import Source
from warpopt.simulator.stops import BudgetError, UnmodelledError
from warpopt.targets import Space, Target

FILLS = (0xA5, 0x00, 0xFF, 0x01, 0x5A, 0x3C)
"""What undefined bytes may hold. The fill also moves the stack, the heap and parameters."""


class Symbols:
    """The regions of globals. Modules that share these have their globals at the same places."""

    def __init__(self) -> None:
        self._regions = AddressAllocator(first=1)
        self._middles: dict[tuple[str, int], int] = {}

    def middle(self, name: str, space: int) -> int:
        if (name, space) not in self._middles:
            self._middles[name, space] = self._regions.take(space)
        return self._middles[name, space]


class Image:
    def __init__(
        self, module: Module, target: Target, symbols: Symbols, fill: int = FILLS[0]
    ) -> None:
        self.module = module
        self.target = target
        self.layout = module.layout
        self.spaces = Spaces(target)
        self.encoding = Encoding(module.layout, fill)
        self.arithmetic = Arithmetic(self.encoding, self.spaces)
        self.is_fresh = False  # Whether variables hold their initializers, whoever could set them.
        self._symbols = symbols
        self._globals: dict[int, Global] = {}  # By region.
        self._sources: dict[Variable, Source] = {}

    @cached_property
    def byval_space(self) -> Space:
        """Where a kernel's `byval` lies. Unless the code names parameter space, the back end may
        as well copy it to the stack. The fills try both, so that no bit of its address counts."""
        types = (i.type for function in self.module.definitions for i in function.instructions())
        is_fixed = self.encoding.fill == FILLS[0] or PointerType(Space.PARAM) in types
        return Space.PARAM if is_fixed else Space.LOCAL

    def address_of(self, item: Global) -> int:
        """The generic address. A variable is no more aligned than it says."""
        space = self.spaces.home(space_of(item))
        is_dynamic = space == Space.SHARED and item.linkage == "external"  # All those are one.
        middle = self._symbols.middle("" if is_dynamic else item.name, space)
        self._globals[region_of(middle)] = item
        if not isinstance(item, Variable) or is_dynamic:
            return middle
        if self.size_of(item) + item.align >= reach(space_at(middle)):
            raise BudgetError(f"too much memory for {item.reference}")
        return middle + item.align

    def global_at(self, address: int) -> Global | None:
        return self._globals.get(region_of(address))

    def size_of(self, variable: Variable) -> int:
        return self.layout.size(variable.value_type)

    def initial_bytes(self, variable: Variable) -> Source | None:
        """None if the host is expected to set them: the variable starts blank, and is in reach."""
        initializer = variable.initializer
        if initializer is None:
            return None
        is_settable = "externally_initialized" in variable.qualifiers or not (
            variable.is_local or variable.is_constant
        )
        is_blank = _is_zero(initializer) or _is_undefined(initializer)
        if is_settable and not self.is_fresh and is_blank:
            return None
        if variable not in self._sources:
            self._sources[variable] = source = Source(variable.reference, filler=0)
            if _is_undefined(initializer):
                source.filler = self.encoding.fill
            else:
                self._lay_out(initializer, source.decided, 0)
        return self._sources[variable]

    def _lay_out(self, value: Value, cells: dict[int, int], start: int) -> None:
        if isinstance(value, Aggregate) and isinstance(value.type, StructType | ArrayType):
            for index, member in enumerate(value.operands):
                self._lay_out(member, cells, start + self.layout.offset(value.type, index))
        elif not _is_zero(value):
            cells.update(enumerate(self.encoding.encode(self.constant(value), value.type), start))

    def constant(self, value: Value) -> Datum:
        match value:
            case Integer():
                return value.unsigned
            case Literal():
                return self._literal(value)
            case Variable() | Function():
                return self.spaces.from_generic(self.address_of(value), space_of(value))
            case Alias():
                return self.constant(_aliasee(value))
            case Aggregate():
                return tuple(map(self.constant, value.operands))
            case Expression(opcode="splat", type=VectorType(count=count)):
                return (self.constant(value.operands[0]),) * count
            case Expression() if operation := self.arithmetic.operation(value):
                return operation(*map(self.constant, value.operands))
        raise UnmodelledError(f"the constant {value.reference}")

    def _literal(self, literal: Literal) -> Datum:
        if literal.type.text in ("metadata", "token"):
            return None
        if literal.is_zero:
            return self.encoding.zero(literal.type)
        if literal.is_undefined:
            return self.encoding.undefined(literal.type)
        if isinstance(literal.type, FloatType):
            return parse_float(literal.text, literal.type)
        if literal.text.startswith('c"'):
            return tuple(unescape(literal.text[1:]))
        raise UnmodelledError(f"the constant {literal.text}")


def _is_zero(value: Value) -> bool:
    return isinstance(value, Literal) and (value.is_zero or value.text == "0.000000e+00")


def _is_undefined(value: Value) -> bool:
    return isinstance(value, Literal) and value.is_undefined


def _aliasee(alias: Alias) -> Value:
    alias.load()
    if len(alias.operands) != 1 or "getelementptr" in alias.pieces[0] or "ifunc" in alias.pieces[0]:
        raise UnmodelledError(f"the alias {alias.reference}")
    return alias.operands[0]
