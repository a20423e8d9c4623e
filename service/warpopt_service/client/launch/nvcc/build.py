"""Builds the objects of an nvcc command.

clang's device steps, through warpopt, write the PTX that cicc would. nvcc's own ptxas and fatbinary
commands follow, so the object holds the images that it asked for. clang's host step embeds them.
"""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from warpopt import WarpoptError
from warpopt_service.client import files
from warpopt_service.client.exits import AccessError, OutageError
from warpopt_service.client.launch import plan, processes, steps
from warpopt_service.client.launch.device import Device
from warpopt_service.client.launch.listing import Arguments, Listing
from warpopt_service.client.launch.nvcc import dependencies, differences, gomp, stubs, translation
from warpopt_service.client.launch.nvcc.dryrun import Unit
from warpopt_service.client.launch.nvcc.options import Options, UntranslatableError

_COMPILE_ONLY = ("-c", "-dc", "-dw")


def build(command: Arguments, parsed: Options, device: Device) -> None:
    """Raises UntranslatableError if nvcc should run in our place. It leaves no output then."""
    units = translation.units(command, parsed, Path(), device.folder)
    rest = _rest(command, parsed, units)
    if len(parsed.outputs) < len(parsed.values("-o")):
        raise UntranslatableError("its output is one of its inputs")
    outputs = [unit.output for unit in units]
    outputs += [str(p) for unit in units if (p := dependencies.path_for(unit.output, parsed))]
    log = device.folder / "messages"
    try:
        with _held_messages(log):
            for unit in units:
                _compile(unit, parsed, device)
    except BaseException as error:
        processes.remove((*outputs, *parsed.outputs))
        if reason := _rejection(error, log.read_text(errors="replace")):
            raise UntranslatableError(reason) from None
        raise
    messages = log.read_bytes()
    sys.stderr.buffer.write(messages)
    sys.stderr.flush()
    if re.search(rb": warning: .*\[-W", messages) and any(map(_stops_at_warnings, units)):
        _let_nvcc_judge(command, outputs, device.folder)
    if rest:
        processes.run(rest, device.folder, explains=True)


def _rest(command: Arguments, parsed: Options, units: list[Unit]) -> Arguments:
    """What nvcc still has to do: compile the other sources, or link."""
    sources, links = parsed.sources, not parsed.has(*_COMPILE_ONLY)
    if not links and len(parsed.values("")) == len(sources):
        return ()
    language = [option for option in parsed.all if option.name == "-x"]
    if not all(option.places for option in (*sources, *language)):
        raise UntranslatableError("an option file names the sources of a command that does more")
    if links and parsed.has("-MD", "-MMD"):
        raise UntranslatableError("it both links and writes a dependency file")
    changed: dict[int, Arguments] = {place: () for each in language for place in each.places}
    for source, unit in zip(sources, units, strict=True):
        changed[source.places[0]] = (unit.output,) if links else ()
    return tuple(new for place, old in enumerate(command) for new in changed.get(place, (old,)))


def _compile(unit: Unit, parsed: Options, device: Device) -> None:
    folder = device.folder
    listing = _listing(_uniquely_named(translation.for_clang(unit, parsed), unit), folder)
    host = listing.steps[-1]
    by_processor = {steps.last(s, "-target-cpu"): s for s in listing.steps if steps.is_device(s)}
    lists = [folder / f"{number}.d" for number in range(len(unit.generate) + 1)]
    for generate, path in zip(unit.generate, lists, strict=False):
        step, ptx = by_processor[translation.processor(generate)], steps.last(generate, "-o")
        device.run(dependencies.recording(_writing(step, ptx), path, parsed), unit.assemble)
        differences.check_ptx(Path(ptx))
    for step in (*unit.assemble, _packing(unit, steps.last(host, "-fcuda-include-gpubinary"))):
        processes.run(step, folder)
    _compile_host(dependencies.recording(host, lists[-1], parsed), unit, lists[:-1], folder)
    names = dependencies.read(lists)
    differences.check_sources(dependencies.of_the_project(names, unit.home), unit.preprocess)
    if target := dependencies.path_for(unit.output, parsed):
        files.write(target, dependencies.rule(unit.output, names, parsed))


