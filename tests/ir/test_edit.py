"""Edits of the model. LLVM verifies each result."""

from pathlib import Path

import pytest

from tests.support import body, model, named, verified
from warpopt import Location, ir

LOOP = """
define internal i32 @count(i32 %limit, i32 %unused) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %limit
  br i1 %more, label %loop, label %done
done:
  ret i32 %next
}

define i32 @caller(i32 %n) {
entry:
  %total = call i32 @count(i32 noundef %n, i32 0)
  ret i32 %total
}
"""


@pytest.fixture
def module():
    return model(LOOP)


@pytest.fixture
def count(module):
    return module.function("count")


@pytest.fixture
def twice():
    return model((Path(__file__).parent / "debug-info.ll").read_text()).function("twice")


def location(instruction):
    return instruction.function.module.metadata.location(instruction.metadata["dbg"])


class TestUses:
    def test_setting_an_operand_moves_the_use(self, module, count):
        v = named(count)
        v["more"].set_operand(1, v["unused"])
        assert (v["limit"].uses, v["unused"].uses) == ([], [ir.Use(v["more"], 1)])
        assert "%more = icmp ult i32 %next, %unused" in verified(module)

    def test_replacing_uses_can_spare_one_user(self, module, count):
        v = named(count)
        doubled = ir.Builder.after(v["next"]).binary(
            "shl", v["next"], ir.Integer(ir.I32, 1), "doubled"
        )
        v["next"].replace_uses(doubled, but=doubled)
        assert v["next"].users == [doubled]
        assert body(verified(module), "count")[3:] == [
            "%i = phi i32 [ 0, %entry ], [ %doubled, %loop ]",
            "%next = add i32 %i, 1",
            "%doubled = shl i32 %next, 1",
            "%more = icmp ult i32 %doubled, %limit",
            "br i1 %more, label %loop, label %done",
            "done:",
            "ret i32 %doubled",
        ]

    def test_replacing_an_argument_reaches_a_body_that_was_not_parsed(self, module, count):
        count.arguments[0].replace_uses(ir.Integer(ir.I32, 9))
        assert "%more = icmp ult i32 %next, 9" in verified(module)

    def test_replacing_a_global_reaches_into_constants(self):
        module = model("""
            @old = global [2 x i32] zeroinitializer
            @new = global [2 x i32] zeroinitializer
            @table = global { ptr } { ptr @old }
            @alias = alias i32, ptr @old
            define ptr @f() { ret ptr getelementptr (i8, ptr @old, i64 4) }""")
        module.globals["old"].replace_uses(module.globals["new"])
        module.erase(module.globals["old"])
        assert verified(module).count("ptr @new") == 3

    def test_retyping_shows_in_the_users(self):
        module = model("define i8 @f(ptr %p) {\n  %v = load i8, ptr %p\n  ret i8 %v\n}")
        module.function("f").arguments[0].type = ir.PointerType(1)
        assert "load i8, ptr addrspace(1) %p" in verified(module)

    def test_renaming_shows_in_the_users(self, module, count):
        named(count)["next"].name = "following"
        assert "ret i32 %following" in verified(module)

    def test_instructions_of_one_shape_share_no_state(self):
        module = model("""
            define void @f(ptr %p, ptr %q) {
              %a = load i32, ptr %p, align 4
              %b = load i32, ptr %q, align 4
              ret void
            }
            define void @g(ptr %p) {
              %a = load i32, ptr %p, align 4
              ret void
            }""")
        f = named(module.function("f"))
        f["a"].align = 16
        g = named(module.function("g"))  # Parsed only now, after the edit.
        assert [load.align for load in (f["a"], f["b"], g["a"])] == [16, 4, 4]
        assert [p.users for p in (f["p"], f["q"], g["p"])] == [[f["a"]], [f["b"]], [g["a"]]]


