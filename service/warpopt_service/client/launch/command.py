"""`warpopt launch`."""

from __future__ import annotations

import argparse
import os
import signal
import sys
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from warpopt import InputError, WarpoptError
from warpopt_service.client import compiler, exits, printing
from warpopt_service.client.launch import nvcc, plan, processes, steps
from warpopt_service.client.launch.device import Device
from warpopt_service.client.launch.listing import Arguments
from warpopt_service.client.launch.nvcc.build import build

# With one of these, the device code comes from the cache or from another machine, and not from us.
_WRAPPERS = ("ccache", "sccache", "distcc", "icecc")
_NO = ("", "0", "false", "no", "off")


def main(arguments: Sequence[str]) -> int:
    options = _parse(arguments)
    command = tuple(options.command)
    wrappers = tuple(takewhile(lambda word: Path(word).name in _WRAPPERS, command[:-1]))
    if command[len(wrappers)].startswith("-"):  # As in `ccache --version`.
        wrappers = ()
    command = command[len(wrappers) :]
    for number in (signal.SIGTERM, signal.SIGHUP):  # So that the temporary files go.
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        with TemporaryDirectory(prefix="warpopt-") as name:
            route = _nvcc if nvcc.is_nvcc(command[0]) else _clang
            left = route(command, Path(name), options)
        if left:
            processes.become((*wrappers, *left))
        return 0
    except processes.StepError as error:
        if not error.is_explained:
            printing.note("warpopt", "error", str(error))
        return error.status
    except WarpoptError as error:
        printing.print_error("warpopt", error)
        return exits.status_of(error)
    except OSError as error:
        printing.note("warpopt", "error", f"{error.filename or command[0]}: {error.strerror}.")
        return exits.BAD_INPUT


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="warpopt launch",
        usage="%(prog)s [flags] COMPILER [ARGUMENT ...]",
        description="Run an nvcc or clang command, with its device code optimized by warpopt.",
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
    parser.add_argument(
        "--verify", action="store_true", help="run each kernel before and after each of our passes"
    )
    parser.add_argument(
        "--strict",
        action=argparse.BooleanOptionalAction,
        default=os.environ.get("WARPOPT_STRICT", "").strip().lower() not in _NO,
        help="fail where device code would be compiled without warpopt; also WARPOPT_STRICT=1",
    )
    compiler.add_arguments(parser)
    parser.add_argument("command", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    options = parser.parse_args(arguments)
    if options.command[:1] == ["--"]:
        del options.command[0]
    if not options.command or not options.command[0]:
        parser.error("name the compiler, as in: warpopt launch nvcc -c kernel.cu")
    return options


def _nvcc(command: Arguments, folder: Path, options: argparse.Namespace) -> Arguments:
    """Builds, or gives the command that is to run in our place."""
    outputs: list[str] = []
    try:
        parsed = nvcc.parse(command, Path())
        if not parsed.sources:
            return command
        outputs = parsed.outputs
        build(command, parsed, _device(folder, options))
    except nvcc.UntranslatableError as error:
        _step_aside(error.message, outputs, options)
        return command
    return ()


def _clang(command: Arguments, folder: Path, options: argparse.Namespace) -> Arguments:
    """Builds, or gives the command that is to run in our place."""
    chosen = plan.make(command, folder)
    pending = list(chosen.listing.steps if chosen.listing else ())
    if chosen.obstacle:
        _step_aside(chosen.obstacle, _outputs(pending), options)
    if chosen.obstacle or not chosen.listing:
        return chosen.command
    sys.stderr.buffer.writelines(os.fsencode(f"{line}\n") for line in chosen.listing.messages)
    sys.stderr.flush()
    device = _device(folder, options)
    try:
        while pending:
            if steps.is_device(pending[0]):
                device.run(pending[0], pending[1:])
            else:
                processes.run(pending[0], folder)
            del pending[0]
    except WarpoptError as error:
        error.line = error.column = None  # They count in the IR, which the user never sees.
        error.message = f"{pending[0][-1]}: {error.message}"
        raise
    finally:
        processes.remove(_outputs(pending))
    return ()


def _device(folder: Path, options: argparse.Namespace) -> Device:
    return Device(compiler.Compiler(options), folder, options.remarks, options.tune, options.verify)


def _outputs(listed: list[Arguments]) -> list[str]:
    return [name for step in listed for name in steps.outputs(step)]


def _step_aside(reason: str, outputs: list[str], options: argparse.Namespace) -> None:
    if options.strict:
        processes.remove(outputs)
        raise InputError(f"Cannot compile with warpopt, which --strict requires: {reason}.")
    printing.note("warpopt", "warning", f"Compiling without warpopt: {reason}.")
