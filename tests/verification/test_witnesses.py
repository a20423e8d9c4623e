"""Wrong steps that only a faithful model of the GPU shows, each beside a twin that is right."""

import re

import pytest

from tests.simulator.harness import checked, kernel, target
from warpopt.verification import verify

HEAP = "declare ptr @malloc(i64)\ndeclare void @free(ptr)\n"
OWN_CELL = "%cell = getelementptr i64, ptr %out, i32 %tid\n"


def judge(text, old, new):
    before, after = (text(each) for each in (old, new))
    verdict, grounds = verify(before, after, target())
    return f"{verdict}: {grounds.message}"


def judge_kernel(body, old, new, parameters="ptr %out", rest=""):
    def text(choice):
        return kernel(body.replace("$", choice), parameters, rest.replace("$", choice))

    return judge(text, old, new)


@pytest.mark.parametrize(("space", "shown"), [(1, "wrong address space"), (3, "equal")])
def test_shuffles_meet_from_different_branches(space, shown):
    shuffle = "call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 {}, i32 0, i32 31)".format
    body = f"""%leads = icmp eq i32 %tid, 0
        br i1 %leads, label %send, label %receive
        send:
        %address = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i64
        %halves = bitcast i64 %address to <2 x i32>
        %low = extractelement <2 x i32> %halves, i32 0
        %high = extractelement <2 x i32> %halves, i32 1
        {shuffle("%low")}
        {shuffle("%high")}
        ret void
        receive:
        %l = {shuffle(0)}
        %h = {shuffle(0)}
        %half = insertelement <2 x i32> poison, i32 %l, i32 0
        %both = insertelement <2 x i32> %half, i32 %h, i32 1
        %number = bitcast <2 x i32> %both to i64
        %p = inttoptr i64 %number to ptr
        $"""
    cast = (
        f"%q = addrspacecast ptr %p to ptr addrspace({space})\nload i32, ptr addrspace({space}) %q"
    )
    rest = "@tile = internal addrspace(3) global i32 undef, align 4"
    assert shown in judge_kernel(body, "load i32, ptr %p", cast, rest=rest)


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("call ptr @malloc(i64 8)", "alloca i64", "different"),
        ("alloca i64", "alloca [2 x i64]", "equal"),
    ],
)
def test_the_stacks_of_two_lanes_have_the_same_addresses(old, new, shown):
    body = f"""%mine = $
        %low = ptrtoint ptr %mine to i32
        %theirs = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %low, i32 0, i32 31)
        %same = icmp eq i32 %low, %theirs
        {OWN_CELL}store i1 %same, ptr %cell"""
    assert judge_kernel(body, old, new, rest=HEAP).startswith(shown)


LOAD, FREE = "%v = load i32, ptr %in", "call void @free(ptr %in)"


@pytest.mark.parametrize(
    ("new", "shown"),
    [
        (f"{FREE}\n{LOAD}", "a use of *argument 2, which has been freed"),
        (f"{LOAD}, !invariant.load !{{}}\n{FREE}", "which a load marked invariant has read"),
        (LOAD, "the list of freed inputs"),
        (f"{LOAD}\nstore i32 1000, ptr %in\n{FREE}", "equal"),
    ],
)
def test_an_input_may_be_freed(new, shown):
    parameters = "ptr %out, ptr noalias %in"
    body = "$\nstore i32 %v, ptr %out"
    assert shown in judge_kernel(body, f"{LOAD}\n{FREE}", new, parameters, HEAP)


@pytest.mark.parametrize(
    ("old", "new", "depth", "shown"),
    [
        (8, 1025, 1, "over 1024 bytes of stack in a recursion"),
        (8, 1024, 1, "equal"),
        (8, 1025, 0, "equal"),
        (1025, 1026, 1, "equal"),  # The host must have asked for more.
    ],
)
def test_a_recursion_has_the_driver_s_stack(old, new, depth, shown):
    rest = """define internal void @leaf() {
        %block = alloca [$ x i8]
        ret void
        }
        define internal void @walk(i1 %again) {
        br i1 %again, label %deeper, label %last
        deeper: call void @walk(i1 0)
        ret void
        last: call void @leaf()
        call void @leaf()
        ret void
        }"""
    assert shown in judge_kernel(f"call void @walk(i1 {depth})", str(old), str(new), rest=rest)


