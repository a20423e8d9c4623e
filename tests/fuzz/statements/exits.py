"""An early end of the kernel, with a last store whose address a branch chooses."""

from tests.fuzz.menus import Theme
from tests.fuzz.unit import NVPTX


def leave_early(w):
    view = w.is_converged and w.find(is_writable=True)
    if not view:
        return
    leave, left, right, join, stay = map(w.fresh, ("leave", "left", "right", "join", "stay"))
    indices = [w.index(view.shape.count) for _ in range(2)]
    condition, total = w.condition(), w.total()
    # All threads leave together, since a barrier may follow.
    w.add(f"br i1 {w.value('trunc i32 %n to i1')}, label %{leave}, label %{stay}")
    w.start(leave)
    w.add(f"br i1 {condition}, label %{left}, label %{right}")
    for block in (left, right):
        w.start(block)
        w.add(f"br label %{join}")
    w.start(join)
    index = w.value(f"phi i32 [ {indices[0]}, %{left} ], [ {indices[1]}, %{right} ]")
    stored = w.value(f"phi i32 [ {total}, %{left} ], [ {w.choose(w.numbers)}, %{right} ]")
    at = w.value(f"getelementptr inbounds i32, ptr {view.pointer}, i32 {index}")
    w.add(f"store i32 {stored}, ptr {at}, align 4")
    w.add("ret void")
    w.start(stay)


THEME = Theme([leave_early], dialects=(NVPTX,))
