"""Makes a trial's edits in the module as it came, so that it is as the front end would give it."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from warpopt.analysis.loops import loop_info
from warpopt.analysis.numba import numba_functions
from warpopt.analysis.unrolling import UNROLL, back_branches
from warpopt.facts import ArgumentFacts, FloatMode, KernelFacts
from warpopt.ir import I1, I64, VOID, Argument, Builder, Function, Instruction, Integer, Module
from warpopt.ir.loop_hints import hint, hint_nodes, set_hints
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.facts.assumptions import ApplyAssumptions
from warpopt.result import AdviceKind
from warpopt.targets import Nvptx
from warpopt.trials.advice import narrowing
from warpopt.trials.advice.changes import ALIGNMENT, THREADS, Change

AMD_BOUNDS = '"amdgpu-flat-work-group-size"'
FAST_MATH = vars(FloatMode(contract=True, flush_denormals=True, approximate=True))
"""A job's `fp`. It is the one change that is made to the job, and not here."""


def is_cpp(module: Module) -> bool:
    """Whether the words of CUDA and HIP fit. Triton signs its debug info."""
    metadata = module.metadata
    units = map(metadata.node, metadata.node("!llvm.dbg.cu").elements)
    is_triton = any(unit.fields.get("producer") == '"triton"' for unit in units)
    return not (is_triton or numba_functions(module))


def line_of(at: Instruction) -> int:
    location = at.function.module.metadata.location(at.metadata.get("dbg"))
    return location.line if location else 0


@dataclass(frozen=True)
class MakeEdits(ModulePass):
    """Change the module as advice would have its author change the source."""

    name = "advice"

    edits: Change

    def run(self, module: Module, context: Context) -> None:
        keys: dict[tuple[str, AdviceKind], list[int]] = defaultdict(list)
        for edit in self.edits:
            if edit.function:
                keys[edit.function, edit.kind].append(edit.key)
        by_facts = () if is_cpp(module) else ("restrict", "align")
        for (name, kind), chosen in keys.items():
            edit_ = _promise if kind in by_facts else _edit
            edit_(module.function(name), kind, chosen, context)


def _promise(kernel: Function, kind: AdviceKind, keys: list[int], context: Context) -> None:
    fact = ArgumentFacts(disjoint=True) if kind == "restrict" else ArgumentFacts(align=ALIGNMENT)
    facts = KernelFacts(arguments=dict.fromkeys(keys, fact))
    ApplyAssumptions({kernel.symbol: facts}).run(kernel.module, context)


def _edit(function: Function, kind: AdviceKind, keys: list[int], context: Context) -> None:
    match kind:
        case "restrict":
            for argument in (function.arguments[key] for key in keys):
                argument.attributes = argument.attributes.plus("noalias")
        case "align":
            for key in reversed(keys):
                _assume_aligned(function.arguments[key])
        case "launch-bounds":
            bounds = [f'{AMD_BOUNDS}="1,{THREADS}"']
            if isinstance(context.target, Nvptx):
                bounds = [f'"nvvm.maxntid"="{THREADS}"']
                bounds += (f'"nvvm.minctasm"="{blocks}"' for blocks in keys if blocks)
            function.attributes = function.attributes.plus(*bounds)
        case "inline":
            function.attributes = function.attributes.minus("noinline")
        case "unroll":
            loops = loop_info(function).loops
            enable = function.module.metadata.add(hint(f"{UNROLL}enable"))
            for branches in [back_branches(loops[key]) for key in keys]:
                set_hints(branches, [*hint_nodes(branches[0], without=UNROLL), enable])
        case "index32":
            narrowing.index_in_32_bits(function)
        case "float":
            for root in narrowing.double_expressions(function):
                if line_of(root) in keys:
                    narrowing.compute_in_float(root)


def _assume_aligned(pointer: Argument) -> None:
    """As `__builtin_assume_aligned` does."""
    assume = pointer.function.module.declare("llvm.assume", VOID, [I1])
    call = Builder.at_entry(pointer.function).call(assume, [Integer(I1, 1)])
    call.bundles = (('"align"', 2),)
    call.set_operands((*call.arguments, pointer, Integer(I64, ALIGNMENT), assume))
