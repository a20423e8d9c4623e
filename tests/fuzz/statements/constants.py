"""Generic addresses of constant memory, which this launch or an earlier one stores."""

from tests.fuzz.menus import Theme
from tests.fuzz.shapes import ROW, Pointer, View
from warpopt.job import Job
from warpopt.reading.reader import read
from warpopt.verification import verify

_ADDRESS = "addrspacecast (ptr addrspace(4) @weights to ptr)"
_KEPT = "@kept = addrspace(1) externally_initialized global ptr"
"""`@prepare` stores the address here."""

_WEIGHTS = f"@weights = addrspace(4) externally_initialized global {ROW} zeroinitializer, align 4"


def _weights(w):
    w.unit.declare(_WEIGHTS)
    return View(_ADDRESS, ROW, is_writable=False, is_lasting=True)


def _read_through(w, holder):
    pointer = w.value(f"load ptr, {holder}, align 8")
    w.views.append(View(pointer, ROW, is_writable=False, is_lasting=True))
    w.read(w.views[-1])


def name_constant(w):
    w.views.append(_weights(w))
    w.read(w.views[-1])


def store_constant(w):
    if holder := w.find(Pointer(ROW), is_writable=True):
        with w.only_if(w.condition()):
            w.add(f"store ptr {_weights(w).pointer}, ptr {holder.pointer}, align 8")
        _read_through(w, f"ptr {holder.pointer}")


def follow_earlier_launch(w):
    w.unit.declare(
        f"{_KEPT} null, align 8\n"
        f"define {w.dialect.kernel} void @prepare() #0 {{\n"
        f"  store ptr {_weights(w).pointer}, ptr addrspace(1) @kept, align 8\n  ret void\n}}"
    )
    _read_through(w, "ptr addrspace(1) @kept")


def later_launch(text, result):
    """Compare the input and the result once more, with what `@prepare` leaves in memory."""
    unset, prepared = f"{_KEPT} null", f"{_KEPT} {_ADDRESS}"
    if unset not in text:
        return None
    program, target = read(Job(module=text))
    texts = [
        each.replace("local_unnamed_addr addrspace(1)", "addrspace(1)")
        for each in (program.text, result.ir)
    ]
    assert all(unset in each for each in texts)
    verdict, grounds = verify(*(each.replace(unset, prepared) for each in texts), target)
    return f"After @prepare: {grounds.message}" if verdict == "different" else None


THEME = Theme([name_constant, store_constant, follow_earlier_launch], check=later_launch)
