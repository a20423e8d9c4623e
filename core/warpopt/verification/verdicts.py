"""Chooses the trials for a step, and weighs what they show."""

from __future__ import annotations

from enum import IntEnum, auto
from itertools import chain

from warpopt.errors import clip
from warpopt.ir import Block, UnsizedTypeError, parse_module
from warpopt.ir.names import readable
from warpopt.result import Verdict, Verification
from warpopt.simulator.inputs import LARGE_SEEDS, LONE_SEEDS
from warpopt.simulator.stops import BudgetError, UnmodelledError
from warpopt.targets import Target
from warpopt.verification.approximations import is_approximated
from warpopt.verification.changes import find_changes, find_entries
from warpopt.verification.setups import Setup
from warpopt.verification.trials import RUN_STEPS, Agreement, Difference, Doubt, Pair, Trial

SEEDS = 24
# Enough from one function, if all the changed code that it leads to has run. A small one gets more.
_ENOUGH_AGREEMENTS, _ENOUGH_STEPS = 4, 10_000
_STEPS = 400_000  # Shared among the functions. One that has shown nothing may take twice its share.
_MOST_STEPS = 8_000_000


def verify(
    before: str, after: str, target: Target, is_local: bool = False
) -> tuple[Verdict, Verification]:
    """Both texts must be as LLVM or the IR model prints them.

    A local step keeps what each function does for any caller. Its launches start in the changed
    functions themselves, and further up only for code that has not run by then.
    """
    return _Verifier(Pair(parse_module(before), parse_module(after), target), is_local).run()


