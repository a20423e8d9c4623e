"""What the runtime knows about one team."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from warpopt.simulator.builtins.openmp.environment import Environment
from warpopt.simulator.builtins.table import Invocation
from warpopt.simulator.stops import UnmodelledError
from warpopt.simulator.threads import Thread


@dataclass(frozen=True)
class RunningRegion:
    """An outermost parallel region that was not serialized."""

    threads: list[Thread]
    is_active: bool
    waited_for: list[Thread]  # By a barrier in it.
    work: int = 0  # What the workers of a generic kernel are told to run.
    variables: int = 0  # The address of their copy of its arguments.


@dataclass
class TeamState:
    environment: Environment
    threads: list[Thread]
    warp_size: int
    region: RunningRegion | None = None
    serialized: Counter[Thread] = field(default_factory=Counter)  # The depth of such regions.
    has_serialized: bool = False  # The runtime never clears this.

    @property
    def main(self) -> Thread:
        last = len(self.threads) - 1
        return self.threads[0 if self.environment.is_spmd else last - last % self.warp_size]

    @property
    def capacity(self) -> int:
        """The most threads that a region can have."""
        return len(self.threads) - (0 if self.environment.is_spmd else self.warp_size)

    @property
    def is_active(self) -> bool:
        return self.region is not None and self.region.is_active

    def level(self, thread: Thread) -> int:
        return (self.region is not None) + self.serialized[thread]

    def peers(self, thread: Thread) -> list[Thread]:
        """The threads of the innermost region that a thread is in."""
        return self.region.threads if self.region and not self.serialized[thread] else [thread]

    def number(self, thread: Thread) -> int:
        return thread.number if self.is_active and not self.serialized[thread] else 0


def team_state(it: Invocation) -> TeamState:
    state: TeamState | None = it.frame.launch.state.get((TeamState, it.thread.team))
    if state is None:
        raise UnmodelledError("the OpenMP runtime's state outside a kernel")
    return state


def warp_size(it: Invocation) -> int:
    return it.frame.memory.image.target.warp_size
