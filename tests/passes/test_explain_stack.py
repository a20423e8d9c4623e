"""What FileCheck lines cannot see in `explain-stack`: locations, fixes and the order of remarks."""

import pytest

import warpopt
from tests.support import need_ptxas
from warpopt import Location

# Each: the slot, its length, and the node of its variable. `window` was inlined three times.
SLOTS = [("a", 4, 10), ("b", 16, 11), ("c", 8, 12), ("d", 8, 12), ("e", 8, 12)]
SLOT = """
  %{0} = alloca [{1} x i32], align 4
    #dbg_declare(ptr %{0}, !{2}, !DIExpression(), !5)
  call void @llvm.memcpy.p0.p0.i64(ptr %{0}, ptr %out, i64 16, i1 false)
  %{0}.at = getelementptr inbounds i32, ptr %{0}, i64 %i
  %{0}.value = load i32, ptr %{0}.at, !dbg !5
  store volatile i32 %{0}.value, ptr %out"""
MODULE = f"""
define ptx_kernel void @k(i64 %i, ptr %out) !dbg !3 {{
{"".join(SLOT.format(*slot) for slot in SLOTS)}
  ret void
}}

!llvm.dbg.cu = !{{!0}}
!llvm.module.flags = !{{!2}}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "blur.cu", directory: "")
!2 = !{{i32 2, !"Debug Info Version", i32 3}}
!3 = distinct !DISubprogram(name: "k", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{{null}})
!5 = !DILocation(line: 20, column: 3, scope: !3)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !DILocalVariable(name: "corners", scope: !3, file: !1, line: 2, type: !6)
!11 = !DILocalVariable(name: "weights", scope: !3, file: !1, line: 3, type: !6)
!12 = !DILocalVariable(name: "window", scope: !3, file: !1, line: 4, type: !6)
"""


@pytest.fixture(scope="module")
def result():
    return warpopt.compile(MODULE, arch="sm_90", pipeline="explain-stack")


def remark_on(result, variable):
    [remark] = [r for r in result.remarks if r.message.startswith(f"`{variable}`")]
    return remark


def test_a_remark_gives_the_size_and_the_declaration(result):
    remark = remark_on(result, "weights")
    assert "([16 x i32], line 3) takes 64 bytes of the stack, because" in remark.message
    assert (remark.function, remark.location) == ("k", Location("blur.cu", 3, 0))
    assert "an unrolled loop over all `j`" in remark.fix


def test_the_objects_of_one_variable_share_a_remark(result):
    assert "32 bytes of the stack in each of 3 places" in remark_on(result, "window").message


def test_the_costliest_comes_first_and_repeats_add_up(result):
    assert [r.message.split("`")[1] for r in result.remarks] == ["window", "weights", "corners"]


def test_the_code_is_left_alone(result):
    assert result.ptx == warpopt.compile(MODULE, arch="sm_90", pipeline="verify").ptx


def test_spills_are_reported_though_the_ptx_has_no_stack():
    need_ptxas()
    lines = [f"%v{n} = load volatile i32, ptr %p" for n in range(64)]
    lines += [f"store volatile i32 %v{n}, ptr %p" for n in range(64)]
    text = "\n".join(
        ['define ptx_kernel void @k(ptr %p) "nvvm.maxnreg"="32" {', *lines, "ret void}"]
    )
    result = warpopt.compile(text, arch="sm_90", emit=["remarks", "resources"])
    [kernel], [remark] = result.kernels, [r for r in result.remarks if r.id == "StackObject"]
    assert kernel.local_bytes == 0
    assert f"{kernel.spill_bytes} bytes are spilled" in remark.message


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        ("void @__assertfail(ptr %f, ptr %box, i32 0, ptr %box, i64 1)", "string literals"),
        ("i32 @vprintf(ptr %f, ptr %box)", "release builds"),
        ("void %f(ptr %box)", "directly"),
        ("void %f(ptr byval(i64) align 8 %box)", "directly"),
        ("void @elsewhere(ptr %box)", "inlined"),
    ],
)
def test_inlining_is_advised_only_where_it_can_be_done(call, advice):
    text = f"""
    declare void @__assertfail(ptr, ptr, i32, ptr, i64)
    declare i32 @vprintf(ptr, ptr)
    declare void @elsewhere(ptr)
    define ptx_kernel void @k(ptr %f, i64 %x) {{
      %box = alloca i64
      store i64 %x, ptr %box
      call {call}
      ret void
    }}"""
    [remark] = warpopt.compile(text, arch="sm_90", pipeline="explain-stack").remarks
    assert advice in remark.fix
    assert ("inlined" in remark.fix) == (advice == "inlined")


def test_what_a_pass_has_said_is_not_said_again():
    text = """
    declare void @use(ptr)
    define ptx_kernel void @k(ptr byval([24 x float]) align 4 %s) {
      call void @use(ptr %s)
      ret void
    }"""
    [remark] = [r for r in warpopt.compile(text, arch="sm_90").remarks if r.id == "ParamCopied"]
    assert "takes 96 bytes of the stack. " in remark.message
    assert (remark.message.count("because"), remark.fix.count("inlined")) == (1, 1)
