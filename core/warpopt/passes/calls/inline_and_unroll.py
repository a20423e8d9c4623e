"""Have LLVM inline the calls, and unroll in full the loops, that alone keep an object on the stack.

Before:  call void @stir(ptr %state)
         br i1 %more, label %loop, label %done             ; its counter indexes %state
After:   call void @stir(ptr %state) alwaysinline
         br i1 %more, label %loop, label %done, !llvm.loop !{"llvm.loop.unroll.count", 12}

The next `resimplify` carries out the marks. LLVM judges whether unrolling is legal, but obeys
`alwaysinline` even where that changes what the code means, so that is judged here. Objects that
share a call or a loop leave the stack together, so they are judged as one *group*: its bytes must
fit in registers, and its code must not grow too much. `noinline` and unrolling pragmas are obeyed.
Only the object's own function is marked. What inlining brings into it waits for the next run.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf, prod
from types import MappingProxyType

from warpopt.analysis.cold import is_cold, is_rarely_called
from warpopt.analysis.loops import Loop, loop_info
from warpopt.analysis.pins import Path, Pins, find_pins
from warpopt.analysis.pointer_uses import PointerAnalysis
from warpopt.analysis.registers import REGISTER_BYTES, pressure, register_limit
from warpopt.analysis.unrolling import UNROLL, back_branches, hints_of
from warpopt.ir import Alloca, Argument, Block, Call, FloatType, Function, Instruction, Module
from warpopt.ir.loop_hints import hint, hint_nodes, set_hints
from warpopt.ir.search import may_hold
from warpopt.passes.arithmetic.operations import FLOAT, denormal_mode
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx
from warpopt.wording import named

_UNKNOWN_TRIPS = 16  # For a count that shows only after inlining, or once an outer loop is gone.
_MOST_UNKNOWN_TRIPS = 64


@dataclass
class _Group:
    sizes: dict[Alloca | Argument, int]  # In bytes, by object.
    pins: Pins

    def overlaps(self, other: _Group) -> bool:
        calls, loops = self.pins.calls.keys(), self.pins.loops.keys()
        return not (calls.isdisjoint(other.pins.calls) and loops.isdisjoint(other.pins.loops))

    def absorb(self, other: _Group) -> None:
        self.sizes |= other.sizes
        self.pins.calls |= other.pins.calls
        self.pins.loops |= other.pins.loops

    @property
    def size(self) -> int:
        return sum(self.sizes.values())

    @property
    def own_calls(self) -> list[Instruction]:
        return [path[0] for path in self.pins.calls if len(path) == 1]

    @property
    def own_loops(self) -> list[Loop]:
        return [loop for path, loop in self.pins.loops if not path]

    @property
    def first_pin(self) -> Instruction:
        return [*self.own_calls, *(back_branches(loop)[0] for loop in self.own_loops)][0]

    def __str__(self) -> str:
        return f"{', '.join(named(each) for each in self.sizes)} ({self.size} bytes)"


@dataclass(frozen=True)
class InlineAndUnroll(ModulePass):
    """Inline calls, and unroll loops in full, where that takes an object off the stack."""

    name = "inline-and-unroll"
    target = Nvptx  # For AMDGPU, LLVM raises its own thresholds for such calls and loops.
    spends_registers = True
    bold_options = MappingProxyType({"max-bytes": 1024, "max-growth": 9999, "max-pressure": 9999})

    max_bytes: int = 256  # Of one group.
    max_growth: int = 3000  # Instructions that one run adds to a function.
    max_pressure: int = 70  # The percentage of a thread's registers that may then be needed.

    def run(self, module: Module, context: Context) -> None:
        analysis = context.analyses.pointer_uses
        chosen = [
            group
            for function in module.definitions
            if not function.is_frozen and _may_have_objects(function)
            for group in self._choose(function, _groups(function, analysis), context)
        ]
        for group in chosen:
            _mark(group, context)

    def _choose(
        self, function: Function, groups: list[_Group], context: Context
    ) -> Iterator[_Group]:
        growth = freed = 0
        for group in sorted(groups, key=lambda group: group.size):
            added = _growth(function, group.pins)
            ban = _ban(group.pins)
            registers = register_limit(function, context.target)
            if reason := ban or self._obstacle(function, group, growth + added, freed, registers):
                message = f"Inlining or unrolling would free {group}, but {reason}."
                fix = (
                    None
                    if ban
                    else "Use `tune`, which tries higher limits and measures the result."
                )
                context.remarks.analysis(RemarkId.STILL_PINNED, group.first_pin, message, fix)
            else:
                growth, freed = growth + added, freed + group.size
                yield group

    def _obstacle(
        self, function: Function, group: _Group, growth: int, freed: int, registers: int
    ) -> str | None:
        if group.size > self.max_bytes:
            return f"`max-bytes` is {self.max_bytes}"
        if growth > self.max_growth:
            return f"that adds about {growth} instructions, and `max-growth` is {self.max_growth}"
        needed = _peak(function, group.pins) + (freed + group.size) // REGISTER_BYTES
        allowed = registers * self.max_pressure // 100
        if needed > allowed:
            return f"that needs about {needed} registers, and `max-pressure` allows {allowed}"
        return None


def _may_have_objects(function: Function) -> bool:
    by_value = any("byval" in argument.attributes for argument in function.arguments)
    return may_hold(function, " = alloca ") or by_value


def _objects(function: Function, analysis: PointerAnalysis) -> dict[Alloca | Argument, int]:
    """With their sizes. A by-value parameter is on the stack if it is written."""
    slots = (at for at in function.entry if isinstance(at, Alloca))
    sizes: dict[Alloca | Argument, int] = {slot: slot.size for slot in slots if slot.size}
    for argument in function.arguments:
        if argument.byval_type and analysis.uses_of(argument).writes:
            sizes[argument] = function.module.layout.size(argument.byval_type)
    return sizes


def _groups(function: Function, analysis: PointerAnalysis) -> list[_Group]:
    groups: list[_Group] = []
    for root, size in _objects(function, analysis).items():
        if pins := find_pins(root, analysis):
            group = _Group({root: size}, pins)
            for other in [other for other in groups if other.overlaps(group)]:
                groups.remove(other)
                group.absorb(other)
            groups.append(group)
    return [group for group in groups if not _is_cold(function, group)]


def _is_cold(function: Function, group: _Group) -> bool:
    blocks = [call.block for call in group.own_calls] + [loop.header for loop in group.own_loops]
    return is_rarely_called(function) or all(map(is_cold, blocks))


def _callee(path: Path) -> Function:
    callee = path[-1].callee
    assert isinstance(callee, Function)
    return callee


def _ban(pins: Pins) -> str | None:
    """What forbids the work, whatever the limits are."""
    if any(_has_partial_count(loop) for _, loop in pins.loops):
        return "a pragma says how far to unroll a loop"
    for path in pins.calls:
        callee = _callee(path)
        if not _computes_alike(callee, path[-1].function):
            return f"{named(callee)} has other floating-point rules than its caller"
        if any(map(_forbids_copies, callee.instructions())):
            return f"{named(callee)} makes a call that must not be duplicated"
    return None


def _has_partial_count(loop: Loop) -> bool:
    """The counts that an earlier run left cover the loop, or are `_MOST_UNKNOWN_TRIPS`."""
    stated = "".join(hints_of(loop).get(f"{UNROLL}count", ())).removeprefix("i32 ")
    if not stated.isdecimal() or int(stated) == _MOST_UNKNOWN_TRIPS:
        return False
    return int(stated) < (loop.max_trip_count() or inf)


def _computes_alike(callee: Function, caller: Function) -> bool:
    """Inlined code follows the caller's rules. A `dynamic` mode accepts any."""
    if "strictfp" in callee.attributes and "strictfp" not in caller.attributes:
        return False
    return all(
        own in (theirs, "dynamic")
        for type_ in (FLOAT, FloatType("double"))
        for own, theirs in zip(
            denormal_mode(callee, type_), denormal_mode(caller, type_), strict=True
        )
    )


