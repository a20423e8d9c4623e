import pytest

from bench.hot_path import find
from bench.sass import Code
from bench.tools import BenchError


def code(text):
    """Statements are separated by semicolons, and `>x` is a branch target."""
    lines = []
    for statement in map(str.strip, text.split(";")):
        head, _, target = statement.partition(">")
        instruction = f"{head}`({target})" if target else head
        lines.append(statement if statement.endswith(":") else f"  /*00a0*/  {instruction} ;")
    return Code("\n".join(lines))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param("MOV; a:; LDG; FFMA; @P0 BRA >a; EXIT; z:; BRA >z", (3, 1), id="plain"),
        pytest.param("a:; FFMA; FFMA; NOP; @P0 BRA >a; b:; FFMA; @P1 BRA >b; EXIT", (3, 2), id="remainder"),
        pytest.param("a:; FFMA; @P0 EXIT; FMUL; BRA >a", (4, 2), id="exit within"),
        pytest.param("a:; FFMA; @P0 BRA >b; MOV; MOV; b:; @P1 BRA >a; EXIT", (3, 1), id="slow path"),
        pytest.param("a:; @P0 BRA >b; MOV; FFMA; b:; @P1 BRA >a; EXIT", (4, 1), id="skipped body"),
        pytest.param("a:; FFMA; @P0 BRA >c; BRA >b; c:; BRA >a; b:; MOV; BRA >c", (3, 1), id="out of line"),
        pytest.param("a:; FFMA; CALL.REL >f; @P0 BRA >a; EXIT; f:; MOV; RET.REL R4 >k", (5, 1), id="call"),
    ],
)  # fmt: skip
def test_a_loop(text, expected):
    path = find(code(text), {"multiply": 1}, has_loop=True)
    assert (len(path.instructions), path.iterations) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param("S2R; @P0 EXIT; MOV; STG.E; EXIT", 5, id="early exit"),
        pytest.param("@P0 BRA >a; MOV; MOV; STG.E; EXIT; a:; STG.E; EXIT", 3, id="versions"),
        pytest.param("STG.E; @P0 BRA >a; STG.E; EXIT; a:; MOV; MOV; MOV; EXIT", 4, id="repeated"),
        pytest.param("@P0 EXIT; CALL.REL >f; EXIT; f:; STG.E; RET.REL R4 >k", 5, id="in a callee"),
        pytest.param("@P0 EXIT; @P0 BRA >a; MOV; a:; STG.E; EXIT", 5, id="one predicate"),
        pytest.param("@P0 EXIT; ISETP P0; @P0 BRA >a; MOV; a:; STG.E; EXIT", 5, id="rewritten"),
        pytest.param("@!P0 EXIT; @P0 BRA >a; EXIT; a:; MOV; STG.E; EXIT", 5, id="negated"),
    ],
)
def test_a_kernel_without_loops(text, expected):
    assert find(code(text), {"store": 1}, has_loop=False).per_iteration == expected


def test_an_inner_loop_that_is_left_rolled_is_not_taken_for_an_iteration():
    nest = code("a:; BAR.SYNC; b:; FFMA; @P0 BRA >b; @P1 BRA >a; EXIT")
    with pytest.raises(BenchError, match="No path holds a whole number of iterations"):
        find(nest, {"barrier": 1, "multiply": 4}, has_loop=True)


def test_an_indirect_branch_is_refused():
    with pytest.raises(BenchError, match="cannot be followed through `BRX R2`"):
        find(code("BRX R2; STG.E; EXIT"), {"store": 1}, has_loop=False)
