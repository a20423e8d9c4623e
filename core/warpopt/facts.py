"""What a caller states beside the IR: a job's `fp` and `assume`, read and checked for form.

Whether a fact fits its kernel is known only once the module is read: see `passes/facts/`.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NoReturn

from warpopt.errors import RequestError, clip, suggestion

MOST_THREADS = 1024  # In a block, on every processor of both vendors.
_MOST_ALIGNMENT = 1 << 32
_NO_KERNEL = "In `assume`: there is no kernel "
_MOST_NAMED = 50  # Absent kernels, in one message.


@dataclass(frozen=True)
class FloatMode:
    """Each choice is made for all the code, or with None left to the IR."""

    contract: bool | None = None
    flush_denormals: bool | None = None
    approximate: bool | None = None


@dataclass(frozen=True)
class ArgumentFacts:
    value: bool | int | float | None = None
    range: tuple[int, int] | None = None  # With both ends.
    align: int | None = None
    disjoint: bool = False


@dataclass(frozen=True)
class KernelFacts:
    block: tuple[int, int, int] | None = None
    arguments: Mapping[int, ArgumentFacts] = field(default_factory=dict, hash=False)


def read_fp(stated: object) -> FloatMode:
    choices = _record(stated, FloatMode, "`fp`")
    for name, choice in choices.items():
        if not isinstance(choice, bool):
            _refuse("`fp`", f"`{name}` must be true or false", choice)
    return FloatMode(**choices)


def read_assume(stated: object) -> dict[str, KernelFacts]:
    """By each kernel's name, as it was given."""
    kernels = {}
    for name, facts in _mapping(stated, "`assume`").items():
        if not isinstance(name, str):
            _refuse("`assume`", "a kernel's name must be a string", name)
        kernels[name] = _kernel(name, facts)
    return kernels


def place(kernel: str, position: int | None = None) -> str:
    """Where in a request a fact stands, for a message."""
    argument = "" if position is None else f"argument {position} of "
    return f"`assume`, for {argument}'{clip(kernel)}'"


def no_kernel(names: Sequence[str]) -> str:
    """The sentence that refuses kernels that a module lacks."""
    return f"{_NO_KERNEL}{' or '.join(map(_quoted, names[:_MOST_NAMED]))}."


def refused_kernels(message: str, names: Iterable[str]) -> set[str]:
    """Those of the names that an error's message, from `no_kernel`, says a module lacks."""
    if not message.startswith(_NO_KERNEL):
        return set()
    return {name for name in names if f" {_quoted(name)}" in message}


def _quoted(kernel: str) -> str:
    return f"'{clip(kernel, 2000)}'"  # Instances of a template may differ only far to the right.


def _kernel(name: str, stated: object) -> KernelFacts:
    where = place(name)
    facts = _record(stated, KernelFacts, where)
    arguments: dict[int, ArgumentFacts] = {}
    for key, each in _mapping(facts.get("arguments", {}), f"`arguments` of {where}").items():
        if not re.fullmatch(r"\s*[0-9]{1,9}\s*", str(key)):
            _refuse(where, "an argument is named by its position, from 0", key)
        if (position := int(key)) in arguments:
            raise RequestError(f"In {where}: argument {position} is given twice.")
        arguments[position] = _argument(each, place(name, position))
    return KernelFacts(_block(facts["block"], where) if "block" in facts else None, arguments)


def _block(stated: object, where: str) -> tuple[int, int, int]:
    sizes = _integers(stated)
    if not 1 <= len(sizes) <= 3 or min(sizes) < 1:
        _refuse(where, "`block` must be the sizes [x, y, z], each at least 1", stated)
    x, y, z = (*sizes, 1, 1)[:3]
    if x * y * z > MOST_THREADS:
        _refuse(where, f"`block` must have at most {MOST_THREADS} threads", stated)
    return x, y, z


def _argument(stated: object, where: str) -> ArgumentFacts:
    facts = _record(stated, ArgumentFacts, where)
    value, align, disjoint = facts.get("value"), facts.get("align"), facts.get("disjoint", False)
    if value is not None and not isinstance(value, int | float):
        _refuse(where, "`value` must be a number, true or false", value)
    if isinstance(value, float) and not float("-inf") < value < float("inf"):
        _refuse(where, "`value` must be finite", value)
    if align is not None and not (
        type(align) is int and align.bit_count() == 1 and 0 < align <= _MOST_ALIGNMENT
    ):
        _refuse(where, "`align` must be a power of two, up to 2^32", align)
    if not isinstance(disjoint, bool):
        _refuse(where, "`disjoint` must be true or false", disjoint)
    bounds = _range(facts["range"], where) if "range" in facts else None
    if bounds and value is not None and not bounds[0] <= value <= bounds[1]:
        _refuse(where, f"`value` must lie in its `range`, {clip(str(list(bounds)))}", value)
    return ArgumentFacts(value, bounds, align, disjoint)


def _range(stated: object, where: str) -> tuple[int, int]:
    ends = _integers(stated)
    if len(ends) != 2:
        _refuse(where, "`range` must be two integers, [least, greatest]", stated)
    if ends[0] > ends[1]:
        _refuse(where, "`range` is empty unless its least value comes first", stated)
    return ends[0], ends[1]


def _integers(stated: object) -> list[int]:
    """None at all, unless it is a list of nothing else."""
    if isinstance(stated, list | tuple) and all(type(each) is int for each in stated):
        return list(stated)
    return []


def _record(stated: object, kind: type, where: str) -> dict[str, Any]:
    """The keys that are set, which must be fields of `kind`. JSON's null sets nothing."""
    known: Collection[str] = [each.name for each in fields(kind)]
    record = _mapping(stated, where)
    for key in record:
        if key not in known:
            hint = suggestion(str(key), known)
            raise RequestError(f"In {where}: unknown key '{clip(str(key))}'. {hint}")
    return {key: value for key, value in record.items() if value is not None}


def _mapping(stated: object, where: str) -> Mapping[Any, Any]:
    if not isinstance(stated, Mapping):
        _refuse(where, "an object is expected", stated)
    return stated


def _refuse(where: str, rule: str, stated: object) -> NoReturn:
    raise RequestError(f"In {where}: {rule}, but this is {clip(repr(stated), 60)}.")
