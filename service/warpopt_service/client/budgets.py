"""The file of `warpopt check`: the figures that each kernel may not exceed."""

from __future__ import annotations

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

from warpopt import Kernel
from warpopt_service.client import files
from warpopt_service.client.exits import FileError

VERSION = 1
FIGURES = {
    "local_bytes": "stack bytes",
    "spill_bytes": "spill bytes",
    "registers": "registers",
    "shared_bytes": "shared memory bytes",
}


@dataclass(frozen=True, order=True)
class Budget:
    file: str  # The input, from the folder of the budgets.
    arch: str  # As it was asked for, or "".
    kernel: str
    local_bytes: int
    spill_bytes: int
    registers: int
    shared_bytes: int


class Budgets:
    def __init__(self, path: Path, may_be_new: bool) -> None:
        self._path = path
        self._saved = [] if may_be_new and not path.exists() else _parse(files.read(str(path)))

    def _relative(self, name: str) -> str:
        return (
            name
            if name == files.STDIO
            else os.path.relpath(Path(name).resolve(), self._path.resolve().parent)
        )

    def find(self, name: str, arch: str, kernel: str) -> Budget | None:
        """The one for this input or, since files move, the only one for a kernel of this name."""
        named = [each for each in self._saved if each.kernel == kernel]
        alike = [each for each in named if each.arch == arch] or [
            e for e in named if not (e.arch and arch)
        ]
        own = [each for each in alike if each.file == self._relative(name)] or alike
        return own[0] if len(own) == 1 else None

    def replace(self, name: str, arch: str, kernels: list[Kernel]) -> None:
        """Other inputs keep theirs."""
        file = self._relative(name)
        self._saved = [each for each in self._saved if (each.file, each.arch) != (file, arch)]
        for kernel in kernels:
            self._saved.append(
                Budget(file, arch, kernel.name, *(getattr(kernel, f) or 0 for f in FIGURES))
            )

    def save(self) -> None:
        content = {"version": VERSION, "kernels": [asdict(each) for each in sorted(self._saved)]}
        files.write(self._path, json.dumps(content, indent=2) + "\n")


def _parse(data: bytes) -> list[Budget]:
    try:
        content = json.loads(data)
        if content["version"] != VERSION:
            raise FileError(
                f"It has format version {content['version']!r}, and this warpopt reads {VERSION}."
            )
        budgets = [Budget(**each) for each in content["kernels"]]
    except json.JSONDecodeError as error:
        raise FileError(
            f"It is not JSON: {error.msg}.", line=error.lineno, column=error.colno
        ) from None
    except (ValueError, KeyError, TypeError) as error:
        raise FileError(f"It is not a file of budgets: {error}.") from None
    for budget in budgets:
        for name, value in asdict(budget).items():
            if type(value) is not (int if name in FIGURES else str):
                raise FileError(f"The `{name}` of {budget.kernel!r} has the wrong type.")
    return budgets
