import pytest

from bench import compilers
from bench.figures import measure
from bench.programs import corpus
from tests.support import need_program

PROGRAMS = {program.name: program for program in corpus()}


@pytest.fixture(autouse=True)
def _stock_llvm():
    need_program("opt-22")
    need_program("llc-22")


def test_stock_gets_our_ptx_version():
    program = PROGRAMS["frontends/triton-softmax.sm_90a"]
    assert "\n.version 8.0\n" in compilers.stock(program)
    assert "\n.version 8.0\n" in compilers.ours(program)


def test_stock_gcn_is_measured():
    program = PROGRAMS["hip/bvh_trace"]
    (figures,) = measure(compilers.stock(program), program.target).values()
    assert min(figures.stack, figures.registers, figures.instructions, figures.generic) > 0
