"""The values that may be copies of a stored pointer, so that a walk can see through memory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from warpopt.analysis.attributes import pointer_info, underlying_objects
from warpopt.analysis.attributes.places import Place, Span
from warpopt.analysis.effects import exact_callee
from warpopt.analysis.openmp import ParallelRegion
from warpopt.analysis.solver import Attribute
from warpopt.ir import Call, Load, MemoryIntrinsic, Store, Type, Value


class Copies(NamedTuple):
    values: tuple[Value, ...] = ()
    holders: tuple[Value, ...] = ()  # The objects that the bytes come to lie in.


Position = tuple[Value, Span, Type]
"""Some bytes of an object, and the type that was stored there."""


class PotentialCopies(Attribute[Position, Copies | None]):
    """None if the bytes may be read in some other way than as that type, whole."""

    best, worst = Copies(), None

    def update(self) -> Copies | None:
        holder, span, _ = self.position
        info = self.ask(pointer_info.PointerInfo, holder)
        if not info.is_closed:
            return None
        found = (each for read in info.interfering(span, writes=False) for each in self._by(read))
        return _union([Copies((), (holder,)), *found])

    def _by(self, read: pointer_info.ObjectAccess) -> Iterator[Copies | None]:
        (_, span, type_), at = self.position, read.instruction
        region, copy, callee = ParallelRegion.of(at), MemoryIntrinsic.of(at), exact_callee(at)
        inside = span.place.minus(read.span.place)
        if isinstance(at, Load):
            yield Copies((at,)) if at.type == type_ and read.span.coincides(span) else None
        elif region and read.position == ParallelRegion.SLOTS:
            yield _captures(region, Span(inside, span.size), type_)
        elif copy and read.span.covers(span):
            objects = underlying_objects.objects_of(self, copy.destination)
            if objects is None:
                yield None
            for object_, place in (objects or {}).items():
                yield self._at(object_, place.plus(inside))
        elif callee and isinstance(at, Call) and read.span.covers(span) and not callee.variadic:
            argument = callee.arguments[read.position]
            yield self._at(argument, inside) if argument.byval_type else None
        else:
            yield None

    def _at(self, object_: Value, place: Place) -> Copies | None:
        _, span, type_ = self.position
        if any(o is object_ and at.place != place for o, at, _ in self.trail()):
            return None  # Bytes that come back to another place could move for ever.
        return self.ask(PotentialCopies, (object_, Span(place, span.size), type_))


def _captures(region: ParallelRegion, span: Span, type_: Type) -> Copies | None:
    """The region's wrapper does just what its body does, so the body stands for both."""
    if region.body is None:
        return None
    captures = enumerate(region.body.arguments[ParallelRegion.FIRST_CAPTURE :])
    slots = {
        a: Span(Place.at(n * ParallelRegion.SLOT_BYTES), ParallelRegion.SLOT_BYTES)
        for n, a in captures
    }
    reached = tuple(argument for argument, slot in slots.items() if slot.overlaps(span))
    return (
        Copies(reached)
        if all(a.type == type_ and slots[a].coincides(span) for a in reached)
        else None
    )


def _union(parts: Iterable[Copies | None]) -> Copies | None:
    values, holders = dict[Value, None](), dict[Value, None]()
    for part in parts:
        if part is None:
            return None
        values |= dict.fromkeys(part.values)
        holders |= dict.fromkeys(part.holders)
    return Copies(tuple(values), tuple(holders))


def copies_of(asker: Attribute[Any, Any], store: Store) -> Copies | None:
    objects = underlying_objects.objects_of(asker, store.pointer)
    if objects is None:
        return None
    type_, size = store.value.type, asker.solver.layout.store_size(store.value.type)
    return _union(
        asker.ask(PotentialCopies, (o, Span(at, size), type_)) for o, at in objects.items()
    )
