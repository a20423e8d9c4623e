"""From a kernel's Python signature and promises to the field `assume`.

Numba flattens each parameter into scalars. An array becomes

    meminfo, parent, nitems, itemsize, data, shape[0], ..., strides[0], ...
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from numba.cuda import types

from warpopt.numba.promises import LARGEST_SIZE, promises_of, refusal

_NITEMS, _DATA, _SHAPE = 2, 4, 5

Facts = dict[str, Any]


class Signature(NamedTuple):
    function: Callable[..., Any]
    names: Sequence[str]
    types: Sequence[Any]
    context: Any  # Numba's target context, which knows how each type is laid out.

    def facts(self) -> Facts:
        """The user's promises, and that no array has a negative size."""
        promises = promises_of(self.function)
        flat: list[Facts] = []
        for name, type_ in zip(self.names, self.types, strict=True):
            promised = promises.arguments.get(name, {})
            if misfit := _misfit(type_, promised):
                raise refusal(self.function, name, misfit)
            flat += self._flatten(type_, promised)
        arguments = {str(position): facts for position, facts in enumerate(flat) if facts}
        return {"arguments": arguments} | ({"block": promises.block} if promises.block else {})

    def _flatten(self, type_: Any, promised: Mapping[str, Any]) -> Iterator[Facts]:
        count = len(self.context.get_arg_packer([type_]).argument_types)
        if isinstance(type_, types.BaseTuple):
            for member in type_:
                yield from self._flatten(member, {})
        elif isinstance(type_, types.Array) and count == _SHAPE + 2 * type_.ndim:
            yield from self._array(type_, promised)
        else:
            yield from [dict(promised)] * count

    def _array(self, type_: Any, promised: Mapping[str, Any]) -> list[Facts]:
        fields: list[Facts] = [{} for _ in range(_SHAPE + 2 * type_.ndim)]
        for size in (_NITEMS, *range(_SHAPE, _SHAPE + type_.ndim)):
            fields[size] = {"range": (0, promised.get("max_size", LARGEST_SIZE))}
        fields[_DATA] = {key: promised[key] for key in ("align", "disjoint") if key in promised}
        if "contiguous" in promised and type_.ndim and type_.layout == "A":  # Else Numba knows.
            item = self.context.get_data_type(type_.dtype)
            fields[-1] = {"value": self.context.get_abi_sizeof(item)}
        return fields


def _misfit(type_: Any, promised: Mapping[str, Any]) -> str | None:
    """Why a parameter of this type cannot keep these promises."""
    fitting = _fitting_promises(type_)
    for key in promised:
        if key not in fitting:
            choices = ", ".join(f"`{each}`" for each in fitting) or "no promise"
            return f"`{key}` does not fit the type {type_}, which takes {choices}."
    if isinstance(type_, types.Integer | types.Boolean):
        is_integer = isinstance(type_, types.Integer)
        least, greatest = (type_.minval, type_.maxval) if is_integer else (0, 1)
        for number in (promised.get("value", 0), *promised.get("range", ())):
            if not isinstance(number, int) or not least <= number <= greatest:
                return f"{number} is no value of the type {type_}."
    return None


def _fitting_promises(type_: Any) -> tuple[str, ...]:
    if isinstance(type_, types.Array):
        return "disjoint", "align", "contiguous", "max_size"
    if isinstance(type_, types.CPointer):
        return "disjoint", "align"
    if isinstance(type_, types.Integer):
        return "value", "range"
    return ("value",) if isinstance(type_, types.Float | types.Boolean) else ()
