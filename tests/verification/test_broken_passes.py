"""Breaks our passes on purpose. Verification must notice, on the passes' own test files."""

import contextlib
from types import SimpleNamespace

import pytest

import warpopt
from tests.support import pass_files
from warpopt.analysis.clobbers import Clobbers
from warpopt.analysis.contents import Contents
from warpopt.analysis.spaces import Spaces
from warpopt.ir import PointerType
from warpopt.passes import expand_memory
from warpopt.passes.byval import (
    aggregates,
    by_reference,
    forward_copies,
    lower_args,
    overlays,
    parameters,
    promote_align,
    rebase,
)
from warpopt.passes.memory import expansion
from warpopt.targets import Space

LOWER, FORWARD = "nvptx-lower-args", "forward-param-copies"
ALIGN, EXPAND = "nvptx-promote-param-align", "expand-memory-intrinsics"
AGGREGATE, REFERENCE = "aggregate-args-in-memory", "byval-to-reference"
SPLIT, PROMOTE = "split-param-copies", "promote-pointers"
UNIFORM, INVARIANT = "amdgpu-annotate-uniform", "nvptx-mark-invariant-loads"


def returns(value):
    return lambda _: lambda *_, **__: value


def shifted(at):
    return lambda self, offset: at(self, offset + 4)


def shortened(size):
    return property(lambda self: max(size.fget(self) - 4, 0))


def inverted(fill):
    return lambda self, builder, width: builder.binary("xor", *[fill(self, builder, width)] * 2)


def from_the_start(read):
    return lambda value, base, _, *rest: read(value, base, 0, *rest)


def oldest_last(select):
    return lambda self, read, load, found: select(self, read, load, found[::-1])


# Each: the pass, and for each name to replace, a function from what it is to what it becomes.
BREAKS = {
    "reads a written parameter in place": (LOWER, {(lower_args, "is_read_in_place"): returns(True)}),
    "lends a written parameter": (LOWER, {(lower_args, "_obstacle"): returns(None)}),
    "copies too little": (LOWER, {(parameters.Parameter, "size"): shortened}),
    "keeps a load of the copy invariant": (LOWER, {(parameters, "_forget_invariance"): returns(None)}),
    "reads a parameter as global memory": (
        LOWER,
        {
            (lower_args, "Space"): lambda _: SimpleNamespace(PARAM=Space.GLOBAL),
            (lower_args, "PARAM_POINTER"): lambda _: PointerType(Space.GLOBAL),
        },
    ),
    "forwards past a write": (FORWARD, {(forward_copies._Slot, "_read_obstacle"): returns(None)}),
    "forwards an escaped copy": (FORWARD, {(forward_copies, "escape_obstacle"): returns(None)}),
    "forwards to the wrong offset": (FORWARD, {(rebase.Rebaser, "_at"): shifted}),
    "reads each member at offset 0": (AGGREGATE, {(aggregates, "_read_instead"): from_the_start}),
    "shares a struct that the callee writes": (REFERENCE, {(by_reference._Converter, "_callee_obstacle"): returns(None)}),
    "shares a source that the call writes": (REFERENCE, {(by_reference._Converter, "_is_stable"): returns(True)}),
    "lets the earlier store win": (SPLIT, {(overlays.Splitter, "_select"): oldest_last}),
    "leaves a piece unfilled": (SPLIT, {(overlays.Splitter, "_copy_in"): returns(None)}),
    "marks a call whose source is not aligned": (ALIGN, {(promote_align, "_align_source"): returns(True)}),
    "moves in the wrong direction": (EXPAND, {(expansion, "_is_backward"): returns(False)}),
    "assumes alignment": (EXPAND, {(module, "alignments"): returns([16, 16]) for module in (expand_memory, expansion)}),
    "fills with the wrong byte": (EXPAND, {(expansion._Expansion, "_fill"): inverted}),
    "takes every pointer for a global one": (PROMOTE, {(Spaces, "of"): returns(Space.GLOBAL)}),
    "forgets what a copy moves": (PROMOTE, {(Contents, "copy"): returns(None)}),
    "marks a clobbered load": (UNIFORM, {(Clobbers, "clobber"): returns(None)}),
    "marks a load of written memory": (INVARIANT, {(Clobbers, "writer"): returns(None)}),
}  # fmt: skip


def break_pass(fault, monkeypatch):
    name, replacements = BREAKS[fault]
    for (owner, attribute), replace in replacements.items():
        monkeypatch.setattr(owner, attribute, replace(getattr(owner, attribute)))
    return name


def caught(name):
    """The first of a pass's files on which it is found out, with the result."""
    for file in (file for file in pass_files() if file.folder == name):
        with contextlib.suppress(warpopt.InternalError):  # A broken pass may make invalid IR.
            result = file.compile(pipeline=name, emit=["ir"], verify=True)
            if result.passes[0].verdict == "different":
                return file, result
    pytest.fail("no file gave `different`")


@pytest.mark.parametrize("fault", BREAKS)
def test_a_broken_pass_is_found_out_and_undone(fault, monkeypatch):
    file, result = caught(break_pass(fault, monkeypatch))
    assert result.ir == file.compile(pipeline="verify", emit=["ir"]).ir
    assert f"@{result.passes[0].verification.kernel}(" in file.text


def test_an_undone_step_keeps_its_diff_and_takes_back_its_remarks(monkeypatch):
    name = break_pass("forwards to the wrong offset", monkeypatch)
    file, _ = caught(name)
    result = file.compile(pipeline=f"{name},cleanup", verify=True)
    step, cleanup = result.passes
    assert step.diff
    assert (step.changed, cleanup.changed) == (False, False)
    assert step.verification.seed is not None
    assert f"@{step.verification.kernel} with seed" in step.verification.message
    assert [remark.id for remark in result.remarks] == ["StepUndone"]
