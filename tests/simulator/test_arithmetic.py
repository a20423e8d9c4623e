"""The simulator's values against those that LLVM folds, many cases to a module."""

import math
import re

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import warpopt
from tests.simulator.harness import NVIDIA, kernel, run
from warpopt.simulator.floats import BFLOAT, DOUBLE, FLOAT, HALF

FORMATS = {"half": (HALF, 16), "bfloat": (BFLOAT, 16), "float": (FLOAT, 32), "double": (DOUBLE, 64)}
SLOT = 16
EDGES = [0.0, 0.5, 1.0, 1.5, 2.5, 3.0, 1e-7, 1e-40, 1e-320, 65504.0, 2.0**31, 3e38, 1e308, math.inf]

seeded = settings(max_examples=3, phases=[Phase.generate])
randoms = st.randoms(use_true_random=True)


def constant(type_, random):
    if vector := re.fullmatch(r"<(\d+) x (\w+)>", type_):
        lanes = (f"{vector[2]} {constant(vector[2], random)}" for _ in range(int(vector[1])))
        return f"<{', '.join(lanes)}>"
    if type_ in FORMATS:
        format_, bits = FORMATS[type_]
        size = random.choice([*random.choices(EDGES, k=4), random.uniform(0, 9)])
        number = random.choice([size, -size] * 6 + [math.nan])
        return f"bitcast (i{bits} {format_.bits(number)} to {type_})"
    bits = int(type_[1:])
    edges = [0, 1, -1, 1 << bits - 1, (1 << bits - 1) - 1]
    kinds = [random.choice(edges), random.randrange(bits), random.getrandbits(bits)]
    return str(random.choice(kinds) % (1 << bits))


def assert_folds_alike(forms, random, each=4):
    """A form is a result type and the code of `%r`, in which `?` after a type is a constant."""
    cases = [
        (type_, re.sub(r"(<\d+ x \w+>|\w+)( \?(?:, \?)*)", lambda m: m[1] + re.sub(r"\?", lambda _: constant(m[1], random), m[2]), code))
        for type_, code in forms
        for _ in range(each)
    ]  # fmt: skip
    bodies = [code if "%r =" in code else f"%r = {code}" for _, code in cases]
    functions = [f"define {t} @f{n}() {{\n{bodies[n]}\nret {t} %r\n}}" for n, (t, _) in enumerate(cases)]  # fmt: skip
    folded = warpopt.compile("\n".join(functions), arch=NVIDIA, pipeline="instcombine", emit=["ir"])
    answers = re.findall(r"@f(\d+)\(\)[^\n]*\n(?:\w+:\n)?  ret (.*)", folded.ir)
    answers = {int(n): value for n, value in answers if not re.search("poison|undef", value)}
    assert len(answers) > len(cases) / 2
    lines = [
        f"%v{n} = call {cases[n][0]} @f{n}()\n"
        f"%p{n} = getelementptr i8, ptr %ours, i32 {n * SLOT}\nstore {cases[n][0]} %v{n}, ptr %p{n}\n"
        f"%q{n} = getelementptr i8, ptr %theirs, i32 {n * SLOT}\nstore {value}, ptr %q{n}"
        for n, value in answers.items()
    ]
    ours, theirs = bytearray(SLOT * len(cases)), bytearray(SLOT * len(cases))
    run(kernel("\n".join(lines), "ptr %ours, ptr %theirs", "\n".join(functions)), ours, theirs)

    def shown(data, n):
        bits = int.from_bytes(data[n * SLOT : (n + 1) * SLOT], "little")
        format_, _ = FORMATS.get(cases[n][0], (None, 0))
        return repr(format_.number(bits)) if format_ else hex(bits)

    pairs = {cases[n][1]: (shown(ours, n), shown(theirs, n)) for n in answers}
    assert {code: pair for code, pair in pairs.items() if pair[0] != pair[1]} == {}


def call(result, name, *arguments):
    listed = ", ".join(a if " " in a and a[-1] != ">" else f"{a} ?" for a in arguments)
    return result, f"call {result} @llvm.{name}({listed})"


