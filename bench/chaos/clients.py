"""Paced traffic, and a record of each answer."""

from __future__ import annotations

import itertools
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPException

from bench.chaos.verdicts import Answer, Outcome, classify
from bench.service import Service
from bench.traffic import Exchange

RATE = 8  # Requests a second.
_MOST_AT_ONCE = 200  # Enough for the 20 s that a job may take if it is lost twice.


class Clients:
    def __init__(self, service: Service, exchanges: Sequence[Exchange]) -> None:
        self._service, self._exchanges = service, exchanges
        self._numbers = itertools.count(len(exchanges))
        self._threads = ThreadPoolExecutor(_MOST_AT_ONCE)
        self._room = threading.Semaphore(_MOST_AT_ONCE)
        self._asked: list[Future[Answer]] = []

    @contextmanager
    def sending(self) -> Iterator[None]:
        done = threading.Event()

        def pace() -> None:
            for exchange in self._exchanges:
                if done.wait(1 / RATE):
                    return
                self._send(exchange)

        pacer = threading.Thread(target=pace)
        pacer.start()
        try:
            yield
        finally:
            done.set()
            pacer.join()
            self._threads.shutdown(wait=False)

    def send_fresh(self) -> None:
        """One more compile. The mix's first exchange still has the name that `named` replaces."""
        self._send(self._exchanges[0].named(next(self._numbers)))

    def answers(self) -> list[Answer]:
        """Waits for those that are still out."""
        return [asked.result() for asked in self._asked]

    def _send(self, exchange: Exchange) -> None:
        if self._room.acquire(blocking=False):
            self._asked.append(self._threads.submit(self._ask, exchange))

    def _ask(self, exchange: Exchange) -> Answer:
        sent, status = time.monotonic(), None
        try:
            status, reply = self._service.post(exchange.body)
            outcome = classify(exchange, status, reply)
        except TimeoutError:
            outcome = Outcome.HUNG
        except (OSError, HTTPException):  # The API is never killed, so it has no excuse.
            outcome = Outcome.WRONG
        finally:
            self._room.release()
        return Answer(exchange.kind, sent, time.monotonic(), status, outcome)
