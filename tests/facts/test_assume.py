"""The field `assume`."""

import re

import pytest

import warpopt
from tests.simulator.harness import Seeded
from tests.support import assert_keeps_results, body
from warpopt.errors import RequestError
from warpopt.ir import parse_module
from warpopt.passes.facts.kernel_names import find_kernel

SCALARS = """
define ptx_kernel void @k(i64 %n, half %x, i1 %on, ptr %out, ptr byval({ i32 }) align 4 %s, i8 %c) #0 {
  %q = sdiv i64 %n, 4
  store i64 %q, ptr %out, align 1
  %at = getelementptr i8, ptr %out, i64 32
  %y = select i1 %on, half %x, half 0.0
  store half %y, ptr %at
  ret void
}
attributes #0 = { "nvvm.maxntid"="256" }
"""
SHARED_HELPER = """
define internal i32 @place() noinline {
  %i = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %r = urem i32 %i, %n
  ret i32 %r
}
define ptx_kernel void @k(ptr %out) "nvvm.maxntid"="256" {
  %r = call i32 @place()
  %at = getelementptr i32, ptr %out, i32 %r
  store i32 %r, ptr %at
  ret void
}
define ptx_kernel void @other(ptr %out) {
  %r = call i32 @place()
  %at = getelementptr i32, ptr %out, i32 %r
  store i32 %r, ptr %at
  ret void
}
"""
READS_TWICE = """
  %a = load i32, ptr %in
  %more = add i32 %a, 1
  store i32 %more, ptr %out
  %b = load i32, ptr %in
  %next = getelementptr i32, ptr %out, i64 8
  store i32 %b, ptr %next
  ret void
}
"""
IN_MEMORY = (
    "%in = load ptr, {0} %s\n%at = getelementptr i8, {0} %s, i64 8\n%out = load ptr, {0} %at"
)
HEADS = {
    "pointer": "define ptx_kernel void @k(ptr %in, ptr %out) {",
    "barrier": "define ptx_kernel void @k(ptr %in, ptr %out) { call void @llvm.nvvm.barrier0()",
    "byval": "define ptx_kernel void @k(ptr byval({ ptr, ptr }) align 8 %s) {" + IN_MEMORY.format("ptr"),
    "aggregate": """define ptx_kernel void @k({ ptr, i32, [1 x ptr] } %s) {
      %in = extractvalue { ptr, i32, [1 x ptr] } %s, 0
      %out = extractvalue { ptr, i32, [1 x ptr] } %s, 2, 0""",
    "beside": """define ptx_kernel void @k(ptr byval({ ptr }) align 8 %s, ptr %out) {
      %in = load ptr, ptr %s""",
}  # fmt: skip
DISJOINT = {"arguments": {"0": {"disjoint": True}}}


def compile_(text, facts, arch="sm_90", **options):
    return warpopt.compile(text, arch=arch, assume=facts and {"k": facts}, **options)


def parameters(ptx):
    return [re.sub(r" \.ptr.* \.align \d+", "", line) for line in re.findall(r"\t\.param .*", ptx)]


def test_values_and_alignment_change_the_code_but_not_the_parameters():
    facts = {0: {"value": -4096}, 1: {"value": 1.5}, 2: {"value": True}, 3: {"align": 16}}
    plain, result = compile_(SCALARS, None), compile_(SCALARS, {"arguments": facts})
    assert re.search(r"store i64 -1024, .*align 16", result.ir)
    assert "store half 0xH3E00" in result.ir
    assert parameters(result.ptx) == parameters(plain.ptx) != []


@pytest.mark.parametrize(
    ("bounds", "shown"),
    [
        ([0, 3], "store i64 0,"),
        ([0, 4], "lshr"),
        ([0, 2**63 - 1], "lshr"),
        ([-4, 2**40], "sdiv"),
        ([0, 2**64 - 1], "sdiv"),
    ],
)
def test_a_range_includes_both_ends(bounds, shown):
    result = compile_(SCALARS, {"arguments": {"0": {"range": bounds}}}, pipeline="default<O3>")
    assert shown in result.ir


