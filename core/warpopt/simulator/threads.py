"""Threads, and the order in which they run.

A thread is a generator. It runs until it must meet others, or until it has done something that
another may be waiting for. So between two such points the order of threads decides everything,
and opposite orders show a race from both sides.
"""

from __future__ import annotations

import math
from collections.abc import Generator, Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count, product
from random import Random
from typing import Any, NamedTuple

from warpopt.ir import Instruction
from warpopt.simulator.convergence import progress
from warpopt.simulator.encoding import Datum
from warpopt.simulator.stops import FaultError

Triple = tuple[int, int, int]

_CLOCK = count()  # Only the order of its ticks matters.


@dataclass(frozen=True)
class Shape:
    grid: Triple = (1, 1, 1)
    block: Triple = (1, 1, 1)
    shared_bytes: int = 48 << 10  # For `extern __shared__` arrays.
    reduction_records: int = 1 << 31  # The most that an OpenMP teams reduction may use.

    def __str__(self) -> str:
        return f"{math.prod(self.grid)} blocks of {math.prod(self.block)} threads"


class Order(Enum):
    FORWARD = auto()
    BACKWARD = auto()
    SHUFFLED = auto()


class Team:
    """A thread block. (A `Block` is a basic block.)"""

    def __init__(self, number: int, position: Triple, shape: Shape) -> None:
        self.number = number
        self.position = position
        self.has_listened = False  # By an atomic or volatile access. A fence alone hears nothing.
        self.meetings = 0  # How many have been held.
        self.released = 0  # What came before this many, a thread has passed on to other teams.
        self.threads = [Thread(self, n, at) for n, at in enumerate(_positions(shape.block))]

    def __str__(self) -> str:
        return f"block {self.number}"


class Epoch(NamedTuple):
    """The stretch of one thread's work between two of its synchronizations."""

    thread: Thread
    number: int
    meetings: int = 0  # Of its team, when it began.

    def races_with(self, other: Thread) -> bool:
        """Whether nothing can have ordered this before what another thread does now.

        For an order, the owner must have released it, and the other have synchronized since.
        """
        owner = self.thread
        if owner is other:
            return False
        if owner.team is not other.team and not other.team.has_listened:
            return True
        is_passed_on = owner.team is other.team or self.meetings < owner.team.released
        released = owner.epoch.number if is_passed_on else owner.released
        if self.number >= released or not other.epoch_ends:
            return True
        return other.epoch_ends[-1] < owner.epoch_ends[self.number]


class Thread:
    def __init__(self, team: Team, number: int, position: Triple) -> None:
        self.team = team
        self.number = number  # Within the team.
        self.position = position
        self.role = self  # Who makes its calls: OpenMP's main thread is thread 0, wherever it is.
        self.epoch = Epoch(self, 0)
        self.epoch_ends: list[int] = []  # In ticks.
        self.released = 0  # The number of the first epoch that other teams cannot rely on.
        self.depth = 0  # Of calls.
        self.array_bytes = 0  # On its stack, in the frames below the kernel's.
        self.calls: list[Instruction] = []  # Those that it is in.
        self.meeting: Meeting | None = None  # What it is waiting for.
        self.has_ended = False

    def __str__(self) -> str:
        return f"thread {self.number} of {self.team}"

    def synchronize(self, beyond_team: bool, tick: int | None = None) -> None:
        self.epoch_ends.append(next(_CLOCK) if tick is None else tick)
        self.epoch = Epoch(self, self.epoch.number + 1, self.team.meetings)
        if beyond_team:
            self.released, self.team.released = self.epoch.number, self.team.meetings

    def communicate(self) -> None:
        """After an atomic or volatile access, by which any other thread may be told or heard."""
        self.team.has_listened = True
        self.synchronize(beyond_team=True)

    def warp(self, size: int) -> list[Thread]:
        first = self.number - self.number % size
        return self.team.threads[first : first + size]


class Quorum(Enum):
    ALL = auto()
    ALL_LEFT = auto()  # Threads that have ended are not waited for.
    WHOEVER_COMES = auto()  # Nor are those that wait elsewhere.


class Meeting(NamedTuple):
    """A barrier, shuffle or vote. Each thread that comes is sent the offers of all that came."""

    key: Hashable  # Threads of a team meet when they name the same key.
    members: Sequence[Thread]
    quorum: Quorum
    at: Instruction
    offer: Datum = None


Offers = dict[Thread, Datum]
Running = Generator[Meeting | None, Any, Datum]
"""A thread's work. It yields None to let the others run."""


def _positions(extent: Triple) -> list[Triple]:
    return [(x, y, z) for z, y, x in product(*map(range, reversed(extent)))]


def make_teams(shape: Shape) -> list[Team]:
    return [Team(number, at, shape) for number, at in enumerate(_positions(shape.grid))]


def schedule(work: dict[Thread, Running], order: Order) -> dict[Thread, Datum]:
    """Run all threads to their ends, and return what each returned."""
    threads, random = list(work)[:: -1 if order is Order.BACKWARD else 1], Random(0)
    results: dict[Thread, Datum] = {}
    mail: dict[Thread, Offers] = {}
    waiting: dict[Hashable, list[Thread]] = {}
    while threads := [thread for thread in threads if not thread.has_ended]:
        if order is Order.SHUFFLED:
            random.shuffle(threads)
        ready = [thread for thread in threads if thread.meeting is None]
        if not ready:
            raise _deadlock(threads[0])
        for thread in ready:
            try:
                thread.meeting = work[thread].send(mail.pop(thread, None))
            except StopIteration as end:
                results[thread], thread.has_ended = end.value, True
            if thread.meeting:
                waiting.setdefault((thread.team, thread.meeting.key), []).append(thread)
        complete = {key: present for key, present in waiting.items() if _is_complete(present)}
        firsts = [present[0] for present in complete.values()]
        for key in [key for key in complete if not _is_ahead(complete[key][0], firsts)]:
            present = sorted(waiting.pop(key), key=lambda thread: thread.number)
            present[0].team.meetings += 1
            offers = {thread: thread.meeting.offer for thread in present if thread.meeting}
            tick = next(_CLOCK)
            for thread in present:
                mail[thread], thread.meeting = offers, None
                thread.synchronize(beyond_team=False, tick=tick)
    return results


def _is_complete(present: list[Thread]) -> bool:
    meeting = present[0].meeting
    assert meeting
    if meeting.quorum is Quorum.WHOEVER_COMES:
        return all(member.meeting or member.has_ended for member in meeting.members)
    excused = sum(m.has_ended for m in meeting.members) if meeting.quorum is Quorum.ALL_LEFT else 0
    return len(present) + excused >= len(meeting.members)


def _is_ahead(thread: Thread, others: list[Thread]) -> bool:
    """Whether it waits for the active lanes, and some that can go on have yet to catch up."""
    meeting = thread.meeting
    assert meeting
    return meeting.quorum is Quorum.WHOEVER_COMES and any(
        progress([*other.calls, other.meeting.at]) < progress([*thread.calls, meeting.at])
        for other in others
        if other is not thread and other.meeting and other in meeting.members
    )


def _deadlock(thread: Thread) -> Exception:
    meeting = thread.meeting
    assert meeting
    absent = [m for m in meeting.members if not m.meeting or m.meeting.key != meeting.key]
    absent.sort(key=lambda member: member.has_ended and meeting.quorum is not Quorum.ALL)
    where = "has ended" if absent[0].has_ended else "waits elsewhere"
    return FaultError(f"a barrier that not all reach: {absent[0]} {where}").at(meeting.at, thread)
