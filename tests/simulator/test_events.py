"""Calls of functions that the module does not define."""

import pytest

from tests.simulator.harness import Seeded, kernel
from warpopt.simulator import UnmodelledError

SEEDS = range(12)


def logged(text, holder, threads=1):
    """For each call, what the log has of one holder."""
    calls = {}
    for place, seen in Seeded(0).run(text, threads).events.log.items():
        if place.holder == holder:
            calls.setdefault(place.moment, []).append(seen)
    return calls


def test_calls_are_logged_by_thread_with_their_arguments():
    body = "%n = trunc i32 %tid to i8\ncall void @f(i8 %n)\ncall void @f(i8 9)"
    text = kernel(body, rest="declare void @f(i8)")
    assert logged(text, "argument 1", threads=2) == {
        "in call 1 by thread 0 of block 0": [0],
        "in call 2 by thread 0 of block 0": [9],
        "in call 1 by thread 1 of block 0": [1],
        "in call 2 by thread 1 of block 0": [9],
    }
    assert list(logged(text, "the callee").values()) == [["@f"], ["@f"]]


@pytest.mark.parametrize(
    ("way", "holder"),
    [
        ("%p = alloca i8\n%box = alloca ptr\nstore ptr %p, ptr %box", "*(*(argument 1 + 0) + 0)"),
        ("%box = bitcast ptr %out to ptr\n%p = load ptr, ptr %box", "**argument 1"),
    ],
)
def test_the_log_has_the_memory_behind_a_nested_pointer(way, holder):
    text = kernel(
        f"{way}\nstore i8 42, ptr %p\ncall void @f(ptr %box)", rest="declare void @f(ptr)"
    )
    assert list(logged(text, holder).values()) == [[42]]


def test_the_seed_decides_what_a_call_returns():
    text = kernel("%v = call i32 @f()\nstore i32 %v, ptr %out", rest="declare i32 @f()")
    values = [Seeded(seed).number(text) for seed in SEEDS]
    assert len(set(values)) > 1
    assert values == [Seeded(seed).number(text) for seed in SEEDS]


@pytest.mark.parametrize(
    ("callee", "may_write"),
    [("(ptr)", True), ("(ptr readonly)", False), ("(ptr) memory(read)", False), ("(ptr) memory(argmem: write)", True)],
)  # fmt: skip
def test_a_call_sometimes_writes_where_it_may(callee, may_write):
    body = """%a = alloca i32
        store i32 1000, ptr %a
        call void @f(ptr %a)
        %v = load i32, ptr %a
        store i32 %v, ptr %out"""
    text = kernel(body, rest=f"declare void @f{callee}")
    assert {Seeded(seed).number(text) != 1000 for seed in SEEDS} == {False, may_write}


@pytest.mark.parametrize(("stated", "may_write"), [("", True), ("captures(none)", False)])
def test_a_later_call_may_write_through_a_pointer_that_was_kept(stated, may_write):
    body = """%a = alloca i32
        call void @f(ptr %a)
        store i32 1000, ptr %a
        call void @g()
        %v = load i32, ptr %a
        store i32 %v, ptr %out"""
    text = kernel(body, rest=f"declare void @f(ptr {stated})\ndeclare void @g()")
    assert {Seeded(seed).number(text) != 1000 for seed in SEEDS} == {False, may_write}


def test_a_pure_call_is_no_event_and_depends_on_its_arguments_alone():
    body = "%a = call i32 @f(i32 1)\n%b = call i32 @f(i32 1)\n%d = sub i32 %a, %b\nstore i32 %d, ptr %out"
    text = kernel(body, rest="declare i32 @f(i32) memory(none)")
    assert {Seeded(seed).number(text) for seed in SEEDS} == {0}
    assert logged(text, "the callee") == {}


def test_a_runtime_function_is_not_made_up():
    with pytest.raises(UnmodelledError, match="@__ockl_unheard_of"):
        Seeded(0).run(
            kernel("call void @__ockl_unheard_of()", rest="declare void @__ockl_unheard_of()")
        )
