"""Write what is known about a function back as attributes, for LLVM and for other modules."""

from __future__ import annotations

from collections.abc import Iterator

from warpopt.analysis.attributes.argument_mod_ref import ArgumentModRef, ModRef
from warpopt.analysis.attributes.function_effects import Behavior, FunctionEffects
from warpopt.analysis.solver import Solver
from warpopt.ir import Argument, Function, PointerType

_ACCESSES = {(False, False): "none", (True, False): "read", (False, True): "write"}


def new_attributes(function: Function, solver: Solver) -> Iterator[tuple[Function | Argument, str]]:
    """Those that it lacks. A kernel has no caller that could use them."""
    if function.is_kernel or not function.is_exact or "naked" in function.attributes:
        return
    effect = solver.answer(FunctionEffects, function)
    if Behavior.FREES not in effect and "nofree" not in function.attributes:
        yield function, "nofree"
    if "memory" not in function.attributes and not effect & (
        Behavior.HIDDEN | Behavior.SYNCHRONIZES
    ):
        arguments = _access(Behavior.READS_ARGUMENTS in effect, Behavior.WRITES_ARGUMENTS in effect)
        other = _access(Behavior.READS_OTHER in effect, Behavior.WRITES_OTHER in effect)
        rules = [] if other == "none" else [other]
        if arguments != other:
            rules.append(f"argmem: {arguments}")
        if other != "readwrite":
            yield function, f"memory({', '.join(rules) or 'none'})"
    for argument in function.arguments:
        stated = argument.attributes
        if isinstance(argument.type, PointerType) and not argument.byval_type:
            use = solver.answer(ArgumentModRef, argument)
            if (
                ModRef.CAPTURE not in use
                and stated.get("captures") != "none"
                and "returned" not in stated
            ):
                yield argument, "captures(none)"
            if ModRef.FREE not in use and Behavior.FREES in effect and "nofree" not in stated:
                yield argument, "nofree"
            is_stated = (
                stated.minus("readonly", "readnone", "writeonly", "writable", "initializes")
                != stated
            )
            if ModRef.WRITE not in use and not is_stated:
                yield argument, "readonly"


def _access(reads: bool, writes: bool) -> str:
    return _ACCESSES.get((reads, writes), "readwrite")
