"""What a thread of each kernel executes, and one iteration of each of its loops.

Blocks are weighted as for `tune`: see `costs.py`.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from warpopt.analysis.loops import Loop, loop_info
from warpopt.analysis.unrolling import back_branches, is_remainder, iterations_per_turn
from warpopt.ir import Module
from warpopt.ir.loop_hints import hint_nodes
from warpopt.ir.names import readable
from warpopt.result import Figures, Location
from warpopt.targets import Target
from warpopt.trials.costs import WeightedCode

_GCN_MEMORY = "(global|flat|scratch|buffer|ds|s|s_buffer)"
_PATTERNS = {  # Of PTX's opcodes, or of GCN's.
    "loads": re.compile(rf"ldu?\.(?!param)|{_GCN_MEMORY}_(load|read)"),
    "stores": re.compile(rf"st\.(?!param)|{_GCN_MEMORY}_(store|write)"),
    "double_instructions": re.compile(r"(?!ld|st|mov|selp).*[._]f64"),
}
_NO_WORK = re.compile(r"s_waitcnt|s_wait_|s_nop|s_delay|s_clause")
_ROUNDED = re.compile(r"(div|rcp|sqrt)\.rn\.")
_ROUNDED_SIZE = 8  # ptxas refines an approximation, and tests for the slow path.


class LoopProfile(NamedTuple):
    iteration: Figures
    share: float  # Of the thread's instructions.
    is_counted: bool  # Whether its count of trips is a constant.


@dataclass(frozen=True)
class Profile:
    thread: Figures
    loops: dict[Location, LoopProfile]  # Of a loop's copies, the one that weighs most.


def loop_location(loop: Loop) -> Location | None:
    """Where clang says that the loop starts, or else where it branches back."""
    branch = back_branches(loop)[0]
    metadata = branch.function.module.metadata
    starts = (node for node in hint_nodes(branch) if metadata.node(node).kind == "DILocation")
    location = metadata.location(next(starts, branch.metadata.get("dbg")))
    return location if location and location.line else None


def measure_profiles(assembly: str, module: Module, target: Target) -> dict[str, Profile]:
    """By the symbol of each kernel."""
    profiler, profiles = _Profiler(WeightedCode(assembly, module, target), target), {}
    for kernel, usage in target.usage(assembly).items():
        idle = Figures(
            loads=0,
            stores=0,
            instructions=0,
            double_instructions=0,
            stack_bytes=usage.stack_bytes,
            spill_bytes=usage.spill_bytes,
            registers=usage.registers,
            occupancy=round(target.occupancy(usage.registers), 4),
        )
        profiles[kernel] = profiler.profile(kernel, idle)
    return profiles


class _Profiler:
    def __init__(self, code: WeightedCode, target: Target) -> None:
        self._code, self._target = code, target
        self._calls: dict[str, dict[str, float]] = {}

    def profile(self, kernel: str, idle: Figures) -> Profile:
        total, function = self._count_call(kernel), self._code.function(kernel)
        loops: dict[Location, LoopProfile] = {}
        for loop in loop_info(function).loops if function else ():
            location, header = loop_location(loop), readable(loop.header.name)
            turns = self._code.turns(loop)
            if location is None or is_remainder(loop) or not turns:
                continue
            counts = self._count(kernel, within=header)
            share = counts["instructions"] / max(total["instructions"], 1)
            if share > (loops[location].share if location in loops else 0):
                iteration = _figures(idle, counts, turns * iterations_per_turn(loop))
                is_counted = loop.max_trip_count() is not None
                loops[location] = LoopProfile(replace(iteration, loop=location), share, is_counted)
        return Profile(_figures(idle, total, 1), loops)

    def _count_call(self, symbol: str) -> dict[str, float]:
        """Recursion counts once."""
        if symbol not in self._calls:
            self._calls[symbol] = {}
            self._calls[symbol] = self._count(symbol)
        return self._calls[symbol]

    def _count(self, symbol: str, within: str | None = None) -> dict[str, float]:
        total = dict.fromkeys(("instructions", *_PATTERNS), 0.0)
        for block, weight, callees in self._code.blocks(symbol):
            if within is None or within in block.loops:
                for part in (self._count_own(block.opcodes), *map(self._count_call, callees)):
                    for name, count in part.items():
                        total[name] += weight * count
        return total

    def _count_own(self, opcodes: list[str]) -> dict[str, float]:
        counts = dict.fromkeys(("instructions", *_PATTERNS), 0.0)
        for opcode, count in Counter(opcodes).items():
            if _ROUNDED.match(opcode):
                counts["instructions"] += count * _ROUNDED_SIZE
            elif not _NO_WORK.match(opcode):
                counts["instructions"] += count * self._target.expanded_size(opcode)
            for name, pattern in _PATTERNS.items():
                if pattern.match(opcode):
                    counts[name] += count
        return counts


def _figures(idle: Figures, counts: dict[str, float], runs: float) -> Figures:
    each = {name: round(count / runs, 2) for name, count in counts.items()}
    return replace(
        idle,
        loads=each["loads"],
        stores=each["stores"],
        instructions=each["instructions"],
        double_instructions=each["double_instructions"],
    )