class _Verifier:
    def __init__(self, pair: Pair, is_local: bool) -> None:
        self.pair, self.is_local = pair, is_local
        self.changes = find_changes(pair.before, pair.after)
        self.entries = find_entries(pair.before, pair.after, self.changes)
        if is_local:
            changed = (name for names in self.entries.values() for name in names)
            own = {name: [name] for name in changed if name in pair.before.globals}
            self.entries = own | self.entries
        self.visited: set[Block] = set()
        self.agreements = 0
        self.doubts: dict[str, Doubt] = {}  # By entry.
        self.has_long_trial = True  # One, for code that only too long a launch reaches.

    def run(self) -> tuple[Verdict, Verification]:
        inexact = ""  # A difference that an approximation may have made.
        for position, entry in enumerate(self.entries):
            if self.is_local and entry not in self.changes and self._has_entered_all(entry):
                continue
            steps_left = max(_STEPS - self.pair.steps_taken, _STEPS // 4)
            share = steps_left // (len(self.entries) - position)
            if self.pair.steps_taken > _MOST_STEPS:
                self.doubts[entry] = Doubt(BudgetError("the step budget ran out"))
            elif found := self._search(entry, share):
                seed, difference = found
                message = f"From {_spelt(entry)} with seed {seed}, {difference.message}."
                if not self._leads_to_approximation(entry):
                    report = self._report(message, readable(entry), seed, difference.address)
                    return "different", report
                inexact = inexact or message
        if inexact:
            reason = "The step approximates a function, as fast math allows."
            return "inconclusive", self._report(f"{inexact} {reason}")

        reachable = dict.fromkeys(chain.from_iterable(self.entries.values()))
        if not reachable:
            return "inconclusive", self._report("No kernel or exported function leads to a change.")
        if idle := [name for name in reachable if not self._executed(name)]:
            return "inconclusive", self._report(self._why_idle(idle))
        return "equal", self._report(f"The results were equal on {self.agreements} sets of inputs.")

    def _search(self, entry: str, share: int) -> tuple[int, Difference] | None:
        """The first seed on which launches from an entry differ, with the difference."""
        setup, start = Setup(self.pair.before.function(entry)), self.pair.steps_taken
        agreements = 0
        too_long: list[int] = []
        for seed in range(SEEDS):
            match self._trial(entry, setup, seed):
                case Difference() as difference:
                    return seed, difference
                case Agreement():
                    agreements += 1
                case Doubt(stop=BudgetError()):
                    too_long.append(seed)
            spent = self.pair.steps_taken - start
            if too_long and not agreements:  # One seed may make a loop endless, so try another.
                spent -= RUN_STEPS
            if self._is_enough(entry, agreements, spent, share):
                break
        tried = seed + 1
        if agreements > tried / 2:
            self._forget_fault(entry)
        if tried < SEEDS and (found := self._reach(entry, setup, LONE_SEEDS, RUN_STEPS)):
            return found
        left = 2 * share - spent
        if agreements and not too_long and (found := self._reach(entry, setup, LARGE_SEEDS, left)):
            return found
        if too_long and self.has_long_trial and not self._has_entered_all(entry):
            self.has_long_trial = False
            result = self._trial(entry, setup, too_long[0], is_long=True)
            if isinstance(result, Difference):
                return too_long[0], result
        return None

    def _reach(
        self, entry: str, setup: Setup, seeds: range, steps: int
    ) -> tuple[int, Difference] | None:
        """Try more seeds, until changed code has run in each function that an entry leads to."""
        end = self.pair.steps_taken + steps
        for seed in seeds:
            if self._has_entered_all(entry) or self.pair.steps_taken > end:
                break
            if isinstance(result := self._trial(entry, setup, seed), Difference):
                return seed, result
        return None

    def _leads_to_approximation(self, entry: str) -> bool:
        before, after = self.pair.before, self.pair.after
        return any(is_approximated(name, before, after) for name in self.entries[entry])

    def _is_enough(self, entry: str, agreements: int, spent: int, share: int) -> bool:
        allowed = share if self._has_entered_all(entry) else 2 * share
        if spent > allowed:
            return True
        if agreements < _ENOUGH_AGREEMENTS or spent < _ENOUGH_STEPS:
            return False
        return all(self._executed(name) == len(self.changes[name]) for name in self.entries[entry])

    def _has_entered_all(self, entry: str) -> bool:
        """Whether some changed code has run in each function that an entry leads to."""
        return all(self._executed(name) for name in self.entries[entry])

    def _forget_fault(self, entry: str) -> None:
        """If most seeds ran, a fault on the others is not what kept code from running."""
        if entry in self.doubts and _weight(self.doubts[entry]) is _Weight.FAULT:
            del self.doubts[entry]

    def _trial(
        self, entry: str, setup: Setup, seed: int, is_long: bool = False
    ) -> Agreement | Difference | Doubt:
        try:
            result = Trial(self.pair, entry, setup, seed, is_long).run()
        except UnsizedTypeError as error:
            result = Doubt(UnmodelledError(str(error)))
        if isinstance(result, Agreement):
            self.agreements += 1
            self.visited |= result.visited
        elif isinstance(result, Doubt):
            self.doubts[entry] = max(self.doubts.get(entry, result), result, key=_weight)
        return result

    def _executed(self, function: str) -> int:
        return sum(instruction.block in self.visited for instruction in self.changes[function])

    def _why_idle(self, idle: list[str]) -> str:
        more = f" or in {len(idle) - 1} more functions" if idle[1:] else ""
        message = f"No changed code in {_spelt(idle[0])}{more} ran to a result"
        doubts = [doubt for entry, doubt in self.doubts.items() if idle[0] in self.entries[entry]]
        if not doubts:
            return f"{message}: no input led to it."
        doubt = max(doubts, key=_weight)
        if isinstance(doubt.stop, UnmodelledError):
            return f"{message}: the simulator does not model {doubt.stop}."
        if isinstance(doubt.stop, BudgetError):
            return f"{message}: {doubt.stop}."
        return f"{message}: the input itself has {doubt.stop}."

    def _report(
        self,
        message: str,
        kernel: str | None = None,
        seed: int | None = None,
        address: str | None = None,
    ) -> Verification:
        return Verification(
            message=message,
            changed_instructions=sum(map(len, self.changes.values())),
            executed_instructions=sum(map(self._executed, self.changes)),
            kernel=kernel,
            seed=seed,
            address=address,
        )


class _Weight(IntEnum):
    """How much a doubt tells. A fault may be the doing of one seed's inputs, so it tells least."""

    FAULT = auto()
    RACE = auto()
    BUDGET = auto()
    UNMODELLED = auto()


def _weight(doubt: Doubt) -> _Weight:
    if isinstance(doubt.stop, UnmodelledError):
        return _Weight.UNMODELLED
    if isinstance(doubt.stop, BudgetError):
        return _Weight.BUDGET
    return _Weight.RACE if doubt.stop.reason.startswith("a race") else _Weight.FAULT


def _spelt(name: str) -> str:
    return clip(f"@{name}", 120)
