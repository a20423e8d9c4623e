"""Runs each `<pass-name>/*.ll` beside this file, and holds the result to its FileCheck lines.

    ; PIPELINE: a,b    what to run; by default the folder's name, so that the pass runs alone
    ; ARCH: sm_70      by default sm_90
    ; UNVERIFIED: why  a step is inconclusive; by default each must be verified as equal
    ; CHECK: ...       on the IR
    ; ASM: ...         on the PTX or GCN
    ; REMARK: ...      on the remarks, a line each: `kind id function message`

Remarks are listed in the order of their functions in the file, so that each check can stand
beside its function.
"""

import io
import re
from contextlib import redirect_stderr

import pytest
from filecheck.finput import FInput
from filecheck.matcher import Matcher
from filecheck.options import Options
from filecheck.parser import Parser

from tests.support import IrFile, assembly, pass_files
from warpopt.pipeline.registry import OUR_PASSES

# Each prefix, with the output that it needs.
PREFIXES = {"CHECK": "ir", "ASM": "asm", "REMARK": "remarks"}
DIRECTIVE = re.compile(rf"^; ({'|'.join(PREFIXES)})(-[\w-]+)?:", re.MULTILINE)
SUFFIX = re.compile(r"|-(LABEL|NEXT|SAME|NOT|DAG|EMPTY|COUNT-\d+)")


def remark_lines(file, remarks):
    def position(remark):
        match = re.search(rf"^define .*@{remark.function}\(", file.text, re.MULTILINE)
        return match.start() if match else -1

    ordered = sorted(remarks, key=position)
    return "".join(f"{r.kind} {r.id} {r.function} {r.message}\n" for r in ordered)


def check(file, only=PREFIXES, **options):
    directives = DIRECTIVE.findall(file.text)
    assert directives, "the file has no check line"
    assert all(SUFFIX.fullmatch(suffix) for _, suffix in directives), "a directive is misspelt"

    prefixes = sorted({prefix for prefix, _ in directives}.intersection(only))
    emit = [PREFIXES[prefix] for prefix in prefixes]
    result = file.compile_verified(file.header("UNVERIFIED"), emit=emit, **options)
    remarks = remark_lines(file, result.remarks)
    outputs = {"CHECK": result.ir, "ASM": assembly(result), "REMARK": remarks}
    for prefix in prefixes:
        settings = Options(str(file.path), check_prefixes=[prefix], allow_empty=True)
        output = FInput(f"<{PREFIXES[prefix]}>", outputs[prefix])
        with redirect_stderr(io.StringIO()) as complaint:
            status = Matcher(settings, output, Parser.from_opts(settings)).run()
        if status != 0:
            print(outputs[prefix])
            raise AssertionError(complaint.getvalue())


@pytest.mark.parametrize("file", pass_files(), ids=str)
def test_pass(file):
    check(file)


@pytest.mark.parametrize(
    "file", [file for file in pass_files() if file.pipeline == "nvptx-lower-args"], ids=str
)
def test_lowering_gives_the_same_code_before_cleanup(file):
    """It is the one pass that acts otherwise in a preset than alone: it leaves casts to codegen."""
    # `dce` asks for the same caution as `cleanup`, and leaves the copies that the checks look for.
    check(file, only=("ASM", "REMARK"), pipeline="nvptx-lower-args,dce")
    file.compile_verified(
        file.header("UNVERIFIED"), pipeline="nvptx-lower-args,cleanup", emit=["ir"]
    )


def test_every_pass_has_a_folder_and_every_folder_a_pass():
    assert {file.folder for file in pass_files()} == set(OUR_PASSES)


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("", "no check line"),
        ("; CHECK: ret void\n; CHECK-NXET: }", "misspelt"),
        ("; CHECK: unreachable", "Couldn't match"),
        ("; CHECK-LABEL: @k(\n; CHECK-NOT: ret void", "excluded string"),
        ("; CHECK: ret void\n; ASM: trap;", "Couldn't match"),
        ("; REMARK: passed", "Couldn't match"),
    ],
)
def test_a_wrong_file_fails(tmp_path, lines, complaint):
    path = tmp_path / "wrong.ll"
    path.write_text(f"{lines}\ndefine ptx_kernel void @k() {{\n  ret void\n}}\n")
    with pytest.raises(AssertionError, match=complaint):
        check(IrFile(path, "verify", "sm_90"))
