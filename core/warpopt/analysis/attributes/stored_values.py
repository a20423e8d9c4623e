"""The constants that some bytes of an object can hold, at any time and by any thread's doing."""

from __future__ import annotations

from collections.abc import Iterator

from warpopt.analysis.attributes import (
    pointer_info,
    potential_values,
    reachability,
    underlying_objects,
)
from warpopt.analysis.attributes.constants import Constants, is_zero, only, union, zero
from warpopt.analysis.attributes.places import Place, Span
from warpopt.analysis.callees import Trait, has_trait
from warpopt.analysis.solver import Attribute
from warpopt.ir import (
    Aggregate,
    Argument,
    ArrayType,
    Integer,
    IntType,
    Literal,
    MemoryIntrinsic,
    Store,
    StructType,
    Type,
    Value,
    Variable,
)

Position = tuple[Value, Span, Type]
"""An object, the bytes that are read, and the type that they are read as."""


class StoredValues(Attribute[Position, Constants]):
    """Bytes that nothing wrote add no value: any of the others will do for them."""

    best, worst = frozenset(), None

    def update(self) -> Constants:
        self._is_torn = False
        found = union([self.state, union(self._sets())])
        # Parts of several values can make a new one, unless all are zero.
        return None if self._is_torn and not all(is_zero(c.value) for c in found or ()) else found

    def _sets(self) -> Iterator[Constants]:
        object_, span, type_ = self.position
        if not span.size:
            yield None
            return
        if isinstance(object_, Variable) and _is_fixed(object_):
            yield self._initial(object_)
            return
        info = self.ask(pointer_info.PointerInfo, object_)
        if not info.is_closed or isinstance(object_, Argument):
            yield None
        elif isinstance(object_, Variable):
            yield self._initial(object_)
        elif has_trait(object_, Trait.ZEROES):
            yield only(zero(type_))
        for write in info.interfering(span, writes=True):
            if self.ask(reachability.IsReachable, write.instruction.block):
                yield from self._written(write)

    def _initial(self, variable: Variable) -> Constants:
        assert variable.initializer
        return self._part(variable.initializer, self.position[1].place)

    def _part(self, value: Value, place: Place) -> Constants:
        """What is read at a place in a constant."""
        (_, span, type_), layout = self.position, self.solver.layout
        if isinstance(value, Literal) and value.is_undefined:
            return frozenset()
        if is_zero(value):
            return only(zero(type_))
        inner = Span(place, span.size)
        if value.type == type_ and inner.coincides(Span(Place(), span.size)):
            return potential_values.values_of(self, value)
        if isinstance(value, Aggregate) and isinstance(value.type, StructType | ArrayType):
            starts = {
                layout.offset(value.type, n): member for n, member in enumerate(value.operands)
            }
            met = [
                (start, member)
                for start, member in starts.items()
                if inner.overlaps(Span(Place.at(start), layout.store_size(member.type)))
            ]
            if len(starts) == len(value.operands) and (place.stride or len(met) == 1):
                return (
                    union(
                        self._member(member, place.minus(Place.at(start))) for start, member in met
                    )
                    or None
                )
        if isinstance(value, Integer) and isinstance(type_, IntType) and not place.stride:
            is_within = 0 <= place.constant <= layout.bits(value.type) // 8 - span.size
            if is_within and type_.bits % 8 == 0:
                return only(Integer(type_, value.unsigned >> 8 * place.constant))
        return None

    def _member(self, member: Value, place: Place) -> Constants:
        span = Span(place, self.position[1].size)
        whole = Span(Place(), self.solver.layout.store_size(member.type))
        is_tiled = whole.size % span.size == 0 and span.coincides(Span(Place(), span.size))
        return self._part(member, place) if whole.covers(span) or is_tiled else None

    def _written(self, write: pointer_info.ObjectAccess) -> Iterator[Constants]:
        _, span, _ = self.position
        at, copy = write.instruction, MemoryIntrinsic.of(write.instruction)
        is_same, is_covered = write.span.coincides(span), write.span.covers(span)
        inside = Place() if is_same else span.place.minus(write.span.place)
        self._is_torn |= not (is_same or is_covered) or bool(copy and copy.size is None)
        if isinstance(at, Store):
            constants = potential_values.values_of(self, at.value)
            yield constants and union(self._part(each.value, inside) for each in constants)
        elif copy and not copy.is_copy:
            constants = potential_values.values_of(self, copy.source)
            yield constants and union(self._filled(each.value) for each in constants)
        elif copy and (is_same or is_covered):
            objects = underlying_objects.objects_of(self, copy.source)
            if objects is None:
                yield None
            for source, place in (objects or {}).items():
                yield self._at(source, place.plus(inside))
        else:
            yield None

    def _at(self, object_: Value, place: Place) -> Constants:
        _, span, type_ = self.position
        if any(o is object_ and at.place != place for o, at, _ in self.trail()):
            return None  # Bytes that come back to another place could move for ever.
        return self.ask(StoredValues, (object_, Span(place, span.size), type_))

    def _filled(self, byte: Value) -> Constants:
        _, span, type_ = self.position
        if is_zero(byte):
            return only(zero(type_))
        if isinstance(byte, Integer) and isinstance(type_, IntType) and type_.bits % 8 == 0:
            return only(Integer(type_, int.from_bytes(bytes([byte.unsigned]) * span.size)))
        return None


def _is_fixed(variable: Variable) -> bool:
    """Whether it is a constant whose initializer is what every launch will see."""
    is_definitive = variable.is_local or variable.linkage in ("", "linkonce_odr", "weak_odr")
    is_set_by_host = "externally_initialized" in variable.qualifiers
    return (
        variable.is_constant and is_definitive and not is_set_by_host and bool(variable.initializer)
    )
