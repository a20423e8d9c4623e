"""What a built-in function is given, and how one is listed."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from warpopt.ir import Call, space_of
from warpopt.simulator.encoding import Datum
from warpopt.simulator.frames import Frame
from warpopt.simulator.memory import Claims
from warpopt.simulator.threads import Meeting, Quorum, Thread


@dataclass(frozen=True)
class Invocation:
    call: Call
    name: str
    arguments: list[Datum]
    frame: Frame  # The caller's.

    @property
    def thread(self) -> Thread:
        return self.frame.thread

    @property
    def undefined(self) -> Datum:
        return self.frame.memory.image.encoding.undefined(self.call.type)

    def access(self, position: int) -> Claims:
        """For an access through the pointer that is this argument."""
        space = space_of(self.call.operands[position])
        self.frame.memory.image.spaces.home(space)
        align = self.call.argument_attributes[position].number("align") or 1
        return Claims(self.call, space, align)

    def generic(self, position: int) -> int:
        """The generic address that an argument holds."""
        space = space_of(self.call.operands[position])
        return self.frame.memory.image.spaces.to_generic(self.arguments[position], space)

    def meeting(
        self, key: Hashable, members: Sequence[Thread], quorum: Quorum, offer: Datum = None
    ) -> Meeting:
        return Meeting(key, members, quorum, self.call, offer)

    def active_lanes(self, warp_size: int, offer: Datum = None) -> Meeting:
        """Of the lanes that come to this instruction, by way of the same calls."""
        warp = self.thread.warp(warp_size)
        key = warp[0], *self.thread.calls, self.call
        return self.meeting(key, warp, Quorum.WHOEVER_COMES, offer)

    def aligned_barrier(self, offer: Datum = None) -> Meeting:
        """One at which every thread of the team must come to this very instruction."""
        return self.meeting(self.call, self.thread.team.threads, Quorum.ALL, offer)


Builtin = Callable[[Invocation], Datum]
"""It returns the result or, if it must wait for other threads, is a generator that does."""


class Table:
    def __init__(self, prefix: str = "") -> None:
        self.entries: dict[str, Builtin] = {}
        self._prefix = prefix

    def __call__(self, pattern: str) -> Callable[[Builtin], Builtin]:
        """A decorator: the function stands for all whose names match, after the prefix."""
        return lambda builtin: self.entries.setdefault(f"{self._prefix}(?:{pattern})", builtin)
