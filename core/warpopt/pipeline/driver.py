"""Runs a job: reads it, runs its steps, generates code, and gathers the result.

Timing, diffs, verification and blame all happen here, so that passes hold no such code.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace

from warpopt.errors import BackendError, InternalError, clip
from warpopt.ir import UnsizedTypeError
from warpopt.isolation import Channel
from warpopt.job import Job, Limits
from warpopt.llvm import native
from warpopt.llvm.native import LlvmError
from warpopt.passes.base import AssemblyPass, Context, ModulePass, Pass, ReportPass, Requests
from warpopt.pipeline import caveats, codegen, diffs
from warpopt.pipeline.plan import Plan, Planned, make_plan
from warpopt.pipeline.remarks import RemarkId, Remarks
from warpopt.pipeline.steps import Cleanup, LlvmPass, LlvmPipeline, LlvmStep, Reoptimize
from warpopt.reading.reader import read
from warpopt.result import Kernel, PassReport, Result
from warpopt.verification import verify
from warpopt.version import __version__

READING = "reading"
CODEGEN = "codegen"
VERIFICATION = "verification"
_ASKED_FOR = (RemarkId.LLVM, RemarkId.NOT_VERIFIED)  # By another field than `emit: remarks`.
_LLVM_REMARK_BYTES = 4 << 20


def compile_job(job: Job, channel: Channel, trials: Limits | None = None) -> Result:
    """Compile in this process, which LLVM may end. Call `runner.run_job` instead.

    With `trials`, codegen is first tried in children under those limits, to find the PTX version.
    """
    channel.enter(READING)
    plan = make_plan(job)
    native.start_job(remarks="llvm_remarks" in job.emit, disabled=plan.disabled)
    return _Driver(job, channel).run(plan, trials)


class _Driver:
    def __init__(self, job: Job, channel: Channel) -> None:
        self.job = job
        self.channel = channel
        self.program, self.target = read(job)
        self.remarks = Remarks()
        self.reports: list[PassReport] = []
        self.requests = Requests()
        self.assembly = ""
        self.kernels: list[Kernel] = []

    def run(self, plan: Plan, trials: Limits | None) -> Result:
        emit = self.job.emit
        self.remarks.pass_name = READING
        caveats.remark_on_input(self.program.model, self.remarks)
        for position, planned in enumerate(plan.ir_steps):
            rest = plan.ir_steps[position + 1 :]
            self._run_step(planned, any(isinstance(later.step, LlvmStep) for later in rest))
        self.program.canonicalize()

        result = Result(ir=self.program.text if "ir" in emit else None)
        if set(emit) - {"ir"}:
            with self._stage(CODEGEN):
                if "bitcode" in emit:
                    result = replace(result, bitcode=self.program.for_codegen().bitcode())
                if set(emit) - {"ir", "bitcode"}:
                    self.assembly = codegen.generate(self.program, self.target, self.job, trials)
        if self.assembly:
            for planned in plan.assembly_steps:
                self._run_step(planned)
            self.channel.enter("resources")
            self.kernels = self.target.measure(self.assembly, "resources" in emit)
            for planned in plan.report_steps if "remarks" in emit else ():
                self._run_step(planned)
        if self.job.verify:
            self.remarks.pass_name = VERIFICATION
            caveats.remark_on_verification(self.reports, self.remarks)

        assembly = self.assembly if "asm" in emit else None
        remarks = self.remarks.settle(self.program.model)
        return replace(
            result,
            ptx=assembly if self.target.assembly == "ptx" else None,
            gcn=assembly if self.target.assembly == "gcn" else None,
            passes=self.reports,
            kernels=self.kernels,
            remarks=[r for r in remarks if "remarks" in emit or r.id in _ASKED_FOR],
            versions={"warpopt": __version__, "llvm": native.VERSION},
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

    def _run_step(self, planned: Planned, llvm_runs_later: bool = False) -> None:
        step = planned.step
        with self._stage(step.name):
            if isinstance(step, Pass) and step.target and not isinstance(self.target, step.target):
                if not planned.is_implied:
                    message = f"{step.name} is for {step.target.name}, and does nothing here."
                    self.remarks.analysis(RemarkId.OTHER_TARGET, None, message)
                    self._record(step.name, lambda: False, self._snapshot_ir)
                return
            context = Context(self.target, self.remarks, self.requests, llvm_runs_later)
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
        return isinstance(step, Cleanup) and not self.requests.untidy

    def _run_ours(self, step: ModulePass, context: Context) -> None:
        text, remarks, requests = self.program.text, self.remarks.copy(), deepcopy(self.requests)
        self._record(step.name, lambda: self._edit_ir(step, context), self._snapshot_ir)
        if not (self.job.verify and self.reports[-1].changed):
            return
        self.channel.enter(f"the verification of {step.name}")
        verdict, grounds = verify(text, self.program.text, self.target)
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
        step.run(self.program.model, context)
        try:
            return self.program.accept_edits()
        except LlvmError as error:
            message = f"{step.name} made invalid IR: {clip(str(error), 2000)}"
            raise InternalError(message, pass_name=step.name) from None

    def _report(self, step: ReportPass, context: Context) -> bool:
        step.run(self.program.model, self.kernels, context)
        return False

    def _edit_ptx(self, step: AssemblyPass, context: Context) -> bool:
        before, self.assembly = self.assembly, step.run(self.assembly, context)
        return self.assembly != before

    def _run_llvm(self, step: LlvmStep) -> bool:
        if isinstance(step, LlvmPipeline):
            self.requests = Requests()
            return self.program.run_llvm(
                lambda module: module.optimize(self.target, step.level, step.without)
            )
        if isinstance(step, LlvmPass):
            return self.program.run_llvm(lambda module: module.run_pass(self.target, step.name))
        untidy, self.requests.untidy = self.requests.untidy, set()
        functions = enumerate(self.program.model.functions)
        chosen = {position for position, f in functions if f.name in untidy and f.is_defined}
        return self.program.run_llvm(
            lambda module: module.run_on_functions(self.target, step.passes, chosen)
        )
