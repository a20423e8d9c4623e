"""Inputs that are invented from a seed."""

import struct

import pytest

from tests.simulator.harness import AMD, NVIDIA, Seeded, kernel

SEEDS = range(24)


def test_integers_are_small_and_follow_the_seed():
    text = kernel("store i32 %n, ptr %out", "ptr %out, i32 %n")
    values = [Seeded(seed).number(text) for seed in SEEDS]
    assert values == [Seeded(seed).number(text) for seed in SEEDS]
    assert max(values) <= 100
    assert len(set(values)) > 4


def test_a_float_is_a_modest_number_even_when_it_is_read_from_a_copy():
    body = """%a = alloca i64
        %word = load i64, ptr %in
        store i64 %word, ptr %a
        %x = load float, ptr %a
        %y = fneg float %x
        store float %y, ptr %out"""
    text = kernel(body, "ptr %out, ptr %in")
    sizes = {abs(*struct.unpack("f", Seeded(seed).result(text))) for seed in SEEDS} - {0}
    assert 0.01 < min(sizes) < max(sizes) < 10


@pytest.mark.parametrize(
    ("parameter", "body"),
    [
        ("i32 range(i32 200, 204) %n", ""),
        ("ptr %in", "%n = load i32, ptr %in, !range !{i32 200, i32 204}"),
    ],
)
def test_a_promised_range_is_kept(parameter, body):
    text = kernel(f"{body}\nstore i32 %n, ptr %out", f"ptr %out, {parameter}")
    assert {Seeded(seed).number(text) for seed in SEEDS} == {200, 201, 202, 203}


@pytest.mark.parametrize(
    ("arch", "parameter", "way"),
    [
        (NVIDIA, "ptr %in", "%q = load ptr, ptr %in\n%p = load ptr, ptr %q"),
        (NVIDIA, "ptr byval({ptr}) %in", "%n = load i64, ptr %in\n%p = inttoptr i64 %n to ptr"),
        (NVIDIA, "i64 %in", "%p = inttoptr i64 %in to ptr"),
        (NVIDIA, "{i32, ptr} %in", "%p = extractvalue {i32, ptr} %in, 1"),
        (NVIDIA, "[2 x i64] %in", "%a = alloca [2 x i64]\nstore [2 x i64] %in, ptr %a\n%p = load ptr, ptr %a"),
        (AMD, "ptr addrspace(4) byref(ptr) %in", "%p = load ptr, ptr addrspace(4) %in"),
    ],
)  # fmt: skip
def test_a_buffer_comes_into_being_behind_a_pointer(arch, parameter, way):
    body = f"{way}\nstore i32 77, ptr %p\n%v = load i32, ptr %p\nstore i32 %v, ptr %out"
    text = kernel(body, f"ptr %out, {parameter}", arch=arch)
    assert {Seeded(seed, arch).number(text) for seed in range(6)} == {77}


def test_a_list_ends():
    body = """br label %loop
        loop: %node = phi ptr [%head, %entry], [%next, %loop]
        %n = phi i32 [1, %entry], [%more, %loop]
        %more = add i32 %n, 1
        %next = load ptr, ptr %node
        %last = icmp eq ptr %next, null
        br i1 %last, label %done, label %loop
        done: store i32 %n, ptr %out"""
    lengths = {Seeded(seed).number(kernel(body, "ptr %out, ptr %head")) for seed in SEEDS}
    assert 1 < len(lengths) <= max(lengths) <= 6


@pytest.mark.parametrize(
    ("first", "second", "answers"), [("", "", {0, 1}), ("noalias", "", {0}), ("", "noalias", {0})]
)
def test_pointers_are_sometimes_equal_but_never_against_noalias(first, second, answers):
    body = "%same = icmp eq ptr %a, %b\nstore i1 %same, ptr %out"
    text = kernel(body, f"ptr noalias %out, ptr {first} %a, ptr {second} %b")
    assert {Seeded(seed).number(text) for seed in SEEDS} == answers


def test_a_second_run_sees_a_pointer_that_it_reads_as_bytes():
    parameters = "ptr noalias %out, ptr %in"
    whole = kernel("%p = load ptr, ptr %in\nstore ptr %p, ptr %out", parameters)
    body = "%b = load <8 x i8>, ptr %in\n%n = bitcast <8 x i8> %b to i64\nstore i64 %n, ptr %out"
    seeded = Seeded(0)
    address = seeded.number(whole)
    assert seeded.inputs.buffer_at(address)
    assert seeded.number(kernel(body, parameters)) == address


def test_a_run_does_not_see_what_the_last_one_wrote():
    text = kernel("%old = load i32, ptr %out\n%new = add i32 %old, 1\nstore i32 %new, ptr %out")
    seeded = Seeded(3)
    assert seeded.number(text) == seeded.number(text)


@pytest.mark.parametrize(
    ("definition", "varies"),
    [("addrspace(1) global i32 0", True), ("addrspace(1) global i32 4", False), ("internal addrspace(1) global i32 0", False)],
)  # fmt: skip
def test_only_a_blank_variable_that_the_host_can_set_is_invented(definition, varies):
    body = "%v = load i32, ptr addrspace(1) @g\nstore i32 %v, ptr %out"
    text = kernel(body, rest=f"@g = {definition}")
    assert (len({Seeded(seed).number(text) for seed in range(8)}) > 1) == varies
