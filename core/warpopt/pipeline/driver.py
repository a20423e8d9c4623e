"""Runs a job: reads it, runs its steps, generates code, and gathers the result.

Timing, diffs, verification and blame all happen here, so that passes hold no such code.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace

from warpopt.analysis.manager import Analyses
from warpopt.analysis.openmp import is_openmp
from warpopt.analysis.other_units import names_another_unit
from warpopt.errors import BackendError, InternalError, clip
from warpopt.front_ends import front_end_of
from warpopt.ir import UnsizedTypeError
from warpopt.isolation import Channel
from warpopt.job import Limits
from warpopt.llvm import native
from warpopt.llvm.native import LlvmError
from warpopt.passes.base import AssemblyPass, Context, Later, ModulePass, Pass, ReportPass, Requests
from warpopt.pipeline import caveats, codegen, diffs
from warpopt.pipeline.facts import fact_steps
from warpopt.pipeline.plan import Plan, Planned, make_plan
from warpopt.pipeline.steps import (
    Cleanup,
    LlvmPass,
    LlvmPipeline,
    LlvmStep,
    OutsideLink,
    Reoptimize,
    Resimplify,
)
from warpopt.pipeline.variants import SeparateKernels, versions_in_turn
from warpopt.reading.reader import read
from warpopt.remarks import RemarkId, Remarks
from warpopt.result import Kernel, PassReport, Result
from warpopt.targets.nvptx.toolkit import ptxas_version
from warpopt.trials.advice.changes import Subject
from warpopt.trials.advice.editing import MakeEdits
from warpopt.trials.advice.profiles import measure_profiles
from warpopt.trials.advice.proposals import find_subjects, with_hope
from warpopt.trials.costs import measure_costs
from warpopt.trials.trial import Outcome, Survey, Trial
from warpopt.verification import verify
from warpopt.version import __version__

READING = "reading"
CODEGEN = "codegen"
VERIFICATION = "verification"
RESOURCES = "resources"
_ASKED_FOR = (RemarkId.LLVM, RemarkId.NOT_VERIFIED)  # By another field than `emit: remarks`.
_LLVM_REMARK_BYTES = 4 << 20


def compile_job(trial: Trial, channel: Channel, probes: Limits | None = None) -> Outcome:
    """Compile in this process, which LLVM may end. Call `runner.run_job` instead.

    With `probes`, codegen is first tried in children under those limits, to find the PTX version.
    """
    channel.enter(READING)
    plan = make_plan(trial.job)
    native.start_job("llvm_remarks" in trial.job.emit, plan.disabled, plan.llvm_options)
    if trial.keeps_placement:
        native.keep_placement()
    return _Driver(trial, plan, channel).run(probes)


class _Driver:
    def __init__(self, trial: Trial, plan: Plan, channel: Channel) -> None:
        self.trial, self.job, self.plan, self.channel = trial, trial.job, plan, channel
        self.program, target = read(self.job)
        self.target = replace(
            target, is_relocatable=self._has_other_units(), max_registers=plan.max_registers
        )
        self.analyses = Analyses(lambda: self.program.model, self.target)
        self.remarks = Remarks(front_end_of(self.program.model))
        self.reports: list[PassReport] = []
        self.requests = Requests()
        self.assembly = ""
        self.kernels: list[Kernel] = []
        # OpenMP's device code is always linked with its runtime, and optimized again there.
        self.afterwards = OutsideLink.does if is_openmp(self.program.model) else Later.NOTHING

    def _has_other_units(self) -> bool:
        """Asked of the module as it came: a step may remove the last mention of them."""
        is_stated = self.plan.has_outside_units or self.plan.has_outside_link
        return is_stated or is_openmp(self.program.model) or names_another_unit(self.program.model)

    def run(self, probes: Limits | None) -> Outcome:
        self.remarks.pass_name = READING
        caveats.remark_on_input(self.program.model, self.remarks)
        is_measured = self.trial.is_measured and self._can_be_measured()
        for step in fact_steps(self.job, self.program):
            self._state_facts(step)
        is_surveyed = self.trial.edits is not None
        subjects = self._prepare_survey() if is_surveyed else []
        if self.trial.variants:
            self._run_step(Planned(SeparateKernels(self.trial.variants)))
        for planned in self.plan.ir_steps:
            self._run_step(planned)
        self.program.canonicalize()
        if self.program.is_nvvm_ir and self.job.fp is None and "remarks" in self.job.emit:
            self.remarks.pass_name = READING
            caveats.remark_on_fusion(self.program.model, self.remarks)

        bitcode = None
        needs_assembly = is_measured or is_surveyed or set(self.job.emit) - {"ir", "bitcode"}
        with self._stage(CODEGEN):
            if "bitcode" in self.job.emit:
                bitcode = self.program.for_codegen().bitcode()
            if needs_assembly:
                self.assembly = codegen.generate(self.program, self.target, self.job, probes)
        if self.assembly:
            self._run_steps_on_assembly()
        if self.job.verify:
            self.remarks.pass_name = VERIFICATION
            caveats.remark_on_verification(self.reports, self.remarks)
        self.channel.enter(RESOURCES)
        costs = measure_costs(self.assembly, self.program.model, self.target) if is_measured else {}
        return Outcome(
            self._result(bitcode), costs, self._survey(subjects) if is_surveyed else None
        )

    @property
    def _is_final(self) -> bool:
        """Whether no link will change the code."""
        return Later.LINK not in self.afterwards and not self.plan.has_outside_link

    def _prepare_survey(self) -> list[Subject]:
        if self.trial.edits:
            self._state_facts(MakeEdits(self.trial.edits))
            return []
        if self._is_final:
            self.target.check_assembler()
        return find_subjects(self.program.model, self.job)

    def _survey(self, subjects: list[Subject]) -> Survey:
        model, target = self.program.model, self.target
        profiles = measure_profiles(self.assembly, model, target) if self._is_final else {}
        subjects = [
            with_hope(each, profiles[each.symbol], target) if each.symbol in profiles else each
            for each in subjects
        ]
        return Survey(subjects, profiles, self.assembly.count("\n"))

    def _can_be_measured(self) -> bool:
        if self._is_final:
            self.target.check_assembler()
            return True
        message = "Nothing is tuned: a link will change this code, and with it every figure."
        self.remarks.analysis(RemarkId.NOT_TUNED, None, message)
        return False

    def _run_steps_on_assembly(self) -> None:
        for planned in self.plan.assembly_steps:
            self._run_step(planned)
        self.channel.enter(RESOURCES)
        self.kernels = self.target.measure(self.assembly, "resources" in self.job.emit)
        for planned in self.plan.report_steps if "remarks" in self.job.emit else ():
            self._run_step(planned)

    def _result(self, bitcode: bytes | None) -> Result:
        emit = self.job.emit
        assembly = self.assembly if "asm" in emit else None
        remarks = self.remarks.settle(self.program.model)
        versions = {"warpopt": __version__, "llvm": native.VERSION}
        if "resources" in emit and self.target.assembly == "ptx":  # The figures are its own.
            versions["ptxas"] = ptxas_version()
        return Result(
            ir=self.program.text if "ir" in emit else None,
            bitcode=bitcode,
            ptx=assembly if self.target.assembly == "ptx" else None,
            gcn=assembly if self.target.assembly == "gcn" else None,
            passes=self.reports,
            kernels=self.kernels,
            remarks=[r for r in remarks if "remarks" in emit or r.id in _ASKED_FOR],
            versions=versions,
        )

    @contextmanager
    def _stage(self, name: str) -> Iterator[None]:
        self.channel.enter(name)
        self.remarks.pass_name = name
        try:
            yield
        except (LlvmError, UnsizedTypeError) as error:
            raise BackendError(f"{name} failed: {clip(str(error), 2000)}", pass_name=name) from None
        if "llvm_remarks" in self.job.emit:
            self.remarks.add_from_llvm(self.channel.drain_stderr(_LLVM_REMARK_BYTES))

    def _state_facts(self, step: ModulePass) -> None:
        """It says what the code means, so there is nothing to verify it against."""
        later = Later.INLINING | Later.RESHAPING
        context = Context(self.target, self.remarks, self.requests, later, self.analyses)
        with self._stage(step.name):
            self._record(step.name, lambda: self._edit_ir(step, context), self._snapshot_ir)

    def _run_step(self, planned: Planned) -> None:
        step = planned.step
        with self._stage(step.name):
            if isinstance(step, Pass) and step.target and not isinstance(self.target, step.target):
                if not planned.is_implied:
                    message = f"{step.name} is for {step.target.name}, and does nothing here."
                    self.remarks.analysis(RemarkId.OTHER_TARGET, None, message)
                    self._record(step.name, lambda: False, self._snapshot_ir)
                return
            context = Context(
                self.target,
                self.remarks,
                self.requests,
                planned.later | self.afterwards,
                self.analyses,
            )
            if isinstance(step, AssemblyPass):
                self._record(step.name, lambda: self._edit_ptx(step, context), self._snapshot_ptx)
            elif isinstance(step, ModulePass):
                self._run_ours(step, context)
            elif isinstance(step, ReportPass):
                self._record(step.name, lambda: self._report(step, context), self._snapshot_ir)
            elif self._is_unwanted(step):
                self._record(step.name, lambda: False, self._snapshot_ir)
            else:
                self.program.canonicalize()
                self._record(step.name, lambda: self._run_llvm(step), self._snapshot_ir)

    def _is_unwanted(self, step: LlvmStep) -> bool:
        if isinstance(step, Reoptimize):
            return not self.requests.reoptimize
        if isinstance(step, Cleanup):
            return not self.requests.untidy
        if isinstance(step, Resimplify):
            return not self.requests.to_resimplify
        return isinstance(step, OutsideLink)

    def _run_ours(self, step: ModulePass, context: Context) -> None:
        text, remarks, requests = self.program.text, self.remarks.copy(), deepcopy(self.requests)
        self._record(step.name, lambda: self._edit_ir(step, context), self._snapshot_ir)
        if not (self.job.verify and self.reports[-1].changed):
            return
        self.channel.enter(f"the verification of {step.name}")
        verdict, grounds = verify(text, self.program.text, self.target, step.is_local)
        self.reports[-1] = replace(self.reports[-1], verdict=verdict, verification=grounds)
        if verdict == "different":  # Its diff stays in the report, to show what went wrong.
            self.program.restore(text)
            self.remarks, self.requests = remarks, requests
            self.reports[-1] = replace(self.reports[-1], changed=False)
            fix = f"Report this fault in warpopt, and add {step.name} to `skip` until it is mended."
            message = f"{step.name} changed what the code does, and was undone. {grounds.message}"
            self.remarks.missed(RemarkId.STEP_UNDONE, grounds.kernel, message, fix)

    def _record(
        self, name: str, run: Callable[[], bool], snapshot: Callable[[], diffs.Snapshot]
    ) -> None:
        before = snapshot() if "diffs" in self.job.emit else None
        start = time.perf_counter()
        changed = run()
        report = PassReport(
            name=name, changed=changed, ms=round(1e3 * (time.perf_counter() - start), 3)
        )
        if before:
            diff, truncated = diffs.diff(before, snapshot()) if changed else ("", False)
            report = replace(report, diff=diff, truncated=truncated)
        self.reports.append(report)

    def _snapshot_ir(self) -> diffs.Snapshot:
        return diffs.snapshot_ir(self.program.model)

    def _snapshot_ptx(self) -> diffs.Snapshot:
        return diffs.snapshot_ptx(self.assembly)

    def _edit_ir(self, step: ModulePass, context: Context) -> bool:
        for version in versions_in_turn(step, self.program.model, self.trial.variants):
            version.run(self.program.model, context)
        try:
            return self.program.accept_edits()
        except LlvmError as error:
            message = f"{step.name} made invalid IR: {clip(str(error), 2000)}"
            raise InternalError(message, pass_name=step.name) from None

    def _report(self, step: ReportPass, context: Context) -> bool:
        step.run(self.program.model, self.kernels, context)
        return False

    def _edit_ptx(self, step: AssemblyPass, context: Context) -> bool:
        before = self.assembly
        for version in versions_in_turn(step, self.program.model, self.trial.variants):
            self.assembly = version.run(self.assembly, context)
        return self.assembly != before

    def _run_llvm(self, step: LlvmStep) -> bool:
        if isinstance(step, LlvmPipeline):
            self.requests = Requests()
            return self.program.run_llvm(
                lambda module: module.optimize(self.target, step.level, self.plan.replaced)
            )
        if isinstance(step, LlvmPass):
            return self.program.run_llvm(lambda module: module.run_pass(self.target, step.name))
        return self._clean_up(step) if isinstance(step, Cleanup) else self._resimplify()

    def _clean_up(self, step: Cleanup) -> bool:
        untidy, to_unroll = map(self._positions, (self.requests.untidy, self.requests.to_unroll))
        self.requests.untidy, self.requests.to_unroll = set(), set()

        def clean_up(module: native.NativeModule) -> None:
            module.run_on_functions(self.target, step.unrolling, to_unroll)
            module.run_on_functions(self.target, step.passes, untidy)

        return self.program.run_llvm(clean_up)

    def _resimplify(self) -> bool:
        names, self.requests.to_resimplify = self.requests.to_resimplify, set()
        has_inlined = self.program.run_llvm(lambda module: module.inline_marked(self.target))
        chosen = self._positions(names)  # Only now, since inlining may erase functions.
        has_changed = self.program.run_llvm(lambda module: module.simplify(self.target, chosen))
        return has_inlined or has_changed

    def _positions(self, names: set[str]) -> set[int]:
        functions = enumerate(self.program.model.functions)
        return {position for position, f in functions if f.name in names and f.is_defined}
