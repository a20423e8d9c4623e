"""What the table can say about a callee."""

from __future__ import annotations

from enum import Flag, auto


class Trait(Flag):
    """A callee in the table writes nothing, orders nothing and keeps no operand, but for these."""

    NONE = 0

    ALLOCATES = auto()  # Returns a new block of memory.
    ZEROES = auto()  # And clears it.
    FREES = auto()  # Ends the life of the block that its first argument points to.
    PRINTS = auto()  # Reads what its arguments lead to, and shows it to the host.
    RETURNS_ARGUMENT = auto()  # Its result points into the object that its first argument does.
    ENDS_THREAD = auto()

    BY_ATTRIBUTES = auto()  # It does to memory what its attributes allow, and runs no user code.
    LOADS = auto()  # Reads through an address that may be an integer.
    STORES = auto()  # Writes through one.
    CONVERTS_ADDRESS = auto()  # Moves an integer from one address space to another.

    BARRIER = auto()  # Orders the memory accesses of a block's threads.
    FENCE = auto()  # Orders this thread's with those of any other agent.
    COMPILER_BARRIER = auto()  # Emits no fence, but its author takes memory to be changing.

    CROSS_LANE = auto()  # Its result comes from the operands of other lanes.
    ANY_CALL_SITE = auto()  # Which may have given them to another call, on another path.

    PER_THREAD = auto()  # With the same operands, two threads of a block may get different results.
    THREAD_INDEX = auto()  # It is the thread's x index in its block.
