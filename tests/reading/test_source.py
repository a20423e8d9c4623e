"""Text and bitcode as users send them, and what they are told when it is wrong."""

import bz2
import gzip
import lzma

import pytest

import warpopt
from tests.support import canonical
from warpopt.errors import InvalidIRError

KERNEL = """\
define ptx_kernel void @k(ptr %out) {
  %v = add i32 1, 2
  store i32 %v, ptr %out
  ret void
}
"""


def refusal(source):
    with pytest.raises(InvalidIRError) as caught:
        canonical(source)
    return caught.value


@pytest.fixture(scope="module")
def bitcode():
    return warpopt.compile(KERNEL, arch="sm_90", pipeline="verify", emit=["bitcode"]).bitcode


@pytest.mark.parametrize(
    "source",
    [
        pytest.param(KERNEL.encode(), id="bytes"),
        pytest.param(f"\ufeff{KERNEL}", id="bom"),
        pytest.param(KERNEL.encode("utf-8-sig"), id="bom-in-bytes"),
        pytest.param(KERNEL.replace("\n", "\r\n"), id="crlf"),
        pytest.param(f"\n\n  {KERNEL.rstrip()}  ", id="stray-spaces"),
        pytest.param(f"; naïve\n{KERNEL}", id="non-ascii-comment"),
    ],
)
def test_an_editor_s_habits_change_nothing(source):
    assert canonical(source) == canonical(KERNEL)


def test_bitcode_gives_what_its_text_gives(bitcode):
    expected = warpopt.compile(KERNEL, arch="sm_90").ptx
    assert warpopt.compile(bitcode=bitcode, arch="sm_90").ptx == expected
    assert warpopt.compile(bitcode, arch="sm_90").ptx == expected


def test_truncated_bitcode_is_refused(bitcode):
    assert "bitcode is not valid" in refusal(bitcode[:64]).message


def test_old_ir_is_upgraded():
    text = canonical("""
        define void @k(float* %p) { ret void }
        !nvvm.annotations = !{!0}
        !0 = !{void (float*)* @k, !"kernel", i32 1}""")
    assert "define ptx_kernel void @k(ptr %p)" in text


def test_numbered_values_are_named():
    assert "%0" not in canonical("define i32 @f(i32 %0) { ret i32 %0 }")


@pytest.mark.parametrize(
    ("source", "line", "column"),
    [
        pytest.param(KERNEL.replace("add", "sum"), 2, 8, id="opcode"),
        pytest.param(KERNEL.replace("add", "sum").replace("\n", "\r\n"), 2, 8, id="crlf"),
        pytest.param(KERNEL.replace("i32 %v", "i32 %w"), 3, 13, id="undefined-value"),
        pytest.param(KERNEL.replace("void @k", "vod @k"), 1, 19, id="first-line"),
    ],
)
def test_a_syntax_error_has_its_position(source, line, column):
    error = refusal(source)
    assert (error.line, error.column) == (line, column)
    assert error.message.startswith(f"Line {line}, column {column}: ")


@pytest.mark.parametrize(
    "flags",
    ["", '!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"Debug Info Version", i32 3}'],
    ids=["plain", "debug"],
)
def test_a_verifier_error_has_its_line(flags):
    error = refusal(KERNEL.replace("add i32 1", "add i32 %v") + flags)
    assert "Only PHI nodes may reference their own value" in error.message
    assert error.line == 2


@pytest.mark.parametrize(
    ("source", "complaint", "line"),
    [
        pytest.param(" \n", "is empty", None, id="empty"),
        pytest.param(f"{KERNEL}\0{KERNEL}", "NUL byte", 6, id="nul"),
        pytest.param(b"\1\0\2\0\3\0", "NUL byte", 1, id="unknown"),
        pytest.param(f"{KERNEL}; naïve".encode("latin-1"), "not UTF-8", 6, id="latin-1"),
        pytest.param("#include <cstdio>\n#define N 4\n", "-emit-llvm", 1, id="c++"),
        pytest.param("__global__ void k(int *p) { *p = 1; }", "clang++ -x cuda", 1, id="cuda"),
        pytest.param("__device__ int x;", "`warpopt compile kernel.cu`", 1, id="the-command"),
        pytest.param(".version 8.0\n.target sm_90\n", "GPU assembly", 1, id="ptx"),
    ],
)
def test_what_is_not_ir_is_named(source, complaint, line):
    error = refusal(source)
    assert complaint in error.message
    assert error.line == line


def elf(machine):
    return b"\x7fELF\2\1\1".ljust(18, b"\0") + bytes([machine]).ljust(46, b"\0")


@pytest.mark.parametrize(
    ("content", "kind", "remedy"),
    [
        (KERNEL.encode("utf-16"), "UTF-16", "Save it as UTF-8"),
        (KERNEL.encode("utf-16-be"), "UTF-16", "Save it as UTF-8"),
        (KERNEL.encode("utf-32"), "UTF-32", "Save it as UTF-8"),
        (gzip.compress(KERNEL.encode()), ".gz", "Unpack it"),
        (bz2.compress(KERNEL.encode()), ".bz2", "Unpack it"),
        (lzma.compress(KERNEL.encode()), ".xz", "Unpack it"),
        (b"PK\3\4\x14\0\0\0", ".zip", "Unpack it"),
        (b"k.ll".ljust(257, b"\0") + b"ustar\0", ".tar", "Unpack it"),
        (b"!<arch>\nk.o/ \0", "static library", "ar x"),
        (b"!<arch>\nk.ll/ 0 0 0 644 2 `\n;\n", "static library", "ar x"),
        (elf(62), "object file", "-emit-llvm"),
        (elf(190), "cubin", "-emit-llvm"),
        (elf(224), "AMD GPU code object", "-emit-llvm"),
        (b"\x50\xed\x55\xba\1\0\x10\0", "fatbin", "-emit-llvm"),
        (b"__CLANG_OFFLOAD_BUNDLE__\2\0", "offload bundle", "--no-gpu-bundle-output"),
        (b"\x89PNG\r\n\x1a\n\0", ".png", "IR text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_another_kind_is_named(content, kind, remedy):
    error = refusal(content)
    assert kind in error.message
    assert remedy in error.message
    assert error.line is None
    # The client and the page send as text whatever happens to be UTF-8.
    assert refusal(content.decode(errors="surrogateescape")).message == error.message


def test_an_unknown_intrinsic_is_refused_by_name():
    error = refusal(f"{KERNEL}declare void @llvm.nvvm.made.up()")
    assert "no such intrinsic: llvm.nvvm.made.up" in error.message
    assert error.line == 6


@pytest.mark.parametrize(
    ("stray", "name"),
    [("\xa0", "U+00A0 (NO-BREAK SPACE)"), ("\x1b[32m", "U+001B (a control code)")],
)
def test_an_invisible_character_is_named(stray, name):
    assert name in refusal(KERNEL.replace("add i32", f"add{stray}i32")).message


@pytest.mark.parametrize("name", [r"\FF", r"a\22b", r"a\0Ab"])
@pytest.mark.parametrize("place", ["ptr {} %out)", "ptr %out) {}"], ids=["argument", "function"])
def test_an_attribute_name_that_llvm_cannot_print_is_refused(name, place):
    with pytest.raises(InvalidIRError, match="name of an attribute"):
        canonical(KERNEL.replace("ptr %out)", place.format(f'"{name}"')))
