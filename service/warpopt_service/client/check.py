"""`warpopt check`: a gate for CI."""

from __future__ import annotations

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

from warpopt import Kernel, Location, Result, WarpoptError
from warpopt.explanations import Explanation
from warpopt.symbols import demangle
from warpopt_service.client import batch, exits, files, printing, sarif, units
from warpopt_service.client.budgets import FIGURES, Budget, Budgets
from warpopt_service.client.units import Unit

# For each figure: the remarks that may say why it grew, and what to say when none does.
_CAUSES = {
    "local_bytes": (("StackObject", "ParamCopied", "CopyKept"), "It has more on its stack."),
    "spill_bytes": (("StackObject",), "More values are live at once than fit in its registers."),
    "registers": ((), "More values are live at once."),
    "shared_bytes": (("OMP111",), "It has more, or larger, shared variables."),
}
_RULES = {
    "over-budget": "A kernel takes more stack, spills, registers or shared memory than its budget. "
    "Undo the growth, or accept it with `warpopt check --update`.",
    "vanished-kernel": "A kernel that has a budget is no longer there. If that is meant, run "
    "`warpopt check --update`, with `--prune` if its file has left the build.",
    "nothing-checked": "No kernel was compared with a budget. Name the files that have the "
    "kernels, and save their figures with `warpopt check --update`.",
    "no-budget": "A kernel has no budget. `warpopt check --update` saves one.",
    "other-ptxas": "The budgets came from another release of ptxas. Figures may then differ with "
    "no change to the code. Use that release, or run `warpopt check --update`.",
}


def main(arguments: Sequence[str]) -> int:
    options = _parse(arguments)
    report = _Report(options)
    try:
        status = _run(options, report)
    except WarpoptError as error:
        printing.print_error(str(options.baseline), error)
        report.findings.append(sarif.of_error(str(options.baseline), error))
        if not (options.update or files.exists(options.baseline)):
            printing.note(str(options.baseline), "note", "--update makes it.")
        status = exits.status_of(error)
    if options.sarif:
        print(sarif.render(report.findings))
    return status


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="warpopt check",
        description="Fail when a kernel's stack, spills, registers or shared memory have grown. "
        "It takes PTX too.",
        epilog="Exit status: 3 over budget, vanished, or nothing checked; else as for "
        "`warpopt compile`.",
    )
    parser.add_argument(
        "--baseline", required=True, type=Path, metavar="FILE", help="the saved figures"
    )
    parser.add_argument("--update", action="store_true", help="save the present figures instead")
    parser.add_argument(
        "--prune", action="store_true", help="with --update: drop those of files that are gone"
    )
    parser.add_argument("--sarif", action="store_true", help="print the findings as SARIF")
    batch.add_arguments(parser)
    options = batch.parse(parser, arguments)
    if options.prune and not options.update:
        parser.error("--prune goes with --update")
    return options


