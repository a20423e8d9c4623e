"""`make fuzz`: a long campaign, on every core."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count

from tests.fuzz import campaign
from warpopt.runner import warm_up

BATCH = 250

parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
parser.add_argument("--kernels", type=int, default=5000)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--no-shrink", action="store_true", help="report a failure as it was found")
options = parser.parse_args()

total, seeds, workers = Counter(), count(options.seed), os.cpu_count()
with ProcessPoolExecutor(workers, initializer=warm_up) as pool:
    while (missing := options.kernels - total["kernels"]) > 0:
        size = min(BATCH, -(-missing // workers) + 10)
        for batch in [
            pool.submit(campaign.run, size, next(seeds), not options.no_shrink)
            for _ in range(workers)
        ]:
            total += batch.result()
        print(total["kernels"], "kernels", file=sys.stderr)

for name in campaign.IR_PASSES:
    print(f"{name}: {total[name, 'equal']} equal, {total[name, 'inconclusive']} inconclusive")
if idle := campaign.idle_passes(total):
    sys.exit(f"Never fired: {', '.join(idle)}")
