"""Breaks the attributor on purpose. Verification must notice, on its own test files."""

import pytest

from tests.verification.test_broken_passes import caught, returns
from warpopt.analysis.attributes import pointer_walk, usefulness
from warpopt.analysis.attributes.places import Span
from warpopt.passes.attributor.heap_to_stack import HeapToStack


def only_at_the_same_offset(overlaps):
    return lambda self, other: overlaps(self, other) and self.place.constant == other.place.constant


# Each: the name to replace, and a function from what it is to what it becomes.
BREAKS = {
    "overlooks a partial overlap": (Span, "overlaps", only_at_the_same_offset),
    "overlooks what a callee does": (pointer_walk.Walk, "_use_in_call", returns(True)),
    "removes a store that is read": (usefulness.AreBytesRead, "update", returns(False)),
    "moves any block to the stack": (HeapToStack, "_obstacles", returns(iter(()))),
}


@pytest.mark.parametrize("fault", BREAKS)
def test_a_broken_attributor_is_found_out_and_undone(fault, monkeypatch):
    owner, name, replace = BREAKS[fault]
    monkeypatch.setattr(owner, name, replace(getattr(owner, name)))
    file, result = caught("attributor")
    assert result.ir == file.compile(pipeline="verify", emit=["ir"]).ir
