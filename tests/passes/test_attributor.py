"""What must hold for all of the attributor's files."""

import pytest

from tests.support import case_files, pass_files

FILES = [file for file in (*pass_files(), *case_files()) if file.folder == "attributor"]


@pytest.mark.parametrize("limit", [1, 2])
@pytest.mark.parametrize("file", FILES, ids=str)
def test_a_spent_budget_keeps_results(file, limit):
    pipeline = f"attributor<max-iterations={limit}>"
    [step] = file.compile(pipeline=pipeline, emit=["ir"], verify=True).passes
    assert step.verdict in (None, "equal") or (
        step.verdict == "inconclusive" and file.header("UNVERIFIED")
    ), step.verification.message
