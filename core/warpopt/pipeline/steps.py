"""The kinds of step that LLVM runs. Our own steps are the classes of `warpopt.passes`."""

from __future__ import annotations

from dataclasses import dataclass

from warpopt.passes.base import AssemblyPass, ModulePass, ReportPass

REOPTIMIZE = "reoptimize"


@dataclass(frozen=True)
class LlvmPass:
    """One of `llvm.catalog.PASSES`."""

    name: str


@dataclass(frozen=True)
class LlvmPipeline:
    """Stock LLVM at an optimization level."""

    level: int
    without: frozenset[str] = frozenset()  # Those of its passes that ours replace.

    @property
    def name(self) -> str:
        return f"default<O{self.level}>"


@dataclass(frozen=True)
class Reoptimize(LlvmPipeline):
    """LLVM's pipeline once more, if one of our passes asked for that."""

    @property
    def name(self) -> str:
        return REOPTIMIZE


@dataclass(frozen=True)
class Cleanup:
    """LLVM's scalar passes, on just the functions for which one of our passes asked."""

    name = "cleanup"
    passes = ("sroa", "instcombine", "adce")


LlvmStep = LlvmPass | LlvmPipeline | Cleanup
OurPass = ModulePass | AssemblyPass | ReportPass
Step = LlvmStep | OurPass
