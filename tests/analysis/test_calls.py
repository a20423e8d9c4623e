import pytest

from tests.support import model
from warpopt.analysis.calls import reached_from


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
