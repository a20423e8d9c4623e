"""Tries each change, and pares one that helps down to the edits that its gain needs.

One compile tries a change for every kernel that no other kernel's change reaches. Each change is
tried once before any is pared. The number of compiles depends only on the module, never on time.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from warpopt.errors import BackendError, InternalError
from warpopt.job import Job
from warpopt.result import Advice, Result
from warpopt.trials.advice.changes import Change, Edit, Subject
from warpopt.trials.advice.editing import FAST_MATH
from warpopt.trials.advice.gains import gain, telling_figures
from warpopt.trials.advice.profiles import Profile
from warpopt.trials.advice.wording import as_advice
from warpopt.trials.trial import Compile, Trial

_MOST_TRIALS, _LEAST_TRIALS = 24, 2
_LINES = 250_000  # Of assembly, that all of a job's trials may generate.
_ENOUGH = 0.97  # The share of the whole change's gain that fewer edits must keep.
_ORDER = ("float", "inline", "restrict", "launch-bounds", "index32", "unroll", "align", "fast-math")


def advise(job: Job, compile_: Compile, run: Callable[[Job], Result]) -> Result:
    """`run` gives the other outputs, which are those of the job without advice."""
    plain = replace(job, emit=tuple(output for output in job.emit if output != "advice"))
    lean = replace(job, emit=(), verify=False, tune=False)
    is_shared = not job.tune and ("asm" in plain.emit or {"ir", "bitcode"}.isdisjoint(plain.emit))
    first = compile_(Trial(plain if is_shared else lean, edits=()))
    result, survey = first.result if is_shared else run(plain), first.survey
    assert survey is not None
    searches = [
        _Search(subject, change, survey.profiles.get(subject.symbol))
        for subject in survey.subjects
        for change in subject.changes
    ]
    budget = min(max(_LINES // max(survey.lines, 1), _LEAST_TRIALS), _MOST_TRIALS)
    for _ in range(budget):
        if not (chosen := _next_together(searches)):
            break
        profiles = _try(lean, chosen, compile_)
        for search in chosen:
            search.learn(profiles.get(search.subject.symbol))
    ranked = sorted(searches, key=lambda search: -search.gain)
    return replace(
        result,
        advice=[search.advice for search in ranked if search.advice],
        advice_left_out=sum(bool(search.pending) for search in searches),
    )


class _Search:
    """For the least part of one change that gives one kernel its gain."""

    def __init__(self, subject: Subject, change: Change, before: Profile | None) -> None:
        self.subject, self.before, self.kind = subject, before, change[0].kind
        self.pending = change  # What to try next. Empty when it is done.
        self.attempts = 0
        self.advice: Advice | None = None
        self.gain = 0.0  # Of the whole change.
        self._kept, self._doubted = change, list(change)

    def learn(self, after: Profile | None) -> None:
        """From the trial of `pending`, which gives None if it failed."""
        self.attempts += 1
        if self.before and after:
            gained = gain(self.kind, self.before.thread, after.thread)
            if gained and gained >= _ENOUGH * self.gain:
                figures = telling_figures(self.kind, self.before, after)
                self.advice = as_advice(self.subject, self.pending, *figures)
                self.gain, self._kept = self.gain or gained, self.pending
        self.pending = ()
        if self.advice and self._doubted:
            doubted = self._doubted.pop()
            self.pending = tuple(edit for edit in self._kept if edit != doubted)


def _next_together(searches: list[_Search]) -> list[_Search]:
    """As many as can share a compile, with each kernel feeling only its own change."""
    waiting = (search for search in searches if search.pending and search.before)
    chosen: list[_Search] = []
    edits: set[Edit] = set()
    for search in sorted(waiting, key=lambda each: (each.attempts, _ORDER.index(each.kind))):
        own = set(map(_essence, search.pending))
        fresh = own - edits
        if search.subject.feels(edits) <= own and not any(c.subject.feels(fresh) for c in chosen):
            chosen.append(search)
            edits |= fresh
    return chosen


def _essence(edit: Edit) -> Edit:
    return Edit(edit.kind, edit.function, edit.key)


def _try(job: Job, searches: list[_Search], compile_: Compile) -> dict[str, Profile]:
    edits = tuple(dict.fromkeys(_essence(edit) for each in searches for edit in each.pending))
    if any(edit.kind == "fast-math" for edit in edits):
        job = replace(job, fp=FAST_MATH)
    try:
        survey = compile_(Trial(job, edits=edits)).survey
    except (BackendError, InternalError):  # The job itself compiled, so only the change has lost.
        return {}
    return survey.profiles if survey else {}
