import pytest

from tests.support import model
from warpopt.analysis.calls import callees_first, leading_to, reached_from

CHAIN = """
@table = global [1 x ptr] [ptr @leaf]
declare void @elsewhere()
define void @top() {
  call void @middle()
  ret void
}
define void @middle() {
  call void @middle()
  call void @leaf()
  ret void
}
define void @leaf() {
  call void @elsewhere()
  ret void
}
define ptr @reads_table() {
  %callee = load ptr, ptr @table
  ret ptr %callee
}"""


@pytest.mark.parametrize(
    ("start", "reached"),
    [
        ("ping", {"ping", "pong"}),
        ("leaf", {"leaf"}),
        ("indirect", {"ping", "pong", "leaf", "indirect"}),
    ],
)
def test_what_may_run_during_a_call(start, reached):
    module = model("""
        declare void @elsewhere()
        define void @ping() {
          call void @pong()
          ret void
        }
        define void @pong() {
          call void @ping()
          ret void
        }
        define void @leaf() {
          call void @elsewhere()
          call void asm "", ""()
          ret void
        }
        define void @indirect(ptr %callee) {
          call void %callee()
          ret void
        }""")
    names = [function.name for function in reached_from(module.function(start))]
    assert names[0] == start
    assert sorted(names) == sorted(reached)


@pytest.mark.parametrize(
    ("end", "others"),
    [("top", []), ("middle", ["top"]), ("leaf", ["middle", "reads_table", "top"])],
)
def test_what_leads_to_a_function(end, others):
    first, *rest = (function.name for function in leading_to(model(CHAIN).function(end)))
    assert (first, sorted(rest)) == (end, others)


def test_each_definition_comes_once_and_after_its_callees():
    names = [function.name for function in callees_first(model(CHAIN))]
    assert names == ["leaf", "middle", "top", "reads_table"]
