"""`warpopt check`, on an AMD kernel, whose figures need no ptxas."""

import json
from functools import partial

import pytest

from tests.client.command import BROKEN, run

KERNEL = """
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @pick(ptr addrspace(1) %out, i32 %i, i32 %j) "target-cpu"="gfx942" {{
  %table = alloca [{size} x i32], addrspace(5)
  %to = getelementptr i32, ptr addrspace(5) %table, i32 %i
  store volatile i32 1, ptr addrspace(5) %to
  %from = getelementptr i32, ptr addrspace(5) %table, i32 %j
  %value = load volatile i32, ptr addrspace(5) %from
  store i32 %value, ptr addrspace(1) %out
  ret void
}}
"""


@pytest.fixture
def check(url, folder):
    (folder / "k.ll").write_text(KERNEL.format(size=100))
    return partial(run, "check", "--baseline", "budgets.json", WARPOPT_URL=url)


def saved(folder):
    return {e["file"]: e for e in json.loads((folder / "budgets.json").read_text())["kernels"]}


def test_growth_fails_with_its_cause_until_it_is_saved(check, folder):
    check("--update", "k.ll")
    assert check("k.ll").stdout == "0 of 1 kernels are over budget.\n"
    before = saved(folder)["k.ll"]["local_bytes"]

    (folder / "k.ll").write_text(KERNEL.format(size=200))
    said = check("k.ll", status=3).stderr
    assert f"k.ll: error: pick: stack bytes grew from {before} to {before + 400}." in said
    assert "%table" in said

    check("--update", "k.ll")
    assert saved(folder)["k.ll"]["local_bytes"] == before + 400
    (folder / "k.ll").write_text(KERNEL.format(size=50))
    assert check("k.ll").stderr == ""


def test_an_update_keeps_other_files_and_changes_nothing_if_one_fails(check, folder):
    (folder / "new.ll").write_text(KERNEL.format(size=200).replace("@pick", "@other"))
    (folder / "bad.ll").write_text(BROKEN)
    check("--update", "k.ll")
    assert "new.ll: warning: other has no budget" in check("new.ll").stderr
    check("--update", "new.ll", "bad.ll", status=1)
    assert list(saved(folder)) == ["k.ll"]
    check("--update", "new.ll")
    assert list(saved(folder)) == ["k.ll", "new.ll"]


def test_a_budget_survives_a_move_and_an_editor(check, folder):
    check("--update", "k.ll")
    budgets = folder / "budgets.json"
    budgets.write_bytes(budgets.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    (folder / "moved.ll").write_text(KERNEL.format(size=200))
    assert check("moved.ll", status=3).stdout == "1 of 1 kernels are over budget.\n"


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ('{"version": 2, "kernels": {}}', "format version 2"),
        ('{"version": 1,\n<<<<<<<', "budgets.json:2:1: error: It is not JSON"),
        ('{"version": 1, "kernels": [{"file": "k.ll"}]}', "not a file of budgets"),
        ("[]", "not a file of budgets"),
    ],
)
def test_a_file_that_is_not_understood_is_not_overwritten(check, folder, content, complaint):
    (folder / "budgets.json").write_text(content)
    assert complaint in check("--update", "k.ll", status=1).stderr
    assert (folder / "budgets.json").read_text() == content


def test_update_is_advised_only_where_it_would_help(check):
    assert "--update makes it" in check("k.ll", status=1).stderr
    said = check("--baseline=nowhere/budgets.json", "--update", "k.ll", status=1).stderr
    assert ("Cannot write" in said, "--update" in said) == (True, False)
