"""Chooses, for each kernel, among a few ways to compile it.

The module is compiled as asked, and then once with each candidate if any kernel has something to
gain. Where the kernels' choices differ, it is compiled once more, with each kernel's own. If a
kernel then spills or has lost occupancy, a last compile tries whether codegen's code motion is why.
"""

from __future__ import annotations

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from math import isclose

from warpopt.errors import BackendError
from warpopt.job import Job
from warpopt.pipeline.variants import Variant
from warpopt.remarks import RemarkId
from warpopt.result import PassReport, Remark, Result
from warpopt.trials.candidates import DEFAULT, STOCK, candidates
from warpopt.trials.costs import Cost
from warpopt.trials.trial import Compile, Outcome, Trial

TUNE = "tune"
_TIE = 0.05  # Counts that are closer than this say nothing: the assembler has yet to optimize.


def tune(job: Job, compile_: Compile) -> Result:
    tuner = _Tuner(replace(job, tune=False), compile_)
    start = time.perf_counter()
    choices, outcome = tuner.choose()
    report = PassReport(
        name=TUNE,
        changed=any(variant != DEFAULT for variant in choices.values()) or bool(tuner.relieved),
        ms=round(1e3 * (time.perf_counter() - start), 3),
    )
    remarks = tuner.remarks(choices) if "remarks" in job.emit else []
    result = outcome.result
    return replace(result, passes=[*result.passes, report], remarks=[*result.remarks, *remarks])


def is_better(one: Cost, other: Cost) -> bool:
    if not isclose(one.local_accesses, other.local_accesses, rel_tol=_TIE):
        return one.local_accesses < other.local_accesses
    if one.occupancy != other.occupancy:
        return one.occupancy > other.occupancy
    if one.stack_bytes != other.stack_bytes:
        return one.stack_bytes < other.stack_bytes
    if not isclose(one.generic_accesses, other.generic_accesses, rel_tol=_TIE):
        return one.generic_accesses < other.generic_accesses
    return _has_fewer_instructions(one, other)


def is_behind(cost: Cost, stock: Cost) -> bool:
    """Whether it has more stack or spills, or gives up occupancy for nothing."""
    if cost.stack_bytes > stock.stack_bytes or cost.spill_bytes > stock.spill_bytes:
        return True
    has_gained = cost.stack_bytes < stock.stack_bytes or _has_fewer_instructions(cost, stock)
    return cost.occupancy < stock.occupancy and not has_gained


def _needs_more_registers(one: Cost, other: Cost) -> bool:
    return one.spill_bytes > other.spill_bytes or one.occupancy < other.occupancy


def _has_fewer_instructions(one: Cost, other: Cost) -> bool:
    return one.instructions < (1 - _TIE) * other.instructions


