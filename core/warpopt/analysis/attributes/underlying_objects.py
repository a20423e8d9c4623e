"""The objects that a pointer may point into, and where in each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from warpopt.analysis.addresses import step
from warpopt.analysis.attributes import flow, pointer_info
from warpopt.analysis.attributes.constants import is_zero, zero
from warpopt.analysis.attributes.places import Place, Span
from warpopt.analysis.callees import Trait, has_trait
from warpopt.analysis.effects import exact_callee
from warpopt.analysis.runtime import is_allocation
from warpopt.analysis.solver import Attribute
from warpopt.ir import (
    PTR,
    Alloca,
    Argument,
    Function,
    Instruction,
    Literal,
    Load,
    MemoryIntrinsic,
    Store,
    Value,
    Variable,
)

Objects = Mapping[Value, Place] | None
"""None if there may be others."""

_MAX_OBJECTS = 16


class UnderlyingObjects(Attribute[Instruction | Argument | Function, Objects]):
    """At a function, they are those of what it returns."""

    best, worst = {}, None

    def update(self) -> Objects:
        found = dict(self.state or {})
        for objects in self._sets():
            if objects is None:
                return None
            for object_, place in objects.items():
                found[object_] = found.get(object_, place).join(place)
        return found if len(found) <= _MAX_OBJECTS else None

    def _sets(self) -> Iterator[Objects]:
        value = self.position
        if isinstance(value, Load):
            yield from self._loaded(value)
        elif isinstance(value, Instruction) and (callee := exact_callee(value)):
            yield self.ask(UnderlyingObjects, callee)
        elif (inputs := flow.inputs_of(self, value)) is None:
            yield None
        else:
            yield from (objects_of(self, each) for each in inputs)

    def _at_first(self, holder: Value, load: Load) -> Objects:
        """What the load would give before any write."""
        first = holder.initializer if isinstance(holder, Variable) else None
        if has_trait(holder, Trait.ZEROES) or (first and is_zero(first)):
            return objects_of(self, zero(load.type))
        is_blank = isinstance(first, Literal) and first.is_undefined
        return {} if is_blank or isinstance(holder, Instruction) else None

    def _loaded(self, load: Load) -> Iterator[Objects]:
        holders = objects_of(self, load.pointer)
        size = load.function.module.layout.store_size(load.type)
        for holder, place in (holders or {}).items():
            info, span = self.ask(pointer_info.PointerInfo, holder), Span(place, size)
            yield self._at_first(holder, load) if info.is_closed else None
            for write in info.interfering(span, writes=True):
                store = write.instruction
                if (fill := MemoryIntrinsic.of(store)) and not fill.is_copy:
                    is_null = is_zero(fill.source) and fill.size and write.span.covers(span)
                    yield objects_of(self, zero(load.type)) if is_null else None
                    continue
                is_whole = isinstance(store, Store) and store.value.type == load.type
                is_whole = is_whole and write.span.coincides(span)
                yield objects_of(self, store.operands[0]) if is_whole else None
        if holders is None:
            yield None


class ObjectsOf(Attribute[Value, Objects]):
    """`objects_of`, for a pass to ask."""

    best, worst = {}, None

    def update(self) -> Objects:
        return objects_of(self, self.position)


def is_object(value: Value) -> bool:
    is_copy = isinstance(value, Argument) and "byval" in value.attributes
    return isinstance(value, Alloca | Variable) or is_copy or is_allocation(value)


def objects_of(asker: Attribute[Any, Any], pointer: Value) -> Objects:
    """A null or undefined pointer has none: nothing may be accessed through it."""
    place, seen = Place(), set()
    while pointer not in seen and (link := step(pointer, asker.solver.layout)):
        seen.add(pointer)
        pointer, place = link.base, place.plus(Place.of_step(pointer, link))
    if is_object(pointer):
        return {pointer: place}
    if isinstance(pointer, Literal):
        return {} if place == Place() and pointer.type == PTR else None
    if not isinstance(pointer, Instruction | Argument):
        return None
    objects = asker.ask(UnderlyingObjects, pointer)
    return objects and {object_: at.plus(place) for object_, at in objects.items()}
