"""The presets, as tables of stages. `order.py` has the reasons for the order of their steps."""

from __future__ import annotations

from typing import NamedTuple

from warpopt.passes.arithmetic.approximate_math import ApproximateMath
from warpopt.passes.arithmetic.atomic_subtraction import AtomicSubToAdd
from warpopt.passes.arithmetic.contract_libdevice import ContractLibdevice
from warpopt.passes.arithmetic.divide_by_reciprocal import DivideByReciprocal
from warpopt.passes.arithmetic.fuse_selects import FuseSelects
from warpopt.passes.arithmetic.guarded_repeats import ReuseGuardedDivisions
from warpopt.passes.arithmetic.narrow_comparisons import NarrowComparisons
from warpopt.passes.arithmetic.packed_lanes import ExpandVideoAsm
from warpopt.passes.arithmetic.rejoin_divisions import RejoinDivisions
from warpopt.passes.arithmetic.repeated_math import MergeMathCalls
from warpopt.passes.arithmetic.wide_multiplies import WideMultiplies
from warpopt.passes.arithmetic.widen_integers import WidenIntegers
from warpopt.passes.asm_stores import DeclareAsmStores
from warpopt.passes.attributor.attributor import Attributor
from warpopt.passes.base import Later
from warpopt.passes.byval.aggregates import AggregateArgsInMemory
from warpopt.passes.byval.by_reference import ByvalToReference
from warpopt.passes.byval.forward_copies import ForwardParamCopies
from warpopt.passes.byval.forward_params import ForwardParams
from warpopt.passes.byval.lower_args import LowerArgs
from warpopt.passes.byval.promote_align import PromoteParamAlign
from warpopt.passes.byval.split_copies import SplitParamCopies
from warpopt.passes.calls.cold_copies import CopyOnColdPaths
from warpopt.passes.calls.inline_and_unroll import InlineAndUnroll
from warpopt.passes.calls.pass_values import PassValues
from warpopt.passes.calls.printf_buffers import SharePrintfBuffers
from warpopt.passes.confirm_costs import ConfirmCosts
from warpopt.passes.expand_memory import ExpandMemoryIntrinsics
from warpopt.passes.explain_stack import ExplainStack
from warpopt.passes.expose_asm import ExposeAsm
from warpopt.passes.indices.array_facts import NumbaArrayFacts
from warpopt.passes.indices.narrow_arithmetic import NarrowArithmetic
from warpopt.passes.indices.prove_signs import ProveIndexSigns
from warpopt.passes.indices.step_pointers import StepPointers
from warpopt.passes.indices.version_loops import VersionIndexLoops
from warpopt.passes.internalize import InternalizeTemplates
from warpopt.passes.loops.sink_stores import SinkLoopStores
from warpopt.passes.loops.unroll_for_loads import UnrollForLoads
from warpopt.passes.loops.unroll_for_width import UnrollForWidth
from warpopt.passes.memory.align_arrays import AlignArrays
from warpopt.passes.memory.chosen_locals import ScalarizeChosenLocals
from warpopt.passes.memory.constant_tables import ShareConstantTables
from warpopt.passes.memory.fold_offsets import FoldAddressOffsets
from warpopt.passes.memory.keep_nulls import KeepNulls
from warpopt.passes.memory.references import AssumeReferenceAlignment, DropReferenceAssumptions
from warpopt.passes.memory.short_frame import ShortFrame
from warpopt.passes.memory.short_pointers import ShortPointers
from warpopt.passes.memory.split_exits import SplitExits
from warpopt.passes.memory.struct_copies import WidenStructCopies
from warpopt.passes.memory.temporaries import FreeCopyTemporaries
from warpopt.passes.memory.unsink_loads import UnsinkLoads
from warpopt.passes.memory.unsink_stores import UnsinkStores
from warpopt.passes.openmp.debug_noalias import DropDebugNoalias
from warpopt.passes.openmp.openmp_opt import OpenMPOpt
from warpopt.passes.scalarize_arrays import ScalarizeSmallArrays
from warpopt.passes.spaces.annotate_uniform import AnnotateUniform
from warpopt.passes.spaces.explain import ExplainGenericAccesses
from warpopt.passes.spaces.local_frame import LocalizeFrame
from warpopt.passes.spaces.mark_invariant import MarkInvariantLoads
from warpopt.passes.spaces.promote import PromotePointers
from warpopt.passes.spaces.scoped_atomics import NameAtomicSpaces
from warpopt.passes.spaces.shared_tables import LocalizeSharedTables
from warpopt.passes.spaces.specialize import SpecializeCallees
from warpopt.passes.spaces.split_mixed import SplitMixedAccesses
from warpopt.pipeline.steps import Cleanup, LlvmPipeline, Reoptimize, Resimplify, Step

