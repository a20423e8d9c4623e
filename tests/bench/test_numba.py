"""The benchmark of the Numba corpus."""

import subprocess
import sys
from importlib.metadata import distributions

import pytest

from bench.numba import figures
from bench.numba.corpus import KERNELS
from bench.numba.figures import Figures, Row
from bench.tools import ROOT
from tests.support import need, need_nvdisasm, need_ptxas

# In a process of its own, since Numba brings its own LLVM state. saxpy is the first to be captured.
WITH_NUMBA = """
import json
from bench.numba import capture, compilers, corpus
kernel = corpus.KERNELS["saxpy"]
job = capture.capture(kernel)
fields = {"fp": job.fp, "assume": job.assume, "options": job.options}
assert json.loads(json.dumps(fields)) == kernel.fields
assert f".entry {kernel.symbol}(" in compilers.libnvvm(kernel)
"""


def test_verdicts_name_the_kernels_that_are_behind():
    theirs = Figures(stack=0, registers=8, generic=1, unfused=2, instructions=100)
    rows = {
        "better": Row(theirs, theirs._replace(registers=99, generic=0, instructions=50)),
        "worse": Row(theirs, theirs._replace(stack=8, unfused=2.5, instructions=162)),
    }
    assert [(verdict.measured, verdict.is_met) for verdict in figures.verdicts(rows)] == [
        ("worse", False),
        ("none of 2", True),
        ("worse", False),
        ("0.900 over 2 kernels", False),
    ]


@pytest.mark.parametrize(("name", "most"), [("saxpy", 35), ("matmul", 8)])
def test_real_code_is_measured_and_shown(name, most, capsys):
    need_ptxas()
    need_nvdisasm()
    measured = figures.measure(KERNELS[name], "ours", shows_sass=True)
    assert (measured.stack, measured.generic, measured.unfused) == (0, 0, 0)
    assert 2 < measured.instructions <= most
    assert "FFMA" in capsys.readouterr().out.partition(f"Hot path of {name} under ours")[2]


def test_the_captured_fields_are_still_what_the_integration_sends():
    for package in ("numba-cuda", "nvidia-nvvm"):
        need(any(distributions(name=package)), package)
    subprocess.run([sys.executable, "-c", WITH_NUMBA], cwd=ROOT, check=True)
