import pytest

from tests.support import model, named
from warpopt.analysis import launches
from warpopt.analysis.manager import Analyses
from warpopt.analysis.spaces import Spaces
from warpopt.ir import print_module
from warpopt.passes.base import Context, Later, Requests
from warpopt.passes.spaces.annotate_uniform import AnnotateUniform
from warpopt.passes.spaces.mark_invariant import MarkInvariantLoads
from warpopt.remarks import Remarks
from warpopt.targets import Amdgpu, Nvptx, Space

HELPER = """
@tile = internal addrspace(3) global i32 poison
define internal i32 @get(ptr %from, ptr %either) {
  %x = load i32, ptr %from
  %y = load i32, ptr %either
  ret i32 %x
}
"""
TILE = "addrspacecast (ptr addrspace(3) @tile to ptr)"


def kernels(*second_arguments):
    return HELPER + "".join(
        f"define ptx_kernel void @k{n}(ptr %p) {{\n"
        f"%v = call i32 @get(ptr %p, ptr {argument})\nret void\n}}\n"
        for n, argument in enumerate(second_arguments)
    )


def nvptx(module):
    return Nvptx(module.triple, "sm_90", "+ptx78")


def run(pass_, module, target):
    analyses = Analyses(lambda: module, target)
    pass_.run(module, Context(target, Remarks(), Requests(), Later.NOTHING, analyses))
    return print_module(module)


@pytest.fixture
def no_budget(monkeypatch):
    monkeypatch.setattr(launches, "_FREE_REVISITS", -1000)


def test_a_few_kernels_are_each_alone():
    found = launches.launches(model(kernels(*["%p"] * 20)))
    assert [len(launch.kernels) for launch in found] == [1] * 20


def test_kernels_past_the_budget_are_pooled(monkeypatch):
    monkeypatch.setattr(launches, "_FREE_REVISITS", 0)
    monkeypatch.setattr(launches, "_REVISITS_PER_INSTRUCTION", 0)
    module = model(kernels(*["%p"] * 5) + "define ptx_kernel void @leaf() {\nret void\n}")
    found = [[kernel.name for kernel in launch.kernels] for launch in launches.launches(module)]
    assert found == [["k0"], ["k1"], ["leaf"], ["k2", "k3", "k4"]]


def test_a_pool_proves_just_the_spaces_that_its_kernels_agree_on(no_budget):
    module = model(kernels("%p", TILE))
    spaces, get = Spaces(module, nvptx(module)), module.function("get")
    assert spaces.is_pooled(module.function("k0"))
    assert [spaces.of(argument, get) for argument in get.arguments] == [Space.GLOBAL, None]


def test_a_pool_has_no_invariant_loads(monkeypatch):
    alone, pooled = model(kernels("%p", "%p")), model(kernels("%p", "%p"))
    assert "!invariant.load" in run(MarkInvariantLoads(), alone, nvptx(alone))
    monkeypatch.setattr(launches, "_FREE_REVISITS", -1000)
    assert "!invariant.load" not in run(MarkInvariantLoads(), pooled, nvptx(pooled))


def test_a_pooled_kernel_keeps_its_noalias_load_out_of_the_scalar_cache(no_budget):
    kernel = """
    define amdgpu_kernel void @NAME(ptr addrspace(1) noalias %p, i1 %c) {
      call void @nothing()
      br i1 %c, label %write, label %read
    write:
      store i32 1, ptr addrspace(1) %p
      call void @llvm.amdgcn.s.barrier()
      ret void
    read:
      call void @llvm.amdgcn.s.barrier()
      %v = load i32, ptr addrspace(1) %p
      ret void
    }
    """
    text = "define internal void @nothing() {\nret void\n}"
    module = model(text + kernel.replace("NAME", "a") + kernel.replace("NAME", "b"), "gfx942")
    run(AnnotateUniform(), module, Amdgpu(module.triple, "gfx942"))
    for each in module.kernels:
        load = named(each)["v"]
        assert "amdgpu.noclobber" not in load.metadata
        assert list(load.previous.arguments) == [each.arguments[0]]
