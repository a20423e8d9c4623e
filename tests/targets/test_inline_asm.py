import pytest

from warpopt.ir import InlineAsm
from warpopt.targets.nvptx.inline_asm import Statement, read_inline_ptx, references


def read(template, constraints="", keywords=""):
    return read_inline_ptx(InlineAsm(f'asm {keywords}"{template}", "{constraints}"'))


def test_reads_scopes_guards_and_lists():
    template = r"{ .reg .pred p; // why\0A\09@!p ld.global.v2.u32 {$0, ${1:r}}, [$2 + 8];\0Aout: }"
    asm = read(template, "=r,=&r,l,~{memory}", "sideeffect ")
    assert asm.statements == (
        Statement("{"),
        Statement(".reg", ("pred",), ("p",)),
        Statement("ld", ("global", "v2", "u32"), ("{$0,$1}", "[$2+8]"), "!p"),
        Statement(":", (), ("out",)),
        Statement("}"),
    )
    assert (asm.outputs, asm.inputs) == (("r", "r"), ("l",))
    assert asm.clobbers_memory
    assert asm.is_volatile


def test_a_modifier_may_hold_colons():
    (statement,) = read("ld.shared::cta.L2::128B.u32 $0, [$1];", "=r,r").statements
    assert statement.modifiers == ("shared::cta", "L2::128B", "u32")


def test_no_text_is_no_statement():
    assert read("").statements == ()


@pytest.mark.parametrize(
    ("template", "constraints"),
    [("mov.u32 $0, 1", "=r"), ("mov.u32 $0, {1;", "=r"), ("st.u32 $0, 1;", "=*m"), ("#x", "")],
)
def test_what_is_not_whole_is_not_read(template, constraints):
    assert read(template, constraints) is None


def test_references():
    assert references("{$0,$12,a$3}") == [0, 12]