class _Tuner:
    def __init__(self, job: Job, compile_: Compile) -> None:
        self._job, self._compile = job, compile_
        unseen = ("diffs", "llvm_remarks")  # Of a trial that loses.
        self._lean_job = replace(
            job, verify=False, emit=tuple(e for e in job.emit if e not in unseen)
        )
        first = compile_(Trial(job, is_measured=True))
        self._outcomes = {DEFAULT: first}
        self._kernels = list(first.costs)
        self.relieved: dict[str, Cost] = {}  # The kernels that gain by `keeps_placement`.
        self._tried = [
            k for k, cost in first.costs.items() if cost.stack_bytes or cost.occupancy < 1
        ]

    def choose(self) -> tuple[dict[str, Variant], Outcome]:
        """Each kernel's variant, and the module that was compiled with them."""
        self._run_trials()
        choices, trial, outcome = self._choose_variants()
        return choices, self._with_less_pressure(trial, outcome)

    def _choose_variants(self) -> tuple[dict[str, Variant], Trial, Outcome]:
        choices = dict.fromkeys(self._kernels, DEFAULT) | {k: self._best(k) for k in self._tried}
        if len(set(choices.values())) > 1:
            changed = {kernel: choice for kernel, choice in choices.items() if choice != DEFAULT}
            trial = Trial(self._job, changed, is_measured=True)
            with suppress(BackendError):
                if self._is_acceptable(mixed := self._compile(trial)):
                    return choices, trial, mixed
        whole = self._best_for_all(choices)
        trial = Trial(whole.applied_to(self._job), is_measured=True)
        is_at_hand = whole == DEFAULT or self._lean_job == self._job
        outcome = self._outcomes[whole] if is_at_hand else self._compile(trial)
        return dict.fromkeys(self._kernels, whole), trial, outcome

    def _with_less_pressure(self, trial: Trial, outcome: Outcome) -> Outcome:
        """LLVM has this switch only for a whole module, so no kernel may lose by it."""
        before = outcome.costs
        if not any(_needs_more_registers(cost, self._ideal(k)) for k, cost in before.items()):
            return outcome
        with suppress(BackendError):
            other = self._compile(replace(trial, keeps_placement=True))
            pairs = [(cost, other.costs[kernel]) for kernel, cost in before.items()]
            has_loser = any(is_better(old, new) or is_behind(new, old) for old, new in pairs)
            if not has_loser and self._is_acceptable(other):
                after = other.costs.items()
                self.relieved = {
                    k: new for k, new in after if _needs_more_registers(before[k], new)
                }
        return other if self.relieved else outcome

    def _ideal(self, kernel: str) -> Cost:
        return replace(self._stock_cost(kernel), spill_bytes=0)

    def _run_trials(self) -> None:
        first = self._outcomes[DEFAULT]
        has_stack = any(cost.stack_bytes for cost in first.costs.values())
        for variant in candidates(self._job, first.result.passes, has_stack) if self._tried else ():
            with suppress(BackendError):  # A candidate that LLVM or ptxas cannot take has lost.
                trial = Trial(variant.applied_to(self._lean_job), is_measured=True)
                self._outcomes[variant] = self._compile(trial)

    def _costs(self, kernel: str) -> dict[Variant, Cost]:
        return {v: each.costs[kernel] for v, each in self._outcomes.items() if kernel in each.costs}

    def _stock_cost(self, kernel: str) -> Cost:
        """Stock has no trial if it would give the default's code."""
        costs = self._costs(kernel)
        return costs.get(STOCK, costs[DEFAULT])

    def _best(self, kernel: str) -> Variant:
        costs, stock = self._costs(kernel), self._stock_cost(kernel)
        best, *others = (variant for variant in costs if not is_behind(costs[variant], stock))
        for variant in others:
            if is_better(costs[variant], costs[best]):
                best = variant
        return best

    def _is_acceptable(self, outcome: Outcome) -> bool:
        kernels = filter(outcome.costs.__contains__, self._kernels)
        return not any(is_behind(outcome.costs[k], self._stock_cost(k)) for k in kernels)

    def _best_for_all(self, choices: Mapping[str, Variant]) -> Variant:
        """Kernels sway each other, through inlining. If a mix does harm, all get one variant."""
        votes = list(choices.values())
        acceptable = (v for v, outcome in self._outcomes.items() if self._is_acceptable(outcome))
        return max(acceptable, key=votes.count)

    def remarks(self, choices: Mapping[str, Variant]) -> list[Remark]:
        return [self._remark(k, choices[k]) for k in self._tried if len(self._outcomes) > 1]

    def _remark(self, kernel: str, choice: Variant) -> Remark:
        costs = self._costs(kernel)
        losers = "; ".join(f"`{v.name}`: {cost}" for v, cost in costs.items() if v != choice)
        message = f"Chose `{choice.name}`: {costs[choice]}. The others had {losers}."
        if relieved := self.relieved.get(kernel):
            message += f" Without codegen's code motion it needs fewer registers: {relieved}."
        return Remark(
            kind="analysis" if choice == DEFAULT and not relieved else "passed",
            id=RemarkId.TUNED.value,
            pass_name=TUNE,
            function=kernel,
            message=message,
        )
