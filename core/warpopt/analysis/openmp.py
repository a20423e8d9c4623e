"""OpenMP device code as clang writes it: kernels, parallel regions, and what calls may do."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

from warpopt.analysis.addresses import decompose
from warpopt.analysis.callees import Trait, has_trait, traits_of
from warpopt.analysis.callees.openmp import INIT, OmpTrait, has_omp_trait, omp_calls, omp_entry
from warpopt.analysis.calls import known_calls, using_instructions
from warpopt.analysis.dominators import dominators
from warpopt.analysis.effects import exact_callee, promises
from warpopt.analysis.runtime import runtime_name
from warpopt.ir import (
    I8,
    Aggregate,
    Block,
    Call,
    Compare,
    Function,
    InlineAsm,
    Instruction,
    Integer,
    Module,
    Opaque,
    Value,
    Variable,
)

_EXCLUDED_BY = {
    "omp_no_openmp": OmpTrait.UNKNOWN_CODE,
    "omp_no_openmp_constructs": OmpTrait.FORKS | OmpTrait.MEETS,
    "omp_no_openmp_routines": OmpTrait.ASKS_IF_ACTIVE,
    "omp_no_parallelism": OmpTrait.FORKS,
}
"""What each assumption rules out."""


class Field(IntEnum):
    """Of the configuration that opens a kernel's environment."""

    USES_STATE_MACHINE = 0
    MAY_NEST = 1
    MODE = 2


class Mode(IntEnum):
    GENERIC = 1
    SPMD = 2
    GENERIC_AS_SPMD = 3  # The host launches it as it would a generic kernel.


@dataclass(frozen=True)
class OmpKernel:
    function: Function
    init: Call
    branch: Instruction  # To the user's code, if `init` gave -1, and else to the exit.
    start: Block  # Of the user's code.
    environment: Variable

    def get(self, field: Field) -> int:
        value = _configuration(self.environment)[field]
        return value.value

    def set(self, field: Field, number: int) -> None:
        whole = self.environment.initializer
        assert isinstance(whole, Aggregate)
        old = whole.operands[0]
        assert isinstance(old, Aggregate)
        fields = [
            Integer(I8, number) if n == field else each for n, each in enumerate(old.operands)
        ]
        self.environment.initializer = Aggregate(
            whole.type, [Aggregate(old.type, fields), *whole.operands[1:]]
        )

    @property
    def is_generic(self) -> bool:
        return self.get(Field.MODE) == Mode.GENERIC

    def is_user_code(self, block: Block) -> bool:
        return dominators(self.function).block_dominates(self.start, block)


@dataclass(frozen=True)
class ParallelRegion:
    """A call that starts a parallel region."""

    BODY, WRAPPER, SLOTS = 5, 6, 7  # Positions among the arguments.
    FIRST_CAPTURE = 2  # The position of the first slot among the body's arguments.
    SLOT_BYTES = 8

    call: Call

    @classmethod
    def of(cls, value: Value) -> ParallelRegion | None:
        if isinstance(value, Call) and has_omp_trait(value, OmpTrait.REGION):
            return cls(value)
        return None

    @classmethod
    def all_in(cls, module: Module) -> list[ParallelRegion]:
        return [cls(call) for call in omp_calls(module, OmpTrait.REGION)]

    @property
    def body(self) -> Function | None:
        """The function that each thread runs, if it is known and takes one argument a slot."""
        body, count = self.call.arguments[self.BODY], self.slot_count
        if not (isinstance(body, Function) and body.is_exact) or count is None:
            return None
        return body if len(body.arguments) == self.FIRST_CAPTURE + count else None

    @property
    def wrapper(self) -> Value:
        """What the workers of a generic kernel run: it fetches the slots and runs the body."""
        return self.call.arguments[self.WRAPPER]

    @property
    def slots(self) -> Value:
        return self.call.arguments[self.SLOTS]

    @property
    def slot_count(self) -> int | None:
        count = self.call.arguments[self.SLOTS + 1]
        return count.value if isinstance(count, Integer) else None

    @property
    def has_thread_count(self) -> bool:
        return self.call.arguments[3].reference != "-1"

    @property
    def is_unconditional(self) -> bool:
        """Whether its `if` clause, if it has one, always holds."""
        condition = self.call.arguments[2]
        return isinstance(condition, Integer) and condition.value != 0


def is_openmp(module: Module) -> bool:
    flags = module.metadata.node("!llvm.module.flags").elements
    return any('!"openmp"' in module.metadata.node(flag).elements for flag in flags)


def omp_kernel(function: Function) -> OmpKernel | None:
    """None unless it starts in just the way that clang 19 to 22 start one."""
    return function.cached(_read_kernel, function.revision) if function.is_kernel else None


def _configuration(environment: Variable) -> list[Integer]:
    whole = environment.initializer
    first = whole.operands[0] if isinstance(whole, Aggregate) and whole.operands else None
    fields = first.operands if isinstance(first, Aggregate) else ()
    is_known = [field.type.text for field in fields] == ["i8"] * 3 + ["i32"] * 6
    return [field for field in fields if isinstance(field, Integer) and is_known]


