"""Liveness of values and stores: whether anything that the program shows depends on one.

A store that is of no use is not yet dead. The loads that it reaches are of no use only because they
become its constant, so `StoredValues` goes on counting it.
"""

from __future__ import annotations

from warpopt.analysis.attributes import (
    pointer_info,
    potential_values,
    reachability,
    underlying_objects,
)
from warpopt.analysis.attributes.constants import replacement
from warpopt.analysis.attributes.places import Span, rest_from
from warpopt.analysis.effects import is_removable
from warpopt.analysis.solver import Attribute
from warpopt.ir import Instruction, MemoryIntrinsic, Store, Value


class IsUseful(Attribute[Instruction, bool]):
    best, worst = False, True

    def update(self) -> bool:
        at = self.position
        if at.function.is_frozen:
            return True
        if not self.ask(reachability.IsReachable, at.block):
            return False
        if isinstance(at, Store) and at.is_simple:
            return self._is_read(at.pointer, self.solver.layout.store_size(at.value.type))
        if (copy := MemoryIntrinsic.of(at)) and not copy.is_volatile:
            return self._is_read(copy.destination, copy.size)
        if not is_removable(at):
            return True
        constants = potential_values.values_of(self, at)
        if constants is not None and (not constants or replacement(at, constants)):
            return False
        return any(
            not isinstance(user, Instruction) or self.ask(IsUseful, user) for user in at.users
        )

    def _is_read(self, pointer: Value, size: int | None) -> bool:
        objects = underlying_objects.objects_of(self, pointer)
        return objects is None or any(
            self.ask(AreBytesRead, (object_, rest_from(place, size)))
            for object_, place in objects.items()
        )


class AreBytesRead(Attribute[tuple[Value, Span], bool]):
    """Shared by all the stores to one field."""

    best, worst = False, True

    def update(self) -> bool:
        object_, span = self.position
        info = self.ask(pointer_info.PointerInfo, object_)
        reads = info.interfering(span, writes=False)
        return not info.is_closed or any(self.ask(IsUseful, read.instruction) for read in reads)
