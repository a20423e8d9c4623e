"""`make fuzz`: a long campaign. Each kernel has a seed of its own, and they are taken in turn."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.fuzz import campaign
from tests.fuzz.families import FAMILIES, IR_PASSES
from warpopt.runner import warm_up

_ENOUGH_FOR_EVERY_PASS = 500

parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
parser.add_argument("--kernels", type=int, default=5000)
parser.add_argument("--seed", type=int, default=1, help="that of the first kernel")
parser.add_argument("--family", choices=FAMILIES, help="draw from this one only")
parser.add_argument("--jobs", type=int, default=os.cpu_count())
parser.add_argument("--out", type=Path, default="build/fuzz", help="where failing modules go")
parser.add_argument("--no-shrink", action="store_true", help="save a failure as it was found")
options = parser.parse_args()


def attempt(seed):
    outcome = campaign.run(campaign.draw(seed, options.family))
    return campaign.shrink(outcome) if outcome.complaint and not options.no_shrink else outcome


def save(failure):
    options.out.mkdir(parents=True, exist_ok=True)
    path = options.out / f"{failure.case.family}-{failure.case.seed}.ll"
    path.write_text(failure.report())
    print(f"{path}: {failure.complaint.splitlines()[0]}", flush=True)


def row(name, counts):
    verdicts = ("equal", "inconclusive", "different")
    return f"{name}: " + ", ".join(f"{counts[name, verdict]} {verdict}" for verdict in verdicts)


kernels, by_step, by_family, failures = Counter(), Counter(), Counter(), 0
seeds = range(options.seed, options.seed + options.kernels)
with ProcessPoolExecutor(options.jobs, initializer=warm_up) as pool:
    for outcome in pool.map(attempt, seeds):
        kernels[outcome.case.family] += 1
        by_step += outcome.verdicts
        by_family.update((outcome.case.family, v) for _, v in outcome.verdicts.elements())
        if outcome.complaint:
            failures += 1
            save(outcome)
        if kernels.total() % 100 == 0:
            print(f"{kernels.total()} kernels, {failures} failed", file=sys.stderr, flush=True)

for name in IR_PASSES:
    print(row(name, by_step))
for name, count in kernels.items():
    print(f"Steps of {count} kernels, {row(name, by_family)}")
print(f"{kernels.total()} kernels, seeds {seeds[0]} to {seeds[-1]}: {failures} failed")
is_wide = not options.family and options.kernels >= _ENOUGH_FOR_EVERY_PASS
if is_wide and (idle := campaign.idle_passes(by_step)):
    sys.exit(f"Never fired: {', '.join(idle)}")
sys.exit(1 if failures else 0)
