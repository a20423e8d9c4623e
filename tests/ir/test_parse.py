"""Text into the model, and back."""

from pathlib import Path

import pytest

import warpopt
from tests.support import canonical, model, named, reprint
from warpopt import ir

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def syntax():
    return canonical((HERE / "syntax.ll").read_text())


@pytest.mark.parametrize("pipeline", ["verify", "strip-nondebug"], ids=["named", "numbered"])
@pytest.mark.parametrize("name", ["syntax.ll", "debug-info.ll"])
def test_all_syntax_is_reprinted(name, pipeline):
    text = warpopt.compile(
        (HERE / name).read_text(), arch="sm_90", pipeline=pipeline, emit=["ir"]
    ).ir
    assert ir.print_module(ir.parse_module(text)) == text
    assert reprint(text) == text


def test_an_ifunc_is_told_from_an_alias_whatever_its_name():
    text = canonical(
        'define ptr @r() { ret ptr null }\n@" alias " = ifunc void (), ptr @r\n'
        '@" ifunc " = alias ptr (), ptr @r'
    )
    assert reprint(text) == text


def test_a_constant_may_have_more_digits_than_python_reads_by_default():
    digits = "7" * 5000
    text = f"define i20000 @f() {{ ret i20000 {digits} }}"
    result = warpopt.compile(text, arch="sm_90", emit=["ir"], verify=True)
    assert f"ret i20000 {digits}\n" in result.ir


def test_reprinting_does_not_copy_the_input():
    """Guards the round-trip tests: a printer that copied text would keep the zeros."""
    text = canonical("define i32 @f(i32 %x) {\n  %y = add i32 %x, 7\n  ret i32 %y\n}")
    assert reprint(text.replace("%x, 7", "%x, 007")) == text


@pytest.mark.parametrize(
    ("function", "name", "class_", "type_"),
    [
        ("numbers", "a", ir.Binary, "i32"),
        ("numbers", "e", ir.Cast, "i1"),
        ("numbers", "g", ir.Compare, "<2 x i1>"),
        ("numbers", "m", ir.Instruction, "float"),
        ("numbers", "o", ir.Instruction, "<3 x i32>"),
        ("numbers", "q", ir.Instruction, "i32"),
        ("numbers", "s", ir.Member, "float"),
        ("memory", "Packed", ir.Alloca, "ptr"),
        ("memory", "a", ir.Load, "i32"),
        ("memory", "b", ir.AtomicUpdate, "{ i32, i1 }"),
        ("memory", "d", ir.AtomicUpdate, "<2 x half>"),
        ("memory", "e", ir.GetElementPtr, "<2 x ptr>"),
        ("calls", "c", ir.Call, "{ i32, i32 }"),
        ("control", "from", ir.Phi, "i32"),
        ("control", "v", ir.Opaque, "i32"),
    ],
)
def test_an_instruction_has_its_class_and_type(syntax, function, name, class_, type_):
    instruction = named(ir.parse_module(syntax).function(function))[name]
    assert isinstance(instruction, class_)
    assert instruction.type.text == type_


def test_a_value_that_is_used_above_its_definition_is_one_value(syntax):
    values = named(ir.parse_module(syntax).function("control"))
    assert values["from"].incoming[0] == (values["later"], values["indirect"])
    assert values["later"].users == [values["from"]]


def test_an_opaque_instruction_has_operands_and_edges(syntax):
    module = ir.parse_module(syntax)
    values = named(module.function("control"))
    assert values["try"].successors == [values["jump"], values["catch"]]
    assert values["v"] in module.function("variadic").users

    values = named(module.function("memory"))
    assert values["g"].operands == (values["Packed"],)  # The other `%Packed` is the type.


def test_a_global_s_uses_include_those_in_unparsed_bodies_and_initializers():
    module = model("""
        @g = global i32 0
        @table = global ptr @g
        @decoy = constant [2 x i8] c"@g"
        define i32 @f() {
          %v = load i32, ptr @g
          ret i32 %v
        }""")
    assert {user.name for user in module.globals["g"].users} == {"table", "v"}


def test_a_personality_counts_as_a_use(syntax):
    module = ir.parse_module(syntax)
    assert module.function("personality").users == [module.function("control")]


def test_a_variable_s_parts(syntax):
    variable = ir.parse_module(syntax).globals['"name with @ and \\22"']
    assert variable.symbol == 'name with @ and "'
    assert (variable.type, variable.value_type) == (ir.PointerType(1), ir.I32)
    assert (variable.initializer.value, variable.align, variable.is_constant) == (1, 8, False)


@pytest.mark.parametrize(
    ("linkage", "is_local", "is_exact"),
    [
        ("", False, True),
        ("internal", True, True),
        ("weak", False, False),
        ("linkonce_odr", False, False),
    ],
)
def test_linkage(linkage, is_local, is_exact):
    function = model(f"define {linkage} void @f() {{ ret void }}").function("f")
    assert (function.is_local, function.is_exact) == (is_local, is_exact)


@pytest.mark.parametrize(
    ("type_", "given", "text", "unsigned"),
    [
        (ir.I8, 255, "-1", 255),
        (ir.I8, -128, "-128", 128),
        (ir.I16, 65537, "1", 1),
        (ir.I1, 1, "true", 1),
        (ir.I1, 2, "false", 0),
    ],
)
def test_an_integer_wraps_to_its_type(type_, given, text, unsigned):
    integer = ir.Integer(type_, given)
    assert (integer.reference, integer.unsigned) == (text, unsigned)
