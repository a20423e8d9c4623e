"""Each formula against the simulator's own reading of the instruction, on the edges of a lane."""

from array import array
from itertools import product
from random import Random

import pytest

import warpopt
from tests.fuzz.statements.video import INSTRUCTIONS, call
from tests.simulator.harness import ints, kernel, run


def _operands(lanes):
    """Pairs of words in which each pair of edges meets, beside random neighbours."""
    top = 1 << 32 // lanes - 1
    pairs = list(product([0, 1, top - 1, top, top + 1, 2 * top - 1], repeat=2)) * 2
    Random(lanes).shuffle(pairs)
    code = "H" if lanes == 2 else "B"
    return [array("i", array(code, side).tobytes()) for side in zip(*pairs, strict=True)]


@pytest.mark.parametrize(("lanes", "arch"), [(4, "sm_90"), (2, "sm_90"), (2, "sm_80")])
def test_a_formula_gives_what_its_instruction_does(lanes, arch):
    names = [name for name in INSTRUCTIONS if name.partition(".")[0].endswith(str(lanes))]
    body = [
        f"%{side}.at = getelementptr i32, ptr %{side}s, i32 %tid\n"
        f"%{side} = load i32, ptr %{side}.at"
        for side in "ab"
    ]
    body += (
        f"%r{n} = {call(name, '%a', '%b', '%tid')}\n"
        f"%at{n} = getelementptr [{len(names)} x i32], ptr %out, i32 %tid, i32 {n}\n"
        f"store i32 %r{n}, ptr %at{n}"
        for n, name in enumerate(names)
    )
    before = kernel("\n".join(body), "ptr %out, ptr %as, ptr %bs")
    settings = {"arch": arch, "ptx_version": "8.0", "pipeline": "nvptx-expand-video-asm"}
    after = warpopt.compile(before, emit=["ir"], **settings).ir
    assert ("v2i16" in after) == ((lanes, arch) == (2, "sm_90"))
    assert len(names) >= 26
    assert after.count(" asm ") == after.count(' asm "vabsdiff4.u32')
    left, right = _operands(lanes)
    expected, found = (ints(len(left) * len(names)) for _ in range(2))
    run(before, expected, left, right, threads=len(left))
    run(after, found, left, right, threads=len(left))
    assert {names[n % len(names)] for n in range(len(found)) if found[n] != expected[n]} == set()
