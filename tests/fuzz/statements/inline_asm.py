"""Inline PTX, marked as clang marks it."""

from dataclasses import replace

from tests.fuzz.menus import Theme
from tests.fuzz.unit import NVPTX

_PURE = (
    "add.s32 $0, $1, $2;",
    "mad.lo.s32 $0, $1, $2, $1;",
    "lop3.b32 $0, $1, $2, 85, 0x96;",
    "prmt.b32 $0, $1, $2, 0x5140;",
    "shf.l.wrap.b32 $0, $1, $2, 7;",
    "{ .reg .pred p; setp.lt.u32 p, $1, $2; selp.b32 $0, $1, 3, p; }",
)


def _asm(w, type_, template, constraints, arguments, is_volatile=False):
    """clang calls a statement `memory(none)` unless it is volatile or clobbers memory, whatever
    it does through its operands."""
    clobber = ",~{memory}" if w.between(0, 3) == 3 else ""
    effects = "" if is_volatile or clobber else " memory(none)"
    kind = "asm sideeffect" if is_volatile else "asm"
    listed = ", ".join(arguments)
    return f'call {type_} {kind} "{template}", "{constraints}{clobber}"({listed}) nounwind{effects}'


def _address(w, pointer):
    return f"ptr {pointer}" if w.flip() else f"i64 {w.value(f'ptrtoint ptr {pointer} to i64')}"


def compute(w):
    arguments = [f"i32 {w.number()}", f"i32 {w.number()}"]
    w.use(w.value(_asm(w, "i32", w.choose(_PURE), "=r,r,r", arguments)))


def launder(w):
    """An address goes in, and comes out again."""
    if view := w.find():
        template = w.choose(["mov.b64 $0, $1;", "add.s64 $0, $1, 0;"])
        address = w.value(_asm(w, "i64", template, "=l,l", [_address(w, view.pointer)]))
        w.views.append(replace(view, pointer=w.value(f"inttoptr i64 {address} to ptr")))
        if view.is_writable:
            w.add(f"store i32 {w.number()}, ptr {w.views[-1].pointer}")
        w.use(w.value(f"load i32, ptr {w.choose([view, w.views[-1]]).pointer}"))


def load(w):
    if view := w.find():
        arguments = [_address(w, w.word(view))]
        w.use(w.value(_asm(w, "i32", "ld.u32 $0, [$1];", "=r,l", arguments, w.flip())))


def store(w):
    if not (view := w.find(is_writable=True)):
        return
    word = w.word(view)
    arguments = [_address(w, word), f"i32 {w.number()}"]
    if w.flip():  # With no output, a statement is volatile.
        w.add(_asm(w, "void", "st.u32 [$0], $1;", "l,r", arguments, is_volatile=True))
    else:
        w.use(w.value(_asm(w, "i32", "ld.u32 $0, [$1]; st.u32 [$1], $2;", "=&r,l,r", arguments)))
    w.use(w.value(f"load i32, ptr {word}, align 4"))


def update(w):
    """An atomic on the thread's own row, which it then reads."""
    if not w.is_converged:
        return
    base = w.parameter("ptr noalias") if w.flip() else w.choose(["%tile", "%rows"])
    word = w.word(w.own_row(base))
    template = f"atom.{w.choose(['add.u32', 'exch.b32', 'xor.b32', 'max.s32'])} $0, [$1], $2;"
    w.use(w.value(_asm(w, "i32", template, "=r,l,r", [_address(w, word), f"i32 {w.number()}"])))
    if w.flip():
        w.barrier()
    w.use(w.value(f"load i32, ptr {word}, align 4"))


THEME = Theme([compute, launder, load, store, update, update], share=2, dialects=(NVPTX,))
