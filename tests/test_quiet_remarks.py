"""What a build says by default: few remarks, in the source's terms, with fixes that work."""

import subprocess

import pytest

import warpopt
from tests.support import need_program, no_gpu_libraries
from warpopt.symbols import demangle, short_name

SOURCE = """\
#define DEVICE __attribute__((device))
#define KERNEL __attribute__((global))
#line 1 "/usr/include/library.h"
static DEVICE int pick(const int *at, int i) { return at[i]; }
#line 1 "mine.cu"
template <int N> static DEVICE int lookup(const int *in, int i) {
  int table[N];
  __builtin_memcpy(table, in, sizeof table);
  table[in[N]] = 0;
  return pick(table, i);
}
KERNEL void first(int *io, int i) { *io = lookup<24>(io, i); }
KERNEL void second(int *io, int i) { *io = lookup<24>(io + 1, i); }
template <int N> KERNEL void instance(int *io, int i) { *io = N + lookup<40>(io, i); }
template KERNEL void instance<1>(int *, int);
template KERNEL void instance<2>(int *, int);
KERNEL void counted(int *io) {
  int sums[16];
  for (int i = 0; i < 16; i++) sums[i] = io[i];
  PRAGMA
  for (int i = 0; i < 16; i++) io[i] = sums[15 - i];
}
"""


def missed(pragma):
    command = [need_program("clang++-22"), "-x", "cuda", "--cuda-device-only", "-nocudainc"]
    command += ["--cuda-gpu-arch=sm_90", *no_gpu_libraries("sm_90"), "-O3", "-gline-tables-only"]
    command += ["-fno-discard-value-names", "-Xclang", "-disable-llvm-passes"]
    source = SOURCE.replace("PRAGMA", f"#pragma {pragma}")
    command += ["-emit-llvm", "-S", "-o", "-", "-"]
    ir = subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout
    return [remark for remark in warpopt.compile(ir).remarks if remark.kind == "missed"]


@pytest.fixture(scope="module")
def remarks():
    return missed("nounroll")


def test_a_line_is_reported_once_and_each_instance_apart(remarks):
    tables = {short_name(r.function): r for r in remarks if r.message.startswith("`table`")}
    assert list(tables) == ["instance<1>", "instance<2>", "first"]
    assert "1 other function" in tables["first"].message
    assert len(remarks) == 4


def test_a_system_header_s_code_is_reported_at_the_call(remarks):
    assert {remark.location.file for remark in remarks} == {"mine.cu"}
    assert "the load at mine.cu:5 indexes it" in remarks[0].message


def test_unrolling_is_advised_where_it_works(remarks):
    [advised] = [remark for remark in remarks if "#pragma unroll" in remark.fix]
    assert advised.message.startswith("`sums`")
    assert "the loop at line 16" in advised.fix
    assert advised.function not in {remark.function for remark in missed("unroll")}


@pytest.mark.parametrize(
    ("parameters", "target", "fix"),
    [
        (
            "ptr %in, ptr %out",
            "%out",
            "If they never overlap, declare %in and %out `__restrict__`.",
        ),
        ("ptr %in", "%in", None),
        ("ptr noalias %in", "%in", None),
    ],
)
def test_restrict_is_advised_only_between_different_parameters(parameters, target, fix):
    text = f"""
    define ptx_kernel void @k({parameters}) {{
      %x = load i32, ptr %in
      store i32 %x, ptr {target}
      ret void
    }}"""
    [remark] = warpopt.compile(text, arch="sm_90", pipeline="nvptx-mark-invariant-loads").remarks
    assert remark.fix == fix


@pytest.mark.parametrize(
    ("sign", "advice"),
    [
        ("", "`printf`"),
        ("@global_smem = external addrspace(3) global [0 x i8]", "`tl.device_print`"),
        ("@_ZN08NumbaEnv1kE = global ptr null", "`print`"),
    ],
)
def test_a_fix_is_in_the_front_end_s_words(sign, advice):
    text = f"""{sign}
    declare i32 @vprintf(ptr, ptr)
    define ptx_kernel void @_ZN1kE(ptr %format) {{
      %1 = alloca i64
      call i32 @vprintf(ptr %format, ptr %1)
      ret void
    }}"""
    [remark] = warpopt.compile(text, arch="sm_90", pipeline="explain-stack").remarks
    assert remark.fix.startswith(advice)
    assert remark.message.startswith("A local object (i64)")


@pytest.mark.parametrize("symbol", ["f", "i", "v", "Pf", "saxpy"])
def test_a_plain_name_is_not_read_as_a_type(symbol):
    assert demangle(symbol) == short_name(symbol) == symbol


def test_a_short_name_keeps_template_arguments():
    assert short_name("_Z1kILi4EEvPFviE.local") == "k<4>"
