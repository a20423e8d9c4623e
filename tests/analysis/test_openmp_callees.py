"""The table of the OpenMP runtime's functions, against the calls that clang makes."""

from pathlib import Path

from tests.simulator.openmp import device_ir
from tests.support import corpus_files
from warpopt.analysis.callees.openmp import omp_entry
from warpopt.ir import Call, parse_module

KERNELS = Path(__file__).parents[1] / "simulator" / "openmp_kernels.c"
TASKS = """
void work(int *a) {
#pragma omp target parallel
  {
#pragma omp task depend(out : a[0])
    a[0]++;
#pragma omp task if (0)
    a[1]++;
#pragma omp taskwait
#pragma omp taskgroup
#pragma omp task
    a[2]++;
  }
}
"""


def test_each_call_of_the_runtime_has_an_entry():
    texts = [file.text for file in corpus_files() if file.folder == "openmp"]
    texts += [device_ir(source, "sm_90") for source in (KERNELS.read_text(), TASKS)]
    functions = [function for text in texts for function in parse_module(text).definitions]
    calls = [at for each in functions for at in each.instructions() if isinstance(at, Call)]
    is_listed = {
        call.callee.name: omp_entry(call) is not None
        for call in calls
        if call.callee.name.startswith(("__kmpc_", "omp_"))
    }
    assert len(is_listed) > 40
    assert [name for name, has_entry in is_listed.items() if not has_entry] == []
