"""A short, seeded run for each parser. `make fuzz-parsers` runs a long one."""

import pytest

from tests.fuzz.parsers import campaign


@pytest.mark.parametrize(
    ("name", "inputs"), [("ir", 40), ("pipeline", 500), ("ptx", 100), ("driver", 1000)]
)
def test_no_mutated_input_breaks_a_parser(name, inputs):
    outcome = campaign.run(name, seed=0, inputs=inputs)
    assert [trace for _, trace in outcome.faults.values()] == []
    assert outcome.accepted >= inputs // 20  # Else the mutations only reach the first check.
