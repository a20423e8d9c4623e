"""The file of `warpopt check`: the figures that each kernel may not exceed."""

from __future__ import annotations

import json
import os
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import MISSING, asdict, dataclass, fields, replace
from pathlib import Path

from warpopt import Result
from warpopt.errors import clip
from warpopt_service.client import files
from warpopt_service.client.exits import FileError
from warpopt_service.client.units import Unit

VERSION = 2  # Version 1 lacks the fields that have defaults.
FIGURES = {
    "local_bytes": "stack bytes",
    "spill_bytes": "spill bytes",
    "registers": "registers",
    "shared_bytes": "shared memory bytes",
}


@dataclass(frozen=True, order=True)
class Budget:
    file: str  # The input, from the folder of the budgets.
    arch: str  # This and `object` are the unit's.
    kernel: str
    local_bytes: int
    spill_bytes: int
    registers: int
    shared_bytes: int
    object: str = ""
    ptxas: str = ""  # The release that gave the figures.


class Budgets:
    def __init__(self, path: Path, may_be_new: bool) -> None:
        self._path = path
        self._folder = Path(os.path.realpath(path)).parent
        is_new = may_be_new and not files.exists(path)
        self.saved = [] if is_new else _parse(files.read_json(str(path)))
        self._by_kernel = defaultdict(list)
        for budget in self.saved:
            self._by_kernel[budget.kernel].append(budget)

    def _relative(self, name: str) -> str:
        if name == files.STDIO:
            return name
        return os.path.relpath(os.path.realpath(name), self._folder)

    def file_of(self, budget: Budget) -> str:
        is_stdin = budget.file == files.STDIO
        return budget.file if is_stdin else files.shown(str(self._folder / budget.file))

    def is_gone(self, budget: Budget) -> bool:
        return budget.file != files.STDIO and not files.exists(self._folder / budget.file)

    def find(self, unit: Unit, kernel: str) -> Budget | None:
        """The one for this unit or, since files move, the only one for a kernel of this name."""
        alike = _for_arch(self._by_kernel.get(kernel, []), unit.arch)
        file = self._relative(unit.file)
        own = [each for each in alike if each.file == file] or alike
        own = [each for each in own if each.object == unit.object] or own
        return own[0] if len(own) == 1 else None

    def unmet(self, results: Mapping[Unit, Result]) -> list[Budget]:
        """Those that no kernel of the results is held to."""
        met = {self.find(unit, k.name) for unit, result in results.items() for k in result.kernels}
        return [each for each in self.saved if each not in met]

    def expected_of(self, units: Collection[Unit]) -> set[Budget]:
        """Those that were saved for these files and processors."""
        by_file = defaultdict(list)
        for budget in self.saved:
            by_file[budget.file].append(budget)
        return {
            budget
            for unit in units
            for budget in _for_arch(by_file[self._relative(unit.file)], unit.arch)
        }

    def save(self, results: Mapping[Unit, Result], dropped: Collection[Budget]) -> None:
        """Other files and processors keep theirs. Hold the file's lock since reading it."""
        renewed = {(self._relative(unit.file), unit.arch) for unit in results}
        kept = {b for b in self.saved if (b.file, b.arch) not in renewed and b not in dropped}
        for unit, result in results.items():
            file, ptxas = self._relative(unit.file), result.versions.get("ptxas", "")
            for kernel in result.kernels:
                figures = {figure: getattr(kernel, figure) or 0 for figure in FIGURES}
                kept.add(
                    Budget(file, unit.arch, kernel.name, **figures, object=unit.object, ptxas=ptxas)
                )
        content = {"version": VERSION, "kernels": [_to_json(each) for each in sorted(kept)]}
        files.write(self._path, json.dumps(content, indent=2) + "\n")


def _for_arch(budgets: list[Budget], arch: str) -> list[Budget]:
    """A module names its own processor, so it may be checked with `--arch` or without."""
    same = [each for each in budgets if each.arch == arch]
    return same or [each for each in budgets if not (each.arch and arch)]


def _to_json(budget: Budget) -> dict[str, object]:
    unset = {f.name for f in fields(Budget) if getattr(budget, f.name) == f.default}
    return {name: value for name, value in asdict(budget).items() if name not in unset}


def _parse(content: object) -> list[Budget]:
    if not isinstance(content, dict) or "version" not in content:
        raise FileError("It is not a file of budgets: it has no `version`.")
    if type(version := content["version"]) is not int:
        raise FileError(f"Its `version` is {_misfit(version, int)}.")
    if not 1 <= version <= VERSION:
        raise FileError(f"It has format version {version}, and this warpopt reads 1 to {VERSION}.")
    if not isinstance(entries := content.get("kernels"), list):
        raise FileError("It is not a file of budgets: it has no list of `kernels`.")
    budgets: dict[tuple[str, ...], Budget] = {}
    for number, entry in enumerate(entries, 1):
        budget = _parse_entry(entry, f"entry {number} of `kernels`")
        key = budget.file, budget.arch, budget.object, budget.kernel
        if budgets.setdefault(key, budget) != budget:
            raise FileError(
                f"Entry {number} of `kernels` is a second budget for {clip(budget.kernel)} in "
                f"{clip(budget.file)}, as a merge may leave. Remove one."
            )
    return list(budgets.values())


def _parse_entry(entry: object, place: str) -> Budget:
    complaint = f"It is not a file of budgets: {place}"
    if not isinstance(entry, dict):
        raise FileError(f"{complaint} is not an object.")
    defaults = {field.name: field.default for field in fields(Budget)}
    for name, value in entry.items():
        if name not in defaults:
            raise FileError(f"{complaint} has the unknown field `{clip(name)}`.")
        if type(value) is not (wanted := int if name in FIGURES else str):
            raise FileError(f"The `{name}` of {place} is {_misfit(value, wanted)}.")
    for name, default in defaults.items():
        if default is MISSING and name not in entry:
            raise FileError(f"{complaint} has no `{name}`.")
    budget = Budget(**entry)
    if not files.is_name(budget.file):
        raise FileError(f"The `file` of {place} is not a file's name.")
    return replace(
        budget,
        file=os.path.normpath(budget.file),
        arch=budget.arch.strip().lower(),
        kernel=budget.kernel.strip(),
    )


def _misfit(value: object, wanted: type) -> str:
    spelt = clip(json.dumps(value), 40)
    if wanted is str:
        return f"{spelt}, and must be a string"
    if isinstance(value, str):
        return f"the string {spelt}, and must be a number, with no quotes"
    return f"{spelt}, and must be a whole number"
