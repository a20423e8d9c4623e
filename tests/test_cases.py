"""The end-to-end cases. tests/cases/README.md describes their rules."""

import re

import pytest

from tests.support import assembly, assert_verified, case_files

RULE = re.compile(r"^; ((WANT|BAN)-(ASM|IR|REMARK)(?:\*(\d+))?: (.+))$", re.MULTILINE)

CASES = case_files()
UNVERIFIED = {
    "byval/alone-param-align-keeps-the-abi",  # Nothing calls the changed function.
    "openmp/mode-query-folds-when-all-kernels-agree",  # It asks for its mode.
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


@pytest.mark.parametrize("case", CASES, ids=str)
def test_case(case):
    result = case.compile()
    outputs = {"IR": result.ir, "ASM": assembly(result)}
    outputs["REMARK"] = "\n".join(f"{r.kind} {r.id} {r.message}" for r in result.remarks)
    assert broken_rules(case.text, outputs) == []


@pytest.mark.parametrize("case", CASES, ids=str)
def test_case_keeps_results(case):
    assert_verified(case, may_be_inconclusive=str(case) in UNVERIFIED)


@pytest.mark.parametrize("case", case_files(), ids=str)
def test_case_is_well_formed(case):
    assert case.header("WHY")
    assert case.arch
    assert case.header("KIND") in ("parity", "gain", "trap")
    assert len(RULE.findall(case.text)) == len(re.findall(r"^; (?:WANT|BAN)", case.text, re.M)) > 0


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
