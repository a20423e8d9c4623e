"""PTX's loads, stores and atomics, and its casts between address spaces."""

from __future__ import annotations

import operator
from collections.abc import Callable

from warpopt.ir import IntType, Type
from warpopt.simulator import addresses
from warpopt.simulator.arithmetic import Operation
from warpopt.simulator.builtins.numeric import maxnum, minnum
from warpopt.simulator.floats import type_of
from warpopt.simulator.memory import Claims
from warpopt.simulator.ptx.forms import PRED, Form, PtxType, Table, join, split
from warpopt.simulator.ptx.reals import on_lanes
from warpopt.simulator.ptx.registers import Registers, Step, elements
from warpopt.simulator.threads import Running
from warpopt.simulator.wishes import Wish, wishes_for
from warpopt.targets import Space

TABLE = Table[Step]()
_SPACES = {
    "global": Space.GLOBAL,
    "shared": Space.SHARED,
    "shared::cta": Space.SHARED,
    "const": Space.CONSTANT,
    "local": Space.LOCAL,
}
_SPACE = "|".join(_SPACES)
_ORDERING = "volatile|relaxed|acquire|release|acq_rel|mmio"
_HINT = r"weak|nc|c[agsv]|lu|w[bt]|L1::\w+|L2::(evict_\w+|\d+B)"
_OPTIONS = f"{_SPACE}|{_ORDERING}|{_HINT}|cta|cluster|gpu|sys|v[248]"
_UPDATE = "add|min|max|and|or|xor|inc|dec|exch|cas"


def _space(form: Form) -> Space:
    return _SPACES.get(form.option(_SPACE) or "", Space.GENERIC)


class _Transfer:
    """The elements that one instruction moves to or from memory."""

    def __init__(self, form: Form, address: str) -> None:
        self._address = address
        self._type = form.type
        self._count = int((form.option("v[248]") or "v1")[1:])
        self._size = self._count * form.type.bits // 8
        self._space = _space(form)
        self._is_atomic = form.opcode in ("atom", "red") or bool(form.option(_ORDERING))

    def _access(self, registers: Registers) -> Claims:
        return Claims(registers.call, self._space, self._size, self._is_atomic)

    def load(self, registers: Registers, destinations: list[str]) -> list[int]:
        frame = registers.frame
        data = frame.memory.read(
            registers.address(self._address),
            self._size,
            self._access(registers),
            frame.thread,
            lambda: self._wishes(registers, destinations),
        )
        return split(int.from_bytes(data, "little"), self._type.bits, self._count)

    def store(self, registers: Registers, values: list[int]) -> None:
        frame, data = registers.frame, join(values, self._type.bits).to_bytes(self._size, "little")
        pointer = registers.address(self._address)
        frame.memory.write(pointer, data, self._access(registers), frame.thread)

    def _wishes(self, registers: Registers, destinations: list[str]) -> list[Wish]:
        """An element that is an output of the statement is invented to suit that output's uses."""
        image, bits = registers.frame.memory.image, self._type.bits
        outputs = wishes_for(registers.call, image.encoding) if registers.call.uses else []
        by_name = {f"${number}": wish for number, wish in enumerate(outputs)}
        format_ = self._type.format if self._type.lanes == 1 else None
        stated: Type = type_of(format_) if format_ else IntType(bits)
        wishes = []
        for position, name in enumerate(destinations):
            wish = by_name.get(name)
            if wish is None or format_ or image.layout.bits(wish.type) != bits:
                wish = Wish(0, stated)
            wishes.append(wish._replace(offset=position * bits // 8))
        return wishes

    def step(self, move: Callable[[Registers], None]) -> Step:
        """Others may be waiting for an atomic or volatile access, so they run after it."""

        def synchronize(registers: Registers) -> Running:
            move(registers)
            registers.frame.thread.communicate()
            yield None

        return synchronize if self._is_atomic else move


@TABLE("ld ldu", _OPTIONS)
def _load(form: Form) -> Step:
    destination, address = form.operands
    transfer, names = _Transfer(form, address), elements(destination)

    def load(registers: Registers) -> None:
        for name, value in zip(names, transfer.load(registers, names), strict=True):
            registers.write(name, value, form.type)

    return transfer.step(load)


@TABLE("st", _OPTIONS)
def _store(form: Form) -> Step:
    address, source = form.operands
    transfer, names = _Transfer(form, address), elements(source)

    def store(registers: Registers) -> None:
        transfer.store(registers, [registers.read(name, form.type) for name in names])

    return transfer.step(store)


def _update(name: str, type_: PtxType) -> Operation:
    on_floats: dict[str, Callable[..., float]] = {"add": operator.add, "min": minnum, "max": maxnum}
    if type_.format:
        return on_lanes(on_floats[name], type_)
    operations: dict[str, Operation] = {
        "add": operator.add,
        "min": min,
        "max": max,
        "and": operator.and_,
        "or": operator.or_,
        "xor": operator.xor,
        "inc": lambda old, limit: 0 if old >= limit else old + 1,
        "dec": lambda old, limit: limit if old == 0 or old > limit else old - 1,
        "exch": lambda _, new: new,
        "cas": lambda old, expected, new: new if old == expected else old,
    }
    return operations[name]


@TABLE("atom red", f"{_OPTIONS}|{_UPDATE}|noftz")
def _atomic(form: Form) -> Step:
    type_, name = form.type, form.required(_UPDATE)
    destination, address, *sources = (
        form.operands if form.opcode == "atom" else ("_", *form.operands)
    )
    transfer, update = _Transfer(form, address), _update(name, type_)
    by_element = list(zip(*map(elements, sources), strict=True))
    names = ["_"] * len(by_element) if destination == "_" else elements(destination)

    def modify(registers: Registers) -> None:
        olds = transfer.load(registers, names)
        news = [
            update(type_.integer(old), *(registers.read(each, type_) for each in operands))
            for old, operands in zip(olds, by_element, strict=True)
        ]
        if name != "cas" or news != olds:
            transfer.store(registers, news)
        for each, old in zip(names, olds, strict=True):
            registers.write(each, old, type_)

    return transfer.step(modify)


@TABLE("prefetch prefetchu", r"global|local|L1|L2(::\w+)?")
def _prefetch(_: Form) -> Step:
    return lambda _: None


@TABLE("cvta", f"{_SPACE}|to")
def _cast(form: Form) -> Step:
    (destination, source), space = form.operands, _space(form)

    def cast(registers: Registers) -> None:
        spaces = registers.frame.memory.image.spaces
        convert = spaces.from_generic if "to" in form.options else spaces.to_generic
        registers.write(destination, convert(registers.read(source, form.type), space), form.type)

    return cast


@TABLE("isspacep", _SPACE)
def _is_in_space(form: Form) -> Step:
    (destination, source), space = form.operands, _space(form)

    def test(registers: Registers) -> None:
        found = addresses.space_at(registers.read(source, PtxType(64)))
        is_unknown = found == Space.PARAM and space == Space.LOCAL  # Codegen may make a copy.
        truth = registers.frame.memory.fill if is_unknown else int(found == space)
        registers.write(destination, truth, PRED)

    return test
