"""OpenMP device code as clang writes it: kernels, their environments, and assumptions."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import IntEnum

from warpopt.analysis.addresses import decompose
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
    Variable,
)

INIT, DEINIT = "__kmpc_target_init", "__kmpc_target_deinit"
THREAD_ID = "__kmpc_get_hardware_thread_id_in_block"
ALIGNED_BARRIER = "__kmpc_barrier_simple_spmd"
_RUNTIME = re.compile(r"__kmpc_.*|ompx?_.*|__llvm_omp_.*")
_RUNS_USER_CODE = re.compile(r"__kmpc_(.*task.*|fork.*|parallel_(?!level).*|.*serialized_parallel)")
_LIBRARY = re.compile(r"[mc]alloc|aligned_alloc|free|v?printf|__assert_?fail|__(ocml|nv)_.*")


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


def is_openmp(module: Module) -> bool:
    flags = module.metadata.node("!llvm.module.flags").elements
    return any('!"openmp"' in module.metadata.node(flag).elements for flag in flags)


def is_runtime(name: str) -> bool:
    return _RUNTIME.fullmatch(name) is not None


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
    is_judged = call.intrinsic or exact_callee(call) or runtime_name(call).startswith("__kmpc_")
    return not is_judged and is_assumed(call, "ompx_spmd_amenable")


def only_computes(call: Call) -> bool:
    """Whether it is promised to write nothing but, perhaps, `errno`."""
    places = ("argmem", "inaccessiblemem", "other")
    return all(
        any("write" not in p.memory_access(place) for p in promises(call)) for place in places
    )


def may_use_openmp(call: Call) -> bool:
    """Whether it runs code that is not in sight, nor the runtime's, and that may use OpenMP."""
    name = runtime_name(call)
    if call.intrinsic or isinstance(call.callee, InlineAsm) or exact_callee(call):
        return False
    is_known = is_runtime(name) or _LIBRARY.fullmatch(name) or only_computes(call)
    return not (is_known or is_assumed(call, "omp_no_openmp"))


def may_hold_region(call: Call) -> bool:
    """For a call whose body is not in sight."""
    if _RUNS_USER_CODE.fullmatch(runtime_name(call)):
        return True
    return may_use_openmp(call) and not is_assumed(
        call, "omp_no_parallelism", "omp_no_openmp_constructs"
    )
