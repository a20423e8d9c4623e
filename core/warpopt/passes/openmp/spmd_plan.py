"""Decides whether all threads can run a generic kernel's sequential code, and what to guard.

The result must be as if one thread ran it. Each instruction is one of three kinds:

*Repeated*: every thread runs it, and gets the same value or one in its own stack. Loads,
    arithmetic, writes to *private* objects (the stack, per-thread copies), queries, regions.
*Guarded*: only thread 0 runs it. Every other write, and whatever differs from thread to thread.
*An obstacle*: it fits neither.

A helper is repeated if all of it can be, guarded whole if that is safe, and else guarded within.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum, auto

from warpopt.analysis.attributes.pointer_info import Info, PointerInfo
from warpopt.analysis.attributes.reached_regions import ReachedRegions
from warpopt.analysis.attributes.reaching_kernels import ReachingKernels, Setting
from warpopt.analysis.attributes.underlying_objects import ObjectsOf
from warpopt.analysis.callees import Trait, has_trait, traits_of
from warpopt.analysis.callees.openmp import (
    MAX_SLOTS,
    OmpTrait,
    has_omp_trait,
    omp_entry,
)
from warpopt.analysis.calls import called_from, is_recursive, known_calls
from warpopt.analysis.dominators import is_in_cycle
from warpopt.analysis.effects import effects_of, exact_callee
from warpopt.analysis.openmp import (
    OmpKernel,
    ParallelRegion,
    is_amenable,
    may_use_openmp,
    only_computes,
    own_traits,
    traits_within,
)
from warpopt.analysis.points_to import holds_pointer
from warpopt.analysis.runtime import is_allocation, is_free
from warpopt.analysis.solver import Solver
from warpopt.ir import (
    Alloca,
    Call,
    Compare,
    Fence,
    Function,
    InlineAsm,
    Instruction,
    Load,
    MemoryInstruction,
    MemoryIntrinsic,
    Opaque,
    User,
    Value,
    is_lifetime_marker,
)
from warpopt.wording import named

_ASSUME = "If it uses no OpenMP, declare it under `#pragma omp begin assumes no_openmp`."
_ASSUME_OF_CALLEES = _ASSUME.replace("If it uses", "If what it calls uses")
_MOVE = "Move it into the parallel region, or out of the target region."
_NOT_KNOWN = "is not known to work in SPMD mode"
_INLINE = "Let the function be inlined."
_RUNS_ELSEWHERE = "needs a guard, but its function also runs elsewhere"


class Kind(Enum):
    REPEATED = auto()
    GUARDED = auto()


@dataclass(frozen=True)
class Obstacle:
    at: Instruction
    reason: str
    fix: str = _MOVE
    needs_clones: bool = False  # Whether it may go once each call has its own callee.


@dataclass
class Plan:
    guarded: dict[Instruction, None] = field(default_factory=dict)
    obstacles: list[Obstacle] = field(default_factory=list)
    is_guardable: bool = True  # Whether thread 0 can run all this alone.


class Planner:
    def __init__(self, kernel: OmpKernel, copies: Collection[Call], solver: Solver) -> None:
        """`copies` are the allocations that are to be on each thread's stack."""
        self.kernel = kernel
        self.solver = solver
        self._functions = called_from([kernel.function])
        self._plans: dict[Function, Plan] = {}
        self._private: dict[Value, Function] = {call: call.function for call in copies}
        for function in self._functions:
            slots = [at for at in function.instructions() if isinstance(at, Alloca)]
            self._private |= dict.fromkeys(
                [*slots, *(a for a in function.arguments if a.byval_type)], function
            )
        self._owners: dict[Value, set[Function]] = {}  # Of what each pointer may point into.
        self._writers: dict[Instruction, set[Function]] = {}  # Likewise, of what each may write.
        for object_, owner in self._private.items():
            info = solver.answer(PointerInfo, object_)
            for pointer in info.pointers:
                self._owners.setdefault(pointer, set()).add(owner)
            for at in (*(a.instruction for a in info.accesses if a.is_write), *info.frees):
                self._writers.setdefault(at, set()).add(owner)

    def plan(self) -> Plan:
        plan = self._plan_of(self.kernel.function)
        alone = set(called_from([callee for callee in map(exact_callee, plan.guarded) if callee]))
        for function, at in {at.function: at for at in plan.guarded}.items():
            if function in alone:  # There, the guard's barrier would wait for ever.
                plan.obstacles.append(Obstacle(at, _RUNS_ELSEWHERE, _INLINE, True))
        return plan

    def is_private(self, pointer: Value) -> bool:
        objects = self.solver.answer(ObjectsOf, pointer)
        return bool(objects) and all(each in self._private for each in objects or ())

    def _plan_of(self, function: Function) -> Plan:
        """For running a function in every thread."""
        if function in self._plans:
            return self._plans[function]
        plan = self._plans[function] = Plan()
        is_kernel = function is self.kernel.function
        plan.obstacles += self._leaks(function)
        own = []
        for at in function.instructions():
            if is_kernel and not self.kernel.is_user_code(at.block):
                continue
            callee = exact_callee(at)
            kind = self._helper(at, callee, plan) if callee else self._kind(at, plan)
            if isinstance(kind, Obstacle):
                plan.obstacles.append(kind)
            elif kind is Kind.GUARDED and isinstance(at, Call) and at.tail == "musttail":
                plan.obstacles.append(Obstacle(at, "needs a guard, but must end its function"))
            elif kind is Kind.GUARDED:
                own.append(at)
        plan.guarded |= dict.fromkeys(own)
        sequential = frozenset([Setting(self.kernel.function, 0)])
        if own and (
            self.solver.answer(ReachingKernels, function) != sequential or function.is_frozen
        ):
            plan.obstacles.append(Obstacle(own[0], _RUNS_ELSEWHERE, _INLINE, True))
        return plan

    def _leaks(self, function: Function) -> list[Obstacle]:
        """Each thread has its own address for a private object, which must stay with it."""
        found = []
        for object_ in (each for each, owner in self._private.items() if owner is function):
            info = self.solver.answer(PointerInfo, object_)
            at = info.escape if isinstance(info.escape, Instruction) else function.entry.terminator
            if not (info.is_closed or _stays_with_thread(info)) or any(
                h not in self._private and not isinstance(h, Alloca) for h in info.holders
            ):
                fix = "Keep the address in this function, or mark the parameter `noescape`."
                found.append(Obstacle(at, f"may share the address of {named(object_)}", fix, True))
        return found

    def _helper(self, call: Instruction, callee: Function, plan: Plan) -> Kind | Obstacle:
        assert isinstance(call, Call)
        if is_recursive(callee):
            return self._recursive(call, callee, plan)
        inner = self._plan_of(callee)
        plan.is_guardable &= inner.is_guardable
        if not inner.guarded and not inner.obstacles:
            return Kind.REPEATED
        if inner.is_guardable and not self._touches_outer_stack(call, callee):
            return Kind.GUARDED
        plan.guarded |= inner.guarded
        plan.obstacles += inner.obstacles
        return Kind.REPEATED

    def _recursive(self, call: Call, callee: Function, plan: Plan) -> Kind | Obstacle:
        """It is all guarded or not at all."""
        trial = Plan()
        leaves = (
            at for f in called_from([callee]) for at in f.instructions() if not exact_callee(at)
        )
        kinds = {self._kind(at, trial) for at in leaves}
        plan.is_guardable &= trial.is_guardable
        if kinds <= {Kind.REPEATED} and not any(map(self._leaks, called_from([callee]))):
            return Kind.REPEATED
        if trial.is_guardable and not self._touches_outer_stack(call, callee):
            return Kind.GUARDED
        return Obstacle(call, "is recursive, and can neither be repeated nor guarded")

    def _touches_outer_stack(self, call: Call, callee: Function) -> bool:
        """Whether a call may write a caller's private object, or return an address in one."""
        inside = set(called_from([callee]))
        writers = (owners for at, owners in self._writers.items() if at.function in inside)
        return call in self._owners or any(owners - inside for owners in writers)

    def _kind(self, at: Instruction, plan: Plan) -> Kind | Obstacle:
        if isinstance(at, Call):
            kind = self._call_kind(at)
            needs_team = own_traits(at) & (OmpTrait.FORKS | OmpTrait.MEETS) or may_use_openmp(at)
            if isinstance(kind, Obstacle) or needs_team:
                plan.is_guardable = False
            if kind is not None:
                return kind
        elif isinstance(at, Opaque):
            plan.is_guardable = False
            return Obstacle(at, "is not understood")
        elif (isinstance(at, Load) and at.is_simple) or not isinstance(
            at, MemoryInstruction | Fence
        ):
            return Kind.REPEATED
        return self._write_kind(at)

    def _call_kind(self, call: Call) -> Kind | Obstacle | None:
        """None if it depends on what the call writes."""
        if region := ParallelRegion.of(call):
            return self._region_obstacle(region) or Kind.REPEATED
        if has_omp_trait(call, OmpTrait.REPEATABLE):
            return Kind.REPEATED
        if call in self._private or is_lifetime_marker(call):
            return Kind.REPEATED
        if has_omp_trait(call, OmpTrait.GUARDABLE) or is_allocation(call):
            return Kind.GUARDED
        if is_free(call) or has_omp_trait(call, OmpTrait.SETS_BOUNDS):
            return None
        if is_amenable(call):
            return Kind.REPEATED
        if omp_entry(call):
            return Obstacle(call, _NOT_KNOWN)
        if isinstance(call.callee, InlineAsm):
            return _asm_kind(call)
        if call.intrinsic:
            return self._intrinsic_kind(call)
        if only_computes(call):  # Outside the table, it may compute from the thread's id.
            return None if traits_of(call) is None else Kind.REPEATED
        return Obstacle(call, "may use OpenMP", _ASSUME) if may_use_openmp(call) else None

    def _region_obstacle(self, region: ParallelRegion) -> Obstacle | None:
        """Where the runtime would run a region wrongly in SPMD mode."""
        call, body = region.call, region.body
        if not region.is_unconditional:  # Where it is false, every thread runs the whole body.
            return Obstacle(call, "has an `if` clause", "Drop the clause.")
        if region.slot_count is None or region.slot_count > MAX_SLOTS:
            reason = f"captures over {MAX_SLOTS} variables, which only generic mode can pass"
            return Obstacle(call, reason, "Gather some of them in a struct or an array.")
        traits = traits_within(body)
        if OmpTrait.SERIALIZES in traits and not self._is_only_region(region):
            reason = "may hold a nested region, after which each thread would run later ones whole"
            return Obstacle(call, reason, _ASSUME_OF_CALLEES)
        if region.has_thread_count and OmpTrait.MEETS in traits:
            reason = "has a `num_threads` clause, and its barriers would wait for the other threads"
            return Obstacle(call, reason, "Use `thread_limit` on the target instead.")
        if body is None or self._may_meet_when_nested(body):
            reason = "may hold a nested region with a barrier, which would wait for the whole block"
            return Obstacle(call, reason, f"Drop the inner `parallel`. {_ASSUME_OF_CALLEES}")
        if OmpTrait.ASKS_IF_ACTIVE in traits:  # The host, too, may allow it only one thread.
            reason = "may call `omp_in_parallel`, which would give 1 even with a single thread"
            return Obstacle(call, reason, f"Ask for `omp_get_level`. {_ASSUME_OF_CALLEES}")
        return None

    def _may_meet_when_nested(self, body: Function) -> bool:
        nested = self.solver.answer(ReachedRegions, body)
        return nested.may_have_others or any(
            OmpTrait.MEETS in traits_within(each.body) for each in nested.known
        )

    def _is_only_region(self, region: ParallelRegion) -> bool:
        """Whether the kernel starts no other, and this one at most once."""
        regions, at = self.solver.answer(ReachedRegions, self.kernel.function), region.call
        while at.function is not self.kernel.function and not is_in_cycle(at.block):
            calls = known_calls(at.function) or []
            if len(calls) != 1 or is_recursive(at.function):
                return False
            [at] = calls
        return regions.known == (region,) and not is_in_cycle(at.block)

    def _intrinsic_kind(self, call: Call) -> Kind | Obstacle | None:
        assert isinstance(call.callee, Function)
        if "convergent" in call.callee.attributes:
            return Obstacle(call, "involves other threads")
        if has_trait(call, Trait.PER_THREAD):
            return Kind.GUARDED
        effects = effects_of(call)
        return None if effects.writes or effects.writes_anything or effects.sync else Kind.REPEATED

    def _write_kind(self, at: Instruction) -> Kind | Obstacle:
        if at not in self._writers:
            is_loop = has_omp_trait(at, OmpTrait.SETS_BOUNDS)
            if at in self._owners:
                return Obstacle(at, "gives an address that differs from thread to thread")
            return Obstacle(at, "keeps its bounds off the stack") if is_loop else Kind.GUARDED
        if isinstance(at, Call) and not at.intrinsic:
            if not omp_entry(at):
                return Obstacle(at, "may write the stack, of which it would see only one thread's")
            targets = [at.arguments[0]] if is_free(at) else list(at.arguments[3:7])
        else:
            targets = [write.pointer for write in effects_of(at).writes]
        if targets and all(map(self.is_private, targets)):
            return Kind.REPEATED
        return Obstacle(
            at, "may write either the stack or the team's memory", "Use two pointers.", True
        )


def _asm_kind(call: Call) -> Kind | Obstacle:
    traits = traits_of(call)
    if traits == Trait.NONE:
        return Kind.REPEATED
    return Kind.GUARDED if traits == Trait.PER_THREAD else Obstacle(call, _NOT_KNOWN)


def _stays_with_thread(info: Info) -> bool:
    """Whether an address escapes only into volatile accesses, and calls that each thread makes."""
    pointers = set(info.pointers)

    def is_harmless(user: User, position: int) -> bool:
        if isinstance(user, MemoryInstruction):
            return position == user.POINTER
        if isinstance(user, Call) and not (is_lifetime_marker(user) or MemoryIntrinsic.of(user)):
            return is_amenable(user) and not holds_pointer(user.type)
        return isinstance(user, Call | Compare) or user in pointers

    return info.is_complete and all(is_harmless(*use) for each in pointers for use in each.uses)
