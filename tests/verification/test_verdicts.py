"""Verdicts on hand-written pairs. The `$` in a body is one thing before the step and another after."""

import os
import subprocess
import sys

import pytest

from tests.simulator.harness import AMD, NVIDIA, checked, kernel, target
from warpopt.verification import trials, verify

DECLARED = """
declare void @f(i32)
declare void @g(i32)
declare void @look(ptr readonly)
declare ptr @malloc(i64)
declare void @__ockl_unheard_of()"""
OWN_SLOT = "%slot = getelementptr i32, ptr %out, i32 %tid\n"


def pair(body, old, new, parameters="ptr %out, ptr %in, i32 %n", arch=NVIDIA):
    return [
        kernel(body.replace("$", each), parameters.replace("$", each), DECLARED, arch)
        for each in (old, new)
    ]


def judge(*arguments, arch=NVIDIA, **options):
    return verify(*pair(*arguments, arch=arch, **options), target(arch))


def judge_modules(text, old, new):
    return verify(*(checked(text.replace("$", each)) for each in (old, new)), target())


def test_equal_counts_the_instructions_that_came_and_went():
    verdict, grounds = judge("%v = $\nstore i32 %v, ptr %out", "mul i32 %n, 2", "shl i32 %n, 1")
    assert verdict == "equal"
    assert grounds.message == "The results were equal on 24 sets of inputs."
    assert (grounds.changed_instructions, grounds.executed_instructions) == (2, 2)
    assert (grounds.kernel, grounds.seed, grounds.address) == (None, None, None)


def test_equal_tells_how_much_never_ran():
    body = """store i32 $, ptr %out
        switch i32 %n, label %end [i32 12345, label %rare]
        rare: store i32 $, ptr %in
        ret void
        end:"""
    verdict, grounds = judge(body, "undef", "1")
    assert (verdict, grounds.changed_instructions, grounds.executed_instructions) == ("equal", 4, 2)


def test_different_names_the_kernel_the_seed_and_the_address():
    body = "%p = getelementptr i32, ptr %out, i32 2\nstore i32 $, ptr %p"
    verdict, grounds = judge(body, "256", "512")
    assert verdict == "different"
    assert (grounds.kernel, grounds.seed, grounds.address) == ("k", 0, "*argument 1, byte 9")
    assert grounds.message == (
        "From @k with seed 0, at the end, *argument 1, byte 9 is 0x02 in place of 0x01."
    )


STORE, CALL = "store i32 1000, ptr %in, align 1", "call void @f(i32 1)"
LOOK, LOAD = "call void @look(ptr %p)", "%v = load i32, ptr %in"
COPY = "%s = load {i8, i32}, ptr %in\nstore {i8, i32} %s, ptr %out"
DIFFERENT = {
    "extra store": ("$", "", STORE, "*argument 2, byte 0 is 0xe8"),
    "missing store": ("$", STORE, "", "in place of 0xe8"),
    "undefined store": ("store i32 $, ptr %out", "0", "poison", "in place of 0x00"),
    "extra call": ("$", "", CALL, "the count of calls"),
    "missing call": ("$", CALL, "", "nothing in place of @f"),
    "other callee": ("call void @$(i32 1)", "f", "g", "@g in place of @f"),
    "other argument": ("call void @f(i32 $)", "1", "2", "in call 1 by thread 0 of block 0, argument 1"),
    "calls swapped": ("$", f"{CALL}\ncall void @f(i32 2)", f"call void @f(i32 2)\n{CALL}", "in call 1"),
    "stack behind a call": (f"%p = alloca i32\nstore i32 $, ptr %p\n{LOOK}", "1", "2", "in call 1"),
    "store sunk past a call": ("%p = bitcast ptr %in to ptr\n$", f"{STORE}\n{LOOK}", f"{LOOK}\n{STORE}", "in call 1"),
    "store lifted past a call": ("%p = bitcast ptr %in to ptr\n$", f"{LOOK}\n{STORE}", f"{STORE}\n{LOOK}", "in call 1"),
    "nested store sunk past a call": ("%q = load ptr, ptr %in\n%p = bitcast ptr %in to ptr\n$", f"store i8 -1, ptr %q\n{LOOK}", f"{LOOK}\nstore i8 -1, ptr %q", "**argument 2"),
    "heap": ("%h = call ptr @malloc(i64 4)\nstore i32 $, ptr %h\nstore ptr %h, ptr %out", "1", "2", "0x02 in place of 0x01"),
    "only when aliased": ("$\nstore i32 %v, ptr %out", f"store i32 999, ptr %out\n{LOAD}", f"{LOAD}\nstore i32 999, ptr %out", "*argument 1"),
    "only in some threads": (OWN_SLOT + "%v = and i32 %tid, $\nstore i32 %v, ptr %slot", "-1", "1", "byte 8"),
    "padding lost": ("$", "call void @llvm.memcpy.p0.p0.i32(ptr align 4 %out, ptr align 4 %in, i32 8, i1 false)", COPY, "byte 1"),
    "new fault": ("%p = addrspacecast ptr %out to ptr addrspace($)\nstore i32 1, ptr addrspace($) %p", "1", "3", "the result has an access through the wrong"),
    "alignment assumed": ("store i32 1, ptr %out, align $", "4", "8", "the result has a misaligned"),
}  # fmt: skip


