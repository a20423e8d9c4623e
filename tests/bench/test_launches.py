"""The comparison with a reference, and how strict the descriptions make it."""

import numpy as np
import pytest

from bench.launches import DESCRIPTIONS, numba_kernels
from bench.launches.base import Output

ALL = [*DESCRIPTIONS.values(), *numba_kernels.DESCRIPTIONS.values()]


@pytest.mark.parametrize(
    ("expected", "actual", "is_right"),
    [
        (1.0, 1.25, True),
        (1.0, 0.7, False),
        (1.0, np.nan, False),
        (np.inf, np.inf, True),
        (np.inf, -np.inf, False),
        (2**62, 2**62 + 1, False),
    ],
)
def test_the_comparison(expected, actual, is_right):
    actual = np.array([actual])
    output = Output("x", actual, np.array([expected]), tolerance=0.25)
    assert (output.mismatch(actual) is None) == is_right


@pytest.mark.parametrize("description", ALL, ids=lambda each: f"{each.program}/{each.kernel}")
def test_no_output_passes_unwritten_or_off_by_a_hundredth(description):
    outputs = description.build(description.tiny, 1, id).outputs
    assert outputs
    for output in outputs:
        assert output.expected.shape == output.array.shape
        assert output.mismatch(output.array)
        assert np.max(output.tolerance) < 0.01 * max(1, abs(output.expected).max())