class TestErasing:
    def test_what_is_used_cannot_be_erased(self, module, count):
        with pytest.raises(ValueError, match="still used"):
            named(count)["next"].erase()
        with pytest.raises(ValueError, match="still branched to"):
            named(count)["done"].erase()
        with pytest.raises(ValueError, match="still used"):
            module.erase(count)

    def test_erasing_a_function_frees_what_it_used(self, module, count):
        module.erase(module.function("caller"))
        assert count.uses == []
        assert "@caller" not in verified(module)

    def test_erasing_a_block_takes_it_out_of_phis(self):
        module = model("""
            define i32 @f() {
            entry:
              br label %join
            dead:
              br label %join
            join:
              %v = phi i32 [ 1, %entry ], [ 2, %dead ]
              ret i32 %v
            }""")
        named(module.function("f"))["dead"].erase()
        assert "%v = phi i32 [ 1, %entry ]" in body(verified(module), "f")

    def test_metadata_forgets_an_erased_global(self):
        module = model("@g = global i32 0\n!list = !{!0}\n!0 = !{ptr @g, i32 1}")
        module.erase(module.globals["g"])
        assert "!0 = !{null, i32 1}" in verified(module)

    def test_unused_addresses_go_even_in_a_cycle(self):
        module = model("""
            define void @f(ptr %p) {
            entry:
              %kept = getelementptr i8, ptr %p, i64 1
              br label %loop
            loop:
              %at = phi ptr [ %kept, %entry ], [ %next, %loop ]
              %next = getelementptr i8, ptr %at, i64 1
              store i8 0, ptr %kept
              br label %loop
            }""")
        function = module.function("f")
        ir.erase_unused_addresses(function.instructions())
        assert [i.opcode for i in function.instructions()] == ["getelementptr", "br", "store", "br"]
        assert "%kept = " in verified(module)


class TestBlocks:
    def test_splitting_a_loop_mends_its_own_phi(self, module, count):
        v = named(count)
        latch = v["loop"].split(v["more"], "latch")
        assert v["loop"].successors == [latch]
        assert v["done"].predecessors == [latch]
        assert v["more"].block is latch
        assert "%i = phi i32 [ 0, %entry ], [ %next, %latch ]" in verified(module)

    def test_splitting_the_entry_leaves_stack_slots_there(self):
        module = model(
            "define ptr @f() {\n  %v = add i8 1, 2\n  %slot = alloca i8\n  ret ptr %slot\n}"
        )
        function = module.function("f")
        function.entry.split(named(function)["v"])
        assert [i.opcode for i in function.entry] == ["alloca", "br"]
        assert body(verified(module), "f")[1] == "%slot = alloca i8, align 1"

    def test_order_follows_an_insertion(self, count):
        v = named(count)
        assert v["next"].comes_before(v["more"])
        new = ir.Builder.before(v["more"]).binary("add", v["i"], v["i"])
        assert v["next"].comes_before(new)
        assert not v["more"].comes_before(new)

    def test_a_builder_after_a_phi_goes_below_all_phis(self, module, count):
        v = named(count)
        first = ir.Builder.before(v["i"]).phi(ir.I32, v["i"].incoming, "first")
        ir.Builder.after(first).binary("add", first, first, "new")
        assert [i.name for i in v["loop"]][:3] == ["first", "i", "new"]
        assert "%new = add i32 %first, %first" in verified(module)

    @pytest.mark.parametrize("hint", ["next", "loop", "limit", "", "7", "a b"])
    def test_a_new_value_gets_a_valid_name_of_its_own(self, module, count, hint):
        v = named(count)
        new = ir.Builder.before(v["more"]).binary("mul", v["i"], v["i"], hint)
        assert new.name not in v
        assert f"%{new.name} = mul i32 %i, %i" in verified(module)

    def test_a_numbered_value_can_move_up(self):
        module = ir.parse_module(
            "define i32 @f(i32 %0) {\n  %2 = add i32 %0, 1\n  %3 = mul i32 %0, 2\n  ret i32 %2\n}\n"
        )
        add, mul, _ = entry = module.function("f").entry
        entry.insert(mul, before=add)
        assert [line.split()[2] for line in body(verified(module), "f")[1:3]] == ["mul", "add"]


class TestSignatures:
    def test_arguments_are_dropped_and_added(self, module, count):
        def actuals(call):
            return [
                (ir.Integer(ir.I64, 5), ir.NO_ATTRIBUTES),
                (call.arguments[0], call.argument_attributes[0]),
            ]

        ir.change_signature(count, [ir.Argument(ir.I64, "extra"), count.arguments[0]], actuals)
        text = verified(module)
        assert "define internal i32 @count(i64 %extra, i32 %limit)" in text
        assert "call i32 @count(i64 5, i32 noundef %n)" in text

    def test_the_result_is_dropped(self, module, count):
        def same(call):
            return list(zip(call.arguments, call.argument_attributes, strict=True))

        ir.change_signature(count, count.arguments, same, ir.VOID)
        count.blocks[-1].terminator.set_operands([])
        assert body(verified(module), "caller")[1:] == [
            "call void @count(i32 noundef %n, i32 0)",
            "ret i32 poison",
        ]

    def test_a_used_argument_cannot_be_dropped(self, count):
        with pytest.raises(ValueError, match="cannot drop %limit"):
            ir.change_signature(count, [], lambda call: [])

    def test_a_function_whose_address_is_taken_keeps_its_signature(self):
        count = model(f"{LOOP}@table = global ptr @count").function("count")
        with pytest.raises(ValueError, match="not only called directly"):
            ir.change_signature(count, count.arguments[:1], lambda call: [])


