"""`warpopt advise`."""

from __future__ import annotations

import argparse
import json
from collections.abc import Sequence

from warpopt import Result
from warpopt.remarks import counted
from warpopt.symbols import demangle
from warpopt_service import wire
from warpopt_service.client import batch, printing
from warpopt_service.client.compile import origin
from warpopt_service.client.units import Unit


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="warpopt advise",
        description="Try changes to each kernel's source, and print those that helped, best first.",
        epilog="Exit status: 1 bad input, 2 usage, 69 outage, 70 a fault in warpopt, 77 no access.",
    )
    parser.add_argument("--json", action="store_true", help="print each whole reply, on a line")
    batch.add_arguments(parser)
    options = batch.parse(parser, arguments)
    options.clang_flags = ("-fno-discard-value-names", *options.clang_flags)  # To name parameters.
    run = batch.Batch(options, ["advice"])
    for unit, result in run.results():
        if options.json:
            print(json.dumps(origin(unit) | wire.result_to_json(result)))
        else:
            _print_advice(unit, result)
    for unit, failure in run.errors if options.json else ():
        print(json.dumps(origin(unit) | {"error": wire.error_to_json(failure)}))
    return run.status


def _print_advice(unit: Unit, result: Result) -> None:
    for advice in result.advice:
        at, kernel = advice.location, demangle(advice.kernel)[:120] + unit.variant
        place = f"{at.file}:{at.line}:{max(at.column, 1)}" if at else f"{unit.label}:1:1"
        print(printing.plain(f"{place}: advice: in {kernel}: {advice.message} [{advice.kind}]"))
        print(printing.plain(f"{place}: condition: {advice.condition}"))
    if not result.advice:
        printing.note(unit.label, "note", f"No change that was tried{unit.variant} helped.")
    if result.advice_left_out:
        changes = counted(result.advice_left_out, "change")
        printing.note(unit.label, "note", f"Trials are bounded: {changes} left untried or unpared.")
