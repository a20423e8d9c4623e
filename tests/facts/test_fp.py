"""The field `fp`."""

import re

import pytest

import warpopt
from tests.simulator.harness import Seeded, kernel
from tests.support import assembly, assert_keeps_results, need_libdevice
from warpopt.errors import RequestError

NVVM = "!nvvmir.version = !{!0}\n!0 = !{i32 2, i32 0}\n"
CLANG = '!llvm.ident = !{!1}\n!1 = !{!"clang version 22.1.0"}\n'
MULTIPLY_ADD = "%m = fmul {0} float %a, %b\n%r = fadd {0} float %m, %a"
PLAIN = MULTIPLY_ADD.format("")
FAST = {"contract": True, "flush_denormals": True, "approximate": True}


def module(body, type_="float", attributes="", rest=""):
    return f"define {type_} @f({type_} %a, {type_} %b) {attributes} {{\n{body}\nret {type_} %r\n}}\n{rest}"


def calling(name, rest=""):
    need_libdevice()
    return module(
        f"%r = call float @{name}(float %a)", rest=f"declare float @{name}(float)\n{rest}"
    )


def code(text, fp, arch="sm_90", **options):
    return assembly(warpopt.compile(text, arch=arch, fp=fp, emit=["asm"], **options))


@pytest.mark.parametrize(("arch", "fused"), [("sm_90", r"fma\.rn"), ("gfx942", "v_fma")])
@pytest.mark.parametrize(
    ("body", "contract", "is_fused"),
    [
        (PLAIN, None, False),
        (PLAIN, True, True),
        (MULTIPLY_ADD.format("contract"), None, True),
        (MULTIPLY_ADD.format("fast"), False, False),
        ("%r = call float @llvm.fmuladd.f32(float %a, float %b, float %a)", False, False),
        ("%r = call float @llvm.fma.f32(float %a, float %b, float %a)", False, True),
    ],
)
def test_contract(arch, fused, body, contract, is_fused):
    assert bool(re.search(fused, code(module(body), {"contract": contract}, arch))) == is_fused


@pytest.mark.parametrize(("arch", "product"), [("sm_90", "mul.rn.f32"), ("gfx942", "v_mul_f32")])
def test_strict_code_is_not_fused_either(arch, product):
    body = """%r = call float @llvm.experimental.constrained.fmuladd.f32(float %a, float %b, float %a,
      metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp"""
    assert product in code(module(body, attributes="strictfp"), {"contract": False}, arch)


def test_amds_library_keeps_its_roundings():
    text = module(PLAIN).replace("@f", "@__ocmlpriv_epln_f32")
    assert "v_fma" not in code(text, {"contract": True}, "gfx942")


def test_ptxas_may_not_fuse_what_is_forbidden():
    assert "mul.rn.f32" in code(module(MULTIPLY_ADD.format("contract")), {"contract": False})


def test_flushing_is_for_floats_and_can_be_forbidden():
    flushing = '"denormal-fp-math"="preserve-sign,preserve-sign"'
    assert ".ftz" in code(module(PLAIN), {"flush_denormals": True})
    assert ".ftz" in code(module(PLAIN, attributes=flushing), {"contract": True})
    assert ".ftz" not in code(module(PLAIN, attributes=flushing), {"flush_denormals": False})
    gcn = code("define amdgpu_kernel void @k() { ret void }", {"flush_denormals": True}, "gfx942")
    assert re.findall(r"denorm_mode_(\w+) (\d)", gcn) == [("32", "0"), ("16_64", "3")]


def test_approximate_leaves_doubles_and_nans_alone():
    text = module("%r = fdiv float %a, %b") + module("%r = fdiv double %a, %b", "double").replace("@f", "@g")  # fmt: skip
    result = warpopt.compile(text, arch="sm_90", fp={"approximate": True})
    assert re.findall(r"div\.\S+", result.ptx) == ["div.approx.f32", "div.rn.f64"]
    assert re.findall(r"fdiv (.*) %a", result.ir) == ["afn float", "double"]


def test_approximation_can_be_forbidden():
    text = module("%r = fdiv fast float %a, %b")
    assert "div.rn.f32" in code(text, {"approximate": False})
    assert "v_div_fixup" in code(text, {"approximate": False}, "gfx942")


def test_what_ptx_can_only_approximate_is_named():
    with pytest.raises(RequestError, match=r"no exact @llvm\.sin\.f32"):
        code(module("%r = call afn float @llvm.sin.f32(float %a)"), {"approximate": False})


