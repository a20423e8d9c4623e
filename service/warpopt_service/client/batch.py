"""What `compile` and `check` share: the flags that make jobs, and running them with progress."""

from __future__ import annotations

import argparse
import os
import re
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from warpopt import Result, WarpoptError
from warpopt.errors import RequestError, clip
from warpopt.facts import refused_kernels
from warpopt.job import DEFAULT_PIPELINE, Job, Output
from warpopt_service import wire
from warpopt_service.client import assembly, compiler, exits, files, printing, sarif, units
from warpopt_service.client.exits import FileError
from warpopt_service.client.units import Unit

T = TypeVar("T")
R = TypeVar("R")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs",
        nargs="*",
        default=[],
        metavar="FILE",
        help="IR as text or bitcode, or a .cu or .hip file; default: standard input",
    )
    parser.add_argument("--arch", help="such as sm_90 or gfx942; default: the module's own")
    parser.add_argument(
        "--ptx-version", metavar="N.N", help="default: the module's, raised to what it needs"
    )
    parser.add_argument("--pipeline", help=f"default: {DEFAULT_PIPELINE}, or at the build's level")
    parser.add_argument(
        "--skip", action="append", default=[], metavar="PASS", help="leave a pass out"
    )
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        type=_option,
        metavar="PASS.NAME=VALUE",
        help="set an option of a pass, inside a preset too",
    )
    parser.add_argument(
        "--tune", action="store_true", help="choose among a few candidates for each kernel"
    )
    parser.add_argument(
        "--fp",
        action="append",
        default=[],
        metavar="CHOICES",
        help="any of contract,flush-denormals,approximate; `no-` before one forbids it",
    )
    parser.add_argument(
        "--assume", metavar="FILE", help="what you promise about the kernels' launches, as JSON"
    )
    parser.add_argument("--stop-after", metavar="PASS", help="the last step to run")
    parser.add_argument(
        "--link", action="append", default=[], metavar="FILE", help="link this into each input"
    )
    parser.add_argument(
        "--verify", action="store_true", help="check each of our steps in the simulator"
    )
    parser.add_argument(
        "-j", "--jobs", type=compiler.count, default=0, metavar="N", help="files at once"
    )
    parser.add_argument(
        "--remarks", choices=("all", "missed", "none"), default="all", help="default: all"
    )
    _add_source_arguments(parser)
    compiler.add_arguments(parser)


def _add_source_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("source files (other flags for clang follow a `--`)")
    group.add_argument(
        "-p",
        dest="database",
        metavar="BUILD",
        help="compile_commands.json, or its folder; FILEs then select among its entries",
    )
    for flag, spell, metavar, help_ in (
        ("-I", lambda folder: f"-I{Path(folder).absolute()}", "FOLDER", "search it for headers"),
        ("-D", lambda macro: f"-D{macro}", "NAME[=VALUE]", "define a macro"),
    ):
        group.add_argument(
            flag,
            dest="clang_flags",
            action="append",
            default=[],
            type=spell,
            metavar=metavar,
            help=help_,
        )


def _option(word: str) -> str:
    try:
        wire.options_from_words([word])
    except WarpoptError as error:
        raise argparse.ArgumentTypeError(error.message) from None
    return word