def test_a_block_reaches_callees_and_spares_other_kernels():
    result = compile_(SHARED_HELPER, {"block": [4, 1, 1]}, verify=True)
    assert_keeps_results(result)
    assert "ntid" in " ".join(body(result.ir, "place"))
    assert len(body(result.ir, "place.block")) == 3  # Its label, the id and the return.
    assert re.findall(r"\.(?:req|max)ntid[\d, ]*\d", result.ptx) == [".reqntid 4, 1, 1"]


def test_a_block_on_amdgpu():
    text = """define amdgpu_kernel void @k(ptr %out) {
      %i = call i32 @llvm.amdgcn.workitem.id.x()
      %wave = udiv i32 %i, 64
      store i32 %wave, ptr %out
      ret void
    }"""
    result = compile_(text, {"block": [64]}, "gfx942")
    assert "store i32 0," in result.ir
    assert ".max_flat_workgroup_size: 64" in result.gcn


@pytest.mark.parametrize("head", HEADS)
def test_disjoint_saves_a_load_and_reads_through_the_cache(head):
    text = HEADS[head] + READS_TWICE
    plain, result = compile_(text, None), compile_(text, DISJOINT, verify=True)
    assert_keeps_results(result)
    assert re.findall(r"ld\.global\S*", plain.ptx) == ["ld.global.b32"] * 2
    assert re.findall(r"ld\.global\S*", result.ptx) == ["ld.global.nc.b32"]
    assert parameters(result.ptx) == parameters(plain.ptx)


@pytest.mark.parametrize(
    "barrier",
    [
        "call void @llvm.nvvm.barrier0()",
        'call void asm sideeffect "bar.sync 0;", "~{memory}"()',
        "call void @waits()",
        "call void @elsewhere()",
    ],
)
def test_other_threads_may_write_through_a_disjoint_pointer(barrier):
    text = f"""declare void @elsewhere() convergent
    define internal void @waits() noinline convergent {{
      call void @llvm.nvvm.barrier0()
      ret void
    }}
    define ptx_kernel void @k(ptr %flag, ptr %out) {{
      %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
      %is_first = icmp eq i32 %id, 0
      br i1 %is_first, label %writer, label %reader
    writer:
      {barrier}
      store i32 2, ptr %flag
      {barrier}
      ret void
    reader:
      %before = load i32, ptr %flag
      {barrier}
      {barrier}
      %after = load i32, ptr %flag
      %change = sub i32 %after, %before
      store i32 %change, ptr %out
      ret void
    }}"""
    assert re.findall(r"ld\.global\S*", compile_(text, DISJOINT).ptx) == ["ld.global.b32"] * 2


def test_disjoint_on_amdgpu():
    constant = "ptr addrspace(4)"
    head = f"define amdgpu_kernel void @k({constant} byref({{ ptr, ptr }}) align 8 %s) {{"
    result = compile_(head + IN_MEMORY.format(constant) + READS_TWICE, DISJOINT, "gfx942", verify=True)  # fmt: skip
    assert_keeps_results(result)
    assert result.ir.count("load i32") == 1


@pytest.mark.parametrize(
    "write",
    [
        "store i32 1, ptr %far",
        "%n = load i64, ptr %out\n%any = getelementptr ptr, ptr %s, i64 %n\n"
        "%p = load ptr, ptr %any\nstore i32 1, ptr %p",
        "store volatile ptr %far, ptr %out\n%p = load volatile ptr, ptr %out\nstore i32 1, ptr %p",
    ],
)
def test_a_member_that_may_be_written_is_not_invariant(write):
    text = f"{HEADS['byval']}\n%far = getelementptr i32, ptr %in, i64 9\n{write}{READS_TWICE}"
    assert ".nc" not in compile_(text, DISJOINT).ptx


def test_verify_keeps_pointers_apart_in_a_kernel_with_a_barrier():
    text = """define ptx_kernel void @k(ptr %out, ptr %p, ptr %q) {
      call void @llvm.nvvm.barrier0()
      %is_same = icmp eq ptr %p, %q
      %same = zext i1 %is_same to i8
      store i8 %same, ptr %out
      ret void
    }"""
    for disjoint in (False, True):
        facts = {"arguments": {1: {"disjoint": disjoint}}}
        ir = compile_(text, facts, pipeline="verify", emit=["ir"]).ir
        assert any(Seeded(seed).number(ir) for seed in range(6)) != disjoint