def _forbids_copies(at: Instruction) -> bool:
    if not isinstance(at, Call):
        return False
    is_declared_so = isinstance(at.callee, Function) and "noduplicate" in at.callee.attributes
    return is_declared_so or "noduplicate" in at.attributes


def _growth(function: Function, pins: Pins) -> int:
    def copies(path: Path, block: Block) -> int:
        innermost = loop_info(block.function).loop_of(block)
        loops = innermost.and_outer() if innermost else ()
        trips = [loop.max_trip_count() for loop in loops if (path, loop) in pins.loops]
        here = prod(count or _UNKNOWN_TRIPS for count in trips)
        return here * copies(path[:-1], path[-1].block) if path else here

    bodies = [((), function), *((path, _callee(path)) for path in pins.calls)]
    size = sum(copies(path, b) * len(list(b)) for path, body in bodies for b in body.blocks)
    return size - len(function.instructions())


def _peak(function: Function, pins: Pins) -> int:
    """The registers that are needed without the objects."""

    def in_callee(path: Path) -> int:
        outside = sum(pressure(call.function).get(call.block, 0) for call in path)
        return outside + max(pressure(_callee(path)).values())

    return max([*pressure(function).values(), *map(in_callee, pins.calls)])


def _mark(group: _Group, context: Context) -> None:
    at = group.first_pin
    work = [f"inlining {counted(len(group.own_calls), 'call')}"] * bool(group.own_calls)
    work += [f"unrolling {counted(len(group.own_loops), 'loop')}"] * bool(group.own_loops)
    message = f"Takes {group} off the stack by {' and '.join(work)}."
    context.remarks.passed(RemarkId.UNPINNED, at, message)
    for call, *deeper in group.pins.calls:
        if not deeper:
            call.attributes = call.attributes.plus("alwaysinline")
    for loop in group.own_loops:
        # `resimplify` acts on a count only if that covers the whole loop. So it bounds the growth.
        count = loop.max_trip_count() or _MOST_UNKNOWN_TRIPS
        node = at.function.module.metadata.add(hint(f"{UNROLL}count", f"i32 {max(count, 2)}"))
        branches = back_branches(loop)
        set_hints(branches, [*hint_nodes(branches[0], without=UNROLL), node])
    context.request_resimplification(at.function)
