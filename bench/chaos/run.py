"""One run: starts the cluster and the traffic, makes the kills on time, and reports."""

from __future__ import annotations

import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from bench import traffic
from bench.chaos.clients import RATE, Clients
from bench.chaos.cluster import NODES, Cluster
from bench.chaos.kills import Killer, Kind, WedgedError, plan
from bench.chaos.verdicts import HANG_SECONDS, RECOVERY_SECONDS, Kill, judge, print_tables
from bench.report import Verdict
from bench.tools import BUILD

SECONDS = 600
INTERVAL = 20  # Seconds from kill to kill.


def run(seconds: int = SECONDS, seed: int = 0, interval: int = INTERVAL) -> list[Verdict]:
    BUILD.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="chaos-", dir=BUILD))
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)  # Unwind, as on Ctrl-C.
    try:
        verdicts = _measure(Cluster(folder), seconds, seed, interval)
        if all(verdict.is_met for verdict in verdicts):
            shutil.rmtree(folder)
        return verdicts
    finally:
        signal.signal(signal.SIGTERM, handler)
        if folder.exists():
            _say(f"the logs are in {folder}")


def _measure(cluster: Cluster, seconds: int, seed: int, interval: int) -> list[Verdict]:
    planned = plan(seconds // interval, seed)
    exchanges = traffic.mix(RATE * (seconds + RECOVERY_SECONDS))
    with cluster.running(HANG_SECONDS) as service:
        clients = Clients(service, exchanges)
        killer = Killer(cluster, clients.send_fresh)
        with clients.sending():
            start = time.monotonic()
            kills = _make_kills(killer, planned, interval)
            if len(kills) == len(planned):
                _sleep_until(start + seconds)
            takes_jobs = {node: killer.takes_jobs(node) for node in NODES}
            note = f"Seed {seed}: a kill every {interval} s, for {time.monotonic() - start:.0f} s."
        answers = clients.answers()
    print_tables(answers, kills, note)
    return judge(answers, kills, len(planned), takes_jobs)


def _make_kills(killer: Killer, planned: Sequence[tuple[Kind, str]], interval: int) -> list[Kill]:
    """Stops at the first that cannot be made, since the run has then failed."""
    start = time.monotonic()
    kills: list[Kill] = []
    for number, (kind, node) in enumerate(planned):
        _sleep_until(start + (number + 0.5) * interval)
        if kills:  # One that came late still gets time to show its harm.
            _sleep_until(kills[-1].at + interval / 2)
        try:
            at = killer.strike(kind, node)
        except WedgedError:
            _say(f"cannot kill {kind}: a worker of {node} takes no job")
            break
        if at is None:
            _say(f"cannot kill {kind}: {node} logged no killed job")
            break
        _say(f"at {at - start:.0f} s, killed {kind}" + ("" if kind is Kind.REDIS else f": {node}"))
        kills.append(Kill(kind, at))
    return kills


def _sleep_until(moment: float) -> None:
    time.sleep(max(moment - time.monotonic(), 0))


def _say(news: str) -> None:
    print(f"chaos: {time.strftime('%H:%M:%S', time.gmtime())} UTC: {news}", file=sys.stderr)
