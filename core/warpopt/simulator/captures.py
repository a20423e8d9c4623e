"""The scalars of an OpenMP kernel, which all arrive as the bits of an `i64`."""

from __future__ import annotations

from collections.abc import Iterator

from warpopt.analysis.addresses import decompose
from warpopt.ir import I64, Argument, Call, FloatType, Function, Instruction, Load, Store, Value
from warpopt.simulator.wishes import Wish

# By seed, in turn. Most are loop bounds: they must let a loop start, and let nested ones end soon.
_SMALL = (range(1, 3), range(2, 6), range(1, 4), range(2, 5), range(1, 4), range(2))
_BOUNDS = (*_SMALL, *_SMALL[:3], range(33, 41), *_SMALL[4:])
_KEEP_BITS = ("trunc", "zext", "and", "bitcast", "inttoptr", "ptrtoint", "freeze", "phi", "select")
_BODY, _SLOTS = 5, 7  # Among the arguments of a parallel region.


def capture_wish(argument: Argument, seed: int) -> Wish:
    """A float if its bits are ever taken for one, and otherwise a small number."""
    seen: set[Value] = {argument}
    pending: list[Value] = [argument]
    while pending:
        value = pending.pop()
        if isinstance(value.type, FloatType):
            return Wish(0, value.type)
        fresh = [heir for heir in _heirs(value) if heir not in seen]
        seen.update(fresh)
        pending += fresh
    return Wish(0, I64, bounds=_BOUNDS[seed % len(_BOUNDS)])


def _heirs(value: Value) -> Iterator[Value]:
    for user, position in value.uses:
        if isinstance(user, Store) and user.value is value:
            yield from _readers(user)
        elif isinstance(user, Call) and isinstance(user.callee, Function):
            yield from user.callee.arguments[position : position + 1]
        elif isinstance(user, Instruction) and user.opcode in _KEEP_BITS:
            yield user


def _readers(store: Store) -> Iterator[Value]:
    """The loads of the place that a store writes, and the region's parameter if that is a slot."""
    layout = store.function.module.layout
    place = decompose(store.pointer, layout)
    for other in store.function.instructions():
        if isinstance(other, Load) and decompose(other.pointer, layout) == place:
            yield other
        elif isinstance(other, Call) and other.callee.name.startswith("__kmpc_parallel_"):
            given = other.arguments
            body = given[_BODY] if len(given) > _SLOTS else None
            if isinstance(body, Function) and decompose(given[_SLOTS], layout).base is place.base:
                yield from body.arguments[2 + place.constant // 8 :][:1]
