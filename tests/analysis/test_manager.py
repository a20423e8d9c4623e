import pytest

from tests.support import model, named
from warpopt.analysis.manager import Analyses
from warpopt.ir import VOID, clone_function, print_module
from warpopt.targets import Nvptx, Space

TEXT = """
@tile = internal addrspace(3) global i32 poison
@table = global ptr @unused
define void @unused() {
  ret void
}
define internal void @spare() {
  ret void
}
define ptx_kernel void @k(ptr %p) {
  %s = addrspacecast ptr addrspace(3) @tile to ptr
  %q = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %q
  ret void
}
"""


def analyses_of(modules):
    return Analyses(lambda: modules[-1], Nvptx(modules[0].triple, "sm_90", "+ptx78"))


def test_results_are_reused_while_the_module_is_only_read():
    module = model(TEXT)
    analyses = analyses_of([module])
    first = analyses.spaces, analyses.pointer_uses, analyses.call_graph
    for item in module.globals.values():
        item.load()
    print_module(module)
    assert first == (analyses.spaces, analyses.pointer_uses, analyses.call_graph)
    kernel = module.function("k")
    assert analyses.spaces.clobbers(kernel) is analyses.spaces.clobbers(kernel)


def test_an_edit_changes_the_answer():
    module = model(TEXT)
    analyses, kernel = analyses_of([module]), module.function("k")
    values = named(kernel)
    assert analyses.spaces.of(values["q"], kernel) == Space.GLOBAL
    values["q"].set_operand(0, values["s"])
    assert analyses.spaces.of(values["q"], kernel) == Space.SHARED


EDITS = {
    "erased instruction": lambda m: m.function("k").instructions()[2].erase(),
    "linkage": lambda m: setattr(m.function("unused"), "linkage", "internal"),
    "initializer": lambda m: setattr(m.globals["table"], "initializer", m.function("k")),
    "declaration": lambda m: m.declare("new", VOID, []),
    "clone": lambda m: clone_function(m.function("k"), "twin"),
    "erased function": lambda m: m.erase(m.function("spare")),
}


@pytest.mark.parametrize("edit", EDITS)
def test_each_kind_of_edit_drops_the_results(edit):
    module = model(TEXT)
    analyses = analyses_of([module])
    before = analyses.spaces
    EDITS[edit](module)
    assert analyses.spaces is not before


def test_a_module_from_llvm_starts_afresh():
    modules = [model(TEXT)]
    analyses = analyses_of(modules)
    before = analyses.spaces
    modules.append(model(TEXT))
    assert analyses.spaces is not before
