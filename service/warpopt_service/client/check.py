"""`warpopt check`: a gate for CI."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from warpopt import Kernel, Result, WarpoptError
from warpopt_service.client import batch, exits, printing
from warpopt_service.client.budgets import FIGURES, Budget, Budgets

# For each figure: the remarks that may say why it grew, and what to say when none does.
_CAUSES = {
    "local_bytes": (("StackObject", "ParamCopied", "CopyKept"), "It has more on its stack."),
    "spill_bytes": (("StackObject",), "More values are live at once than fit in its registers."),
    "registers": ((), "More values are live at once. `warpopt compile --diff` shows the code."),
    "shared_bytes": (("OMP111",), "It has more, or larger, shared variables."),
}


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="warpopt check",
        description="Fail when a kernel's stack, spills, registers or shared memory have grown.",
        epilog="Exit status: 3 over budget; else as for `warpopt compile`.",
    )
    parser.add_argument(
        "--baseline", required=True, type=Path, metavar="FILE", help="the saved figures"
    )
    parser.add_argument("--update", action="store_true", help="save the present figures instead")
    batch.add_arguments(parser)
    options = batch.parse(parser, arguments)
    try:
        return _run(options, Budgets(options.baseline, may_be_new=options.update))
    except WarpoptError as error:
        printing.print_error(str(options.baseline), error)
        if not (options.update or options.baseline.exists()):
            printing.note(str(options.baseline), "note", "--update makes it.")
        return exits.status_of(error)


def _run(options: argparse.Namespace, budgets: Budgets) -> int:
    run, arch = batch.Batch(options, ["resources", "remarks"]), (options.arch or "").strip().lower()
    checked = over = 0
    for name, result in run.results():
        if options.update:
            budgets.replace(name, arch, result.kernels)
        for kernel in result.kernels:
            if budget := budgets.find(name, arch, kernel.name):
                checked += 1
                over += _report(batch.label(name), kernel, budget, result)
            else:
                printing.note(
                    batch.label(name),
                    "warning",
                    f"{kernel.demangled} has no budget. --update saves one.",
                )
    if run.status:
        return run.status
    if options.update:
        budgets.save()
    print(
        f"Saved {checked} kernels."
        if options.update
        else f"{over} of {checked} kernels are over budget."
    )
    return exits.OVER_BUDGET if over else 0


def _report(name: str, kernel: Kernel, budget: Budget, result: Result) -> bool:
    """Say what has grown and why, and return whether anything has."""
    grown = [f for f in FIGURES if (getattr(kernel, f) or 0) > getattr(budget, f)]
    for figure in grown:
        change = (
            f"{FIGURES[figure]} grew from {getattr(budget, figure)} to {getattr(kernel, figure)}"
        )
        printing.note(name, "error", f"{kernel.demangled}: {change}.")
        ids, otherwise = _CAUSES[figure]
        causes = [r for r in result.remarks if r.id in ids and r.function == kernel.name]
        printing.print_remarks(name, causes, "all")
        if not causes:
            printing.note(name, "note", otherwise)
    return bool(grown)
