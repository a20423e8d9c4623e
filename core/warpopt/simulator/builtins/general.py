"""What all targets have: memory intrinsics, hints, traps and the heap."""

from __future__ import annotations

from warpopt.ir import space_of
from warpopt.simulator import addresses
from warpopt.simulator.builtins.table import Invocation, Table
from warpopt.simulator.encoding import Datum
from warpopt.simulator.memory import Claims
from warpopt.simulator.objects import Object
from warpopt.simulator.stops import BudgetError, FaultError
from warpopt.targets import Nvptx, Space

TABLE = Table()
HEAP_ALIGNMENT = 16
_MAX_BYTES = 1 << 20


def _spend(it: Invocation, size: int) -> None:
    if size > _MAX_BYTES:
        raise BudgetError("a copy or fill of over a mebibyte")
    it.frame.launch.budget.steps -= size // 4


@TABLE(r"llvm\.mem(cpy|move)(\.inline)?\.p\d.*")
def _copy(it: Invocation) -> None:
    to, from_, size, _ = it.arguments
    _spend(it, size)
    if "memcpy" in it.name and 0 < abs(it.generic(0) - it.generic(1)) < size:
        raise FaultError("a memcpy whose source and destination overlap")
    if size:
        cells = it.frame.memory.read_cells(from_, size, it.access(1), it.thread)
        it.frame.memory.write(to, cells, it.access(0), it.thread)


@TABLE(r"llvm\.memset(\.inline)?\.p\d.*")
def _fill(it: Invocation) -> None:
    to, byte, size, _ = it.arguments
    _spend(it, size)
    if size:
        it.frame.memory.write(to, [byte] * size, it.access(0), it.thread)


@TABLE(r"llvm\.lifetime\.(start|end)\..*")
def _lifetime(it: Invocation) -> None:
    slot = it.frame.memory.object_at(it.generic(0), it.thread)
    if slot and slot.owner:
        slot.cells.clear()
        slot.writers.clear()
        slot.invariant.clear()
        slot.is_dormant = ".end." in it.name


@TABLE(r"llvm\.assume")
def _assume(it: Invocation) -> None:
    if not it.arguments[0]:
        raise FaultError("an assumption that is false")
    start = len(it.arguments)
    for tag, count in it.call.bundles:
        if tag == '"align"' and count == 2:
            pointer, align = it.call.operands[start : start + 2]
            spaces = it.frame.memory.image.spaces
            address = spaces.to_generic(it.frame[pointer], space_of(pointer))
            it.frame.memory.assume_aligned(address, it.frame[align], it.thread)
        start += count


@TABLE(r"llvm\.(donothing|sideeffect|prefetch.*|experimental\.noalias\.scope\.decl)")
@TABLE(r"llvm\.(invariant\.end.*|stackrestore.*|var\.annotation.*|fake\.use)")
def _nothing(_: Invocation) -> None:
    pass


@TABLE(r"llvm\.(invariant\.start|stacksave).*")
def _token(_: Invocation) -> int:
    return 0


@TABLE(r"llvm\.(expect|(launder|strip)\.invariant\.group|ptr\.annotation|threadlocal)\..*")
def _first_argument(it: Invocation) -> Datum:
    return it.arguments[0]


@TABLE(r"llvm\.is\.constant\..*")
def _is_constant(_: Invocation) -> int:
    return 0


@TABLE(r"llvm\.objectsize\..*")
def _unknown_size(it: Invocation) -> int:
    wants_least = it.arguments[1]
    return 0 if wants_least else (1 << it.frame.memory.image.layout.bits(it.call.type)) - 1


@TABLE(r"llvm\.(debug|ubsan)?trap|__assertfail|__assert_fail")
def _trap(_: Invocation) -> None:
    raise FaultError("a trap")


_REFLECT_FLAGS = {
    b"__CUDA_FTZ": '!"nvvm-reflect-ftz"',
    b"__CUDA_PREC_SQRT": '!"nvvm-reflect-prec-sqrt"',
}


@TABLE(r"__nvvm_reflect|llvm\.nvvm\.reflect")
def _reflect(it: Invocation) -> int:
    """libdevice's questions about the target. A module's flags may answer them too."""
    target, access = it.frame.memory.image.target, it.access(0)
    question = bytearray()
    while byte := it.frame.memory.read(it.arguments[0] + len(question), 1, access, it.thread)[0]:
        question.append(byte)
    if question == b"__CUDA_ARCH" and isinstance(target, Nvptx):
        return 10 * target.generation
    metadata = it.frame.memory.image.module.metadata
    flags = (metadata.node(node).elements for node in metadata.node("!llvm.module.flags").elements)
    return int(any(flag[1:] == (_REFLECT_FLAGS.get(bytes(question)), "i32 1") for flag in flags))


def allocate(it: Invocation, size: int, align: int = HEAP_ALIGNMENT) -> int:
    name = f"a block from {it.name}"
    return it.frame.memory.allocate(name, Space.GLOBAL, size, align).address


@TABLE("malloc")
def _malloc(it: Invocation) -> int:
    return allocate(it, it.arguments[0])


@TABLE("calloc")
def _calloc(it: Invocation) -> int:
    size = it.arguments[0] * it.arguments[1]
    _spend(it, size)
    address = allocate(it, size)
    it.frame.memory.write(address, [0] * size, Claims(it.call, Space.GENERIC), it.thread)
    return address


@TABLE("aligned_alloc")
def _aligned_alloc(it: Invocation) -> int:
    align, size = it.arguments
    return allocate(it, size, max(align, HEAP_ALIGNMENT)) if align.bit_count() == 1 else 0


@TABLE("free")
def free(it: Invocation) -> None:
    if address := it.generic(0):
        block = it.frame.memory.object_at(address, it.thread)
        if not block or block.address != address or not _may_be_on_heap(block):
            raise FaultError("freeing what is not a heap block")
        if block.is_freed:
            raise FaultError(f"freeing {block.name} twice")
        if block.invariant:  # Codegen may put such a load off until the bytes are another's.
            raise FaultError(f"freeing {block.name}, which a load marked invariant has read")
        block.is_freed = True


def _may_be_on_heap(block: Object) -> bool:
    """An input may be a block that an earlier launch allocated."""
    if block.buffer:
        return addresses.space_at(block.address) == Space.GLOBAL
    return block.address in addresses.arena(Space.GLOBAL)
