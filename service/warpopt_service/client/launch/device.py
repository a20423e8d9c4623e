"""Runs one device step, with warpopt in place of LLVM's optimizer."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from warpopt import Remark, Result
from warpopt.errors import MissingToolError
from warpopt.job import Job
from warpopt_service.client import files, printing
from warpopt_service.client.compiler import Compiler
from warpopt_service.client.launch import flags, processes, steps
from warpopt_service.client.launch.listing import Arguments
from warpopt_service.client.launch.nvcc import roots

_HIDDEN_FUNCTION = re.compile(
    rb"^define (?:(?:linkonce|weak)(?:_odr)? )?hidden (?!amdgpu_kernel )", re.MULTILINE
)
_USED_BY_HOST = re.compile(rb"^@__clang_gpu_used_external = .*", re.MULTILINE)


@dataclass
class Device:
    compiler: Compiler
    folder: Path
    remarks: str
    tunes: bool
    verifies: bool = False

    def __post_init__(self) -> None:
        self._said: set[object] = set()  # Several architectures give the same remarks.

    def job(self, step: Arguments, following: Sequence[Arguments] = ()) -> Job:
        """Run the step's front end, and give what `run` would compile.

        `following` has the command's other steps, which tell how ptxas will be run.
        """
        ptxas = steps.ptxas_of(step, following)
        is_our_ptx = flags.gives_ptx(step) and not flags.needs_clangs_codegen(step)
        return Job(
            module=self._front_end(step),
            arch=flags.arch(step),
            pipeline=flags.pipeline(step, ptxas),
            options=flags.options(step, ptxas),
            emit=("asm" if is_our_ptx else "bitcode", "remarks"),
            verify=self.verifies,
            tune=self.tunes,
        )

    def run(self, step: Arguments, following: Sequence[Arguments] = ()) -> None:
        job = self.job(step, following)
        result = self._compile(step[-1], job)
        self._report(step, result)
        if "asm" in job.emit:
            assert result.ptx is not None
            files.write(steps.last(step, "-o"), result.ptx)
        else:
            assert result.bitcode is not None
            files.write(path := self.folder / "optimized.bc", result.bitcode)
            processes.run(steps.from_ir(step, str(path)), self.folder)

    def _report(self, step: Arguments, result: Result) -> None:
        source = step[-1]
        fresh = [each for each in result.remarks if (source, each) not in self._said]
        if self.verifies:
            self._report_verification(source, result, fresh)
        printing.print_remarks(source, fresh, self.remarks)
        flag = flags.needs_clangs_codegen(step) if flags.gives_ptx(step) else None
        if flag and self.remarks != "none" and source not in self._said:
            message = f"clang generates the PTX from warpopt's IR, in order to follow {flag}."
            printing.note(source, "note", message)
        self._said |= {source, *((source, each) for each in fresh)}

    def _report_verification(self, source: str, result: Result, fresh: list[Remark]) -> None:
        """What was undone or left unchecked shows whichever remarks were asked for."""
        printing.print_caveats(source, (each for each in fresh if each.id == "NotVerified"))
        for report in result.passes:
            if report.verification:
                message = f"{report.name}: {report.verdict}. {report.verification.message}"
                printing.note(
                    source, "warning" if report.verdict == "different" else "note", message
                )

    def _compile(self, source: str, job: Job) -> Result:
        """A build goes on where there is no ptxas to tune with: the service may have none."""
        try:
            return self.compiler.compile(job)
        except MissingToolError as error:
            if not job.tune:
                raise
            result, self.tunes = self.compiler.compile(replace(job, tune=False)), False
            printing.note(source, "warning", f"Not tuned. {error.message} Or give --no-tune.")
            return result

    def _front_end(self, step: Arguments) -> bytes:
        path = str(self.folder / "unoptimized.ll")
        processes.run(steps.to_ir(step, path), self.folder)
        if "-amdgpu-internalize-symbols" in step:
            # HIP's code object is linked from this module alone, which the optimizer must know.
            return _HIDDEN_FUNCTION.sub(b"define internal ", files.read(path))
        module = roots.answered(step, files.read(path))
        return _without_outside_kernels(module) if flags.gives_ptx(step) else module


def _without_outside_kernels(module: bytes) -> bytes:
    """clang lists the kernels of other units that the host launches, but as device functions.

    nvlink refuses that, and keeps kernels without being asked.
    """
    return _USED_BY_HOST.sub(lambda line: re.sub(rb"ptr @[^,\]]+", b"ptr null", line[0]), module)
