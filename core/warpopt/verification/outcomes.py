"""What one launch on invented inputs left behind, and where two of those differ."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from warpopt.ir import VOID, Block
from warpopt.simulator.arguments import invent_argument
from warpopt.simulator.inputs import Inputs, Source, Unread
from warpopt.simulator.launch import Launch
from warpopt.simulator.snapshots import Place, Seen, Snapshot
from warpopt.simulator.stops import FaultError
from warpopt.simulator.threads import Order

_END = "at the end"


@dataclass(frozen=True)
class Outcome:
    seen: dict[Place, Seen]
    sources: dict[str, Source]  # By holder: what its bytes are where they were not written.
    shown: set[Place]  # The holders that each call could reach.
    visited: set[Block]
    race: FaultError | None
    overflow: FaultError | None
    synchronizations: int
    has_asked_mode: bool


def observe(launch: Launch, entry: str, order: Order, unseen: Collection[str]) -> Outcome:
    """Run a launch. `unseen` names the variables whose content is no part of the result."""
    function, memory = launch.image.module.function(entry), launch.memory
    results = launch.run(function, lambda a, thread: invent_argument(a, launch, thread), order)
    threads = [thread for team in launch.teams for thread in team.threads]
    snapshot = Snapshot(memory, _END, threads[0], sees_stack=False)
    lasting = [each for each in memory.lasting if each.name not in unseen and not each.is_freed]
    for each in sorted(lasting, key=lambda each: each.name):
        snapshot.add_written(each)
    freed = sorted(each.name for each in memory.lasting if each.is_freed)
    snapshot.seen[Place(_END, "the list of freed inputs")] = ", ".join(freed) or "empty"
    counts = launch.events.counts
    for thread in threads:
        if counts[thread]:  # The other run may have fewer threads. The total shows a new caller.
            snapshot.seen[Place(_END, f"the count of calls by {thread}")] = str(counts[thread])
        if function.return_type != VOID:
            snapshot.add_value(f"the result of {thread}", results[thread], function.return_type)
    snapshot.seen[Place(_END, "the count of calls")] = str(counts.total())
    return Outcome(
        launch.events.log | snapshot.seen,
        {each.name: each.source for each in lasting if each.source},
        launch.events.shown,
        launch.visited,
        memory.race,
        launch.overflow,
        sum(thread.epoch.number for thread in threads),
        launch.has_asked_mode,
    )


def differences(old: Outcome, new: Outcome, inputs: Inputs) -> dict[Place, tuple[str, str]]:
    """Each place that differs, with words for what the two runs have there.

    What only the new run shows an unknown function is no difference: it was given a pointer into
    a larger object.
    """
    if old.seen == new.seen:
        return {}
    sources = new.sources | old.sources

    def words(outcome: Outcome, place: Place) -> str:
        seen = outcome.seen.get(place)
        if seen is None and place.holder in sources:
            seen = Unread(sources[place.holder], place.offset)
        if isinstance(seen, Unread):
            seen = inputs.byte(seen)
        return f"{seen:#04x}" if isinstance(seen, int) else seen or "nothing"

    def was_in_sight(place: Place) -> bool:
        is_shown = place.moment == _END or place._replace(offset=0) in old.shown
        return is_shown and place.holder in sources

    places = [*old.seen, *(p for p in new.seen if p not in old.seen and was_in_sight(p))]
    pairs = {
        place: (words(old, place), words(new, place))
        for place in places
        if old.seen.get(place) != new.seen.get(place)
    }
    return {place: pair for place, pair in pairs.items() if pair[0] != pair[1]}
