"""Blocks, barriers, atomics and races."""

from array import array

import pytest

from tests.simulator.harness import AMD, NVIDIA, device, ints, kernel, per_thread, run
from warpopt.simulator import BudgetError, FaultError, Order, Shape

BARRIERS = {
    NVIDIA: "call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)",
    AMD: "call void @llvm.amdgcn.s.barrier()",
}
TILE = "@tile = internal addrspace(3) global [8 x i32] undef"
REVERSE = """
    %mine = getelementptr i32, ptr addrspace(3) @tile, i32 %tid
    %first = mul i32 %bid, 8
    %id = add i32 %first, %tid
    store i32 %id, ptr addrspace(3) %mine
    {}
    %mirror = sub i32 7, %tid
    %theirs = getelementptr i32, ptr addrspace(3) @tile, i32 %mirror
    %v = load i32, ptr addrspace(3) %theirs
    %slot = getelementptr i32, ptr %out, i32 %id
    store i32 %v, ptr %slot"""


@pytest.mark.parametrize("order", Order)
@pytest.mark.parametrize("arch", BARRIERS)
def test_each_block_has_its_own_shared_memory_and_barrier(arch, order):
    text = kernel(REVERSE.format(BARRIERS[arch]), rest=TILE, arch=arch)
    run(text, out := ints(16), arch=arch, blocks=2, threads=8, order=order)
    assert list(out) == [*range(7, -1, -1), *range(15, 7, -1)]


@pytest.mark.parametrize("order", Order)
def test_without_the_barrier_it_is_a_race(order):
    with pytest.raises(FaultError, match=r"a race on @tile with a write by thread \d"):
        run(kernel(REVERSE.format(""), rest=TILE), ints(8), threads=8, order=order)


@pytest.mark.parametrize("arch", BARRIERS)
@pytest.mark.parametrize("has_other", [False, True])
def test_a_barrier_that_not_all_reach(arch, has_other):
    other = "call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 1)" * (arch == NVIDIA)
    body = f"""%in = icmp ult i32 %tid, 3
        br i1 %in, label %wait, label %skip
        wait: {BARRIERS[arch]}
        ret void
        skip: {other * has_other}"""
    text = kernel(body, "", arch=arch)
    run(text, arch=arch, threads=3)
    where = "waits elsewhere" if other and has_other else "has ended"
    message = f"not all reach: thread 3 of block 0 {where}, at `call .*barrier.* thread 0 of"
    with pytest.raises(FaultError, match=message):
        run(text, arch=arch, threads=4)


@pytest.mark.parametrize(("name", "type_", "expected"), [("popc", "i32", 3), ("and", "i1", 0), ("or", "i1", 1)])  # fmt: skip
def test_a_barrier_that_counts(name, type_, expected):
    body = f"""%in = icmp ult i32 %tid, 3
        %n = call {type_} @llvm.nvvm.barrier.cta.red.{name}.aligned.all(i32 0, i1 %in)
        %r = {"zext" if type_ == "i1" else "bitcast"} {type_} %n to i32"""
    assert per_thread(body, 5) == [expected] * 5


def test_ids_in_three_dimensions():
    registers = [f"{r}.{axis}" for r in ("tid", "ntid", "ctaid", "nctaid") for axis in "xyz"]
    body = "".join(
        f"%v{n} = call i32 @llvm.nvvm.read.ptx.sreg.{register}()\n"
        f"%p{n} = getelementptr i32, ptr %out, i32 {n}\natomicrmw max ptr %p{n}, i32 %v{n} monotonic\n"
        for n, register in enumerate(registers)
    )
    device(kernel(body)).launch("k", Shape((3, 1, 2), (2, 4, 3)), [out := ints(12)])
    assert list(out) == [1, 3, 2, 2, 4, 3, 2, 0, 1, 3, 1, 2]


def test_the_orders_differ():
    body = """%turn = atomicrmw add ptr %count, i32 1 monotonic
        %slot = getelementptr i32, ptr %out, i32 %turn
        store i32 %tid, ptr %slot"""
    turns = {order: ints(8) for order in Order}
    for order, out in turns.items():
        run(kernel(body, "ptr %out, ptr %count"), out, ints(1), threads=8, order=order)
    forward, backward, shuffled = map(list, turns.values())
    assert forward == backward[::-1] == sorted(shuffled) == list(range(8))
    assert shuffled not in (forward, backward)


def test_atomic_operations():
    after = {"xchg": 5, "add": 2, "sub": -8, "and": 5, "nand": -6, "or": -3, "xor": -8, "max": 5}
    after |= {"min": -3, "umax": -3, "umin": 5, "uinc_wrap": 0, "udec_wrap": 5}
    after |= {"usub_cond": -8, "usub_sat": -8}
    body = "".join(
        f"%p{n} = getelementptr i32, ptr %out, i32 {n}\natomicrmw {name} ptr %p{n}, i32 5 monotonic\n"
        for n, name in enumerate(after)
    )
    run(kernel(body), out := array("i", [-3] * len(after)))
    assert dict(zip(after, out, strict=True)) == after


def test_a_float_sum_over_blocks():
    text = kernel("atomicrmw fadd ptr %out, float 0.5 monotonic")
    run(text, out := array("f", [1]), blocks=3, threads=4)
    assert out[0] == 7


@pytest.mark.parametrize("order", Order)
def test_a_spin_lock(order):
    body = """br label %spin
        spin: %pair = cmpxchg ptr %lock, i32 0, i32 1 acquire monotonic
        %won = extractvalue {i32, i1} %pair, 1
        br i1 %won, label %held, label %spin
        held: %old = load i32, ptr %out
        %new = add i32 %old, 1
        store i32 %new, ptr %out
        store atomic i32 0, ptr %lock release, align 4"""
    text = kernel(body, "ptr %out, ptr %lock")
    run(text, out := ints(1), ints(1), blocks=2, threads=3, order=order)
    assert out[0] == 6


def test_one_thread_may_publish_what_its_block_wrote_before_a_barrier():
    body = """%role = add i32 %bid, %bid
        %who = add i32 %role, %tid
        %writes = icmp eq i32 %who, 1
        br i1 %writes, label %write, label %meet
        write: store i32 7, ptr %data
        br label %meet
        meet: {}
        switch i32 %who, label %end [i32 0, label %publish i32 2, label %spin]
        publish: store atomic i32 1, ptr %flag release, align 4
        ret void
        spin: %seen = load atomic i32, ptr %flag acquire, align 4
        %go = trunc i32 %seen to i1
        br i1 %go, label %read, label %spin
        read: %v = load i32, ptr %data
        store i32 %v, ptr %out
        ret void
        end:"""
    parameters, out = "ptr %out, ptr %data, ptr %flag", ints(1)
    text = kernel(body.format(BARRIERS[NVIDIA]), parameters)
    run(text, out, ints(1), ints(1), blocks=2, threads=2)
    assert out[0] == 7
    with pytest.raises(FaultError, match="a race"):
        run(kernel(body.format(""), parameters), out, ints(1), ints(1), blocks=2, threads=2)


def test_an_endless_loop_runs_out_of_steps():
    with pytest.raises(BudgetError, match="step budget"):
        run(kernel("br label %loop\nloop: br label %loop\nend:", ""), steps=1000)
