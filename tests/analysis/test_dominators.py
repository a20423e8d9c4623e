from hypothesis import given
from hypothesis import strategies as st

from tests.support import model, named
from warpopt import ir
from warpopt.analysis.dominators import dominators, is_in_cycle

BLOCKS = 8
GRAPHS = st.lists(
    st.lists(st.integers(1, BLOCKS - 1), max_size=2), min_size=BLOCKS, max_size=BLOCKS
)


def function_of(graph):
    endings = ["ret void", "br label %b{}", "br i1 %c, label %b{}, label %b{}"]
    blocks = [f"b{n}:\n  {endings[len(edges)].format(*edges)}\n" for n, edges in enumerate(graph)]
    text = "\n".join(blocks)
    return ir.parse_module(f"define void @f(i1 %c) {{\n{text}}}\n").function("f")


def reachable(graph, without=None, starts=(0,)):
    found, pending = set(), list(starts)
    while pending:
        if (node := pending.pop()) not in found and node != without:
            found.add(node)
            pending += graph[node]
    return found


@given(GRAPHS)
def test_a_block_dominates_what_cannot_be_reached_without_it(graph):
    function = function_of(graph)
    tree = dominators(function)
    for number, upper in enumerate(function.blocks):
        below = {n for n, lower in enumerate(function.blocks) if tree.block_dominates(upper, lower)}
        assert below == reachable(graph) - reachable(graph, without=number)


def test_within_a_block_order_decides():
    function = model("define i8 @f() {\n  %a = add i8 1, 2\n  ret i8 %a\n}").function("f")
    first, second = function.entry
    tree = dominators(function)
    assert tree.dominates(first, second)
    assert not tree.dominates(second, first)
    assert not tree.dominates(first, first)


def test_the_tree_is_kept_until_the_control_flow_changes():
    function = function_of([[1, 1], [2], []])
    v, tree = named(function), dominators(function)
    ir.Builder.at_entry(function).alloca(ir.I8, 1)
    assert dominators(function) is tree
    assert tree.block_dominates(v["b1"], v["b2"])

    v["b0"].terminator.set_operand(2, v["b2"])
    assert not dominators(function).block_dominates(v["b1"], v["b2"])


@given(GRAPHS)
def test_a_block_is_in_a_cycle_if_it_can_run_and_then_reach_itself(graph):
    for number, block in enumerate(function_of(graph).blocks):
        comes_back = number in reachable(graph, starts=graph[number])
        assert is_in_cycle(block) == (comes_back and number in reachable(graph))