def test_verify_invents_only_inputs_that_keep_the_promises():
    text = """define ptx_kernel void @k(ptr %out, { ptr, ptr } %s, i64 %n) {
      %p = extractvalue { ptr, ptr } %s, 0
      %q = extractvalue { ptr, ptr } %s, 1
      %is_same = icmp eq ptr %p, %q
      %is_small = icmp slt i64 %n, 5000000000
      %is_broken = or i1 %is_same, %is_small
      %broken = zext i1 %is_broken to i8
      store i8 %broken, ptr %out
      ret void
    }"""

    def is_ever_broken(arguments):
        ir = compile_(text, {"arguments": arguments}, pipeline="verify", emit=["ir"]).ir
        return any(Seeded(seed).number(ir) for seed in range(6))

    disjoint, large = {1: {"disjoint": True}}, {2: {"range": [5 * 10**9, 2**63 - 1]}}
    assert is_ever_broken(disjoint)
    assert is_ever_broken(large)
    assert not is_ever_broken(disjoint | large)


def test_callers_of_a_kernel_get_none_of_its_facts():
    text = """define ptx_kernel void @k(i32 %n, ptr %out) {
      store i32 %n, ptr %out
      ret void
    }
    define ptx_kernel void @caller(ptr %out) {
      call void @k(i32 7, ptr %out)
      ret void
    }"""
    ir = compile_(text, {"arguments": {"0": {"value": 5}}}).ir
    assert "store i32 5," in " ".join(body(ir, "k"))
    assert "store i32 7," in " ".join(body(ir, "caller"))


@pytest.mark.parametrize(
    ("facts", "named"),
    [
        ({"arguments": {"6": {}}}, "argument 6 of 'k'.* 6 arguments"),
        ({"arguments": {"n": {}}}, "position.*'n'"),
        ({"arguments": {"5": {"value": 256}}}, "256 does not fit in `i8`"),
        ({"arguments": {"5": {"range": [-1, 200]}}}, "`range`.* does not fit in `i8`"),
        ({"arguments": {"0": {"value": 1.5}}}, "1.5 does not fit"),
        ({"arguments": {"1": {"value": 1e5}}}, "does not fit in `half`"),
        ({"arguments": {"3": {"value": 0}}}, "`value` is for an integer"),
        ({"arguments": {"3": {"align": 12}}}, "power of two.*12"),
        ({"arguments": {"0": {"align": 16}}}, "`align` is for a pointer"),
        ({"arguments": {"4": {"align": 16}}}, "`align` is for a pointer.*by value"),
        ({"arguments": {"4": {"disjoint": True}}}, "`disjoint` is for"),
        ({"arguments": {"0": {"range": [5, 4]}}}, "empty"),
        ({"arguments": {"0": {"range": [0, 4], "value": 5}}}, "lie in its `range`"),
        ({"arguments": {"0": {"aligned": 4}}}, "unknown key 'aligned'.*align"),
        ({"block": [32, 16, 1]}, "at most 256 threads"),
        ({"block": [0, 1, 1]}, "at least 1"),
    ],
)
def test_a_fact_that_does_not_fit_is_named(facts, named):
    with pytest.raises(RequestError, match=named):
        compile_(SCALARS, facts)


def test_the_names_of_kernels():
    of_int, of_float, plain = "_ZN2ns1kIiEEvPT_", "_ZN2ns1kIfEEvPT_", "_Z5saxpyiPf"
    kernels = (f"define ptx_kernel void @{n}() {{\nb:\n  ret void\n}}\n" for n in (of_int, of_float, plain))  # fmt: skip
    module = parse_module("\n".join(kernels))
    names = {
        plain: plain,
        "saxpy": plain,
        "saxpy(int, float *)": plain,
        "ns::k<float>": of_float,
        "void ns::k<int>(int*)": of_int,
    }
    assert {name: find_kernel(module, name).name for name in names} == names
    with pytest.raises(RequestError, match=f"any of.*{of_int}.*{of_float}"):
        find_kernel(module, "k")
    with pytest.raises(RequestError, match=r"no kernel 'saxpi'.*saxpy"):
        find_kernel(module, "saxpi")
