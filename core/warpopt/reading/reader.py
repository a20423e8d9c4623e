"""Reads a job's modules, links them, and settles the target."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from warpopt.errors import InputError, InvalidIRError, TargetError, clip
from warpopt.ir import Module, parse_module
from warpopt.job import Job, Source
from warpopt.llvm import native
from warpopt.llvm.native import LlvmError, NativeModule
from warpopt.llvm.program import Program
from warpopt.reading.layouts import check_layout
from warpopt.reading.nvvm import assume_convergence, is_nvvm_ir, translate_nvvm_intrinsics
from warpopt.reading.source import decode, line_of_global, parse
from warpopt.reading.spellings import respell_triple
from warpopt.targets import Nvptx, Target, family_of_arch, family_of_triple
from warpopt.targets.nvptx import toolkit

_TRIPLE = re.compile(r'^[ \t]*target\s+triple\s*=\s*"([^"\n]*)"', re.MULTILINE)
_PROCESSOR = re.compile(r'^[^;\n]*"target-cpu"\s*=\s*"((?:sm_|gfx)[^"\n]*)"', re.MULTILINE)


def read(job: Job) -> tuple[Program, Target]:
    arch = (job.arch or "").strip().lower() or None
    source = decode(job.module)
    reader = _Reader(arch)
    main = reader.read(source)
    for position, other in enumerate(job.link):
        with _blaming(f"link[{position}]"):
            main.link(reader.read(decode(other), beside=main))
    main.name_values()
    program = Program(main)
    target = reader.choose_target(program.model)
    if job.ptx_version is not None:
        if not isinstance(target, Nvptx):
            raise TargetError(f"`ptx_version` is for NVIDIA's processors, not {target.processor}.")
        target = target.asking_for(job.ptx_version)

    if isinstance(target, Nvptx):
        is_nvvm = is_nvvm_ir(program.model)  # Now, since libdevice brings its own metadata.
        if is_nvvm:
            assume_convergence(program.model)
            program.accept_edits()
        functions = program.model.functions
        if any(f.name.startswith("__nv_") and not f.is_defined for f in functions):
            with _blaming("libdevice"):
                main.link_library(toolkit.libdevice(), [f.name for f in functions if f.is_defined])
            main.name_values()
            program = Program(main)
        translate_nvvm_intrinsics(program.model)
        program.accept_edits()
        program.is_nvvm_ir = is_nvvm
    _refuse_unknown_intrinsics(program.model, source)
    return program, target


@contextmanager
def _blaming(module: str) -> Iterator[None]:
    try:
        yield
    except LlvmError as error:
        raise InvalidIRError(f"Cannot link {module}: {clip(str(error).strip(), 1000)}") from None
    except InputError as error:
        error.message = f"In {module}: {error.message}"
        raise


class _Reader:
    """Holds what the modules read so far have said about their target."""

    def __init__(self, arch: str | None) -> None:
        self.arch = arch
        self.triple = family_of_arch(arch).default_triple if arch else ""
        self.built_for: set[str] = set()
        self.has_short_pointers = False  # As Triton and `clang -fcuda-short-ptr` ask.

    def read(self, source: Source, beside: NativeModule | None = None) -> NativeModule:
        defaults = ""
        if isinstance(source, str):
            # The layout is needed before parsing, which is when missing alignments are filled in.
            triple = self.triple
            if stated := _TRIPLE.search(source):
                triple = self._understand(stated[1]) or triple
                source = source[: stated.start(1)] + triple + source[stated.end(1) :]
            elif not triple and (processor := _PROCESSOR.search(source)):
                triple = family_of_arch(processor[1]).default_triple
            if triple:
                layout = native.data_layout(triple, self.has_short_pointers)
                defaults = f'target triple = "{triple}" target datalayout = "{layout}" '
        module = parse(source, defaults, beside)

        triple = self._understand(module.triple) or self.triple
        if not triple:
            raise TargetError("The module has no target triple. Give `arch`, such as sm_90.")
        if self.triple and family_of_triple(triple) is not family_of_triple(self.triple):
            other = "the main module" if beside else f"the processor {self.arch}"
            raise TargetError(f"The triple {triple} is of another vendor than {other}.")
        if beside is None:
            self.triple = triple
            self.has_short_pointers = module.has_short_pointers
        expected = native.data_layout(self.triple, self.has_short_pointers)
        if module.layout not in ("", expected):
            text = module.text()
            check_layout(parse_module(text), text, expected)
        module.retarget(self.triple, expected)
        return module

    def _understand(self, stated: str) -> str:
        """A stated triple as LLVM 22 spells it, once it is known to be a GPU's."""
        triple, processor = respell_triple(stated.strip())
        if triple:
            family_of_triple(triple)
            if not re.fullmatch(r"[\w.-]+", triple, re.ASCII):
                raise TargetError(f"The triple '{clip(triple)}' is malformed.")
        self.built_for.update([processor] if processor else [])
        return triple

    def choose_target(self, module: Module) -> Target:
        groups = module.attribute_groups.values()
        self.built_for.update(cpu for group in groups if (cpu := group.get('"target-cpu"')))
        self.built_for -= {"generic", "generic-hsa"}
        features = {
            f for group in groups for f in (group.get('"target-features"') or "").split(",")
        }
        family = family_of_triple(self.triple)
        for processor in sorted(self.built_for):
            if family_of_arch(processor) is not family or ":" in processor:
                raise TargetError(f"The target-cpu {processor} does not fit {self.triple}.")
        if not (self.arch or self.built_for):
            raise TargetError(
                "The module names no processor (target-cpu). Give `arch`, such as sm_90 or gfx942."
            )
        return family.choose(self.triple, self.arch, self.built_for, features)


def _refuse_unknown_intrinsics(module: Module, source: Source) -> None:
    """LLVM would emit a call of an external function, which only the assembler would refuse."""
    if unknown := [function for function in module.functions if function.is_unknown_intrinsic]:
        names = clip(", ".join(function.symbol for function in unknown), 1000)
        line = line_of_global(source, unknown[0].symbol) if isinstance(source, str) else None
        raise InvalidIRError(f"LLVM {native.VERSION} has no such intrinsic: {names}", line=line)
