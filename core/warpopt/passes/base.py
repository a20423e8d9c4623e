"""What a pass is, and what it is given.

A pass is a frozen dataclass. Its fields are its options in a pipeline, and its docstring is its
summary in `GET /v1/passes`. It gets valid IR and leaves valid IR; the driver finds out whether
it changed anything.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import ClassVar

from warpopt.analysis.manager import Analyses
from warpopt.ir import Function, Module
from warpopt.remarks import Remarks
from warpopt.result import Kernel
from warpopt.targets import Target


class Later(Flag):
    """What may still happen to a pass's result before codegen."""

    NOTHING = 0
    INLINING = auto()
    RESHAPING = auto()  # LLVM may fold and move casts, and so break forms meant for codegen.
    LINK = auto()  # With modules that we never see, and which are then optimized with ours.


@dataclass
class Requests:
    """What passes have asked later steps of LLVM's to do."""

    untidy: set[str] = field(default_factory=set)  # The names of functions, for `cleanup`.
    to_unroll: set[str] = field(default_factory=set)  # Those of them with loops to unroll first.
    to_resimplify: set[str] = field(default_factory=set)
    reoptimize: bool = False


@dataclass(frozen=True)
class Context:
    target: Target
    remarks: Remarks
    _requests: Requests
    later: Later
    analyses: Analyses

    def request_cleanup(self, function: Function) -> None:
        """Have the next `cleanup` step simplify this function."""
        self._requests.untidy.add(function.name)

    def request_unrolling(self, function: Function) -> None:
        """Have the next `cleanup` step begin by unrolling this function's loops, as hinted."""
        self._requests.to_unroll.add(function.name)
        self.request_cleanup(function)

    def request_resimplification(self, function: Function) -> None:
        """Have the next `resimplify` step inline and unroll what is marked in this function."""
        self._requests.to_resimplify.add(function.name)

    def request_reoptimization(self) -> None:
        """Have the next `reoptimize` step run LLVM's whole pipeline again."""
        self._requests.reoptimize = True


@dataclass(frozen=True)
class Pass(ABC):
    name: ClassVar[str]
    target: ClassVar[type[Target] | None] = None  # The only family that it is for, if any.
    replaces: ClassVar[str] = ""  # LLVM's twin, which is off in a pipeline that has this pass.
    is_local: ClassVar[bool] = False  # It relies on no caller, so `verify` may start in a helper.

    # For `tune`:
    is_required: ClassVar[bool] = False  # It decides results, so every candidate runs it.
    spends_registers: ClassVar[bool] = False  # So the `frugal` candidate goes without it.
    bold_options: ClassVar[Mapping[str, int]] = {}  # Limits that free more stack, at more risk.


class ModulePass(Pass):
    @abstractmethod
    def run(self, module: Module, context: Context) -> None:
        """Edit the module."""


class ReportPass(Pass):
    @abstractmethod
    def run(self, module: Module, kernels: Sequence[Kernel], context: Context) -> None:
        """Remark on the final module, given the figures of its assembly. Edit nothing."""


class AssemblyPass(Pass):
    @abstractmethod
    def run(self, assembly: str, context: Context) -> str:
        """Return the new assembly."""
