"""NVPTX's special registers, barriers and warp operations."""

from __future__ import annotations

import operator
import re
from functools import reduce

from warpopt.ir import I32
from warpopt.simulator import addresses
from warpopt.simulator.accesses import update_operation
from warpopt.simulator.arithmetic import Operation
from warpopt.simulator.builtins.table import Invocation, Table
from warpopt.simulator.encoding import signed
from warpopt.simulator.memory import Claims
from warpopt.simulator.stops import FaultError
from warpopt.simulator.threads import Meeting, Offers, Quorum, Running
from warpopt.simulator.wishes import Wish
from warpopt.targets import Space

TABLE = Table(r"llvm\.nvvm\.")
WARP = 32
_ALL_LANES = (1 << WARP) - 1
_REDUCTIONS: dict[str, Operation] = {
    "add": operator.add,
    "min": min,
    "max": max,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
}
_UPDATES = {"exch": "xchg", "cas": "xchg", "inc": "uinc_wrap", "dec": "udec_wrap"}


@TABLE(r"read\.ptx\.sreg\.n?(tid|ctaid)\.[xyz]")
def _position(it: Invocation) -> int:
    register, axis = it.name.split(".")[-2:]
    thread, shape = it.thread, it.frame.launch.shape
    triples = {
        "tid": thread.position,
        "ntid": shape.block,
        "ctaid": thread.team.position,
        "nctaid": shape.grid,
    }
    return triples[register]["xyz".index(axis)]


@TABLE(r"read\.ptx\.sreg\.(warpsize|laneid|warpid|lanemask\.(eq|[lg][te]))")
def _lane(it: Invocation) -> int:
    warp, lane = divmod(it.thread.number, WARP)
    below, own = (1 << lane) - 1, 1 << lane
    values = {"warpsize": WARP, "laneid": lane, "warpid": warp, "eq": own, "lt": below}
    values |= {"le": below | own, "ge": _ALL_LANES ^ below, "gt": _ALL_LANES ^ below ^ own}
    return values[it.name.rpartition(".")[2]]


@TABLE(r"barrier\.cta\.(sync|red\.(popc|and|or))(\.aligned)?\.all")
def _barrier(it: Invocation) -> Running:
    meeting = it.aligned_barrier(it.arguments[-1])
    if ".aligned" not in it.name:
        meeting = meeting._replace(key=("barrier", it.arguments[0]), quorum=Quorum.ALL_LEFT)
    votes = list((yield meeting).values())
    return sum(votes) if "popc" in it.name else int(all(votes) if ".and" in it.name else any(votes))


@TABLE(r"membar\.(cta|gl|sys)|fence\.(sc|acq_rel)\..*|nanosleep")
def _fence(it: Invocation) -> Running:
    it.thread.synchronize(beyond_team=True)
    yield None


@TABLE(r"atomic\.(add|exch|cas|min|max|inc|dec|and|or|xor)\.gen\.[if]\.(cta|sys)\.\w+\.p0")
def _scoped_atomic(it: Invocation) -> Running:
    (pointer, *operands), type_, memory = it.arguments, it.call.type, it.frame.memory
    name, kind = it.name.split(".")[3], it.name.split(".")[5]
    size, encoding = memory.image.layout.store_size(type_), memory.image.encoding
    update = update_operation("fadd" if kind == "f" else _UPDATES.get(name, name), type_, size)
    access = Claims(it.call, Space.GENERIC, size, is_atomic=True)
    data = memory.read(pointer, size, access, it.thread, lambda: [Wish(0, type_)])
    old = encoding.decode(data, type_)
    if name != "cas" or old == operands[0]:
        memory.write(pointer, encoding.encode(update(old, operands[-1]), type_), access, it.thread)
    it.thread.communicate()
    yield None
    return old


def _warp_meeting(it: Invocation, mask: int, offer: object = None) -> Meeting:
    """Of the lanes in the mask. They may be at different instructions, if those are of one kind."""
    kind, warp = re.sub(r"\.[if]32p?$", "", it.name), it.thread.warp(WARP)
    members = [thread for lane, thread in enumerate(warp) if mask >> lane & 1]
    if it.thread not in members:
        raise FaultError("a warp operation whose mask leaves out its own lane")
    return it.meeting((kind, mask, warp[0]), members, Quorum.ALL_LEFT, offer)


def _by_lane(offers: Offers) -> dict[int, int]:
    return {thread.number % WARP: offer for thread, offer in offers.items()}


@TABLE(r"bar\.warp\.sync")
def _warp_barrier(it: Invocation) -> Running:
    yield _warp_meeting(it, it.arguments[0])


@TABLE(r"shfl\.sync\.(up|down|bfly|idx)\.[if]32p?")
def _shuffle(it: Invocation) -> Running:
    mask, value, operand, bounds = it.arguments
    lane, mode, delta = it.thread.number % WARP, it.name.split(".")[-2], operand % WARP
    segment = bounds >> 8 & WARP - 1
    limit = lane & segment | bounds & WARP - 1 & ~segment
    source = {
        "up": lane - delta,
        "down": lane + delta,
        "bfly": lane ^ delta,
        "idx": lane & segment | delta & ~segment,
    }[mode]
    is_valid = source >= limit if mode == "up" else source <= limit
    values = _by_lane((yield _warp_meeting(it, mask, value)))
    undefined = it.frame.memory.image.encoding.undefined(I32)
    result = values.get(source if is_valid else lane, undefined)
    return (result, int(is_valid)) if it.name.endswith("p") else result


@TABLE(r"vote\.(all|any|uni|ballot)\.sync")
def _vote(it: Invocation) -> Running:
    votes = _by_lane((yield _warp_meeting(it, *it.arguments)))
    results = {
        "all": all(votes.values()),
        "any": any(votes.values()),
        "uni": len(set(votes.values())) == 1,
        "ballot": sum(vote << lane for lane, vote in votes.items()),
    }
    return int(results[it.name.split(".")[-2]])


@TABLE(r"match\.any\.sync\.i(32|64)")
def _match(it: Invocation) -> Running:
    values = _by_lane((yield _warp_meeting(it, *it.arguments)))
    return sum(1 << lane for lane, value in values.items() if value == it.arguments[1])


@TABLE(r"match\.all\.sync\.i(32|64)p")
def _match_all(it: Invocation) -> Running:
    values = _by_lane((yield _warp_meeting(it, *it.arguments)))
    return (sum(1 << lane for lane in values), 1) if len(set(values.values())) == 1 else (0, 0)


@TABLE(r"redux\.sync\.(add|u?min|u?max|and|or|xor)")
def _reduce(it: Invocation) -> Running:
    (value, mask), name = it.arguments, it.name.rpartition(".")[2]
    values = (yield _warp_meeting(it, mask, value)).values()
    if name in ("min", "max"):
        values = [signed(each, 32) for each in values]
    return reduce(_REDUCTIONS[name.removeprefix("u")], values) % (1 << 32)


@TABLE("activemask")
def _active_mask(it: Invocation) -> Running:
    present = yield it.active_lanes(WARP)
    return sum(1 << lane for lane in _by_lane(present))


@TABLE(r"isspacep\.(global|shared|local|const)")
def _is_in_space(it: Invocation) -> int:
    name, space = it.name.rpartition(".")[2], addresses.space_at(it.arguments[0])
    if space == Space.PARAM and name == "local":  # Codegen may or may not make a copy.
        return int(it.undefined)
    return int(space == Space["CONSTANT" if name == "const" else name.upper()])
