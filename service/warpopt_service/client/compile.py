"""`warpopt compile`."""

from __future__ import annotations

import argparse
import json
import os
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from warpopt import InputError, Remark, Result, WarpoptError
from warpopt.job import Output
from warpopt_service import wire
from warpopt_service.client import batch, files, printing, sarif
from warpopt_service.client.exits import FileError
from warpopt_service.client.units import Unit

_SUFFIXES = {"ir": ".opt.ll", "bitcode": ".opt.bc"}
_BY_SUFFIX = {".ll": "ir", ".bc": "bitcode"}


def main(arguments: Sequence[str]) -> int:
    parser = _parser()
    options = batch.parse(parser, arguments)
    if options.advice and not (options.html or options.json):
        parser.error("--advice needs --html or --json")
    options.emit = options.emit or _BY_SUFFIX.get(Path(options.output or "").suffix, "asm")
    emit: list[Output] = [options.emit, "remarks"]
    if options.diff or options.json or options.html:
        emit.append("diffs")
    if options.resources:
        emit.append("resources")
    if options.html:
        emit += ("asm", "ir")
    if options.advice:
        emit.append("advice")
    run = batch.Batch(options, emit)
    outputs, findings = _Outputs(options, run, parser.error), []
    for unit, result in run.results():
        try:
            outputs.deliver(unit, result)
        except WarpoptError as error:
            run.fail(unit, error)
        if options.sarif:
            findings += sarif.of_remarks(unit.label, result.remarks, options.remarks)
    if options.sarif:
        print(sarif.render([*findings, *run.error_findings()]))
    for unit, failure in run.errors if options.json else ():
        print(json.dumps(origin(unit) | {"error": wire.error_to_json(failure)}))
    return run.status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="warpopt compile",
        description="Compile LLVM IR, CUDA or HIP to PTX or GCN.",
        epilog="Exit status: 1 bad input, 2 usage, 69 outage, 70 a fault in warpopt, 77 no access.",
    )
    parser.add_argument(
        "-o",
        "--output",
        help="a file, or a folder for several; default: standard output, or beside each input",
    )
    parser.add_argument(
        "--emit", choices=("asm", "ir", "bitcode"), help="default: by -o's suffix, else asm"
    )
    parser.add_argument("--resources", action="store_true", help="count registers and spills too")
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument("--diff", action="store_true", help="print what each pass changed")
    shown.add_argument("--json", action="store_true", help="print each whole reply, on a line")
    shown.add_argument("--sarif", action="store_true", help="print the remarks as SARIF")
    parser.add_argument("--html", metavar="FILE", help="write a report, as one page")
    parser.add_argument("--advice", action="store_true", help="add advice to --html or --json")
    parser.add_argument("--color", choices=("auto", "always", "never"), default="auto")
    batch.add_arguments(parser)
    return parser


class _Outputs:
    """Where each result goes. Making it refuses a command that would lose a file."""

    def __init__(
        self, options: argparse.Namespace, run: batch.Batch, refuse: Callable[[str], NoReturn]
    ) -> None:
        self._options, self._run = options, run
        self._said: set[tuple[str, Remark]] = set()  # Several processors give the same remarks.
        output = options.output
        self._is_folder = bool(output) and (output.endswith("/") or files.exists(f"{output}/"))
        self._are_several = len(run.units) > 1 or len(options.inputs) > 1
        if self._are_several and (options.html or files.STDIO in options.inputs):
            refuse("--html and standard input take one input, for one processor")
        if self._are_several and output and not self._is_folder:
            refuse("with several inputs or processors, -o must be a folder: end it with /")
        self._stems = _stems(run.units, self._is_folder, bool(options.database))
        if len(set(self._stems.values())) < len(self._stems):
            refuse("two inputs would have the same output file")
        inputs = {*options.inputs, *options.link, *(unit.file for unit in run.units)}
        self._inputs = set(map(os.path.realpath, inputs - {files.STDIO}))
        if any(os.path.realpath(to) in self._inputs for to in (output, options.html) if to):
            refuse("the output would overwrite an input")
        is_shown = output or options.json or options.sarif or options.diff
        if options.database and self._are_several and not is_shown:
            printing.note("warpopt", "note", "Only remarks are shown. -o FOLDER/ saves the code.")

    def deliver(self, unit: Unit, result: Result) -> None:
        options = self._options
        if destination := self._destination(unit, result):
            if os.path.realpath(destination) in self._inputs:
                raise FileError(f"Cannot write {destination}: it is an input.")
            contents = {"ir": result.ir, "bitcode": result.bitcode, "asm": result.ptx or result.gcn}
            files.write(destination, contents[options.emit] or "")
        if options.json:
            print(json.dumps(origin(unit) | wire.result_to_json(result)))
        elif not options.sarif:
            self._print_remarks(unit, result)
        if options.diff:
            printing.print_diffs(result.passes, sys.stdout, options.color)
        if options.html:
            self._write_report(unit, result)

    def _print_remarks(self, unit: Unit, result: Result) -> None:
        fresh = [each for each in result.remarks if (unit.file, each) not in self._said]
        self._said.update((unit.file, each) for each in fresh)
        printing.print_remarks(unit.label, fresh, self._options.remarks)
        for step in result.passes:
            if step.verification:
                message = f"{step.name}{unit.variant}: {step.verdict}. {step.verification.message}"
                printing.note(unit.label, "note", message)

    def _write_report(self, unit: Unit, result: Result) -> None:
        from warpopt_service.page.report import report_file, stock_job  # Late: it is slow to load.

        job = self._run.jobs[unit]
        try:
            stock = self._run.compiler.compile(stock_job(job))
        except InputError:  # Stock LLVM gives up on some modules that we compile.
            stock = None
        files.write(self._options.html, report_file(unit.label, job, result, stock))

    def _destination(self, unit: Unit, result: Result) -> str | Path | None:
        options = self._options
        name = self._stems[unit] + (_SUFFIXES.get(options.emit) or (".ptx" if result.ptx else ".s"))
        if self._is_folder:
            path = Path(options.output, name)
            with suppress(OSError):  # Writing says why not.
                path.parent.mkdir(parents=True, exist_ok=True)
            return path
        if options.output:
            return str(options.output)
        if options.json or options.sarif:
            return None
        if self._are_several:
            return None if options.database else Path(name)  # A build's tree is left as it is.
        return None if options.diff or options.html else files.STDIO


def _stems(found: list[Unit], in_folder: bool, is_build: bool) -> dict[Unit, str]:
    """Each output's path, without its suffix. A build's files of one name keep their folders."""
    namesakes = defaultdict(set)
    for unit in found:
        namesakes[Path(unit.file).stem].add(Path(os.path.realpath(unit.file)))
    stems = {}
    for unit in found:
        path = Path("stdin" if unit.file == files.STDIO else unit.file)
        stem = Path(path.stem) if in_folder else path.parent / path.stem
        if is_build and len(others := namesakes[path.stem]) > 1:
            stem = Path(
                os.path.relpath(os.path.realpath(path), os.path.commonpath(others))
            ).with_suffix("")
        parts = (re.sub(r"[^\w.+-]", "_", part) for part in unit.distinctions)
        stems[unit] = ".".join((str(stem), *parts))
    return stems


def origin(unit: Unit) -> wire.Json:
    details = {"arch": unit.arch, "object": unit.object} if unit.step else {}
    return {"input": unit.file} | {name: value for name, value in details.items() if value}
