"""Compiles the kernels of one module with different settings.

Kernels that differ in their settings first get their own copies of the functions that they
share. Each pass then runs once for each of its settings, with all other functions frozen.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from warpopt.analysis.graphs import reachable_from
from warpopt.ir import Call, Function, Module, clone_function
from warpopt.job import Job
from warpopt.passes.base import Context, ModulePass, Pass
from warpopt.pipeline.options import configured

P = TypeVar("P", bound=Pass)


@dataclass(frozen=True)
class Variant:
    """A change to a job's settings."""

    name: str
    skip: tuple[str, ...] = ()
    options: Mapping[str, Mapping[str, int]] = field(default_factory=dict, hash=False)

    def applied_to(self, job: Job) -> Job:
        changed = {
            name: {**job.options.get(name, {}), **values} for name, values in self.options.items()
        }
        return replace(job, skip=(*job.skip, *self.skip), options={**job.options, **changed})

    def version_of(self, pass_: P) -> P | None:
        if pass_.name in self.skip:
            return None
        options = self.options.get(pass_.name)
        return configured(pass_, options.items()) if options else pass_


Variants = Mapping[str, Variant]
"""By the symbol of a kernel. One that is left out has the job's own settings."""


@dataclass(frozen=True)
class SeparateKernels(ModulePass):
    """Give each variant's kernels their own copies of the functions that others call too."""

    name = "separate-kernels"

    variants: Variants

    def run(self, module: Module, context: Context) -> None:
        for variant in dict.fromkeys(self.variants.values()):
            own = [k for k in module.kernels if self.variants.get(k.symbol) == variant]
            others = set(_called_from(k for k in module.kernels if k not in own))
            reached = _called_from(own)
            copies = {f: _copy(f, variant) for f in reached if f in others and f.may_be_copied}
            for function in reached:
                if function in copies or function not in others:
                    _redirect(copies.get(function, function), copies)


def versions_in_turn(pass_: P, module: Module, variants: Variants) -> Iterator[P]:
    """Each setting of a pass. While the caller runs one, the functions of the others are frozen."""
    versions = {kernel: variant.version_of(pass_) for kernel, variant in variants.items()}
    if all(version == pass_ for version in versions.values()):
        yield pass_
        return
    for version in filter(None, dict.fromkeys((pass_, *versions.values()))):
        own = [k for k in module.kernels if versions.get(k.symbol, pass_) == version]
        held = set(_called_from(k for k in module.kernels if k not in own))
        if version != pass_:  # What no kernel calls has the job's own settings.
            held |= set(module.definitions).difference(_called_from(own))
        _hold(module, held)
        yield version
        _hold(module, set())


def _hold(module: Module, held: set[Function]) -> None:
    for function in module.functions:
        function.is_held = function in held
    module.edited()  # An analysis may depend on what is frozen.


def _called_from(kernels: Iterable[Function]) -> list[Function]:
    def callees(function: Function) -> list[Function]:
        called = (i.callee for i in function.instructions() if isinstance(i, Call))
        return [callee for callee in called if isinstance(callee, Function) and callee.is_defined]

    return reachable_from(kernels, callees)


def _copy(function: Function, variant: Variant) -> Function:
    if function.is_local:
        return clone_function(function, f"{function.name}.{variant.name}")
    # PTX allows no dot in a name that others can see. It stays so visible, as LLVM would inline an
    # internal function far more readily than it did in the trial.
    # The linker would prefer another module's own `get_default`, so the name is a reserved one.
    name = re.sub(r"\W", "_", f"{function.name}__warpopt_{variant.name}")
    while name in function.module.globals:
        name += "_"
    copy = clone_function(function, name)
    copy.linkage = "linkonce_odr"
    return copy


def _redirect(caller: Function, copies: Mapping[Function, Function]) -> None:
    for call in caller.instructions():
        if isinstance(call, Call) and isinstance(call.callee, Function) and call.callee in copies:
            call.set_operand(len(call.operands) - 1, copies[call.callee])
