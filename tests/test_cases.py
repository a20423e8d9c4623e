"""The end-to-end cases. tests/cases/README.md describes their rules."""

import re

import pytest

from tests import sass
from tests.support import assembly, case_files, source_case_files

RULE = re.compile(
    r"^(?:;|//) ((WANT|BAN)-(ASM|IR|REMARK|SASS|VERDICT)(?:\*(\d+))?: (.+))$", re.MULTILINE
)
LIMIT = re.compile(rf"^(?:;|//) (MAX: (\w+) ({'|'.join(sass.Figures._fields)}) (\d+))", re.M)

CASES = [*case_files(), *source_case_files()]
UNVERIFIED = {
    "ordinary-kernels/error-path-costs-the-normal-path-no-store",  # What changes ends in a trap.
    "ordinary-kernels/matrix-fragments-name-their-space",  # The simulator has no wmma.
    "ordinary-kernels/shared-or-global-load-is-not-generic",  # No invented key is 256 or more.
    "byval/alone-param-align-keeps-the-abi",  # Nothing calls the changed function.
    "openmp/mode-query-folds-when-all-kernels-agree",  # It asks for its mode.
    "ordinary-kernels/fast-math-uses-the-approximate-instructions",  # Its results change.
    "remarks/copy-of-a-member-is-not-the-whole-parameter",  # Invented launches of it race.
    "remarks/static-noinline-callee-is-not-told-to-be-static",  # So do these.
    "valid-input/verify-with-32-bit-pointers",  # The simulator has 64-bit generic pointers only.
    "wrong-code/omp-barrier-in-a-nested-region",  # A nested region's wrapper never runs.
    "wrong-code/omp-region-of-one-thread-is-not-active",  # Nor does that of a lone thread's.
    "wrong-code/omp-region-with-over-64-captures",  # Only the wrapper's copy of the body can run.
}


def broken_rules(text, outputs):
    """The rules that do not hold. Those on an output that is not given are passed over."""
    return [
        rule
        for rule, verb, output, count, pattern in RULE.findall(text)
        if output in outputs
        and (len(re.findall(pattern, outputs[output], re.MULTILINE)) >= int(count or 1))
        != (verb == "WANT")
    ]


def broken_limits(text, figures):
    return [
        f"{rule} (found {found})"
        for rule, kernel, figure, most in LIMIT.findall(text)
        if (found := getattr(figures[kernel], figure)) > int(most)
    ]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_case(case):
    result = case.compile_verified(may_be_inconclusive=str(case) in UNVERIFIED)
    outputs = {
        "IR": result.ir,
        "ASM": assembly(result),
        "REMARK": "\n".join(f"{r.kind} {r.id} {r.message} FIX {r.fix}" for r in result.remarks),
        "VERDICT": "\n".join(f"{s.name} {s.verdict}" for s in result.passes if s.verdict),
    }
    assert broken_rules(case.source, outputs) == []

    # These come last, so that the rules above are checked where NVIDIA's tools are missing.
    if LIMIT.search(case.source) or any(rule[2] == "SASS" for rule in RULE.findall(case.source)):
        listing, figures = sass.assemble(result.ptx, case.arch)
        assert broken_rules(case.source, {"SASS": listing}) == []
        assert broken_limits(case.source, figures) == []


@pytest.mark.parametrize("case", CASES, ids=str)
def test_case_is_well_formed(case):
    assert case.header("WHY")
    assert case.arch
    assert case.header("KIND") in ("parity", "gain", "trap")
    understood = len(RULE.findall(case.source)) + len(LIMIT.findall(case.source))
    assert understood == len(re.findall(r"^(?:;|//) (?:WANT|BAN|MAX)", case.source, re.M)) > 0


def test_a_limit_may_be_met_but_not_passed():
    figures = {"k": sass.Figures(stack=0, registers=8, instructions=20, generic=0, loop=5)}
    rules = "// MAX: k registers 8\n// MAX: k loop 4"
    assert broken_limits(rules, figures) == ["MAX: k loop 4 (found 5)"]


@pytest.mark.parametrize(
    ("rule", "holds"),
    [
        ("WANT-ASM: ^ld$", True),
        ("WANT-ASM: st", False),
        ("WANT-ASM*2: ld", True),
        ("WANT-ASM*3: ld", False),
        ("BAN-ASM: st", True),
        ("BAN-ASM: ld", False),
        ("BAN-ASM*3: ld", True),
        ("BAN-ASM*2: ld", False),
    ],
)
def test_rules_count_matches(rule, holds):
    assert broken_rules(f"; {rule}", {"ASM": "ld\nld\n"}) == ([] if holds else [rule])
