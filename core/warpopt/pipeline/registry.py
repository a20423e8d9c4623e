"""Every name that a pipeline may hold."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from warpopt.llvm import catalog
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
from warpopt.passes.byval.aggregates import AggregateArgsInMemory
from warpopt.passes.byval.by_reference import ByvalToReference
from warpopt.passes.byval.copy_args import CopyByvalArgs
from warpopt.passes.byval.forward_copies import ForwardParamCopies
from warpopt.passes.byval.forward_params import ForwardParams
from warpopt.passes.byval.lower_args import LowerArgs
from warpopt.passes.byval.promote_align import PromoteParamAlign
from warpopt.passes.byval.repair_casts import RepairParamCasts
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
from warpopt.passes.spaces.promote import PromoteKernelArguments, PromotePointers
from warpopt.passes.spaces.scoped_atomics import NameAtomicSpaces
from warpopt.passes.spaces.shared_tables import LocalizeSharedTables
from warpopt.passes.spaces.specialize import SpecializeCallees
from warpopt.passes.spaces.split_mixed import SplitMixedAccesses
from warpopt.pipeline.options import options_of
from warpopt.pipeline.settings import SETTINGS
from warpopt.pipeline.stages import PRESETS
from warpopt.pipeline.steps import REOPTIMIZE, Cleanup, OurPass, OutsideLink, Reoptimize, Resimplify

OUR_PASSES: dict[str, type[OurPass]] = {
    pass_.name: pass_
    for pass_ in (
        AggregateArgsInMemory,
        AlignArrays,
        AnnotateUniform,
        ApproximateMath,
        AtomicSubToAdd,
        AssumeReferenceAlignment,
        Attributor,
        ByvalToReference,
        ContractLibdevice,
        CopyByvalArgs,
        CopyOnColdPaths,
        DeclareAsmStores,
        DivideByReciprocal,
        ExpandMemoryIntrinsics,
        DropDebugNoalias,
        DropReferenceAssumptions,
        ExpandVideoAsm,
        ExplainGenericAccesses,
        ConfirmCosts,
        ExplainStack,
        ExposeAsm,
        FoldAddressOffsets,
        ForwardParamCopies,
        ForwardParams,
        FreeCopyTemporaries,
        FuseSelects,
        InlineAndUnroll,
        InternalizeTemplates,
        KeepNulls,
        LocalizeFrame,
        LocalizeSharedTables,
        LowerArgs,
        MergeMathCalls,
        NarrowComparisons,
        MarkInvariantLoads,
        NameAtomicSpaces,
        OpenMPOpt,
        PassValues,
        PromoteKernelArguments,
        PromoteParamAlign,
        PromotePointers,
        RejoinDivisions,
        RepairParamCasts,
        ReuseGuardedDivisions,
        ScalarizeChosenLocals,
        ScalarizeSmallArrays,
        SinkLoopStores,
        ShareConstantTables,
        SharePrintfBuffers,
        ShortFrame,
        ShortPointers,
        SpecializeCallees,
        SplitExits,
        SplitMixedAccesses,
        SplitParamCopies,
        UnrollForWidth,
        UnsinkLoads,
        UnsinkStores,
        WidenStructCopies,
        UnrollForLoads,
        WideMultiplies,
        WidenIntegers,
        NarrowArithmetic,
        NumbaArrayFacts,
        ProveIndexSigns,
        StepPointers,
        VersionIndexLoops,
    )
}

NAMES = (
    *PRESETS,
    *OUR_PASSES,
    Cleanup.name,
    Resimplify.name,
    REOPTIMIZE,
    OutsideLink.name,
    *SETTINGS,
    *catalog.PASSES,
)


@dataclass(frozen=True, kw_only=True)
class Description:
    name: str
    kind: Literal["preset", "warpopt", "llvm"]
    summary: str
    target: str | None = None
    options: dict[str, int | None] | None = None  # With their defaults. None is the tool's own.
    steps: list[str] | None = None


def describe_all() -> list[Description]:
    presets = [
        Description(
            name=name,
            kind="preset",
            summary="Our passes with LLVM's." if len(steps) > 1 else "Stock LLVM: the baseline.",
            steps=[step.name for step in steps],
        )
        for name, steps in PRESETS.items()
    ]
    ours = [
        Description(
            name=name,
            kind="warpopt",
            summary=pass_.__doc__ or "",
            target=pass_.target.name if pass_.target else None,
            options=options_of(pass_()),
        )
        for name, pass_ in OUR_PASSES.items()
    ]
    summaries = {name: entry.summary for name, entry in catalog.PASSES.items()}
    summaries[Cleanup.name] = Cleanup.__doc__ or ""
    summaries[Resimplify.name] = Resimplify.__doc__ or ""
    summaries[OutsideLink.name] = OutsideLink.__doc__ or ""
    summaries[REOPTIMIZE] = Reoptimize.__doc__ or ""
    llvm = [Description(name=name, kind="llvm", summary=text) for name, text in summaries.items()]
    settings = [
        Description(name=name, kind="llvm", summary=kind.__doc__ or "", options=options_of(kind()))
        for name, kind in SETTINGS.items()
    ]
    return presets + ours + llvm + settings
