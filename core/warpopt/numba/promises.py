"""What a user promises of a kernel's launches, by the names of its Python parameters."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from warpopt.errors import RequestError, suggestion
from warpopt.facts import place, read_assume

F = TypeVar("F", bound=Callable[..., Any])

LARGEST_SIZE = (1 << 63) - 1
_ATTRIBUTE = "_warpopt_promises"
_KEYS = ("value", "range", "align", "disjoint", "contiguous", "max_size")


@dataclass(frozen=True)
class Promises:
    block: tuple[int, int, int] | None = None
    arguments: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, hash=False)


def assume(
    arguments: Mapping[str, Mapping[str, Any]] | None = None,
    *,
    block: int | Sequence[int] | None = None,
) -> Callable[[F], F]:
    """A decorator that promises facts about every launch of a kernel. Nothing checks them.

        @cuda.jit
        @assume({"out": {"disjoint": True}, "n": {"range": (0, 4096)}}, block=256)
        def kernel(out, x, n): ...

    An array takes `disjoint`, `align`, `contiguous` and `max_size`; a number, `value` and `range`.

    Raises:
        InputError: a promise is malformed, or names no parameter. One that does not fit its
            parameter's type is refused when the kernel is compiled.
    """
    if not isinstance(arguments, Mapping | None):
        raise RequestError('`assume` takes promises by name, as in {"out": {"disjoint": True}}.')

    def decorate(kernel: F) -> F:
        function: Any = getattr(kernel, "py_func", kernel)
        name = function.__name__
        if getattr(kernel, "overloads", None):
            raise RequestError(f"{name} is already compiled. Put `assume` below `cuda.jit`.")
        if hasattr(function, _ATTRIBUTE):
            raise RequestError(f"{name} already has promises. Give them all to one `assume`.")
        sizes = [block] if isinstance(block, int) else block
        promises = Promises(
            read_assume({name: {"block": sizes}})[name].block,
            {each: _read(function, each, facts) for each, facts in (arguments or {}).items()},
        )
        setattr(function, _ATTRIBUTE, promises)
        return kernel

    return decorate


def promises_of(function: Callable[..., Any]) -> Promises:
    return getattr(function, _ATTRIBUTE, Promises())


def refusal(function: Callable[..., Any], parameter: str, rule: str) -> RequestError:
    return RequestError(f"In `assume`, for `{parameter}` of {function.__name__}: {rule}")


def _read(function: Callable[..., Any], parameter: str, stated: object) -> dict[str, Any]:
    """Those of a parameter's promises that say something."""
    if parameter not in (known := inspect.signature(function).parameters):
        hint = suggestion(str(parameter), known)
        raise refusal(function, parameter, f"there is no such parameter. {hint}")
    if not isinstance(stated, Mapping):
        raise refusal(function, parameter, 'write a dict, as in {"disjoint": True}.')
    for key in stated:
        if key not in _KEYS:
            hint = suggestion(str(key), _KEYS)
            raise refusal(function, parameter, f"unknown promise '{key}'. {hint}")

    general = dict(stated)
    if not isinstance(general.pop("contiguous", None), bool | None):
        raise refusal(function, parameter, "`contiguous` must be True or False.")
    size = general.pop("max_size", None)
    if size is not None and not (type(size) is int and 0 < size <= LARGEST_SIZE):
        raise refusal(function, parameter, "`max_size` must be an integer from 1 to 2**63 - 1.")
    try:
        read_assume({"": {"arguments": {0: general}}})
    except RequestError as error:
        rule = error.message.removeprefix(f"In {place('', 0)}: ")
        raise refusal(function, parameter, rule) from None
    return {
        key: value
        for key, value in stated.items()
        if value is not None and (value is not False or key == "value")
    }
