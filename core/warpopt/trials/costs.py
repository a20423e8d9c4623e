"""A kernel's cost, from its assembly and from what the assembler reports. Nothing is timed.

Code in a loop counts once for each trip. A loop whose count is not a constant is taken to run
32 iterations of the source, so that unrolling does not count against it. Cold code does not
count at all.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from warpopt.analysis.cold import is_cold
from warpopt.analysis.loops import Loop, loop_info
from warpopt.analysis.unrolling import is_remainder, iterations_per_turn
from warpopt.ir import Block, Function, Module
from warpopt.ir.names import readable
from warpopt.targets import Target
from warpopt.targets.loop_nest import AssemblyBlock, read_blocks

_UNKNOWN_ITERATIONS = 32
_STATEMENT = re.compile(r"^\t[@a-z].*", re.MULTILINE)  # Not a directive, nor a comment.
_MENTION = re.compile(r"[\w$]++(?!@\w+@hi)")  # GCN names a callee for each half of its address.
_RESPELT = re.compile(r"_\$_|\$[0-9a-f]{2}\$|[^\w$]")  # What PTX cannot spell, and its stand-ins.


@dataclass(frozen=True)
class Cost:
    registers: int
    stack_bytes: int
    spill_bytes: int
    occupancy: float  # The share of a processor's threads for which there are registers.
    local_accesses: float
    instructions: float
    generic_accesses: float = 0

    def __str__(self) -> str:
        return (
            f"{self.local_accesses:.0f} local accesses, {self.occupancy:.0%} occupancy, "
            f"{self.generic_accesses:.0f} generic accesses, "
            f"{self.instructions:.0f} instructions ({self.registers} registers, "
            f"{self.stack_bytes} bytes of stack, {self.spill_bytes} of spills)"
        )


def measure_costs(assembly: str, module: Module, target: Target) -> dict[str, Cost]:
    """By the symbol of each kernel."""
    counter = _Counter(assembly, module, target)
    costs = {}
    for kernel, usage in target.usage(assembly).items():
        counts = counter.count(kernel)
        local_accesses = counts.local_accesses if usage.stack_bytes else 0
        if not target.shows_spills:  # So assume the worst: each is stored and loaded on every trip.
            local_accesses += usage.spill_bytes / 2 * counts.most_trips
        costs[kernel] = Cost(
            registers=usage.registers,
            stack_bytes=usage.stack_bytes,
            spill_bytes=usage.spill_bytes,
            occupancy=target.occupancy(usage.registers),
            local_accesses=local_accesses,
            instructions=counts.instructions,
            generic_accesses=counts.generic_accesses,
        )
    return costs


class _Counts(NamedTuple):
    instructions: float = 0
    local_accesses: float = 0
    generic_accesses: float = 0
    most_trips: float = 1


class WeightedBlock(NamedTuple):
    block: AssemblyBlock
    weight: float  # How often it runs in one call of its function.
    callees: list[str]


class WeightedCode:
    """A module's assembly, without its cold blocks."""

    def __init__(self, assembly: str, module: Module, target: Target) -> None:
        self._texts = target.split_functions(assembly)
        self._functions = {_key(function.symbol): function for function in module.definitions}
        self._blocks: dict[str, list[WeightedBlock]] = {}

    def function(self, symbol: str) -> Function | None:
        return self._functions.get(_key(symbol))

    @staticmethod
    def turns(loop: Loop) -> float:
        """The weight of its header."""
        return prod(map(_trips, loop.and_outer()))

    def blocks(self, symbol: str) -> list[WeightedBlock]:
        if symbol not in self._blocks:
            self._blocks[symbol] = list(self._weigh(symbol))
        return self._blocks[symbol]

    def _weigh(self, symbol: str) -> Iterator[WeightedBlock]:
        function = self.function(symbol)
        trips = _trips_by_header(function) if function else {}
        cold = {_name(block) for block in function.blocks if is_cold(block)} if function else set()
        for block in read_blocks(self._texts.get(symbol, "")):
            if block.name in cold:
                continue
            weight = prod(trips.get(header, _UNKNOWN_ITERATIONS) for header in block.loops)
            words = _MENTION.findall(" ".join(_STATEMENT.findall(block.text)))
            callees = [word for word in words if word in self._texts and word != symbol]
            yield WeightedBlock(block, weight, callees)


class _Counter:
    def __init__(self, assembly: str, module: Module, target: Target) -> None:
        self._measures = target.expanded_size, target.may_access_stack, target.is_generic_access
        self._code = WeightedCode(assembly, module, target)
        self._counts: dict[str, _Counts] = {}

    def count(self, symbol: str) -> _Counts:
        """For one call of a function, with those that it calls. Recursion counts once."""
        if symbol not in self._counts:
            self._counts[symbol] = _Counts()
            self._counts[symbol] = self._count(symbol)
        return self._counts[symbol]

    def _count(self, symbol: str) -> _Counts:
        instructions, local_accesses, generic_accesses, most_trips = _Counts()
        for block, weight, callees in self._code.blocks(symbol):
            own = _Counts(*(sum(map(count, block.opcodes)) for count in self._measures))
            for part in (own, *map(self.count, callees)):
                instructions += weight * part.instructions
                local_accesses += weight * part.local_accesses
                generic_accesses += weight * part.generic_accesses
                most_trips = max(most_trips, weight * part.most_trips)
        return _Counts(instructions, local_accesses, generic_accesses, most_trips)


def _key(symbol: str) -> str:
    """The same for a function's name in the IR and in assembly, such as that of a clone."""
    return _RESPELT.sub(".", symbol)


def _name(block: Block) -> str:
    """As codegen's comments spell it."""
    return readable(block.name)


def _trips_by_header(function: Function) -> dict[str, float]:
    return {_name(loop.header): _trips(loop) for loop in loop_info(function).loops}


def _trips(loop: Loop) -> float:
    if is_remainder(loop):
        return 0  # What is left over by unrolling: nothing, of 32 iterations.
    return loop.max_trip_count() or _UNKNOWN_ITERATIONS / iterations_per_turn(loop)
