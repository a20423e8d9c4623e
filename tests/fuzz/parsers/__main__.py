"""`make fuzz-parsers`: mutated inputs for each parser, side by side."""

import argparse
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.fuzz.parsers import campaign


def keep(name, text, trace):
    with tempfile.NamedTemporaryFile(prefix=f"fuzz-{name}-", delete=False) as file:
        file.write(text.encode(errors="surrogateescape"))
    print(f"{name} fails on {file.name}\n{trace}", file=sys.stderr)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz.parsers", description=__doc__)
    parser.add_argument("--only", action="append", choices=campaign.TARGETS)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    names = options.only or campaign.TARGETS
    run = partial(campaign.run, seed=options.seed, seconds=options.seconds)
    with ProcessPoolExecutor(len(names)) as pool:
        running = {name: pool.submit(run, name, on_fault=partial(keep, name)) for name in names}
    outcomes = {name: future.result() for name, future in running.items()}
    for name, each in outcomes.items():
        print(f"{name}: {each.inputs} inputs, {each.accepted} accepted, {len(each.faults)} faults")
    sys.exit(any(each.faults for each in outcomes.values()))


if __name__ == "__main__":
    main()
