"""One trial: both modules run from one function on one seed's inputs, in several thread orders."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import dataclass

from warpopt.analysis.addresses import step
from warpopt.errors import clip
from warpopt.ir import Block, DataLayout, Load, Module, Value
from warpopt.simulator.addresses import Spaces
from warpopt.simulator.builtins.openmp.environment import environment_of
from warpopt.simulator.image import FILLS, Image, Symbols
from warpopt.simulator.inputs import LONE_SEEDS, Inputs
from warpopt.simulator.launch import Budget, Launch
from warpopt.simulator.snapshots import Place
from warpopt.simulator.stops import FaultError, StopError
from warpopt.simulator.threads import Order
from warpopt.simulator.translate import Translator
from warpopt.targets import Target
from warpopt.verification.leftovers import find_leftovers
from warpopt.verification.offloading import offload_shapes
from warpopt.verification.outcomes import Outcome, differences, observe
from warpopt.verification.setups import Setup

RUN_STEPS = 150_000
"""The most for one launch of the input."""
_LONE_STEPS = 8_000
_LONG = 8  # How many times as much a long trial gets.
_SLACK = 8  # How many times as long the output may run.


@dataclass(frozen=True)
class Agreement:
    visited: set[Block]  # Of both modules.


@dataclass(frozen=True)
class Difference:
    message: str
    address: str | None = None


@dataclass(frozen=True)
class Doubt:
    stop: StopError


class Pair:
    """The module before a step and after it, loaded so that their globals lie alike."""

    def __init__(self, before: Module, after: Module, target: Target) -> None:
        self.before, self.after, self.target = before, after, target
        self.steps_taken = 0
        self.unseen: Collection[str] = {
            variable.reference
            for module, other in ((before, after), (after, before))
            for variable in module.variables
            if variable.is_local and variable.name not in other.globals
        }
        self._private = {
            variable.reference: variable for variable in after.variables if variable.is_local
        }
        self._symbols = Symbols()
        self._translators: dict[tuple[Module, int], Translator] = {}
        self.leftovers = find_leftovers(Translator(Image(before, target, self._symbols)))

    def is_never_read(self, place: Place) -> bool:
        """Whether it is in a private variable of the result, and no load names it.

        A read through a pointer would show in the launch that makes it, though not in a later one.
        """
        variable = self._private.get(place.holder)
        if variable is None or "externally_initialized" in variable.qualifiers:
            return False
        return not _is_loaded(variable, place.offset, self.after.layout)

    def translator(self, module: Module, fill: int) -> Translator:
        if (module, fill) not in self._translators:
            image = Image(module, self.target, self._symbols, fill)
            for name in self.leftovers.values():  # They are in reach, though no code names them.
                if variable := module.globals.get(name):
                    image.address_of(variable)
            self._translators[module, fill] = Translator(image)
        return self._translators[module, fill]


def _is_loaded(pointer: Value, offset: int | None, layout: DataLayout) -> bool:
    """Whether a load reaches an offset from a pointer by address arithmetic alone."""
    for user in pointer.users:
        if isinstance(user, Load) and (
            offset is None or 0 <= offset < layout.store_size(user.type)
        ):
            return True
        if link := step(user, layout):
            inner = None if offset is None or link.scales else offset - link.constant
            if _is_loaded(user, inner, layout):
                return True
    return False


class Trial:
    def __init__(
        self, pair: Pair, entry: str, setup: Setup, seed: int, is_long: bool = False
    ) -> None:
        """A long trial has more steps for a launch, and runs in one order only."""
        self._pair = pair
        self._steps = RUN_STEPS * (_LONG if is_long else 1)
        if seed in LONE_SEEDS:
            self._steps = _LONE_STEPS
        self._entry = entry
        old, new = (
            environment_of(pair.translator(module, FILLS[0]).image, entry)
            for module in (pair.before, pair.after)
        )
        shape = setup.shape(seed)
        shapes = offload_shapes(pair.before, old, new, pair.target, seed) if old else (shape, shape)
        self._shapes = dict(zip((pair.before, pair.after), shapes, strict=True))
        self._changes_mode = bool(old and old.is_spmd != (new is None or new.is_spmd))
        self._may_repeat_calls = setup.may_repeat_calls
        spaces, leftovers = Spaces(pair.target), list(pair.leftovers)
        self._inputs = Inputs(seed, pair.before.layout, spaces, setup.may_alias, leftovers)
        self._stacks_overlap = seed % 2 == 1
        self._orders = [Order.SHUFFLED if seed % 3 == 1 else Order.FORWARD]
        if not is_long and any(math.prod(each.grid + each.block) > 1 for each in shapes):
            self._orders.append(Order.BACKWARD)

    def run(self) -> Agreement | Difference | Doubt:
        try:
            olds = [self._run(self._pair.before, order) for order in self._orders]
            race = olds[0].race or olds[-1].race
            if race and differences(olds[0], olds[-1], self._inputs):
                return Doubt(race)
            visited = set[Block]()
            for order, old in zip(self._orders, olds, strict=True):
                result = self._try_output(order, old)
                may_differ = self._changes_mode and (old.has_asked_mode or self._may_repeat_calls)
                if isinstance(result, Difference) and may_differ:
                    return Doubt(FaultError("a result that may depend on its execution mode"))
                if not isinstance(result, Agreement):
                    return result
                visited |= result.visited
        except StopError as stop:
            return Doubt(stop)
        return Agreement(visited)

    def _run(self, module: Module, order: Order, fill: int = FILLS[0]) -> Outcome:
        pair = self._pair
        is_input = module is pair.before
        budget = Budget(allowed := self._steps * (1 if is_input else _SLACK))
        translator, shape = pair.translator(module, fill), self._shapes[module]
        # The input's first runs keep stacks apart, to show that no thread uses another's.
        stacks_overlap = self._stacks_overlap and not (is_input and fill == FILLS[0])
        launch = Launch(translator, self._inputs, shape, budget, is_input, stacks_overlap)
        try:
            return observe(launch, self._entry, order, pair.unseen)
        finally:
            pair.steps_taken += allowed - budget.steps

    def _try_output(self, order: Order, old: Outcome) -> Agreement | Difference | Doubt:
        """Raises a StopError if the input turns out to be at fault."""
        try:
            new = self._run(self._pair.after, order)
        except FaultError as fault:
            self._reruns(order)
            return Difference(f"the result has {fault}")
        except StopError as stop:
            return Doubt(stop)
        if new.overflow and not old.overflow:
            return Difference(f"the result has {new.overflow}")

        found = differences(old, new, self._inputs)
        dropped = {place for place in found if place not in new.seen}
        found = {
            p: pair
            for p, pair in found.items()
            if not (p in dropped and self._pair.is_never_read(p))
        }
        if found:  # What changes with the fill is undefined, so any value will do.
            undefined = {p for o in self._reruns(order) for p in differences(old, o, self._inputs)}
            found = {place: pair for place, pair in found.items() if place not in undefined}
        if not found:
            return Agreement(old.visited | new.visited)
        if old.race and len(self._orders) == 1:  # No second order has shown it to be harmless.
            return Doubt(old.race)
        if old.synchronizations != new.synchronizations:  # Then the threads took other turns.
            if old.race:
                return Doubt(old.race)
            others = (self._run(self._pair.before, other) for other in Order)
            if found.keys() <= {p for o in others for p in differences(old, o, self._inputs)}:
                return Doubt(FaultError("a result that depends on the order of its threads"))
        place, (was, is_now) = next(iter(found.items()))
        address = f"{clip(place.holder)}, byte {place.offset}"
        return Difference(f"{place.moment}, {address} is {is_now} in place of {was}", address)

    def _reruns(self, order: Order) -> list[Outcome]:
        return [self._run(self._pair.before, order, fill) for fill in FILLS[1:]]
