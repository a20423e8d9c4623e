"""Reads what nvcc prints for `--dryrun`, which settles its defaults, spellings and quoting."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from warpopt_service.client.launch import processes, steps
from warpopt_service.client.launch.listing import Arguments
from warpopt_service.client.launch.nvcc.options import UntranslatableError

_CICC = re.compile(r'"?(\$\{?CICC_PATH\}?/)?cicc"? ')
_EXPANSION = re.compile(r"(?<!\\)[$`]")  # nvcc runs each line in a shell.


@dataclass(frozen=True)
class Unit:
    """nvcc's steps for one CUDA source."""

    home: Path  # The toolkit.
    preprocess: Arguments  # The host compiler, on the source.
    generate: tuple[Arguments, ...]  # cicc, for each virtual architecture.
    assemble: tuple[Arguments, ...]  # ptxas, for each real one.
    pack: Arguments  # fatbinary.
    compile: Arguments  # The host compiler, on what nvcc has made of the source.

    @property
    def source(self) -> str:
        return self.preprocess[-3]

    @property
    def output(self) -> str:
        return steps.last(self.compile, "-o")


def ask(command: Arguments, cwd: Path, folder: Path) -> list[Unit]:
    """The steps have their temporary files in the folder."""
    done = subprocess.run(
        (command[0], "--dryrun", *command[1:]),
        cwd=cwd,
        env=processes.environment(folder),
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    text = os.fsdecode(done.stderr)
    if done.returncode:
        cause = re.findall(r"^nvcc fatal\s*: (.*?)\.?$", text, re.MULTILINE) or ["it fails"]
        raise UntranslatableError(f"nvcc refuses the command: {cause[0]}")
    try:
        return _units(re.findall(r"^#\$ (.*)$", text, re.MULTILINE), cwd)
    except (ValueError, LookupError):
        raise UntranslatableError(f"{command[0]} does not list its steps as nvcc does") from None


def _units(lines: list[str], cwd: Path) -> list[Unit]:
    settings = {m[1]: m[2] for line in lines if (m := re.fullmatch(r"(\w+)=(.*)", line))}
    home = (cwd / settings["_HERE_"]).resolve().parent
    units, pending = [], []
    for line in lines:
        if re.match(r"\w+=|-- |rm ", line):
            continue
        if _EXPANSION.search(line := _CICC.sub("cicc ", line, count=1)):
            raise UntranslatableError("nvcc would have a shell expand a `$` in its flags")
        pending.append(step := tuple(re.sub(r"\\([$`])", r"\1", w) for w in shlex.split(line)))
        if "-c" in step and step[0] != "ptxas":  # It ends the steps of one source.
            if any(each[0] == "cicc" for each in pending):
                units.append(_unit(home, pending))
            pending = []
    return units


def _unit(home: Path, listed: list[Arguments]) -> Unit:
    def of(tool: str) -> tuple[Arguments, ...]:
        return tuple((str(home / "bin" / tool), *step[1:]) for step in listed if step[0] == tool)

    (preprocess,) = (step for step in listed if "-E" in step and step[-1].endswith(".cpp4.ii"))
    (pack,) = of("fatbinary")
    return Unit(home, preprocess, of("cicc"), of("ptxas"), pack, listed[-1])
