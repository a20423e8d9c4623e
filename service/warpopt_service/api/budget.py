"""The bytes that all bodies may take together, from their first byte until their answer.

A body is charged as it arrives, so a client that announces much and sends nothing takes no room.
When room runs out, younger uploads give way to older ones. So the oldest always finishes, however
many begin at once or try again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from starlette.exceptions import HTTPException

from warpopt_service.api import problems
from warpopt_service.api.sweeper import Sweeper


@dataclass(eq=False)
class Claim:
    give_way: Callable[[], None] | None = None  # Drops the body. Set only while it arrives.
    size: int = 0


class Budget:
    def __init__(self, mib: int) -> None:
        self.capacity = mib << 20
        self.used = 0
        self._claims: list[Claim] = []  # The oldest first.
        self._sweeper = Sweeper()

    @contextmanager
    def claim(self) -> Iterator[Claim]:
        self._claims.append(claim := Claim())
        try:
            yield claim
        finally:
            self._claims.remove(claim)
            self._release(claim)

    def check_room(self, size: int) -> None:
        if self.used + size > self.capacity:
            raise no_room()

    def grow(self, claim: Claim, size: int) -> None:
        """Raise the claim to `size`, or refuse it with 429."""
        more = max(min(size, self.capacity) - claim.size, 0)
        if self.used + more > self.capacity:
            younger = self._claims[self._claims.index(claim) + 1 :]
            self.check_room(more - sum(other.size for other in younger if other.give_way))
            for other in reversed(younger):
                if other.give_way and other.size and self.used + more > self.capacity:
                    other.give_way()
                    self._release(other)
        claim.size += more
        self.used += more

    def _release(self, claim: Claim) -> None:
        self._sweeper.note_dropped(claim.size)
        self.used -= claim.size
        claim.size = 0


def no_room() -> HTTPException:
    detail = "Other requests fill the memory for bodies, which --max-queue-mib sets."
    return HTTPException(429, detail, problems.RETRY)