@pytest.mark.parametrize(
    ("left", "shown"),
    [("addrspacecast (ptr addrspace(4) @weights to ptr)", "wrong address space"), ("%to", "equal")],
)
def test_an_earlier_launch_may_leave_a_constant_s_address(left, shown):
    rest = f"""@weights = addrspace(4) global [4 x i32] zeroinitializer, align 4
        define ptx_kernel void @setup(ptr %to) {{
        store ptr {left}, ptr %to
        ret void
        }}"""
    body = "%p = load ptr, ptr %view\n$\nstore i32 %v, ptr %out"
    cast = "%q = addrspacecast ptr %p to ptr addrspace(1)\n%v = load i32, ptr addrspace(1) %q"
    assert shown in judge_kernel(body, "%v = load i32, ptr %p", cast, "ptr %view, ptr %out", rest)


@pytest.mark.parametrize(
    ("initializer", "shown"),
    [
        ("undef", "equal"),
        ("[i32 undef, i32 1]", "equal"),
        ("zeroinitializer", "different"),
        ("[i32 0, i32 undef]", "different"),
    ],
)
def test_a_variable_that_starts_undefined_may_hold_anything(initializer, shown):
    rest = f"@seen = internal global [2 x i32] {initializer}"
    body = "%v = load i32, ptr @seen\nstore i32 $, ptr %out"
    assert judge_kernel(body, "%v", "5", rest=rest).startswith(shown)


@pytest.mark.parametrize(
    ("name", "shown"), [("omp_scale_rows", "different"), ("omp_set_num_threads", "inconclusive")]
)
def test_only_the_runtime_s_own_names_are_not_made_up(name, shown):
    rest = f"declare void @{name}(i32)"
    assert judge_kernel(f"call void @{name}(i32 $)", "1", "2", rest=rest).startswith(shown)


def test_32_bit_generic_pointers_are_not_modelled():
    text = """target triple = "nvptx-nvidia-cuda"
        define ptx_kernel void @k(ptr %out) {
        store i32 $, ptr %out
        ret void
        }"""
    shown = judge(lambda choice: checked(text.replace("$", choice)), "1", "2")
    assert shown.endswith("does not model generic pointers of 32 bits.")


@pytest.mark.parametrize(("index", "shown"), [("1", "equal"), ("0", "different")])
def test_shared_constant_and_local_pointers_may_have_32_bits(index, shown):
    rest = """@tile = internal addrspace(3) global [2 x i32] undef, align 4
        @table = internal addrspace(4) constant [2 x i32] [i32 7, i32 9], align 4"""
    body = """%slot = alloca ptr addrspace(3), align 8
        %local = addrspacecast ptr %slot to ptr addrspace(5)
        store ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @tile, i32 2), ptr %slot
        %end = load ptr addrspace(3), ptr addrspace(5) %local
        %last = getelementptr i32, ptr addrspace(3) %end, i64 -1
        %one = add i64 0, 1
        %entry.at = getelementptr i32, ptr addrspace(4) @table, i64 $
        %v = load i32, ptr addrspace(4) %entry.at
        %number = ptrtoint ptr addrspace(3) %last to i32
        call void asm sideeffect "st.shared.u32 [#0], #1;", "r,r"(i32 %number, i32 %v)
        %generic = addrspacecast ptr addrspace(3) %last to ptr
        %w = load i32, ptr %generic
        store i32 %w, ptr %out"""

    def text(choice):
        wide = kernel(body.replace("$", choice).replace("#", "$"), rest=rest)
        return re.sub(r'(datalayout = "[^"]*)', r"\1-p3:32:32-p4:32:32-p5:32:32", wide)

    assert "p3:32:32" in text(index)
    assert judge(text, "%one", index).startswith(shown)