class _Report:
    """Says each finding on standard error, and keeps it for SARIF."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.findings: list[sarif.Finding] = []
        self.baseline = str(options.baseline)
        self._options = options

    def add(self, rule: str, level: str, name: str, message: str, kernel: str = "") -> None:
        printing.note(name, level, message)
        self._keep(rule, level, message, Location(name, 0, 0), kernel)

    def _keep(self, rule: str, level: str, message: str, at: Location, kernel: str) -> None:
        explanation = Explanation(_RULES[rule])
        self.findings.append(sarif.Finding(rule, explanation, level, message, at, kernel))

    def growth(self, unit: Unit, kernel: Kernel, budget: Budget, result: Result) -> bool:
        """Say what has grown and why, and return whether anything has."""
        name, which = unit.label, self._options.remarks
        grown = [f for f in FIGURES if (getattr(kernel, f) or 0) > getattr(budget, f)]
        remarks = [each for each in result.remarks if each.function == kernel.name]
        for figure in grown:
            message = (
                f"{kernel.demangled}{unit.variant}: {FIGURES[figure]} grew from "
                f"{getattr(budget, figure)} to {getattr(kernel, figure)}."
            )
            ids, otherwise = _CAUSES[figure]
            causes = [each for each in remarks if each.id in ids]
            printing.note(name, "error", message)
            printing.print_remarks(name, causes, which)
            if not causes:
                printing.note(name, "note", otherwise)
            at = sarif.place_of(name, causes[0]) if causes else Location(name, 0, 0)
            self._keep("over-budget", "error", message, at, kernel.name)
            self.findings += sarif.of_remarks(name, causes, which)
        return bool(grown)

    def summary(self, text: str) -> None:
        if self._options.sarif:
            printing.note(self.baseline, "note", text)
        else:
            print(text)


def _run(options: argparse.Namespace, report: _Report) -> int:
    budgets = Budgets(options.baseline, may_be_new=options.update)  # Refused before any compile.
    run = batch.Batch(options, ["resources", "remarks"], takes_ptx=True)
    results = dict(run.results())
    report.findings += run.error_findings()
    if options.update:
        if not run.status:
            _update(options, results, report)
        return run.status

    checked, over = _compare(budgets, results, report)
    if run.status:  # A kernel that seems to be missing may be in a file that failed.
        return run.status
    unmet, expected = budgets.unmet(results), budgets.expected_of(results)
    lost = _of_lost_files(options, budgets, results)
    vanished = [each for each in unmet if each in expected or each in lost]
    for budget in vanished:
        cause, flags = (
            ("its file has left the build", "--update --prune")
            if budget in lost
            else ("its file no longer has it", "--update")
        )
        message = f"{_describe(budget)} has vanished: {cause}. If that is meant, run {flags}."
        name = units.label(budgets.file_of(budget))
        report.add("vanished-kernel", "error", name, message, budget.kernel)
    if not checked:
        has_kernels = any(result.kernels for result in results.values())
        cause = "no kernel has a budget" if has_kernels else "the inputs have no kernel"
        report.add("nothing-checked", "error", report.baseline, f"Nothing was checked: {cause}.")
    summary = f"{over} of {checked} kernels are over budget."
    if vanished:
        summary += f" Vanished: {len(vanished)}."
    if others := len(unmet) - len(vanished):
        summary += f" Budgets of other files or processors, not checked: {others}."
    report.summary(summary)
    return exits.OVER_BUDGET if over or vanished or not checked else 0


def _compare(budgets: Budgets, results: Mapping[Unit, Result], report: _Report) -> tuple[int, int]:
    """How many kernels have a budget, and how many are over it."""
    checked = over = 0
    releases = set()
    for unit, result in results.items():
        for kernel in result.kernels:
            if budget := budgets.find(unit, kernel.name):
                checked += 1
                over += report.growth(unit, kernel, budget, result)
                releases.add((budget.ptxas, result.versions.get("ptxas", "")))
            else:
                message = f"{kernel.demangled}{unit.variant} has no budget. --update saves one."
                report.add("no-budget", "warning", unit.label, message, kernel.name)
    for then, now in sorted(releases):
        if then and now and then != now:
            message = (
                f"The budgets came from ptxas {then}, and these figures from ptxas {now}. "
                "They may differ for that alone."
            )
            report.add("other-ptxas", "warning", report.baseline, message)
    return checked, over


def _of_lost_files(
    options: argparse.Namespace, budgets: Budgets, results: Mapping[Unit, Result]
) -> set[Budget]:
    """Those whose file is gone, or is a source that a whole build no longer compiles."""
    lost = set(filter(budgets.is_gone, budgets.saved))
    if options.database and not options.inputs:
        archs = {unit.arch for unit in results}
        for budget in set(budgets.saved) - budgets.expected_of(results):
            if budget.arch in archs and not budget.file.endswith((".ll", ".bc", ".ptx")):
                lost.add(budget)
    return lost


def _update(options: argparse.Namespace, results: Mapping[Unit, Result], report: _Report) -> None:
    with files.locked(options.baseline):
        budgets = Budgets(options.baseline, may_be_new=True)  # Another run may have saved since.
        lost = _of_lost_files(options, budgets, results)
        # The kernels of the other lost files were met again: they have moved.
        kept = set() if options.prune else lost.intersection(budgets.unmet(results))
        budgets.save(results, dropped=lost - kept)
    for name in sorted(set(map(budgets.file_of, kept))):
        message = "It has left the build, but keeps its budgets. --prune drops them."
        report.add("vanished-kernel", "warning", name, message)
    report.summary(f"Saved {sum(len(result.kernels) for result in results.values())} kernels.")


def _describe(budget: Budget) -> str:
    details = ", ".join(filter(None, (budget.arch, budget.object)))
    return demangle(budget.kernel) + (f" [{details}]" if details else "")