def parse(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> argparse.Namespace:
    """Flags and files may be mixed. After a source or `-p`, what follows `--` is clang's.

    Otherwise files follow it, up to a second `--`.
    """
    ours, rest = _split(arguments)
    options = parser.parse_intermixed_args(ours)

    def has_sources() -> bool:
        return bool(options.database) or any(map(units.language_of, options.inputs))

    if "--" in rest or not has_sources():
        names, rest = _split(rest)
        options.inputs = [*options.inputs, *names]
    options.clang_flags = (*options.clang_flags, *rest)
    if options.clang_flags and not has_sources():
        parser.error("-I, -D and clang's flags go with a .cu or .hip file, or with -p")
    try:
        options.fp = wire.fp_from_words(options.fp)
    except WarpoptError as error:
        parser.error(f"argument --fp: {error.message}")
    options.inputs = list(dict.fromkeys(options.inputs))
    if not (options.inputs or options.database):
        options.inputs = [files.STDIO]
    return options


def _split(words: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    end = words.index("--") if "--" in words else len(words)
    return words[:end], words[end + 1 :]


class Batch:
    """A file that fails is reported, and the others go on."""

    def __init__(
        self, options: argparse.Namespace, emit: Sequence[Output], takes_ptx: bool = False
    ) -> None:
        self.status = 0
        self.compiler = compiler.Compiler(options)
        self.errors: list[tuple[Unit, WarpoptError]] = []
        self.jobs: dict[Unit, Job] = {}  # Of the results that have come.
        self._options, self._emit, self._takes_ptx = options, tuple(emit), takes_ptx
        self._arch = (options.arch or "").strip().lower()
        self._clangs = threading.Semaphore()
        self._links: dict[str, bytes] = {}
        for name in dict.fromkeys(options.link):
            try:
                self._links[name] = files.read(name)
            except WarpoptError as error:
                self.fail(Unit(name), error)
        self._assume: wire.Json | None = None
        self._assumed: set[str] = set()  # The kernels of `assume` that some input holds.
        if options.assume is not None:
            try:
                self._assume = wire.assume_from_text(files.read(options.assume))
            except WarpoptError as error:
                self.fail(Unit(options.assume), error)
        self.units: list[Unit] = []
        if not self.status:
            self.units = self._of_database() if options.database else self._of_files()
        if len(self.units) > 1:
            self._clangs = threading.Semaphore(options.jobs or compiler.usable_cpus())

    @staticmethod
    def _attempt(work: Callable[[T], R], item: T) -> R | WarpoptError:
        try:
            return work(item)
        except WarpoptError as error:
            return error

    def _map(self, work: Callable[[T], R], items: Sequence[T]) -> Iterator[R | WarpoptError]:
        return self.compiler.map(partial(self._attempt, work), items, self._options.jobs)

    def _of_files(self) -> list[Unit]:
        names, found = self._options.inputs, []
        for name, outcome in zip(names, self._map(self._of_file, names), strict=True):
            if isinstance(outcome, WarpoptError):
                self.fail(Unit(name), outcome)
            else:
                found += outcome
        return found

    def _of_file(self, name: str) -> list[Unit]:
        if not units.language_of(name):
            return [Unit(name, self._arch)]
        from warpopt_service.client import sources  # Late: IR needs none of it.

        return sources.units_of_file(name, self._arch, self._options.clang_flags)

    def _of_database(self) -> list[Unit]:
        from warpopt_service.client import database, sources

        path = database.path_of(self._options.database)
        if isinstance(entries := self._attempt(database.read, path), WarpoptError):
            self.fail(Unit(path), entries)
            return []
        wanted = {os.path.realpath(name): name for name in self._options.inputs}
        entries = [e for e in entries if not wanted or os.path.realpath(e.file) in wanted]
        expand = partial(sources.units_of_entry, arch=self._arch, more=self._options.clang_flags)
        found, met = [], set()
        for entry, outcome in zip(entries, self._map(expand, entries), strict=True):
            if isinstance(outcome, WarpoptError):
                self.fail(Unit(entry.file), outcome)
            else:
                found += [replace(unit, object=entry.output) for unit in outcome]
            if outcome:
                met.add(os.path.realpath(entry.file))
        for name in (name for real, name in wanted.items() if real not in met):
            self.fail(Unit(name), FileError(f"No entry of {path} compiles it for a GPU."))
        if not (found or self.status):
            self.fail(Unit(path), FileError("None of its entries compiles CUDA or HIP for a GPU."))
        return units.told_apart(found)

    def fail(self, unit: Unit, error: WarpoptError) -> None:
        printing.print_error(self._place_of(unit, error), error)
        self.errors.append((unit, error))
        self.status = max(self.status, exits.status_of(error))

    def _place_of(self, unit: Unit, error: WarpoptError) -> str:
        """The file whose line an input's error names: its own, or one that is linked in."""
        link = re.match(r"In link\[(\d+)\]", error.message)
        return units.label(self._options.link[int(link[1])]) if link else unit.label

    def error_findings(self) -> list[sarif.Finding]:
        return [sarif.of_error(self._place_of(unit, error), error) for unit, error in self.errors]

    def results(self) -> Iterator[tuple[Unit, Result]]:
        bar = None
        if len(self.units) > 1 and sys.stderr.isatty():
            from tqdm import tqdm  # Late: most runs have no terminal.

            bar = tqdm(total=len(self.units), unit="file", leave=False)
        with nullcontext() if bar is None else bar:
            for unit, outcome in zip(self.units, self._map(self._result, self.units), strict=True):
                if bar is not None:
                    bar.clear()
                if isinstance(outcome, WarpoptError):
                    self.fail(unit, outcome)
                else:
                    printing.print_caveats(unit.label, outcome.remarks)
                    yield unit, outcome
                self.jobs.pop(unit, None)  # A whole build's IR is too much to keep.
                if bar is not None:
                    bar.update()
                    bar.refresh()
        self._check_assumed()

    def _check_assumed(self) -> None:
        """An input that failed may hold any kernel."""
        absent = [f"'{clip(name)}'" for name in self._assume or () if name not in self._assumed]
        if absent and len(self.units) > 1 and not self.errors:
            message = f"In `assume`: no input has a kernel {' or '.join(absent)}."
            self.fail(Unit(self._options.assume), RequestError(message))

    def _result(self, unit: Unit) -> Result:
        if unit.step:
            return self._result_of_source(unit)
        content = self._links.get(unit.file) or files.read(unit.file)
        if self._takes_ptx and assembly.is_ptx(unit.file, content):
            return assembly.measure(content, unit.arch)
        return self._compile(unit, Job(module=content, arch=self._options.arch))

    def _result_of_source(self, unit: Unit) -> Result:
        from warpopt_service.client import sources

        with self._clangs:  # More requests may be under way than this machine has cores.
            job = sources.job(unit, self.compiler)
        try:
            return sources.located(self._compile(unit, job), unit)
        except WarpoptError as error:
            if not error.message.startswith("In link["):
                error.line = error.column = None  # They count in the IR, which the user never sees.
            raise

    def _compile(self, unit: Unit, job: Job) -> Result:
        """The command's flags go over what the job has from a build."""
        options = self._options
        preset, comma, for_link = job.pipeline.partition(",")
        settings = dict(job.options)
        for name, values in wire.options_from_words(options.option).items():
            settings[name] = {**settings.get(name, {}), **values}
        self.jobs[unit] = replace(
            job,
            link=tuple(self._links[name] for name in options.link),
            ptx_version=options.ptx_version or job.ptx_version,
            pipeline=(preset if options.pipeline is None else options.pipeline) + comma + for_link,
            skip=(*job.skip, *options.skip),
            stop_after=options.stop_after,
            emit=self._emit,
            verify=options.verify,
            tune=options.tune,
            options=settings,
            fp=options.fp or job.fp,
            assume=self._assume,
        )
        return self._compile_with_its_facts(unit)

    def _compile_with_its_facts(self, unit: Unit) -> Result:
        """One of several inputs goes without the facts of the kernels that it turns out to lack."""
        while True:
            job = self.jobs[unit]
            facts = job.assume or {}
            try:
                result = self.compiler.compile(job)
            except WarpoptError as error:
                absent = refused_kernels(error.message, facts)
                if not absent or len(self.units) == 1:
                    raise
                kept = {name: each for name, each in facts.items() if name not in absent}
                self.jobs[unit] = replace(job, assume=kept or None)
            else:
                self._assumed.update(facts)
                return result
