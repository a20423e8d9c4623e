"""Indices as Numba has them: counted from the end if negative, by counters that may wrap."""

from tests.fuzz.menus import Theme
from tests.fuzz.unit import NVPTX


def _bound(w, bits, usual=(0, 1, 2, 3)):
    """Usual, or near an end of its type. Its range is exact, that of a mask, or unknown."""
    top = 2 ** (bits - 1)
    edges = (0, 1, -1, -4, 2**30 - 1, top // 2 - 1, top // 2, top - 3, top - 1, -top)
    number, type_ = w.choose(usual if w.between(0, 2) else edges), f"i{bits}"
    if w.between(0, 3) == 0:
        return str(number)
    slot = w.slot(type_, 8)
    w.add(f"store volatile {type_} {number}, ptr {slot}")
    hidden = w.value(f"load volatile {type_}, ptr {slot}")
    mask = w.choose([None, None, 31, 2**31 - 1, top // 2 - 1, top - 1])
    return w.value(f"and {type_} {hidden}, {mask}") if mask else hidden


def _use_index(w, type_, index):
    index = w.value(f"add {type_} {index}, {w.choose([0, 0, 0, 1, -1])}")
    if type_ == "i64" and w.flip():
        size = w.value(f"and i64 {w.value(f'ashr i64 {index}, 63')}, 77")
    else:
        size = w.value(f"select i1 {w.value(f'icmp slt {type_} {index}, 0')}, i64 77, i64 0")
    w.use(w.value(f"trunc i64 {size} to i32"))


def _rounded_up(w, type_, start, end, step):
    """The count of `range(start, end, step)`. Now and then it is only nearly that."""
    distance = w.value(f"sub {type_} {end}, {start if w.between(0, 5) else 0}")
    before = w.block
    with w.only_if(w.value(f"icmp {w.choose(['sgt', 'sgt', 'sgt', 'ne'])} {type_} {distance}, 0")):
        quotient = w.value(f"udiv {type_} {distance}, {step}")
        rest = w.value(f"urem {type_} {distance}, {step}")
        test = w.value(f"icmp {w.choose(['ne', 'ne', 'ne', 'eq'])} {type_} {rest}, 0")
        count = w.value(f"add {type_} {quotient}, {w.value(f'zext i1 {test} to {type_}')}")
        divided = w.block
    return w.value(f"phi {type_} [0, %{before}], [{count}, %{divided}]")


def walk(w):
    """Whatever its test says, it ends after five turns, by a way that gives no bound."""
    bits, kind = w.choose([64, 64, 32]), w.choose(["count", "range", "while"])
    type_ = f"i{bits}"
    start, step = _bound(w, bits), _bound(w, bits)
    end, count = (_bound(w, bits, (7, 19, 2 ** (bits - 1) - 1)) for _ in range(2))
    if kind == "range":
        step = w.value(f"add {type_} {w.value(f'lshr {type_} {step}, 2')}, 1")
        count = _rounded_up(w, type_, start, end, step)
    elif w.flip():
        step = w.choose([1, 1, -1, 16])
    with w.only_if(w.value(f"icmp sgt {type_} {count}, {w.choose([0, 0, 0, -1])}")):
        before, loop, done = w.block, w.fresh("walk"), w.fresh("walked")
        w.add(f"br label %{loop}")
        w.start(loop)
        with w.scope(rounds=5):
            index = w.value(f"phi {type_} [{start}, %{before}], [%{loop}.next, %{loop}]")
            left = w.value(f"phi {type_} [{count}, %{before}], [%{loop}.left, %{loop}]")
            fuel = w.value(f"phi i32 [16, %{before}], [%{loop}.fuel, %{loop}]")
            w.add(f"%{loop}.next = add {type_} {index}, {step}")
            w.add(f"%{loop}.left = add {type_} {left}, -1")
            w.add(f"%{loop}.fuel = lshr i32 {fuel}, 1")
            _use_index(w, type_, index)
            test = f"sgt {type_} {left}, {w.choose([1, 1, 1, 0])}"
            if kind == "while":
                predicate = w.choose(["slt", "slt", "sle", "ult", "sgt", "ugt", "ne"])
                test = f"{predicate} {type_} {w.choose([index, f'%{loop}.next'])}, {end}"
            has_fuel = w.value(f"icmp ne i32 %{loop}.fuel, 0")
            more = w.value(f"and i1 {w.value(f'icmp {test}')}, {has_fuel}")
            w.add(f"br i1 {more}, label %{loop}, label %{done}")
        w.start(done)
        _use_index(w, type_, w.choose([index, f"%{loop}.next"]))


def compute_if_small(w):
    left, right = (_bound(w, 64, (3, 19, 2**31 - 1)) for _ in range(2))
    limit = w.choose([2**31, 2**32, 2**32 + 1])
    tests = [
        w.value(f"icmp {w.choose(['ult', 'ult', 'slt'])} i64 {v}, {limit}") for v in (left, right)
    ]
    tests.append(w.value(f"icmp sgt i64 {right}, 0"))
    both = w.value(f"and i1 {tests[0]}, {tests[1]}")
    with w.only_if(w.value(f"and i1 {both}, {tests[2]}")):
        result = w.value(f"{w.choose(['udiv', 'sdiv', 'urem', 'srem'])} i64 {left}, {right}")
        w.use(w.value(f"trunc i64 {result} to i32"))
        real = w.value(f"{w.choose(['uitofp', 'sitofp'])} i64 {left} to float")
        w.use(w.value(f"bitcast float {real} to i32"))


def stride_by_product(w):
    """An unrolled loop over the first words of an array."""
    view = w.find()
    if view is None or view.shape.count < 4:
        return
    bits = (w.value(f"zext i1 {w.condition()} to i64") for _ in range(2))
    stride = w.value(f"mul i64 {next(bits)}, {next(bits)}")
    before, loop, done = w.block, w.fresh("stride"), w.fresh("strode")
    w.add(f"br label %{loop}")
    w.start(loop)
    with w.scope():
        index = w.value(f"phi i64 [0, %{before}], [%{loop}.next, %{loop}]")
        for _ in range(3):
            index = w.value(f"add i64 {index}, {stride}")
            pointer = w.value(f"getelementptr i32, ptr {view.pointer}, i64 {index}")
            w.use(w.value(f"load i32, ptr {pointer}, align 4"))
        w.add(f"%{loop}.next = add i64 {index}, {stride}")
        w.add(f"br i1 {w.value(f'icmp slt i64 {index}, 0')}, label %{loop}, label %{done}")
    w.start(done)


def numba_kernel(w):
    """A second kernel, which takes an array as Numba's do and tests the sign of one field."""
    name = f"1m1kB2v{w.between(0, 10**9)}E5ArrayI{w.choose('hfd')}Li1E1A7mutable7alignedE"
    struct = "{ptr, ptr, i64, i64, ptr, [1 x i64], [1 x i64]}"
    types = {"meminfo": "ptr", "parent": "ptr", "nitems": "i64", "itemsize": "i64", "data": "ptr"}
    parameters = [f"{type_} %{field}" for field, type_ in types.items()]
    lines = [f"%{f} = insertvalue [1 x i64] undef, i64 %{f}.0, 0" for f in ("shape", "strides")]
    whole = "undef"
    types |= dict.fromkeys(("shape", "strides"), "[1 x i64]")
    for position, (field, type_) in enumerate(types.items()):
        lines.append(
            f"%inserted.{field} = insertvalue {struct} {whole}, {type_} %{field}, {position}"
        )
        whole = f"%inserted.{field}"
    lines.append(f"%sign = ashr i64 %{w.choose(['nitems', 'shape.0', 'strides.0'])}, 63")
    body = "\n  ".join([*lines, "store i64 %sign, ptr %data", "ret void"])
    header = f"@_ZN{name}({', '.join(parameters)}, i64 %shape.0, i64 %strides.0)"
    w.unit.declare(f"@_ZN08NumbaEnv{name} = common global ptr null")
    w.unit.declare(f"define ptx_kernel void {header} {{\n  {body}\n}}\n")


THEME = Theme([*[walk] * 5, compute_if_small, stride_by_product, numba_kernel], dialects=(NVPTX,))
