"""NVPTX's special registers, barriers and warp operations."""

from __future__ import annotations

from warpopt.ir import StructType
from warpopt.simulator import addresses
from warpopt.simulator.builtins.table import Invocation, Table
from warpopt.simulator.stops import FaultError
from warpopt.simulator.threads import Meeting, Offers, Quorum, Running
from warpopt.targets import Space

TABLE = Table(r"llvm\.nvvm\.")
WARP = 32
_ALL_LANES = (1 << WARP) - 1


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


def _warp_meeting(it: Invocation, offer: object = None) -> Meeting:
    """Of the lanes in the mask, which is the first argument."""
    mask, warp = it.arguments[0], it.thread.warp(WARP)
    members = [thread for lane, thread in enumerate(warp) if mask >> lane & 1]
    if it.thread not in members:
        raise FaultError("a warp operation whose mask leaves out its own lane")
    return it.meeting((it.name, mask, warp[0]), members, Quorum.ALL_LEFT, offer)


def _by_lane(offers: Offers) -> dict[int, int]:
    return {thread.number % WARP: offer for thread, offer in offers.items()}


@TABLE(r"bar\.warp\.sync")
def _warp_barrier(it: Invocation) -> Running:
    yield _warp_meeting(it)


@TABLE(r"shfl\.sync\.(up|down|bfly|idx)\.[if]32p?")
def _shuffle(it: Invocation) -> Running:
    _, value, operand, bounds = it.arguments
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
    values = _by_lane((yield _warp_meeting(it, value)))
    has_flag = isinstance(it.call.type, StructType)
    result = values.get(source if is_valid else lane, it.undefined[0] if has_flag else it.undefined)
    return (result, int(is_valid)) if has_flag else result


@TABLE(r"vote\.(all|any|uni|ballot)\.sync")
def _vote(it: Invocation) -> Running:
    votes = _by_lane((yield _warp_meeting(it, it.arguments[1])))
    results = {
        "all": all(votes.values()),
        "any": any(votes.values()),
        "uni": len(set(votes.values())) == 1,
        "ballot": sum(vote << lane for lane, vote in votes.items()),
    }
    return int(results[it.name.split(".")[-2]])


@TABLE(r"match\.any\.sync\.i(32|64)")
def _match(it: Invocation) -> Running:
    values = _by_lane((yield _warp_meeting(it, it.arguments[1])))
    return sum(1 << lane for lane, value in values.items() if value == it.arguments[1])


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