def test_approximate_covers_sincos():
    need_libdevice()
    text = """declare void @__nv_sincosf(float, ptr, ptr)
    define void @f(float %x, ptr %sine, ptr %cosine) {
      call void @__nv_sincosf(float %x, ptr %sine, ptr %cosine)
      ret void
    }"""
    ir = warpopt.compile(text, arch="sm_90", fp={"approximate": True}, emit=["ir"]).ir
    stores = re.findall(r"nvvm\.(\w+)\.approx.*\n *store .* %(\w+),", ir)
    assert stores == [("sin", "sine"), ("cos", "cosine")]


def test_approximate_reaches_amds_library():
    text = module("%r = call float @__ocml_exp_f32(float %a)", rest="declare float @__ocml_exp_f32(float)")  # fmt: skip
    assert "v_exp_f32" in code(text, {"approximate": True}, "gfx942")


@pytest.mark.parametrize(
    ("fp", "rest", "root"),
    [
        (None, NVVM, "sqrt.rn.f32"),
        (None, NVVM + CLANG, "sqrt.approx.f32"),
        ({"approximate": False}, "", "sqrt.rn.f32"),
        ({"flush_denormals": True}, NVVM, "sqrt.rn.ftz.f32"),
        (FAST, NVVM, "sqrt.approx.ftz.f32"),
    ],
)
def test_libdevice_follows(fp, rest, root):
    assert re.findall(r"sqrt\.\S+", code(calling("__nv_sqrtf", rest), fp)) == [root]


@pytest.mark.parametrize("options", [{"pipeline": "default<O3>"}, {"skip": ["nvptx-approximate-math"]}])  # fmt: skip
def test_it_needs_no_pass_of_ours(options):
    assert "sin.approx.ftz.f32" in code(calling("__nv_sinf"), FAST, **options)


@pytest.mark.parametrize(
    ("body", "rest", "fp", "count"),
    [
        (PLAIN, NVVM, None, 1),
        (PLAIN, NVVM, {"contract": False}, 0),
        (PLAIN, NVVM + CLANG, None, 0),
        (MULTIPLY_ADD.format("fast"), NVVM, None, 0),
        ("%r = fmul float %a, %b", NVVM, None, 0),
    ],
)
def test_nvvm_ir_is_told_what_it_loses(body, rest, fp, count):
    remarks = warpopt.compile(module(body, rest=rest), arch="sm_90", fp=fp).remarks
    assert [remark.id for remark in remarks].count("NotFused") == count


@pytest.mark.parametrize(
    ("operation", "kept", "flushed"),
    [
        ("fmul float %least, -0.5", 0x8040_0000, 0x8000_0000),
        ("fmul float %tiny, 2.0", 0x0080_0000, 0),
        ("fptrunc double 0x3800000000000000 to float", 0x0040_0000, 0),
        ("call float @llvm.fma.f32(float %tiny, float 2.0, float 0.0)", 0x0080_0000, 0),
        ("call float @llvm.nvvm.mul.rz.ftz.f(float %tiny, float 2.0)", 0, 0),
        ("call float @llvm.nvvm.mul.rz.f(float %tiny, float 2.0)", 0x0080_0000, 0x0080_0000),
        ('call float asm "mul.ftz.f32 $0, $1, $1;", "=f,f"(float 0x3BF0000000000000)', 0, 0),
        ("select i1 %is_zero, float 0.0, float %tiny", 0x0040_0000, 0),
    ],
)
def test_the_simulator_flushes(operation, kept, flushed):
    text = kernel(f"""
      %least = bitcast i32 8388608 to float
      %tiny = bitcast i32 4194304 to float
      %is_zero = fcmp oeq float %tiny, 0.0
      %r = {operation}
      store float %r, ptr %out""")
    fp = {"flush_denormals": True}
    flushing = warpopt.compile(text, arch="sm_90", pipeline="verify", emit=["ir"], fp=fp).ir
    assert [Seeded(0).number(each) for each in (text, flushing)] == [kept, flushed]


def test_verify_does_not_undo_the_mode():
    result = warpopt.compile(calling("__nv_sinf"), arch="sm_90", fp=FAST, verify=True)
    assert_keeps_results(result)
    assert (result.passes[0].name, result.passes[0].verdict) == ("fp", None)
    assert "sin.approx.ftz.f32" in result.ptx


@pytest.mark.parametrize(
    ("fp", "named"), [({"contracts": True}, "contracts"), ({"contract": 1}, "contract"), ([], "fp")]
)
def test_a_wrong_choice_is_named(fp, named):
    with pytest.raises(RequestError, match=named):
        warpopt.compile(module(PLAIN), fp=fp)