def _compile_host(step: Arguments, unit: Unit, device_lists: list[Path], folder: Path) -> None:
    if "-fopenmp" in step:
        sources = dependencies.of_the_project(dependencies.read(device_lists), unit.home)
        processes.run(gomp.adapted(step, sources), folder)
        gomp.check(Path(unit.output))
    else:
        processes.run(step, folder)
    stubs.rename(Path(unit.output), folder)


def _uniquely_named(command: Arguments, unit: Unit) -> Arguments:
    """clang names a relocatable unit after its source's path, and two folders may have a `k.cu`."""
    if "-fgpu-rdc" not in command or Path(unit.source).is_absolute():
        return command
    place = command.index("cuda", command.index("-x")) + 1
    prefix = f"{Path.cwd()}/"
    as_given = f"-fmacro-prefix-map={prefix}="
    return (*command[:place], prefix + unit.source, as_given, *command[place + 1 :])


def _listing(command: Arguments, folder: Path) -> Listing:
    status, listing = processes.ask(command, folder)
    if listing is None:
        raise UntranslatableError(f"{command[0]} does not list its steps as clang does")
    if status or not listing.steps:
        raise UntranslatableError(_first_error("\n".join(listing.messages)) or "clang refuses it")
    if reason := plan.obstacle(list(command), listing):
        raise UntranslatableError(reason)
    return listing


def _writing(step: Arguments, output: str) -> Arguments:
    old = steps.last(step, "-o")
    return tuple(output if word == old else word for word in step)


def _packing(unit: Unit, output: str) -> Arguments:
    """nvcc has fatbinary write C source, and clang wants the bytes."""
    kept = [word for word in unit.pack if not word.startswith(("--embedded-fatbin", "--create"))]
    return (*kept, f"--create={output}")


@contextmanager
def _held_messages(log: Path) -> Iterator[None]:
    """Sends the standard error of this process and its children to a file."""
    sys.stderr.flush()
    saved = os.dup(2)
    try:
        with log.open("wb") as file:
            os.dup2(file.fileno(), 2)
        yield
    finally:
        sys.stderr.flush()
        os.dup2(saved, 2)
        os.close(saved)


def _rejection(error: BaseException, messages: str) -> str | None:
    """Why this file cannot go our way. An outage or an interruption says nothing about the file."""
    if isinstance(error, processes.StepError):
        return _first_error(messages, error.tool) or str(error).rstrip(".")
    if isinstance(error, WarpoptError) and not isinstance(error, OutageError | AccessError):
        return error.message.partition("\n")[0].rstrip(".")
    return None


def _first_error(messages: str, tool: str = "clang") -> str | None:
    found = re.search(
        r"^(.*?)[:;]? (?:fatal error|error|fatal) *: (.*?)\.?$", messages, re.MULTILINE
    )
    if not found:
        return None
    place = found[1] if re.search(r":\d+:\d+$", found[1]) else "it"
    return f"{tool} rejects {place}: {found[2][:300]}"


def _stops_at_warnings(unit: Unit) -> bool:
    return any(word.startswith(("-Werror", "-pedantic-errors")) for word in unit.compile)


def _let_nvcc_judge(command: Arguments, outputs: list[str], folder: Path) -> None:
    """clang warns of more than nvcc does, so under -Werror only nvcc can fail the build."""
    ours = {name: folder / f"output {number}" for number, name in enumerate(outputs)}
    ours = {name: kept for name, kept in ours.items() if Path(name).is_file()}
    for name, kept in ours.items():
        shutil.move(name, kept)
    processes.run(command, folder, explains=True)
    for name, kept in ours.items():
        shutil.move(kept, name)
