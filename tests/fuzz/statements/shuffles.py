"""Addresses that the first lane sends to the others."""

from tests.fuzz.menus import Theme
from tests.fuzz.shapes import ROW, View
from tests.fuzz.statements.heap import new_block
from tests.fuzz.unit import NVPTX

# Each gives the first lane's word. NVPTX's also pair up with their like in another branch.
_NVPTX = (
    "call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 {}, i32 0, i32 31)",
    "call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 {}, i32 0, i32 31)",
    "call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 {}, i32 %thread, i32 31)",
    'call i32 asm sideeffect "shfl.sync.idx.b32 $0, $1, 0, 31, -1;", "=r,r"(i32 {}) convergent',
)
_AMDGPU = (
    "call i32 @llvm.amdgcn.readfirstlane.i32(i32 {})",
    "call i32 @llvm.amdgcn.readlane.i32(i32 {}, i32 0)",
    "call i32 @llvm.amdgcn.ds.bpermute(i32 0, i32 {})",
)


def _shuffle(w, form, pointer):
    address = w.value(f"ptrtoint ptr {pointer} to i64")
    halves = []
    for part in (address, w.value(f"lshr i64 {address}, 32")):
        word = w.value(form.format(w.value(f"trunc i64 {part} to i32")))
        halves.append(w.value(f"zext i32 {word} to i64"))
    return w.value(f"or i64 {halves[0]}, {w.value(f'shl i64 {halves[1]}, 32')}")


def _received(w, form, pointer):
    return w.value(f"inttoptr i64 {_shuffle(w, form, pointer)} to ptr")


def _form(w):
    return w.choose(_NVPTX if w.dialect is NVPTX else _AMDGPU)


def _send(w, pointer, receive):
    """Write `receive` for the lanes that are given the first one's pointer."""
    form = _form(w)
    is_first, decoy = w.value("icmp eq i32 %thread, 0"), w.choose(["null", "%input"])
    if w.dialect is not NVPTX or w.flip():
        if w.flip():
            pointer = w.value(f"select i1 {is_first}, ptr {pointer}, ptr {decoy}")
        receive(_received(w, form, pointer))
        return
    sending, receiving, done = w.fresh("send"), w.fresh("receive"), w.fresh("done")
    w.add(f"br i1 {is_first}, label %{sending}, label %{receiving}")
    w.start(sending)
    _shuffle(w, form, pointer)
    w.add(f"br label %{done}")
    w.start(receiving)
    with w.scope():
        receive(_received(w, form, decoy))
    w.add(f"br label %{done}")
    w.start(done)


def _lend(w, pointer):
    w.barrier()
    _send(w, pointer, lambda lent: w.read(View(lent, ROW, is_writable=False)))
    w.barrier()


def lend_row(w):
    if w.is_converged:
        _lend(w, w.own_row(w.choose(["%tile", "%tile", "%rows"])).pointer)


def lend_block(w):
    if w.is_converged:
        block = new_block(w)
        _lend(w, block.pointer)
        w.read(block)
        w.add(f"call void @free(ptr {block.pointer})")


def compare_blocks(w):
    """No lane goes through the address. On the stack, all blocks would have the same one."""
    if w.is_converged:
        block = new_block(w)
        theirs = _shuffle(w, _form(w), block.pointer)
        distance = w.value(f"sub i64 {theirs}, {w.value(f'ptrtoint ptr {block.pointer} to i64')}")
        w.use(w.value(f"zext i1 {w.value(f'icmp eq i64 {distance}, 0')} to i32"))
        w.read(block)
        w.add(f"call void @free(ptr {block.pointer})")


def write_through(w):
    """Lanes write their rows of an array that they were sent, and read one under its own name."""
    if not w.is_converged:
        return
    base = w.parameter("ptr noalias") if w.flip() else w.choose(["%tile", "%rows"])
    _send(w, base, lambda sent: w.add(f"store i32 {w.number()}, ptr {w.own_row(sent).pointer}"))
    w.barrier()
    second = w.value(f"getelementptr {ROW}, ptr {base}, i32 1")
    w.use(w.value(f"load i32, ptr {second}, align 4"))
    w.barrier()


THEME = Theme([lend_row, lend_block, compare_blocks, write_through], share=2)
