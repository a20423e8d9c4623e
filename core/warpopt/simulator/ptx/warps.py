"""PTX's barriers, fences and warp operations. They meet the intrinsics of the same meaning."""

from __future__ import annotations

from collections.abc import Sequence

from warpopt.simulator.ptx.forms import PRED, U32, Form, PtxType, Table
from warpopt.simulator.ptx.registers import Registers, Step
from warpopt.simulator.stops import FaultError
from warpopt.simulator.threads import Running

TABLE = Table[Step]()


def _as_intrinsic(
    name: str, destination: str, sources: Sequence[str], types: Sequence[PtxType]
) -> Step:
    """The destination may be `value|predicate`."""
    first, _, second = destination.partition("|")
    typed = list(zip(sources, types, strict=True))

    def call(registers: Registers) -> Running:
        result = yield from registers.intrinsic(name, *(registers.read(*each) for each in typed))
        if isinstance(result, tuple):
            result, flag = result
            registers.write(second or "_", flag, PRED)
        registers.write(first, result or 0, U32)

    return call


@TABLE("shfl", "sync|up|down|bfly|idx")
def _shuffle(form: Form) -> Step:
    form.required("sync")
    destination, *sources, mask = form.operands
    name = f"shfl.sync.{form.required('up|down|bfly|idx')}.i32p"
    return _as_intrinsic(name, destination, [mask, *sources], [U32] * 4)


@TABLE("vote", "sync|all|any|uni|ballot")
def _vote(form: Form) -> Step:
    destination, vote, mask = form.operands
    name = f"vote.{form.required('all|any|uni|ballot')}.sync"
    return _as_intrinsic(name, destination, [mask, vote], [U32, PRED])


@TABLE("match", "sync|any|all")
def _match(form: Form) -> Step:
    destination, value, mask = form.operands
    bits = form.type.bits
    name = f"match.any.sync.i{bits}" if "any" in form.options else f"match.all.sync.i{bits}p"
    return _as_intrinsic(name, destination, [mask, value], [U32, form.type])


@TABLE("redux", "sync|add|min|max|and|or|xor")
def _reduce(form: Form) -> Step:
    name = form.required("add|min|max|and|or|xor")
    if form.type.format:
        raise form.unmodelled()
    if name in ("min", "max") and not form.type.is_signed:
        name = f"u{name}"
    return _as_intrinsic(f"redux.sync.{name}", form.operands[0], form.operands[1:], [U32] * 2)


@TABLE("activemask")
def _active_mask(form: Form) -> Step:
    return _as_intrinsic("activemask", form.operands[0], [], [])


@TABLE("bar barrier", "cta|warp|sync|aligned|red|popc|and|or")
def _barrier(form: Form) -> Step:
    """Only those of the whole block or of a warp: a count of threads is not modelled."""
    if "warp" in form.options:
        return _as_intrinsic("bar.warp.sync", "_", form.operands, [U32])
    scope = "aligned.all" if form.opcode == "bar" or "aligned" in form.options else "all"
    if "red" not in form.options:
        return _as_intrinsic(f"barrier.cta.sync.{scope}", "_", form.operands, [U32])
    name = f"barrier.cta.red.{form.required('popc|and|or')}.{scope}"
    return _as_intrinsic(name, form.operands[0], form.operands[1:], [U32, PRED])


@TABLE("membar fence nanosleep", "cta|cluster|gl|gpu|sys|sc|acq_rel|acquire|release")
def _fence(_: Form) -> Step:
    return _as_intrinsic("membar.sys", "_", [], [])


@TABLE("trap")
def _trap(_: Form) -> Step:
    def trap(_: Registers) -> None:
        raise FaultError("a trap")

    return trap
