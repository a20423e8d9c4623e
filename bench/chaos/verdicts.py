"""What a run records, and how that is judged. Times are those of `time.monotonic`."""

from __future__ import annotations

import json
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from http import HTTPStatus
from statistics import median
from typing import NamedTuple

from bench.report import Verdict, print_table
from bench.traffic import Exchange
from warpopt_service.wire import PROBLEM_PREFIX

RECOVERY_SECONDS = 30
HANG_SECONDS = 60
_REFUSALS = {429: ("queue-full",), 503: ("no-worker", "job-killed")}


class Outcome(StrEnum):
    RIGHT = "right"
    REFUSED = "told to try again"
    WRONG = "wrong"
    HUNG = "hung"


class Answer(NamedTuple):
    kind: str
    sent: float
    ended: float
    status: int | None
    outcome: Outcome


class Kill(NamedTuple):
    kind: str
    at: float


def classify(exchange: Exchange, status: int, reply: bytes) -> Outcome:
    if exchange.is_answered_by(status, reply):
        return Outcome.RIGHT
    try:
        problem = json.loads(reply)["type"]
    except (ValueError, KeyError, TypeError):
        return Outcome.WRONG
    is_refusal = any(problem == PROBLEM_PREFIX + name for name in _REFUSALS.get(status, ()))
    return Outcome.REFUSED if is_refusal else Outcome.WRONG


def recovery(kill: Kill, answers: Sequence[Answer]) -> float:
    """Seconds until a compile that was asked for after the kill is served. A hit proves nothing."""
    served = (a for a in answers if a.kind == "fresh" and a.outcome is Outcome.RIGHT)
    return min((a.ended - kill.at for a in served if a.sent > kill.at), default=math.inf)


def judge(
    answers: Sequence[Answer], kills: Sequence[Kill], planned: int, takes_jobs: Mapping[str, bool]
) -> list[Verdict]:
    outcomes = Counter(answer.outcome for answer in answers)
    wrong, hung = outcomes[Outcome.WRONG], outcomes[Outcome.HUNG]
    faults = sum(answer.status == HTTPStatus.INTERNAL_SERVER_ERROR for answer in answers)
    slowest = max((recovery(kill, answers) for kill in kills), default=math.inf)
    wedged = [node for node, takes in takes_jobs.items() if not takes]
    return [
        Verdict(f"kills that hit: all {planned}", str(len(kills)), len(kills) == planned),
        Verdict(f"under kills, wrong answers to {len(answers)}: none", str(wrong), not wrong),
        Verdict("under kills, answers with status 500: none", str(faults), not faults),
        Verdict(f"requests with no answer in {HANG_SECONDS} s: none", str(hung), not hung),
        Verdict(
            f"from a kill to a fresh compile: at most {RECOVERY_SECONDS} s",
            _seconds(slowest),
            slowest <= RECOVERY_SECONDS,
        ),
        Verdict("nodes with a wedged worker: none", ", ".join(wedged) or "0", not wedged),
    ]


def print_tables(answers: Sequence[Answer], kills: Sequence[Kill], note: str) -> None:
    rows = []
    for kind in sorted({kill.kind for kill in kills}):
        times = [recovery(kill, answers) for kill in kills if kill.kind == kind]
        rows.append((kind, str(len(times)), _seconds(median(times)), _seconds(max(times))))
    print_table("Kills", ("killed", "times", "serves again, median", "worst"), rows, note)

    waits: dict[tuple[str, str], list[float]] = {}
    for answer in answers:
        key = str(answer.status or "none"), answer.outcome
        waits.setdefault(key, []).append(answer.ended - answer.sent)
    counts = [(*key, str(len(each)), _seconds(max(each))) for key, each in sorted(waits.items())]
    print_table("Answers under kills", ("status", "outcome", "requests", "slowest"), counts)


def _seconds(seconds: float) -> str:
    return "never" if math.isinf(seconds) else f"{seconds:.1f} s"
