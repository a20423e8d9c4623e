import operator

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import model, named
from warpopt.analysis.ranges import _RULES, Range, range_at
from warpopt.ir import parse_module

ANY = (-128, 127)


def values_of(code, parameters="i8 %x, i8 %y, i1 %flag"):
    text = f"define void @f({parameters}) {{\nentry:\n{code}\nret void\n}}\n!0 = !{{i8 2, i8 6}}"
    return named(model(text).function("f"))


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("and i8 %x, 12", (0, 12)),
        ("and i8 %x, -4", ANY),
        ("urem i8 %x, 10", (0, 9)),
        ("srem i8 %x, 10", (-9, 9)),
        ("lshr i8 %x, 5", (0, 7)),
        ("ashr i8 %x, 5", (-4, 3)),
        ("shl i8 %small, 2", (0, 28)),
        ("sub i8 3, %small", (-4, 3)),
        ("mul i8 %small, -3", (-21, 0)),
        ("udiv i8 %small, 2", (0, 3)),
        ("sdiv i8 %small, %x", (-7, 7)),
        ("or i8 %small, 8", (0, 15)),
        ("add i8 %small, 125", ANY),
        ("add nsw i8 %small, 125", (125, 127)),
        ("zext i8 %x to i16", (0, 255)),
        ("zext nneg i8 %x to i16", (0, 127)),
        ("select i1 %flag, i8 %small, i8 -2", (-2, 7)),
        ("call i8 @llvm.umin.i8(i8 %x, i8 5)", (0, 5)),
        ("call i8 @llvm.smax.i8(i8 %x, i8 5)", (5, 127)),
        ("load i8, ptr null, !range !0", (2, 5)),
        ("call range(i8 1, 4) i8 @llvm.ctpop.i8(i8 %x)", (1, 3)),
        ("freeze i8 %small", ANY),  # A frozen poison can be anything.
    ],
)
def test_a_range_from_how_the_value_is_computed(code, expected):
    v = values_of(f"%small = and i8 %x, 7\n%v = {code}")
    assert range_at(v["v"], v["entry"]) == expected


@pytest.mark.parametrize(("stated", "expected"), [("-3, 9", (-3, 8)), ("100, -100", ANY)])
def test_a_range_attribute_counts_unless_it_wraps(stated, expected):
    v = values_of("", f"i8 range(i8 {stated}) %x")
    assert range_at(v["x"], v["entry"]) == expected


@pytest.mark.parametrize(
    ("condition", "if_true", "if_false"),
    [
        ("icmp ult i8 %x, 8", (0, 7), ANY),
        ("icmp sgt i8 8, %x", (-128, 7), (8, 127)),
        ("icmp eq i8 %x, 127", (127, 127), (-128, 126)),
        ("and i1 %negative, %flag", (-128, -1), ANY),
        ("or i1 %negative, %flag", ANY, (0, 127)),
        ("select i1 %flag, i1 %negative, i1 false", (-128, -1), ANY),
        ("select i1 %flag, i1 true, i1 %negative", ANY, (0, 127)),
        ("xor i1 %negative, %flag", ANY, ANY),
    ],
)
def test_a_branch_narrows_a_range_until_the_paths_meet(condition, if_true, if_false):
    v = values_of(f"""
          %negative = icmp slt i8 %x, 0
          %c = {condition}
          br i1 %c, label %yes, label %no
        yes:
          br label %join
        no:
          br label %join
        join:""")
    assert [range_at(v["x"], v[b]) for b in ("yes", "no", "join")] == [if_true, if_false, ANY]


@pytest.mark.parametrize(
    ("start", "step", "goes_on", "expected"),
    [
        (0, "add i8 %i, 1", "ne i8 %next, 8", (0, 7)),
        (0, "add i8 %i, 1", "ult i8 %next, 8", (0, 7)),
        (9, "add i8 %i, -3", "ne i8 %next, 0", (3, 9)),
        (2, "add nsw i8 %i, 1", "ne i8 %next, %x", (2, 127)),
        (0, "add i8 %i, 3", "ne i8 %next, 8", ANY),  # It steps over the end, and wraps.
        (8, "add i8 %i, 1", "ne i8 %next, 8", ANY),
    ],
)
def test_the_range_of_a_loop_counter(start, step, goes_on, expected):
    v = values_of(f"""
          br label %loop
        loop:
          %i = phi i8 [ {start}, %entry ], [ %next, %loop ]
          %next = {step}
          %c = icmp {goes_on}
          br i1 %c, label %loop, label %done
        done:""")
    assert range_at(v["i"], v["loop"]) == expected


# The property: a random program runs on all 256 inputs, and no value may leave its range.


def signed(number, bits=8):
    return (number + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


def unsigned(number):
    return number % 256


# Each takes signed operands, and gives the unwrapped result, or None if there is none.
BINARY = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "shl": lambda a, b: a << b if 0 <= b < 8 else None,
    "ashr": lambda a, b: a >> b if 0 <= b < 8 else None,
    "lshr": lambda a, b: unsigned(a) >> b if 0 <= b < 8 else None,
    "udiv": lambda a, b: unsigned(a) // unsigned(b) if b else None,
    "sdiv": lambda a, b: int(a / b) if b and (a, b) != (-128, -1) else None,
    "urem": lambda a, b: unsigned(a) % unsigned(b) if b else None,
    "srem": lambda a, b: a - int(a / b) * b if b and (a, b) != (-128, -1) else None,
}
NO_WRAP = {f"{name} nsw": BINARY[name] for name in ("add", "sub", "mul", "shl")}
INTRINSICS = {
    "smin": min,
    "smax": max,
    "umin": lambda a, b: min(a, b, key=unsigned),
    "umax": lambda a, b: max(a, b, key=unsigned),
}
CASTS = {"sext": lambda a, _: signed(a, 4), "zext": lambda a, _: a % 16}  # Of a trunc to i4.
OPERATIONS = BINARY | NO_WRAP | INTRINSICS | CASTS | {"select": lambda a, b: a if a < b else b}
PREDICATES = ["eq", "ne", *(sign + r for sign in "su" for r in ("lt", "le", "gt", "ge"))]
CONSTANTS = st.integers(-2, 9) | st.integers(-128, 127)


