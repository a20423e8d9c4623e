"""`warpopt compile`."""

from __future__ import annotations

import argparse
import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from warpopt import InputError, Result, WarpoptError
from warpopt.job import Output
from warpopt_service import wire
from warpopt_service.client import batch, files, printing
from warpopt_service.client.exits import FileError
from warpopt_service.client.sarif import to_sarif

_SUFFIXES = {"ir": ".opt.ll", "bitcode": ".opt.bc"}
_BY_SUFFIX = {".ll": "ir", ".bc": "bitcode"}


def main(arguments: Sequence[str]) -> int:
    options = _parse(arguments)
    emit: list[Output] = [options.emit, "remarks"]
    if options.diff or options.json or options.html:
        emit.append("diffs")
    if options.resources:
        emit.append("resources")
    if options.html:
        emit.append("asm")
    run, results = batch.Batch(options, emit), {}
    for name, result in run.results():
        try:
            _deliver(name, result, options, run)
        except WarpoptError as error:
            run.fail(name, error)
        if options.sarif:
            results[batch.label(name)] = result
    if options.sarif:
        errors = {run.place_of_error(name): error for name, error in run.errors.items()}
        print(json.dumps(to_sarif(results, errors), indent=2))
    for name, failure in run.errors.items() if options.json else ():
        print(json.dumps({"input": name, "error": wire.error_to_json(failure)}))
    return run.status


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="warpopt compile",
        description="Compile LLVM IR to PTX or GCN.",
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
    parser.add_argument(
        "--remarks", choices=("all", "missed", "none"), default="all", help="default: all"
    )
    parser.add_argument("--resources", action="store_true", help="count registers and spills too")
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument("--diff", action="store_true", help="print what each pass changed")
    shown.add_argument("--json", action="store_true", help="print each whole reply, on a line")
    shown.add_argument("--sarif", action="store_true", help="print the remarks as SARIF")
    parser.add_argument("--html", metavar="FILE", help="write a report, as one page")
    parser.add_argument("--color", choices=("auto", "always", "never"), default="auto")
    batch.add_arguments(parser)
    options = batch.parse(parser, arguments)

    inputs = options.inputs
    options.emit = options.emit or _BY_SUFFIX.get(Path(options.output or "").suffix, "asm")
    options.folder = options.output and (
        options.output.endswith("/") or Path(options.output).is_dir()
    )
    if inputs[1:] and (options.html or files.STDIO in inputs):
        parser.error("--html and standard input take one input")
    if inputs[1:] and options.output and not options.folder:
        parser.error("with several inputs, -o must be a folder: end it with /")
    stems = [
        Path(name).stem if options.folder else str(Path(name).with_suffix(""))
        for name in inputs
        if Path(name).name
    ]
    if len(set(stems)) < len(stems):
        parser.error("two inputs would have the same output file")
    options.sources = set(map(os.path.realpath, {*inputs, *options.link} - {files.STDIO}))
    if any(os.path.realpath(to) in options.sources for to in (options.output, options.html) if to):
        parser.error("the output would overwrite an input")
    return options


def _deliver(name: str, result: Result, options: argparse.Namespace, run: batch.Batch) -> None:
    if destination := _destination(name, result, options):
        if os.path.realpath(destination) in options.sources:
            raise FileError(f"Cannot write {destination}: it is an input.")
        contents = {"ir": result.ir, "bitcode": result.bitcode, "asm": result.ptx or result.gcn}
        files.write(destination, contents[options.emit] or "")
    if options.json:
        print(json.dumps({"input": name} | wire.result_to_json(result)))
    elif not options.sarif:
        printing.print_remarks(batch.label(name), result.remarks, options.remarks)
        for step in (each for each in result.passes if each.verification):
            assert step.verification
            printing.note(
                batch.label(name),
                "note",
                f"{step.name}: {step.verdict}. {step.verification.message}",
            )
    if options.diff:
        printing.print_diffs(result.passes, sys.stdout, options.color)
    if options.html:
        from warpopt_service.page.report import report_file, stock_job  # Late: it is slow to load.

        job = run.jobs[name]
        try:
            stock = run.compiler.compile(stock_job(job))
        except InputError:  # Stock LLVM gives up on some modules that we compile.
            stock = None
        files.write(options.html, report_file(batch.label(name), job, result, stock))


def _destination(name: str, result: Result, options: argparse.Namespace) -> str | Path | None:
    suffix = _SUFFIXES.get(options.emit) or (".ptx" if result.ptx else ".s")
    if options.folder:
        with suppress(OSError):  # Writing says why not.
            Path(options.output).mkdir(parents=True, exist_ok=True)
        return Path(options.output, ("stdin" if name == files.STDIO else Path(name).stem) + suffix)
    if options.output:
        return str(options.output)
    if options.json or options.sarif:
        return None
    if options.inputs[1:]:
        return Path(name).with_suffix(suffix)
    return None if options.diff or options.html else files.STDIO
