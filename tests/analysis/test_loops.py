import itertools
import operator

from tests.support import model, named
from warpopt.analysis.loops import loop_info

NEST = """
define void @f(i32 %n, i32 %stride, i1 %c) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %doubled = phi i32 [ 1, %entry ], [ %twice, %latch ]
  br label %inner
inner:
  %j = phi i32 [ %i, %outer ], [ %j.next, %inner ]
  %j.next = add i32 %stride, %j
  %more = icmp slt i32 %j.next, %n
  br i1 %more, label %inner, label %latch
latch:
  %twice = add i32 %doubled, %doubled
  %i.next = add i32 %i, 1
  %done = icmp eq i32 %i.next, 12
  br i1 %done, label %fork, label %outer
fork:
  br i1 %c, label %left, label %right
left:
  br label %right
right:
  br i1 %c, label %left, label %end
end:
  ret void
}"""


def test_loops_nest():
    function = model(NEST).function("f")
    at, info = named(function), loop_info(function)
    outer, inner = info.loops
    assert list(outer.blocks) == [at["outer"], at["inner"], at["latch"]]
    assert (inner.parent, outer.children) == (outer, [inner])
    assert [info.depth(at[name]) for name in ("entry", "outer", "inner", "left")] == [0, 1, 2, 0]
    assert (outer.latches, outer.entering_blocks) == ([at["latch"]], [at["entry"]])
    assert outer.exit_edges == [(at["latch"], at["fork"])]


def test_an_induction_variable_has_an_invariant_step():
    function = model(NEST).function("f")
    at, (outer, inner) = named(function), loop_info(function).loops
    assert [variable.phi for variable in outer.induction_variables()] == [at["i"]]
    assert inner.induction_variables() == [(at["j"], at["i"], at["stride"], at["j.next"])]
    assert (outer.max_trip_count(), inner.max_trip_count()) == (12, None)


def run(start, step, bound, predicate, tested):
    """The trips of a loop on 8 bits, by running it."""
    read = (lambda n: (n + 128) % 256 - 128) if predicate[0] == "s" else (lambda n: n % 256)
    for trips in range(1, 300):
        value = start + step * (trips if tested == "next" else trips - 1)
        if not getattr(operator, predicate[-2:])(read(value), read(bound)):
            return trips
    return None


def test_a_trip_count_is_that_of_running_the_loop():
    predicates = ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge")
    ends = (-128, -3, 0, 10, 127)
    shapes = list(itertools.product(ends, (-3, 1, 5), ends, predicates, ("i", "next")))
    text = "".join(
        f"define void @f{n}() {{\nentry:\nbr label %loop\nloop:\n"
        f"%i = phi i8 [ {start}, %entry ], [ %next, %loop ]\n%next = add i8 %i, {step}\n"
        f"%more = icmp {predicate} i8 %{tested}, {bound}\n"
        "br i1 %more, label %loop, label %end\nend:\nret void\n}\n"
        for n, (start, step, bound, predicate, tested) in enumerate(shapes)
    )
    counts = [loop_info(f).loops[0].max_trip_count() for f in model(text).definitions]
    known = {shape: count for shape, count in zip(shapes, counts, strict=True) if count}
    assert len(known) > 300
    assert known == {shape: run(*shape) for shape in known}
