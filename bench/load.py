"""The service under load: what the cache and a second worker gain, and whether it stays right."""

from __future__ import annotations

import json
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http import HTTPStatus
from http.client import HTTPException
from statistics import median
from typing import NamedTuple

from bench import programs, traffic
from bench.programs import Program
from bench.report import Verdict, print_table
from bench.service import Service, serve
from bench.tools import BenchError
from bench.traffic import Exchange

REQUESTS = 5000
CLIENTS = 64


class Answer(NamedTuple):
    kind: str
    status: int | None  # None if the connection failed.
    is_right: bool


def run(rounds: int, requests: int = REQUESTS) -> list[Verdict]:
    corpus = programs.corpus()
    cuda = [program for program in corpus if program.folder == "cuda"]
    return [cache(corpus, rounds), workers(cuda, rounds), *soak(traffic.mix(requests))]


def cache(suite: Sequence[Program], rounds: int) -> Verdict:
    with serve() as service:
        pairs = {program.name: _compile_and_hit(service, program, rounds) for program in suite}
    whole = sum(pair[0] for pair in pairs.values()), sum(pair[1] for pair in pairs.values())
    worst = max(pairs, key=lambda name: pairs[name][1] / pairs[name][0])
    rows = [
        (name, f"{1e3 * fresh:.0f}", f"{1e3 * hit:.1f}", f"{hit / fresh:.3f}")
        for name, (fresh, hit) in ((f"all {len(suite)}", whole), (f"worst: {worst}", pairs[worst]))
    ]
    header = ("files", "compile, ms", "hit, ms", "ratio")
    print_table("Cache", header, rows, f"For each file, the median of {rounds}.")
    ratio = pairs[worst][1] / pairs[worst][0]
    target = "a hit's time over a compile's, on each corpus program: at most 0.2"
    return Verdict(target, f"{ratio:.3f}", ratio <= 0.2)


def _compile_and_hit(service: Service, program: Program, rounds: int) -> tuple[float, float]:
    body = json.dumps({"ir": program.ir, "arch": program.processor})
    service.post(body)
    compiles, hits = [], []
    for _ in range(rounds):
        compiles.append(service.time(program.ir, program.processor))
        start = time.perf_counter()
        status, reply = service.post(body)
        hits.append(time.perf_counter() - start)
        if status != HTTPStatus.OK or not json.loads(reply)["cached"]:
            raise BenchError(f"A repeat of {program.name} did not come from the cache.")
    return median(compiles), median(hits)


def workers(suite: Sequence[Program], rounds: int) -> Verdict:
    """The two services take turns, so that a change in the machine's load falls on both."""
    with serve() as one, serve("--workers=2") as two:
        rates = [(_rate(one, suite), _rate(two, suite)) for _ in range(rounds)]
    single, double = map(median, zip(*rates, strict=True))
    rows = [("1", f"{single:.2f}"), ("2", f"{double:.2f}")]
    print_table("Workers", ("workers", "compiles a second"), rows, f"The median of {rounds}.")
    gain = double / single
    return Verdict("two workers' throughput over one's: at least 1.7", f"{gain:.2f}", gain >= 1.7)


def _rate(service: Service, suite: Sequence[Program]) -> float:
    jobs = [*suite] * 3  # So that the end, when one worker is idle, counts for little.
    start = time.perf_counter()
    with ThreadPoolExecutor(4) as clients:
        list(clients.map(lambda program: service.time(program.ir, program.processor), jobs))
    return len(jobs) / (time.perf_counter() - start)


def soak(exchanges: Sequence[Exchange]) -> list[Verdict]:
    warm = len(exchanges) // 5
    answers: list[Answer] = []
    memory = []
    with serve("--workers=2") as service, ThreadPoolExecutor(CLIENTS) as clients:
        start = time.perf_counter()
        for part in (exchanges[:warm], exchanges[warm:]):
            answers += clients.map(partial(_ask, service), part)
            memory.append(service.idle_memory())
        seconds = time.perf_counter() - start

    sent = Counter(answer.kind for answer in answers)
    wrong = Counter(answer.kind for answer in answers if not answer.is_right)
    faults = sum(answer.status == HTTPStatus.INTERNAL_SERVER_ERROR for answer in answers)
    early, late = memory
    note = (
        f"{CLIENTS} clients and two workers, for {seconds:.0f} s. The service held "
        f"{early >> 20} MiB after {warm} requests, and {late >> 20} MiB at the end."
    )
    rows = [(kind, str(count), str(wrong[kind])) for kind, count in sent.items()]
    print_table("Load", ("request", "sent", "wrong answers"), rows, note)
    return [
        Verdict(f"wrong answers to {len(answers)} requests: none", str(wrong.total()), not wrong),
        Verdict("answers with status 500: none", str(faults), not faults),
        Verdict("late memory over early: at most 1.1", f"{late / early:.2f}", late <= 1.1 * early),
    ]


def _ask(service: Service, exchange: Exchange) -> Answer:
    try:
        status, reply = service.post(exchange.body)
    except (OSError, HTTPException):
        return Answer(exchange.kind, None, False)
    return Answer(exchange.kind, status, exchange.is_answered_by(status, reply))