def _read_kernel(function: Function) -> OmpKernel | None:
    calls = [at for at in function.instructions() if isinstance(at, Call) and not at.intrinsic]
    inits = [call for call in calls if runtime_name(call) == INIT and len(call.arguments) == 2]
    if len(inits) != 1 or function.calls() or function.is_frozen:
        return None
    init = inits[0]
    branch, environment = (
        init.block.terminator,
        decompose(init.arguments[0], function.module.layout).base,
    )
    test = branch.operands[0] if branch.opcode == "br" and len(branch.operands) == 3 else None
    if not (isinstance(test, Compare) and init.users == [test] and test.users == [branch]):
        return None
    if test.predicate not in ("eq", "ne") or test.operands[1].reference != "-1":
        return None
    start = branch.operands[1 if test.predicate == "eq" else 2]
    assert isinstance(start, Block)
    if not isinstance(environment, Variable) or len(_configuration(environment)) != 9:
        return None
    kernel = OmpKernel(function, init, branch, start, environment)
    is_own = {at.function for at in using_instructions(environment)} == {function}
    is_plain = init.block is function.entry and start.predecessors == [init.block]
    is_plain &= all(call is init or kernel.is_user_code(call.block) for call in calls)
    return kernel if is_own and is_plain and kernel.get(Field.MODE) in list(Mode) else None


def is_assumed(call: Call, *names: str) -> bool:
    """Whether one of these assumptions holds whenever a call runs.

    It may be stated on the call, its callee or its function, or on every way to that function.
    """
    seen, pending = set[Function](), [call]
    while pending:
        at = pending.pop()
        lists = (
            each.get('"llvm.assume"') or "" for each in (*promises(at), at.function.attributes)
        )
        if at.function in seen or any(name in text.split(",") for text in lists for name in names):
            continue
        if not (calls := known_calls(at.function)):
            return False
        seen.add(at.function)
        pending += calls
    return True


def is_amenable(call: Call) -> bool:
    """Whether every thread may make it. The promise counts only for code that cannot be judged."""
    is_judged = call.intrinsic or exact_callee(call) or omp_entry(call)
    return not is_judged and is_assumed(call, "ompx_spmd_amenable")


def only_computes(call: Call) -> bool:
    """Whether it is promised to write nothing but, perhaps, `errno`."""
    places = ("argmem", "inaccessiblemem", "other")
    return all(
        any("write" not in p.memory_access(place) for p in promises(call)) for place in places
    )


def may_use_openmp(call: Call) -> bool:
    """Whether it runs code that is not in sight, nor the runtime's, and that may use OpenMP."""
    return _is_unknown(call) and not (only_computes(call) or is_assumed(call, "omp_no_openmp"))


def _is_unknown(call: Call) -> bool:
    if call.intrinsic or isinstance(call.callee, InlineAsm) or exact_callee(call):
        return False
    return omp_entry(call) is None and traits_of(call) is None


def callees_of(at: Instruction) -> list[Function]:
    """What a call runs at its own level: its callee, or what the runtime calls back."""
    if callee := exact_callee(at):
        return [callee]
    return [each for each in _callbacks(at) if isinstance(each, Function) and each.is_exact]


def _callbacks(at: Instruction) -> list[Value]:
    entry = omp_entry(at)
    return [at.operands[position] for position in entry.callbacks] if entry else []


def own_traits(at: Instruction) -> OmpTrait:
    """What an instruction may do to the team, apart from what the bodies in sight do."""
    if not isinstance(at, Call):
        return OmpTrait.UNKNOWN_CODE if isinstance(at, Opaque) else OmpTrait.NONE
    if entry := omp_entry(at):
        is_in_sight = len(callees_of(at)) == len(entry.callbacks)
        return entry.traits if is_in_sight else entry.traits | OmpTrait.UNKNOWN_CODE
    if _is_unknown(at):
        return _traits_of_unknown(at)
    may_be_barrier = isinstance(at.callee, InlineAsm) and traits_of(at) is None
    return OmpTrait.MEETS if may_be_barrier or has_trait(at, Trait.BARRIER) else OmpTrait.NONE


def _traits_of_unknown(call: Call) -> OmpTrait:
    traits = OmpTrait.UNKNOWN_CODE
    if only_computes(call):  # It may still read the runtime's state.
        places = ("inaccessiblemem", "other")
        reads = (all("read" in p.memory_access(each) for p in promises(call)) for each in places)
        traits = OmpTrait.ASKS_IF_ACTIVE if any(reads) else OmpTrait.NONE
    for assumption, excluded in _EXCLUDED_BY.items():
        if is_assumed(call, assumption):
            traits &= ~excluded
    return traits


def traits_within(function: Function | None) -> OmpTrait:
    """All that a call of a function may do to the team, also in the regions that it starts."""
    if function is None:
        return OmpTrait.UNKNOWN_CODE
    traits, functions, seen = OmpTrait.NONE, [function], {function}
    for each in functions:  # The list grows as it is walked.
        for at in each.instructions():
            traits |= own_traits(at)
            inner = callees_of(at)
            if region := ParallelRegion.of(at):
                if region.body is None:
                    return traits | OmpTrait.UNKNOWN_CODE
                inner = [region.body]
            functions += (callee for callee in dict.fromkeys(inner) if callee not in seen)
            seen.update(inner)
    return traits
