"""`warpopt launch`."""

from __future__ import annotations

import argparse
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from warpopt import WarpoptError
from warpopt_service.client import compiler, exits, files, printing
from warpopt_service.client.launch import plan, processes, steps
from warpopt_service.client.launch.device import Device
from warpopt_service.client.launch.listing import Arguments, Listing


def main(arguments: Sequence[str]) -> int:
    options = _parse(arguments)
    command = tuple(options.command)
    for number in (signal.SIGTERM, signal.SIGHUP):  # So that the temporary files go.
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        with TemporaryDirectory(prefix="warpopt-") as name:
            command, listing = plan.make(command, Path(name))
            if listing:
                return _build(listing, Path(name), options)
        processes.become(command)
    except OSError as error:
        printing.note("warpopt", "error", f"{error.filename or command[0]}: {error.strerror}.")
        return exits.BAD_INPUT


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="warpopt launch",
        usage="%(prog)s [flags] COMPILER [ARGUMENT ...]",
        description="Run a clang command, with its device code optimized by warpopt.",
        epilog="Exit status: the compiler's own; else as for `warpopt compile`.",
    )
    parser.add_argument(
        "--remarks", choices=("all", "missed", "none"), default="missed", help="default: missed"
    )
    parser.add_argument(
        "--tune",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="choose among a few candidates for each kernel; default: do",
    )
    compiler.add_arguments(parser)
    parser.add_argument("command", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    options = parser.parse_args(arguments)
    if options.command[:1] == ["--"]:
        del options.command[0]
    if not options.command or not options.command[0]:
        parser.error("name the compiler, as in: warpopt launch clang++ -O3 -c kernel.cu")
    return options


def _build(listing: Listing, folder: Path, options: argparse.Namespace) -> int:
    sys.stderr.buffer.writelines(os.fsencode(f"{line}\n") for line in listing.messages)
    sys.stderr.flush()
    device = Device(compiler.Compiler(options), folder, options.remarks, options.tune)
    pending = list(listing.steps)
    try:
        while pending:
            if steps.is_device(pending[0]):
                device.run(pending[0], pending[1:])
            else:
                processes.run(pending[0], folder)
            del pending[0]
    except processes.StepError as error:
        if not error.is_explained:
            printing.note("warpopt", "error", str(error))
        return error.status
    except WarpoptError as error:
        error.line = error.column = None  # They count in the IR, which the user never sees.
        printing.print_error(f"warpopt: {pending[0][-1]}", error)
        return exits.status_of(error)
    finally:
        _remove_outputs(pending)
    return 0


def _remove_outputs(unfinished: list[Arguments]) -> None:
    """An earlier build's output must not pass for this one's."""
    for name in (name for step in unfinished for name in steps.outputs(step)):
        with suppress(OSError):
            if name != files.STDIO and Path(name).is_file() and not name.startswith("/dev/std"):
                Path(name).unlink()