def holds(predicate, a, b):
    a, b = (unsigned(a), unsigned(b)) if predicate[0] == "u" else (a, b)
    return getattr(operator, predicate[-2:])(a, b)


def lines_of(name, opcode, a, b):
    if opcode in INTRINSICS:
        return [f"{name} = call i8 @llvm.{opcode}.i8(i8 {a}, i8 {b})"]
    if opcode in CASTS:
        return [f"{name}.low = trunc i8 {a} to i4", f"{name} = {opcode} i4 {name}.low to i8"]
    if opcode == "select":
        return [f"{name}.c = icmp slt i8 {a}, {b}", f"{name} = select i1 {name}.c, i8 {a}, i8 {b}"]
    return [f"{name} = {opcode} i8 {a}, {b}"]


class Program:
    """A branch with two arms that meet at a phi, and then a counted loop."""

    def __init__(self, draw):
        self.draw = draw
        self.code = {}
        before = self._fill("entry", ["%x"])
        self.branch = draw(st.sampled_from(PREDICATES)), *self._operands(before)
        self.arms = {arm: self._fill(arm, before)[-1] for arm in ("yes", "no")}
        known = self._fill("join", [*before, "%merged"])
        self.start = self._operand(known)
        step = draw(st.sampled_from([1, -1, 2, 3, -4]))
        self.code["loop"] = [("%next", draw(st.sampled_from(["add", "add nsw"])), "%i", step)]
        self._fill("loop", [*known, "%i"])
        counter = draw(st.sampled_from(["%next", "%i"]))
        predicate = draw(st.just("ne") | st.sampled_from(PREDICATES))
        self.latch = predicate, counter, self._operand([*known, self.code["loop"][-1][0]])

    def _operand(self, known):
        return self.draw(CONSTANTS | st.sampled_from(known))

    def _operands(self, known):
        return self.draw(st.permutations([self.draw(st.sampled_from(known)), self._operand(known)]))

    def _fill(self, block, known):
        for number in range(self.draw(st.integers(1, 2))):
            name, opcode = f"%{block}{number}", self.draw(st.sampled_from(list(OPERATIONS)))
            self.code.setdefault(block, []).append((name, opcode, *self._operands(known)))
            known = [*known, name]
        return known

    def __repr__(self):
        def block(name):
            return "\n  ".join(line for step in self.code[name] for line in lines_of(*step))

        return f"""define void @f(i8 %x) {{
entry:
  {block("entry")}
  %c = icmp {"{} i8 {}, {}".format(*self.branch)}
  br i1 %c, label %yes, label %no

yes:
  {block("yes")}
  br label %join

no:
  {block("no")}
  br label %join

join:
  %merged = phi i8 [ {self.arms["yes"]}, %yes ], [ {self.arms["no"]}, %no ]
  {block("join")}
  br label %loop

loop:
  %i = phi i8 [ {self.start}, %join ], [ %next, %loop ]
  {block("loop")}
  %again = icmp {"{} i8 {}, {}".format(*self.latch)}
  br i1 %again, label %loop, label %done

done:
  ret void
}}
""" + "".join(f"\ndeclare i8 @llvm.{name}.i8(i8, i8)\n" for name in INTRINSICS)

    def run(self, x):
        """Yield each block with the values at its end. Stop at poison or undefined behavior."""
        values = {"%x": x}

        def get(operand):
            return values.get(operand, operand)

        def execute(block):
            for name, opcode, a, b in self.code[block]:
                exact = OPERATIONS[opcode](get(a), get(b))
                if exact is None or (opcode in NO_WRAP and exact != signed(exact)):
                    return False
                values[name] = signed(exact)
            return True

        def decide(predicate, a, b):
            return holds(predicate, get(a), get(b))

        if not execute("entry"):
            return
        yield "entry", values
        arm = "yes" if decide(*self.branch) else "no"
        if not execute(arm):
            return
        yield arm, values
        values["%merged"] = values[self.arms[arm]]
        if not execute("join"):
            return
        yield "join", values
        values["%i"], counted = get(self.start), set()
        while values["%i"] not in counted and execute("loop"):
            counted.add(values["%i"])
            yield "loop", values
            if not decide(*self.latch):
                yield "done", values
                return
            values["%i"] = values["%next"]


def test_the_programs_use_every_rule():
    assert set(_RULES) <= {*OPERATIONS, "trunc"}


@settings(max_examples=100)
@given(st.composite(lambda draw: Program(draw))(), st.randoms(use_true_random=True))
def test_every_value_lies_in_its_range(program, random):
    seen = {}
    for x in range(-128, 128):
        for block, values in program.run(x):
            seen.setdefault(block, set()).update(values.items())
    v = named(parse_module(repr(program)).function("f"))
    places = sorted({(block, name) for block in seen for name, _ in seen[block]})
    random.shuffle(places)  # Answers are cached, so the order of the questions matters.
    for block, name in places:
        numbers = [number for each, number in seen[block] if each == name]
        claimed = range_at(v[name[1:]], v[block])
        assert claimed.covers(Range(min(numbers), max(numbers))), f"{name} in %{block}"
