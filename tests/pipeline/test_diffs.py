import re

from hypothesis import given
from hypothesis import strategies as st

import warpopt
from tests.support import TESTS
from warpopt.pipeline.diffs import MAX_CHARACTERS, Snapshot, diff

TEXTS = st.lists(st.sampled_from(["a\n", "b\n", "c\n", "\n"]), max_size=40).map("".join)


def step(text, pipeline):
    return warpopt.compile(text, arch="sm_90", pipeline=pipeline).passes[-1]


def changed_lines(patch):
    return re.findall(r"^(?!--- |\+\+\+ )[-+].*", patch, re.MULTILINE)


def apply(patch, text):
    """Apply the diff of one part, as strictly as `patch` would."""
    old, new, at = text.splitlines(keepends=True), [], 0
    for hunk in re.split(r"^(?=@@)", patch, flags=re.MULTILINE)[1:]:
        header, *lines = hunk.splitlines(keepends=True)
        old_start, old_count, new_start, new_count = map(int, re.findall(r"\d+", header))
        start = old_start - (old_count > 0)
        new += old[at:start]
        at = start + old_count
        assert old[start:at] == [line[1:] for line in lines if line[0] != "+"]
        assert len(new) == new_start - (new_count > 0)
        added = [line[1:] for line in lines if line[0] != "-"]
        assert len(added) == new_count
        new += added
    return "".join(new + old[at:])


@given(TEXTS, TEXTS, TEXTS, TEXTS)
def test_a_diff_turns_the_old_text_into_the_new(head, old, new, tail):
    before, after = head + old + tail + old, head + new + tail + new
    patch, truncated = diff(Snapshot({"f": before}), Snapshot({"f": after}))
    assert apply(patch, before) == after
    assert not truncated


def test_a_one_line_edit_among_numbered_values_is_a_one_line_diff():
    chain = "".join(f"  %{n + 1} = call i32 @f(i32 %{n})\n" for n in range(2, 50))
    text = f"define i32 @f(i32 %x) {{\n  %1 = mul i32 %x, 3\n  %2 = add i32 %x, 1\n{chain}  ret i32 %50\n}}"
    [line] = changed_lines(step(text, "dce").diff)
    assert re.fullmatch(r"-  %\w+ = mul i32 %x, 3", line)


def test_renumbered_metadata_and_attributes_are_no_change():
    text = """
        define internal void @unused(ptr %p) cold {
          store i32 0, ptr %p, !note !{!"first"}
          ret void
        }
        define void @kept(ptr %p) noinline {
          store i32 0, ptr %p, !note !{!"second"}
          ret void
        }"""
    patch = step(text, "globaldce").diff
    assert patch.startswith("--- a/@unused\n+++ /dev/null\n")
    assert "kept" not in patch


def test_an_edit_of_ours_shows_only_the_lines_that_it_changed():
    text = """
        define ptx_kernel void @k(ptr byval(i64) align 8 %s, ptr %out) {
          %v = load i64, ptr %s, align 1
          br label %next
        next:
          store i64 %v, ptr %out
          ret void
        }"""
    assert changed_lines(step(text, "nvptx-promote-param-align").diff) == [
        "-  %v = load i64, ptr %s, align 1",
        "+  %v = load i64, ptr %s, align 8",
    ]


def test_a_step_that_changes_nothing_has_an_empty_diff():
    text = "define void @f(ptr align 8 %p) {\n  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 800, i1 false)\n  ret void\n}"
    ours, llvm = warpopt.compile(
        text, arch="sm_90", pipeline="expand-memory-intrinsics,verify"
    ).passes
    assert ours.changed
    assert (llvm.changed, llvm.diff) == (False, "")


def test_a_pass_on_ptx_has_a_ptx_diff():
    text = (TESTS / "passes/nvptx-forward-params/kernels.ll").read_text()
    lines = "\n".join(changed_lines(step(text, "nvptx-forward-params").diff))
    assert re.search(r"^-\tmov\.b64 .* later_block_param_0;", lines, re.MULTILINE)
    assert re.search(r"^\+\tld\.param\.b32 .* \[later_block_param_0\+8\];", lines, re.MULTILINE)


def test_a_long_diff_is_cut_at_a_line_and_says_so():
    dead = "".join(f"  %{'v' * 200}{n} = add i32 %x, 1\n" for n in range(2000))
    report = step(f"define void @f(i32 %x) {{\n{dead}  ret void\n}}", "dce")
    assert report.truncated
    assert MAX_CHARACTERS - 300 < len(report.diff) <= MAX_CHARACTERS
    assert report.diff.endswith("add i32 %x, 1\n")
