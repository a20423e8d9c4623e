"""The stage `facts`. It is in no pipeline, so nothing can skip it or come before it."""

from __future__ import annotations

from warpopt.facts import read_assume, read_fp
from warpopt.job import Job
from warpopt.llvm.program import Program
from warpopt.passes.base import ModulePass
from warpopt.passes.facts.assumptions import ApplyAssumptions
from warpopt.passes.facts.float_mode import ApplyFloatMode
from warpopt.passes.facts.library_switches import ROUNDS_CORRECTLY, reads_of


def fact_steps(job: Job, program: Program) -> list[ModulePass]:
    steps: list[ModulePass] = []
    if job.fp or (program.is_nvvm_ir and reads_of(program.model, ROUNDS_CORRECTLY)):
        steps.append(ApplyFloatMode(read_fp(job.fp or {}), program.is_nvvm_ir))
    if job.assume:
        steps.append(ApplyAssumptions(read_assume(job.assume)))
    return steps
