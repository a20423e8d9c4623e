"""The few constants that an argument, a load, a call's result or any other value can be."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import Any

from warpopt.analysis.attributes import flow, last_stores, stored_values, underlying_objects
from warpopt.analysis.attributes.constants import FOLDED, Constants, fold, is_address, only, union
from warpopt.analysis.attributes.places import Span
from warpopt.analysis.dominators import is_in_cycle
from warpopt.analysis.effects import exact_callee
from warpopt.analysis.solver import Attribute
from warpopt.ir import VOID, Argument, Function, Instruction, Literal, Load, Phi, Value, VectorType
from warpopt.ir.constants import Composite, OpaqueConstant

_MAX_IN_LOOP = 3  # A counter takes a round for each value that it is allowed.


class PotentialValues(Attribute[Instruction | Argument | Function, Constants]):
    """At a function, they are those that it returns."""

    best, worst = frozenset(), None

    @property
    def is_undecided(self) -> bool:
        return self.state == self.best  # Such as a load of what nothing wrote.

    def update(self) -> Constants:
        value = self.position
        if (value if isinstance(value, Function) else value.function).is_frozen:
            return None
        if isinstance(value, Phi) and is_in_cycle(value.block):
            return union([self.state, union(self._sets())], _MAX_IN_LOOP)
        found = union([self.state, union(self._sets())])
        has_address = any(is_address(each.value) for each in found or ())
        return (
            None if has_address and isinstance(value, Argument) and _is_sole_way(value) else found
        )

    def _sets(self) -> Iterator[Constants]:
        value = self.position
        if value.type == VOID or _mixes_lanes(value):
            yield None
        elif isinstance(value, Load):
            yield from self._loaded(value)
        elif isinstance(value, Instruction) and value.opcode in FOLDED:
            yield from self._folded(value)
        elif isinstance(value, Instruction) and (callee := exact_callee(value)):
            yield self.ask(PotentialValues, callee)
        elif (inputs := flow.inputs_of(self, value)) is None:
            yield None
        else:
            yield from (values_of(self, each) for each in inputs)

    def _folded(self, instruction: Instruction) -> Iterator[Constants]:
        sets = []
        for operand in instruction.operands:
            if (each := values_of(self, operand)) is None:
                yield None
                return
            sets.append(each)
        for constants in product(*sets):
            result = fold(instruction, [constant.value for constant in constants])
            yield only(result) if result else None

    def _loaded(self, load: Load) -> Iterator[Constants]:
        objects = underlying_objects.objects_of(self, load.pointer) if load.is_simple else None
        if objects is None:
            yield None
            return
        if (stores := last_stores.last_stores(self, load)) is not None:
            yield from (values_of(self, store.value) for store in stores)
            return
        size = load.function.module.layout.store_size(load.type)
        for object_, place in objects.items():
            yield self.ask(stored_values.StoredValues, (object_, Span(place, size), load.type))


def values_of(asker: Attribute[Any, Any], value: Value) -> Constants:
    if isinstance(value, Instruction | Argument):
        return asker.ask(PotentialValues, value)
    return only(value) if _is_definite(value) else None


def _mixes_lanes(value: Value) -> bool:
    return (
        isinstance(value, Instruction)
        and value.opcode == "select"
        and isinstance(value.operands[0].type, VectorType)
    )


def _is_sole_way(argument: Argument) -> bool:
    """Whether an attribute promises that what it points to is not reached by name."""
    function, calls = argument.function, argument.function.calls()
    stated = [argument.attributes, *(c.argument_attributes[argument.position] for c in calls)]
    promises = [function.attributes, *(call.attributes for call in calls)]
    is_limited = any(promise.memory_access("other") != "readwrite" for promise in promises)
    return is_limited or any("noalias" in each or "initializes" in each for each in stated)


def _is_definite(constant: Value) -> bool:
    if isinstance(constant, Literal):
        return not constant.is_undefined
    parts = constant.operands if isinstance(constant, Composite) else ()
    return not isinstance(constant, OpaqueConstant) and all(map(_is_definite, parts))
