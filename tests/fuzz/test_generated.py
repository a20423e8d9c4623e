"""A short, seeded campaign. `make fuzz` runs a long one."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.fuzz import campaign
from tests.fuzz.families import FAMILIES

_SEEDS_FOR_A_LONE_PASS = 100
# Where to look for a kernel on which a pass fires, if not among the plain ones.
_PASSES_BY_FAMILY = {
    "divisions": "rejoin-divisions divide-by-reciprocal",
    "exits": "nvptx-split-exits",
    "floats": "nvptx-approximate-math nvptx-contract-libdevice",
    "guarded_divisions": "reuse-guarded-divisions",
    "indices": "numba-array-facts nvptx-narrow-arithmetic nvptx-step-pointers prove-index-signs "
    "version-index-loops",
    "inline_asm": "nvptx-declare-asm-stores",
    "merges": "atomic-sub-to-add nvptx-name-atomic-spaces nvptx-unroll-for-width "
    "scalarize-chosen-locals split-mixed-accesses",
    "narrow": "nvptx-widen-integers",
    "neighbours": "fold-address-offsets",
    "openmp": "openmp-drop-debug-noalias openmp-opt",
    "optional": "nvptx-keep-nulls",
    "pinned": "copy-on-cold-paths inline-and-unroll pass-values share-constant-tables "
    "unroll-for-loads",
    "plain_asm": "nvptx-expose-asm",
    "printing": "nvptx-share-printf-buffers",
    "repeated_math": "merge-math-calls",
    "shared_tables": "nvptx-localize-shared-tables",
    "signs": "fuse-selects",
    "sunk": "nvptx-unsink-loads nvptx-unsink-stores",
    "video": "nvptx-expand-video-asm",
    "wide_accesses": "assume-reference-alignment drop-reference-assumptions "
    "nvptx-widen-struct-copies sink-loop-stores",
}
_LEAST_PIPELINES = {
    **dict.fromkeys(
        ("assume-reference-alignment", "drop-reference-assumptions"),
        "assume-reference-alignment,always-inline,drop-reference-assumptions",
    ),
    "inline-and-unroll": "sroa,inline-and-unroll,resimplify",
}


def _verdicts(case):
    outcome = campaign.run(case)
    assert outcome.complaint is None, outcome.report()
    return outcome.verdicts


def _fires_alone(name):
    family = next((f for f, names in _PASSES_BY_FAMILY.items() if name in names.split()), "plain")
    pipeline = _LEAST_PIPELINES.get(name, name)
    seeds = range(_SEEDS_FOR_A_LONE_PASS)
    cases = (replace(campaign.draw(seed, family), pipeline=pipeline) for seed in seeds)
    return any(_verdicts(case)[name, "equal"] for case in cases)


def test_every_pass_fires_on_generated_kernels_and_none_changes_a_result():
    total = Counter()
    for name, family in FAMILIES.items():
        seeds = range(family.share)
        verdicts = sum((_verdicts(campaign.draw(seed, name)) for seed in seeds), Counter())
        assert campaign.count(verdicts, "equal") > campaign.count(verdicts, "inconclusive"), name
        total += verdicts
    assert campaign.count(total, "inconclusive") <= campaign.count(total, "equal") // 10
    assert [name for name in campaign.idle_passes(total) if not _fires_alone(name)] == []


@pytest.mark.parametrize("family", FAMILIES)
def test_a_seed_decides_its_module(family):
    first, again, other = (campaign.draw(seed, family).unit().text() for seed in (1, 1, 2))
    assert first == again != other


def test_shrinking_keeps_what_a_failure_needs(monkeypatch):
    def fail_at_memmove(case):
        complaint = "culprit: a memmove" if "llvm.memmove" in case.unit().text() else None
        return campaign.Outcome(case, Counter(), complaint)

    monkeypatch.setattr(campaign, "run", fail_at_memmove)
    outcomes = (fail_at_memmove(campaign.draw(seed, "plain")) for seed in range(100))
    failure = next(outcome for outcome in outcomes if outcome.complaint)
    shrunk = campaign.shrink(failure).case.unit().text()
    assert "llvm.memmove" in shrunk
    assert len(shrunk) < len(failure.case.unit().text())
