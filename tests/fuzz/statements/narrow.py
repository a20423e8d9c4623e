"""Arithmetic on 8-bit and 16-bit integers, with every kind of operand and of reader."""

from tests.fuzz.menus import Theme
from tests.fuzz.unit import NVPTX


def _operand(w, type_, known):
    if known and w.flip():
        return w.choose(known)
    if w.flip():
        return str(w.choose([0, 1, -1, 127, -128, 77]))
    if w.flip():
        return w.value(f"{w.choose(['zext', 'sext'])} i1 {w.condition()} to {type_}")
    if view := w.flip() and w.find():
        return w.value(f"load {type_}, ptr {w.word(view)}, align 4")
    return w.value(f"trunc i32 {w.value(f'mul i32 {w.number()}, 40503')} to {type_}")


def _merge(w, type_, left, right):
    before = w.block
    with w.only_if(w.condition()):
        inside = w.block
    return w.value(f"phi {type_} [ {left}, %{before} ], [ {right}, %{inside} ]")


def _operation(w, type_, left, right):
    kind = w.between(0, 5)
    if kind == 0:
        return _merge(w, type_, left, right)
    if kind == 1:
        test = w.value(f"icmp {w.choose(['eq', 'ult', 'sgt'])} {type_} {left}, {right}")
        return w.value(f"select i1 {test}, {type_} {left}, {type_} {right}")
    if kind == 2:
        name = w.choose(["umin", "umax", "smin", "smax"])
        return w.value(f"call {type_} @llvm.{name}.{type_}({type_} {left}, {type_} {right})")
    if kind == 3:
        count = w.value(f"and {type_} {right}, 7")
        return w.value(f"{w.choose(['shl', 'lshr', 'ashr'])} {type_} {left}, {count}")
    if kind == 4:
        shift, flag = w.choose([("lshr", "nuw"), ("ashr", "nsw")])
        halves = [w.value(f"{shift} {type_} {each}, 1") for each in (left, right)]
        return w.value(f"add {flag} {type_} {halves[0]}, {halves[1]}")
    return w.value(f"{w.choose(['add', 'sub', 'mul', 'and', 'or', 'xor'])} {type_} {left}, {right}")


def narrow_arithmetic(w):
    type_, known = w.choose(["i8", "i16"]), []
    for _ in range(w.between(1, 5)):
        known.append(_operation(w, type_, _operand(w, type_, known), _operand(w, type_, known)))
    wide = [w.value(f"{w.choose(['zext', 'sext'])} {type_} {each} to i32") for each in known[-2:]]
    for each in wide:
        w.use(each)
    difference = w.value(f"sub nsw i32 {wide[0]}, {wide[-1]}")
    w.use(w.value(f"call i32 @llvm.abs.i32(i32 {difference}, i1 true)"))


def narrow_comparison(w):
    """Its two sides share no operation."""
    type_ = w.choose(["i8", "i16"])
    sides = [_operation(w, type_, _operand(w, type_, []), _operand(w, type_, [])) for _ in "lr"]
    for side in sides:
        w.use(w.value(f"{w.choose(['zext', 'sext'])} {type_} {side} to i32"))
    test = w.value(f"icmp {w.choose(['ne', 'ule', 'slt'])} {type_} {', '.join(sides)}")
    w.use(w.value(f"zext i1 {test} to i32"))


THEME = Theme([narrow_arithmetic, narrow_comparison], dialects=(NVPTX,))
