"""Runs one target.

A target has `generate(random)`, which gives a text, and `check(text)`, which raises at a fault and
else says whether the text was accepted.
"""

import re
import time
import traceback
from dataclasses import dataclass, field
from math import inf
from random import Random

from tests.fuzz.parsers import driver, ir, pipeline, ptx

TARGETS = {"ir": ir, "pipeline": pipeline, "ptx": ptx, "driver": driver}


@dataclass
class Outcome:
    inputs: int = 0
    accepted: int = 0
    faults: dict = field(default_factory=dict)  # The first (text, traceback) of each kind.


def run(name, seed, inputs=inf, seconds=inf, on_fault=lambda text, trace: None):
    target, random, outcome = TARGETS[name], Random(seed), Outcome()
    deadline = time.monotonic() + seconds
    while outcome.inputs < inputs and time.monotonic() < deadline:
        text = target.generate(random)
        outcome.inputs += 1
        try:
            outcome.accepted += target.check(text)
        except Exception:
            trace = traceback.format_exc()
            if (kind := _kind(trace)) not in outcome.faults:
                outcome.faults[kind] = text, trace
                on_fault(text, trace)
    return outcome


def _kind(trace):
    """Where it was raised and, for a line that was printed wrongly, how that line starts."""
    return *re.findall(r'File ".*', trace)[-2:], *re.findall(r"^LLVM's: +(\W|\w+)", trace, re.M)