_ROUNDS = 3  # Inlining shows the next call or a loop's count, and so does unrolling.


class Stage(NamedTuple):
    name: str
    later: Later
    """What the preset may still do to the result of a pass in this stage. An outside link adds to
    it. A pass is told what really follows it, so the same steps typed out give the same code."""
    steps: list[Step]


def gpu_stages(level: int) -> list[Stage]:
    return [
        Stage(
            "prepare",
            Later.INLINING | Later.RESHAPING,
            [
                DeclareAsmStores(),
                ContractLibdevice(),
                ApproximateMath(),
                MergeMathCalls(),
                ExpandVideoAsm(),
                ExposeAsm(),
                SharePrintfBuffers(),
                DropDebugNoalias(),
                AggregateArgsInMemory(),
                WidenStructCopies(),
                AssumeReferenceAlignment(),
            ],
        ),
        Stage(
            "optimize",
            Later.INLINING | Later.RESHAPING,
            [
                NumbaArrayFacts(),
                Resimplify(),
                VersionIndexLoops(),
                ProveIndexSigns(),
                LlvmPipeline(level),
                DropReferenceAssumptions(),
                OpenMPOpt(),
                InternalizeTemplates(),
                Reoptimize(level),
                *(InlineAndUnroll(), Resimplify()) * _ROUNDS,
            ],
        ),
        Stage(
            "module",
            Later.RESHAPING,
            [
                LocalizeSharedTables(),
                AggregateArgsInMemory(),
                ForwardParamCopies(),
                PassValues(),
                ByvalToReference(),
                LowerArgs(),
                ForwardParamCopies(),
                SplitParamCopies(),
                Attributor(),
                PromoteParamAlign(),
                SpecializeCallees(),
            ],
        ),
        Stage(
            "kernel",
            Later.RESHAPING,
            [
                RejoinDivisions(),
                ReuseGuardedDivisions(),
                ScalarizeChosenLocals(),
                SplitMixedAccesses(),
                SinkLoopStores(),
                PromotePointers(),
                AnnotateUniform(),
                MarkInvariantLoads(),
                FreeCopyTemporaries(),
                CopyOnColdPaths(),
                ScalarizeSmallArrays(),
                ShareConstantTables(),
                UnrollForLoads(),
                UnrollForWidth(),
                Cleanup(),
            ],
        ),
        Stage(
            "finish",
            Later.NOTHING,
            [
                AlignArrays(),
                ExpandMemoryIntrinsics(),
                UnsinkLoads(),
                UnsinkStores(),
                SplitExits(),
                AtomicSubToAdd(),
                NameAtomicSpaces(),
                FoldAddressOffsets(),
                WidenIntegers(),
                DivideByReciprocal(),
                NarrowArithmetic(),
                NarrowComparisons(),
                StepPointers(),
                FuseSelects(),
                KeepNulls(),
                ShortPointers(),
            ],
        ),
        Stage(
            "assembly",
            Later.NOTHING,
            [ForwardParams(), LocalizeFrame(), ShortFrame(), WideMultiplies()],
        ),
        Stage("report", Later.NOTHING, [ExplainStack(), ExplainGenericAccesses(), ConfirmCosts()]),
    ]


def _gpu(level: int) -> list[Step]:
    return [step for stage in gpu_stages(level) for step in stage.steps]


PRESETS: dict[str, list[Step]] = {
    **{f"gpu<O{level}>": _gpu(level) for level in (3, 2, 1)},
    **{f"default<O{level}>": [LlvmPipeline(level)] for level in (3, 2, 1, 0)},
}
