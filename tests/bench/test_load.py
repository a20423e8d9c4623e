"""The load benchmark must tell a right answer from a wrong one."""

from collections import Counter
from dataclasses import replace

import pytest

from bench import load, traffic


@pytest.fixture(scope="module")
def mix():
    return traffic.mix(40)


def test_one_request_in_ten_is_bad(mix):
    kinds = Counter(exchange.problem or exchange.kind for exchange in mix)
    problems = ("invalid-ir", "invalid-pipeline", "backend-error", "invalid-request")
    assert kinds == {"fresh": 12, "repeated": 24, **dict.fromkeys(problems, 1)}
    assert len({exchange.reply for exchange in mix if exchange.reply}) == 12


def test_only_the_expected_reply_is_right(mix):
    first, other = mix[0], mix[3]
    assert first.is_answered_by(200, first.reply.encode())
    for status, reply in [(500, first.reply), (200, other.reply), (200, first.reply[:-1])]:
        assert not first.is_answered_by(status, reply.encode())


def test_a_run_counts_just_the_wrong_answers(mix):
    planted = [replace(mix[0], reply=mix[3].reply), replace(mix[9], problem="time-limit")]
    wrong, faults, _ = load.soak(mix + planted)
    assert (wrong.measured, wrong.is_met) == ("2", False)
    assert (faults.measured, faults.is_met) == ("0", True)