@pytest.mark.parametrize("case", DIFFERENT.values(), ids=DIFFERENT)
def test_different(case):
    verdict, grounds = judge(*case[:3])
    assert verdict == "different"
    assert case[3] in grounds.message


def test_a_return_value_that_differs():
    verdict, grounds = judge_modules("define i32 @get() { ret i32 $ }", "1", "2")
    assert (verdict, grounds.kernel) == ("different", "get")
    assert grounds.address == "the result of thread 0 of block 0, byte 0"


def test_a_change_in_a_callee_is_tried_from_its_kernel():
    text = """define internal i32 @get() { ret i32 $ }
        define ptx_kernel void @outer(ptr %out) {
        %v = call i32 @get()
        store i32 %v, ptr %out
        ret void }"""
    verdict, grounds = judge_modules(text, "1", "2")
    assert (verdict, grounds.kernel) == ("different", "outer")


EQUAL = {
    "undefined made defined": ("store i32 $, ptr %out", "undef", "7"),
    "undefined store dropped": ("$", "store i32 poison, ptr %out", ""),
    "uninitialized slot": ("%a = alloca i32\n$\n%v = load i32, ptr %a\n%w = mul i32 %v, 3\nstore i32 %w, ptr %out", "", "store i32 5, ptr %a"),
    "uninitialized behind a call": (f"%p = alloca i32\n$\n{LOOK}", "", "store i32 5, ptr %p"),
    "padding not copied": ("$", COPY, "%a = load i8, ptr %in\nstore i8 %a, ptr %out\n%p = getelementptr i32, ptr %in, i32 1\n%b = load i32, ptr %p\n%q = getelementptr i32, ptr %out, i32 1\nstore i32 %b, ptr %q"),
    "stack address stored": ("$\n%a = alloca i32\nstore ptr %a, ptr %out", "", "%extra = alloca i64"),
    "stack address as a number": ("$\n%a = alloca i32\n%v = ptrtoint ptr %a to i32\nstore i32 %v, ptr %out", "", "%extra = alloca i64"),
    "stack address passed": (f"$\n%p = alloca i32\nstore i32 1, ptr %p\n{LOOK}", "", "%extra = alloca i64"),
    "heap address stored": ("$\n%h = call ptr @malloc(i64 4)\nstore ptr %h, ptr %out", "", "%extra = call ptr @malloc(i64 4)"),
    "slots merged": (f"{STORE}\n$\nstore i64 1, ptr %p\n{LOOK}", "%p = alloca i64", "%p = alloca [2 x i64]\n%q = getelementptr i64, ptr %p, i32 1\nstore ptr %in, ptr %q"),
    "same value stored back": ("$", f"{LOAD}\nstore i32 %v, ptr %in", ""),
    "pointer read as a number": ("$\nstore i32 1, ptr %p", "%p = load ptr, ptr %in", "%w = load i64, ptr %in\n%p = inttoptr i64 %w to ptr"),
    "turns of an atomic": (OWN_SLOT + "%v = atomicrmw add ptr %in, i32 1 monotonic\n%w = $\nstore i32 %w, ptr %slot", "mul i32 %v, 2", "shl i32 %v, 1"),
}  # fmt: skip


@pytest.mark.parametrize("case", EQUAL.values(), ids=EQUAL)
def test_no_false_difference(case):
    verdict, grounds = judge(*case)
    assert verdict == "equal", grounds.message