class TestCloning:
    def test_a_clone_has_the_same_body_and_shares_no_value(self, module, count):
        clone = ir.clone_function(count, "count")
        text = verified(module)
        assert body(text, clone.name) == body(text, "count")
        operands = {operand for i in clone.instructions() for operand in i.operands}
        assert operands.isdisjoint(named(count).values())

    def test_a_clone_is_internal_and_leaves_the_comdat(self):
        module = model("$f = comdat any\ndefine linkonce_odr hidden void @f() comdat { ret void }")
        ir.clone_function(module.function("f"), "g")
        assert "define internal void @g() {" in verified(module)

    def test_a_clone_has_debug_info_of_its_own(self, twice):
        clone = ir.clone_function(twice, "copy")
        assert list(map(location, clone.instructions())) == list(
            map(location, twice.instructions())
        )
        text = verified(twice.module)
        assert text.count('!DISubprogram(name: "twice"') == text.count("!DILocalVariable(") == 2
        assert text.count('!DISubprogram(name: "inner"') == text.count("!DICompileUnit(") == 1


class TestDebugInfo:
    def test_locations(self, twice):
        metadata = twice.module.metadata
        assert metadata.location(twice.metadata["dbg"]) == Location("twice.cu", 10, 0)
        assert location(named(twice)["sum"]) == Location("twice.cu", 12, 5)
        assert metadata.location(None) is None

    def test_new_instructions_keep_a_location(self, twice):
        v = named(twice)
        beside = ir.Builder.before(v["sum"]).binary("xor", v["x"], v["x"])
        at_entry = ir.Builder.at_entry(twice).alloca(ir.I32, 4)
        v["entry"].split(v["unused"])
        assert [location(i).line for i in (beside, at_entry, v["entry"].terminator)] == [12, 10, 2]
        assert "alloca i32, align 4, !dbg" in verified(twice.module)

    def test_a_debug_record_is_no_use_and_outlives_its_value(self, twice):
        unused = named(twice)["unused"]
        assert unused.uses == []
        unused.erase()
        text = verified(twice.module)
        assert text.count("#dbg_value(") == 3
        assert "#dbg_value(i32 poison," in text

    def test_debug_records_follow_a_replacement(self, twice):
        named(twice)["x"].replace_uses(ir.Integer(ir.I32, 4))
        text = verified(twice.module)
        assert "#dbg_value(i32 4," in text
        assert "!DIArgList(i32 %sum, i32 4)" in text


class TestAttributesAndMetadata:
    def test_a_shared_group_changes_for_one_function_only(self):
        module = model("declare void @f() nounwind\ndeclare void @g() nounwind")
        module.function("f").attributes = module.function("f").attributes.plus('"key"="value"')
        after = ir.parse_module(verified(module))
        assert list(after.function("f").attributes) == ["nounwind", '"key"="value"']
        assert list(after.function("g").attributes) == ["nounwind"]

    def test_a_call_s_attributes(self, module, count):
        [call] = count.calls()
        call.set_argument_attributes(1, ir.Attributes(["signext"]))
        call.return_attributes = ir.Attributes(["range(i32 0, 5)"])
        assert "call range(i32 0, 5) i32 @count(i32 noundef %n, i32 signext 0)" in verified(module)

    def test_metadata_is_attached_and_taken_off(self, module, count):
        instruction, node = named(count)["next"], module.metadata.add('!{!"a, b", i32 1}')
        assert module.metadata.node(node).elements == ('!"a, b"', "i32 1")
        instruction.set_metadata("note", node)
        assert "%next = add i32 %i, 1, !note !0" in verified(module)
        instruction.set_metadata("note", None)
        assert "!note" not in verified(module)

    def test_equal_nodes_are_shared_unless_distinct(self, module):
        plain = [module.metadata.add("!{}") for _ in range(2)]
        distinct = [module.metadata.add("distinct !{}") for _ in range(2)]
        assert len({*plain, *distinct}) == 3


def test_a_built_memcpy_declares_the_overload_for_its_spaces():
    module = model("define void @f(ptr addrspace(3) %to, ptr %from) { ret void }")
    function = module.function("f")
    to, from_ = function.arguments
    ir.Builder.at_entry(function).memcpy(to, 8, from_, 4, 24)
    [copy] = ir.memory_intrinsics(module)
    assert (copy.kind, copy.size, copy.destination, copy.is_volatile) == ("memcpy", 24, to, False)
    assert "@llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 8 %to, ptr align 4 %from," in verified(
        module
    )
