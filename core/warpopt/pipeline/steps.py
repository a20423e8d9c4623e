"""The kinds of step that LLVM runs. Our own steps are the classes of `warpopt.passes`.

Each says what it `does` to the result of the passes before it.
"""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.passes.base import AssemblyPass, Later, ModulePass, ReportPass

REOPTIMIZE = "reoptimize"
_INLINERS = ("always-inline", "partial-inliner")


@dataclass(frozen=True)
class LlvmPass:
    """One of `llvm.catalog.PASSES`."""

    name: str

    @property
    def does(self) -> Later:
        return Later.INLINING | Later.RESHAPING if self.name in _INLINERS else Later.RESHAPING


@dataclass(frozen=True)
class LlvmPipeline:
    """Stock LLVM at an optimization level."""

    level: int
    does = Later.INLINING | Later.RESHAPING

    @property
    def name(self) -> str:
        return f"default<O{self.level}>"


@dataclass(frozen=True)
class Reoptimize(LlvmPipeline):
    """LLVM's last pipeline once more, if one of our passes asked for that."""

    @property
    def name(self) -> str:
        return REOPTIMIZE


@dataclass(frozen=True)
class Cleanup:
    """LLVM's scalar passes, on just the functions for which one of our passes asked."""

    name = "cleanup"
    passes = ("sroa", "instcombine", "adce")
    unrolling = ("loop-unroll", "simplifycfg")  # These come first, where a pass asked for them.
    does = Later.RESHAPING


@dataclass(frozen=True)
class Resimplify:
    """LLVM's forced inlining, then its function passes where one of our passes asked for that."""

    name = "resimplify"
    does = Later.INLINING | Later.RESHAPING


@dataclass(frozen=True)
class OutsideLink:
    """Runs nothing. It tells the steps before it that an LTO link will optimize their result."""

    name = "outside-link"
    does = Later.INLINING | Later.RESHAPING | Later.LINK


LlvmStep = LlvmPass | LlvmPipeline | Cleanup | Resimplify | OutsideLink
OurPass = ModulePass | AssemblyPass | ReportPass
Step = LlvmStep | OurPass
