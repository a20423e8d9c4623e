"""Calls of functions that the module does not define.

Each is logged, with its arguments and the memory that they reach. Then it has the effects that the
seed gives it: it returns something, and may write all that it has been given and has been allowed
to keep. The nth call of a thread has the same effects in every run.
"""

from __future__ import annotations

import re
from collections import Counter

from warpopt.ir import VOID, Attributes, Function, PointerType
from warpopt.simulator.builtins import Invocation
from warpopt.simulator.encoding import Datum
from warpopt.simulator.memory import Memory
from warpopt.simulator.objects import Object, unread
from warpopt.simulator.snapshots import Place, Seen, Snapshot
from warpopt.simulator.stops import UnmodelledError
from warpopt.simulator.threads import Thread

# What must not be made up. Users name their own functions `omp_...` too, so those go by name.
_RUNTIME = re.compile(
    r"""(llvm\.|__kmpc_|__ockl_|__ocml_|__nv_|cuda[A-Z]).*
    | omp_set_(dynamic|nested|num_threads|max_active_levels|schedule|default_device)
    | omp_get_(schedule|max_task_priority|num_procs|wtick|wtime)
    | omp_get_(place_num_procs|place_proc_ids|partition_num_places|partition_place_nums)
    | omp_get_(default_device|initial_device|num_devices|device_num)
    | omp_(init|destroy|set|unset|test)(_nest)?_lock
    | omp_(in_final|alloc|free)""",
    re.VERBOSE,
)
_WRITTEN_BYTES = 256  # From a pointer on, within its object.
_WRITTEN_BUFFER_BYTES = 8


class Events:
    def __init__(self, memory: Memory) -> None:
        self.log: dict[Place, Seen] = {}
        self.shown: set[Place] = set()
        self.counts = Counter[Thread]()
        self._memory = memory
        self._kept: dict[Thread, list[tuple[Object, int]]] = {}

    def call(self, invocation: Invocation, callee: Function) -> Datum:
        if _RUNTIME.fullmatch(callee.symbol):
            raise UnmodelledError(f"the runtime function or intrinsic {callee.reference}")
        call, thread, memory = invocation.call, invocation.thread.role, self._memory
        effects = [call.attributes, callee.attributes]
        is_pure = any(each.get("memory") == "none" for each in effects)
        self.counts[thread] += not is_pure  # A pure call may be moved, merged or dropped.
        name = f"call {self.counts[thread]}"
        moment = f"in {name} by {thread}"

        seen: dict[Place, Seen] = {Place(moment, "the callee"): callee.reference}
        targets = list(self._kept.get(thread, ())) if _may_write(effects, "other") else []
        for position, argument in enumerate(call.arguments):
            snapshot = Snapshot(memory, moment, invocation.thread, sees_stack=not is_pure)
            value = invocation.arguments[position]
            snapshot.add_value(f"argument {position + 1}", value, argument.type)
            seen |= snapshot.seen
            self.shown |= set() if is_pure else snapshot.shown
            only_reads = callee.symbol == "vprintf"  # CUDA's has no `%n`, and keeps no address.
            if isinstance(argument.type, PointerType) and snapshot.reached and not only_reads:
                stated = [call.argument_attributes[position]]
                stated += (a.attributes for a in callee.arguments[position : position + 1])
                targets += self._given(
                    next(iter(snapshot.reached.items())), stated, effects, thread
                )

        if is_pure:
            given = (each for at, each in seen.items() if at.holder.startswith("argument"))
            name = repr([callee.name, *given])
        else:
            self.log |= seen
            self._write(targets, name, moment)
        if call.type == VOID:
            return None
        return memory.invent(memory.inputs.source(f"the result of {name}"), call)

    def _given(
        self,
        target: tuple[Object, int],
        stated: list[Attributes],
        effects: list[Attributes],
        thread: Thread,
    ) -> list[tuple[Object, int]]:
        """What the callee may write through one argument."""
        if any(name in each for each in stated for name in ("readonly", "readnone", "byval")):
            return []
        if all(each.get("captures") != "none" for each in stated):
            kept = self._kept.setdefault(thread, [])
            kept[:] = [*(other for other in kept[-7:] if other != target), target]
        return [target] if _may_write(effects, "argmem") else []

    def _write(self, targets: list[tuple[Object, int]], name: str, moment: str) -> None:
        inputs = self._memory.inputs
        for number, (found, start) in enumerate(targets):
            if found.is_read_only or found.is_freed or found.is_dormant:
                continue
            self.log[Place(moment, f"pointer {number + 1} that it may write through")] = "writable"
            if inputs.random(name, number).random() < 0.5:
                size = _WRITTEN_BUFFER_BYTES if found.buffer else _WRITTEN_BYTES
                span = range(start, min(start + size, found.extent.stop))
                source = inputs.source(f"effect {number + 1} of {name}")
                self._memory.overwrite(found, span, unread(source, range(len(span))), None)


def _may_write(effects: list[Attributes], location: str) -> bool:
    return all("write" in each.memory_access(location) for each in effects)
