"""CPU time of whole compiles under nvcc, under clang, and through `warpopt launch nvcc`.

python -m bench.launcher FOLDER_OR_COMPILE_COMMANDS_JSON
"""

from __future__ import annotations

import json
import resource
import shlex
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.report import print_table
from warpopt_service.client.launch import nvcc
from warpopt_service.client.launch.listing import Arguments

_LAUNCH = (str(Path(sys.executable).with_name("warpopt")), "launch", "--strict")
_TARGETS = {"nvcc": 1.0, "clang": 1.3}


def main(path: Path) -> None:
    timed = {}
    with TemporaryDirectory() as folder:
        for name, command, cwd in _commands(path):
            if seconds := _compare(_writing(command, f"{folder}/unit.o"), cwd):
                timed[name] = seconds
            else:
                print(f"Left out, since not all three build it: {name}")
    if not timed:
        sys.exit("Nothing was compiled.")
    rows = [(name, *(f"{each:.2f}" for each in row.values())) for name, row in timed.items()]
    print_table("CPU seconds", ("file", "warpopt", *_TARGETS), rows)
    for other, target in _TARGETS.items():
        pairs = [(row["warpopt"], row[other]) for row in timed.values()]
        total = sum(ours for ours, _ in pairs) / sum(theirs for _, theirs in pairs)
        mean = statistics.geometric_mean(ours / theirs for ours, theirs in pairs)
        print(f"Over {other}: {total:.2f} in total, {mean:.2f} as geometric mean; target {target}")


def _commands(path: Path) -> list[tuple[str, Arguments, Path]]:
    if path.is_dir():
        flags = ("nvcc", "-O3", "-arch=sm_90", "-c")
        return [(str(f), (*flags, f.name), f.parent) for f in sorted(path.rglob("*.cu"))]
    return [
        (e["file"], tuple(e.get("arguments") or shlex.split(e["command"])), Path(e["directory"]))
        for e in json.loads(path.read_bytes())
    ]


def _writing(command: Arguments, output: str) -> Arguments:
    place = command.index("-o") if "-o" in command else len(command)
    return (*command[:place], "-o", output, *command[place + 2 :])


def _compare(command: Arguments, cwd: Path) -> dict[str, float] | None:
    try:
        clang = nvcc.translate(command, cwd)
        commands = {"warpopt": (*_LAUNCH, *command), "nvcc": command, "clang": clang}
        return {name: _cpu_seconds(each, cwd) for name, each in commands.items()}
    except (nvcc.UntranslatableError, subprocess.CalledProcessError):
        return None


def _cpu_seconds(command: Arguments, cwd: Path) -> float:
    """User and system time, with all the processes that it starts."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, cwd=cwd, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