@pytest.mark.parametrize(("offset", "expected"), [(0, "equal"), (4, "different")])
def test_a_parameter_may_move_to_the_stack_although_its_address_is_seen(offset, expected):
    body = """%copy = alloca [2 x i32]
    call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %s, i64 8, i1 false)
    %p = getelementptr i8, ptr $
    %address = ptrtoint ptr %p to i64
    %high = lshr i64 %address, 32
    store i64 %high, ptr %out
    %v = load i32, ptr %p
    store i32 %v, ptr %in"""
    parameters = "ptr %out, ptr %in, ptr byval([2 x i32]) %s"
    assert judge(body, "%s, i32 0", f"%copy, i32 {offset}", parameters)[0] == expected


def test_noalias_lets_a_load_move():
    verdict, _ = judge(*DIFFERENT["only when aliased"][:3], parameters="ptr noalias %out, ptr %in")
    assert verdict == "equal"


def test_a_race_in_the_input_does_not_break_a_no_clobber_promise():
    body = "%id = add i32 %tid, 0\n%v = load i32, ptr %out $\n%w = add i32 %v, 1\nstore i32 %w, ptr %out"
    verdict, grounds = judge(body, "", ", !amdgpu.noclobber !{}", arch=AMD)
    assert verdict != "different", grounds.message


@pytest.mark.parametrize("start", ["", "call void @llvm.amdgcn.s.barrier()"])
def test_a_release_that_nobody_has_acquired_does_not_break_a_no_clobber_promise(start):
    body = f"""{start}
    %v = load i32, ptr %out $
    {OWN_SLOT}store i32 1, ptr %slot
    %turn = atomicrmw add ptr %in, i32 1 acq_rel"""
    parameters = "ptr %out, ptr noalias %in"
    verdict, grounds = judge(body, "", ", !amdgpu.noclobber !{}", parameters, arch=AMD)
    assert verdict == "equal", grounds.message


INCONCLUSIVE = {
    "inline asm": ('call void asm sideeffect "exit;", ""()', "does not model `exit` in inline asm, at"),
    "runtime": ("call void @__ockl_unheard_of()", "does not model the runtime function or intrinsic @__ockl_unheard_of"),
    "fault": ("store i32 1, ptr null", "the input itself has an access out of bounds"),
    "race": ("store i32 %tid, ptr %in", "the input itself has a race on"),
    "budget": ("br label %loop\nloop: br label %loop\nend:", "the step budget ran out"),
    "never reached": ("switch i32 %n, label %end [i32 12345, label %rare]\nend: ret void\nrare:", "no input led to it"),
    "never reached, and a few seeds fault": ("%low = and i32 %n, 3\nswitch i32 %low, label %end [i32 1, label %bad i32 4, label %rare]\nbad: store i32 1, ptr null\nret void\nend: ret void\nrare:", "no input led to it"),
}  # fmt: skip


@pytest.mark.parametrize(("start", "reason"), INCONCLUSIVE.values(), ids=INCONCLUSIVE)
def test_inconclusive(start, reason, monkeypatch):
    monkeypatch.setattr(trials, "RUN_STEPS", 10_000)
    verdict, grounds = judge(
        f"{start}\nstore i32 $, ptr %out", "1", "2", "ptr noalias %out, ptr %in, i32 %n"
    )
    assert (verdict, grounds.executed_instructions) == ("inconclusive", 0)
    assert grounds.message.startswith("No changed code in @k ran to a result: ")
    assert reason in grounds.message


def test_a_change_that_nothing_leads_to_is_inconclusive():
    verdict, grounds = judge_modules("define internal i32 @get() { ret i32 $ }", "1", "2")
    assert verdict == "inconclusive"
    assert grounds.message == "No kernel or exported function leads to a change."


def test_results_do_not_depend_on_the_order_of_hashes():
    pairs = [pair(*case[:3]) for case in (*DIFFERENT.values(), *EQUAL.values())]
    pairs.append(pair("store i32 %tid, ptr %in\nstore i32 $, ptr %out", "1", "2"))
    script = f"""
from warpopt.targets import Nvptx
from warpopt.verification import verify
print([verify(*pair, Nvptx(Nvptx.default_triple, "sm_90")) for pair in {pairs!r}])"""
    outputs = {
        subprocess.check_output(
            [sys.executable, "-"],
            input=script,
            text=True,
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in ("1", "2")
    }
    assert outputs == {f"{[verify(*each, target()) for each in pairs]}\n"}
