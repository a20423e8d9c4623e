"""Runs one device step, with warpopt in place of LLVM's optimizer."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from pathlib import Path

from warpopt import Result
from warpopt.errors import MissingToolError
from warpopt.job import Job
from warpopt_service.client import files, printing
from warpopt_service.client.compiler import Compiler
from warpopt_service.client.launch import flags, processes, steps
from warpopt_service.client.launch.listing import Arguments

_HIDDEN_FUNCTION = re.compile(
    rb"^define (?:(?:linkonce|weak)(?:_odr)? )?hidden (?!amdgpu_kernel )", re.MULTILINE
)


@dataclass
class Device:
    compiler: Compiler
    folder: Path
    remarks: str
    tunes: bool

    def __post_init__(self) -> None:
        self._said: set[object] = set()  # Several architectures give the same remarks.

    def run(self, step: Arguments) -> None:
        source, gives_ptx = step[-1], flags.gives_ptx(step)
        flag = flags.needs_clangs_codegen(step) if gives_ptx else None
        is_our_ptx = gives_ptx and not flag
        result = self._compile(
            source,
            Job(
                module=self._front_end(step),
                arch=flags.arch(step),
                pipeline=f"gpu<O{flags.level(step)}>",
                emit=("asm" if is_our_ptx else "bitcode", "remarks"),
                tune=self.tunes,
            ),
        )
        fresh = [each for each in result.remarks if (source, each) not in self._said]
        printing.print_remarks(source, fresh, self.remarks)
        if flag and self.remarks != "none" and source not in self._said:
            message = f"clang generates the PTX from warpopt's IR, in order to follow {flag}."
            printing.note(source, "note", message)
        self._said |= {source, *((source, each) for each in fresh)}
        if is_our_ptx:
            assert result.ptx is not None
            files.write(steps.last(step, "-o"), result.ptx)
        else:
            assert result.bitcode is not None
            files.write(path := self.folder / "optimized.bc", result.bitcode)
            processes.run(steps.from_ir(step, str(path)), self.folder)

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
        return files.read(path)
