"""Integer divisions by run-time values: alone, shared, in loops, guarded, and put back together."""

from tests.fuzz.menus import Theme


def _operand(w, type_):
    """A number whose range is small, of 32 bits, or unknown. Its bits are well mixed."""
    number = w.value(f"mul i32 {w.choose(w.numbers)}, {w.choose([1, -1, 40503, -1640531535])}")
    if w.between(0, 3) == 0:
        number = w.value(f"{w.choose(['lshr', 'ashr'])} i32 {number}, {w.choose([1, 12, 13, 28])}")
    if type_ == "i32":
        return number
    if type_ == "i16":
        return w.value(f"trunc i32 {number} to i16")
    wide = w.value(f"{w.choose(['sext', 'zext'])} i32 {number} to i64")
    return w.value(f"mul i64 {wide}, {w.choose([1, 4294967297, 2**61 - 1])}") if w.flip() else wide


def _divisor(w, type_):
    """Neither 0 nor -1."""
    even = w.value(f"and {type_} {_operand(w, type_)}, -2")
    return w.value(f"select i1 {w.value(f'icmp eq {type_} {even}, 0')}, {type_} 1, {type_} {even}")


def _use(w, type_, number):
    if type_ == "i64":
        folded = w.value(f"xor i64 {number}, {w.value(f'lshr i64 {number}, 32')}")
        number = w.value(f"trunc i64 {folded} to i32")
    w.use(w.value(f"zext i16 {number} to i32") if type_ == "i16" else number)


def _divide(w, type_, divisor):
    opcode = w.choose(["udiv", "sdiv", "urem", "srem"])
    _use(w, type_, w.value(f"{opcode} {type_} {_operand(w, type_)}, {divisor}"))
    w.spend(20)


def share_divisor(w):
    type_ = w.choose(["i16", "i32", "i64", "i64"])
    divisor = _divisor(w, type_)
    for _ in range(w.choose([1, 2, 6])):
        _divide(w, type_, divisor)


def divide_in_loop(w):
    """The divisor is often zero, and then nothing is divided."""
    type_ = w.choose(["i32", "i64"])
    divisor = w.value(f"select i1 {w.condition()}, {type_} 0, {type_} {_divisor(w, type_)}")
    last = w.value(f"and i32 {w.choose(w.numbers)}, 3")
    before, header, latch, done = w.block, *map(w.fresh, ("divide", "latch", "divided"))
    w.add(f"br label %{header}")
    w.start(header)
    with w.scope(rounds=3):
        w.numbers.append(w.value(f"phi i32 [0, %{before}], [%{latch}.next, %{latch}]"))
        counter = w.numbers[-1]
        with w.only_if(w.value(f"icmp ne {type_} {divisor}, 0")):
            _divide(w, type_, divisor)
        w.add(f"br label %{latch}")
        w.start(latch)
        w.add(f"%{latch}.next = add i32 {counter}, 1")
        w.add(f"br i1 {w.value(f'icmp eq i32 {counter}, {last}')}, label %{done}, label %{header}")
    w.start(done)


def rejoin(w):
    """Now and then, one part does not match."""
    type_, sign = w.choose(["i32", "i64"]), w.choose("us")
    number, divisor, scale = _operand(w, type_), _divisor(w, type_), _operand(w, type_)

    def compute(opcode, left, right):
        return w.value(f"{opcode} {type_} {left}, {right}")

    quotient = compute(f"{sign}div", number, divisor)
    remainder = w.choose(
        [
            compute(f"{w.choose([sign, sign, 'u'])}rem", number, divisor),
            compute("sub", number, compute("mul", quotient, divisor)),
        ]
    )
    if type_ != "i64" and w.flip():
        extensions = w.choose([["sext"] * 4, ["zext"] * 4, w.random.choices(["sext", "zext"], k=4)])
        parts = zip(extensions, (quotient, remainder, divisor, scale), strict=True)
        quotient, remainder, divisor, scale = (w.value(f"{e} {type_} {v} to i64") for e, v in parts)
        type_ = "i64"
    elif type_ == "i64" and w.flip():
        parts = (quotient, remainder, divisor, scale)
        quotient, remainder, divisor, scale = (w.value(f"trunc i64 {v} to i32") for v in parts)
        type_ = "i32"
    high = compute("mul", quotient, compute("mul", divisor, w.choose([scale, scale, scale, "3"])))
    high = compute("add", high, _operand(w, type_)) if w.flip() else high
    low = compute("mul", remainder, scale)
    _use(w, type_, compute(w.choose(["add", "add", "add", "sub"]), high, low))


THEME = Theme([share_divisor, divide_in_loop, rejoin])