def integer_forms(t):
    binary = "add sub mul udiv urem sdiv srem shl lshr ashr and or xor"
    yield from ((t, f"{op} {t} ?, ?") for op in binary.split())
    for predicate in ("eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"):
        yield "i1", f"icmp {predicate} {t} ?, ?"
    yield from (("i128", f"{op} {t} ? to i128") for op in ("zext", "sext"))
    yield "i3", f"trunc {t} ? to i3"
    for name in ("umin", "umax", "smin", "smax", "uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"):
        yield call(t, name, t, t)
    for name in ("uadd", "usub", "umul", "sadd", "ssub", "smul"):
        yield call(f"{{{t}, i1}}", f"{name}.with.overflow", t, t)
    yield from (call(t, name, t, "i1 false") for name in ("abs", "ctlz", "cttz"))
    yield from (call(t, name, t) for name in ("ctpop", "bitreverse"))
    yield from (call(t, name, t, t, t) for name in ("fshl", "fshr"))
    yield from (call("i8", name, t, t) for name in ("scmp", "ucmp"))


def float_forms(t):
    yield from ((t, f"{op} {t} ?, ?") for op in ("fadd", "fsub", "fmul", "fdiv", "frem"))
    yield t, f"fneg {t} ?"
    orders = [kind + order for kind in "ou" for order in ("eq", "ne", "lt", "le", "gt", "ge")]
    yield from (("i1", f"fcmp {p} {t} ?, ?") for p in (*orders, "ord", "uno", "true", "false"))
    for sign in "us":
        yield "i32", f"fpto{sign}i {t} ? to i32"
        yield t, f"{sign}itofp i64 ? to {t}"
        yield call("i16", f"fpto{sign}i.sat", t)
    if t != "double":
        yield from (("double", f"fpext {t} ? to double"), (t, f"fptrunc double ? to {t}"))
    for name in ("fabs", "floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven"):
        yield call(t, name, t)
    for name in ("copysign", "minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum"):
        yield call(t, name, t, t)
    yield from (call(t, "fma", t, t, t), call(t, "ldexp", t, "i32"), call(t, "sqrt", t))
    yield from (call("i1", "is.fpclass", t, f"i32 {mask}") for mask in (0x155, 0x0F0, 0x333))


@pytest.mark.parametrize("type_", ["i7", "i32", "i64"])
@seeded
@given(random=randoms)
def test_integers(type_, random):
    assert_folds_alike(integer_forms(type_), random)


@pytest.mark.parametrize("type_", FORMATS)
@seeded
@given(random=randoms)
def test_floats(type_, random):
    assert_folds_alike(float_forms(type_), random)


@seeded
@given(random=randoms)
def test_vectors_and_aggregates(random):
    v = "<4 x i16>"
    forms = [
        (v, f"mul {v} ?, ?"),
        ("<4 x i1>", f"icmp slt {v} ?, ?"),
        (v, f"select <4 x i1> ?, {v} ?, {v} ?"),
        (v, f"select i1 ?, {v} ?, {v} ?"),
        ("i16", f"extractelement {v} ?, i2 ?"),
        (v, f"insertelement {v} ?, i16 ?, i2 ?"),
        ("<3 x i16>", f"shufflevector {v} ?, {v} ?, <3 x i32> <i32 7, i32 0, i32 4>"),
        ("<2 x i32>", f"bitcast {v} ? to <2 x i32>"),
        ("i8", "bitcast <8 x i1> ? to i8"),
        ("<4 x float>", f"sitofp {v} ? to <4 x float>"),
        ("{i8, [2 x i16]}", "insertvalue {i8, [2 x i16]} zeroinitializer, i16 ?, 1, 1"),
        ("i16", "extractvalue {i8, [2 x i16]} {i8 ?, [2 x i16] [i16 ?, i16 ?]}, 1, 0"),
        call(v, "bswap", v),
        call(v, "abs", v, "i1 false"),
        *(call("i16", f"vector.reduce.{op}", v) for op in ("add", "mul", "xor", "smin", "umax")),
    ]
    assert_folds_alike(forms, random)


@seeded
@given(random=randoms)
def test_nvvm_intrinsics(random):
    forms = []
    for letter, t in (("f", "float"), ("d", "double")):
        for mode in ("rn", "rz", "rm", "rp"):
            forms += [call(t, f"nvvm.{op}.{mode}.{letter}", t, t) for op in ("add", "mul")]
            forms += [call(t, f"nvvm.fma.{mode}.{letter}", t, t, t)]
            forms += [call("i32", f"nvvm.{letter}2{to}.{mode}", t) for to in ("i", "ui")]
            forms += [call("i64", f"nvvm.{letter}2{to}.{mode}", t) for to in ("ll", "ull")]
        forms += [call(t, f"nvvm.{op}.{letter}", t, t) for op in ("fmin", "fmax")]
        forms += [call(t, f"nvvm.{op}.{letter}", t) for op in ("round", "floor", "saturate")]
    assert_folds_alike(forms, random)
